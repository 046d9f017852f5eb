"""Putting only a part of an obligation to the solver. If the part has no model, neither has the whole."""

from __future__ import annotations

from functools import partial

import numpy as np

from ballpress.encodings.kernel.consequences import Consequences, Reduction
from ballpress.encodings.kernel.ledger import Ledger, possible_values, reads_only_order
from ballpress.encodings.obligations import Obligation
from ballpress.encodings.tactics.budgets import Attempts, Budget
from ballpress.encodings.tactics.relaxations import nearby
from ballpress.schemes.logic.terms import conjuncts

FEW_CASES = 4  # for each vertex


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

    def close(self, ledger: Ledger, wanted: np.ndarray) -> None:
        if self._by_order:
            ledger.solve_by_order(self._obligation.formula)
        self._local.run(wanted & ledger.unrefuted(self._obligation.formula), partial(self._ask, ledger))

    def _ask(self, ledger: Ledger, reduction: Reduction, wanted: np.ndarray) -> np.ndarray:
        """On one instance after another, until the part has a model. If the graph alone leaves two picks
        few values, as it does the ends of an edge, there is a case for each."""
        (part,) = reduction.cases
        picks = sorted(part.free, key=lambda variable: variable.data)
        may_split = len(picks) == 2 and any(not fact.sources for fact in conjuncts(part))
        for position in np.flatnonzero(wanted & ledger.unrefuted(part)).tolist():
            context = ledger.contexts[position]
            few = may_split and len(possible_values(part, picks, context)) <= FEW_CASES * context.n
            ledger.solve_by_cases(part, picks if few else [], position)
            if ledger.unrefuted(part)[position]:
                break
        ledger.conclude(reduction)
        return wanted & ledger.unrefuted(part)
