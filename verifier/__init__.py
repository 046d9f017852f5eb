"""Families, file formats, solvers, runs, certificates, reports and the command line.

The names below are the library. Each is imported on first use, so that the command line starts quickly.
"""

from typing import TYPE_CHECKING, Any

from ballpress.verifier.version import __version__ as __version__

_EXPORTS = {
    "certify": "ballpress.verifier.library",
    "check": "ballpress.verifier.library",
    "compress": "ballpress.verifier.library",
    "dimension": "ballpress.verifier.tasks.learning.dimension",
    "graphs": "ballpress.verifier.instances.selection",
    "hunt": "ballpress.verifier.tasks.hunt.hunting",
    "least": "ballpress.verifier.tasks.least.job",
    "pac": "ballpress.verifier.tasks.learning.pac",
    "prove": "ballpress.verifier.library",
    "reconstruct": "ballpress.verifier.library",
    "run": "ballpress.verifier.library",
    "Certified": "ballpress.verifier.tasks.certify.verdicts",
    "Inconclusive": "ballpress.verifier.tasks.certify.verdicts",
    "Proved": "ballpress.verifier.tasks.prove.verdicts",
    "Refuted": "ballpress.verifier.tasks.certify.verdicts",
    "Run": "ballpress.verifier.tasks.certify.verdicts",
    "Verdict": "ballpress.verifier.tasks.certify.verdicts",
    "Graph": "ballpress.schemes.graph",
    "SetSystem": "ballpress.schemes.set_system",
    "InputError": "ballpress.schemes.errors",
    "Undecided": "ballpress.encodings.solver",
}
__all__ = list(_EXPORTS)

if TYPE_CHECKING:
    from ballpress.encodings.solver import Undecided as Undecided
    from ballpress.schemes.errors import InputError as InputError
    from ballpress.schemes.graph import Graph as Graph
    from ballpress.schemes.set_system import SetSystem as SetSystem
    from ballpress.verifier.instances.selection import graphs as graphs
    from ballpress.verifier.library import certify as certify
    from ballpress.verifier.library import check as check
    from ballpress.verifier.library import compress as compress
    from ballpress.verifier.library import prove as prove
    from ballpress.verifier.library import reconstruct as reconstruct
    from ballpress.verifier.library import run as run
    from ballpress.verifier.tasks.certify.verdicts import Certified as Certified
    from ballpress.verifier.tasks.certify.verdicts import Inconclusive as Inconclusive
    from ballpress.verifier.tasks.certify.verdicts import Refuted as Refuted
    from ballpress.verifier.tasks.certify.verdicts import Run as Run
    from ballpress.verifier.tasks.certify.verdicts import Verdict as Verdict
    from ballpress.verifier.tasks.hunt.hunting import hunt as hunt
    from ballpress.verifier.tasks.learning.dimension import dimension as dimension
    from ballpress.verifier.tasks.learning.pac import pac as pac
    from ballpress.verifier.tasks.least.job import least as least
    from ballpress.verifier.tasks.prove.verdicts import Proved as Proved


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    import importlib

    return getattr(importlib.import_module(_EXPORTS[name]), name)


def __dir__() -> list[str]:
    return [*globals(), *_EXPORTS]
