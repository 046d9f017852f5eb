"""Planarity, and planar embeddings as rotation systems."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.random_rotations import components, random_rotation
from ballpress.schemes.structure.rotations import Rotation

# Graphs listed in a row often differ only in vertices of low degree, and so share their kernel.
REMEMBERED_KERNELS = 4096


def rotation_system(graph: Graph) -> Rotation | None:
    """Each vertex's neighbours in clockwise order, or None if the graph is not planar.

    It is the graph's own rotation system, if it has one and that is a planar embedding. Otherwise it is drawn
    at random, with the numbered graph as the seed.
    """
    if graph.rotation is not None and is_plane(graph, graph.rotation):
        return graph.rotation
    return None if _too_dense(graph) else random_rotation(graph, Random(b"%x " * graph.n % graph.neighbours))


def is_plane(graph: Graph, rotation: Sequence[Sequence[int]]) -> bool:
    """Whether `rotation` embeds the graph in the plane: Euler's formula holds in each component."""
    if [sorted(around) for around in rotation] != [members_of(near) for near in graph.neighbours]:
        return False
    following = {
        (u, v): (v, around[i - 1]) for v, around in enumerate(rotation) for i, u in enumerate(around)
    }
    edges = len(following) // 2
    faces = graph.neighbours.count(0)
    while following:
        _, arc = following.popitem()
        while arc in following:
            arc = following.pop(arc)
        faces += 1
    return graph.n - edges + faces == 2 * len(list(components(graph, (1 << graph.n) - 1)))


def is_planar(graph: Graph) -> bool:
    """Quicker than asking for an embedding, because vertices of degree at most 2 are smoothed away."""
    if _too_dense(graph):
        return False
    neighbours = list(graph.neighbours)
    pending = list(range(graph.n))
    for v in pending:
        near = neighbours[v]
        if 0 < near.bit_count() <= 2:
            neighbours[v] = 0
            for u in members_of(near):
                neighbours[u] = (neighbours[u] | near) & ~(1 << u | 1 << v)
                pending.append(u)
    number = {v: i for i, v in enumerate(v for v, near in enumerate(neighbours) if near)}
    kernel = Graph([mask_of(number[u] for u in members_of(neighbours[v])) for v in number])
    # On five vertices only K5 is not planar, and it is too dense.
    return not _too_dense(kernel) if kernel.n <= 5 else _has_embedding(kernel)


@lru_cache(REMEMBERED_KERNELS)
def _has_embedding(kernel: Graph) -> bool:
    import networkx as nx

    return nx.is_planar(kernel.to_networkx())


def _too_dense(graph: Graph) -> bool:
    return graph.n >= 3 and sum(map(int.bit_count, graph.neighbours)) > 2 * (3 * graph.n - 6)
