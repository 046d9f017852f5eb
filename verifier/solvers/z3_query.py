"""z3's finite-domain solver, fed DIMACS text, which is 40 times as fast as building terms in Python.

The model that z3 finds depends on the terms that its context has held before, so every model comes
from a context that has seen one query only. A new context costs five times as much as a small
query, and most queries have no model. So a small query is first tried in a shared context, and
only "no model" is taken from there.

z3's own handler for Ctrl-C can deadlock when the signal comes as a check starts or ends. So it is
turned off, and the search runs in slices of conflicts, between which Python handles its signals.

z3's parameters are global, so they are reset before each use. That happens only in workers, and a
caller's own settings stay as they were.
"""

import ctypes
import threading
from collections.abc import Sequence
from typing import Any

from ballpress.encodings.solver import Clause, Undecided
from ballpress.verifier.solvers.text import dimacs

SMALL_QUERY = 5_000
"""Clauses. Above this, a new context costs a tenth of the query or less, and solving twice is the risk."""

SLICE = 5_000
"""Conflicts: a few tenths of a second, and long enough that starting again costs little."""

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
        except ctypes.ArgumentError as error:  # ctypes wraps what is raised as it converts an argument
            if "KeyboardInterrupt" not in str(error):
                raise
            raise KeyboardInterrupt from None

    def _satisfiable(self) -> bool:
        import z3

        z3.reset_params()
        text = dimacs(self._pending)
        if self._solver is None:
            if len(self._pending) <= SMALL_QUERY and not _satisfiable_in_shared_context(text):
                return False
            context = z3.Context()
            self._solver = z3.SolverFor("QF_FD", ctx=context), _parameters(context)
        solver, parameters = self._solver
        satisfiable = _check(solver.ctx, solver.solver, parameters, text)
        self._pending = []  # kept until now, so that an interrupted call loses no clause
        return satisfiable

    def _values(self, wanted: Sequence[int]) -> list[bool]:
        # The model prints as lines "k!7 -> true": one call, where evaluating takes several a variable.
        words = _model_text(self._solver[0]).split()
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


def _satisfiable_in_shared_context(text: bytes) -> bool:
    import z3

    if not hasattr(_shared, "parameters"):
        _shared.parameters = _parameters(z3.Context())
    context = _shared.parameters.ctx
    # Not a `z3.Solver`: Python drops a Ctrl-C that arrives while its `__del__` runs.
    solver = z3.Z3_mk_solver_for_logic(context.ref(), z3.to_symbol("QF_FD", context))
    z3.Z3_solver_inc_ref(context.ref(), solver)
    try:
        return _check(context, solver, _shared.parameters, text)
    finally:
        z3.Z3_solver_dec_ref(context.ref(), solver)


def _parameters(context: Any) -> Any:
    import z3

    return z3.args2params((), {"ctrl_c": False, "max_conflicts": SLICE}, context)


def _check(context: Any, solver: Any, parameters: Any, text: bytes) -> bool:
    import z3

    z3.Z3_solver_set_params(context.ref(), solver, parameters.params)
    z3.Z3_solver_from_string(context.ref(), solver, text.decode())
    while (answer := z3.Z3_solver_check(context.ref(), solver)) == z3.Z3_L_UNDEF:
        reason = z3.Z3_solver_get_reason_unknown(context.ref(), solver)
        if "conflicts" not in reason:
            raise Undecided(f"z3 gave up: {reason}")
    return bool(answer == z3.Z3_L_TRUE)
