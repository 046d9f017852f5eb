"""A faulty scheme, with a graph and a sample on which it fails."""

from typing import NamedTuple

from ballpress.schemes.graph import Graph
from ballpress.schemes.language.subject import Subject


class Mutant(NamedTuple):
    name: str
    scheme: type
    least: int  # no graph with fewer vertices refutes it
    graph: Graph
    positive: tuple[int, ...]
    negative: tuple[int, ...]
    radius: int | None = None

    @property
    def subject(self):
        return Subject(self.scheme, self.radius)

    @property
    def sample(self):
        return dict.fromkeys(self.positive, 1) | dict.fromkeys(self.negative, 0)


def mutant(name, scheme, graph, positive, negative, radius=None):
    """One whose witness, a graph6 string or an interval model, has the least order."""
    graph = Graph.from_graph6(graph) if isinstance(graph, str) else Graph.from_intervals(graph)
    return Mutant(name, scheme, graph.n, graph, tuple(positive), tuple(negative), radius)
