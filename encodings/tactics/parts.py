"""Deciding only a part of an obligation. If the part has no model, neither has the whole."""

from __future__ import annotations

import math
from functools import partial

import numpy as np

from ballpress.encodings.kernel.consequences import Consequences, Reduction
from ballpress.encodings.kernel.join import Join
from ballpress.encodings.kernel.ledger import Ledger, reads_only_order
from ballpress.encodings.obligations import Obligation
from ballpress.encodings.proposals import formula_of
from ballpress.encodings.tactics.budgets import Attempts, Budget
from ballpress.encodings.tactics.enumeration import fits, in_stages, search_samples
from ballpress.encodings.tactics.relaxations import nearby
from ballpress.schemes.language.context import Context
from ballpress.schemes.logic.evaluate import Evaluator
from ballpress.schemes.logic.terms import Term, conjoin, conjuncts

FEW_CASES = 4  # for each vertex
ROWS_FOR_A_PART = 3e5  # about what the solver costs


class Parts:
    """The parts of one obligation that are worth asking about."""

    def __init__(self, obligation: Obligation, budget: Budget) -> None:
        self._obligation = obligation
        self._by_order = reads_only_order(obligation.goal)
        # The goal with only the facts about its own variables, if that frees the solver of several picks.
        local = []
        if len(obligation.formula.free - obligation.goal.free) > 1 and obligation.wanted:
            facts = [*nearby(obligation.steps, obligation.goal, 0), obligation.goal]
            local.append(Consequences(obligation.formula).keep(facts))
        self._local = Attempts(local, budget)
        self._too_many_samples = math.inf  # the order from which the solver beats enumeration

    def close(self, ledger: Ledger, wanted: np.ndarray) -> None:
        if self._by_order:
            ledger.solve_by_order(self._obligation.formula)
        self._local.run(wanted & ledger.unrefuted(self._obligation.formula), partial(self._settle, ledger))

    def _settle(self, ledger: Ledger, reduction: Reduction, wanted: np.ndarray) -> np.ndarray:
        (part,) = reduction.cases
        picks = sorted(part.free, key=lambda variable: variable.data)
        left = wanted & ledger.unrefuted(part)
        if not self._enumerate(ledger, part, picks, left):
            _ask(ledger, part, picks, left)
        ledger.conclude(reduction)
        return wanted & ledger.unrefuted(part)

    def _enumerate(self, ledger: Ledger, part: Term, picks: list[Term], wanted: np.ndarray) -> bool:
        n = ledger.contexts[0].n
        if n < self._too_many_samples and fits(self._obligation, ledger.contexts[0]):
            levels = in_stages(picks, part)
            if search_samples(ledger, Join([levels]), wanted, ROWS_FOR_A_PART) is not None:
                ledger.conclude(Consequences(part).keep([formula_of(levels)]))
                return True
            self._too_many_samples = n
        return False


def _ask(ledger: Ledger, part: Term, picks: list[Term], wanted: np.ndarray) -> None:
    """The solver takes one instance after another, until the part has a model. If the graph alone leaves two
    picks few values, as it does the ends of an edge, they are quantified, which writes out each case."""
    plain = [fact for fact in conjuncts(part) if not fact.asks]
    for position in np.flatnonzero(wanted).tolist():
        context, rules = ledger.contexts[position], Consequences(part)
        asked = part
        if len(picks) == 2 and plain and _are_few(picks, conjoin(plain), context):
            asked = rules.project(picks[0], [rules.project(picks[1], [*plain, part])])
        ledger.solve([Obligation((), asked)], position)
        ledger.conclude(rules.keep([asked]))
        if ledger.unrefuted(part)[position]:
            return


def _are_few(picks: list[Term], formula: Term, context: Context) -> bool:
    return len(Evaluator(context).solutions(picks, formula)) <= FEW_CASES * context.n
