"""The intervals of a cube-free median graph, embedded in the square grid.

The cuts that separate u from v get two colours, so that crossing cuts differ. The coordinates of a vertex
count the cuts of each colour that separate it from u. They are those of its gate in I(u, v).
"""

from functools import cached_property

import numpy as np

from ballpress.schemes import Geometry, number, vertex
from ballpress.schemes.distances import bit_matrix
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.schemes.logic.evaluate import Values
from ballpress.schemes.structure.medians import dimension, half_spaces

ALL_PAIRS_ORDER = 160  # up to this order, every interval is embedded at once


class Grid(Geometry):
    covers = "Each interval I(u, v) was taken with one embedding in the grid."

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        sides = half_spaces(graph)
        if sides is None:
            raise InputError(f"{graph.graph6} is not a median graph")
        self.sides = bit_matrix(sides, graph.n).astype(np.float32)
        both = self.sides @ self.sides.T
        self.crossing = ((both > 0) & (both < both.diagonal()) & (both < both.diagonal()[:, None])).astype(
            np.float32
        )
        self._embedded: dict[bytes, np.ndarray] = {}

    @number
    def a(self, u: Values, v: Values, z: Values) -> Values:
        """The abscissa of the gate of z in I(u, v), where u is the origin and v lies to the north-east."""
        return self._coordinate(0, u, v, z)

    @number
    def b(self, u: Values, v: Values, z: Values) -> Values:
        """Its ordinate."""
        return self._coordinate(1, u, v, z)

    def _coordinate(self, axis: int, u: Values, v: Values, z: Values) -> Values:
        n = self.graph.n
        if n <= ALL_PAIRS_ORDER:
            return self._all_pairs[axis][u, v, z]
        pairs, position = np.unique(u * n + v, return_inverse=True)
        if pairs.tobytes() not in self._embedded:
            self._embedded[pairs.tobytes()] = self._embed(pairs)
        return self._embedded[pairs.tobytes()][axis][position.reshape(np.shape(u * n + v)), z]

    @cached_property
    def _all_pairs(self) -> np.ndarray:
        n = self.graph.n
        return self._embed(np.arange(n * n)).reshape(2, n, n, n)

    def _embed(self, pairs: np.ndarray) -> np.ndarray:
        """The coordinates by axis, pair and vertex. In each group of crossing cuts, the first
        counts for a."""
        at_u, at_v = (self.sides.T[end] for end in divmod(pairs, self.graph.n))
        uncoloured = at_u != at_v
        colours = (uncoloured & (uncoloured @ self.crossing == 0)).astype(np.float32)
        while (uncoloured := uncoloured & (colours == 0)).any():
            forced = -np.sign(colours @ self.crossing) * uncoloured
            first = uncoloured & (uncoloured.cumsum(axis=1) == 1) & ~forced.any(axis=1, keepdims=True)
            colours += forced + first
        if (colours * (colours @ self.crossing) != -abs(colours) * (abs(colours) @ self.crossing)).any():
            raise InputError(f"{self.graph.graph6} is not a cube-free median graph")
        axes = np.array([colours > 0, colours < 0], dtype=np.float32)
        return ((axes * (1 - 2 * at_u)) @ self.sides + (axes * at_u).sum(axis=2, keepdims=True)).astype(
            np.int64
        )


class Rows(Geometry):
    """The middle of I(u, v): its vertices at distance floor(d(u, v) / 2) from u, which line up in a row."""

    @vertex
    def first(self, u: Values, v: Values) -> Values:
        """The end of the row with the smaller number."""
        d = self.graph.distances
        length = d[u, v][..., None]
        row = (d[u] == length // 2) & (d[v] == length - length // 2)
        end = np.where(row, d[row.argmax(axis=-1)], -1).argmax(axis=-1)
        return np.minimum(end, np.where(row, d[end], -1).argmax(axis=-1))


class Cubes(Geometry):
    invariant = ("dimension",)

    @number
    def dimension(self) -> Values:
        """That of the largest cube in a median graph."""
        return dimension(self.graph)
