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
    # A vertex with a maximum neighbour has no bearing on the Helly property: that neighbour lies in
    # every unit ball that meets the vertex's own. Few triangles are left without these.
    core = _dismantle(graph, (1 << graph.n) - 1, maximum_neighbours=True)
    return _dismantle(graph, core).bit_count() == 1 and _is_clique_helly(graph, core)


def dominators(neighbours: Sequence[int], vertices: int) -> int:
    """The mask of the vertices within distance 1 of all of the non-empty set `vertices`."""
    common = -1
    for v in members_of(vertices):
        common &= neighbours[v] | 1 << v
    return common


def _dismantle(graph: Graph, left: int, maximum_neighbours: bool = False) -> int:
    """What stays of the mask `left` when dominated vertices are deleted for as long as there is one.

    With `maximum_neighbours`, the dominating neighbour must see everything within distance 2.
    """
    if not left & (left - 1):
        return left
    order = [v for v, _ in lexicographic_search(graph)][::-1]
    pending = left
    while pending:
        batch, pending = [v for v in order if pending >> v & 1], 0
        for v in batch:
            around = graph.neighbours[v] & left
            near = members_of(around)
            if maximum_neighbours:
                for u in near:
                    around |= graph.neighbours[u] & left
            if any((around & ~graph.neighbours[u]) == 1 << u for u in near):
                left ^= 1 << v
                pending = (pending | around) & left
    return left


def _is_clique_helly(graph: Graph, among: int) -> bool:
    """For each triangle, one vertex dominates all that see two of its corners (Dragan; Szwarcfiter)."""
    closed = [(near | 1 << v) & among for v, near in enumerate(graph.neighbours)]

    @cache
    def centres(vertices: int) -> int:
        return dominators(graph.neighbours, vertices) & among

    # A corner that dominates another corner will do, so only edges with no domination are kept.
    later = [0] * graph.n
    for a in members_of(among):
        for b in members_of(closed[a] >> a << a):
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
