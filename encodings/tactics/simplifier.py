"""The order of the tactics on a batch, and how much work each may take."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from ballpress.encodings.kernel.ledger import Ledger
from ballpress.encodings.obligations import Obligation
from ballpress.encodings.proposals import Guess
from ballpress.encodings.solver import Solver
from ballpress.encodings.tactics.budgets import REMEMBERED_OBLIGATIONS, Budget
from ballpress.encodings.tactics.enumeration import enumerate_runs, fits, without_guess
from ballpress.encodings.tactics.guessing import near_relaxation
from ballpress.encodings.tactics.paths import Planner, Relaxer
from ballpress.schemes.logic.terms import Term

# Estimates of work, in the unit of `budgets`.
FIRST_PLANS = 3e8  # enough to plan every obligation of a scheme of ordinary size
PLANNING_PER_STEP = 2e4  # planning an obligation, over the square of its steps
SOLVING_PER_TRIPLE = 2e4  # an instance with no tactic, for each triple of vertices
SOLVING_PER_GATE = 1e4
ENUMERATING_PER_SUBSET = 4e3  # of the vertices
ENUMERATING_PER_ROW = 15

ROWS_FOR_THE_SOLVER = 2e6  # about what it costs on a small instance
ROWS_FOR_A_WITNESS = 5e6

GUESSING_ORDER = 6  # on fewer vertices the whole query is as quick as one with its main picks fixed
FEW_OBLIGATIONS = 3  # more new ones than this mean that the simplifier gave up, not that the claim fails

# glibc hands freed arrays back to the system, and faults them in again, until it has freed a larger one.
np.empty(30 << 20, dtype=np.uint8)


def _cost_of_planning(obligations: tuple[Obligation, ...]) -> Budget:
    return Budget(PLANNING_PER_STEP * sum(len(obligation.steps) ** 2 for obligation in obligations))


class Simplifier:
    """The shipped tactic. It remembers, from batch to batch, how each obligation was closed."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._planning = Budget(FIRST_PLANS)
        self._planner = Planner(self._planning)
        self._before_planning = lru_cache(256)(_cost_of_planning)
        self._relaxer: Relaxer | None = None
        self._with_first_choices: Ledger | None = None
        self._too_many_runs = math.inf  # the order from which the solver beats enumeration
        self._guessed: set[Term] = set()

    def simplify(
        self, ledger: Ledger, obligations: Sequence[Obligation], canonical: bool
    ) -> dict[int, Guess]:
        guesses: dict[int, Guess] = {}
        self._inherit(ledger, obligations)
        enumerating = self._cost_of_enumerating(ledger, obligations)
        solving = len(ledger.contexts) * ledger.contexts[0].n ** 3 * SOLVING_PER_TRIPLE
        self._planning.work += min(enumerating, solving)
        if canonical:
            enumerate_runs(ledger, obligations, guesses, ROWS_FOR_A_WITNESS)
        elif enumerating < math.inf:
            self._enumerate_first(ledger, obligations, guesses, enumerating)
        self._relax(ledger, obligations, without_guess(ledger, guesses))
        if not canonical:
            self._enumerate_last(ledger, obligations, guesses)
        return guesses

    def _inherit(self, ledger: Ledger, obligations: Sequence[Obligation]) -> None:
        """The same graphs come again for each further way in which the shared choices can go."""
        if not ledger.contexts[0].tables.choices.fixed:
            self._with_first_choices = ledger
        elif self._with_first_choices is not None:
            for obligation in obligations:
                ledger.inherit(self._with_first_choices, obligation.formula)

    def _cost_of_enumerating(self, ledger: Ledger, obligations: Sequence[Obligation]) -> float:
        if not all(fits(obligation, ledger.contexts[0]) for obligation in obligations):
            return math.inf
        return (len(ledger.contexts) << ledger.contexts[0].n) * ENUMERATING_PER_SUBSET

    def _enumerate_first(
        self, ledger: Ledger, obligations: Sequence[Obligation], guesses: dict[int, Guess], estimate: float
    ) -> None:
        """Small instances are enumerated until that has cost as much as planning the relaxations would."""
        budget = self._before_planning(tuple(obligations))
        if estimate < budget.work:
            before = ledger.meter.cells
            rows = budget.work / ENUMERATING_PER_ROW / len(ledger.contexts)
            enumerate_runs(ledger, obligations, guesses, rows)
            budget.work -= ledger.meter.cells - before

    def _relaxer_of(self, ledger: Ledger) -> Relaxer:
        if self._relaxer is None or self._relaxer.ledger is not ledger:
            # Half of what the solver took on the last batch may go into planning for the next.
            self._planning.work += self._relaxer.ledger.gates * SOLVING_PER_GATE / 2 if self._relaxer else 0
            self._relaxer = Relaxer(self._planner, ledger)
        return self._relaxer

    def _relax(self, ledger: Ledger, obligations: Sequence[Obligation], wanted: np.ndarray) -> None:
        relaxer = self._relaxer_of(ledger)
        for obligation in obligations:
            if (wanted & ledger.unrefuted(obligation.formula)).any():
                plan = self._planner.plan(obligation, ledger.target)
                relaxer.relax(plan, wanted)
                if (left := wanted & ledger.unrefuted(obligation.formula)).any():
                    plan.parts.close(ledger, left)

    def _enumerate_last(
        self, ledger: Ledger, obligations: Sequence[Obligation], guesses: dict[int, Guess]
    ) -> None:
        """What the relaxations leave is enumerated, while that is quicker than the solver."""
        n = ledger.contexts[0].n
        if n < self._too_many_runs and not enumerate_runs(ledger, obligations, guesses, ROWS_FOR_THE_SOLVER):
            self._too_many_runs = n

    def guess(
        self, ledger: Ledger, obligations: Sequence[Obligation], position: int, canonical: bool
    ) -> Iterator[Guess]:
        if ledger.sample is None and ledger.contexts[position].n >= GUESSING_ORDER:
            yield from self._guess_if_new(ledger, obligations, position, canonical)
        if not canonical:
            yield from self._relaxer_of(ledger).solve_open_cases(obligations, position)

    def _guess_if_new(
        self, ledger: Ledger, obligations: Sequence[Obligation], position: int, canonical: bool
    ) -> Iterator[Guess]:
        """An obligation that was always simplified away before is likely to be broken."""
        new = [each for each in obligations if canonical or each.formula not in self._guessed]
        for obligation in new if len(new) <= FEW_OBLIGATIONS else ():
            yield from near_relaxation(ledger, obligation, position, self._solver)
        if not canonical and len(self._guessed) < REMEMBERED_OBLIGATIONS:
            self._guessed.update(obligation.formula for obligation in new)
