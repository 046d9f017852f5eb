"""Bridged graphs and Helly graphs, which can be taken apart one dominated vertex at a time.

A vertex is dominated by a neighbour that is adjacent to all its other neighbours. A graph is bridged
exactly when it is dismantlable and has no induced cycle of length 4 or 5 (Anstee and Farber), and
then every breadth-first order dismantles it, from the end (Chepoi). It is Helly exactly when it is
dismantlable and its maximal cliques have the Helly property (Bandelt and Prisner).
"""

from collections.abc import Sequence
from functools import cache

from ballpress.schemes.bits import members_of
from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.cliques import is_clique, lexicographic_search


def is_bridged(graph: Graph) -> bool:
    """Whether the graph is connected and has no isometric cycle longer than a triangle."""
    visited = 0
    for v, earlier in lexicographic_search(graph):
        if visited and not extends_bridged(graph.neighbours, earlier, visited):
            return False
        visited |= 1 << v
    return graph.n > 0


def extends_bridged(neighbours: Sequence[int], near: int, among: int) -> bool:
    """Whether a new vertex, joined to `near` in the subgraph on `among`, is dominated and on no
    induced cycle of length 4 or 5."""
    if is_clique(neighbours, near):
        return near != 0
    if not dominators(neighbours, near) & near:
        return False
    far = among & ~near
    for a in members_of(near):
        if opposite := near & ~neighbours[a] & ((1 << a) - 1):
            reach = neighbours[a] & far
            for x in members_of(reach):
                reach |= neighbours[x] & far
            if any(neighbours[b] & reach for b in members_of(opposite)):
                return False
    return True


def is_helly(graph: Graph) -> bool:
    """Whether the graph is connected and any balls that meet in pairs have a common vertex."""
    return _is_dismantlable(graph) and _is_clique_helly(graph)


def dominators(neighbours: Sequence[int], vertices: int) -> int:
    """The mask of the vertices within distance 1 of all of the non-empty set `vertices`."""
    common = -1
    for v in members_of(vertices):
        common &= neighbours[v] | 1 << v
    return common


def _is_dismantlable(graph: Graph) -> bool:
    left = pending = (1 << graph.n) - 1
    while pending:
        batch, pending = members_of(pending & left), 0
        for v in batch:
            near = graph.neighbours[v] & left
            if dominators(graph.neighbours, near) & near:
                left ^= 1 << v
                pending |= near
    return left.bit_count() == 1


def _is_clique_helly(graph: Graph) -> bool:
    """For each triangle, one vertex dominates all that see two of its corners (Dragan; Szwarcfiter)."""
    closed = [near | 1 << v for v, near in enumerate(graph.neighbours)]

    @cache
    def centres(vertices: int) -> int:
        return dominators(closed, vertices)

    # A corner that dominates another corner will do, so only edges with no domination are kept.
    later = [0] * graph.n
    for a, b in graph.edges():
        if (closed[a] & closed[b]) not in (closed[a], closed[b]):
            later[a] |= 1 << b
    for a in range(graph.n):
        for b in members_of(later[a]):
            if thirds := later[a] & later[b]:
                common = centres(closed[a] & closed[b])
                for c in members_of(thirds & ~common):
                    if not common & centres(closed[a] & closed[c]) & centres(closed[b] & closed[c]):
                        return False
    return True
