"""Gathering conflicts until no assignment of numbers and truth values avoids them all.

Each variable, entry of a table and quantified formula is an unknown of its own. A solver proposes values for
them. Where those break what tables or quantifiers mean, a conflict is added that says so.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import count, islice

from ballpress.encodings.abstract.query import read_values, satisfiable, unsat_core
from ballpress.encodings.abstract.rules import compared_with
from ballpress.encodings.abstract.smtlib import Smt
from ballpress.encodings.lean import conflicts
from ballpress.encodings.lean.conflicts import Conflict
from ballpress.encodings.lean.formulas import MEMBER_OF_SET, instance
from ballpress.encodings.lean.models import Model, Unknowns, unknowns_in
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import Term

MOST_ROUNDS, MOST_CONFLICTS, MOST_GENERATIONS = 1_000, 10_000, 10  # far more than any shipped scheme needs
UNLIKELY = 4  # a term that is no witness is tried as late as a witness of this generation
MANY_VARIABLES, MOST_AT_ONCE = 3, 4
CORES = "(set-option :produce-unsat-cores true)(set-option :smt.core.minimize true)"


class Grounding:
    """The variables in `unranged` are not known to lie in the ranges of their sorts."""

    def __init__(self, smt: Smt, unranged: Sequence[Term] = ()) -> None:
        self.witnesses: dict[Term, Term] = {}  # the existential formula of each witness
        self._session, self._script = smt(), Unknowns()
        self._session.run(f"{CORES}(set-option :produce-models true)")
        self._conflicts: dict[tuple[Term, ...], Conflict] = {}
        self._unknowns: dict[Term, str] = {variable: self._script.text(variable) for variable in unranged}
        self._consequences: dict[Term, list[Conflict]] = {}
        self._given: list[Conflict] = []  # the conflicts that do not come from a quantified formula
        self._tried: set[tuple[Term, Term]] = set()
        self._generations: dict[Term, int] = {}
        self._witness_of: dict[Term, Term] = {}
        self._serial = count()
        self.add(conflicts.SOME_VERTEX)

    def add(self, conflict: Conflict, quantified: Term | None = None) -> None:
        """A conflict that comes from a `quantified` formula matters only while that formula must hold."""
        if conflict.formulas in self._conflicts:
            return
        name = f"conflict{len(self._conflicts)}"
        self._conflicts[conflict.formulas] = conflict
        beside = self._given if quantified is None else self._consequences.setdefault(quantified, [])
        beside.append(conflict)
        together = " ".join(map(self._script.text, conflict.formulas))
        self._script.write(f"(assert (! (not (and true {together})) :named {name}))")
        self._meet(conflict.formulas, quantified)

    def _meet(self, terms: Iterable[Term], quantified: Term | None) -> None:
        for unknown in unknowns_in(terms):
            if unknown not in self._unknowns:
                self._unknowns[unknown] = self._script.text(unknown)
                if unknown.op is not Op.FORALL:
                    self._meet(unknown.args, quantified)
                for conflict in conflicts.of_leaf(unknown):
                    self.add(conflict, unknown)

    def close(self, extra: Sequence[Term] | None) -> list[Conflict] | None:
        """Some of the conflicts that leave no assignment, or None if the search fails.

        Quantified formulas are left alone if `extra` is None. Otherwise they get witnesses, and are stated at
        those and at the `extra` terms. That is enough to show that two spellings of a formula agree.
        """
        for _ in range(MOST_ROUNDS):
            if not satisfiable(self._session, self._script.take()):
                core, known = unsat_core(self._session), enumerate(self._conflicts.values())
                return [conflict for i, conflict in known if f"conflict{i}" in core]
            before = len(self._conflicts)
            values = read_values(self._session, {name: term for term, name in self._unknowns.items()})
            model = Model(values, self._given, self._consequences)
            for one, other in model.incongruent():
                self.add(conflicts.of_congruence(one, other), one)
            if extra is not None and len(self._conflicts) == before:
                self._quantify(model, extra)
            if not before < len(self._conflicts) <= MOST_CONFLICTS:
                break
        return None

    def _quantify(self, model: Model, extra: Sequence[Term]) -> None:
        existentials = [formula for formula in model.quantified if formula.op is Op.EXISTS]
        if unnamed := [formula for formula in existentials if formula not in self._witness_of]:
            for formula in unnamed:
                variable = self._witness_of[formula] = t.var(f"some{next(self._serial)}", formula.data.sort)
                self.witnesses[variable] = formula
                self._generations[variable] = self._generation(formula) + 1
                self.add(conflicts.of_witness(formula, variable), formula)
            return
        likely = [*extra, *(self._witness_of[formula] for formula in existentials)]
        others = [t.ZERO, *(term for term in model.unknowns if term.op is Op.VAR)]
        universals = [formula for formula in model.quantified if formula.op is Op.FORALL]
        if any(self._state_whole(universal, model, likely) for universal in universals):
            return
        prices = {pair: self._generation(*pair) + UNLIKELY for pair in self._untried(universals, others)}
        prices |= {pair: self._price(*pair) for pair in self._untried(universals, likely)}
        lowest = min([MOST_GENERATIONS, *prices.values()])
        for (universal, term), price in prices.items():
            if price == lowest:
                self._tried.add((universal, term))
                self.add(conflicts.of_instance(universal, term), universal)

    def _state_whole(self, universal: Term, model: Model, terms: Sequence[Term]) -> bool:
        """A formula with many variables is stated only where the model breaks it, if it does."""
        if universal.height < MANY_VARIABLES or universal.args[0].op is not Op.FORALL:
            return False
        before = len(self._conflicts)
        for values in islice(model.counterexamples(universal, terms), MOST_AT_ONCE):
            formula = universal
            for value in values:
                self.add(conflicts.of_instance(formula, value), formula)
                formula = instance(formula, value)
        return len(self._conflicts) > before

    def _untried(self, universals: Sequence[Term], terms: Sequence[Term]) -> list[tuple[Term, Term]]:
        pairs = []
        for universal in universals:
            of_vertices = _is_vertex(universal.data)
            fitting = [term for term in terms if term is t.ZERO or _is_vertex(term) == of_vertices]
            pairs += [(universal, term) for term in (*_equated(universal), *fitting)]
        return [pair for pair in dict.fromkeys(pairs) if pair not in self._tried]

    def _price(self, universal: Term, term: Term) -> int:
        """Nothing for the witness of what looks like another spelling of the formula's negation."""
        existential = self.witnesses.get(term)
        if existential is None:
            return 0
        is_akin = existential.free & self.witnesses.keys() == universal.free & self.witnesses.keys()
        if is_akin and existential.height == universal.height:
            return 0
        return self._generation(universal, term) + (not is_akin)

    def _generation(self, *terms: Term) -> int:
        """How long a chain of witnesses they rest on."""
        variables = (variable for term in terms for variable in term.free)
        return max((self._generations.get(variable, 0) for variable in variables), default=0)


def _is_vertex(term: Term) -> bool:
    return t.is_vertex(term) or term.sort is MEMBER_OF_SET


def _equated(universal: Term) -> list[Term]:
    """The terms with which the body compares its variable for equality."""
    variable = t.var("?equated", universal.data.sort)
    others = compared_with(variable, instance(universal, variable), (Op.EQ,))
    return [other for other in others if other.free <= universal.free]
