"""Running the search for a solution of a relaxation, by its shortcuts once it proves long."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import TypeVar

import numpy as np

from ballpress.encodings.kernel.consequences import Reduction
from ballpress.encodings.kernel.ledger import Ledger
from ballpress.encodings.tactics.budgets import Attempts, Budget
from ballpress.encodings.tactics.ordering import Ordering
from ballpress.encodings.tactics.probing import Prober
from ballpress.encodings.tactics.shortcuts import shortcuts
from ballpress.schemes.logic.terms import Term

T = TypeVar("T")
LONG_ON_ONE, LONG_ON_ALL = 4e6, 2e8  # rows of a search on one instance, and on all so far


def row_budget(n: int) -> float:
    """The rows for one instance past which the solver is likely to be quicker."""
    return 50_000 + n**6 / 2


def _in_turn(ways: Iterable[T]) -> Attempts[T]:
    return Attempts(ways, Budget(math.inf))


class Search:
    """One relaxation, with the `rows` that it has taken so far, and the shortcuts found at some `order`."""

    def __init__(self, ordering: Ordering) -> None:
        self.ordering = ordering
        self.rows = 0.0
        self.order = 0
        self.shortcuts: Attempts[Split] = _in_turn(())


Split = tuple[list[Reduction], list[tuple[Term, Attempts[Search]]]]
"""A split into cases, with the formula and the relaxations of each."""


class Searcher:
    """The searches on one ledger. Each method takes the instances still in question, and gives those left."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger, self._order = ledger, ledger.contexts[0].n
        self._searched: set[tuple[Term, bytes]] = set()  # several obligations often come down to one search

    def split(self, split: Split, wanted: np.ndarray) -> np.ndarray:
        reductions, cases = split
        left = np.zeros_like(wanted)
        for formula, searches in cases:
            left |= searches.run(wanted & ~left & self._ledger.unrefuted(formula), self.search)
        for reduction in reductions:
            self._ledger.conclude(reduction)
        return left

    def search(self, search: Search, wanted: np.ndarray) -> np.ndarray:
        wanted = search.shortcuts.run(wanted, self.split)
        if self._proves_long(search, wanted):
            search.order, search.shortcuts = self._order, _in_turn(self._shortcuts(search, wanted))
            wanted = search.shortcuts.run(wanted, self.split)
        _, reduction = search.ordering.search
        if not self._join(search, wanted, row_budget(self._order) * wanted.sum()):
            self._searched.add((reduction.cases[0], self._open(search, wanted).tobytes()))
        self._ledger.conclude(reduction)
        return self._open(search, wanted)

    def _proves_long(self, search: Search, wanted: np.ndarray) -> bool:
        """Unless it does, the search may have been made."""
        patience = min(LONG_ON_ONE * wanted.sum(), LONG_ON_ALL - search.rows)
        may_be_shortened = search.order != self._order and search.ordering.problem.shortenings
        is_within_budget = patience < row_budget(self._order) * wanted.sum()
        return bool(may_be_shortened and is_within_budget) and not self._join(search, wanted, patience)

    def _open(self, search: Search, wanted: np.ndarray) -> np.ndarray:
        return wanted & self._ledger.unrefuted(search.ordering.search[1].cases[0])

    def _join(self, search: Search, wanted: np.ndarray, budget: float) -> bool:
        """False if it gives up."""
        (join, reduction), left = search.ordering.search, self._open(search, wanted)
        if not left.any() or (reduction.cases[0], left.tobytes()) in self._searched:
            return True
        solutions = self._ledger.search(join, left, budget)
        search.rows += self._ledger.meter.spent
        if solutions is not None:
            self._searched.add((reduction.cases[0], self._open(search, wanted).tobytes()))
        return solutions is not None

    def _shortcuts(self, search: Search, wanted: np.ndarray) -> Iterator[Split]:
        prober = Prober([self._ledger.contexts[position] for position in np.flatnonzero(wanted)])
        for reduction, cases in list(shortcuts(search.ordering, prober, search.rows)):
            searches = (_in_turn([Search(Ordering(case))]) for case in cases)
            yield [reduction], list(zip(reduction.cases, searches, strict=True))
