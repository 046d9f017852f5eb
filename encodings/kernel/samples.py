"""Evaluating formulas on all the samples of small instances, with the samples as the bits of a few words.

The samples of an instance are cut into blocks. Each row of assignments belongs to one block, and the value of
a formula on a row is the set of the samples of that block on which it holds.
"""

from collections.abc import Iterator
from functools import reduce
from math import prod
from operator import and_, or_

import numpy as np

from ballpress.encodings.kernel.masks import Masks
from ballpress.encodings.kernel.rows import Rows, pack
from ballpress.schemes.language.concept_classes import sample_blocks
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.operators import CONNECTIVES, Op
from ballpress.schemes.logic.templates import (
    arguments_of,
    by_cases,
    in_general,
    separate,
    without_sample_first,
)
from ballpress.schemes.logic.terms import Term
from ballpress.schemes.trial import NEGATIVE, POSITIVE

BLOCKS_AT_ONCE, ROWS_AT_ONCE = 256, 4096
LARGEST_GRID = 1 << 15  # rows on which a quantifier is tabulated
BLOCK = t.var("?block", t.INT)
ALIVE = "alive"  # the key of a column: the samples that have passed every test so far


class Samples:
    """`listed` has a row of samples for each block, and `rows` has a row of no assignments for each."""

    def __init__(self, masks: Masks, owners: np.ndarray, listed: np.ndarray) -> None:
        self.masks, self.listed = masks, listed
        self.rows = Rows(len(owners), Rows(len(masks.batch.contexts)), owners)
        self.rows.bound, self.rows.at_once = self.rows.bound | {BLOCK}, ROWS_AT_ONCE
        self.rows.columns.update({BLOCK: np.arange(len(owners)), ALIVE: pack(listed >= 0)})
        n = masks.batch.contexts[0].n
        bits = [pack(listed & (1 << bit) != 0) for bit in range(2 * n)]
        negative, positive = (np.vstack([*sets, 0 * bits[0]]) for sets in (bits[:n], bits[n:]))  # -1 is last
        self._has = {NEGATIVE: negative, POSITIVE: positive, None: negative | positive}
        self._none_and_all = pack(np.array([listed[0] < 0, listed[0] >= 0]))
        self._tabulated: dict[Term, np.ndarray] = {}

    def keep(self, formula: Term, rows: Rows) -> Rows:
        """Each row with those of its samples on which the formula holds, if there are any."""
        alive = rows.values(ALIVE) & self.holds(formula, rows)
        index = np.flatnonzero(reduce(or_, alive.T) != 0)
        kept = rows.select(index)
        kept.columns[ALIVE] = alive.take(index, axis=0)
        return kept

    def least(self, rows: Rows) -> np.ndarray:
        """The least of each row's samples."""
        bits = np.unpackbits(rows.values(ALIVE).view(np.uint8), axis=1, bitorder="little")
        return self.listed[rows.values(BLOCK), bits.argmax(axis=1)]

    def holds(self, formula: Term, rows: Rows) -> np.ndarray:
        if not formula.asks:
            return self._none_and_all.take(self.masks.value(formula, rows).view(np.uint8), axis=0)
        return rows.column((formula, BLOCK), formula.free | {BLOCK}, lambda home: self._holds(formula, home))

    def _holds(self, formula: Term, rows: Rows) -> np.ndarray:
        self.masks.meter.count_column(rows.count * self.rows.columns[ALIVE].shape[1] // 8)
        if formula.op in (Op.NOT, Op.FORALL):
            return ~self.holds(t.negate(formula), rows)
        if formula.op is Op.EXISTS:
            return self._look_up(formula, rows)
        if formula.op in CONNECTIVES:
            parts = (self.holds(part, rows) for part in without_sample_first(formula))
            return reduce(and_ if formula.op is Op.AND else or_, parts)
        if formula.op is Op.HAS and not formula.args[0].asks:
            vertices = self.masks.value(formula.args[0], rows)
            return self._has[formula.data[1]].take(vertices * self.rows.count + rows.values(BLOCK), axis=0)
        return self.holds(by_cases(formula), self.masks.meter.spend(rows))

    def _look_up(self, formula: Term, rows: Rows) -> np.ndarray:
        """A quantifier with few arguments is found once for all their values."""
        spans = tuple(map(self.masks.batch.bounds, arguments_of(formula)))
        general, variables = in_general(formula, spans)
        shape = (self.rows.count, *(span.stop - span.start for span in spans))
        if general not in self._tabulated:
            if prod(shape) > min(4 * rows.weight, LARGEST_GRID):
                return self._exists(formula, rows)
            blocks, *values = np.indices(shape).reshape(len(shape), -1)
            grid = self.rows.select(blocks)
            grid.bound |= general.free
            grid.columns.update({v: value + v.sort.low for v, value in zip(variables, values)})
            self._tabulated[general] = self._exists(general, grid)
        values = [self.masks.value(a, rows) - span.start for a, span in zip(arguments_of(formula), spans)]
        return self._tabulated[general].take(
            np.ravel_multi_index([rows.values(BLOCK), *values], shape), axis=0
        )

    def _exists(self, formula: Term, rows: Rows) -> np.ndarray:
        simple, tests = separate(formula.args[0], formula.data)
        found = np.zeros((rows.count, self.rows.columns[ALIVE].shape[1]), dtype=np.uint64)
        for extended in rows.extend(formula.data, self.masks.mask(simple, formula.data, rows)):
            index = self.masks.meter.spend(extended).index_into(rows)
            owners, starts, counts = np.unique(index, return_index=True, return_counts=True)
            own = starts + np.arange(int(counts.max()))[:, None] % counts  # the rows of each, with repeats
            found[owners] = np.bitwise_or.reduce(self.holds(t.conjoin(tests), extended).take(own, axis=0))
        return found


def all_samples(masks: Masks, instances: np.ndarray, sample: int | None) -> Iterator[Samples]:
    """The realizable samples of these instances, or the one that is given, in slices."""
    contexts = [masks.batch.contexts[i] for i in instances]
    lists = [sample_blocks(c.concepts) if sample is None else np.full((1, 64), sample) for c in contexts]
    owners, listed = np.repeat(instances, list(map(len, lists))), np.concatenate(lists)
    slices = -(-len(listed) // BLOCKS_AT_ONCE)
    for start in range(slices):  # strided, so that all cost alike
        before = masks.meter.spent
        yield Samples(masks, owners[start::slices], listed[start::slices])
        masks.meter.expect((masks.meter.spent - before) * slices)
