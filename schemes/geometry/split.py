"""A split graph, as a maximum clique K and a stable set S."""

import numpy as np

from ballpress.schemes import Geometry, number, relation
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.schemes.logic.evaluate import Values
from ballpress.schemes.structure.cliques import split_clique


class Clique(Geometry):
    covers = "Each graph was split into a maximum clique and a stable set in one way."
    invariant = ("omega",)

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        members = split_clique(graph)
        if members is None:
            raise InputError(f"{graph.graph6} is not a split graph")
        self.members = members
        self.places = np.full(graph.n, -1)
        self.places[list(members)] = range(len(members))

    @number
    def omega(self) -> Values:
        return len(self.members)

    @relation
    def has(self, v: Values) -> Values:
        return self.places[v] >= 0

    @number
    def place(self, v: Values) -> Values:
        """The position of v in K, counted from 0; -1 for a vertex of S."""
        return self.places[v]

    @number
    def skipped(self, z: Values, s: Values) -> Values:
        """How many vertex numbers lie after z and before s, going on from n - 1 to 0."""
        return (s - z - 1) % self.graph.n
