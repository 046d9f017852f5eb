"""The graph as a scheme sees it."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any

from ballpress.schemes.language.balls import Ball, BallStore
from ballpress.schemes.language.candidates import Vertices
from ballpress.schemes.language.geometry import Numbering
from ballpress.schemes.language.tables import Tables
from ballpress.schemes.language.values import Lazy, as_vertex

if TYPE_CHECKING:
    import networkx as nx


class GraphView:
    """`self.graph`. Nothing that it hands out is used by the checker, or by the scheme's other side."""

    successor = Numbering.successor

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    @property
    def n(self) -> int:
        return self._tables.instance.n

    @property
    def vertices(self) -> range:
        return range(self.n)

    @cached_property
    def _distances(self) -> list[list[Any]]:
        return self._tables.graph.distances.tolist()

    @cached_property
    def _balls(self) -> BallStore:
        return BallStore(self._tables.graph)

    def distance(self, u: int, v: int) -> Lazy:
        if type(u) is int and type(v) is int and u >= 0 and v >= 0:
            return self._distances[u][v]
        return self._distances[as_vertex(u, self.n)][as_vertex(v, self.n)]

    def ball(self, centre: int, radius: float) -> Ball:
        """The vertices within `radius` of `centre`."""
        return self.edge_ball(centre, centre, radius)

    def edge_ball(self, a: int, b: int, radius: float) -> Ball:
        """The ball of radius `radius + 1/2` about the middle of the edge ab. If b is a, of `radius`."""
        n = self.n
        return self._balls.ball(as_vertex(a, n), as_vertex(b, n), radius)

    def neighbours(self, vertex: int) -> Vertices:
        return self.ball(vertex, 1).without(vertex)

    def interval(self, u: int, v: int) -> Vertices:
        """The vertices on shortest paths from u to v."""
        from_u, from_v = (self._distances[as_vertex(end, self.n)] for end in (u, v))
        return Vertices(z for z in range(self.n) if from_u[z] + from_v[z] == from_u[v])  # type: ignore[misc]

    @property
    def edges(self) -> list[tuple[int, int]]:
        return self._tables.graph.edges()

    def to_networkx(self) -> nx.Graph:
        return self._tables.graph.to_networkx()
