"""What the encodings ask of a solver. The solvers themselves are in `ballpress.verifier.solvers`."""

from collections.abc import Callable, Sequence
from typing import Protocol

Clause = Sequence[int]
"""Literals as in DIMACS: variables count from 1, and a negative literal is a negated variable."""


class Undecided(Exception):
    """The solver stopped without an answer. This is never evidence for either verdict."""


class ContradictoryAssumptions(RuntimeError):
    """A fault of ballpress, which would otherwise certify anything."""

    def __init__(self) -> None:
        super().__init__("a query admits no sample at all, not even the empty one")


class Query(Protocol):
    """A growing set of clauses."""

    def add(self, clauses: Sequence[Clause]) -> None: ...

    def solve(self, wanted: Sequence[int]) -> list[bool] | None:
        """The values of the `wanted` variables in a model, or None if there is no model.

        A variable that occurs in no clause is false. Raises `Undecided` rather than guess. The same
        calls on a new query give the same model, whatever the process did before.
        """


Solver = Callable[[], Query]
"""Starts a query with no clauses."""


class MeteredQuery(Query, Protocol):
    propagations: int  # the work that it has done so far


MeteredSolver = Callable[[], MeteredQuery]
