"""The queries: "there is a realizable sample such that ...", put to a solver."""

from collections.abc import Iterable, Mapping, Sequence

from ballpress.encodings.kernel.circuit import NO, YES, Circuit, at_most_one
from ballpress.encodings.kernel.grounding import Grounder, cases
from ballpress.encodings.obligations import Obligation, Witness
from ballpress.encodings.solver import ContradictoryAssumptions, Solver
from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.language.context import Context
from ballpress.schemes.logic.extremes import with_extremes
from ballpress.schemes.logic.terms import Term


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
        if sample is not None:
            self.bits = [YES if sample >> bit & 1 else NO for bit in range(width)]
        else:
            self.bits = [circuit.new() for _ in range(width)]
            for vertex in range(context.n):
                circuit.clauses += at_most_one(self.bits[vertex :: context.n], circuit.new)
        if sample is None and realizable:
            concepts = circuit.one_of(len(context.concepts.masks))
            for bit, holders in zip(self.bits, context.concepts.holders):
                circuit.require([-bit, *(concepts[i] for i in members_of(holders))])
            if not circuit.is_satisfied(false={*self.bits, *concepts[1:]}):  # by the empty sample
                raise ContradictoryAssumptions
        self.grounder = Grounder(context, circuit, self.bits)

    def literals(self, bits: int) -> list[int]:
        return [self.bits[bit] for bit in members_of(bits & (1 << len(self.bits)) - 1)]

    def solve(self, literals: Iterable[int] = ()) -> int | None:
        """A sample that satisfies the clauses so far. The literals and the picks can then be read.

        None means that the solver has shown there to be none. If it gives up, `Undecided` is raised."""
        wanted = [*self.bits, *literals]
        for number in self.grounder.picks.values():
            wanted.extend(cases(number).values())
        variables = sorted(set(map(abs, wanted)))
        self._query.add(self.circuit.take_clauses())
        values = self._query.solve(variables)
        if values is None:
            return None
        self._model = dict(zip(variables, values, strict=True))
        return mask_of(bit for bit, literal in enumerate(self.bits) if self.is_true(literal))

    def is_true(self, literal: int) -> bool:
        return self._model[abs(literal)] == (literal > 0)

    def break_any(
        self, obligations: Sequence[Obligation], picks: Mapping[Term, int] | None = None
    ) -> Witness | None:
        """A witness against one of them, with these values for some picks. This uses the query up."""
        self.grounder.picks.update(picks or {})
        ground = self.grounder.ground
        literals = [self.circuit.all(ground(with_extremes(f)) for f in o.formulas) for o in obligations]
        self.circuit.require(literals)
        sample = self.solve(literals)
        if sample is None:
            return None
        broken = (obligation for obligation, literal in zip(obligations, literals) if self.is_true(literal))
        picked = {
            variable: next(value for value, literal in cases(number).items() if self.is_true(literal))
            for variable, number in self.grounder.picks.items()
        }
        return next(broken).witness(sample, picked)
