"""Searching a relaxed problem, on a batch of instances at once.

Variables that share no constraint with each other are left for last. None of those is ever enumerated: once
the others have values, it only has to have some value, which is one test on a mask. So twenty slots that
do not look at each other cost twenty tests, not a product.

A radius that those tests only ever want larger, or only ever smaller, comes last and takes just its extreme
value.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from ballpress.encodings.tactics.masks import Masks, OverBudget, separate
from ballpress.encodings.tactics.rows import Rows, only_extreme
from ballpress.encodings.tactics.strategies import Relaxed
from ballpress.schemes.logic.binding import bind
from ballpress.schemes.logic.operators import (
    Op,
)
from ballpress.schemes.logic.terms import BOOL, VERTEX, Term, conjoin


@dataclass
class _Test:
    formula: Term
    passing: float  # the share of rows that passed it lately; the strictest test goes first


class Join:
    """`core` are the variables that it enumerates, in order. Each takes the `values` that its simple
    constraints allow, and the rows must then pass the `tests` that have become possible."""

    def __init__(self, problem: Relaxed) -> None:
        self.problem = problem
        self.solution: dict[Term, int] = {}  # the first that the last search found
        firm = tuple(part for part in problem.constraints if len(part.free & problem.loose) < 2)
        leaves = _independent(problem._replace(constraints=firm))
        about: dict[frozenset[Term], list[Term]] = defaultdict(list)
        for part in problem.constraints:
            about[part.free.intersection(leaves)].append(part)
        own = {leaf: about[frozenset([leaf])] for leaf in leaves}
        formulas = [*about[frozenset()], *(_has_value(leaf, own[leaf]) for leaf in leaves)]
        for a, b in combinations(leaves, 2):
            if ties := about[frozenset([a, b])]:
                formulas.append(_has_value(a, [*own[a], _has_value(b, own[b] + ties)]))

        core = [variable for variable in problem.variables if variable not in leaves]
        self.extreme = _monotone_radius(core, formulas)
        self.core = sorted(core, key=lambda variable: variable in self.extreme)
        for leaf in leaves:  # a pick that cannot be empty is worth testing before all is known of it
            for depth in sorted(set(map(self._depth, own[leaf])))[:-1] if leaf.sort is VERTEX else ():
                so_far = [part for part in own[leaf] if self._depth(part) <= depth and not part.height]
                formulas.append(_has_value(leaf, so_far))
        ready: list[list[Term]] = [[] for _ in range(len(core) + 1)]
        for formula in formulas:
            ready[self._depth(formula)].append(formula)
        parts = [separate(conjoin(level), variable) for variable, level in zip(self.core, ready[1:])]
        self.values = [simple for simple, _ in parts]
        levels = (ready[0], *(nested for _, nested in parts))
        self.tests = [[_Test(formula, 0.5 * formula.height) for formula in level] for level in levels]

    def _depth(self, formula: Term) -> int:
        """How many variables of the core must have values before all of the formula's do."""
        return max((i for i, variable in enumerate(self.core, 1) if variable in formula.free), default=0)

    def unrefuted(self, masks: Masks, wanted: np.ndarray, budget: float) -> np.ndarray:
        """Which of the wanted instances have a solution, or may have one."""
        found = np.zeros(len(wanted), dtype=bool)
        masks.budget, masks.spent = budget, 0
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
            if not found.any():
                self.solution = {variable: int(masks.value(variable, rows)[0]) for variable in self.core}
            found[rows.instances] = True
            return
        variable = self.core[depth]
        allowed = masks.mask(self.values[depth], variable, rows)
        if variable in self.extreme:
            allowed = only_extreme(allowed, self.extreme[variable])
        for extended in rows.extend(variable, allowed):
            if found.any():
                extended = extended.keep(~found[extended.instances])
            if extended.count:
                self._search(masks, masks.spend(extended), depth + 1, found)
            if found.any() and found[rows.instances].all():
                return


def _has_value(variable: Term, constraints: Sequence[Term]) -> Term:
    return bind(Op.EXISTS, BOOL, variable, conjoin(constraints))


def _monotone_radius(core: Sequence[Term], formulas: Sequence[Term]) -> dict[Term, bool]:
    """At most one radius that every test wants larger (True), or that every test wants smaller."""
    for variable in reversed(core):
        wants = {
            _rises(formula, variable) for formula in formulas if formula.height and variable in formula.free
        }
        if variable.sort.extent == "radii" and wants in ({True}, {False}):
            return {variable: True in wants}
    return {}


def _rises(formula: Term, variable: Term) -> bool | None:
    """True if raising the variable can only help the formula, False if it can only hurt, and else None."""
    if formula.op is Op.LE and variable in formula.args:
        is_larger = formula.args[1] is variable
        return None if variable in formula.args[not is_larger].free else is_larger
    if formula.op not in (Op.AND, Op.OR, Op.NOT, Op.EXISTS, Op.FORALL):
        return None
    directions = {_rises(part, variable) for part in formula.args if variable in part.free}
    if len(directions) != 1 or None in directions:
        return None
    return directions.pop() != (formula.op is Op.NOT)


def _independent(problem: Relaxed) -> Sequence[Term]:
    """Variables of which no two share a constraint, with the most values between them; on a tie,
    the latest."""
    neighbours: dict[Term, set[Term]] = {variable: {variable} for variable in problem.variables}
    for constraint in problem.constraints:
        for variable in constraint.free:
            neighbours[variable] |= constraint.free

    @cache
    def best(among: tuple[Term, ...]) -> tuple[Term, ...]:
        busiest = max(among, key=lambda variable: len(neighbours[variable].intersection(among)), default=None)
        if busiest is None or len(neighbours[busiest].intersection(among)) == 1:
            return among
        without = best(tuple(variable for variable in among if variable is not busiest))
        with_it = (
            busiest,
            *best(tuple(variable for variable in among if variable not in neighbours[busiest])),
        )
        return max(without, with_it, key=lambda leaves: sum(map(_breadth, leaves)))

    return best(tuple(variable for variable in problem.variables if not _is_a_hinge(variable, problem)))


def _is_a_hinge(variable: Term, problem: Relaxed) -> bool:
    """Is it left few values by earlier variables, as a neighbour is, and does it then narrow later ones?"""
    later = problem.variables[problem.variables.index(variable) + 1 :]
    own = [part for part in problem.constraints if variable in part.free]
    equations = [part for part in own if part.op is Op.EQ and any(arg.op is Op.CONST for arg in part.args)]
    return any(len(part.free) > 1 and part.free.isdisjoint(later) for part in equations) and any(
        part.op is Op.EQ and not part.free.isdisjoint(later) for part in own
    )


def _breadth(variable: Term) -> int:
    """Roughly the power of n that its values number, in tenths."""
    return {"radii": 7, "labels": 3}.get(variable.sort.extent, 10)
