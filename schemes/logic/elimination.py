"""Equivalent formulas with fewer quantifiers, or with plainer ones.

A radius is taken to be bounded by the formula itself, and not by the end of its range.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import bind, exists, substitute, unbind, unused
from ballpress.schemes.logic.normal_forms import given
from ballpress.schemes.logic.operators import CONNECTIVES, QUANTIFIERS, Op
from ballpress.schemes.logic.terms import BOOL, EMPTY, LARGEST_TREE, REMEMBERED, SLOT, VERTEX, Term


@lru_cache(maxsize=REMEMBERED)
def with_plain_quantifiers(formula: Term) -> Term:
    """The formula, with each quantifier rewritten as by `some`."""
    quantified = (term for term in t.subterms([formula], lambda term: term.height) if term.op in QUANTIFIERS)
    if formula.size > LARGEST_TREE or all(term.data.sort is VERTEX for term in quantified):
        return formula
    if formula.op in CONNECTIVES:
        return t.rebuild(formula, [with_plain_quantifiers(part) for part in formula.args])
    if formula.op is Op.FORALL:
        return t.negate(with_plain_quantifiers(t.negate(formula)))
    if formula.op is not Op.EXISTS:
        return formula
    variable, body = unbind(formula, unused(formula.data.sort, [formula]))
    return some([variable], with_plain_quantifiers(body))


def some(variables: Sequence[Term], body: Term) -> Term:
    """That some values of the variables satisfy the body."""
    for variable in reversed(variables):
        if variable.sort is SLOT:
            body = _some_slot(variable, body)
        elif variable.sort.extent == "radii":
            body = _some_radius(variable, body)
        else:
            body = exists([variable], body)
    return body


def _some_slot(slot: Term, body: Term) -> Term:
    """The empty slot will do, or else some vertex, and the second case may assume that the first fails."""
    empty_will_do = substitute(body, {slot: EMPTY})
    vertex = unused(VERTEX, [body])
    otherwise = given(set(t.conjuncts(t.negate(empty_will_do))), substitute(body, {slot: vertex}))
    return t.disjoin((empty_will_do, exists([vertex], otherwise)))


def _some_radius(radius: Term, body: Term) -> Term:
    about = t.conjoin(part for part in t.conjuncts(body) if radius in part.free)
    others = [part for part in t.conjuncts(body) if radius not in part.free]
    return t.conjoin([*others, projection(radius, about)])


def projection(variable: Term, formula: Term) -> Term:
    """A formula without the variable, which is true if some value of the variable satisfies this one.

    If the variable is a radius that is only bounded, it says that no lower bound exceeds an upper one, as in
    Fourier–Motzkin elimination. If one value of the radius is best, it has that in its place. Otherwise it
    has a quantifier.
    """
    if variable.sort.extent != "radii":
        return bind(Op.EXISTS, BOOL, variable, formula)
    found = {part: as_bound(part, variable) for part in t.conjuncts(formula)}
    bounds = [Bound(True, t.const(variable.sort.low), False), *filter(None, found.values())]
    tests = t.conjoin(part for part, bound in found.items() if bound is None)
    if tests is t.TRUE:
        return _are_compatible(bounds)
    if (value := _given_value(variable, tests)) is not None:
        return t.conjoin((t.le(bounds[0].value, value), substitute(formula, {variable: value})))
    rises = rises_with(tests, variable)
    if rises is not None and (best := _tightest([b for b in bounds if b.is_lower != rises])) is not None:
        return t.conjoin((_are_compatible(bounds), substitute(tests, {variable: best})))
    return bind(Op.EXISTS, BOOL, variable, formula)


def _given_value(variable: Term, formula: Term) -> Term | None:
    equations = (part.args for part in t.conjuncts(formula) if part.op is Op.EQ)
    return next((right for left, right in equations if left is variable and variable not in right.free), None)


def _are_compatible(bounds: Sequence[Bound]) -> Term:
    comparisons = []
    for low, high in product((b for b in bounds if b.is_lower), (b for b in bounds if not b.is_lower)):
        least = t.arithmetic(Op.ADD, low.value, t.ONE) if low.strict and high.strict else low.value
        fits = t.lt(least, high.value) if low.strict or high.strict else t.le(least, high.value)
        comparisons.append(t.disjoin((*low.unless, *high.unless, fits)))
    return t.conjoin(comparisons)


def _tightest(bounds: Sequence[Bound]) -> Term | None:
    """The last value that bounds on one side allow. None unless one of them always applies."""
    tightest = None
    for bound in sorted(bounds, key=lambda bound: (len(bound.unless), len(bound.value.free))):
        inward, tighter = (Op.ADD, Op.MAX) if bound.is_lower else (Op.SUB, Op.MIN)
        value = t.arithmetic(inward, bound.value, t.const(int(bound.strict)))
        if tightest is not None:
            tightest = t.ite(t.disjoin(bound.unless), tightest, t.arithmetic(tighter, tightest, value))
        elif not bound.unless:
            tightest = value
    return tightest


@lru_cache(maxsize=REMEMBERED)
def rises_with(formula: Term, variable: Term) -> bool | None:
    """True if raising the variable can only help the formula, False if it can only hurt, and else None."""
    if formula.op is Op.LE and variable in formula.args:
        is_larger = formula.args[1] is variable
        return None if variable in formula.args[not is_larger].free else is_larger
    if formula.op not in (Op.AND, Op.OR, Op.NOT, Op.EXISTS, Op.FORALL):
        return None
    directions = {rises_with(part, variable) for part in formula.args if variable in part.free}
    if len(directions) != 1 or None in directions:
        return None
    return directions.pop() != (formula.op is Op.NOT)


class Bound(NamedTuple):
    """A variable is at least the value, or at most, and not equal if `strict`; or one of `unless` holds."""

    is_lower: bool
    value: Term
    strict: bool
    unless: tuple[Term, ...] = ()


def as_bound(formula: Term, variable: Term) -> Bound | None:
    about = [case for case in t.disjuncts(formula) if variable in case.free]
    if len(about) != 1:
        return None
    strict = about[0].op is Op.NOT
    atom = about[0].args[0] if strict else about[0]
    if atom.op is not Op.LE or variable not in atom.args:
        return None
    value = atom.args[atom.args[0] is variable]
    unless = tuple(case for case in t.disjuncts(formula) if case is not about[0])
    return (
        None if variable in value.free else Bound((atom.args[1] is variable) != strict, value, strict, unless)
    )
