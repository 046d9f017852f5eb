"""Cliques, and the graphs that are built from them: chordal graphs and split graphs.

A graph is chordal exactly when, in a lexicographic breadth-first order, the earlier neighbours of
every vertex form a clique (Rose, Tarjan and Lueker). Split graphs show in their degrees alone
(Hammer and Simeone).
"""

from collections.abc import Iterator, Sequence

from ballpress.schemes.bits import members_of
from ballpress.schemes.graph import Graph


def is_clique(neighbours: Sequence[int], vertices: int) -> bool:
    while vertices:
        v = vertices.bit_length() - 1
        vertices ^= 1 << v
        if vertices & ~neighbours[v]:
            return False
    return True


def lexicographic_search(graph: Graph) -> Iterator[tuple[int, int]]:
    """Each vertex in a lexicographic breadth-first order, with the mask of its earlier neighbours."""
    cells = [(1 << graph.n) - 1]
    visited = 0
    for _ in range(graph.n):
        bit = cells[0] & -cells[0]
        v = bit.bit_length() - 1
        near = graph.neighbours[v]
        yield v, near & visited
        visited |= bit
        cells[0] ^= bit
        far = ~near
        cells = [part for cell in cells for part in (cell & near, cell & far) if part]


def chordal_cliques(graph: Graph) -> list[int] | None:
    """The maximal cliques as masks, or None if the graph is not chordal."""
    cliques = []
    extended = set()
    for v, earlier in lexicographic_search(graph):
        if not is_clique(graph.neighbours, earlier):
            return None
        cliques.append(earlier | 1 << v)
        extended.add(earlier)
    return [clique for clique in cliques if clique not in extended]


def split_clique(graph: Graph) -> tuple[int, ...] | None:
    """A maximum clique whose complement is stable, or None if the graph is not split."""
    degrees = [near.bit_count() for near in graph.neighbours]
    order = sorted(range(graph.n), key=degrees.__getitem__, reverse=True)
    clique = [v for rank, v in enumerate(order) if degrees[v] >= rank]
    inside = sum(degrees[v] for v in clique)
    if inside != len(clique) * (len(clique) - 1) + sum(degrees) - inside:
        return None
    return tuple(sorted(clique))


def clique_number(graph: Graph) -> int:
    """The size of a largest clique. Polynomial on chordal graphs, branch and bound on others."""
    if (cliques := chordal_cliques(graph)) is not None:
        return max((clique.bit_count() for clique in cliques), default=0)
    best = 0
    stack = [(0, (1 << graph.n) - 1, graph.n)]
    while stack:
        size, candidates, bound = stack.pop()
        if bound <= best:
            continue
        best = max(best, size)
        # Colour greedily: a clique among the first k colours has at most k vertices.
        coloured = 0
        bound = size
        while free := candidates & ~coloured:
            bound += 1
            for v in members_of(free):
                if free >> v & 1:
                    free &= ~graph.neighbours[v]
                    stack.append((size + 1, coloured & graph.neighbours[v], bound))
                    coloured |= 1 << v
    return best
