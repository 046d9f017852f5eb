"""The value of a term on one instance, with numpy arrays for the variables that range."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from math import prod
from typing import Any, Protocol

import numpy as np

from ballpress.schemes.logic.extremes import INFINITY, with_extremes
from ballpress.schemes.logic.terms import (
    ARITHMETIC,
    BINDERS,
    SLOT,
    Sort,
    Term,
    conjoin,
    conjuncts,
    negate,
)

Values = Any
"""An integer or a truth value, or a numpy array of them."""

OPERATIONS: dict[str, Callable[..., Values]] = {
    **ARITHMETIC,
    "min": np.minimum,
    "max": np.maximum,
    "le": operator.le,
    "eq": operator.eq,
    "not": np.logical_not,
    "and": lambda *parts: reduce(operator.and_, parts),
    "or": lambda *parts: reduce(operator.or_, parts),
    "ite": np.where,
    "in": lambda slot, subset: (subset << 1 >> slot + 1) & 1 == 1,
}
CELLS_AT_ONCE = 1 << 22  # a quantifier is evaluated in slices of this many cells, to bound memory


class World(Protocol):
    def apply(self, table: Any, arguments: Sequence[Values]) -> Values: ...

    def domain(self, sort: Sort) -> range: ...


def operate(term: Term, arguments: Sequence[Values]) -> Values:
    """The value of a term that does not itself look at the instance, from those of its arguments."""
    if term.op == "lookup":
        return np.take(term.data, arguments[0], mode="clip")
    return term.data if term.op == "const" else OPERATIONS[term.op](*arguments)


class Evaluator:
    """`holds(label, vertices)` says which of the vertices the sample, or the code, holds with that label."""

    def __init__(self, world: World, holds: Callable[[int | None, Values], Values] | None = None) -> None:
        self.world = world
        self.holds = holds

    def value(self, term: Term, values: Mapping[Term, Values]) -> Values:
        return self.as_written(with_extremes(term) if term.height else term, dict(values))

    def solutions(self, variables: Sequence[Term], formula: Term, values: Mapping[Term, int]) -> np.ndarray:
        """Every way to give the variables values that satisfy the formula, one a row, in increasing order."""
        rows = np.zeros((1, 0), dtype=np.int64)
        todo = conjuncts(formula)
        for i, variable in enumerate(variables):
            domain = np.array(self.world.domain(variable.sort))
            rows = np.column_stack([np.repeat(rows, len(domain), axis=0), np.tile(domain, len(rows))])
            ready = [part for part in todo if part.free.isdisjoint(variables[i + 1 :])]
            todo = tuple(part for part in todo if part not in ready)
            for part in ready:
                if len(rows):
                    holds = self.value(part, {**values, **dict(zip(variables, rows.T))})
                    rows = rows[np.broadcast_to(holds, len(rows))]
        return rows

    def as_written(self, term: Term, known: dict[Term, Values]) -> Values:
        """`known` has the values of the variables, and gains those of the subterms."""
        if term not in known:
            if term.op in BINDERS:
                known[term] = self._bound(term, {variable: known[variable] for variable in term.free})
                return known[term]
            arguments = [self.as_written(arg, known) for arg in term.args]
            if term.op == "table":
                guarded = [
                    np.maximum(v, 0) if arg.sort is SLOT else v for arg, v in zip(term.args, arguments)
                ]
                known[term] = self.world.apply(term.data, guarded)
            elif term.op == "has":
                assert self.holds is not None
                known[term] = self.holds(term.data[1], arguments[0])
            else:
                known[term] = operate(term, arguments)
        return known[term]

    def _bound(self, term: Term, values: dict[Term, Values]) -> Values:
        """A quantifier or a minimum. Where its variables' values repeat, each is tried once."""
        ranging = [variable for variable, value in values.items() if np.ndim(value)]
        shape = np.broadcast_shapes(*(values[variable].shape for variable in ranging))
        domains = [self.world.domain(variable.sort) for variable in ranging]
        if prod(map(len, domains)) < prod(shape):
            grid = dict(zip(ranging, np.ix_(*domains)))
            table = np.broadcast_to(self._bound(term, {**values, **grid}), tuple(map(len, domains)))
            return table[tuple(values[variable] - variable.sort.low for variable in ranging)]

        condition = negate(term.args[0]) if term.op == "forall" else term.args[0]
        domain = np.array(self.world.domain(term.data.sort))
        rest = []
        for part in conjuncts(condition):
            if part.free.isdisjoint(ranging) and len(domain):
                domain = domain[
                    np.broadcast_to(self.as_written(part, {**values, term.data: domain}), len(domain))
                ]
            else:
                rest.append(part)
        result = np.full(shape, INFINITY if term.op == "least" else False)
        step = max(1, CELLS_AT_ONCE // max(1, prod(shape)))
        for start in range(0, len(domain), step):
            axis = domain[start : start + step].reshape(-1, *[1] * len(shape))
            known = {**values, term.data: axis}
            holds = np.broadcast_to(self.as_written(conjoin(rest), known), (len(axis), *shape))
            if term.op == "least":
                keys = np.where(holds, self.as_written(term.args[1], known), INFINITY)
                result = np.minimum(result, keys.min(axis=0))
            else:
                result = result | holds.any(axis=0)
        return ~result if term.op == "forall" else result
