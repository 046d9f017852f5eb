"""Sifting obligations: on which instances does each still need the solver?"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from time import process_time

import numpy as np

from ballpress.encodings.obligations import Obligation, Step, Witness, realizing_concept
from ballpress.encodings.solver import Solver
from ballpress.encodings.tactics.attempts import REMEMBERED_OBLIGATIONS, Allowance, Attempts
from ballpress.encodings.tactics.batch import Batch
from ballpress.encodings.tactics.enumeration import LARGEST_ORDER, Enumeration, fits
from ballpress.encodings.tactics.join import Join
from ballpress.encodings.tactics.masks import Masks
from ballpress.encodings.tactics.parts import Parts
from ballpress.encodings.tactics.strategies import (
    FORK_STRENGTHS,
    STRENGTHS,
    Case,
    Relaxed,
    Strength,
    plans,
    split,
)
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.events import Pick
from ballpress.schemes.logic.terms import Term

DEEPEST_JOIN = 10  # with more variables to enumerate, the solver is quicker
SHALLOW_JOIN = 6
SUSPECT_CASES = 4
SOLVER_SECONDS_PER_CELL = 1e-4  # about what an instance costs unsimplified, for each triple of vertices
PLANNING_SECONDS = 2e-4  # about what planning an obligation costs, over the square of its steps
SECONDS_PER_ROW, SECONDS_PER_SUPPORT = 1.2e-8, 2e-5  # about what enumeration costs
ROWS_FOR_THE_SOLVER = 5e6  # about what it costs on a small instance
ROWS_FOR_A_WITNESS = 2e7
REMEMBERED_RENTS = 256

Left = list[Obligation] | Witness
"""The obligations that still need the solver, unless one is already known to be broken."""


def _price_of_planning(obligations: tuple[Obligation, ...]) -> Allowance:
    """Small instances are enumerated until that has cost as much as planning the relaxations would."""
    return Allowance(PLANNING_SECONDS * sum(len(obligation.steps) ** 2 for obligation in obligations))


def row_budget(n: int) -> float:
    """The rows for one instance past which the solver is likely to be quicker."""
    return 50_000 + n**6 / 2


def _joins(case: Case, strengths: Sequence[Strength]) -> Iterator[Join]:
    """In order of strength, except that a deep one waits for those that look only at the last picks."""
    waiting: list[Join] = []
    for position, strength in enumerate(strengths):
        problem = case.relax(strength)
        if problem is not None and len((join := Join(problem)).core) <= DEEPEST_JOIN:
            waiting.append(join)
        waiting.sort(key=lambda join: len(join.core))
        more_are_near = any(later.recent is not None for later in strengths[position + 1 :])
        while waiting and (len(waiting[0].core) <= SHALLOW_JOIN or not more_are_near):
            yield waiting.pop(0)


class Sieve:
    """It remembers, from batch to batch, how each obligation was simplified."""

    def __init__(self, solver: Solver) -> None:
        self.allowance = Allowance()
        self.plans = lru_cache(REMEMBERED_OBLIGATIONS)(self._make_plans)
        self.parts = Parts(solver, self.allowance)
        self.rents = lru_cache(REMEMBERED_RENTS)(_price_of_planning)
        self._sifting: _Sifting | None = None
        self._too_many_runs = LARGEST_ORDER + 1  # the order from which the solver beats enumeration

    def sift(
        self,
        obligations: Sequence[Obligation],
        contexts: Sequence[Context],
        sample: int | None = None,
        canonical: bool = False,
    ) -> list[Left]:
        """What is left on each instance. A witness has the `sample`, if one is given; and if `canonical`,
        it depends on nothing but the instance."""
        n = contexts[0].n
        all_fit = all(fits(obligation, contexts[0]) for obligation in obligations)
        enumerating = (len(contexts) << n) * SECONDS_PER_SUPPORT if all_fit else math.inf
        self.allowance.earn(min(enumerating, len(contexts) * n**3 * SOLVER_SECONDS_PER_CELL))
        if self._sifting is None or not self._sifting.precedes(contexts):
            self._sifting = _Sifting(self, contexts)
        sifting, enumeration = self._sifting, Enumeration(self._sifting.masks, sample)
        left = dict.fromkeys(obligations, sifting.reaching(()))
        if canonical:
            enumeration.settle(left, ROWS_FOR_A_WITNESS)
        elif all_fit and enumerating < (rent := self.rents(tuple(obligations))).seconds:
            started = process_time()
            enumeration.settle(left, rent.seconds / SECONDS_PER_ROW / len(contexts))
            rent.seconds -= process_time() - started
        for obligation, wanted in left.items():
            if wanted.any():
                wanted = sifting.relax(obligation, wanted & sifting.reaching(obligation.steps))
            left[obligation] = self.parts.sift(obligation, contexts, wanted) if wanted.any() else wanted
        if not canonical and n < self._too_many_runs and not enumeration.settle(left, ROWS_FOR_THE_SOLVER):
            self._too_many_runs = n
        remaining: list[list[Obligation]] = [[] for _ in contexts]
        for obligation, wanted in left.items():
            for i in np.flatnonzero(wanted).tolist():
                remaining[i].append(obligation)
        return [enumeration.witnesses.get(i, rest) for i, rest in enumerate(remaining)]

    def suspects(self, obligation: Obligation, context: Context) -> Iterator[dict[Term, int]]:
        """Values of the main picks that the simplifier cannot rule out. They depend on nothing but
        the instance."""
        masks = Masks(Batch([context]))
        for case in split(obligation.steps, obligation.goal, realizing_concept(context))[:SUSPECT_CASES]:
            problem = case.relax(Strength())
            assert problem is not None
            join = Join(problem)
            join.unrefuted(masks, np.ones(1, dtype=bool), row_budget(context.n))
            if join.solution:
                yield join.solution

    def _make_plans(self, obligation: Obligation, target: Pick) -> Attempts[list[Attempts[Join]]]:
        strengths = STRENGTHS if obligation.reason else FORK_STRENGTHS
        return Attempts(
            (
                [Attempts(_joins(case, strengths), self.allowance) for case in cases]
                for cases in plans(obligation, target)
            ),
            self.allowance,
        )


class _Sifting:
    """The work on one batch. Each method takes the instances still in question, and gives those left."""

    def __init__(self, sieve: Sieve, contexts: Sequence[Context]) -> None:
        self.sieve = sieve
        self.contexts = contexts
        self.masks = Masks(Batch(contexts))
        self.target = realizing_concept(contexts[0])
        self._reaching: dict[tuple[Step, ...], np.ndarray] = {(): np.ones(len(contexts), dtype=bool)}
        self._searched: dict[tuple[Relaxed, bytes], np.ndarray] = {}

    def precedes(self, contexts: Sequence[Context]) -> bool:
        """Are these the same instances in a later variant? A term means the same in every variant."""
        return (
            contexts[0].variant > self.contexts[0].variant
            and len(contexts) == len(self.contexts)
            and all(a.instance is b.instance for a, b in zip(contexts, self.contexts))
        )

    def reaching(self, steps: tuple[Step, ...]) -> np.ndarray:
        """Where the steps may be possible. Most paths of a reconstructor do not follow a given code."""
        if steps not in self._reaching:
            left, last = self.reaching(steps[:-1]), steps[-1]
            if isinstance(last, Term) and any(isinstance(step, Pick) for step in steps):
                left = self.relax(Obligation(steps[:-1], last), left)
            self._reaching[steps] = left
        return self._reaching[steps]

    def relax(self, obligation: Obligation, wanted: np.ndarray) -> np.ndarray:
        return self.sieve.plans(obligation, self.target).sift(wanted, self._follow)

    def _follow(self, cases: list[Attempts[Join]], wanted: np.ndarray) -> np.ndarray:
        left = np.zeros_like(wanted)
        for case in cases:
            left |= case.sift(wanted & ~left, self._search)
        return left

    def _search(self, join: Join, wanted: np.ndarray) -> np.ndarray:
        key = join.problem, wanted.tobytes()  # several obligations often come down to one problem
        if key not in self._searched:
            budget = row_budget(self.contexts[0].n) * wanted.sum()
            self._searched[key] = join.unrefuted(self.masks, wanted, budget)
        return self._searched[key]
