"""Putting only a part of an obligation to the solver. If the part has no model, neither has the whole."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from ballpress.encodings.kernel.queries import SampleQuery
from ballpress.encodings.obligations import Obligation
from ballpress.encodings.solver import Solver
from ballpress.encodings.tactics.attempts import REMEMBERED_OBLIGATIONS, Allowance, Attempts
from ballpress.encodings.tactics.strategies import nearby
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Numbering
from ballpress.schemes.logic.binding import substitute
from ballpress.schemes.logic.evaluate import Evaluator
from ballpress.schemes.logic.operators import (
    Op,
)
from ballpress.schemes.logic.terms import Term, conjoin, conjuncts, const, subterms

FEW_CASES = 4  # for each vertex


class Parts:
    def __init__(self, solver: Solver, allowance: Allowance) -> None:
        self.solver, self.allowance = solver, allowance
        self._parts = lru_cache(REMEMBERED_OBLIGATIONS)(self._make_parts)
        self._by_order: dict[tuple[Obligation, int], bool] = {}

    def sift(self, obligation: Obligation, contexts: Sequence[Context], wanted: np.ndarray) -> np.ndarray:
        """The instances, of those wanted, that no part settles."""
        if self._holds_by_numbering(obligation, contexts[0]):
            return np.zeros_like(wanted)
        return self._parts(obligation).sift(wanted, partial(self._ask, contexts))

    def _make_parts(self, obligation: Obligation) -> Attempts[Obligation]:
        """The goal with only the facts about its own variables, if that frees the solver of several picks."""
        unrelated = frozenset().union(*(f.free for f in obligation.formulas)) - obligation.goal.free
        part = Obligation(tuple(nearby(obligation.steps, obligation.goal, 0)), obligation.goal)
        return Attempts([part] if len(unrelated) > 1 and obligation.wanted else [], self.allowance)

    def _ask(self, contexts: Sequence[Context], part: Obligation, wanted: np.ndarray) -> np.ndarray:
        """On one instance after another, until the part has a model."""
        left = wanted.copy()
        for i in np.flatnonzero(wanted).tolist():
            if SampleQuery(contexts[i], self.solver).break_any(by_cases(part, contexts[i])):
                break
            left[i] = False
        return left

    def _holds_by_numbering(self, obligation: Obligation, context: Context) -> bool:
        """Some goals hold on every graph of an order, knowing only that no ball is empty. Ask once
        for all."""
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


def _only_numbering(formula: Term) -> bool:
    """Does it mean the same on every instance of one order?"""
    return all(
        term.data.owner is Numbering if term.op is Op.TABLE else term.sort.extent in ("", "vertices")
        for term in subterms([formula])
    )


def by_cases(obligation: Obligation, context: Context) -> list[Obligation]:
    """If the graph alone leaves two picks few values, as the ends of an edge, one obligation for each."""
    variables = sorted(obligation.goal.free, key=lambda variable: variable.data)
    facts = [f for f in obligation.formulas if not f.sources and f.free <= obligation.goal.free]
    if len(variables) != 2 or not facts:
        return [obligation]
    solutions = Evaluator(context).solutions(variables, conjoin(facts), {}).tolist()
    if len(solutions) > FEW_CASES * context.n:
        return [obligation]
    whole = conjoin(obligation.formulas)
    cases = ({v: const(value, v.sort) for v, value in zip(variables, values)} for values in solutions)
    return [Obligation((), substitute(whole, case)) for case in cases]
