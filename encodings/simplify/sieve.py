"""Sifting obligations: on which instances does each still need the solver?"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

import numpy as np

from ballpress.encodings.clauses.queries import SampleQuery
from ballpress.encodings.paths.obligations import Obligation, realizing_concept
from ballpress.encodings.simplify.batch import Batch
from ballpress.encodings.simplify.join import Join
from ballpress.encodings.simplify.masks import Masks
from ballpress.encodings.simplify.strategies import STRENGTHS, Case, plans
from ballpress.encodings.solver import Solver
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.events import Pick
from ballpress.schemes.language.geometry import Numbering
from ballpress.schemes.logic.terms import Term, conjuncts, subterms

T = TypeVar("T")
REMEMBERED_OBLIGATIONS = 2048


def row_budget(n: int) -> float:
    """The rows for one instance past which the solver is likely to be quicker."""
    return 50_000 + 4.0 * n**5


class _Attempts(Generic[T]):
    """Ways to the same end, made when first needed. One that keeps achieving nothing is tried ever less often."""

    def __init__(self, ways: Iterable[T]) -> None:
        self._unmade = iter(ways)
        self._made: list[T] = []
        self._failures: list[int] = []
        self._rest: list[int] = []

    def sift(self, wanted: np.ndarray, attempt: Callable[[T, np.ndarray], np.ndarray]) -> np.ndarray:
        position = 0
        while wanted.any() and (position < len(self._made) or self._make()):
            if self._rest[position]:
                self._rest[position] -= 1
            else:
                left = attempt(self._made[position], wanted)
                achieved = 4 * left.sum() <= 3 * wanted.sum()
                self._failures[position] = 0 if achieved else self._failures[position] + 1
                self._rest[position] = 2 ** min(self._failures[position], 8) // 2
                wanted = left
            position += 1
        return wanted

    def _make(self) -> bool:
        for way in self._unmade:
            self._made.append(way)
            self._failures.append(0)
            self._rest.append(0)
            return True
        return False


def _joins(case: Case) -> Iterator[Join]:
    seen = set()
    for strength in STRENGTHS:
        problem = case.relax(strength)
        if problem is not None and problem not in seen:
            seen.add(problem)
            yield Join(problem)


def _only_numbering(formula: Term) -> bool:
    """Does it mean the same on every instance of one order?"""
    return all(
        term.data.owner is Numbering if term.op == "table" else term.sort.extent in ("", "vertices")
        for term in subterms([formula])
    )


class Sieve:
    def __init__(self, solver: Solver) -> None:
        self.solver = solver
        self._plans = lru_cache(REMEMBERED_OBLIGATIONS)(self._make_plans)
        self._by_order: dict[tuple[Obligation, int], bool] = {}

    def sift(self, obligations: Sequence[Obligation], contexts: Sequence[Context]) -> list[list[Obligation]]:
        """For each instance, the obligations that are left."""
        masks, n = Masks(Batch(contexts)), contexts[0].n
        target = realizing_concept(contexts[0])

        def search(join: Join, wanted: np.ndarray) -> np.ndarray:
            return join.unrefuted(masks, wanted, row_budget(n) * wanted.sum())

        def follow(cases: list[_Attempts[Join]], wanted: np.ndarray) -> np.ndarray:
            left = np.zeros_like(wanted)
            for case in cases:
                left |= case.sift(wanted & ~left, search)
            return left

        remaining: list[list[Obligation]] = [[] for _ in contexts]
        for obligation in obligations:
            plans = self._plans(obligation, target)
            left = np.flatnonzero(plans.sift(np.ones(len(contexts), dtype=bool), follow))
            if len(left) and not self._holds_by_numbering(obligation, contexts[0]):
                for i in left:
                    remaining[i].append(obligation)
        return remaining

    @staticmethod
    def _make_plans(obligation: Obligation, target: Pick) -> _Attempts[list[_Attempts[Join]]]:
        return _Attempts([_Attempts(_joins(case)) for case in cases] for cases in plans(obligation, target))

    def _holds_by_numbering(self, obligation: Obligation, context: Context) -> bool:
        """Some goals hold on every graph of an order, knowing only that no ball is empty. Ask once for all."""
        if context.is_listed or context.subject.claim.mid_edge or not _only_numbering(obligation.goal):
            return False
        key = (obligation, context.n)
        if key not in self._by_order:
            facts = [
                fact
                for formula in obligation.formulas
                for fact in conjuncts(formula)
                if _only_numbering(fact)
            ]
            query = SampleQuery(context, self.solver, realizable=False)
            query.circuit.require([-negative for negative in query.bits[: context.n]])
            if len(self._by_order) > REMEMBERED_OBLIGATIONS:
                self._by_order.clear()
            self._by_order[key] = query.break_any([Obligation(tuple(facts), obligation.goal)]) is None
        return self._by_order[key]
