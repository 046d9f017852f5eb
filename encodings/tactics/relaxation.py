"""Weakening an obligation until the sample is gone from it.

"Some vertex of the sample ..." gets a name. "Every vertex of the sample ..." is then said only of the named
vertices. Each step only adds solutions, so a relaxation with no solution proves the obligation.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, count, product
from math import prod

from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import forall, fresh, map_children, substitute, unbind
from ballpress.schemes.logic.operators import (
    BINDERS,
    CONNECTIVES,
    Op,
)
from ballpress.schemes.logic.terms import FALSE, LABEL, SAMPLE, TRUE, VERTEX, Term

MOST_CASES = 8  # a conjunction of disjunctions is multiplied out up to this many cases


class Namer:
    """Names the vertices that a formula says exist in the sample."""

    def __init__(self, prefix: str) -> None:
        self._names = (f"{prefix}{i}" for i in count())

    def name(self, formula: Term) -> Term:
        if formula.op is Op.EXISTS and formula.sources:
            return self.name(unbind(formula, t.var(next(self._names), formula.data.sort))[1])
        if formula.op in CONNECTIVES and formula.height:
            return t.rebuild(formula, [self.name(part) for part in formula.args])
        return formula


def cases_of(goal: Term) -> list[Term]:
    """Simpler goals whose disjunction it is."""
    if goal.op is Op.AND:
        factors = [cases_of(part) for part in goal.args]
        if prod(map(len, factors)) <= MOST_CASES:
            return [t.conjoin(parts) for parts in product(*factors)]
    return [case for part in goal.args for case in cases_of(part)] if goal.op is Op.OR else [goal]


def mentioned(formulas: Sequence[Term]) -> list[Term]:
    """The vertices of which the formulas ask, outside any quantifier over them, whether they are
    in the sample."""
    free = frozenset().union(*(formula.free for formula in formulas))
    atoms = t.subterms(formulas, lambda term: term.sources)
    return list(dict.fromkeys(a.args[0] for a in atoms if a.op is Op.HAS and a.args[0].free <= free))


class Named:
    """The named vertices, each with its place in the sample: a known label, or else a variable for it.

    `bounding` are facts from which to bound the sample from above, where a formula needs some vertex in it
    under a quantifier and so cannot name it.
    """

    def __init__(self, formulas: Sequence[Term]) -> None:
        self.vertices = mentioned(formulas)
        self.labels = {vertex: t.var(f"label{i}", LABEL) for i, vertex in enumerate(self.vertices)}
        self.sampled: dict[Term, Term] = {}  # for a vertex that is in the sample unless it is empty: its fact
        self._exactly: dict[Term, Term] = {}
        self.bounding: Sequence[Term] = ()
        for part in (part for formula in formulas for part in t.conjuncts(formula)):
            atom = part.args[1] if part.op is Op.OR and len(part.args) == 2 else part
            if atom.op is Op.HAS and part in (atom, t.implies(t.filled(atom.args[0]), atom)):
                vertex, label = atom.args[0], atom.data[1]
                self.sampled[vertex] = t.filled(vertex)
                if label is not None and self.labels[vertex].op is Op.VAR:
                    self.labels[vertex] = t.const(label)

    def holds(self, label: int | None, vertex: Term) -> Term:
        actual = self.labels[vertex]
        if label is None:
            return t.conjoin((t.filled(vertex), TRUE if vertex in self.sampled else t.le(t.ZERO, actual)))
        return t.conjoin((t.filled(vertex), t.eq(actual, t.const(label))))

    def congruences(self, vertices: Sequence[Term]) -> Iterator[Term]:
        """Two names for one vertex have one label."""
        for a, b in combinations(vertices, 2):
            same = t.conjoin((t.filled(a), t.eq(a, b)))
            if not a.sources | b.sources:
                yield t.implies(same, t.eq(self.labels[a], self.labels[b]))

    def side_conditions(self, constraints: Iterable[Term]) -> list[Term]:
        """A vertex that is in the sample has some label."""
        used = frozenset().union(*(constraint.free for constraint in constraints))
        return [t.le(t.ZERO, self.labels[vertex]) for vertex in self.sampled if self.labels[vertex] in used]

    def weaken(self, formula: Term, at: Sequence[Term], bounded: bool = False) -> Term:
        """A consequence without the sample, in which "every" speaks of the vertices `at`."""
        if not formula.sources:
            return formula
        if not formula.height:
            exact = self._exact(formula)
            if not exact.sources:
                return exact
        if formula.op is Op.FORALL and (guard := _guard(formula.data, t.negate(formula.args[0]))):
            instances = []
            for vertex in at:
                if self.holds(guard.data[1], vertex) is not FALSE:
                    instance = substitute(formula.args[0], {formula.data: vertex})
                    instances.append(t.implies(t.filled(vertex), self.weaken(instance, at, bounded)))
            return t.conjoin(instances)
        if formula.op in (Op.AND, Op.OR, Op.EXISTS, Op.FORALL):
            return map_children(formula, lambda part: self.weaken(part, at, bounded))
        exact = self._exact(formula)
        if not exact.sources:
            return exact
        if formula.op is not Op.HAS or formula.args[0].sources:
            return TRUE
        return self._may_hold(formula.data[1], formula.args[0], at) if bounded else TRUE

    def _exact(self, term: Term) -> Term:
        """The term with what is known of the named vertices put in."""
        if not term.sources or term.op in BINDERS:
            return term
        if term not in self._exactly:
            if term.op is Op.HAS and term.args[0] in self.labels:
                self._exactly[term] = self._exact(self.holds(term.data[1], term.args[0]))
            else:
                self._exactly[term] = map_children(term, self._exact)
        return self._exactly[term]

    def _may_hold(self, label: int | None, vertex: Term, at: Sequence[Term]) -> Term:
        """What the `bounding` facts say of any vertex of the sample with this label."""
        if label is None:
            return TRUE
        member = fresh(VERTEX)
        self.labels[member], self.sampled[member] = t.const(label), TRUE
        parts = [part for fact in self.bounding for part in clauses_of(self.weaken(fact, [*at, member]))]
        del self.labels[member], self.sampled[member]
        bound = t.conjoin(part for part in parts if member in part.free and not part.height)
        return t.conjoin((t.filled(vertex), substitute(bound, {member: vertex})))


def _guard(variable: Term, formula: Term) -> Term | None:
    """An atom which says that the variable is in the sample, if the formula implies one."""
    if formula.op is Op.HAS:
        return formula if formula.args[0] is variable else None
    guards = [_guard(variable, part) for part in formula.args if formula.op in CONNECTIVES]
    if formula.op is Op.OR:
        return t.has(SAMPLE, None, variable) if all(guards) else None
    return next(filter(None, guards), None)


def clauses_of(formula: Term) -> Iterator[Term]:
    """The conjuncts, with "a or (b and c)" taken apart, so that each mentions as few variables as it can."""
    for part in t.conjuncts(formula):
        nested = [case for case in t.disjuncts(part) if case.op is Op.AND]
        if len(nested) != 1:
            yield part
            continue
        others = [case for case in part.args if case is not nested[0]]
        for inner in nested[0].args:
            yield from clauses_of(t.disjoin([*others, inner]))


def constraints_of(formula: Term) -> Iterator[Term]:
    """The clauses, with "every x has a and b" taken apart too."""
    for part in clauses_of(formula):
        if part.op is Op.FORALL:
            variable, body = unbind(part)
            yield from (forall([variable], inner) for inner in constraints_of(body))
        else:
            yield part


def propagate(constraints: Iterable[Term]) -> list[Term]:
    """Simplify each constraint by the others. The result is [FALSE] if they plainly contradict each other."""
    whole = t.conjoin(constraints)
    while whole is not FALSE:
        known = {part for part in t.conjuncts(whole) if part.op is not Op.OR}

        def reduced(formula: Term, known: set[Term] = known) -> Term:
            if formula.op in CONNECTIVES:
                parts = [reduced(part) for part in formula.args]
                return formula if parts == list(formula.args) else t.rebuild(formula, parts)
            return TRUE if formula in known else FALSE if t.negate(formula) in known else formula

        simpler = t.conjoin(reduced(part) if part.op is Op.OR else part for part in t.conjuncts(whole))
        if simpler is whole:
            break
        whole = simpler
    return list(t.conjuncts(whole))
