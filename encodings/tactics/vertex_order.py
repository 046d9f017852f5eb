"""An order of the vertices in which BDDs stay small: few edges cross each of its cuts."""

from __future__ import annotations

from ballpress.schemes.bits import members_of
from ballpress.schemes.graph import Graph, Instance

STARTS = 6  # vertices to start from


def narrow_order(instance: Instance) -> list[int]:
    if not isinstance(instance, Graph):
        return list(range(instance.n))
    outermost = sorted(range(instance.n), key=lambda v: -int(instance.distances[v].sum()))
    return min(_greedy(instance, start) for start in outermost[:STARTS])[1]


def _greedy(graph: Graph, start: int) -> tuple[int, list[int]]:
    """Always take the vertex that adds the fewest edges to the cut, and of those the one met last."""
    order, placed, cut, cost = [start], 1 << start, graph.neighbours[start].bit_count(), 0
    frontier = members_of(graph.neighbours[start])

    def growth(v: int) -> int:
        return graph.neighbours[v].bit_count() - 2 * (graph.neighbours[v] & placed).bit_count()

    while frontier:
        cost += cut**2
        vertex = min(reversed(frontier), key=growth)
        cut += growth(vertex)
        order.append(vertex)
        placed |= 1 << vertex
        new = members_of(graph.neighbours[vertex] & ~placed)
        frontier = [v for v in frontier if v != vertex and v not in new] + new
    return cost, order + members_of(~placed & (1 << graph.n) - 1)
