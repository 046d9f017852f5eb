"""The solvers behind `ballpress.encodings.solver`. Neither library is imported before it has to solve."""

from ballpress.encodings.solver import Solver
from ballpress.verifier.solvers.cadical import CadicalQuery, refutation
from ballpress.verifier.solvers.text import dimacs, smtlib
from ballpress.verifier.solvers.z3_query import Z3Query

__all__ = ["SOLVERS", "dimacs", "refutation", "smtlib", "solver", "solver_version"]

SOLVERS: dict[str, Solver] = {"z3": Z3Query, "cadical": CadicalQuery}


def solver(name: str) -> Solver:
    return SOLVERS[name]


def solver_version(name: str) -> str:
    """The version as a log states it, read from the installed package's metadata."""
    from importlib.metadata import version

    if solver(name) is Z3Query:
        return version("z3-solver")
    return f"1.9.5 (python-sat {version('python-sat')})"
