"""CaDiCaL 1.9.5 (Biere and others), through python-sat, and its refutation proofs.

The search runs in slices of a fixed number of conflicts. Between two slices Python handles its
signals, so Ctrl-C and alarms arrive as exceptions, and the answer still does not depend on a clock.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from ballpress.encodings.solver import Clause, Undecided

SLICE = 3_000
"""Conflicts: a few tenths of a second, and long enough that starting again costs little."""

_SATISFIABLE, _STOPPED = 1, 0


class CadicalQuery:
    """With `conflicts`, a call of `solve` that has met about that many raises `Undecided`."""

    def __init__(self, conflicts: int | None = None, with_proof: bool = False) -> None:
        self._conflicts = conflicts
        self._with_proof = with_proof
        self._pending: list[Clause] = []
        self._occurring: set[int] = set()
        self._solver: Any = None

    def add(self, clauses: Sequence[Clause]) -> None:
        self._pending += map(tuple, clauses)

    def solve(self, wanted: Sequence[int]) -> list[bool] | None:
        import pysolvers

        self._load()
        if not self._search():
            return None
        true = self._occurring.intersection(pysolvers.cadical195_model(self._solver.cadical) or ())
        return [variable in true for variable in wanted]

    def proof(self) -> bytes:
        """The DRAT text of all that the solver has derived, ending in the empty clause."""
        lines = self._solver.get_proof()
        if "0" in lines:
            del lines[lines.index("0") :]
        # CaDiCaL writes no empty clause when the input alone propagates to a conflict.
        return "\n".join([*lines, "0\n"]).encode()

    def _load(self) -> None:
        import pysolvers
        from pysat.solvers import Cadical195

        if self._solver is None:
            self._solver = Cadical195(with_proof=self._with_proof)
        self._occurring.update(map(abs, chain.from_iterable(self._pending)))
        add, handle = pysolvers.cadical195_add_cl, self._solver.cadical
        for clause in self._pending:
            add(handle, clause)
        self._pending = []

    def _search(self) -> bool:
        import pysolvers

        spent = 0
        while self._conflicts is None or spent < self._conflicts:
            self._solver.conf_budget(SLICE)
            # Not `solve_limited`: it answers Ctrl-C by a long jump out of CaDiCaL, which leaves the
            # solver broken and its own signal handler in place. The last argument turns that off.
            answer = pysolvers.cadical195_solve_lim(self._solver.cadical, [], 0)
            if answer != _STOPPED:
                return bool(answer == _SATISFIABLE)
            spent += SLICE
        raise Undecided(f"CaDiCaL gave up after {spent} conflicts")


def refutation(clauses: Sequence[Clause]) -> bytes | None:
    """A DRAT proof, as text, that the clauses have no model; None if they have one."""
    query = CadicalQuery(with_proof=True)
    query.add(clauses)
    return query.proof() if query.solve([]) is None else None
