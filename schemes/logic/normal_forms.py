"""Other ways to write a formula: as cases, as clauses, with known parts put in, or without a variable."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import bind, forall, unbind
from ballpress.schemes.logic.operators import CONNECTIVES, Op
from ballpress.schemes.logic.terms import BOOL, FALSE, LARGEST_TREE, REMEMBERED, SLOT, TRUE, Term

MOST_CASES = 8  # a conjunction of disjunctions is multiplied out up to this many cases


@lru_cache(maxsize=REMEMBERED)
def cases_of(formula: Term) -> tuple[Term, ...]:
    """Simpler formulas whose disjunction it is. If one says that a slot is empty, the others say that it is
    filled, so that none depends on what a table gives at an empty slot."""
    if formula.op is Op.OR:
        empty = [part for part in formula.args if _says_empty(part)]
        cases = (
            case if part in empty else t.conjoin([*map(t.negate, empty), case])
            for part in formula.args
            for case in cases_of(part)
        )
        return tuple(dict.fromkeys(cases))
    if formula.op is Op.AND:
        factors = [cases_of(part) for part in formula.args]
        if prod(map(len, factors)) <= MOST_CASES:
            return tuple(map(t.conjoin, product(*factors)))
    return (formula,)


def _says_empty(formula: Term) -> bool:
    atom = t.negate(formula)
    return atom.op is Op.LE and atom.args[1].sort is SLOT and atom is t.filled(atom.args[1])


def clauses_of(formula: Term) -> Iterator[Term]:
    """The conjuncts, with "a or (b and c)" taken apart, so that each mentions as few variables as it can."""
    for part in t.conjuncts(formula):
        nested = [case for case in t.disjuncts(part) if case.op is Op.AND]
        if len(nested) != 1 or part.size > LARGEST_TREE:
            yield part
            continue
        others = [case for case in part.args if case is not nested[0]]
        for inner in nested[0].args:
            yield from clauses_of(t.disjoin([*others, inner]))


def constraints_of(formula: Term) -> Iterator[Term]:
    """The clauses, with "every x has a and b" taken apart too."""
    for part in clauses_of(formula):
        if part.op is Op.FORALL and part.size <= LARGEST_TREE:
            variable, body = unbind(part)
            yield from (forall([variable], inner) for inner in constraints_of(body))
        else:
            yield part


def propagate(constraints: Iterable[Term]) -> Term:
    """Their conjunction, with each disjunction simplified by the other constraints."""
    whole = t.conjoin(constraints)
    while True:
        units = {part for part in t.conjuncts(whole) if part.op is not Op.OR}
        simpler = t.conjoin(part if part in units else _given(units, part) for part in t.conjuncts(whole))
        if simpler is whole:
            return whole
        whole = simpler


def _given(units: set[Term], formula: Term) -> Term:
    if formula.op in CONNECTIVES and formula.size <= LARGEST_TREE:
        parts = [_given(units, part) for part in formula.args]
        return formula if parts == list(formula.args) else t.rebuild(formula, parts)
    return TRUE if formula in units else FALSE if t.negate(formula) in units else formula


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


def projection(variable: Term, formula: Term) -> Term:
    """A formula without the variable, which is true if some value of the variable satisfies this one.

    If the variable is a radius that is only bounded, it says that no lower bound exceeds an upper one, as in
    Fourier–Motzkin elimination. Otherwise it has a quantifier.
    """
    found = [as_bound(part, variable) for part in t.conjuncts(formula)]
    if variable.sort.extent != "radii" or None in found:
        return bind(Op.EXISTS, BOOL, variable, formula)
    bounds = [Bound(True, t.const(variable.sort.low), False), *filter(None, found)]
    comparisons = []
    for low, high in product((b for b in bounds if b.is_lower), (b for b in bounds if not b.is_lower)):
        least = t.arithmetic(Op.ADD, low.value, t.ONE) if low.strict and high.strict else low.value
        fits = t.lt(least, high.value) if low.strict or high.strict else t.le(least, high.value)
        comparisons.append(t.disjoin((*low.unless, *high.unless, fits)))
    return t.conjoin(comparisons)
