"""Finite concept classes given as a matrix."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ballpress.schemes.errors import InputError

if TYPE_CHECKING:
    import numpy as np


class SetSystem:
    """Distinct rows over the points 0..n-1, sorted lexicographically, with labels 0..labels-1.

    In a binary class, label 1 is positive and label 0 negative. A row may be a string of digits.
    """

    def __init__(self, rows: Iterable[Iterable[int] | str], names: Sequence[str] | None = None) -> None:
        self.rows = tuple(sorted({tuple(map(int, row)) for row in rows}))
        if not self.rows or not self.rows[0]:
            raise InputError("a concept class needs at least one concept and one point")
        self.n = len(self.rows[0])
        if any(len(row) != self.n for row in self.rows):
            raise InputError("the concepts of a class must all have the same number of points")
        if min(map(min, self.rows)) < 0:
            raise InputError("labels must not be negative")
        self.labels = max(2, 1 + max(map(max, self.rows)))
        self.names = None if names is None else tuple(names)

    @cached_property
    def matrix(self) -> np.ndarray:
        import numpy as np

        return np.array(self.rows, dtype=np.int16)

    def name(self, point: int) -> str:
        return str(point) if self.names is None else self.names[point]

    def __reduce__(self) -> tuple[object, ...]:
        return SetSystem, (self.rows, self.names)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SetSystem) and self.rows == other.rows

    def __hash__(self) -> int:
        return hash(self.rows)

    def __repr__(self) -> str:
        return f"SetSystem({len(self.rows)} concepts on {self.n} points)"
