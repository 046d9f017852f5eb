"""The queries about plain Python."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ballpress.encodings.kernel.grounding import cases
from ballpress.encodings.kernel.queries import SampleQuery
from ballpress.encodings.obligations import Obligation, Witness
from ballpress.encodings.python.code_table import CodeTable
from ballpress.schemes.logic.terms import BOOL, ONE, ZERO, Term, ite
from ballpress.schemes.reference.codes import codes_within


class Box(NamedTuple):
    """The samples that have the `required` bits and none of the `forbidden`."""

    required: int
    forbidden: int


class PlainQuery(SampleQuery):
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
