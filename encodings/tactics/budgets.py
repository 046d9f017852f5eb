"""Deciding how hard to try. Work is counted and never timed, so a command takes the same route everywhere.

The unit of work is one cell of an array that the kernel computes, which takes a few nanoseconds.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

import numpy as np

T = TypeVar("T")
PROBES = 3  # instances on which a way that has failed must succeed, before it is tried on a whole batch
REMEMBERED_OBLIGATIONS = 4096


@dataclass
class Budget:
    """The work that may still go into one way: no more than the next best would take."""

    work: float


@dataclass
class _Way(Generic[T]):
    way: T
    failures: int = 1  # in a row; a new way has yet to prove itself
    skips: int = 0  # how many of its next turns it misses


class Attempts(Generic[T]):
    """Ways to the same end, each made when first needed, if the budget has not run out. One that keeps
    failing is tried ever less often."""

    def __init__(self, ways: Iterable[T], budget: Budget) -> None:
        self._unmade = iter(ways)
        self._made: list[_Way[T]] = []
        self._budget = budget

    def run(self, wanted: np.ndarray, attempt: Callable[[T, np.ndarray], np.ndarray]) -> np.ndarray:
        """The instances, of those wanted, that no attempt settles. An attempt gives those it leaves."""
        position = 0
        while wanted.any() and (position < len(self._made) or self._make()):
            way = self._made[position]
            position += 1
            if way.skips:
                way.skips -= 1
                continue
            hopeless = way.failures and _fails_on_a_few(partial(attempt, way.way), wanted)
            left = wanted if hopeless else attempt(way.way, wanted)
            way.failures = 0 if 4 * left.sum() <= 3 * wanted.sum() else way.failures + 1
            way.skips = 2 ** min(way.failures, 10) // 4
            wanted = left
        return wanted

    @property
    def first(self) -> T | None:
        """The first way, if it has been made."""
        return self._made[0].way if self._made else None

    def _make(self) -> bool:
        way = next(self._unmade, None) if self._budget.work > 0 else None
        if way is not None:
            self._made.append(_Way(way))
        return way is not None


def _fails_on_a_few(attempt: Callable[[np.ndarray], np.ndarray], wanted: np.ndarray) -> bool:
    instances = np.flatnonzero(wanted)
    if len(instances) < 4 * PROBES:
        return False
    few = np.zeros_like(wanted)
    few[instances[:: len(instances) // PROBES]] = True
    return bool((attempt(few) == few).all())
