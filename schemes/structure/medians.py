"""The half-spaces of a median graph.

A breadth-first search places a median graph in a hypercube: a vertex with one neighbour nearer to
the root opens a new cut, and any other vertex is beyond the cuts that those neighbours are beyond.
The placement is then verified. A median graph is the graph of all choices of pairwise meeting
sides, so a vertex must have an edge across each smallest half-space that holds it.
"""

from itertools import pairwise

from ballpress.schemes.bits import members_of
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph


def half_spaces(graph: Graph) -> list[int] | None:
    """For each cut, the mask of its side without vertex 0. None if the graph is not median."""
    labels = _hypercube_labels(graph)
    if labels is None:
        return None
    sides = [0] * max(labels).bit_length()
    for v, label in enumerate(labels):
        for cut in members_of(label):
            sides[cut] |= 1 << v
    carriers = [0] * len(sides)
    for u, v in graph.edges():
        crossed = labels[u] ^ labels[v]
        if crossed & (crossed - 1):
            return None
        carriers[crossed.bit_length() - 1] |= 1 << u | 1 << v

    everything = (1 << graph.n) - 1
    halves = sides + [everything ^ side for side in sides]
    for half, carrier in zip(halves, carriers * 2):
        inner = uncovered = half & ~carrier
        if inner:
            for other in [other for other in halves if other & inner == other]:
                uncovered &= ~other
        if uncovered:
            return None
    return sides


def dimension(graph: Graph) -> int:
    """The dimension of a largest cube in a median graph."""
    if half_spaces(graph) is None:
        raise InputError("the graph is not median")
    return down_degree(graph)


def down_degree(graph: Graph) -> int:
    """The most neighbours nearer to vertex 0 that a vertex has. In a median graph they span a cube."""
    return max((below.bit_count() for _, below in _descents(graph)), default=0)


def _descents(graph: Graph) -> list[tuple[int, int]]:
    """Each other vertex by distance from vertex 0, with the mask of its neighbours that are nearer."""
    spheres = pairwise(graph.ball_masks(0))
    return [(v, graph.neighbours[v] & inner) for inner, outer in spheres for v in members_of(outer ^ inner)]


def _hypercube_labels(graph: Graph) -> list[int] | None:
    """The mask of the cuts between each vertex and vertex 0, or None if two vertices get the same."""
    if not graph.n:
        return None
    labels = [0] * graph.n
    new_cut = 1
    for v, below in _descents(graph):
        for u in members_of(below):
            labels[v] |= labels[u]
        if below.bit_count() == 1:
            labels[v] |= new_cut
            new_cut <<= 1
    return labels if len(set(labels)) == graph.n else None
