"""The clauses which say that one table serves some given samples.

Proper: a variable for each code and concept, at most one true for a code. A sample asks for one of its
codes to have a concept that agrees with it. Improper: a variable for each code and atom, at most one
true for a code and point. A sample asks for one of its codes to have all of the sample's atoms.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from ballpress.encodings.kernel.circuit import at_most_one
from ballpress.encodings.least.problem import Labeling, Problem
from ballpress.schemes.bits import members_of


class Formula:
    """With a `symmetry`, an automorphism of the class as a permutation of its points, the table must
    commute with it on the codes that no power of it fixes. Then "no model" proves nothing."""

    def __init__(self, problem: Problem, symmetry: Sequence[int] | None = None) -> None:
        self.problem, self.symmetry = problem, symmetry
        self.variables = 0
        self.choices: dict[int, dict[int, int]] = {}  # code -> concept, or single atom -> variable
        self._clauses: list[list[int]] = []

    def serving(self, samples: Iterable[int]) -> list[list[int]]:
        """The clauses for these samples, beyond those of earlier calls."""
        problem = self.problem
        for sample in samples:
            options = [self.choices.get(code) or self._declare(code) for code in problem.codes(sample)]
            if problem.rules.proper:
                agreeing = problem.agreeing(sample)
                self._clauses.append([choice[concept] for choice in options for concept in agreeing])
            else:
                servers, atoms = self._fresh(len(options)), problem.atoms_of(sample)
                self._clauses.append(servers)
                self._clauses += [[-u, choice[atom]] for u, choice in zip(servers, options) for atom in atoms]
        clauses, self._clauses = self._clauses, []
        problem.work += sum(2 + len(clause) / 4 for clause in clauses)
        return clauses

    def read(self, model: Sequence[bool], table: dict[int, int]) -> None:
        """Write into the table what the model decides. `model[0]` is variable 1."""
        problem = self.problem
        for code, choice in self.choices.items():
            for value in [value for value, variable in choice.items() if model[variable - 1]]:
                if not problem.rules.proper:
                    value |= table[code] & ~problem.point_mask(value.bit_length() - 1)
                table[code] = value

    def _declare(self, code: int) -> dict[int, int]:
        problem = self.problem
        if problem.rules.proper:
            groups = [problem.agreeing(code & ((1 << problem.atoms) - 1) if problem.rules.labeled else 0)]
        else:
            groups = [[1 << atom for atom in members_of(problem.point_mask(x))] for x in range(problem.n)]
        choice = self.choices[code] = {}
        for values in groups:
            variables = self._fresh(len(values))
            choice.update(zip(values, variables))
            self._clauses += at_most_one(variables, lambda: self._fresh(1)[0])
        if self.symmetry:
            self._share(code, self.symmetry)
        return choice

    def _share(self, code: int, symmetry: Sequence[int]) -> None:
        """Give the code's variables to the rest of its orbit, if that is as long as the symmetry's order."""
        problem = self.problem

        def moved(mask: int) -> int:
            info = mask >> problem.atoms << problem.atoms
            return info | problem.mask((symmetry[x], label) for x, label in problem.labeling(mask))

        orbit, power = [code], list(symmetry)
        while (image := moved(orbit[-1])) != code:
            orbit.append(image)
            power = [symmetry[x] for x in power]
        if power == sorted(power):
            for before, after in pairwise(orbit):
                self.choices[after] = {moved(value): y for value, y in self.choices[before].items()}

    def _fresh(self, count: int) -> list[int]:
        self.variables += count
        return list(range(self.variables - count + 1, self.variables + 1))


def obstruction_clauses(problem: Problem, samples: Iterable[Labeling]) -> list[list[int]]:
    """If the samples are realizable and these clauses have no model, there is no scheme."""
    return Formula(problem).serving(map(problem.mask, samples))
