"""Refuting quantified premises by stating them at a few vertices, which the solver's models point to.

Each round asks for a model of the facts so far. If there is none, the premises have none. Otherwise the
universal formulas are stated where the model breaks them, or where it says nothing. The idea is that of
Reynolds, Tinelli and de Moura, "Finding Conflicting Instances of Quantified Formulas in SMT" (FMCAD 2014).
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from ballpress.encodings.abstract.facts import clauses, witnessed
from ballpress.encodings.abstract.matching import Matcher
from ballpress.encodings.abstract.prices import WAITING, Dependencies, Offer, other_offers, vertex_offers
from ballpress.encodings.abstract.query import Fact, GroundQuery, Stated, Witnessed
from ballpress.encodings.abstract.rules import Rule, is_geometry
from ballpress.encodings.abstract.situation import Situation, ground_vertices
from ballpress.encodings.abstract.smtlib import Smt
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.operators import BINDERS, DIVISIONS, Op
from ballpress.schemes.logic.terms import SLOT, VERTEX, Term

MOST_ROUNDS, MOST_FACTS = 110, 2_200  # a search that needs more has lost its way, and is better begun anew
FIRST_ALLOWANCES = (45.0, 8.0)  # one for each search; a round takes every offer within its allowance
ALLOWANCE_GROWTH = 1.15
SOON, LATE = 0.5, 8.5  # the delays of axioms; one about middles is late if the claim halves no distance
SMALL_ROUNDS, SMALL_DISTANCES = 4, (3, 6, 12, 24)
STEP, TARGET, GOAL = "the path", "the sample is realizable", "the failure"


class Unrefuted(NamedTuple):
    """Where a search gave up. It is no counterexample: the axioms were stated at a few vertices only."""

    situation: Situation
    suspects: list[Term]  # the vertices, or balls, that the failure says there are


def refute(
    premises: Sequence[Fact], axioms: Sequence[Fact], ball: tuple[Term, Term], smt: Smt
) -> list[Fact] | Unrefuted:
    """Facts with no model, each a premise, an axiom, or true by its meaning.

    `ball` is the centre and the radius of the ball that realizes the sample.
    """
    for allowance in FIRST_ALLOWANCES:
        search = _Search(premises, axioms, ball, smt)
        if search.succeeds(allowance):
            return search.query.core()
    return search.small_case()


class _Search:
    _situation: Situation  # that of the last round

    def __init__(
        self, premises: Sequence[Fact], axioms: Sequence[Fact], ball: tuple[Term, Term], smt: Smt
    ) -> None:
        self.query = GroundQuery(smt)
        self._ball = ball
        self._premises = [fact.formula for fact in (*premises, *axioms)]
        self._consequences: dict[Term, list[Term]] = {}
        self._rules: dict[Term, list[Rule]] = {}
        self._origins: dict[Term, str] = {}
        self._ages: dict[Term, int] = {}
        self._names = (f"witness{i}" for i in count())
        formulas = [fact.formula for fact in premises]
        self._dependencies = Dependencies(has_geometry=any(map(is_geometry, t.subterms(formulas))))
        halves = _halves(formulas)
        self._delays = {fact.origin: LATE if _halves([fact.formula]) > halves else SOON for fact in axioms}
        for fact in (*premises, *axioms):
            self.query.add(*fact)
            self._meet(fact.formula, fact.origin, 0 if fact.origin == GOAL else None)

    def succeeds(self, first_allowance: float) -> bool:
        for round_ in range(MOST_ROUNDS):
            model = self.query.model()
            if model is None:
                return True
            before = len(self.query)
            self._refine(model, min(first_allowance * ALLOWANCE_GROWTH**round_, WAITING / 2))
            if not before < len(self.query) <= MOST_FACTS:
                break
        return False

    def small_case(self) -> Unrefuted:
        """Go on for a few rounds with short distances, which a reader can draw."""
        for _ in range(SMALL_ROUNDS):
            model = next(filter(None, map(self.query.small_model, SMALL_DISTANCES)), None)
            if model is None:
                break
            self._refine(model, FIRST_ALLOWANCES[0])
        return Unrefuted(self._situation, self._dependencies.goal_vertices)

    # The only two ways in which the query grows.

    def _witness(self, existential: Term, guesses: int) -> None:
        variable, body = witnessed(existential, next(self._names))
        self._dependencies.guesses[variable] = guesses
        if self._origins[existential] == GOAL:
            self._dependencies.goal_vertices.append(variable)
        self._conclude(existential, body, guesses, Witnessed(existential, variable))

    def _state(self, rule: Rule, terms: tuple[Term, ...]) -> None:
        if terms in rule.stated:
            return
        rule.stated[terms] = None
        for term in terms:
            self.query.mention(term)
        guesses = self._dependencies.of(*terms, *rule.universal.free)
        if rule.has_witness:
            guesses |= self._dependencies.guess()
        self._conclude(rule.universal, rule.clause.at(terms), guesses, Stated(rule.clause, terms))

    def _conclude(self, quantified: Term, fact: Term, guesses: int, step: Stated | Witnessed) -> None:
        origin = self._origins[quantified]
        self._consequences.setdefault(quantified, []).append(fact)
        self.query.add(t.implies(quantified, fact), origin, step)
        self._meet(fact, origin, guesses)

    def _meet(self, term: Term, origin: str, guesses: int | None) -> None:
        """Note the vertices and quantifiers of a new fact. With no guesses, each witness starts one."""
        if term in self._ages:
            return
        self._ages[term], dependencies = len(self._ages), self._dependencies
        if term.op in BINDERS:
            for vertex in ground_vertices(term):
                self._meet(vertex, origin, guesses)
            self._origins[term] = origin
            self._origins.setdefault(t.negate(term), origin)
            if term.op is Op.EXISTS and term not in self._consequences:
                if guesses is None:
                    guesses = dependencies.guess()
                    dependencies.path_witnesses |= guesses if origin == STEP else 0
                self._witness(term, guesses)
            return
        for argument in term.args:
            self._meet(argument, origin, guesses)
        if term.op is Op.VAR and term.sort is SLOT and term not in dependencies.guesses:
            dependencies.guesses[term] = dependencies.guess()
            dependencies.slots |= dependencies.guesses[term]
        elif term.op is Op.TABLE and term.sort is VERTEX:
            own = 0 if all(argument.op is Op.VAR for argument in term.args) else dependencies.guess()
            dependencies.guesses[term] = dependencies.of(*term.args) | own

    # Choosing what to state.

    def _refine(self, model: dict[Term, int], allowance: float) -> None:
        situation = self._situation = Situation(model, self._premises, self._consequences)
        before = len(self.query)
        offers = sorted(self._offers(situation), key=lambda offer: offer.price)
        for formula in situation.quantified:  # those in the condition of an `ite` have not been met as such
            if formula.op is Op.EXISTS and formula not in self._consequences:
                self._witness(formula, self._dependencies.of(*formula.free))
        for price, rule, tuples in offers:
            if price > allowance and len(self.query) > before:
                break
            if price < WAITING:
                allowance = max(allowance, price)
            else:
                rule.created += 1
            for terms in tuples:
                self._state(rule, terms)

    def _offers(self, situation: Situation) -> Iterator[Offer]:
        def complexity(term: Term) -> tuple[int, int, int]:
            age = self._ages.get(term, len(self._ages))
            return self._dependencies.of(term).bit_count(), len(term.args), age

        matcher = Matcher(situation, sorted(situation.vertices(), key=complexity))
        holding = set(situation.quantified)
        for formula in situation.quantified:
            if formula.op is not Op.FORALL:
                continue
            if formula not in self._rules:
                origin = self._origins[formula]
                is_axiom, delay = origin in self._delays, self._delays.get(origin, 0)
                self._rules[formula] = [Rule(formula, clause, is_axiom, delay) for clause in clauses(formula)]
            for rule in self._rules[formula]:
                if formula.data.sort is VERTEX:
                    yield from vertex_offers(rule, matcher, self._dependencies)
                    if rule.has_witness and len(rule.clause.variables) == 1:
                        decided = (v for v in matcher.vertices if _is_decided(rule, v, holding))
                        yield Offer(0, rule, [(v,) for v in decided])
                else:
                    yield from other_offers(rule, matcher, self._ball)


def _is_decided(rule: Rule, vertex: Term, holding: set[Term]) -> bool:
    """Stated here for the first time, the rule would need no new witness."""
    return (vertex,) not in rule.stated and all(
        part in holding or t.negate(part) in holding for part in rule.existentials(vertex)
    )


def _halves(formulas: Iterable[Term]) -> bool:
    halved = (term.args[0] for term in t.subterms(formulas) if term.op in DIVISIONS)
    return any(term.data is Metric.distance for term in t.subterms(halved))
