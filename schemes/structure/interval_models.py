"""All the interval models of a graph, and random ones.

A model is a line of 2n ends. Two models of one graph differ in two ways only. The starts of a run with no end
between them may come in any order, and so may the ends of a run with no start. And, once the intervals of
each run are nested as far as they can be, any stretch of the line that holds both ends of its intervals may
be reversed. Those reversals are the moves of the graph's PQ-tree (Booth and Lueker).
"""

from collections.abc import Iterator

import numpy as np

from ballpress.schemes.bits import members_of
from ballpress.schemes.graph import Graph

Model = tuple[tuple[int, int], ...]
"""The start and the end of each vertex, among 0..2n-1."""

DRAWS_PER_VERTEX = 6  # two reversals at each of its two ends, and the place of each end in its run


def interval_models(graph: Graph) -> Iterator[Model]:
    """Every model, but only one of those that differ by an automorphism. None if it is no interval graph."""
    shapes = set()
    for line in _lines(graph, _earlier_twins(graph), [], 0, 0):
        model = tuple((line.index(v), line.index(v, line.index(v) + 1)) for v in range(graph.n))
        if (shape := frozenset(model)) not in shapes:
            shapes.add(shape)
            yield model


def _earlier_twins(graph: Graph) -> list[int]:
    """For each vertex, the mask of the lower ones that have the same neighbours apart from the two."""
    near = graph.neighbours
    return [
        sum(1 << u for u in range(v) if not (near[u] ^ near[v]) & ~(1 << u | 1 << v)) for v in range(graph.n)
    ]


def _lines(graph: Graph, twins: list[int], line: list[int], started: int, ended: int) -> Iterator[list[int]]:
    """Complete a line of ends. Twins start in increasing order."""
    if len(line) == 2 * graph.n:
        yield line
    running = started & ~ended
    for v in members_of((1 << graph.n) - 1 & ~ended):
        if running >> v & 1:
            if not graph.neighbours[v] & ~started:
                yield from _lines(graph, twins, [*line, v], started, ended | 1 << v)
        elif not running & ~graph.neighbours[v] and not twins[v] & ~started:
            yield from _lines(graph, twins, [*line, v], started | 1 << v, ended)


def redrawn_models(models: np.ndarray, draws: np.ndarray) -> np.ndarray:
    """For each model, a random one of the same graph. Every model can come up, though not equally often.

    `models` is indexed by graph, vertex and end. `draws` has `DRAWS_PER_VERTEX` rows of n random numbers from
    0 to 2 ** 31 - 1 for each graph.
    """
    count, n, _ = models.shape
    reversals, places = np.split(draws.reshape(count, -1, 2 * n), [2], axis=1)
    line = _nested_line(_runs(models))
    _reverse_stretches(line, reversals)
    reordered = np.argsort(line, axis=1, kind="stable").reshape(models.shape)
    return _ranks((_runs(reordered) << 31) + places.reshape(models.shape))


def _ranks(keys: np.ndarray) -> np.ndarray:
    """The model whose ends come in the order of these keys."""
    return keys.reshape(len(keys), -1).argsort(axis=1, kind="stable").argsort(axis=1).reshape(keys.shape)


def _runs(models: np.ndarray) -> np.ndarray:
    """For each end, the number of its run. Runs of starts and runs of ends alternate."""
    places = models.reshape(len(models), -1)
    is_end = places.argsort(axis=1) % 2
    run_at = (np.diff(is_end, axis=1, prepend=0) != 0).cumsum(axis=1)
    return np.take_along_axis(run_at, places, axis=1).reshape(models.shape)


def _nested_line(runs: np.ndarray) -> np.ndarray:
    """The vertex at each place, when longer intervals start first in their run, and end last."""
    n = runs.shape[1]
    ties = np.arange(n)[:, None] * [1, -1]
    keys = (runs * 2 * n - runs[:, :, ::-1]) * 2 * n + ties
    return keys.reshape(len(runs), -1).argsort(axis=1) // 2


def _reverse_stretches(line: np.ndarray, draws: np.ndarray) -> None:
    """From each place in turn, reverse random stretches: one to bring a part there, and one to turn it."""
    places = np.arange(line.shape[1])
    n = len(places) // 2
    bits = np.array([1 << v for v in range(n)], dtype=np.int64 if n < 64 else object)
    running = np.zeros((len(line), len(places) + 1), dtype=bits.dtype)  # before each place, as a mask
    np.bitwise_xor.accumulate(bits[line], axis=1, out=running[:, 1:])
    for first in places[:-1]:
        rows = np.flatnonzero((running[:, first + 1 :] == running[:, first, None]).any(axis=1))
        for draw in draws[rows, :, first].T if len(rows) else ():
            ahead = running[rows, first:]
            stops = (ahead == ahead[:, :1]).cumsum(axis=1)
            lengths = (stops > (draw % stops[:, -1])[:, None]).argmax(axis=1)
            _reverse(line, rows, first, lengths)
            _reverse(running, rows, first, lengths + 1)


def _reverse(matrix: np.ndarray, rows: np.ndarray, first: int, lengths: np.ndarray) -> None:
    """In each of these rows, reverse so many entries from the column `first` on."""
    steps = np.arange(lengths.max(initial=0))
    sources = np.where(steps < lengths[:, None], lengths[:, None] - 1 - steps, steps)
    matrix[rows, first : first + len(steps)] = matrix[rows[:, None], first + sources]
