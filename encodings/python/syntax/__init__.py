"""Python's syntax. Each node of a function's tree is compiled once, to a closure that takes a `Frame`."""
