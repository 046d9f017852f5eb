"""Gromov hyperbolicity, over quadruples of vertices."""

import numpy as np

from ballpress.schemes import Geometry, number
from ballpress.schemes.logic.evaluate import Values

CELLS_AT_ONCE = 1 << 20
MOST_TAKEN_WHOLE = 64  # up to this order, finding the blocks costs more than it saves


class Hyperbolicity(Geometry):
    invariant = ("twice_delta",)

    @number
    def twice_delta(self) -> Values:
        """The greatest gap between the two largest of the three sums of distances of four vertices.

        Some quadruple within one block attains it.
        """
        d = self.graph.distances
        if self.graph.n <= MOST_TAKEN_WHOLE:
            return _greatest_gap(d)
        import networkx as nx

        blocks = map(list, nx.biconnected_components(self.graph.to_networkx()))
        return max((_greatest_gap(d[np.ix_(block, block)]) for block in blocks if len(block) > 3), default=0)


def _greatest_gap(d: np.ndarray) -> int:
    """Some quadruple attains it whose largest sum is that of two far-apart pairs: pairs in which neither
    vertex has a neighbour farther from the other. The gap is at most the shorter of those two distances."""
    farther = np.array([d[d[v] <= 1].max(axis=0) for v in range(len(d))]) > d
    a, b = np.nonzero(np.triu(~farther & ~farther.T))
    order = np.argsort(-d[a, b], kind="stable")
    a, b = a[order], b[order]
    gap, step = 0, max(1, CELLS_AT_ONCE // len(a))
    for start in range(0, len(a), step):
        if d[a[start], b[start]] <= gap:
            break
        x, y = a[start : start + step, None], b[start : start + step, None]
        u, v = a[: start + step], b[: start + step]
        gap = max(gap, int((d[x, y] + d[u, v] - np.maximum(d[x, u] + d[y, v], d[x, v] + d[y, u])).max()))
    return gap
