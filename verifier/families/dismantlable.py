"""Bridged graphs and Helly graphs. Each has a dominated vertex, whose deletion is a retraction."""

from collections.abc import Sequence
from itertools import product
from math import isqrt
from random import Random

from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.dismantling import dominators, extends_bridged, is_bridged, is_helly
from ballpress.verifier.families.augmentation import Augmentation, subsets
from ballpress.verifier.families.cacti import random_tree
from ballpress.verifier.families.definition import Family
from ballpress.verifier.families.growth import Growth, scale


def _dominated_sets(graph: Graph) -> list[int]:
    """The sets that hold a vertex and some of its neighbours."""
    return sorted({some | 1 << u for u, near in enumerate(graph.neighbours) for some in subsets(near)})


def _is_dominated(neighbours: Sequence[int], v: int) -> bool:
    return bool(dominators(neighbours, neighbours[v]) & neighbours[v])


def _stays_bridged(child: Graph) -> bool:
    return extends_bridged(child.neighbours, child.neighbours[-1], (1 << (child.n - 1)) - 1)


def _sides(n: int, rng: Random) -> tuple[int, int]:
    """The sides of a grid of at most n vertices. Growth alone would seldom leave the chordal graphs."""
    width = rng.randint(1, isqrt(n))
    return width, rng.randint(width, n // width)


def _random_bridged(n: int, rng: Random) -> Graph:
    """A patch of the triangular grid, grown by dominated vertices."""
    width, height = _sides(n, rng)
    edges = [
        (x * height + y, (x + dx) * height + y + dy)
        for x, y, (dx, dy) in product(range(width), range(height), [(0, 1), (1, 0), (1, 1)])
        if x + dx < width and y + dy < height
    ]
    growth = Growth(n, rng, Graph.from_edges(width * height, edges))
    degree = scale(2, max(2, n), rng)
    while growth.room:
        anchor = growth.anchor()
        around = members_of(growth.neighbours[anchor])
        near = 1 << anchor
        for u in rng.sample(around, min(len(around), rng.randint(0, degree))):
            if extends_bridged(growth.neighbours, near | 1 << u, (1 << len(growth.neighbours)) - 1):
                near |= 1 << u
        growth.add(near)
    return growth.graph()


def _random_helly(n: int, rng: Random) -> Graph:
    """A strong product of two trees, grown by dominated vertices joined to intersections of balls."""
    left, right = (random_tree(side, rng) for side in _sides(n, rng))
    rows = [members_of(near | 1 << x) for x, near in enumerate(left.neighbours)]
    columns = [near | 1 << y for y, near in enumerate(right.neighbours)]
    closed = [sum(column << (x * right.n) for x in row) for row in rows for column in columns]
    growth = Growth(n, rng, Graph([near ^ (1 << v) for v, near in enumerate(closed)]))
    leaves = rng.random() / 2
    while growth.room:
        anchor = growth.anchor()
        if growth.neighbours[anchor] and rng.random() > leaves:
            centres = rng.choices(members_of(growth.neighbours[anchor]), k=rng.randint(1, 4))
            growth.add(dominators(growth.neighbours, mask_of([anchor, *centres])))
        else:
            growth.add(1 << anchor)
    return growth.graph()


BRIDGED = Family(
    "bridged",
    "graphs with no isometric cycle longer than a triangle",
    12,
    Augmentation(_dominated_sets, _is_dominated, _stays_bridged).members,
    is_bridged,
    _random_bridged,
)
HELLY = Family(
    "helly",
    "graphs in which balls that meet in pairs have a common vertex",
    11,
    Augmentation(_dominated_sets, _is_dominated, is_helly).members,
    is_helly,
    _random_helly,
)
