"""Shorter ways to refute a relaxed problem whose search is long.

A relaxation says all that it knows, and the argument seldom needs all. So the constraints on one variable,
or between two, are left out in turn, wherever probing then finds no solution. A pick that must be one of a
few earlier ones, as from a code, is replaced by each of them.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import combinations

from ballpress.encodings.kernel.consequences import Consequences, Reduction
from ballpress.encodings.tactics.ordering import Ordering
from ballpress.encodings.tactics.probing import Prober
from ballpress.encodings.tactics.relaxations import Relaxed
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.normal_forms import cases_of, conditions_in, named_value
from ballpress.schemes.logic.terms import Term

LONG_SEARCH = 2e7  # rows
ROWS_PER_PROBE = 2e6  # what planning and probing one search is worth
TOLERANCE = 1.3  # leaving something out may lengthen the search by this factor, for the sake of later steps


def shortcuts(
    ordering: Ordering, prober: Prober, rows_to_come: float
) -> Iterator[tuple[Reduction, list[Relaxed]]]:
    """Refuting every case of any one of them refutes the problem. The shortest, and least sure, come first.

    `rows_to_come` is what its search is expected to take on later instances."""
    rows = prober.rows_to_refute(ordering.levels)
    if rows == math.inf:
        return
    problem, repeats = ordering.problem, 1 + rows_to_come / rows
    stages = [(problem, rows)]
    stages += _ever_weaker(problem, rows, prober, repeats, 1)
    if _fork(stages[-1][0]) is None:
        stages += _ever_weaker(*stages[-1], prober, repeats, 2)
    for weaker, rows in reversed(stages):
        if rows * repeats > LONG_SEARCH and (fork := _fork(weaker)):
            yield _split(weaker._replace(shortenings=weaker.shortenings - 1), fork)
        elif weaker is not problem:
            yield _split(weaker._replace(shortenings=0), t.TRUE)


def _ever_weaker(
    problem: Relaxed, rows: float, prober: Prober, repeats: float, at_once: int
) -> Iterator[tuple[Relaxed, float]]:
    """Each with the rows of its search. It goes on while that saves more than the probing costs."""
    probes = 0
    for variables in combinations(problem.variables, at_once):
        weaker = _with(problem, [part for part in problem.constraints if not part.free.issuperset(variables)])
        if len(weaker.constraints) == len(problem.constraints):
            continue
        probes += 1
        if probes * ROWS_PER_PROBE > rows * repeats:
            return
        estimate = prober.rows_to_refute(Ordering(weaker).levels)
        if estimate <= rows * TOLERANCE:
            problem, rows = weaker, estimate
            yield problem, rows


def _fork(problem: Relaxed) -> Term | None:
    """A fact whose cases each name a variable, or else settle a condition on which some number depends."""
    for constraint in problem.constraints:
        if len([case for case in cases_of(constraint) if any(map(named_value, t.conjuncts(case)))]) > 1:
            return constraint
    conditions = (condition for part in problem.constraints for condition in conditions_in(part))
    forks = map(problem.consequences.distinguish, conditions)
    return next((fork for fork in forks if len(cases_of(fork)) > 1), None)


def _split(problem: Relaxed, fact: Term) -> tuple[Reduction, list[Relaxed]]:
    reduction = problem.consequences.split(fact, [part for part in problem.constraints if part is not fact])
    cases = []
    for formula in reduction.cases:
        consequences = Consequences(formula)
        constraints = t.conjuncts(consequences.propagate([formula]))
        cases.append(_with(problem._replace(consequences=consequences), constraints))
    return reduction, cases


def _with(problem: Relaxed, constraints: Sequence[Term]) -> Relaxed:
    used = frozenset().union(*(part.free for part in constraints))
    variables = tuple(variable for variable in problem.variables if variable in used)
    return problem._replace(constraints=tuple(constraints), variables=variables)
