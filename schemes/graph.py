"""Simple graphs on the vertices 0..n-1, light enough to make by the million."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ballpress.schemes.bits import members_of
from ballpress.schemes.errors import InputError
from ballpress.schemes.set_system import SetSystem

if TYPE_CHECKING:
    import numpy as np


class Graph:
    """A graph as one bitmask of neighbours per vertex. Treat it as immutable.

    `names` are the vertices' names in the user's input. `intervals` is an interval model, with the
    ends 0..2n-1, and `rotation` lists each vertex's neighbours clockwise in a planar embedding.
    Where one is None, a scheme that needs it gets one computed from the numbered graph.
    """

    def __init__(
        self,
        neighbours: Sequence[int],
        names: Sequence[str] | None = None,
        intervals: Sequence[tuple[int, int]] | None = None,
        rotation: Sequence[Sequence[int]] | None = None,
    ) -> None:
        self.neighbours = tuple(neighbours)
        self.n = len(self.neighbours)
        self.names = None if names is None else tuple(names)
        self.intervals = None if intervals is None else tuple(intervals)
        self.rotation = None if rotation is None else tuple(map(tuple, rotation))

    def with_intervals(self, intervals: Sequence[tuple[int, int]]) -> Graph:
        return Graph(self.neighbours, self.names, intervals, self.rotation)

    def with_rotation(self, rotation: Sequence[Sequence[int]]) -> Graph:
        return Graph(self.neighbours, self.names, self.intervals, rotation)

    @classmethod
    def from_edges(
        cls, n: int, edges: Iterable[tuple[int, int]], names: Sequence[str] | None = None
    ) -> Graph:
        neighbours = [0] * n
        for u, v in edges:
            if u == v:
                raise InputError(f"vertex {u if names is None else names[u]} has a loop")
            neighbours[u] |= 1 << v
            neighbours[v] |= 1 << u
        return cls(neighbours, names)

    @classmethod
    def from_intervals(
        cls, intervals: Iterable[Sequence[float]], names: Sequence[str] | None = None
    ) -> Graph:
        """The graph of closed intervals, with them as its model. At equal ends, starts come first."""
        starts, ends = [], []
        for start, end in intervals:
            if not start <= end:
                raise InputError(f"the interval [{start}, {end}] ends before it starts")
            starts.append(start)
            ends.append(end)
        n, points = len(starts), starts + ends
        ranks, neighbours = [0] * (2 * n), [0] * n
        started = ended = 0
        for rank, i in enumerate(sorted(range(2 * n), key=points.__getitem__)):
            ranks[i] = rank
            if i < n:
                neighbours[i] = ended
                started |= 1 << i
            else:
                v = i - n
                neighbours[v] = started ^ neighbours[v] ^ 1 << v
                ended |= 1 << v
        return cls(neighbours, names, tuple(zip(ranks, ranks[n:])))

    @classmethod
    def from_graph6(cls, text: str) -> Graph:
        """Decode one graph6 record, with no header and no line end."""
        if text and not "?" <= min(text) <= max(text) <= "~":
            column, char = next((i, c) for i, c in enumerate(text, 1) if not "?" <= c <= "~")
            raise InputError(f"the character {char!r} in column {column} is not graph6")
        n, data = split_order(text)
        pairs = n * (n - 1) // 2
        if len(data) != (needed := (pairs + 5) // 6):
            raise InputError(f"{n} vertices need {needed} data byte{'s' * (needed != 1)}, found {len(data)}")
        bits = int(data.translate(SIX_BITS)[::-1] or "0", 2)
        if bits >> pairs:
            raise InputError("the padding bits of the graph6 record are not zero")
        neighbours = [0] * n
        for v in range(1, n):
            neighbours[v] = earlier = bits & ((1 << v) - 1)
            bits >>= v
            for u in members_of(earlier):
                neighbours[u] |= 1 << v
        return cls(neighbours)

    @classmethod
    def from_networkx(cls, graph: Any) -> Graph:
        """Vertices are numbered in the graph's own order, and keep their names."""
        if graph.is_directed():
            raise InputError("the graph is directed")
        number = {node: v for v, node in enumerate(graph)}
        names = None if list(graph) == list(range(len(number))) else [str(node) for node in graph]
        result = cls.from_edges(len(number), ((number[u], number[v]) for u, v in graph.edges()), names)
        if len(result.edges()) != graph.number_of_edges():
            raise InputError("the graph has parallel edges")
        return result

    def to_networkx(self) -> Any:
        import networkx as nx

        graph = nx.empty_graph(self.n)
        graph.add_edges_from(self.edges())
        return graph

    @cached_property
    def graph6(self) -> str:
        order = f"{self.n:06b}" if self.n < 63 else f"111111{self.n:018b}"
        columns = (f"{mask & ((1 << v) - 1):0{v}b}"[::-1] for v, mask in enumerate(self.neighbours) if v)
        bits = order + "".join(columns) + "00000"
        return "".join(chr(63 + int(bits[i : i + 6], 2)) for i in range(0, len(bits) - 5, 6))

    def name(self, vertex: int) -> str:
        return str(vertex) if self.names is None else self.names[vertex]

    def edges(self) -> list[tuple[int, int]]:
        return [(u, v) for u, mask in enumerate(self.neighbours) for v in members_of(mask >> u << u)]

    def is_connected(self) -> bool:
        return self.n > 0 and self.ball_masks(0)[-1] == (1 << self.n) - 1

    def ball_masks(self, centre: int) -> list[int]:
        """The balls about `centre` as bitmasks, by radius, up to its eccentricity."""
        balls = []
        ball = sphere = 1 << centre
        while sphere:
            balls.append(ball)
            reached = 0
            for v in members_of(sphere):
                reached |= self.neighbours[v]
            sphere = reached & ~ball
            ball |= sphere
        return balls

    def balls(self, radius: int | None = None) -> SetSystem:
        """The distinct balls, of every radius or of one, as a concept class."""
        masks: set[int] = set()
        for centre in range(self.n):
            balls = self.ball_masks(centre)
            masks.update(balls if radius is None else [balls[min(radius, len(balls) - 1)]])
        return SetSystem((f"{mask:0{self.n}b}"[::-1] for mask in masks), self.names)

    @cached_property
    def distances(self) -> np.ndarray:
        """The n x n distance matrix of a connected graph."""
        from ballpress.schemes.distances import distance_matrices

        return distance_matrices([self])[0]

    def __reduce__(self) -> tuple[object, ...]:
        return Graph, (self.neighbours, self.names, self.intervals, self.rotation)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Graph) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self.neighbours)

    def __repr__(self) -> str:
        return f"Graph.from_graph6({self.graph6!r})"


SIX_BITS = {63 + value: f"{value:06b}" for value in range(64)}


def split_order(record: str) -> tuple[int, str]:
    """The number of vertices with which graph6 and sparse6 start, and the rest of the record."""
    skip, width = (2, 6) if record.startswith("~~") else (1, 3) if record.startswith("~") else (0, 1)
    if len(record) < skip + width:
        raise InputError("the record ends before its number of vertices")
    return int(record[skip : skip + width].translate(SIX_BITS), 2), record[skip + width :]


Instance = Graph | SetSystem
"""What a claim is checked on."""
