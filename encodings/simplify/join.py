"""Searching a relaxed problem, on a batch of instances at once.

Variables that share no constraint with each other are left for last. None of those is ever enumerated: once
the others have values, it only has to have some value, which is one test on a mask. So twenty slots that
do not look at each other cost twenty tests, not a product.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ballpress.encodings.simplify.masks import Masks, OverBudget, separate
from ballpress.encodings.simplify.rows import Rows
from ballpress.encodings.simplify.strategies import Relaxed
from ballpress.schemes.logic.binding import bind
from ballpress.schemes.logic.terms import BOOL, Term, conjoin


@dataclass
class _Test:
    formula: Term
    passing: float  # the share of rows that passed it lately; the strictest test goes first


class Join:
    def __init__(self, problem: Relaxed) -> None:
        leaves = _independent(problem)
        self.core = [variable for variable in problem.variables if variable not in leaves]
        formulas = [part for part in problem.constraints if part.free.isdisjoint(leaves)]
        for leaf in leaves:
            formulas.append(
                bind("exists", BOOL, leaf, conjoin(p for p in problem.constraints if leaf in p.free))
            )
        ready: list[list[Term]] = [[] for _ in range(len(self.core) + 1)]
        for formula in formulas:
            ready[max((self.core.index(variable) + 1 for variable in formula.free), default=0)].append(
                formula
            )
        parts = [separate(conjoin(level)) for level in ready[1:]]
        self.values = [simple for simple, _ in parts]
        self.tests = [
            [_Test(f, 0.5 * f.height) for f in level] for level in (ready[0], *(n for _, n in parts))
        ]

    def unrefuted(self, masks: Masks, wanted: np.ndarray, budget: float) -> np.ndarray:
        """Which of the wanted instances have a solution, or may have one."""
        found = np.zeros(len(wanted), dtype=bool)
        masks.budget = budget
        try:
            self._search(masks, Rows(len(wanted)).keep(wanted), 0, found)
        except OverBudget:
            return wanted
        return found

    def _search(self, masks: Masks, rows: Rows, depth: int, found: np.ndarray) -> None:
        tests = self.tests[depth]
        for test in tests:
            before, rows = rows.count, rows.keep(masks.value(test.formula, rows))
            test.passing = rows.count / before + test.formula.height // 2
            if not rows.count:
                break
        tests.sort(key=lambda test: test.passing)
        if not rows.count:
            return
        if depth == len(self.core):
            found[rows.instances] = True
            return
        variable = self.core[depth]
        for extended in rows.extend(variable, masks.mask(self.values[depth], variable, rows)):
            if found.any():
                extended = extended.keep(~found[extended.instances])
            if extended.count:
                self._search(masks, masks.spend(extended), depth + 1, found)
            if found.any() and found[rows.instances].all():
                return


def _independent(problem: Relaxed) -> Sequence[Term]:
    """Variables of which no two share a constraint: those with few neighbours first, and the latest."""
    neighbours: dict[Term, set[Term]] = {variable: set() for variable in problem.variables}
    for constraint in problem.constraints:
        for variable in constraint.free:
            neighbours[variable] |= constraint.free
    leaves: list[Term] = []
    for variable in sorted(problem.variables[::-1], key=lambda variable: len(neighbours[variable])):
        if neighbours[variable].isdisjoint(leaves):
            leaves.append(variable)
    return leaves
