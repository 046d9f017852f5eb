"""Symbolic execution: the paths through a claim, and what must be impossible on each."""
