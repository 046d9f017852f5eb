"""The options that commands share. Each is written here once, for the command line and the library.

The command line makes `--up-to` of the field `up_to`. This module imports nothing heavy, so that `--help`
is quick.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from ballpress.schemes.errors import InputError

if TYPE_CHECKING:
    import networkx

    from ballpress.schemes.graph import Graph
    from ballpress.schemes.set_system import SetSystem

InstanceLike: TypeAlias = "Graph | SetSystem | networkx.Graph | str"
FamilyLike: TypeAlias = "str | Callable[[networkx.Graph], Any]"
FilePath: TypeAlias = "str | os.PathLike[str]"
Radius: TypeAlias = int | Literal["each"] | None

SOLVERS = ("z3", "cadical")
NUMBERINGS = ("all", "one")
MAX_TIMEOUT = 1e8  # three years, and the most that every system's interval timer takes


def option(metavar: str | tuple[str, ...], help: str, default: Any = None) -> Any:
    """A field with a value on the command line. `cli.options.TYPES` says how each `metavar` is read.

    A tuple in its place lists the choices.
    """
    return field(default=default, metadata={"metavar": metavar, "help": help})


def flag(help: str, default: bool = False) -> Any:
    """A field that is true or false. If it is true by default, its option begins with `--no-`."""
    return field(default=default, metadata={"help": help})


@dataclass(frozen=True, kw_only=True)
class InstanceOptions:
    """Which instances a run takes. `instances.selection.Selection` acts on them."""

    up_to: int | None = option("N", "Every graph of the family with 1 to N vertices.")
    order: int | None = option("N", "Every graph of the family with N vertices.")
    family: FamilyLike | None = option("NAME", "Which family, or file.py:function; a scheme has its own.")
    graphs: FilePath | Iterable[InstanceLike] | None = option(
        "FILE", "The graphs in a file; - is standard input."
    )
    format: str | None = option("NAME", "The format of that file, if its name does not tell.")
    graph: InstanceLike | None = option("G6", "One graph, in graph6 or sparse6.")
    concepts: FilePath | SetSystem | Iterable[Iterable[int] | str] | None = option(
        "FILE", "A set system: one concept a line, or a CSV matrix."
    )
    random: int | None = option("COUNT", "With --order: so many random graphs.")
    seed: int | None = option("S", "The seed for --random; the default is 0.")
    filter: bool = flag("Leave out, and count, graphs that are disconnected or outside the family.")
    shard: tuple[int, int] | None = option("I/M", "Part I of M, counted from 0.")


@dataclass(frozen=True, kw_only=True)
class WorkerOptions:
    jobs: int | None = option("J", "Worker processes; the default is all cores.")
    scheduler: str | None = option("ADDRESS", "Run on this Dask cluster.")
    timeout: float | None = option("SECONDS", "A limit for each instance.")


@dataclass(frozen=True, kw_only=True)
class Settings(WorkerOptions):
    """How a run is carried out. A field that bears on the result is also named in its log."""

    numberings: str | None = option(
        NUMBERINGS, "Every numbering, interval model and embedding of each instance, or only its own."
    )
    solver: str = option(SOLVERS, "The default is z3.", default="z3")
    simplify: bool = flag("Hand every query to the solver whole.", default=True)
    keep_going: bool = flag("Do not stop at the first instance that fails.")
    log: FilePath | None = option("DIR", "Write a certificate here, or resume from it.")
    proof: bool = flag("Also keep the queries and their refutation proofs.")
    progress: bool = False  # a bar on standard error, if that is a terminal

    def __post_init__(self) -> None:
        if self.jobs is not None and self.jobs < 1:
            raise InputError("--jobs must be at least 1")
        if self.timeout is not None and not 0 < self.timeout <= MAX_TIMEOUT:
            raise InputError(f"--timeout must be a positive number of seconds, at most {MAX_TIMEOUT:.0f}")
        if self.solver not in SOLVERS:
            raise InputError(f"there is no solver {self.solver!r}; choose {' or '.join(SOLVERS)}")
        if self.numberings not in (None, *NUMBERINGS):
            raise InputError(f"--numberings takes {' or '.join(NUMBERINGS)}, not {self.numberings!r}")
        if self.proof and self.log is None:
            raise InputError("--proof needs --log DIR, the folder that keeps the proofs")
        if self.proof:  # only CaDiCaL writes refutations, and they must be of the whole queries
            object.__setattr__(self, "simplify", False)
            object.__setattr__(self, "solver", "cadical")
