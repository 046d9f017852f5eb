"""Trying the relaxations of an obligation, after those that show where no run takes its path."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from ballpress.encodings.kernel.consequences import Consequences, Reduction
from ballpress.encodings.kernel.ledger import Ledger
from ballpress.encodings.obligations import Obligation, Pick
from ballpress.encodings.proposals import Guess
from ballpress.encodings.tactics.budgets import REMEMBERED_OBLIGATIONS, Attempts, Budget
from ballpress.encodings.tactics.goals import splits
from ballpress.encodings.tactics.ordering import DEEPEST_JOIN, DEEPEST_ON_ARRAYS, Ordering
from ballpress.encodings.tactics.parts import Parts
from ballpress.encodings.tactics.relaxations import FORK_STRENGTHS, STRENGTHS, Case, Strength
from ballpress.encodings.tactics.rivals import splits_by_rival
from ballpress.encodings.tactics.searches import Search, Searcher, Split
from ballpress.schemes.logic.terms import Term

SHALLOW_JOIN = 6
MOST_CASES_APART = 4
LARGE_ORDER = 15


def _searches(case: Case, strengths: Sequence[Strength]) -> Iterator[Search]:
    """In order of strength, except that a deep one waits for those that look only at the last picks."""
    waiting: list[Ordering] = []
    for position, strength in enumerate(strengths):
        problem = case.relax(strength)
        if problem is not None and len((ordering := Ordering(problem)).core) <= DEEPEST_JOIN:
            waiting.append(ordering)
        waiting.sort(key=lambda ordering: len(ordering.core))
        more_are_near = any(later.recent is not None for later in strengths[position + 1 :])
        while waiting and (len(waiting[0].core) <= SHALLOW_JOIN or not more_are_near):
            yield Search(waiting.pop(0))


def _splits(
    obligation: Obligation, target: Pick, budget: Budget
) -> Iterator[tuple[list[Reduction], list[Case]]]:
    for reduction, cases in splits(obligation, target, budget):
        yield [reduction], cases
    yield from splits_by_rival(obligation, target, budget)


class Plan:
    """The ways to close one obligation, which remember how they have fared."""

    def __init__(self, obligation: Obligation, target: Pick, budget: Budget) -> None:
        self.obligation, self._budget = obligation, budget
        strengths = STRENGTHS if obligation.reason else FORK_STRENGTHS
        shallow = obligation.formula.depth <= DEEPEST_ON_ARRAYS
        ways = (
            (reductions, [(case.formula, Attempts(_searches(case, strengths), budget)) for case in cases])
            for reductions, cases in (_splits(obligation, target, budget) if shallow else ())
        )
        self.splits: Attempts[Split] = Attempts(ways, budget)

    @cached_property
    def parts(self) -> Parts:
        return Parts(self.obligation, self._budget)

    @cached_property
    def last_fork(self) -> tuple[Obligation, Reduction] | None:
        """That no run gets past the last fact on its path. Most paths of a reconstructor follow few codes."""
        steps = self.obligation.steps
        last = max((i for i, step in enumerate(steps) if isinstance(step, Term)), default=None)
        if last is None or not any(isinstance(step, Pick) for step in steps[:last]):
            return None
        fork = Obligation(steps[:last], self.obligation.formulas[last])
        return fork, Consequences(self.obligation.formula).keep([fork.formula])


class Planner:
    """It keeps the plans from batch to batch. Making a new one draws on the budget."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._plans: dict[tuple[Term, Term, int, bool], Plan] = {}

    def plan(self, obligation: Obligation, target: Pick) -> Plan:
        key = obligation.formula, target.definition, len(obligation.steps), obligation.reason is None
        if key not in self._plans:
            if len(self._plans) >= REMEMBERED_OBLIGATIONS:
                del self._plans[next(iter(self._plans))]
            self._plans[key] = Plan(obligation, target, self._budget)
        return self._plans[key]


class Relaxer:
    """The work on one ledger."""

    def __init__(self, planner: Planner, ledger: Ledger) -> None:
        self.planner, self.ledger = planner, ledger
        self._tried: set[Plan] = set()
        self._tried_apart: set[Plan] = set()
        self._searcher = Searcher(ledger)

    def relax(self, plan: Plan, wanted: np.ndarray) -> None:
        """The forks on the path come first, from the earliest on."""
        plans = [plan]
        while plans[-1] not in self._tried and plans[-1].last_fork:
            plans.append(self.planner.plan(plans[-1].last_fork[0], self.ledger.target))
        for earlier in reversed(plans):
            if earlier not in self._tried:
                self._tried.add(earlier)
                if earlier.last_fork:
                    self.ledger.conclude(earlier.last_fork[1])
                left = wanted & self.ledger.unrefuted(earlier.obligation.formula)
                earlier.splits.run(left, self._searcher.split)

    def solve_open_cases(self, obligations: Sequence[Obligation], position: int) -> Iterator[Guess]:
        """Where relaxations refute some cases of a goal, the solver is asked about the others alone.

        On a large graph it gets a few questions one by one, since it draws much less from "one of these"."""
        ledger = self.ledger
        questions: list[Obligation] = []
        conclusions: list[Reduction] = []
        for obligation in obligations:
            reductions, cases = self._cases_tried_apart(self.planner.plan(obligation, ledger.target))
            still_open = [formula for formula, _ in cases if ledger.unrefuted(formula)[position]]
            if len(still_open) < len(cases):
                questions += (Obligation((), formula) for formula in still_open)
                conclusions += reductions
            else:
                questions.append(obligation)
        if ledger.contexts[position].n >= LARGE_ORDER and len(questions) <= MOST_CASES_APART:
            queries = [[question] for question in questions]
        else:
            queries = [questions] if conclusions and questions else []
        for query in queries:
            if witness := ledger.solve(query, position):
                yield from (Guess(obligation, witness) for obligation in obligations)
        for reduction in conclusions:
            ledger.conclude(reduction)

    def _cases_tried_apart(self, plan: Plan) -> Split:
        """The split of the goal as it stands, with each case tried even where another has failed."""
        split = plan.splits.first
        if split is None or plan.obligation.wanted or not 2 <= len(split[1]) <= MOST_CASES_APART:
            return [], []
        if plan not in self._tried_apart:
            self._tried_apart.add(plan)
            left = self.ledger.unrefuted(plan.obligation.formula)
            for formula, searches in split[1]:
                searches.run(left & self.ledger.unrefuted(formula), self._searcher.search)
        return split
