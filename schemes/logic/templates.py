"""Equivalent forms that are quick to evaluate with a variable's values, or the samples, as bits of words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache

from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.operators import ARITHMETIC, CONNECTIVES, Op
from ballpress.schemes.logic.terms import BOOL, REMEMBERED, Term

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
    shallow ones first: those with a quantifier or the sample, and those with many parameters if few values
    are left."""
    parts = t.conjuncts(formula)
    later = [part for part in parts if part.height or part.asks]
    if variable is not None:
        wide = [part for part in parts if part not in later and _width(part, variable) > WIDEST_TEMPLATE]
        if any(part.op is Op.EQ and variable in part.free and part not in wide + later for part in parts):
            later += wide
    later.sort(key=lambda part: part.height)
    implied = [_whatever_the_sample(part) for part in later if part.asks and variable is not None]
    return t.conjoin([*(part for part in parts if part not in later), *implied]), tuple(later)


@lru_cache(maxsize=2 * REMEMBERED)
def _whatever_the_sample(formula: Term) -> Term:
    """A formula with no quantifier and no sample, which this one implies."""
    if formula.op in CONNECTIVES:
        return t.rebuild(formula, [_whatever_the_sample(part) for part in formula.args])
    return t.TRUE if formula.asks or formula.height else formula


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


@lru_cache(maxsize=2 * REMEMBERED)
def flat_index(parts: tuple[Term, ...], spans: tuple[range, ...], variable: Term | None) -> Term:
    """Where the entry for these parts lies in a flat array with an axis for each span. The parts that lack
    the variable are summed first, so that their sum serves all its values."""
    addends: list[Term] = []
    stride, offset = 1, 0
    for part, span in reversed(list(zip(parts, spans, strict=True))):
        if len(span) > 1:
            addends.insert(0, part if stride == 1 else t.arithmetic(Op.MUL, part, t.const(stride)))
            offset += span.start * stride
            stride *= len(span)
    index = t.const(-offset)
    for addend in sorted(addends, key=lambda addend: variable in addend.free):
        index = t.arithmetic(Op.ADD, addend, index)
    return index


@lru_cache(maxsize=2 * REMEMBERED)
def without_sample_first(formula: Term) -> Sequence[Term]:
    """The parts of an `and` or `or`. Those that do not ask about the sample become one."""
    plain = [part for part in formula.args if not part.asks]
    asking = [part for part in formula.args if part.asks]
    return [t.rebuild(formula, plain), *asking] if plain else asking


@lru_cache(maxsize=2 * REMEMBERED)
def arguments_of(formula: Term) -> tuple[Term, ...]:
    """Numbers without the sample through which alone the formula depends on its free variables: the largest
    such, or the variables themselves if those are fewer."""

    def is_argument(term: Term) -> bool:
        return term.sort is not BOOL and not term.asks and bool(term.free) and term.free <= formula.free

    others = t.subterms([formula], lambda term: not is_argument(term))
    largest = tuple(dict.fromkeys(arg for term in others for arg in term.args if is_argument(arg)))
    variables = tuple(term for term in t.subterms([formula]) if term in formula.free)
    return min(largest, variables, key=len)


@lru_cache(maxsize=2 * REMEMBERED)
def in_general(formula: Term, spans: tuple[range, ...]) -> tuple[Term, list[Term]]:
    """The formula with a variable of each range in place of its `arguments_of`, and those variables."""
    variables = [t.var(f"?argument{formula.height}.{i}", t.numbers(span)) for i, span in enumerate(spans)]
    replacements = dict(zip(arguments_of(formula), variables, strict=True))

    @cache
    def visit(term: Term) -> Term:
        if term in replacements or term.free.isdisjoint(formula.free):
            return replacements.get(term, term)
        return t.node(term.op, term.sort, tuple(map(visit, term.args)), term.data)

    return visit(formula), variables


@lru_cache(maxsize=2 * REMEMBERED)
def by_cases(atom: Term) -> Term:
    """An atom with a number that depends on the sample, as the two cases of the first condition in it."""
    choice = next(term for term in t.subterms([atom]) if term.op is Op.ITE and term.asks)

    @cache
    def taking(branch: Term, term: Term) -> Term:
        if term is choice:
            return branch
        if not term.asks or (term.sort is BOOL and term is not atom):
            return term
        args = tuple(taking(branch, arg) for arg in term.args)
        return t.rebuild(term, args) if term.op in ARITHMETIC else t.node(term.op, term.sort, args, term.data)

    condition, then, otherwise = choice.args
    return t.ite(condition, taking(then, atom), taking(otherwise, atom))
