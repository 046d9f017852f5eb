"""Where a climb begins. Each function draws a candidate of at most `order` vertices, or gives None."""

from __future__ import annotations

from itertools import pairwise
from math import prod
from random import Random

from ballpress.schemes.graph import Graph
from ballpress.verifier.families import TREE, Family
from ballpress.verifier.families.definition import NoMember
from ballpress.verifier.tasks.hunt.search.candidates import Candidate, Point


def member(family: Family, order: int, rng: Random) -> Candidate | None:
    try:
        return Candidate.of(family.random(rng.randint((order + 1) // 2, order), rng))
    except NoMember:
        return None


def product(family: Family, order: int, rng: Random) -> Candidate | None:
    """A Cartesian product of trees or of paths, with room left for tails."""
    sizes = [2] * rng.choice((2, 2, 3, 3, 3, 4, 4, 5))
    if prod(sizes) > order:
        return None
    while prod(sizes) // sizes[0] * (sizes[0] + 1) <= 0.85 * order:
        sizes = sorted([sizes[0] + 1, *sizes[1:]])
    if rng.random() < 0.3:
        return Candidate(tuple(Graph.from_edges(size, pairwise(range(size))).neighbours for size in sizes))
    return Candidate(tuple(TREE.random(size, rng).neighbours for size in sizes))


def symmetric(family: Family, order: int, rng: Random) -> Candidate | None:
    """Rings of vertices that one rotation turns together, perhaps about a hub.

    Among these are the circulants, the stars and the wheels.
    """
    has_hub = rng.random() < 0.6
    if order - has_hub < 2:
        return None
    period = rng.randint(2, min(order - has_hub, rng.choice((6, 12, order))))
    rings = rng.randint(1, min((order - has_hub) // period, rng.choice((1, 2, order))))
    n = rings * period
    edges = [(n, i) for i in range(period if has_hub else 0)]
    links = [(rng.randrange(ring), ring, 0) for ring in range(1, rings)]
    if not has_hub or rng.random() < 0.5:
        links.append((0, 0, 1))
    while rng.random() < 0.4:
        links.append((rng.randrange(rings), rng.randrange(rings), rng.randrange(1, period)))
    for a, b, shift in links:
        edges += [(a * period + i, b * period + (i + shift) % period) for i in range(period)]
    rotation = [v - v % period + (v + 1) % period for v in range(n)] + [n] * has_hub
    return Candidate((Graph.from_edges(n + has_hub, edges).neighbours,), (), tuple(rotation))


def fitted(candidate: Candidate, points: int, rng: Random) -> Candidate | None:
    """Keep a power of the rotation under which the points can form whole orbits, or all but one of them."""
    if candidate.symmetry is None:
        return candidate
    period = candidate.symmetry.index(0) + 1
    in_orbits = points - (rng.random() < 0.15)
    orders = [order for order in range(2, period + 1) if period % order == 0 and in_orbits % order == 0]
    # A larger group leaves less to chance, so it is preferred.
    if not orders or rng.random() > (orders[-1] / points) ** 3:
        return None
    power = candidate.symmetry
    for _ in range(period // rng.choices(orders, [order**3 for order in orders])[0] - 1):
        power = tuple(candidate.symmetry[v] for v in power)
    return candidate._replace(symmetry=power)


def with_points(candidate: Candidate, count: int, rng: Random) -> Candidate:
    """Mark so many points at random; under a symmetry, orbit by orbit."""
    symmetry, points = candidate.symmetry, list[Point]()
    while len(points) < count:
        base = tuple(rng.randrange(len(factor)) for factor in candidate.factors)
        if Point(base) in points and rng.random() < 0.9:
            continue
        points.append(Point(base))
        while symmetry and (following := (symmetry[points[-1].base[0]],)) != base:
            points.append(Point(following))
    return candidate._replace(points=tuple(points[:count]))
