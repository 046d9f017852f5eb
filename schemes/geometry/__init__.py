"""What the shipped schemes know of their graphs, as tables.

A geometry lists in `invariant` the tables that do not depend on the numbering of the vertices.
"""
