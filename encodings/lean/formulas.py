"""Formulas that say word for word what a piece of Lean says.

The constructors of `terms` simplify as they go, and Lean would need a proof of each simplification. These
constructors simplify nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ballpress.encodings.abstract.facts import LARGEST_RADIUS, replaced
from ballpress.encodings.lean.errors import NotExportable
from ballpress.encodings.python.terms.reads import ORDER
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import bind, fresh, unbind
from ballpress.schemes.logic.operators import QUANTIFIERS, Op
from ballpress.schemes.logic.terms import BOOL, FALSE, SAMPLE, TRUE, VERTEX, Sort, Term, const, negate, node
from ballpress.schemes.trial import NEGATIVE, POSITIVE

Property = Callable[[Term], Term]
"""The formula which says that a term has some property, or is in some set."""

MEMBER_OF_SET = Sort("member of a set")
"""Like `INT`, it ranges over all the integers. But its formulas are only ever of interest at vertices."""

LAST_VERTEX = node(Op.SUB, t.INT, (ORDER, const(1)))


def all_of(*parts: Term) -> Term:
    return node(Op.AND, BOOL, parts) if len(parts) > 1 else parts[0] if parts else TRUE


def any_of(*parts: Term) -> Term:
    return negate(all_of(*map(negate, parts)))


def implies(premise: Term, conclusion: Term) -> Term:
    return any_of(negate(premise), conclusion)


def iff(a: Term, b: Term) -> Term:
    return all_of(implies(a, b), implies(b, a))


def at_most(a: Term, b: Term) -> Term:
    return node(Op.LE, BOOL, (a, b))


def equal(a: Term, b: Term) -> Term:
    return node(Op.EQ, BOOL, (a, b))


def holds(source: int, label: int, vertex: Term) -> Term:
    return node(Op.HAS, BOOL, (vertex,), (source, label))


def signs(vertex: Term, source: int = SAMPLE) -> tuple[Term, Term]:
    """That the vertex is positive, and that it is negative."""
    return holds(source, POSITIVE, vertex), holds(source, NEGATIVE, vertex)


def some(variables: Sequence[Term], body: Term) -> Term:
    for variable in reversed(variables):
        body = bind(Op.EXISTS, BOOL, variable, body)
    return body


def every(variables: Sequence[Term], body: Term) -> Term:
    return negate(some(variables, negate(body)))


def for_some(sort: Sort, body: Property) -> Term:
    variable = fresh(sort)
    return some([variable], body(variable))


def for_all(sort: Sort, body: Property) -> Term:
    variable = fresh(sort)
    return every([variable], body(variable))


def instance(quantified: Term, term: Term) -> Term:
    """The body at this term."""
    variable, body = unbind(quantified)
    return replaced(body, {variable: term})


def bounds(sort: Sort) -> tuple[Term, Term] | None:
    """The least and the greatest value of a variable, unless it ranges over all the integers."""
    if not sort.extent:
        return None
    if sort.extent not in ("vertices", "radii"):
        raise NotExportable(f"it has a variable of the sort {sort.name}")
    return const(sort.low), LAST_VERTEX if sort.extent == "vertices" else LARGEST_RADIUS


def within(term: Term, sort: Sort) -> tuple[Term, ...]:
    """The comparisons which say that the term is in the range of the sort."""
    limits = bounds(sort)
    return () if limits is None else (at_most(limits[0], term), at_most(term, limits[1]))


def is_in_graph(term: Term) -> Term:
    return all_of(*within(term, VERTEX))


def is_positive(formula: Term) -> bool:
    """Of a formula and its negation, exactly one is positive. The proofs write the other as `¬` of it."""
    return formula is not TRUE and formula.op not in (Op.NOT, Op.AND, Op.EXISTS)


def atom_of(formula: Term) -> Term:
    return formula if is_positive(formula) else negate(formula)


def cases_of(formula: Term) -> tuple[Term, ...] | None:
    """The parts of a disjunction. FALSE is one with no part, and "has either sign" is one with two."""
    if formula.op is Op.HAS and formula.data[1] is None:
        return signs(formula.args[0], formula.data[0])
    return formula.args if formula.op is Op.OR or formula is FALSE else None


def rewritten(term: Term, leaf: Callable[[Term], Term]) -> Term:
    """The term with `leaf` applied to each variable and to each question to the sample or the code."""
    done: dict[Term, Term] = {}

    def visit(term: Term) -> Term:
        if term not in done:
            if term.op in QUANTIFIERS:
                variable, body = unbind(term)
                done[term] = bind(term.op, BOOL, variable, visit(body))
            elif term.op is Op.NOT:
                done[term] = negate(visit(term.args[0]))
            else:
                rebuilt = node(term.op, term.sort, tuple(map(visit, term.args)), term.data)
                done[term] = leaf(rebuilt) if term.op in (Op.VAR, Op.HAS) else rebuilt
        return done[term]

    return visit(term)
