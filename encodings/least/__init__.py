"""Is there any scheme of size k for this class? Start with `problem`, then `search`."""
