"""Finds the samples of a concept that a table does not serve.

A sample is grown from the empty one. While some code inside it still serves it, one of that code's
errors must be added: the search takes the code with fewest errors left, and branches on which.
On many points a solver, which learns from its dead ends, does the same faster.
"""

import contextlib
from collections.abc import Iterator
from itertools import cycle

from ballpress.encodings.least.problem import Problem
from ballpress.encodings.solver import MeteredSolver, Undecided

MANY_POINTS = 19
"""Where the two ways drew level, on cycles with a leaf at each vertex."""


def unserved_samples(
    problem: Problem, table: dict[int, int], concept: int, solver: MeteredSolver
) -> Iterator[int]:
    """Yields at least one if there is one, and none twice. The table must not change meanwhile."""
    if problem.n < MANY_POINTS or problem.size < 3:
        return _by_branching(problem, table, concept)
    return _by_solver(problem, table, concept, solver)


def _by_solver(problem: Problem, table: dict[int, int], concept: int, solver: MeteredSolver) -> Iterator[int]:
    """Variable x + 1 says that x is left out of the sample, since solvers try "true" first."""
    variables = range(1, problem.n + 1)
    atoms = problem.atoms_of(concept)
    errors = {h: tuple(-v for v, atom in zip(variables, atoms) if not h & atom) for h in set(table.values())}
    subsets = problem.subsets(variables)
    problem.work += len(errors) * problem.n / 10 + 3 * len(subsets) * len(problem.infos)
    query = solver()
    query.add([subset + errors[table[code]] for code, subset in zip(problem.codes(concept), cycle(subsets))])
    while True:
        with contextlib.suppress(Undecided):
            left_out = problem.solve(query, variables)
            if left_out is None:
                return
            yield sum(atom for atom, out in zip(atoms, left_out) if not out)
            query.add([[v for v, out in zip(variables, left_out) if not out]])


def _by_branching(problem: Problem, table: dict[int, int], concept: int) -> Iterator[int]:
    kept = {atom: problem.kept(atom) for atom in problem.atoms_of(concept)}
    problem.work += problem.n
    # stems[j] holds the sample's codes of j points, for each j at which a code can still grow.
    stems: list[list[int]] = [problem.infos, *([[]] * problem.size)][: problem.size]
    errors = [concept & ~table[info] for info in problem.infos]
    if 0 in errors:
        return
    stack = [(0, concept, min(errors, key=int.bit_count), errors, stems)]
    while stack:
        sample, free, branches, errors, stems = stack.pop()
        atom = branches & -branches
        free ^= atom
        if branches != atom:
            stack.append((sample, free, branches ^ atom, errors, stems))
        sample |= atom
        part = kept[atom]
        new = [[stem | part for stem in level] for level in stems]
        errors = [wrong & free for wrong in errors if not wrong & atom]
        errors += [free & ~h for level in new for code in level if (h := table[code]) & sample == sample]
        problem.work += 4 + len(errors) / 2
        if not errors:
            yield sample
        elif branches := min(errors, key=int.bit_count):
            grown = stems[:1] + [a + b for a, b in zip(stems[1:], new)]
            stack.append((sample, free, branches, errors, grown))
