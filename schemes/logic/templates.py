"""Equivalent forms that are quick to evaluate with one variable's values as the bits of a word."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache

from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.operators import CONNECTIVES, Op
from ballpress.schemes.logic.terms import BOOL, REMEMBERED, SUBSET, Term

WIDEST_TEMPLATE = 3  # parameters


def parameter(position: int) -> Term:
    return t.var(f"?parameter{position}", t.INT)


@lru_cache(maxsize=2 * REMEMBERED)
def template(atom: Term, variable: Term) -> tuple[Term, tuple[Term, ...]]:
    """The atom with parameters in place of its largest parts that lack the variable, and those parts.

    The variable itself becomes the parameter -1, so that atoms of one shape share a template.
    """
    parameters: dict[Term, Term] = {}

    @cache
    def visit(term: Term) -> Term:
        if term is variable:
            return parameter(-1)
        if variable in term.free:
            return t.node(term.op, term.sort, tuple(map(visit, term.args)), term.data)
        if term.op is Op.CONST:
            return term
        parameters[term] = parameter(len(parameters))
        return t.node(Op.EQ, BOOL, (parameters[term], t.ONE)) if term.sort is BOOL else parameters[term]

    return visit(atom), tuple(parameters)


@lru_cache(maxsize=2 * REMEMBERED)
def separate(formula: Term, variable: Term | None) -> tuple[Term, tuple[Term, ...]]:
    """The conjunction of the parts to make a mask of, and the parts to test on each value in that mask,
    shallow ones first: those with a quantifier, and those with many parameters if few values are left."""
    parts = t.conjuncts(formula)
    later = [part for part in parts if part.height]
    if variable is not None:
        wide = [part for part in parts if not part.height and _width(part, variable) > WIDEST_TEMPLATE]
        if any(part.op is Op.EQ and variable in part.free and part not in wide for part in parts):
            later += wide
    later.sort(key=lambda part: part.height)
    return t.conjoin(part for part in parts if part not in later), tuple(later)


@lru_cache(maxsize=2 * REMEMBERED)
def _width(formula: Term, variable: Term) -> int:
    """The most parameters that one of its atoms has."""
    if variable not in formula.free:
        return 0
    if formula.op in CONNECTIVES:
        return max(_width(part, variable) for part in formula.args)
    return len(template(formula, variable)[1])


@lru_cache(maxsize=2 * REMEMBERED)
def grouped(formula: Term, *variables: Term | None) -> Sequence[Term]:
    """The parts of an `and` or `or`. Those without the first variable become one, or else those without the
    second."""
    for absent in filter(None, variables):
        without = [part for part in formula.args if absent not in part.free]
        if 1 < len(without) < len(formula.args):
            return [t.rebuild(formula, without), *(part for part in formula.args if absent in part.free)]
    return formula.args


def members(label: int | None) -> Term:
    """The variable for the bitmask of the sample's vertices with this label, or with any."""
    return t.var(f"?members{label}", SUBSET)


@lru_cache(maxsize=2 * REMEMBERED)
def with_members(term: Term) -> Term:
    """The term, with each question to the sample put to those variables."""
    if not term.asks:
        return term
    args = tuple(map(with_members, term.args))
    if term.op is Op.HAS:
        return t.node(Op.IN, BOOL, (*args, members(term.data[1])))
    return t.node(term.op, term.sort, args, term.data)
