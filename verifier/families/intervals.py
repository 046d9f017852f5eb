"""Interval graphs, built directly with their models along the modular decomposition.

A connected interval graph is either a universal vertex over any interval graph, or it has a prime
quotient, whose maximal cliques can be lined up in one way only, up to reflection (Hsu). The
intervals over several of those cliques are the *frame*. What lies within one clique is any
interval graph, its *filling*. A graph is thus a frame with fillings, up to reflection.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product
from random import Random

from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.intervals import interval_model
from ballpress.verifier.families.definition import Family
from ballpress.verifier.families.growth import scale
from ballpress.verifier.families.words import multisets

Spans = tuple[tuple[int, int], ...]
"""The first and last maximal clique of each vertex, in increasing order."""


def _members(n: int) -> Iterator[Graph]:
    return map(Graph.from_intervals, _connected(n))


def _connected(n: int) -> Iterator[Spans]:
    for model in _all(n - 1):
        yield tuple(sorted([(0, _width(model) - 1), *model]))
    for frame, needs in _frames((), (), (), n):
        last = len(needs) - 1
        mirror = tuple(sorted((last - end, last - start) for start, end in frame))
        if frame <= mirror:
            for sizes in _shares(n - len(frame), needs):
                for picks in product(*([(size, i) for i in range(len(_stored(size)))] for size in sizes)):
                    if frame < mirror or picks <= picks[::-1]:
                        yield _fill(frame, [_stored(size)[i] for size, i in picks])


def _all(n: int) -> Iterator[Spans]:
    """The interval graphs of order n, connected or not. A component of over half is not stored."""
    for largest in range(n, n // 2, -1):
        for component in _connected(largest):
            for rest in _stored(n - largest):
                yield _fill((), [component, rest]) if rest else component
    small = [component for size in range(1, n // 2 + 1) for component in _connected(size)]
    for word in multisets([len(component) for component in small], n):
        yield _fill((), [small[letter] for letter in word])


@cache
def _stored(n: int) -> list[Spans]:
    return list(_all(n))


def _width(model: Spans) -> int:
    """The number of maximal cliques, each of which starts an interval; 1 for no vertex."""
    return model[-1][0] + 1 if model else 1


def _fill(frame: Spans, fillings: Iterable[Spans]) -> Spans:
    spans = []
    offsets = [0]
    for filling in fillings:
        offset = offsets[-1]
        spans += [(start + offset, end + offset) for start, end in filling]
        offsets.append(offset + _width(filling))
    spans += [(offsets[start], offsets[end + 1] - 1) for start, end in frame]
    return tuple(sorted(spans))


def _frames(
    ended: Spans, running: tuple[int, ...], needs: tuple[bool, ...], spare: int
) -> Iterator[tuple[Spans, tuple[bool, ...]]]:
    """Complete a prime frame clique by clique, with at most `spare` more vertices.

    `running` holds the starts of the intervals that reach this clique. `needs` says of each clique
    whether it must be filled to be maximal: unless one interval starts there and another ends.
    """
    here = len(needs)
    if running and running[0] > 0 and not _has_module(whole := _end(ended, running, here), (), here):
        yield tuple(sorted(whole)), (*needs, True)
    for count in range(len(running) + 1):
        for ending in dict.fromkeys(combinations(running, count)):
            staying = list(running)
            for start in ending:
                staying.remove(start)
            now_ended = _end(ended, ending, here)
            for starting in range(0 if staying else 1, spare):
                need = not (starting and ending)
                left = spare - starting - need
                if left >= 1 and (starting or not _has_module(now_ended, staying, here)):
                    yield from _frames(now_ended, (*staying, *[here] * starting), (*needs, need), left)


def _end(ended: Spans, starts: Iterable[int], here: int) -> Spans:
    return (*ended, *[(start, here) for start in starts])


def _has_module(ended: Spans, staying: Iterable[int], here: int) -> bool:
    """Whether some run of cliques that ends here, short of the whole line, is overlapped by no interval."""
    entered = 0
    for start, end in ended:
        if end < here:
            entered |= (2 << end) - (2 << start)
    return any(not entered >> first & 1 for first in range(max(staying, default=1), here))


@cache
def _shares(total: int, needs: tuple[bool, ...]) -> list[tuple[int, ...]]:
    """The ways to share `total` vertices among cliques, with at least one for each that needs it."""
    if not needs:
        return [] if total else [()]
    return [(size, *rest) for size in range(needs[0], total + 1) for rest in _shares(total - size, needs[1:])]


def _is_interval(graph: Graph) -> bool:
    return interval_model(graph) is not None


def _random(n: int, rng: Random) -> Graph:
    longest, outliers = scale(2, max(2, n), rng), rng.choice([0, 0.05, 0.2])
    intervals = []
    reach = 0
    for start in range(n):
        length = scale(0, n, rng) if rng.random() < outliers else rng.randint(0, longest)
        end = max(start + length, start + 1 if reach <= start else start)  # leave no gap
        reach = max(reach, end)
        intervals.append((start + rng.random() / 4, end + 1 / 4 + rng.random() / 4))
    return Graph.from_intervals(intervals)


INTERVAL = Family(
    "interval", "intersection graphs of intervals on a line", 13, _members, _is_interval, _random
)
