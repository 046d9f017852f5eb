"""Quantifiers and substitution.

A bound variable is named after the height of its quantifier, so formulas that differ only in such names
are one object. To work under a quantifier, `unbind` it with a fresh variable and quantify again: no
term outside this module ever has a bound variable free, and none can be captured.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import count

from ballpress.schemes.logic.operators import (
    BINDERS,
    CONNECTIVES,
    Op,
)
from ballpress.schemes.logic.terms import (
    BOOL,
    LARGEST_TREE,
    REMEMBERED,
    TRUE,
    VERTEX,
    Sort,
    Term,
    conjoin,
    conjuncts,
    counted_before,
    disjoin,
    filled,
    is_vertex,
    negate,
    node,
    rebuild,
    var,
)

_serial = count()


def fresh(sort: Sort) -> Term:
    """A variable that no other term mentions. Its name differs from run to run, so never keep it."""
    return var(f"?{next(_serial)}", sort)


def unused(sort: Sort, terms: Sequence[Term]) -> Term:
    """A variable that is free in none of the terms. It is the same each time, so caches recognize it."""
    candidates = (var(f"?unused{i}", sort) for i in count())
    return next(variable for variable in candidates if all(variable not in term.free for term in terms))


def rename(term: Term, old: Term, new: Term) -> Term:
    """Exchange one variable for another of its sort that the term does not mention."""
    done = {old: new}

    def visit(term: Term) -> Term:
        if old not in term.free:
            return term
        if term not in done:
            done[term] = node(term.op, term.sort, tuple(map(visit, term.args)), term.data)
        return done[term]

    return visit(term)


def bind(op: Op, sort: Sort, variable: Term, *parts: Term) -> Term:
    bound = var(f"#{max(part.height for part in parts)}", variable.sort)
    return node(op, sort, tuple(rename(part, variable, bound) for part in parts), bound)


def unbind(quantified: Term, variable: Term | None = None) -> tuple[Term, Term]:
    """A fresh variable, or the given new one, and the body in terms of it."""
    variable = variable or fresh(quantified.data.sort)
    return variable, rename(quantified.args[0], quantified.data, variable)


def quantify(op: Op, variable: Term, body: Term) -> Term:
    return exists([variable], body) if op is Op.EXISTS else forall([variable], body)


def exists(variables: Sequence[Term], body: Term) -> Term:
    for variable in reversed(variables):
        body = _exists(variable, body)
    return body


def forall(variables: Sequence[Term], body: Term) -> Term:
    return negate(exists(variables, negate(body)))


@lru_cache(maxsize=REMEMBERED)
def _exists(variable: Term, body: Term) -> Term:
    """Quantify as narrowly as possible, and not at all over a vertex that the body names."""
    if variable not in body.free:
        return body
    if body.op is Op.OR:
        return disjoin(_exists(variable, part) for part in body.args)
    inside = [part for part in conjuncts(body) if variable in part.free]
    outside = [part for part in conjuncts(body) if variable not in part.free]
    if outside:
        return conjoin([*outside, _exists(variable, conjoin(inside))])
    if variable.sort is VERTEX:
        for part in inside:
            if (value := _named(variable, part)) is not None:
                return conjoin((filled(value), substitute(body, {variable: value})))
        for part in inside:
            if part.op is Op.OR and part.size <= LARGEST_TREE and _names(variable, part):
                rest = [other for other in inside if other is not part]
                return disjoin(_exists(variable, conjoin([case, *rest])) for case in part.args)
    return bind(Op.EXISTS, BOOL, variable, body)


def _named(variable: Term, formula: Term) -> Term | None:
    if formula.op is Op.EQ and variable in formula.args:
        value = formula.args[formula.args[0] is variable]
        if is_vertex(value) and variable not in value.free:
            return value
    return None


def _names(variable: Term, formula: Term) -> bool:
    """Does the formula confine the variable to a list of terms?"""
    if formula.op in CONNECTIVES:
        return (any if formula.op is Op.AND else all)(_names(variable, part) for part in formula.args)
    return _named(variable, formula) is not None


def at_least(number: int, holds: Callable[[Term], Term], above: Term | None = None) -> Term:
    """`holds` is true of so many vertices."""
    if number <= 0:
        return TRUE
    vertex = var(f"?counted{number}", VERTEX)
    in_order = TRUE if above is None else counted_before(above, vertex)
    return exists([vertex], conjoin((holds(vertex), in_order, at_least(number - 1, holds, vertex))))


def substitute(term: Term, values: Mapping[Term, Term]) -> Term:
    pairs = tuple(pair for pair in values.items() if pair[0] in term.free)
    return _substitute(term, pairs) if pairs else term


@lru_cache(maxsize=REMEMBERED)
def _substitute(term: Term, pairs: tuple[tuple[Term, Term], ...]) -> Term:
    values, done = dict(pairs), dict(pairs)

    def visit(term: Term) -> Term:
        if term.free.isdisjoint(values):
            return term
        if term not in done:
            if term.op in BINDERS:
                variable = unused(term.data.sort, [term, *values, *values.values()])
                body = substitute(term.args[0], {**values, term.data: variable})
                done[term] = quantify(term.op, variable, body)
            else:
                done[term] = rebuild(term, [visit(arg) for arg in term.args])
        return done[term]

    return visit(term)


def map_children(term: Term, visit: Callable[[Term], Term]) -> Term:
    """Rebuild a term from what `visit` makes of its arguments, or of its body."""
    if term.op in BINDERS:
        variable, body = unbind(term)
        return quantify(term.op, variable, visit(body))
    return rebuild(term, [visit(arg) for arg in term.args])
