"""Structure that a graph may have: an interval model, blocks, half-spaces, cliques, an embedding."""
