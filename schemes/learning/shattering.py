"""A largest shattered set of a 0/1 matrix, by branch and bound.

The points chosen so far cut the rows into cells, one for each pattern. To add r more points, every
cell needs 2^r rows, so a candidate must cut every cell into parts of at least 2^(r-1) rows. Few
candidates are tested with bitmasks. With many, one matrix product per cell counts the four patterns
of all pairs at once, and a candidate with too few partners is dropped before it is branched on.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ballpress.schemes.learning.masks import lowest, unpack

if TYPE_CHECKING:
    import numpy as np

# From this many candidates on, numpy's fixed costs are less than testing pairs one by one.
MATRIX_CANDIDATES = 20
# Past this many, the tables of pairs would take more than some hundred megabytes.
MATRIX_LIMIT = 4000

_Branch = tuple[int, list[int], list[int]]
"""A point to add, the cells that it leaves, and the candidates that may follow it."""


class ShatterSearch:
    """The search in a matrix of `height` rows, given by one bitmask of rows for each column."""

    def __init__(self, columns: Sequence[int], height: int) -> None:
        self.columns = columns
        self.height = height
        self.everything = (1 << height) - 1

    def growing(self, more_than: int = 0) -> Iterator[list[int]]:
        """Sorted shattered sets of each size above `more_than`, up to the largest."""
        # A shattered set holds no two columns that are equal or complementary.
        distinct: dict[int, int] = {}
        for x, column in enumerate(self.columns):
            distinct.setdefault(min(column, self.everything ^ column), x)
        cells, most = [self.everything], self.height.bit_length() - 1
        if len(distinct) >= MATRIX_CANDIDATES and self.height >= MATRIX_CANDIDATES:
            from ballpress.schemes.learning.alternation import alternation_bound

            most = min(most, alternation_bound(self._transposed.T))
        for size in range(more_than + 1, most + 1):
            found = self._extend(cells, self._cutting(cells, list(distinct.values()), 1 << (size - 1)), size)
            if found is None:
                return
            yield sorted(found)

    def first_rows(self, points: Sequence[int]) -> list[int]:
        """The first row with each pattern on a shattered set. Bit i of the pattern is at points[i]."""
        cells = [self.everything]
        for x in points:
            cells = self._split(cells, x)
        return [lowest(cell) for cell in cells]

    def _extend(self, cells: list[int], candidates: list[int], missing: int) -> list[int] | None:
        """`missing` candidates that are shattered within every cell."""
        if len(candidates) < missing:
            return None
        if missing == 1:
            return candidates[:1]
        branches = self._by_matrix if MATRIX_CANDIDATES <= len(candidates) <= MATRIX_LIMIT else self._by_masks
        for x, parts, partners in branches(cells, candidates, missing):
            if found := self._extend(parts, partners, missing - 1):
                return [x, *found]
        return None

    def _split(self, cells: list[int], x: int) -> list[int]:
        column = self.columns[x]
        return [cell & ~column for cell in cells] + [cell & column for cell in cells]

    def _cutting(self, cells: list[int], candidates: list[int], least: int) -> list[int]:
        """The candidates that cut every cell into two parts of at least `least` rows."""
        columns = self.columns
        for cell in cells:
            most = cell.bit_count() - least
            candidates = [x for x in candidates if least <= (cell & columns[x]).bit_count() <= most]
            if not candidates:
                break
        return candidates

    def _by_masks(self, cells: list[int], candidates: list[int], missing: int) -> Iterator[_Branch]:
        for i, x in enumerate(candidates[: len(candidates) - missing + 1]):
            parts = sorted(self._split(cells, x), key=int.bit_count)
            yield x, parts, self._cutting(parts, candidates[i + 1 :], 1 << (missing - 2))

    def _by_matrix(self, cells: list[int], candidates: list[int], missing: int) -> Iterator[_Branch]:
        import numpy as np

        least = 1 << (missing - 2)
        alive = np.array(candidates)
        partners = np.ones((len(alive), len(alive)), dtype=bool)
        for cell in sorted(cells, key=int.bit_count):
            block = (
                self._transposed[alive].compress(unpack([cell], self.height)[0], axis=1).astype(np.float32)
            )
            both = block @ block.T  # exact: the counts are far below 2^24
            ones = both.diagonal()
            first_only = ones[:, None] - both
            neither = (block.shape[1] - ones) - first_only
            enough = np.minimum(np.minimum(both, first_only), neither) >= least
            partners &= enough & enough.T
            while not (keep := partners.sum(axis=1) >= missing - 1).all():
                alive, partners = alive[keep], partners[keep][:, keep]
            if not len(alive):
                return
        order = partners.sum(axis=1).argsort(kind="stable")
        alive, partners = alive[order], np.triu(partners[order][:, order])
        for i in np.flatnonzero(partners.sum(axis=1) >= missing - 1):
            yield int(alive[i]), self._split(cells, alive[i]), alive[partners[i]].tolist()

    @cached_property
    def _transposed(self) -> np.ndarray:
        return unpack(self.columns, self.height)
