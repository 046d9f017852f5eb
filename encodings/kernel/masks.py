"""Evaluating sample-free formulas on rows of assignments, with one variable's values as the bits of a word.

For an atom such as d(x, s) <= d(x, w) and the variable s, the parts without s become parameters. The mask of
"d(x, s) <= k" is tabulated once for every x and k, and each row then costs one look-up.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache, reduce
from math import prod
from operator import and_, or_
from typing import Any

import numpy as np

from ballpress.encodings.kernel.batch import Batch
from ballpress.encodings.kernel.rows import INSTANCE, Rows, pack
from ballpress.encodings.meter import Meter
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.operators import CONNECTIVES, Op
from ballpress.schemes.logic.templates import flat_index, grouped, parameter, separate, template
from ballpress.schemes.logic.terms import Term

LARGEST_TABLE = 1 << 28  # bits in the tabulated masks of one atom
CELLS_AT_ONCE = 1 << 17


class Masks:
    def __init__(self, batch: Batch, meter: Meter) -> None:
        self.batch = batch
        self.meter = meter
        self._tabulated: dict[tuple[Any, ...], np.ndarray] = {}
        self._rows_so_far: Counter[tuple[Any, ...]] = Counter()  # that have asked for an untabulated atom
        self._none_and_all = cache(lambda size: pack(np.array([[False] * size, [True] * size])))

    def value(self, term: Term, rows: Rows) -> np.ndarray:
        """The term's value on each row."""
        return rows.column(term, term.free, lambda home: self._value(term, home))

    def _value(self, term: Term, rows: Rows) -> np.ndarray:
        self.meter.count_column(rows.count)
        if term.op is Op.EXISTS:
            return self._exists(term.data, term.args[0], rows)
        if term.op is Op.FORALL:
            return ~self._exists(term.data, t.negate(term.args[0]), rows)
        parts = self.batch.arguments(term, rows.newest)
        arguments = [part.data if part.op is Op.CONST else self.value(part, rows) for part in parts]
        result = self.batch.operate(term, arguments)
        return result if np.ndim(result) else np.full(rows.count, result)

    def _exists(self, variable: Term, body: Term, rows: Rows) -> np.ndarray:
        simple, nested = separate(body, variable)
        masks = self.mask(simple, variable, rows)
        if not nested:
            return reduce(or_, masks.T) != 0
        found = np.zeros(rows.count, dtype=bool)
        for extended in rows.extend(variable, masks):
            passing = self.meter.spend(extended)
            for test in nested:
                passing = passing.keep(self.value(test, passing)) if passing.count else passing
            found[passing.index_into(rows)] = True
        return found

    def mask(self, formula: Term, variable: Term, rows: Rows) -> np.ndarray:
        """For each row, the values of the variable that satisfy a formula with no quantifier."""
        needs = formula.free - {variable}
        return rows.column((formula, variable), needs, lambda home: self._mask(formula, variable, home))

    def _mask(self, formula: Term, variable: Term, rows: Rows) -> np.ndarray:
        self.meter.count_column(rows.count)
        if variable not in formula.free:
            options = self._none_and_all(len(self.batch.domain(variable.sort)))
            return options.take(self.value(formula, rows).view(np.uint8), axis=0)
        if formula.op in CONNECTIVES:
            masks = [self.mask(part, variable, rows) for part in grouped(formula, rows.newest, variable)]
            return reduce(and_ if formula.op is Op.AND else or_, masks)
        atom, parts = template(formula, variable)
        ranges = (range(len(self.batch.contexts)), *map(self.batch.bounds, parts))
        key = (atom, variable.sort, *ranges)
        if key not in self._tabulated:
            entries = prod(span.stop - span.start for span in ranges)
            self._rows_so_far[key] += rows.count
            is_too_large = entries * len(self.batch.domain(variable.sort)) > LARGEST_TABLE
            if is_too_large or entries > max(2 * rows.weight, self._rows_so_far[key]):
                self.meter.spend_on_cells(rows.count * len(self.batch.domain(variable.sort)))
                return self._tabulate(atom, variable.sort, [self.value(p, rows) for p in (INSTANCE, *parts)])
            self._tabulated[key] = self._tabulate(atom, variable.sort, np.ix_(*ranges))
        index = flat_index((INSTANCE, *parts), ranges, rows.newest)
        return self._tabulated[key].take(self.value(index, rows), axis=0)

    def _tabulate(self, atom: Term, sort: t.Sort, axes: Sequence[np.ndarray]) -> np.ndarray:
        """The masks of a template, for arrays of instances and parameters that broadcast together."""
        domain = np.array(self.batch.domain(sort))
        shape = np.broadcast_shapes(*(axis.shape for axis in axes))
        split = next((i for i, extent in enumerate(shape) if extent > 1), 0)
        step = max(1, CELLS_AT_ONCE * shape[split] // (prod(shape) * len(domain)))
        slices = []
        for start in range(0, shape[split], step):
            cut = (*[slice(None)] * split, slice(start, start + step))
            instances, *values = [(axis[cut] if axis.shape[split] > 1 else axis)[..., None] for axis in axes]
            known = {parameter(i): value for i, value in enumerate(values)}
            truths = self._dense(atom, known | {INSTANCE: instances, parameter(-1): domain})
            full = np.broadcast_shapes(instances.shape, *(value.shape for value in values), domain.shape)
            slices.append(pack(np.broadcast_to(truths, full)))
        return np.concatenate(slices)

    def _dense(self, term: Term, known: dict[Term, Any]) -> Any:
        if term not in known:
            arguments = [self._dense(part, known) for part in self.batch.arguments(term, parameter(-1))]
            known[term] = self.batch.operate(term, arguments)
        return known[term]
