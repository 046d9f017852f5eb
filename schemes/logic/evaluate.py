"""The value of a term on one instance, with numpy arrays for the variables that range."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import reduce
from math import prod
from typing import Any, Protocol

import numpy as np

from ballpress.schemes.logic.extremes import with_extremes
from ballpress.schemes.logic.operators import (
    BINDERS,
    INFINITY,
    MEANING,
    Op,
)
from ballpress.schemes.logic.terms import (
    BOOL,
    SLOT,
    VERTEX,
    Sort,
    Term,
    conjoin,
    conjuncts,
    negate,
)

Values = Any
"""An integer or a truth value, or a numpy array of them."""

ON_ARRAYS: dict[Op, Callable[..., Values]] = MEANING | {
    Op.MIN: np.minimum,
    Op.MAX: np.maximum,
    Op.NOT: np.logical_not,
    Op.AND: lambda *parts: reduce(operator.and_, parts),
    Op.OR: lambda *parts: reduce(operator.or_, parts),
    Op.ITE: np.where,
}
CELLS_AT_ONCE = 1 << 22  # a quantifier is evaluated in slices of this many cells, to bound memory
NESTED, FEW_CELLS = 3, 1 << 12  # so many quantifiers, one in the other, are tabulated if that is so small


class World(Protocol):
    def apply(self, table: Any, arguments: Sequence[Values]) -> Values: ...

    def domain(self, sort: Sort) -> range: ...


def operate(term: Term, arguments: Sequence[Values]) -> Values:
    """The value of a term that does not itself look at the instance, from those of its arguments."""
    return term.data if term.op is Op.CONST else ON_ARRAYS[term.op](*arguments)


def bounds(term: Term, of_argument: Callable[[Term], range]) -> range:
    """A range that holds every value of a term that does not itself look at the instance or at a variable."""
    if term.sort is BOOL:
        return range(2)
    if term.op is Op.MOD:
        return range(term.args[1].data)
    if term.op is Op.CONST:
        return range(term.data, term.data + 1)
    a, b = ((span[0], span[-1]) for span in map(of_argument, term.args[-2:]))
    extremes = [*a, *b] if term.op is Op.ITE else [MEANING[term.op](x, y) for x in a for y in b]
    return range(min(extremes), max(extremes) + 1)


def stages(variables: Sequence[Term], formulas: Sequence[Term]) -> Iterator[tuple[Term, list[Term]]]:
    """Each variable in turn, with the formulas that can be tested once it has a value, and no sooner."""
    for position, variable in enumerate(variables, 1):
        later = variables[position:]
        yield variable, [formula for formula in formulas if formula.free.isdisjoint(later)]
        formulas = [formula for formula in formulas if not formula.free.isdisjoint(later)]


class Evaluator:
    """`sample` has the label of each vertex in it, if terms are to ask about one."""

    def __init__(self, world: World, sample: Mapping[int, int] | None = None) -> None:
        self.world = world
        self._tabulated: dict[tuple[Any, ...], np.ndarray] = {}
        if sample is not None:  # the last entry is for an empty slot
            self._labels = np.array([*(sample.get(vertex, -1) for vertex in world.domain(VERTEX)), -1])

    def value(self, term: Term, values: Mapping[Term, Values]) -> Values:
        return self.as_written(with_extremes(term) if term.height else term, dict(values))

    def solutions(self, variables: Sequence[Term], formula: Term) -> np.ndarray:
        """Every way to give the variables values that satisfy the formula, one a row, in increasing order."""
        rows = np.zeros((1, 0), dtype=np.int64)
        for variable, ready in stages(variables, conjuncts(formula)):
            domain = np.array(self.world.domain(variable.sort))
            rows = np.column_stack([np.repeat(rows, len(domain), axis=0), np.tile(domain, len(rows))])
            for part in ready:
                if len(rows):
                    holds = self.value(part, dict(zip(variables, rows.T)))
                    rows = rows[np.broadcast_to(holds, len(rows))]
        return rows

    def as_written(self, term: Term, known: dict[Term, Values]) -> Values:
        """`known` has the values of the variables, and gains those of the subterms."""
        if term not in known:
            if term.op in BINDERS:
                known[term] = self._bound(term, {variable: known[variable] for variable in term.free})
                return known[term]
            arguments = [self.as_written(arg, known) for arg in term.args]
            if term.op is Op.TABLE:
                guarded = [
                    np.maximum(v, 0) if arg.sort is SLOT else v for arg, v in zip(term.args, arguments)
                ]
                known[term] = self.world.apply(term.data, guarded)
            elif term.op is Op.HAS:
                labels, wanted = self._labels[arguments[0]], term.data[1]
                known[term] = labels >= 0 if wanted is None else labels == wanted
            else:
                known[term] = operate(term, arguments)
        return known[term]

    def _bound(self, term: Term, values: dict[Term, Values]) -> Values:
        """A quantifier or a minimum. Where its variables' values repeat, each is tried once."""
        ranging = [variable for variable, value in values.items() if np.ndim(value)]
        shape = np.broadcast_shapes(*(values[variable].shape for variable in ranging))
        domains = [self.world.domain(variable.sort) for variable in ranging]
        cells = prod(domain.stop - domain.start for domain in domains)
        if cells >= prod(shape) and (term.height < NESTED or cells > FEW_CELLS):
            return self._quantify(term, values, ranging, shape)
        key = (term, *(None if variable in ranging else int(values[variable]) for variable in term.free))
        if key not in self._tabulated:
            grid = dict(zip(ranging, np.ix_(*domains)))
            self._tabulated[key] = self._quantify(term, values | grid, ranging, tuple(map(len, domains)))
        return self._tabulated[key][tuple(values[variable] - variable.sort.low for variable in ranging)]

    def _quantify(
        self, term: Term, values: dict[Term, Values], ranging: Sequence[Term], shape: tuple[int, ...]
    ) -> Values:
        condition = negate(term.args[0]) if term.op is Op.FORALL else term.args[0]
        domain = np.array(self.world.domain(term.data.sort))
        rest = []
        for part in conjuncts(condition):
            if part.free.isdisjoint(ranging) and len(domain):
                domain = domain[
                    np.broadcast_to(self.as_written(part, {**values, term.data: domain}), len(domain))
                ]
            else:
                rest.append(part)
        result = np.full(shape, INFINITY if term.op is Op.LEAST else False)
        step = max(1, CELLS_AT_ONCE // max(1, prod(shape)))
        for start in range(0, len(domain), step):
            axis = domain[start : start + step].reshape(-1, *[1] * len(shape))
            known = {**values, term.data: axis}
            holds = np.broadcast_to(self.as_written(conjoin(rest), known), (len(axis), *shape))
            if term.op is Op.LEAST:
                keys = np.where(holds, self.as_written(term.args[1], known), INFINITY)
                result = np.minimum(result, keys.min(axis=0))
            else:
                result = result | holds.any(axis=0)
        return ~result if term.op is Op.FORALL else result
