"""The queries: "there is a realizable sample such that ...", put to a solver."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ballpress.encodings.clauses.circuit import NO, YES, Circuit
from ballpress.encodings.clauses.grounding import Grounder, Number, cases
from ballpress.encodings.paths.code_table import CodeTable
from ballpress.encodings.paths.obligations import Obligation
from ballpress.encodings.solver import Solver
from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.concrete.codes import codes_within
from ballpress.schemes.language.context import Context
from ballpress.schemes.logic.extremes import with_extremes
from ballpress.schemes.logic.terms import BOOL, ONE, ZERO, Term, ite


class Witness(NamedTuple):
    """A sample on which a claim fails, and the choices with which to steer a concrete run into the
    failure."""

    sample: int
    preferred: Mapping[object, int]


class Box(NamedTuple):
    """The samples that have the `required` bits and none of the `forbidden`."""

    required: int
    forbidden: int


class SampleQuery:
    """Clauses over the bits of a sample. It is any realizable one, unless a `sample` is given."""

    def __init__(
        self, context: Context, solver: Solver, sample: int | None = None, realizable: bool = True
    ) -> None:
        self.context = context
        self.circuit = circuit = Circuit()
        self._query = solver()
        self._model: dict[int, bool] = {}
        width = context.n * context.labels
        self.everything = (1 << width) - 1
        if sample is not None:
            self.bits = [YES if sample >> bit & 1 else NO for bit in range(width)]
        else:
            self.bits = [circuit.new() for _ in range(width)]
            for vertex in range(context.n):
                circuit.at_most_one(self.bits[vertex :: context.n])
        if sample is None and realizable:
            concepts = circuit.one_of(len(context.concepts.masks))
            for bit, holders in zip(self.bits, context.concepts.holders):
                circuit.require([-bit, *(concepts[i] for i in members_of(holders))])
        self.grounder = Grounder(context, circuit, self.bits)

    def literals(self, bits: int) -> list[int]:
        return [self.bits[bit] for bit in members_of(bits & self.everything)]

    def holds(self, obligation: Obligation) -> int:
        return self.circuit.all(
            self.grounder.ground(with_extremes(formula)) for formula in obligation.formulas
        )

    def solve(self, literals: Iterable[int] = (), numbers: Iterable[Number] = ()) -> int | None:
        """A sample that satisfies the clauses so far. The literals and numbers can then be read."""
        wanted = [*self.bits, *literals]
        for number in (*numbers, *self.grounder.picks.values()):
            wanted.extend(cases(number).values())
        variables = sorted(set(map(abs, wanted)))
        self._query.add(self.circuit.take_clauses())
        values = self._query.solve(variables)
        if values is None:
            return None
        self._model = dict(zip(variables, values))
        return mask_of(bit for bit, literal in enumerate(self.bits) if self.is_true(literal))

    def is_true(self, literal: int) -> bool:
        return self._model[abs(literal)] == (literal > 0)

    def value(self, number: Number) -> int:
        return next(value for value, literal in cases(number).items() if self.is_true(literal))

    def witness(self, sample: int, obligation: Obligation) -> Witness:
        picks: dict[object, int] = {
            variable.data: self.value(number) for variable, number in self.grounder.picks.items()
        }
        return Witness(sample, picks | dict(obligation.branches))

    # Each of the following uses the query up.

    def break_any(
        self, obligations: Sequence[Obligation], picks: Mapping[Term, int] | None = None
    ) -> Witness | None:
        """A sample that breaks one of the obligations, with the given values for some picks."""
        self.grounder.picks.update(picks or {})
        literals = [self.holds(obligation) for obligation in obligations]
        self.circuit.require(literals)
        sample = self.solve(literals)
        if sample is None:
            return None
        return self.witness(
            sample, next(o for o, literal in zip(obligations, literals) if self.is_true(literal))
        )

    def values_of(self, term: Term, reached: Obligation) -> list[int]:
        """Every value that the term can have at this point of a path."""
        self.circuit.require([self.holds(reached)])
        number = self.grounder.ground(ite(term, ONE, ZERO) if term.sort is BOOL else term)
        values = []
        while self.solve(numbers=[number]) is not None:
            values.append(self.value(number))
            self.circuit.require([-cases(number)[values[-1]]])
        return sorted(values)

    def break_box(self, boxes: Sequence[tuple[Box, int | None]]) -> tuple[int, int] | None:
        """A box, by position, and a sample in it that is not within the bitmask served there."""
        circuit, chosen = self.circuit, []
        for box, served in boxes:
            chosen.append(choice := circuit.new())
            inside = self.literals(box.required) + [-literal for literal in self.literals(box.forbidden)]
            circuit.clauses.extend((-choice, literal) for literal in inside)
            if served is not None:
                circuit.require([-choice, *self.literals(~served)])
        circuit.require(chosen)
        sample = self.solve(chosen)
        return None if sample is None else (next(i for i, c in enumerate(chosen) if self.is_true(c)), sample)

    def break_table(
        self, reached: Obligation, slots: Sequence[Term], info: Term, table: CodeTable
    ) -> Witness | None:
        """Lazy picks against a plain reconstructor. Each code that the solver finds is reconstructed, and
        from then on a sample with that code counts only if the answer fails it."""
        self.circuit.require([self.holds(reached)])
        numbers = [self.grounder.ground(term) for term in (*slots, info)]
        while (sample := self.solve(numbers=numbers)) is not None:
            *kept, side = values = [self.value(number) for number in numbers]
            vertices = tuple(None if vertex < 0 else vertex for vertex in kept)
            served = table.offered(vertices, sample, side)
            if served is None or sample & ~served:
                return self.witness(sample, reached)
            same = [cases(number)[value] for number, value in zip(numbers, values)]
            same += self.literals(sample & self.context.bits_of(vertices))
            self.circuit.require([*(-literal for literal in same), *self.literals(~served)])
        return None

    def break_every_code(self, table: CodeTable) -> Witness | None:
        """A sample that no code serves. Each code found to serve a sample rules out all that it serves."""
        while (sample := self.solve()) is not None:
            for code in codes_within(self.context, sample):
                served = table.served(code)
                if served is not None and not sample & ~served:
                    kept = self.literals(sample & self.context.bits_of(code.vertices))
                    self.circuit.require([*(-literal for literal in kept), *self.literals(~served)])
                    break
            else:
                return Witness(sample, {})
        return None
