"""Partial assignments as columns, and sets of values as rows of machine words."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from itertools import pairwise

import numpy as np

from ballpress.schemes.logic.terms import INT, Term, var

INSTANCE = var("?instance", INT)  # its position in the batch
ROWS_AT_ONCE = 1 << 15  # few enough for the columns to stay in the processor's cache


def pack(truths: np.ndarray) -> np.ndarray:
    """The last axis as bits, in words just wide enough."""
    *shape, size = truths.shape
    width = next((bits for bits in (8, 16, 32) if size <= bits), -(-size // 64) * 64)
    padded = np.zeros((*shape, width), dtype=bool)
    padded[..., :size] = truths
    words = np.packbits(padded.reshape(-1), bitorder="little").view(f"<u{min(width, 64) // 8}")
    return words.reshape(-1, max(1, width // 64))


class Rows:
    """Assignments to the `bound` variables, each extending or repeating a row of `parent`.

    A column is computed in whichever ancestor makes that cheapest, and gathered from there. `weight` is the
    number of rows that such a computation would cost in all: this slice, and the slices beside it.
    """

    def __init__(self, count: int, parent: Rows | None = None, index: np.ndarray | None = None) -> None:
        self.count = count
        self.parent = parent
        self.bound: frozenset[Term] = parent.bound if parent else frozenset([INSTANCE])
        self.newest: Term | None = parent.newest if parent else None
        self.at_once: int = parent.at_once if parent else ROWS_AT_ONCE
        self.weight = float(count)
        self.columns: dict[Hashable, np.ndarray] = {} if parent else {INSTANCE: np.arange(count)}
        self._indices: dict[Rows | None, np.ndarray] = {} if index is None else {parent: index}

    def index_into(self, ancestor: Rows) -> np.ndarray:
        """For each row, the one that it stems from."""
        line = [self]
        while ancestor not in line[-1]._indices:
            assert line[-1].parent is not None
            line.append(line[-1].parent)
        for parent, child in pairwise(reversed(line)):
            child._indices[ancestor] = parent._indices[ancestor].take(child._indices[parent])
        return self._indices[ancestor]

    def column(
        self, key: Hashable, needs: frozenset[Term], compute: Callable[[Rows], np.ndarray]
    ) -> np.ndarray:
        if key not in self.columns:
            home, rows = self, self.parent
            while rows is not None and needs <= rows.bound:
                if key in rows.columns:
                    home = rows
                    break
                home, rows = rows if rows.weight < home.weight else home, rows.parent
            if key not in home.columns:
                home.columns[key] = compute(home)
            if home is not self:
                self.columns[key] = home.columns[key].take(self.index_into(home), axis=0)
        return self.columns[key]

    def values(self, key: Hashable) -> np.ndarray:
        """The column of a bound variable."""
        return self.column(key, frozenset(), lambda rows: rows.columns[key])

    @property
    def instances(self) -> np.ndarray:
        return self.values(INSTANCE)

    def keep(self, wanted: np.ndarray) -> Rows:
        index = np.flatnonzero(wanted)
        return self if len(index) == self.count else self.select(index)

    def select(self, index: np.ndarray) -> Rows:
        rows = Rows(len(index), self, index)
        rows.weight = self.weight * len(index) / self.count
        return rows

    def extend(self, variable: Term, masks: np.ndarray) -> Iterator[Rows]:
        """Each row with each value in its mask, in slices."""
        counts = np.bitwise_count(masks)
        ends = np.cumsum(counts.reshape(-1), dtype=np.int64)[counts.shape[1] - 1 :: counts.shape[1]]
        total, width = int(ends[-1]), masks.itemsize * 8 * masks.shape[1]
        start = done = 0
        while done < total:
            one_row, full = ends.searchsorted([done, done + self.at_once], "right").tolist()
            stop = max(one_row + 1, full)
            bits = np.unpackbits(np.ascontiguousarray(masks[start:stop]).view(np.uint8), bitorder="little")
            positions = np.flatnonzero(bits.view(bool))
            index = positions // width
            values = positions - index * width
            rows = Rows(len(index), self, index + start if start else index)
            rows.bound, rows.newest = self.bound | {variable}, variable
            rows.weight = self.weight * total / self.count
            rows.columns[variable] = values + variable.sort.low if variable.sort.low else values
            yield rows
            start, done = stop, int(ends[stop - 1])
