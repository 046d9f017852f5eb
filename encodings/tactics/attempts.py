"""Deciding how hard to try. This affects how long a verdict takes, and never what it is."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from time import process_time
from typing import Generic, TypeVar

import numpy as np

T = TypeVar("T")
PROBES = 3
REMEMBERED_OBLIGATIONS = 4096
FREE_SECONDS = 1.0  # enough to plan every obligation of a scheme of ordinary size


class Allowance:
    """The time that may still go into one way: no more than the next best would take."""

    def __init__(self, seconds: float = FREE_SECONDS) -> None:
        self.seconds = seconds

    def earn(self, seconds: float) -> None:
        self.seconds += seconds


@dataclass
class _Way(Generic[T]):
    way: T
    failures: int = 1  # in a row; a new way has yet to prove itself
    rest: int = 0  # how many turns it still sits out


class Attempts(Generic[T]):
    """Ways to the same end, each made when first needed. One that keeps failing is tried ever less often."""

    def __init__(self, ways: Iterable[T], allowance: Allowance) -> None:
        self._unmade = iter(ways)
        self._made: list[_Way[T]] = []
        self._allowance = allowance

    def sift(self, wanted: np.ndarray, attempt: Callable[[T, np.ndarray], np.ndarray]) -> np.ndarray:
        """The instances, of those wanted, that no attempt settles."""
        position = 0
        while wanted.any() and (position < len(self._made) or self._make()):
            way = self._made[position]
            position += 1
            if way.rest:
                way.rest -= 1
                continue
            left = (
                wanted
                if way.failures and _all_fail(partial(attempt, way.way), wanted)
                else attempt(way.way, wanted)
            )
            way.failures = 0 if 4 * left.sum() <= 3 * wanted.sum() else way.failures + 1
            way.rest = 2 ** min(way.failures, 10) // 4
            wanted = left
        return wanted

    def _make(self) -> bool:
        if self._allowance.seconds <= 0:
            return False
        started = process_time()
        way = next(self._unmade, None)
        self._allowance.seconds -= process_time() - started
        if way is not None:
            self._made.append(_Way(way))
        return way is not None


def _all_fail(attempt: Callable[[np.ndarray], np.ndarray], wanted: np.ndarray) -> bool:
    """Does the attempt fail on each of a few instances out of many?"""
    instances = np.flatnonzero(wanted)
    if len(instances) < 4 * PROBES:
        return False
    few = np.zeros_like(wanted)
    few[instances[:: len(instances) // PROBES]] = True
    return bool((attempt(few) == few).all())
