"""How a run is carried out: the options that every command shares."""

from __future__ import annotations

import os
from dataclasses import dataclass

from ballpress.schemes.errors import InputError

SOLVERS = ("z3", "cadical")
MAX_TIMEOUT = 1e8  # three years, and the most that every system's interval timer takes


@dataclass(frozen=True)
class Settings:
    jobs: int | None = None  # None: all cores, once the work is worth starting them
    scheduler: str | None = None
    solver: str = "z3"
    simplify: bool = True
    timeout: float | None = None
    keep_going: bool = False
    log: str | os.PathLike[str] | None = None
    proof: bool = False  # implies no simplification, and CaDiCaL, which writes the proofs
    progress: bool = False  # a bar on standard error, if that is a terminal

    def __post_init__(self) -> None:
        if self.jobs is not None and self.jobs < 1:
            raise InputError("--jobs must be at least 1")
        if self.timeout is not None and not 0 < self.timeout <= MAX_TIMEOUT:
            raise InputError(f"--timeout must be a positive number of seconds, at most {MAX_TIMEOUT:.0f}")
        if self.solver not in SOLVERS:
            raise InputError(f"there is no solver {self.solver!r}; choose {' or '.join(SOLVERS)}")
        if self.proof and self.log is None:
            raise InputError("--proof needs --log DIR, the folder that keeps the proofs")
        if self.proof:
            object.__setattr__(self, "simplify", False)
            object.__setattr__(self, "solver", "cadical")
