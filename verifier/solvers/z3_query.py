"""z3's finite-domain solver, fed DIMACS text, which is 40 times as fast as building terms in Python.

The model that z3 finds depends on the terms that its context has held before, so every model comes
from a context that has seen one query only. A new context costs five times as much as a small
query, and most queries have no model. So a small query is first tried in a shared context, and
only "no model" is taken from there.
"""

import threading
from collections.abc import Sequence
from typing import Any

from ballpress.encodings.solver import Clause, Undecided
from ballpress.verifier.solvers.text import dimacs

SMALL_QUERY = 5_000
"""Clauses. Above this, a new context costs a tenth of the query or less, and solving twice is the risk."""

_shared = threading.local()  # a z3 context must stay in one thread


class Z3Query:
    def __init__(self) -> None:
        self._pending: list[Clause] = []
        self._solver: Any = None
        self._refuted = False

    def add(self, clauses: Sequence[Clause]) -> None:
        self._pending += map(tuple, clauses)

    def solve(self, wanted: Sequence[int]) -> list[bool] | None:
        import z3

        try:
            self._refuted = self._refuted or not self._satisfiable()
            return None if self._refuted else self._values(wanted)
        except z3.Z3Exception as error:
            if "out of memory" not in str(error):
                raise
            raise Undecided("z3 ran out of memory") from error

    def _satisfiable(self) -> bool:
        import z3

        text = dimacs(self._pending)
        if self._solver is None:
            if len(self._pending) <= SMALL_QUERY:
                if not hasattr(_shared, "context"):
                    _shared.context = z3.Context()
                if not _check(z3.SolverFor("QF_FD", ctx=_shared.context), text):
                    return False
            self._solver = z3.SolverFor("QF_FD", ctx=z3.Context())
        satisfiable = _check(self._solver, text)
        self._pending = []  # kept until now, so that an interrupted call loses no clause
        return satisfiable

    def _values(self, wanted: Sequence[int]) -> list[bool]:
        # The model prints as lines "k!7 -> true": one call, where evaluating takes several a variable.
        words = _model_text(self._solver).split()
        names, arrows, values = words[::3], words[1::3], words[2::3]
        if not set(arrows) <= {"->"} or not set(values) <= {"true", "false"}:
            raise RuntimeError(f"z3 printed a model in an unknown form: {' '.join(words[:12])}")
        true = {int(name.removeprefix("k!")) for name, value in zip(names, values) if value == "true"}
        return [variable in true for variable in wanted]


def _model_text(solver: Any) -> str:
    import z3

    model = solver.model()
    z3.Z3_set_ast_print_mode(solver.ctx.ref(), z3.Z3_PRINT_SMTLIB_FULL)
    return str(z3.Z3_model_to_string(solver.ctx.ref(), model.model))


def _check(solver: Any, text: bytes) -> bool:
    import z3

    solver.from_string(text.decode())
    answer = z3.Z3_solver_check(solver.ctx.ref(), solver.solver)
    if answer != z3.Z3_L_UNDEF:
        return bool(answer == z3.Z3_L_TRUE)
    reason = solver.reason_unknown()
    if "keyboard" in reason:  # z3 takes the signal for itself while it solves
        raise KeyboardInterrupt
    raise Undecided(f"z3 gave up: {reason}")
