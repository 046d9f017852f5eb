"""How each vertex of a cube-free median graph leaves an interval.

The exits of z from I(u, v) are the cuts of the edges that lead from the gate of z towards z. They cross each
other, so there are at most two. The cuts are numbered from 1.
"""

import numpy as np

from ballpress.schemes import Geometry, number
from ballpress.schemes.distances import bit_matrix
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.schemes.logic.evaluate import Values
from ballpress.schemes.structure.medians import half_spaces


class Exits(Geometry):
    covers = "The cuts of each numbered graph were numbered in one way."

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        masks = half_spaces(graph)
        if masks is None:
            raise InputError(f"{graph.graph6} is not a median graph")
        edges = np.array(graph.edges(), dtype=np.int64).reshape(-1, 2)
        self.least, self.greatest = np.zeros((2, graph.n, graph.n), dtype=np.int64)  # by gate and vertex
        for cut, side in enumerate(bit_matrix(masks, graph.n), 1):
            for gate in edges[side[edges[:, 0]] != side[edges[:, 1]]].flat:
                beyond = side != side[gate]
                self.least[gate, beyond & (self.least[gate] == 0)] = cut
                self.greatest[gate, beyond] = cut

    @number
    def low(self, u: Values, v: Values, z: Values) -> Values:
        """The least exit of z from I(u, v), or 0 if z is in the interval."""
        return self.least[self._gate(u, v, z), z]

    @number
    def high(self, u: Values, v: Values, z: Values) -> Values:
        """The greatest exit, or 0."""
        return self.greatest[self._gate(u, v, z), z]

    def _gate(self, u: Values, v: Values, z: Values) -> Values:
        """The median of the three."""
        d = self.graph.distances
        half_perimeter = (d[u, v] + d[v, z] + d[z, u]) // 2
        gate = np.zeros_like(half_perimeter, dtype=np.int64)
        for m in range(self.graph.n):
            gate = np.where(d[m, u] + d[m, v] + d[m, z] == half_perimeter, m, gate)
        return gate
