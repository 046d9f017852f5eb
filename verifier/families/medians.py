"""Median graphs, by peripheral expansion (Mulder): copy a convex set and join each vertex to its copy.

The result is cube-free exactly when the graph was, and the set induces a tree. Copying one vertex
adds a leaf, and nearly all members have a leaf, so they come by canonical augmentation. Only the
few with no leaf are told apart by canonical form, and stored.
"""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from random import Random

from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.medians import down_degree, half_spaces
from ballpress.verifier.families.augmentation import Augmentation
from ballpress.verifier.families.definition import Family
from ballpress.verifier.families.growth import Growth, scale
from ballpress.verifier.families.symmetry import Symmetry

_LEAVES = Augmentation(
    lambda parent: [1 << v for v in range(parent.n)], lambda neighbours, v: neighbours[v].bit_count() == 1
)


def _members(n: int, cube_free: bool) -> Iterator[Graph]:
    if n == 1:
        yield Graph([0])
        return
    for parent in _members(n - 1, cube_free):
        yield from _LEAVES.children(parent)
    yield from map(Graph, _leafless(n, cube_free))


@cache
def _leafless(n: int, cube_free: bool) -> list[tuple[int, ...]]:
    forms = set()
    for size in range(2, n // 2 + 1):
        for parent in _members(n - size, cube_free):
            leaves = mask_of(v for v, near in enumerate(parent.neighbours) if near.bit_count() == 1)
            if leaves.bit_count() > size:
                continue
            for convex in _convex_sets(parent, leaves):
                if convex.bit_count() == size and (not cube_free or _is_tree(parent.neighbours, convex)):
                    forms.add(Symmetry(_expanded(parent.neighbours, convex)).form)
    return sorted(forms)


def _both_sides(graph: Graph) -> list[int]:
    return [half for side in half_spaces(graph) or () for half in (side, ((1 << graph.n) - 1) ^ side)]


def _convex_sets(graph: Graph, holding: int) -> set[int]:
    """The intersections of half-spaces that contain the mask `holding`."""
    found = {(1 << graph.n) - 1}
    for half in _both_sides(graph):
        if half & holding == holding:
            found |= {half & convex for convex in found}
    return found


def _is_tree(neighbours: Sequence[int], convex: int) -> bool:
    degrees = sum((neighbours[v] & convex).bit_count() for v in members_of(convex))
    return degrees == 2 * (convex.bit_count() - 1)


def _expanded(neighbours: Sequence[int], convex: int) -> list[int]:
    """The copies are numbered last, in the order of their originals."""
    copy = {v: len(neighbours) + i for i, v in enumerate(members_of(convex))}
    expanded = list(neighbours)
    for v in copy:
        expanded[v] |= 1 << copy[v]
        expanded.append(mask_of(copy[u] for u in members_of(neighbours[v] & convex)) | 1 << v)
    return expanded


def _is_median(graph: Graph, cube_free: bool) -> bool:
    return (not cube_free or down_degree(graph) <= 2) and half_spaces(graph) is not None


def _random(n: int, rng: Random, cube_free: bool) -> Graph:
    growth = Growth(n, rng)
    largest = scale(min(3, n), n, rng)
    sides: list[int] = []
    while growth.room:
        anchor, order = growth.anchor(), len(growth.neighbours)
        size = min(rng.randint(1, largest), growth.room)
        convex = (1 << order) - 1
        for side in rng.sample(sides, len(sides)):
            if convex.bit_count() <= size and (not cube_free or _is_tree(growth.neighbours, convex)):
                break
            convex &= side if side >> anchor & 1 else ~side
        originals = list(enumerate(members_of(convex), order))
        sides = [side | mask_of(copy for copy, v in originals if side >> v & 1) for side in sides]
        sides.append(mask_of(copy for copy, _ in originals))
        growth.neighbours = _expanded(growth.neighbours, convex)
    return growth.graph()


MEDIAN = Family(
    "median",
    "graphs in which any three vertices have exactly one median",
    18,
    partial(_members, cube_free=False),
    partial(_is_median, cube_free=False),
    partial(_random, cube_free=False),
    parts=_both_sides,
)
CUBE_FREE_MEDIAN = Family(
    "cube-free-median",
    "median graphs with no 3-cube",
    18,
    partial(_members, cube_free=True),
    partial(_is_median, cube_free=True),
    partial(_random, cube_free=True),
    parts=_both_sides,
)
