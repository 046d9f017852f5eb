"""Looking for a counterexample near a solution of the plainest relaxation, before any large query is made."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping

import numpy as np

from ballpress.encodings.kernel.ledger import Ledger
from ballpress.encodings.kernel.queries import SampleQuery
from ballpress.encodings.obligations import Obligation
from ballpress.encodings.proposals import Guess
from ballpress.encodings.solver import Solver
from ballpress.encodings.tactics.budgets import Budget
from ballpress.encodings.tactics.goals import split
from ballpress.encodings.tactics.ordering import DEEPEST_JOIN, DEEPEST_ON_ARRAYS, Ordering
from ballpress.encodings.tactics.relaxations import Relaxed, Strength
from ballpress.encodings.tactics.searches import row_budget
from ballpress.schemes.language.concept_classes import sample_mask
from ballpress.schemes.language.context import Context
from ballpress.schemes.logic.evaluate import Evaluator
from ballpress.schemes.logic.terms import Term, conjoin

GUESSED_CASES = 4


def near_relaxation(ledger: Ledger, obligation: Obligation, position: int, solver: Solver) -> Iterator[Guess]:
    """First the sample of just the vertices that the solution names, and then any with its main picks."""
    context = ledger.contexts[position]
    for problem, main in _relaxed_solutions(ledger, obligation, position):
        values = _completed(problem, main, context)
        sample = _named_sample(problem, values, context)
        yield Guess(obligation, obligation.witness(sample, values))
        for fixed in [sample, None] if context.concepts.realizing(sample) else [None]:
            if main and (witness := SampleQuery(context, solver, fixed).break_any([obligation], main)):
                yield Guess(obligation, witness)


def _relaxed_solutions(
    ledger: Ledger, obligation: Obligation, position: int
) -> Iterator[tuple[Relaxed, dict[Term, int]]]:
    """The relaxation of each case, with values of the main picks that it does not rule out."""
    if obligation.formula.depth > DEEPEST_ON_ARRAYS:
        return
    wanted = np.arange(len(ledger.contexts)) == position
    budget = row_budget(ledger.contexts[0].n)
    _, cases = split(obligation, None, ledger.target, Budget(math.inf))
    for case in cases[:GUESSED_CASES]:
        problem = case.relax(Strength())
        if problem is None or len((ordering := Ordering(problem)).core) > DEEPEST_JOIN:
            continue
        if solutions := ledger.search(ordering.search[0], wanted, budget):
            values = dict(solutions[position].values)
            for radius, formula in ordering.replaced:
                values[radius] = _first_that_fits(radius, formula, values, ledger.contexts[position])
            yield problem, values


def _completed(problem: Relaxed, main: Mapping[Term, int], context: Context) -> dict[Term, int]:
    """Each other variable in turn gets the first value that fits."""
    values = dict(main)
    for variable in (variable for variable in problem.variables if variable not in main):
        known = {variable, *values}
        ready = conjoin(part for part in problem.constraints if variable in part.free and part.free <= known)
        values[variable] = _first_that_fits(variable, ready, values, context)
    return values


def _first_that_fits(variable: Term, formula: Term, values: Mapping[Term, int], context: Context) -> int:
    """Or just the first, if none does. A variable with no value counts as 0."""
    domain = np.array(context.domain(variable.sort))
    known = dict.fromkeys(formula.free, 0) | dict(values) | {variable: domain}
    return int(domain[np.argmax(Evaluator(context).value(formula, known))])


def _named_sample(problem: Relaxed, values: Mapping[Term, int], context: Context) -> int:
    evaluator = Evaluator(context)
    pairs = [
        (int(evaluator.value(vertex, values)), int(evaluator.value(label, values)))
        for vertex, label in problem.labels
        if not vertex.asks and vertex.free | label.free <= values.keys()
    ]
    return sample_mask({vertex: label for vertex, label in pairs if vertex >= 0 and label >= 0}, context.n)
