"""Counting the work of a search on arrays. All that a meter can do to a search is to stop it."""

from typing import Protocol, TypeVar

ROWS_PER_SLICE, CELLS_PER_COLUMN = 100, 3000  # what even the shortest one counts for
CELLS_PER_ROW = 16  # of a mask that is made for one row alone


class Slice(Protocol):
    count: int  # of its own rows
    weight: float  # those of the slices beside it too


S = TypeVar("S", bound=Slice)


class OverBudget(Exception):
    """The search has made, or is set to make, more rows than it is worth."""


class Meter:
    """A search may make a `budget` of rows, and has `spent` some. `cells` counts the work of all searches."""

    def __init__(self) -> None:
        self.budget = self.spent = 0.0
        self.cells = 0

    def start(self, budget: float) -> None:
        self.budget, self.spent = budget, 0.0

    def spend(self, rows: S) -> S:
        self.spent += max(rows.count, ROWS_PER_SLICE)
        self.expect(max(self.spent, rows.weight / 2))
        return rows

    def spend_on_cells(self, cells: int) -> None:
        self.spent += cells / CELLS_PER_ROW
        self.expect(self.spent)

    def expect(self, rows: float) -> None:
        if rows > self.budget:
            raise OverBudget

    def count_column(self, length: int) -> None:
        self.cells += length + CELLS_PER_COLUMN
