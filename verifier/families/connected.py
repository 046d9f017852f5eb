"""All connected graphs, and the planar ones. Each has a vertex that is not a cut vertex."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, combinations
from random import Random

from ballpress.schemes.bits import mask_of
from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.embeddings import is_planar
from ballpress.verifier.families.augmentation import Augmentation
from ballpress.verifier.families.definition import Family
from ballpress.verifier.families.growth import Growth, scale


def _is_not_cut(neighbours: Sequence[int], v: int) -> bool:
    """Whether the neighbours of v stay connected without it."""
    near = neighbours[v]
    frontier = near & -near
    reached = frontier | 1 << v
    while frontier and near & ~reached:
        u = frontier.bit_length() - 1
        frontier = (frontier ^ (1 << u)) | (neighbours[u] & ~reached)
        reached |= frontier
    return not near & ~reached


@cache
def _masks(n: int, size: int) -> list[int]:
    return sorted(map(mask_of, combinations(range(n), size)))


def removable_vertices(graph: Graph) -> list[int]:
    """Those that leave a connected graph connected."""
    return [v for v in range(graph.n) if _is_not_cut(graph.neighbours, v)]


def _attachments(parent: Graph) -> list[int]:
    """Neighbourhoods that can give the new vertex the least degree of those that are not cut vertices."""
    degrees = {v: near.bit_count() for v, near in enumerate(parent.neighbours)}
    removable = removable_vertices(parent)
    least = min(degrees[v] for v in removable)
    lowest = mask_of(v for v in removable if degrees[v] == least)
    small = [mask for size in range(1, least + 1) for mask in _masks(parent.n, size)]
    return small + [mask for mask in _masks(parent.n, least + 1) if not lowest & ~mask]


def grown_from(parents: Iterable[Graph]) -> Iterator[Graph]:
    """Connected graphs with one more vertex, no two alike. Each connected graph has one parent, which is an
    induced subgraph of it."""
    return chain.from_iterable(map(Augmentation(_attachments, _is_not_cut).children, parents))


def _random_connected(n: int, rng: Random) -> Graph:
    growth = Growth(n, rng)
    degree = scale(2, max(2, n), rng)
    while growth.room:
        growth.add(mask_of(growth.anchor() for _ in range(rng.randint(1, degree))))
    return growth.graph()


def _random_planar(n: int, rng: Random) -> Graph:
    """Part of a triangulation: each new vertex sees a path on the outer face, and keeps some of it."""
    growth = Growth(n, rng)
    density, widest = rng.uniform(0.5, 1.1), rng.randint(3, 7)
    outer = [0]
    while growth.room:
        anchor = growth.anchor()
        start = outer.index(anchor) if anchor in outer else rng.randrange(len(outer))
        outer = outer[start:] + outer[:start]
        path = outer[: rng.randint(2, widest)]
        v = growth.add(mask_of(u for u in path if rng.random() < density) or 1 << rng.choice(path))
        outer[1 : len(path) - 1] = [v]
    return growth.graph()


CONNECTED = Family(
    "connected",
    "all connected graphs",
    11,
    Augmentation(_attachments, _is_not_cut).members,
    Graph.is_connected,
    _random_connected,
)
PLANAR = Family(
    "planar",
    "graphs that can be drawn in the plane with no crossing",
    11,
    Augmentation(_attachments, _is_not_cut, is_planar).members,
    is_planar,
    _random_planar,
)
