"""Induced subgraphs and contractions. They keep a graph's interval model; subgraphs also its embedding."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.graph import Graph

# Below this order, deleting one vertex at a time shrinks a graph in few enough steps.
HALVING_ORDER = 16


def induced(graph: Graph, vertices: Sequence[int]) -> Graph:
    """The subgraph on `vertices`, numbered in that order."""
    if graph.intervals is not None:
        return Graph.from_intervals(graph.intervals[v] for v in vertices)
    number = {v: i for i, v in enumerate(vertices)}
    kept = mask_of(vertices)
    neighbours = [mask_of(number[u] for u in members_of(graph.neighbours[v] & kept)) for v in vertices]
    if graph.rotation is None:
        return Graph(neighbours)
    return Graph(
        neighbours, rotation=[[number[u] for u in graph.rotation[v] if u in number] for v in vertices]
    )


def without(graph: Graph, v: int) -> Graph:
    return induced(graph, [u for u in range(graph.n) if u != v])


def contracted(graph: Graph, u: int, v: int) -> Graph:
    """The graph with v merged into its neighbour u."""
    if graph.intervals is not None:
        intervals = list(graph.intervals)
        ends = intervals[u] + intervals[v]
        intervals[u] = min(ends), max(ends)
        del intervals[v]
        return Graph.from_intervals(intervals)
    gained = graph.neighbours[v] & ~(1 << u)
    neighbours = [near | (gained >> w & 1) << u for w, near in enumerate(graph.neighbours)]
    neighbours[u] |= gained
    return without(Graph(neighbours), v)


def smaller_minors(graph: Graph, parts: Iterable[int] = ()) -> Iterator[Graph]:
    """Halves, the subgraphs on the masks `parts`, vertex deletions, then contractions."""
    everything = (1 << graph.n) - 1
    masks = chain(_halves(graph), parts, (everything ^ (1 << v) for v in range(graph.n)))
    subgraphs = (induced(graph, members_of(mask)) for mask in masks)
    return chain(subgraphs, (contracted(graph, u, v) for u, v in graph.edges()))


def _halves(graph: Graph) -> Iterator[int]:
    """For a few vertices, the half of the graph that is nearest to it."""
    if graph.n >= HALVING_ORDER:
        for centre in range(0, graph.n, graph.n // 4):
            by_distance = dict.fromkeys(v for ball in graph.ball_masks(centre) for v in members_of(ball))
            yield mask_of(list(by_distance)[: graph.n // 2])
