"""Graphs whose balls shatter many vertices. docs/open-questions.md has the arguments."""

from __future__ import annotations

from collections.abc import Collection
from itertools import combinations, product

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph

MOST_HELLY_POINTS = 14  # the graph has 2^n - 1 vertices
MOST_BITS = 5  # then there are 1,024 stars and 2,640 points

Vertex = tuple[int, ...]
"""For each star, 0 for its hub or 1 + b for its leaf b."""


def helly_graph(n: int) -> Graph:
    """A Helly graph with no K4 whose balls shatter the vertices 0 to n - 1.

    A vertex is joined to each set of 2 to n - 1 of them, and the last vertex is joined to all the others.
    """
    if not 3 <= n <= MOST_HELLY_POINTS:
        raise InputError(f"the construction takes 3 to {MOST_HELLY_POINTS} points, not {n}")
    subsets = [subset for size in range(2, n) for subset in combinations(range(n), size)]
    apex = n + len(subsets)
    edges = [(point, v) for v, subset in enumerate(subsets, n) for point in subset]
    return Graph.from_edges(apex + 1, [*edges, *((v, apex) for v in range(apex))])


class StarProduct:
    """A median graph of dimension d = 4^k whose balls of one radius shatter more than (d/4) log d vertices.

    It is a product of d stars, one for each point of the affine plane over the field with q = 2^k elements.
    Each direction of the plane has q/2 blocks, and each star has a leaf for each block. Only for k = 1 is
    the graph small enough to build, so its vertices are given by their coordinates.
    """

    def __init__(self, k: int) -> None:
        if not 1 <= k <= MOST_BITS:
            raise InputError(f"the construction takes k from 1 to {MOST_BITS}, not {k}")
        q, times = 2**k, _multiplication_table(k)
        plane = list(product(range(q), repeat=2))
        directions = [[y ^ times[slope][x] for x, y in plane] for slope in range(q)] + [[x for x, _ in plane]]
        self._lines = directions * (q // 2)  # for each block and star, the label of the line through the star
        self.k, self.dimension, self.leaves = k, len(plane), len(self._lines)
        self.radius = self.leaves + self.dimension // 2 - 2
        self.points: list[Vertex] = [
            tuple((1 + block) * (label >> bit & 1) for label in labels)
            for block, labels in enumerate(self._lines)
            for bit in range(k)
        ]

    def centre(self, chosen: Collection[int]) -> Vertex:
        """A vertex whose ball of radius `radius` holds just the points with these indices."""
        import networkx as nx

        choices = nx.Graph()
        for block, labels in enumerate(self._lines):
            word = sum(1 << bit for bit in range(self.k) if block * self.k + bit in chosen)
            choices.add_edges_from((-1 - block, star) for star, label in enumerate(labels) if label == word)
        matched = nx.bipartite.maximum_matching(choices, top_nodes=range(-self.leaves, 0))
        return tuple(-matched.get(star, 0) for star in range(self.dimension))

    @staticmethod
    def distance(u: Vertex, v: Vertex) -> int:
        return sum(bool(a) + bool(b) for a, b in zip(u, v) if a != b)

    def graph(self) -> tuple[Graph, list[int]]:
        """The graph, and the numbers of the points in it."""
        if self.k > 1:
            raise InputError(f"the graph has {self.leaves + 1}^{self.dimension} vertices, too many to build")
        number = {v: i for i, v in enumerate(product(range(self.leaves + 1), repeat=self.dimension))}
        edges = [
            (number[v], number[(*v[:star], 0, *v[star + 1 :])])
            for v in number
            for star in range(self.dimension)
            if v[star]
        ]
        return Graph.from_edges(len(number), edges), [number[point] for point in self.points]


def _multiplication_table(k: int) -> list[list[int]]:
    """Of the field with 2^k elements. An element is the mask of a polynomial's coefficients."""
    modulus = (0b11, 0b111, 0b1011, 0b10011, 0b100101)[k - 1]  # irreducible, of degree k

    def times(a: int, b: int) -> int:
        total = 0
        for bit in reversed(range(k)):
            total = total << 1 ^ a * (b >> bit & 1)
            total ^= modulus * (total >> k)
        return total

    return [[times(a, b) for b in range(2**k)] for a in range(2**k)]
