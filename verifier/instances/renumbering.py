"""Graphs in other numberings, made many at a time. Names, models and embeddings follow their vertices."""

from __future__ import annotations

import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, permutations

import numpy as np

from ballpress.schemes.distances import adjacency_matrices
from ballpress.schemes.graph import Graph
from ballpress.schemes.set_system import SetSystem
from ballpress.schemes.structure.interval_models import DRAWS_PER_VERTEX, redrawn_models


def shuffled(graphs: Sequence[Graph]) -> list[Graph]:
    """Each of these graphs of one order in a random numbering, and with a random model if it has a model.

    The numbered graph is the seed, so what is drawn for it does not depend on the others.
    """
    adjacent = adjacency_matrices(graphs)
    draws = _draws(adjacent, 1 + DRAWS_PER_VERTEX)
    orders = draws[:, 0].argsort(axis=1, kind="stable")
    models = _models(graphs)
    return _renumbered(
        graphs, adjacent, orders, None if models is None else redrawn_models(models, draws[:, 1:])
    )


def remodelled(graphs: Sequence[Graph]) -> list[Graph]:
    """Each of these graphs of one order in its own numbering, and with a random model if it has a model."""
    models = _models(graphs)
    if models is None:
        return list(graphs)
    adjacent = adjacency_matrices(graphs)
    orders = np.broadcast_to(np.arange(graphs[0].n), adjacent.shape[:2])
    return _renumbered(graphs, adjacent, orders, redrawn_models(models, _draws(adjacent, DRAWS_PER_VERTEX)))


def renumberings(graph: Graph) -> list[Graph]:
    """The graph under each of the n! permutations, starting with the identity."""
    orders = _all_orders(graph.n)
    adjacent, models = adjacency_matrices([graph]), _models([graph])
    if models is not None:
        models = np.broadcast_to(models, (*orders.shape, 2))
    return _renumbered(
        [graph] * len(orders), np.broadcast_to(adjacent, (*orders.shape, graph.n)), orders, models
    )


def renumbered_systems(system: SetSystem) -> Iterator[SetSystem]:
    """The class with its points in each of the n! orders, starting with its own."""
    for order in permutations(range(system.n)):
        names = [system.name(v) for v in order]
        yield SetSystem(system.matrix[:, order].tolist(), names if system.names else None)


@cache
def _all_orders(n: int) -> np.ndarray:
    return np.array(list(permutations(range(n))))


def _draws(adjacent: np.ndarray, rows: int) -> np.ndarray:
    """For each graph, rows of n random numbers below 2 ** 31, by SplitMix64 (Steele, Lea and Flood).

    Seeding one of numpy's generators for each graph would cost as much as certifying it.
    """
    count, n, _ = adjacent.shape
    seeds = np.array([zlib.crc32(matrix) for matrix in np.ascontiguousarray(adjacent)], dtype=np.uint64)
    z: np.ndarray = seeds[:, None] + np.arange(1, rows * n + 1, dtype=np.uint64) * np.uint64(
        0x9E3779B97F4A7C15
    )
    z = (z ^ z >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ z >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return (z >> np.uint64(33)).astype(np.int64).reshape(count, rows, n)


def _models(graphs: Sequence[Graph]) -> np.ndarray | None:
    """The models by graph, vertex and end. Either all the graphs have one, or none has."""
    if graphs[0].intervals is None:
        return None
    ends = chain.from_iterable(chain.from_iterable(graph.intervals or () for graph in graphs))
    return np.fromiter(ends, dtype=np.int64).reshape(len(graphs), -1, 2)


def _renumbered(
    graphs: Sequence[Graph], adjacent: np.ndarray, orders: np.ndarray, models: np.ndarray | None
) -> list[Graph]:
    """In each new graph, vertex i is the old vertex at position i of its order."""
    count, n = orders.shape
    each = np.arange(count)[:, None]
    bits = np.array([1 << v for v in range(n)], dtype=np.int64 if n < 64 else object)
    numbers = orders.argsort(axis=1)
    neighbours = (adjacent[each, orders] * bits[numbers][:, None, :]).sum(axis=2).tolist()
    result = [Graph(masks) for masks in neighbours]
    if models is not None:
        starts, ends = models[each, orders].transpose(2, 0, 1).tolist()
        for graph, own_starts, own_ends in zip(result, starts, ends):
            graph.intervals = tuple(zip(own_starts, own_ends))
    for i, (old, new) in enumerate(zip(graphs, result)):
        if old.names is not None:
            new.names = tuple(old.names[v] for v in orders[i])
        if old.rotation is not None:
            number = numbers[i].tolist()
            new.rotation = tuple(tuple(number[u] for u in old.rotation[v]) for v in orders[i])
    return result
