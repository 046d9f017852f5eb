"""Other ways to write a formula: as cases, as clauses, or with known parts put in."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import prod

from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import forall, substitute, unbind
from ballpress.schemes.logic.operators import BINDERS, CONNECTIVES, Op
from ballpress.schemes.logic.terms import BOOL, FALSE, LARGEST_TREE, REMEMBERED, SLOT, TRUE, Term

MOST_CASES = 8  # a conjunction of disjunctions is multiplied out up to this many cases
DEEPEST_NAME = 6  # a deeper term is not put in the place of a variable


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
    """Their conjunction, with each disjunction simplified by the other constraints, and with a variable that
    one of them names replaced in the others."""
    whole = t.conjoin(constraints)
    while True:
        units = {part for part in t.conjuncts(whole) if part.op is not Op.OR}
        simpler = t.conjoin(
            _with_choices_made(units, part) if part in units else given(units, part)
            for part in t.conjuncts(whole)
        )
        if simpler is whole and (simpler := _with_a_name_put_in(whole)) is whole:
            return whole
        whole = simpler


def named_value(formula: Term) -> dict[Term, Term]:
    """If the formula says which vertex a variable is, that variable with its value."""
    if formula.op is not Op.EQ or not all(map(t.is_vertex, formula.args)):
        return {}
    variable, value = formula.args
    is_plain = variable.op is Op.VAR and variable not in value.free and value.depth <= DEEPEST_NAME
    return {variable: value} if is_plain else {}


def _with_a_name_put_in(whole: Term) -> Term:
    parts = t.conjuncts(whole)
    for equation in parts if whole.depth <= DEEPEST_NAME * 4 else ():
        if value := named_value(equation):
            simpler = t.conjoin(part if part is equation else substitute(part, value) for part in parts)
            if simpler is not whole:
                return simpler
    return whole


def given(units: set[Term], formula: Term) -> Term:
    """The formula, where the units are known to hold."""
    if formula.op in CONNECTIVES and formula.size <= LARGEST_TREE:
        parts = [given(units, part) for part in formula.args]
        return formula if parts == list(formula.args) else t.rebuild(formula, parts)
    if formula in units or t.negate(formula) in units:
        return t.truth(formula in units)
    return _with_choices_made(units, formula)


def _with_choices_made(units: set[Term], term: Term) -> Term:
    """An atom or a number, where the units are known to hold."""
    if term.size > LARGEST_TREE or term.height or not conditions_in(term):
        return term
    parts = [_with_choices_made(units, arg) for arg in term.args]
    if term.op is Op.ITE:
        parts[0] = given(units, term.args[0])
    return term if parts == list(term.args) else t.rebuild(term, parts)


@lru_cache(maxsize=REMEMBERED)
def conditions_in(term: Term) -> tuple[Term, ...]:
    """Those on which its numbers depend, outside quantifiers."""
    choices = (part for part in t.subterms([term], lambda part: part.op not in BINDERS) if part.op is Op.ITE)
    return tuple(choice.args[0] for choice in choices)


def either_way(condition: Term) -> Term:
    """That it holds or does not. An empty slot, where a table gives rubbish, is a case apart."""
    if condition.height:
        return TRUE
    entries = (term for term in t.subterms([condition]) if term.op is Op.TABLE)
    is_defined = t.conjoin(t.filled(arg) for entry in entries for arg in entry.args)
    cases = [t.negate(is_defined), *(t.conjoin((is_defined, c)) for c in (condition, t.negate(condition)))]
    return t.node(Op.OR, BOOL, tuple(case for case in cases if case is not FALSE))  # not folded to TRUE
