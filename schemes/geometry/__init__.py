"""What the shipped schemes know of their graphs, as tables."""
