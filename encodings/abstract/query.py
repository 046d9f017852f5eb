"""A growing set of facts without quantifiers, and the solver's answers about it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ballpress.encodings.abstract.facts import Clause, meaning
from ballpress.encodings.abstract.situation import LEAVES, ground_vertices
from ballpress.encodings.abstract.smtlib import Script, Session, Smt
from ballpress.encodings.solver import Undecided
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.operators import BINDERS, Op
from ballpress.schemes.logic.terms import RADIUS, SAMPLE, TRUE, Term
from ballpress.schemes.trial import NEGATIVE, POSITIVE

# The work allowed for one answer: some ten seconds, in units that do not depend on the machine.
RESOURCE_LIMIT = 1_000_000_000

_VALUE = re.compile(r"\((\w+\.\d+)\s+(true|false|\d+|\(-\s+\d+\))\)")


class Stated(NamedTuple):
    """A clause of a universal formula, at these terms."""

    clause: Clause
    terms: tuple[Term, ...]


class Witnessed(NamedTuple):
    """An existential formula, and the variable that was made for it."""

    existential: Term
    variable: Term


class Fact(NamedTuple):
    formula: Term
    origin: str  # for the reader of the query
    step: Stated | Witnessed | None = None  # how it was got from a quantified formula, if it was


class GroundQuery:
    def __init__(self, smt: Smt) -> None:
        self._session = smt()
        self._session.run("(set-option :produce-unsat-cores true)(set-option :produce-models true)")
        self._script = Script()
        self._facts: dict[str, Fact] = {}
        self._leaves: dict[str, Term] = {}
        self._seen: set[Term] = set()

    def __len__(self) -> int:
        return len(self._facts)

    def add(self, formula: Term, origin: str, step: Stated | Witnessed | None = None) -> None:
        if formula is not TRUE:
            name = f"fact{len(self._facts)}"
            self._facts[name] = Fact(formula, origin, step)
            self._script.write(f"(assert (! {self._script.text(formula)} :named {name}))")
            self.mention(formula)

    def mention(self, term: Term) -> None:
        """From now on a model gives the term a value, and so it does to the labels of its vertices."""
        if term in self._seen:
            return
        self._seen.add(term)
        if term.op is Op.EXISTS:
            self.mention(t.negate(term))
        elif term.op not in BINDERS:
            for argument in term.args:
                self.mention(argument)
        else:
            for vertex in ground_vertices(term):
                self.mention(vertex)
        if term.op in LEAVES:
            self._leaves[self._script.define(term, "value", self._script.text(term))] = term
            if term.op is not Op.HAS or term.data[1] is None:
                self.add(meaning(term), "the range of a term")
        if t.is_vertex(term):
            for label in (None, POSITIVE, NEGATIVE):
                self.mention(t.has(SAMPLE, label, term))

    def model(self) -> dict[Term, int] | None:
        if not satisfiable(self._session, self._script.take()):
            return None
        return read_values(self._session, self._leaves)

    def small_model(self, limit: int) -> dict[Term, int] | None:
        """One in which no distance and no radius is above the limit."""
        leaves = self._leaves.values()
        lengths = (leaf for leaf in leaves if leaf.data is Metric.distance or leaf.sort is RADIUS)
        small = self._script.text(t.conjoin(t.le(length, t.const(limit)) for length in lengths))
        self._session.run(f"{self._script.take()}(push)(assert {small})")
        model = self.model()
        self._session.run("(pop)")
        return model

    def core(self) -> list[Fact]:
        """Some of the facts that have no model together."""
        names = unsat_core(self._session)
        return [fact for name, fact in self._facts.items() if name in names]


def read_values(session: Session, terms: Mapping[str, Term]) -> dict[Term, int]:
    """What the last model gives to the terms, which the solver knows by these names."""
    printed = session.run(f"(get-value ({' '.join(terms)}))")
    return {terms[name]: _number(text) for name, text in _VALUE.findall(printed)}


def unsat_core(session: Session) -> set[str]:
    """The names of some assertions or assumptions that had no model together."""
    return set(re.findall(r"\w+", session.run("(get-unsat-core)")))


def _number(text: str) -> int:
    if text in ("true", "false"):
        return text == "true"
    return -int(text[2:-1]) if text.startswith("(") else int(text)


def satisfiable(session: Session, commands: str, assuming: Sequence[str] = ()) -> bool:
    check = f"(check-sat-assuming ({' '.join(assuming)}))" if assuming else "(check-sat)"
    limit = f"(set-option :reproducible-resource-limit {RESOURCE_LIMIT})"
    answer = session.run(f"{commands}{limit}{check}(set-option :reproducible-resource-limit 0)").strip()
    if answer not in ("sat", "unsat"):
        raise Undecided(f"the solver answered {answer or 'nothing'}")
    return answer == "sat"


def assertions(facts: Iterable[Fact], heading: Sequence[str] = ()) -> str:
    """The facts as a script, all but its `check-sat`."""
    script, origin = Script(), None
    for fact in facts:
        if fact.origin != origin:
            script.write(_comment(origin := fact.origin))
        script.write(f"(assert {script.text(fact.formula)})")
    return "".join(f"{_comment(line)}\n" for line in heading) + script.take()


def _comment(text: str) -> str:
    return "; " + " ".join(text.encode("ascii", "replace").decode().split())
