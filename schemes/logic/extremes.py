"""Quantifiers as minima, which take a factor of n off the cost of "every positive is within r of x".

The term `least` has a condition and a key. It is the least key of a value that satisfies the condition, or
`INFINITY` if none does. It only ever stands to the left of `<=`.
"""

from __future__ import annotations

from functools import lru_cache

from ballpress.schemes.logic.binding import bind, unbind, unused
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import (
    BOOL,
    INT,
    ONE,
    REMEMBERED,
    ZERO,
    Term,
    arithmetic,
    conjoin,
    conjuncts,
    le,
    negate,
    node,
    rebuild,
)


@lru_cache(maxsize=REMEMBERED)
def with_extremes(term: Term) -> Term:
    """Turn "some v has f(v) <= k" into "the least f(v) is at most k", which is found once for every k."""
    if not term.height:
        return term
    if term.op is Op.FORALL:
        return negate(with_extremes(negate(term)))
    if term.op is not Op.EXISTS:
        return rebuild(term, [with_extremes(arg) for arg in term.args])
    variable, body = unbind(term, unused(term.data.sort, [term]))
    parts = conjuncts(with_extremes(body))
    for part in parts:
        key, limit = _as_threshold(part, variable)
        rest = conjoin(other for other in parts if other is not part)
        if not limit.free <= rest.free | key.free:
            return le(bind(Op.LEAST, INT, variable, rest, key), limit)
    return bind(Op.EXISTS, BOOL, variable, conjoin(parts))


def _as_threshold(formula: Term, variable: Term) -> tuple[Term, Term]:
    """A key, and a limit without the variable, such that the formula says key <= limit; else two zeros."""
    strict = formula.op is Op.NOT
    atom = formula.args[0] if strict else formula
    if atom.op is Op.LE:
        small, large = reversed(atom.args) if strict else atom.args
        if variable not in large.free and large.op is not Op.LEAST:
            return small, arithmetic(Op.SUB, large, ONE) if strict else large
        if variable not in small.free and small.op is not Op.LEAST and large.op is not Op.LEAST:
            limit = node(Op.SUB, INT, (ZERO, small))
            return node(Op.SUB, INT, (ZERO, large)), arithmetic(Op.SUB, limit, ONE) if strict else limit
    return ZERO, ZERO
