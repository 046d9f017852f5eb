"""A graph with marked points, in a form that is cheap to change and to score."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from math import prod
from typing import NamedTuple

from ballpress.schemes.bits import members_of
from ballpress.schemes.graph import Graph

Factor = tuple[int, ...]
"""A connected graph, as the mask of the neighbours of each vertex."""


class Point(NamedTuple):
    """The end of a pendant path of length `tail`, which hangs from the vertex with these coordinates."""

    base: tuple[int, ...]
    tail: int = 0


class Candidate(NamedTuple):
    """The Cartesian product of the factors, with the pendant paths of the points.

    A single factor may have an automorphism, `symmetry`, which the moves keep.
    """

    factors: tuple[Factor, ...]
    points: tuple[Point, ...] = ()
    symmetry: tuple[int, ...] | None = None

    @classmethod
    def of(cls, graph: Graph, points: Iterable[int] = ()) -> Candidate:
        return cls((graph.neighbours,), tuple(Point((v,)) for v in points))

    @property
    def order(self) -> int:
        return prod(map(len, self.factors)) + sum(point.tail for point in self.points)

    def flattened(self) -> Candidate:
        """The same graph with one factor, and no symmetry to keep."""
        product, bases = self.factors[0], [point.base[0] for point in self.points]
        for axis, factor in enumerate(self.factors[1:], 1):
            bases = [base + point.base[axis] * len(product) for base, point in zip(bases, self.points)]
            product = _product(product, factor)
        points = tuple(Point((base,), point.tail) for base, point in zip(bases, self.points))
        return Candidate((product,), points)

    def built(self) -> tuple[Graph, list[int]]:
        """The graph itself, and the vertices that are its points."""
        flat = self.flattened()
        neighbours, ends = list(flat.factors[0]), []
        for (end,), tail in flat.points:
            for _ in range(tail):
                neighbours[end] |= 1 << len(neighbours)
                neighbours.append(1 << end)
                end = len(neighbours) - 1
            ends.append(end)
        return Graph(neighbours), ends

    def traces(self, radius: int | None) -> int:
        """How many traces the balls have on the points. On a tail, only B(end, 0) is counted."""
        n = prod(map(len, self.factors))
        missing = [
            _missing_balls(self.factors, base) << tail * n | (1 << tail * n) - 1 for base, tail in self.points
        ]
        balls = (1 << max(missing).bit_length() + 1) - 1 if radius is None else ((1 << n) - 1) << radius * n
        cells = [balls]  # for each trace on the points so far, the balls that have it
        held = held_twice = 0
        for misses in missing:
            holds = balls & ~misses
            cells = [part for cell in cells for part in (cell & holds, cell & misses) if part]
            held, held_twice = held | holds, held_twice | held & holds
        if radius is not None:
            return len(cells)
        never_alone = [not balls & ~misses & ~held_twice for misses in missing]
        return len(cells) + sum(is_new for is_new, point in zip(never_alone, self.points) if point.tail)


def _product(left: Factor, right: Factor) -> Factor:
    """The vertex (u, v) gets the number u + v * len(left)."""
    n = len(left)
    layers = [sum(1 << w * n for w in members_of(near)) for near in right]
    return tuple(near << v * n | layers[v] << u for v in range(len(right)) for u, near in enumerate(left))


@lru_cache(maxsize=1024)
def balls_about(factor: Factor, centre: int) -> list[int]:
    return Graph(factor).ball_masks(centre)


@lru_cache(maxsize=1024)
def distances_from(factor: Factor, source: int) -> list[int]:
    distances, inner = [0] * len(factor), 0
    for radius, ball in enumerate(balls_about(factor, source)):
        for v in members_of(ball ^ inner):
            distances[v] = radius
        inner = ball
    return distances


@lru_cache(maxsize=256)
def _missing_balls(factors: tuple[Factor, ...], vertex: tuple[int, ...]) -> int:
    """The balls of a product of order n that miss the vertex. Bit r * n + c stands for B(c, r)."""
    n = prod(map(len, factors))
    if len(factors) == 1:
        balls = balls_about(factors[0], vertex[0])
        return sum((balls[-1] ^ ball) << radius * n for radius, ball in enumerate(balls))
    # Distances add up over the factors, and so do the positions of these bits.
    least_balls, stride, eccentricity = 1, 1, 0
    for factor, coordinate in zip(factors, vertex):
        distances, shifted = distances_from(factor, coordinate), 0
        for v, distance in enumerate(distances):
            shifted |= least_balls << distance * n + v * stride
        least_balls, stride, eccentricity = shifted, stride * len(factor), eccentricity + max(distances)
    missing = least_balls >> n
    for doubling in range(eccentricity.bit_length()):
        missing |= missing >> (n << doubling)
    return missing
