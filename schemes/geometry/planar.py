"""A planar embedding, as the clockwise list rot(u) of the neighbours of each vertex u."""

from collections.abc import Callable

import numpy as np

from ballpress.schemes import Geometry, vertex
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.schemes.logic.evaluate import Values
from ballpress.schemes.structure.embeddings import rotation_system


class Embedding(Geometry):
    invariant = ("common_before", "exit_before")

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self.rotation = self.embed(graph)
        self.previous = np.tile(np.arange(graph.n), (graph.n, 1))  # it fixes what is not in rot(u)
        for u, around in enumerate(self.rotation):
            self.previous[u, list(around)] = around[-1:] + around[:-1]

    def embed(self, graph: Graph) -> tuple[tuple[int, ...], ...]:
        rotation = rotation_system(graph)
        if rotation is None:
            raise InputError(f"{graph.graph6} is not planar")
        return rotation

    def annotate(self, graph: Graph) -> Graph:
        return graph.with_rotation(self.rotation)

    @vertex
    def common_before(self, u: Values, v: Values, y: Values) -> Values:
        """The last neighbour of v before y in rot(u). With v = u, the vertex just before y."""
        return self._last_before(u, y, lambda p: self.graph.distances[v, p] == 1)

    @vertex
    def exit_before(self, u: Values, z: Values, y: Values) -> Values:
        """The last vertex before y in rot(u) that is outside N[z] and comes just after one inside."""
        d = self.graph.distances
        return self._last_before(u, y, lambda p: (d[z, p] > 1) & (d[z, self.previous[u, p]] <= 1))

    def _last_before(self, u: Values, y: Values, wanted: Callable[[Values], Values]) -> Values:
        """Step back from y to a wanted vertex, or all the way round to y."""
        p = self.previous[u, y]
        while not (done := wanted(p) | (p == y)).all():
            p = np.where(done, p, self.previous[u, p])
        return np.broadcast_to(p, done.shape)
