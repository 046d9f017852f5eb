"""Chordal graphs and split graphs. Each has a simplicial vertex: one whose neighbours form a clique."""

from collections.abc import Sequence
from random import Random

from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.cliques import chordal_cliques, is_clique, split_clique
from ballpress.verifier.families.augmentation import Augmentation
from ballpress.verifier.families.definition import Family
from ballpress.verifier.families.growth import Growth, scale


def _cliques(graph: Graph) -> list[int]:
    """All non-empty cliques."""
    cliques = [0]
    for v, near in enumerate(graph.neighbours):
        cliques += [clique | 1 << v for clique in cliques if clique & near == clique]
    return cliques[1:]


def _is_simplicial(neighbours: Sequence[int], v: int) -> bool:
    return is_clique(neighbours, neighbours[v])


def _is_chordal(graph: Graph) -> bool:
    return chordal_cliques(graph) is not None


def _is_split(graph: Graph) -> bool:
    return split_clique(graph) is not None


def _random_chordal(n: int, rng: Random) -> Graph:
    growth = Growth(n, rng)
    largest = scale(3, max(3, n), rng)
    while growth.room:
        anchor = growth.anchor()
        clique, common = [anchor], growth.neighbours[anchor]
        size = rng.randint(1, largest)
        while common and len(clique) < size:
            clique.append(rng.choice(members_of(common)))
            common &= growth.neighbours[clique[-1]]
        growth.add(mask_of(clique))
    return growth.graph()


def _random_split(n: int, rng: Random) -> Graph:
    omega = rng.randint(min(2, n), max(min(2, n), 2 * n // 3))
    growth = Growth(n, rng, Graph([((1 << omega) - 1) ^ (1 << v) for v in range(omega)]))
    degree = scale(min(2, omega), omega, rng)
    while growth.room:
        growth.add(mask_of(rng.sample(range(omega), rng.randint(1, degree))))
    return growth.graph()


CHORDAL = Family(
    "chordal",
    "graphs with no induced cycle longer than a triangle",
    12,
    Augmentation(_cliques, _is_simplicial).members,
    _is_chordal,
    _random_chordal,
)
SPLIT = Family(
    "split",
    "graphs made of a clique and a stable set",
    14,
    Augmentation(_cliques, _is_simplicial, _is_split).members,
    _is_split,
    _random_split,
)
