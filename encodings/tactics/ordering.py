"""The order in which to search for a solution of a relaxed problem.

Variables that share no constraint with each other are left for last. None of those is ever enumerated: once
the others have values, it only has to have some value, which is one test on a mask. So twenty slots that
do not look at each other cost twenty tests, not a product.

A radius that those tests only ever want larger, or only ever smaller, is not enumerated either, but
replaced by its extreme value.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import combinations, filterfalse

from ballpress.encodings.kernel.consequences import Reduction
from ballpress.encodings.kernel.join import Join
from ballpress.encodings.proposals import Level, formula_of
from ballpress.encodings.tactics.relaxations import Relaxed
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.logic.elimination import as_bound, rises_with
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import VERTEX, Term, conjoin, conjuncts

DEEPEST_ON_ARRAYS = 50  # the kernel's search takes more frames of the stack than its grounding does
DEEPEST_JOIN = 10  # with more variables to enumerate, the solver is quicker
LARGEST = Metric.largest_radius


class Ordering:
    """`core` are the variables to enumerate, in order. One with a costly test of its own comes first."""

    def __init__(self, problem: Relaxed) -> None:
        project = problem.consequences.project
        firm = tuple(part for part in problem.constraints if len(part.free & problem.loose) < 2)
        leaves = _independent(problem._replace(constraints=firm))
        about: dict[frozenset[Term], list[Term]] = defaultdict(list)
        for part in _with_comparisons(problem, leaves):
            about[part.free.intersection(leaves)].append(part)
        own = {leaf: about[frozenset([leaf])] for leaf in leaves}
        formulas = [*about[frozenset()], *(project(leaf, own[leaf]) for leaf in leaves)]
        for a, b in combinations(leaves, 2):
            if ties := about[frozenset([a, b])]:
                formulas.append(project(a, [*own[a], project(b, own[b] + ties)]))

        self.replaced: list[tuple[Term, Term]] = []  # each replaced radius, with what it had to satisfy
        for radius in (v for v in reversed(problem.variables) if v.sort.extent == "radii"):
            if _is_monotone(formulas, radius) and radius not in leaves:
                about_it = conjoin(formula for formula in formulas if radius in formula.free)
                formulas = [formula for formula in formulas if radius not in formula.free]
                formulas += filterfalse(_is_evident, conjuncts(project(radius, [about_it])))
                self.replaced.insert(0, (radius, about_it))

        used = conjoin(formulas).free
        costly = {variable for f in formulas if f.height > 1 and len(f.free) == 1 for variable in f.free}
        self.core = sorted((v for v in problem.variables if v in used), key=lambda v: v not in costly)
        self.problem, self._own, self._formulas = problem, own, formulas

    @cached_property
    def search(self) -> tuple[Join, Reduction]:
        """The join, and the reduction of the problem to its formula."""
        return Join([self.levels]), self.problem.consequences.keep([formula_of(self.levels)])

    @cached_property
    def levels(self) -> list[Level]:
        formulas = list(self._formulas)
        for leaf, own in self._own.items():  # a pick that cannot be empty is tested before all is known of it
            for level in sorted(set(map(self._level, own)))[:-1] if leaf.sort is VERTEX else ():
                known = [part for part in own if self._level(part) <= level and not part.height]
                formulas.append(self.problem.consequences.project(leaf, known))
        ready: list[list[Term]] = [[] for _ in range(len(self.core) + 1)]
        for formula in formulas:
            ready[self._level(formula)].append(formula)
        return [Level(variable, conjoin(parts)) for variable, parts in zip([None, *self.core], ready)]

    def _level(self, formula: Term) -> int:
        """How many variables of the core must have values before all of the formula's do."""
        if any(radius in formula.free for radius, _ in self.replaced):
            return len(self.core) + 1
        return max((i for i, variable in enumerate(self.core, 1) if variable in formula.free), default=0)


def _with_comparisons(problem: Relaxed, leaves: Sequence[Term]) -> list[Term]:
    """The constraints, and how the bounds of each radius compare. That narrows vertices before the radius has
    a value, and replaces a radius among the leaves that is only bounded."""
    constraints = list(problem.constraints)
    for radius in (variable for variable in problem.variables if variable.sort.extent == "radii"):
        own = [part for part in constraints if radius in part.free]
        bounds = [part for part in own if as_bound(part, radius) and not part.height]
        comparisons = conjuncts(problem.consequences.project(radius, bounds))
        if radius in leaves and bounds == own:
            constraints = [part for part in constraints if part not in own]
            constraints += (part for part in comparisons if not _is_evident(part))
        else:
            constraints += (part for part in comparisons if _is_telling(part, leaves))
    return constraints


def _is_evident(comparison: Term) -> bool:
    """Does it only say that a distance is at most the largest radius?"""
    if comparison.op is Op.OR:
        return any(map(_is_evident, comparison.args))
    sides = [side.data for side in comparison.args]
    return comparison.op is Op.LE and sides in ([Metric.distance, LARGEST], [0, LARGEST], [-1, LARGEST])


def _is_telling(comparison: Term, leaves: Sequence[Term]) -> bool:
    """Does it compare two numbers that both depend on picks, and can it be tested before the radius is?"""
    if [leaf.sort for leaf in comparison.free.intersection(leaves)] not in ([], [VERTEX]):
        return False
    last = comparison.args[-1] if comparison.op is Op.OR else comparison
    atom = last.args[0] if last.op is Op.NOT else last
    return all(side.free for side in atom.args)


def _is_monotone(formulas: Sequence[Term], radius: Term) -> bool:
    """Does every test want the radius larger, or every test want it smaller?"""
    tests = (formula for formula in formulas if radius in formula.free and not as_bound(formula, radius))
    return {rises_with(test, radius) for test in tests} in ({True}, {False})


def _independent(problem: Relaxed) -> Sequence[Term]:
    """Variables of which no two share a constraint, with the most values between them. Later ones win."""
    neighbours: dict[Term, set[Term]] = {variable: {variable} for variable in problem.variables}
    for constraint in problem.constraints:
        for variable in constraint.free:
            neighbours[variable] |= constraint.free

    @cache
    def best(among: tuple[Term, ...], room: int) -> tuple[Term, ...]:
        """At most `room` of them may be left to enumerate, which bounds the branching."""
        busiest = max(among, key=lambda variable: len(neighbours[variable].intersection(among)), default=None)
        if busiest is None or len(neighbours[busiest].intersection(among)) == 1:
            return among
        if room <= 0:
            return ()
        without = best(tuple(variable for variable in among if variable is not busiest), room - 1)
        apart = tuple(variable for variable in among if variable not in neighbours[busiest])
        with_it = (busiest, *best(apart, room - (len(among) - len(apart) - 1)))
        return max(without, with_it, key=lambda leaves: sum(map(_breadth, leaves)))

    return best(tuple(v for v in problem.variables if not _is_selective(v, problem)), DEEPEST_JOIN)


def _is_selective(variable: Term, problem: Relaxed) -> bool:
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
