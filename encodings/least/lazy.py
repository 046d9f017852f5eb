"""Counterexample-guided search: solve for the samples so far, then add some on which the table fails."""

from collections.abc import Sequence
from itertools import islice

from ballpress.encodings.least.formula import Formula
from ballpress.encodings.least.problem import Obstruction, Problem, Reconstructor, Steps
from ballpress.encodings.least.unserved import unserved_samples
from ballpress.encodings.solver import MeteredSolver, Undecided

BATCH = 3
"""Unserved samples taken from each concept between two calls of the solver."""


def lazy_search(
    problem: Problem, solver: MeteredSolver, symmetry: Sequence[int] | None = None
) -> Steps[Reconstructor | Obstruction | None]:
    """None if no table has the symmetry. A solver that gives up is asked again after a pause."""
    table = yield from problem.first_table()
    formula, query = Formula(problem, symmetry), solver()
    samples: list[int] = []
    while True:
        found: dict[int, None] = {}
        for concept in problem.concepts:
            found.update(dict.fromkeys(islice(unserved_samples(problem, table, concept, solver), BATCH)))
            yield False
        if not found:
            return problem.answer(table)
        samples += found
        for sample in found:
            query.add(formula.serving([sample]))
            yield False
        while True:
            try:
                model = problem.solve(query, range(1, formula.variables + 1))
                break
            except Undecided:
                yield False
        if model is None:
            return None if symmetry else Obstruction(problem.size, list(map(problem.labeling, samples)))
        formula.read(model, table)
