"""Evaluating sample-free formulas on rows of assignments, with one variable's values as the bits of a word.

For an atom such as d(x, s) <= d(x, w) and the variable s, the parts without s become parameters. The mask of
"d(x, s) <= k" is tabulated once for every x and k, and each row then costs one look-up.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, reduce
from math import prod
from operator import and_, or_
from typing import Any

import numpy as np

from ballpress.encodings.tactics.batch import Batch
from ballpress.encodings.tactics.rows import ROWS_AT_ONCE, Rows, inhabited, only_extreme, pack
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.evaluate import Values, operate
from ballpress.schemes.logic.operators import (
    CONNECTIVES,
    Op,
)
from ballpress.schemes.logic.terms import BOOL, Term

LARGEST_TABLE = 1 << 28  # bits in the tabulated masks of one atom
WIDEST_TEMPLATE = 3  # parameters
CELLS_AT_ONCE = 1 << 17


class OverBudget(Exception):
    """The search has made, or is set to make, more rows than it is worth."""


class Masks:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.budget = self.spent = 0.0
        self._tables: dict[tuple[Any, ...], np.ndarray] = {}
        self._full: dict[t.Sort, np.ndarray] = {}

    def spend(self, rows: Rows) -> Rows:
        self.spent += rows.count
        if max(self.spent, rows.weight / 2) > self.budget:
            raise OverBudget
        return rows

    def value(self, term: Term, rows: Rows) -> np.ndarray:
        """The term's value on each row."""
        return rows.column(term, term.free, lambda home: self._value(term, home))

    def _argument(self, term: Term, rows: Rows) -> Values:
        return term.data if term.op is Op.CONST else self.value(term, rows)

    def _value(self, term: Term, rows: Rows) -> np.ndarray:
        if term.op is Op.EXISTS:
            return self._exists(term.data, term.args[0], rows)
        if term.op is Op.FORALL:
            return ~self._exists(term.data, t.negate(term.args[0]), rows)
        parts = _by_age(term, rows.newest) if term.op in CONNECTIVES else term.args
        arguments = [self._argument(part, rows) for part in parts]
        if term.op is Op.TABLE:
            instances = rows.instances if len(self.batch.contexts) > 1 else 0
            result = self.batch.apply(term.data, instances, arguments)
        else:
            result = operate(term, arguments)
        return result if np.ndim(result) else np.full(rows.count, result)

    def _exists(self, variable: Term, body: Term, rows: Rows) -> np.ndarray:
        simple, nested = separate(body, variable)
        masks = self.mask(simple, variable, rows)
        if not nested:
            return inhabited(masks)
        found = np.zeros(rows.count, dtype=bool)
        work = saved = int(np.bitwise_count(masks).sum())
        while work > ROWS_AT_ONCE and saved > 2 * rows.count:  # one value is enough, so try one before all
            one = only_extreme(masks, greatest=False)
            hit = self._passed(variable, one, nested, rows)
            found |= hit
            masks = (masks ^ one) * ~hit[:, None]
            before, work = work, int(np.bitwise_count(masks).sum())
            saved = before - work
        return found | self._passed(variable, masks, nested, rows)

    def _passed(self, variable: Term, masks: np.ndarray, tests: Sequence[Term], rows: Rows) -> np.ndarray:
        """The rows for which some value in the mask passes all the tests."""
        found = np.zeros(rows.count, dtype=bool)
        for extended in rows.extend(variable, masks):
            found[self.passing(tests, self.spend(extended)).index_into(rows)] = True
        return found

    def passing(self, tests: Sequence[Term], rows: Rows) -> Rows:
        for test in tests:
            if rows.count:
                rows = rows.keep(self.value(test, rows))
        return rows

    def mask(self, formula: Term, variable: Term, rows: Rows) -> np.ndarray:
        """For each row, the values of the variable that satisfy a formula with no quantifier."""
        needs = formula.free - {variable}
        return rows.column((formula, variable), needs, lambda home: self._mask(formula, variable, home))

    def _mask(self, formula: Term, variable: Term, rows: Rows) -> np.ndarray:
        if variable not in formula.free:
            return self._everything(variable).take(self.value(formula, rows).view(np.uint8), axis=0)
        if formula.op in CONNECTIVES:
            masks = [self.mask(part, variable, rows) for part in _by_age(formula, rows.newest, variable)]
            return reduce(and_ if formula.op is Op.AND else or_, masks)
        template, parameters = _template(formula, variable)
        values = [self.value(parameter, rows) for parameter in parameters]
        ranges = [range(len(self.batch.contexts)), *map(self.batch.bounds, parameters)]
        key = (template, variable.sort, *ranges)
        if key not in self._tables:
            entries = prod(span.stop - span.start for span in ranges)
            if entries > 2 * rows.weight or entries * len(self.batch.domain(variable.sort)) > LARGEST_TABLE:
                return self._tabulate(template, variable.sort, [rows.instances, *values])
            self._tables[key] = self._tabulate(template, variable.sort, np.ix_(*ranges))
        index, offset = rows.instances if len(ranges[0]) > 1 else None, 0
        for span, value in zip(ranges[1:], values):
            index = value if index is None else index * len(span) + value
            offset = offset * len(span) + span.start
        if index is None:
            index = rows.instances
        return self._tables[key].take(
            index - offset if offset else index.astype(np.int64, copy=False), axis=0
        )

    def _everything(self, variable: Term) -> np.ndarray:
        """The empty mask and the full one."""
        if variable.sort not in self._full:
            size = len(self.batch.domain(variable.sort))
            self._full[variable.sort] = pack(np.array([[False] * size, [True] * size]))
        return self._full[variable.sort]

    def _tabulate(self, template: Term, sort: t.Sort, axes: Sequence[np.ndarray]) -> np.ndarray:
        """The masks of a template, for arrays of instances and parameters that broadcast together."""
        domain = np.array(self.batch.domain(sort))
        shape = np.broadcast_shapes(*(axis.shape for axis in axes))
        split = next((i for i, extent in enumerate(shape) if extent > 1), 0)
        step = max(1, CELLS_AT_ONCE * shape[split] // (prod(shape) * len(domain)))
        slices = []
        for start in range(0, shape[split], step):
            cut = (*[slice(None)] * split, slice(start, start + step))
            instances, *values = [(axis[cut] if axis.shape[split] > 1 else axis)[..., None] for axis in axes]
            known = {_parameter(i): value for i, value in enumerate(values)} | {_parameter(-1): domain}
            truths = self._dense(template, instances, known)
            full = np.broadcast_shapes(instances.shape, *(value.shape for value in values), domain.shape)
            slices.append(pack(np.broadcast_to(truths, full)))
        return np.concatenate(slices)

    def _dense(self, term: Term, instances: np.ndarray, known: dict[Term, Values]) -> Values:
        if term not in known:
            arguments = [self._dense(arg, instances, known) for arg in term.args]
            known[term] = (
                self.batch.apply(term.data, instances, arguments)
                if term.op is Op.TABLE
                else operate(term, arguments)
            )
        return known[term]


def _parameter(position: int) -> Term:
    return t.var(f"parameter{position}", t.INT)


@lru_cache(maxsize=1 << 14)
def separate(formula: Term, variable: Term | None) -> tuple[Term, tuple[Term, ...]]:
    """The conjunction of the parts to make a mask of, and the parts to test on each value in that mask,
    shallow ones first: those with a quantifier, and those with a large table if few values are left."""
    parts = t.conjuncts(formula)
    later = [part for part in parts if part.height]
    if variable is not None:
        wide = [part for part in parts if not part.height and _width(part, variable) > WIDEST_TEMPLATE]
        if any(part.op is Op.EQ and variable in part.free and part not in wide for part in parts):
            later += wide
    later.sort(key=lambda part: part.height)
    return t.conjoin(part for part in parts if part not in later), tuple(later)


def _width(formula: Term, variable: Term) -> int:
    """The most parameters that one of its atoms is tabulated over."""
    if variable not in formula.free:
        return 0
    if formula.op in CONNECTIVES:
        return max(_width(part, variable) for part in formula.args)
    return len(_template(formula, variable)[1])


@lru_cache(maxsize=1 << 14)
def _by_age(formula: Term, newest: Term | None, variable: Term | None = None) -> Sequence[Term]:
    """The parts of an `and` or `or`, with those grouped that an earlier set of rows can compute, or else
    those that do not mention the variable."""
    for absent in (newest, variable):
        older = [part for part in formula.args if absent not in part.free]
        if absent is not None and 1 < len(older) < len(formula.args):
            return [t.rebuild(formula, older), *(part for part in formula.args if absent in part.free)]
    return formula.args


@lru_cache(maxsize=1 << 14)
def _template(atom: Term, variable: Term) -> tuple[Term, tuple[Term, ...]]:
    """The atom with its largest parts that lack the variable replaced by parameters, and those parts."""
    parameters: dict[Term, Term] = {}

    def visit(term: Term) -> Term:
        if term is variable:
            return _parameter(-1)
        if variable in term.free:
            return t.node(term.op, term.sort, tuple(map(visit, term.args)), term.data)
        if term.op is Op.CONST:
            return term
        parameter = parameters.setdefault(term, _parameter(len(parameters)))
        return t.node(Op.EQ, BOOL, (parameter, t.ONE)) if term.sort is BOOL else parameter

    return visit(atom), tuple(parameters)
