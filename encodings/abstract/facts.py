"""The facts that a proof may add to an obligation. Each is true of every graph, by what the terms mean."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ballpress.encodings.balls import FIXED_RADIUS
from ballpress.encodings.python.terms.reads import ORDER
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import bind, fresh, unbind
from ballpress.schemes.logic.normal_forms import clauses_of
from ballpress.schemes.logic.operators import QUANTIFIERS, Op
from ballpress.schemes.logic.terms import SAMPLE, TRUE, VERTEX, Sort, Term
from ballpress.schemes.trial import NEGATIVE, POSITIVE

LARGEST_RADIUS = Metric.largest_radius.term()
MOST_VARIABLES = 6  # of one clause; further quantifiers stay inside it
_RANGED = (Op.VAR, Op.TABLE)  # their values are always in the range of their sort


def in_range(term: Term, sort: Sort) -> Term:
    """That the term has a value over which a variable of this sort ranges."""
    if sort.extent not in ("vertices", "radii"):
        raise ValueError(f"a variable of the sort {sort.name} has no range in a graph")
    # The constructors take for granted that a vertex is not negative, and this is the fact that says so.
    above = t.node(Op.LE, t.BOOL, (t.const(sort.low), term))
    return t.conjoin((above, t.lt(term, ORDER) if sort.extent == "vertices" else t.le(term, LARGEST_RADIUS)))


def meaning(leaf: Term) -> Term:
    """What the language guarantees of a variable, an entry of a table, or a question to the sample."""
    if leaf.op is Op.HAS:
        (vertex,) = leaf.args
        positive, negative = (t.has(SAMPLE, label, vertex) for label in (POSITIVE, NEGATIVE))
        one_label = t.negate(t.conjoin((positive, negative)))
        return t.conjoin((one_label, t.implies(t.disjoin((positive, negative)), in_range(vertex, VERTEX))))
    if leaf is FIXED_RADIUS:
        return t.le(t.ZERO, leaf)
    return in_range(leaf, leaf.sort) if leaf.op in _RANGED and leaf.sort.extent else TRUE


def witnessed(existential: Term, name: str) -> tuple[Term, Term]:
    """A new variable, and what holds of it if the existential formula is true."""
    return unbind(existential, t.var(name, existential.data.sort))


def replaced(term: Term, values: Mapping[Term, Term], simplify: bool = False) -> Term:
    """The term with values in the place of variables. Under a quantifier it is never simplified, so that an
    instance of a formula has the very quantified parts that Lean finds in it."""
    done = dict(values)

    def visit(term: Term) -> Term:
        if term.free.isdisjoint(values):
            return term
        if term not in done:
            if term.op in QUANTIFIERS:
                variable = fresh(term.data.sort)
                body = replaced(term.args[0], {**values, term.data: variable})
                done[term] = bind(term.op, t.BOOL, variable, body)
            else:
                parts = tuple(map(visit, term.args))
                done[term] = (
                    t.rebuild(term, parts) if simplify else t.node(term.op, term.sort, parts, term.data)
                )
        return done[term]

    return visit(term)


class Clause(NamedTuple):
    """A consequence of a universal formula: `body` holds for all values of the variables."""

    variables: tuple[Term, ...]
    body: Term
    opened: tuple[tuple[Term, Term], ...]  # the quantified parts that it was taken from, and their variables

    def at(self, terms: Sequence[Term]) -> Term:
        pairs = list(zip(self.variables, terms, strict=True))
        guards = [
            in_range(term, v.sort) for v, term in pairs if term.op not in _RANGED or term.sort is not v.sort
        ]
        return t.implies(t.conjoin(guards), replaced(self.body, dict(pairs), simplify=True))


def clauses(universal: Term) -> list[Clause]:
    """A clause is about vertices only, or else it has one variable."""
    variable, body = unbind(universal)
    opened = ((universal, variable),)
    return list(_prenex(opened, body)) if variable.sort is VERTEX else [Clause((variable,), body, opened)]


def _prenex(opened: tuple[tuple[Term, Term], ...], formula: Term) -> Iterator[Clause]:
    for part in clauses_of(formula):
        used = tuple(variable for _, variable in opened if variable in part.free)
        cases = t.disjuncts(part)
        inner = next((case for case in cases if case.op is Op.FORALL and case.data.sort is VERTEX), None)
        others = t.subterms((case for case in cases if case is not inner), lambda term: term.height)
        has_witness = any(term.op is Op.EXISTS for term in others)  # it should not wait for more variables
        if inner is None or has_witness or len(used) == MOST_VARIABLES:
            yield Clause(used, part, opened)
        else:
            variable, body = unbind(inner)
            rest = t.disjoin(body if case is inner else case for case in cases)
            yield from _prenex((*opened, (inner, variable)), rest)
