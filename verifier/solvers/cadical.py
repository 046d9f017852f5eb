"""CaDiCaL 1.9.5 (Biere and others), through python-sat, and its refutation proofs.

The search runs in slices of a fixed number of conflicts. Between two slices Python handles its
signals, so Ctrl-C and alarms arrive as exceptions, and the answer still does not depend on a clock.
"""

import ctypes
import os
import weakref
from collections.abc import Sequence
from itertools import chain
from typing import Any

from ballpress.encodings.solver import Clause, Undecided
from ballpress.verifier.solvers.trimming import trimmed

SLICE = 3_000
"""Conflicts: a few tenths of a second, and long enough that starting again costs little."""

_SATISFIABLE, _STOPPED = 1, 0


class CadicalQuery:
    """With `conflicts`, a call of `solve` that has met about that many raises `Undecided`."""

    def __init__(self, conflicts: int | None = None) -> None:
        self._conflicts = conflicts
        self._pending: list[Clause] = []
        self._occurring: set[int] = set()
        self._handle: Any = None
        self._refuted = False
        self.propagations = 0

    def add(self, clauses: Sequence[Clause]) -> None:
        self._pending += map(tuple, clauses)

    def solve(self, wanted: Sequence[int]) -> list[bool] | None:
        import pysolvers

        if self._refuted:
            return None
        if self._handle is None:
            self._handle = pysolvers.cadical195_new()
            self._release = weakref.finalize(self, pysolvers.cadical195_del, self._handle, None)
        self._occurring.update(map(abs, chain.from_iterable(self._pending)))
        try:
            satisfiable = _search(self._handle, self._pending, self._conflicts)
        finally:
            self.propagations = pysolvers.cadical195_acc_stats(self._handle)["propagations"]
        self._pending = []
        if not satisfiable:
            self._refuted = True
            self._release()  # now, because Python drops a Ctrl-C that arrives during a finalizer
            return None
        true = self._occurring.intersection(pysolvers.cadical195_model(self._handle) or ())
        return [variable in true for variable in wanted]


def refutation(clauses: Sequence[Clause]) -> bytes | None:
    """An LRAT proof, as text, that the clauses have no model; None if they have one."""
    from tempfile import NamedTemporaryFile

    import pysolvers

    for number, clause in enumerate(clauses, 1):
        if not clause:  # CaDiCaL has nothing to derive then, and writes nothing
            return b"%d 0 %d 0\n" % (len(clauses) + 1, number)
    with NamedTemporaryFile() as trace:
        handle = pysolvers.cadical195_new()
        pysolvers.cadical195_set(handle, "lrat", 1)
        pysolvers.cadical195_set(handle, "binary", 0)
        try:
            _trace_to(handle, trace.name)
            if _search(handle, clauses, None):
                return None
        finally:
            pysolvers.cadical195_del(handle, None)  # which closes the trace
        return trimmed(trace.read(), len(clauses))


def _trace_to(handle: Any, path: str) -> None:
    """Call CaDiCaL's own `Solver::trace_proof(path)`, after which it closes the file itself.

    python-sat's function for this opens a C stream that nothing closes, and macOS allows only 256.
    """
    import pysolvers

    unwrap = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    method = ctypes.CFUNCTYPE(ctypes.c_bool, ctypes.c_void_p, ctypes.c_char_p)
    solver = unwrap(("PyCapsule_GetPointer", ctypes.pythonapi))(handle, None)
    trace_proof = method(("_ZN10CaDiCaL1956Solver11trace_proofEPKc", ctypes.CDLL(pysolvers.__file__)))
    if not trace_proof(solver, os.fsencode(path)):
        raise Undecided(f"CaDiCaL cannot write its proof to {path}")


def _search(handle: Any, clauses: Sequence[Clause], conflicts: int | None) -> bool:
    import pysolvers

    for clause in clauses:
        pysolvers.cadical195_add_cl(handle, clause)
    spent = 0
    while conflicts is None or spent < conflicts:
        pysolvers.cadical195_cbudget(handle, SLICE)
        # python-sat's own `solve_limited` answers Ctrl-C by a long jump out of CaDiCaL, which leaves
        # the solver broken and its signal handler in place. The last argument turns that off.
        answer = pysolvers.cadical195_solve_lim(handle, [], 0)
        if answer != _STOPPED:
            return bool(answer == _SATISFIABLE)
        spent += SLICE
    raise Undecided(f"CaDiCaL gave up after {spent} conflicts")
