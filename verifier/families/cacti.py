"""Trees, cacti, spiders and cycles, built directly from their centre.

A cactus has one centroid: a vertex whose branches each hold less than half of the graph, or else a
block from each of whose vertices hangs at most half. So it is a multiset of branches or a bracelet
of rooted cacti, and only pieces of up to half its order are ever stored.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from random import Random

from ballpress.schemes.bits import mask_of
from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.blocks import cactus_blocks
from ballpress.verifier.families.definition import Family
from ballpress.verifier.families.growth import Growth, scale
from ballpress.verifier.families.words import bracelets, multisets, sequences

Rooted = Sequence[int]
"""The neighbour masks of a graph whose root is vertex 0."""


def _glue(branches: Iterable[Rooted]) -> Rooted:
    """Identify the roots."""
    neighbours = [0]
    for branch in branches:
        shift = len(neighbours) - 1
        neighbours[0] |= branch[0] << shift
        neighbours += [((near & ~1) << shift) | (near & 1) for near in branch[1:]]
    return neighbours


def _ring(parts: Iterable[Rooted]) -> Rooted:
    """Join the roots of two or more parts in a block: a bridge or a cycle."""
    neighbours: list[int] = []
    roots = []
    for part in parts:
        roots.append(root := len(neighbours))
        neighbours += [near << root for near in part]
    for i, root in enumerate(roots):
        neighbours[root] |= 1 << roots[i - 1]
        neighbours[roots[i - 1]] |= 1 << root
    return neighbours


def _bouquets(branches: Sequence[Rooted], n: int) -> Iterator[Rooted]:
    """The graphs of order n made of these branches, which come by increasing order, at one root."""
    for word in multisets([len(branch) - 1 for branch in branches], n - 1):
        yield _glue([branches[letter] for letter in word])


def _rings(parts: Sequence[Rooted], n: int, shortest: int) -> Iterator[Rooted]:
    """The graphs of order n made of at least `shortest` of these parts around one block."""
    for word in bracelets([len(part) for part in parts], n):
        if len(word) >= shortest:
            yield _ring([parts[letter] for letter in word])


@cache
def _rooted(most: int, cycles: bool) -> list[Rooted]:
    """The rooted trees, or cacti, of up to `most` vertices."""
    return [*_rooted(most - 1, cycles), *_bouquets(_branches(most - 1, cycles), most)] if most else []


@cache
def _branches(most: int, cycles: bool) -> list[Rooted]:
    """Those whose root lies in one block only, with up to `most` other vertices."""
    if not most:
        return []
    parts = _rooted(most, cycles)
    words = sequences([len(part) for part in parts], most)
    kept = (word for word in words if len(word) == 1 or (cycles and word <= word[::-1]))
    return _branches(most - 1, cycles) + [_ring([[0], *(parts[letter] for letter in word)]) for word in kept]


def _trees(n: int) -> Iterator[Graph]:
    yield from map(Graph, _bouquets(_branches((n - 1) // 2, False), n))
    halves = [half for half in _rooted(n // 2, False) if 2 * len(half) == n]
    yield from map(Graph, _rings(halves, n, 2))


def _cacti(n: int) -> Iterator[Graph]:
    yield from map(Graph, _bouquets(_branches((n - 1) // 2, True), n))
    yield from map(Graph, _rings(_rooted(n // 2, True), n, 2))


def _spiders(n: int) -> Iterator[Graph]:
    paths = [Graph.from_edges(k + 1, zip(range(k), range(1, k + 1))).neighbours for k in range(1, n - 2)]
    return map(Graph, _rings([legs for k in range(1, n - 1) for legs in _bouquets(paths, k)], n, 3))


def _cycle(n: int) -> Graph:
    return Graph(_ring([[0]] * n))


def _cycles(n: int) -> Iterator[Graph]:
    yield _cycle(n)


def _is_cycle(graph: Graph) -> bool:
    return all(near.bit_count() == 2 for near in graph.neighbours)


def _is_cactus(graph: Graph) -> bool:
    return cactus_blocks(graph) is not None


def _is_tree(graph: Graph) -> bool:
    return sum(map(int.bit_count, graph.neighbours)) == 2 * (graph.n - 1)


def _is_spider(graph: Graph) -> bool:
    cycles = [block for block in cactus_blocks(graph) or () if len(block) > 2]
    forks = mask_of(v for v, near in enumerate(graph.neighbours) if near.bit_count() > 2)
    return len(cycles) == 1 and not forks & ~mask_of(cycles[0])


def _random_cycle(n: int, rng: Random) -> Graph:
    return _cycle(n)


def random_tree(n: int, rng: Random) -> Graph:
    growth = Growth(n, rng)
    while growth.room:
        growth.add(1 << growth.anchor())
    return growth.graph()


def _random_cactus(n: int, rng: Random) -> Graph:
    growth = Growth(n, rng)
    longest, bridges = scale(3, max(3, n), rng), 0.7 * rng.random()
    while growth.room:
        length = 1 if rng.random() < bridges else rng.randint(2, longest)
        growth.add_path(growth.anchor(), min(length, growth.room), closed=True)
    return growth.graph()


def _random_spider(n: int, rng: Random) -> Graph:
    girth = rng.randint(3, max(3, n - 1)) if n > 5 else rng.randint(3, n)
    growth = Growth(n, rng, _cycle(girth))
    longest = scale(1, 1 + growth.room // 2, rng)
    while growth.room:
        growth.add_path(rng.randrange(girth), min(rng.randint(1, longest), growth.room))
    return growth.graph()


TREE = Family("tree", "connected graphs with no cycle", 24, _trees, _is_tree, random_tree)
CACTUS = Family(
    "cactus", "trees of cycles: every block is an edge or a cycle", 18, _cacti, _is_cactus, _random_cactus
)
SPIDER = Family(
    "spider",
    "one cycle with paths hanging from it, any number at each vertex",
    24,
    _spiders,
    _is_spider,
    _random_spider,
    min_order=3,
)
CYCLE = Family(
    "cycle", "one cycle through all the vertices", 5000, _cycles, _is_cycle, _random_cycle, min_order=3
)
