"""The sections of the benchmark. Each yields its lines of Markdown as it measures them."""
