"""A solver's values for the unknowns: the variables, the entries of tables and the quantified formulas."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from ballpress.encodings.abstract.facts import replaced
from ballpress.encodings.abstract.smtlib import Script
from ballpress.encodings.lean.conflicts import Conflict
from ballpress.encodings.lean.formulas import atom_of, cases_of, is_positive
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import unbind
from ballpress.schemes.logic.operators import CONNECTIVES, MEANING, QUANTIFIERS, Op
from ballpress.schemes.logic.terms import BOOL, Term


def is_unknown(term: Term) -> bool:
    return term.op in (Op.VAR, Op.TABLE, Op.HAS, Op.ITE, Op.MIN, Op.MAX, Op.FORALL) and cases_of(term) is None


def unknowns_in(terms: Iterable[Term]) -> Iterator[Term]:
    """The outermost ones."""
    for term in terms:
        atom = atom_of(term) if term.sort is BOOL else term
        if is_unknown(atom):
            yield atom
        else:
            yield from unknowns_in(cases_of(atom) or atom.args)


class Unknowns(Script):
    """SMT-LIB text in which the solver knows nothing of tables, not even that they are functions."""

    def _spell(self, term: Term) -> str:
        if is_unknown(term):
            return self._apply(term, "unknown", term)
        if term.op is Op.HAS:
            return f"(or {' '.join(map(self.text, cases_of(term) or ()))})"
        return super()._spell(term)


class Model:
    """The solver's values, and the part of them that is needed to avoid the conflicts."""

    def __init__(
        self, values: dict[Term, int], given: Sequence[Conflict], consequences: dict[Term, list[Conflict]]
    ) -> None:
        self._values, self._consequences = values, consequences
        self._needed: set[Term] = set()
        self.quantified: list[Term] = []  # those that must hold
        self.unknowns: list[Term] = []  # the others whose values matter
        self._pending = list(given)
        for conflict in self._pending:  # it grows on the way
            self._justify(self._simplest(map(t.negate, conflict.formulas)))

    def value(self, term: Term) -> int:
        if term not in self._values:
            if term.op is Op.CONST:
                return term.data
            if term.sort is BOOL and not is_positive(term):
                self._values[term] = not self.value(t.negate(term))
            elif (cases := cases_of(term)) is not None:
                self._values[term] = any(map(self.value, cases))
            else:
                self._values[term] = MEANING[term.op](*map(self.value, term.args))
        return self._values[term]

    def _simplest(self, formulas: Iterable[Term]) -> Term:
        true = filter(self.value, formulas)
        return min(true, key=lambda formula: (formula not in self._needed, formula.height))

    def _justify(self, formula: Term) -> None:
        if formula in self._needed:
            return
        self._needed.add(formula)
        cases = cases_of(atom_of(formula))
        if formula.op in QUANTIFIERS:
            self.quantified.append(formula)
            self._pending += self._consequences.get(formula, ())
        elif cases is None:
            self._need([formula])
        else:
            for part in [self._simplest(cases)] if is_positive(formula) else map(t.negate, cases):
                self._justify(part)

    def _need(self, terms: Iterable[Term]) -> None:
        for unknown in unknowns_in(terms):
            if unknown not in self.unknowns:
                self.unknowns.append(unknown)
                self._pending += self._consequences.get(unknown, ())
                if unknown.op in (Op.TABLE, Op.HAS):
                    self._need(unknown.args)

    def incongruent(self) -> Iterator[tuple[Term, Term]]:
        """Entries that differ though their arguments agree. Of two truth values, the true one is first."""
        groups: dict[object, list[Term]] = {}
        for term in self.unknowns:
            if term.op in (Op.TABLE, Op.HAS):
                groups.setdefault((term.data, *map(self.value, term.args)), []).append(term)
        for group in groups.values():
            for i, term in enumerate(group):
                for other in group[:i]:
                    if self.value(term) != self.value(other):
                        yield (other, term) if self.value(other) else (term, other)

    def counterexamples(self, universal: Term, terms: Sequence[Term]) -> Iterator[list[Term]]:
        """Values for the leading quantifiers of a formula, at which no part of it is left unrefuted."""
        variables, body = [], universal
        while body.op is Op.FORALL:
            variable, body = unbind(body)
            variables.append(variable)

        def extend(values: dict[Term, Term]) -> Iterator[list[Term]]:
            if self._may_fail(replaced(body, values), frozenset(variables)):
                if len(values) == len(variables):
                    yield list(values.values())
                for term in terms if len(values) < len(variables) else ():
                    yield from extend({**values, variables[len(values)]: term})

        return extend({})

    def _may_fail(self, formula: Term, open_variables: frozenset[Term]) -> bool:
        if formula.op in CONNECTIVES:
            parts = (self._may_fail(part, open_variables) for part in formula.args)
            return any(parts) if formula.op is Op.AND else all(parts)
        if formula.height or not open_variables.isdisjoint(formula.free):
            return True
        return all(unknown in self.unknowns for unknown in unknowns_in([formula])) and not self.value(formula)
