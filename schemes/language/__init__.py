"""The scheme language: the objects that a scheme is handed, the same under every interpreter."""
