"""The queries: "there is a realizable sample such that ...", put to a solver."""

from collections.abc import Iterable, Mapping, Sequence

from ballpress.encodings.kernel.circuit import NO, YES, Circuit, at_most_one
from ballpress.encodings.kernel.grounding import Grounder, cases
from ballpress.encodings.obligations import Obligation, Witness
from ballpress.encodings.solver import Clause, ContradictoryAssumptions, Query, Solver
from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.language.context import Context
from ballpress.schemes.logic.extremes import with_extremes
from ballpress.schemes.logic.terms import Term


def true_literals(query: Query, clauses: Sequence[Clause], wanted: Iterable[int]) -> set[int] | None:
    """Add the clauses. If there is a model, each wanted literal or else its negation, as it has them."""
    variables = sorted(set(map(abs, wanted)))
    query.add(clauses)
    values = query.solve(variables)
    return None if values is None else {v if true else -v for v, true in zip(variables, values, strict=True)}


class SampleQuery:
    """Clauses over the bits of a sample. It is any realizable one, unless a `sample` is given."""

    def __init__(
        self, context: Context, solver: Solver, sample: int | None = None, realizable: bool = True
    ) -> None:
        self.context = context
        self.circuit = circuit = Circuit()
        self._query = solver()
        self._true: set[int] | None = None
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

    def solve(self, literals: Iterable[int] = ()) -> int | None:
        """A sample that satisfies the clauses so far. The literals and the picks can then be read.

        None means that the solver has shown there to be none. If it gives up, `Undecided` is raised."""
        wanted = [*self.bits, *literals]
        for number in self.grounder.picks.values():
            wanted.extend(cases(number).values())
        new_clauses, self.circuit.clauses = self.circuit.clauses, []
        self._true = true_literals(self._query, new_clauses, wanted)
        if self._true is None:
            return None
        return mask_of(bit for bit, literal in enumerate(self.bits) if self.is_true(literal))

    def is_true(self, literal: int) -> bool:
        return literal in (self._true or ())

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
