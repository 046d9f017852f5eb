"""Everything that meets the user or the machine: commands, files, workers, logs and solvers.

The names below are the library. Each is imported on first use, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ballpress.verifier.version import __version__ as __version__

_EXPORTS = {
    "verifier.library": ["certify", "check", "compress", "prove", "reconstruct", "run"],
    "verifier.instances.selection": ["graphs"],
    "verifier.tasks.certify.verdicts": ["Certified", "Inconclusive", "Refuted", "Run", "Verdict"],
    "verifier.tasks.hunt.hunting": ["hunt"],
    "verifier.tasks.learning.dimension": ["dimension"],
    "verifier.tasks.learning.pac": ["pac"],
    "verifier.tasks.least.job": ["least"],
    "verifier.tasks.prove.verdicts": ["Proved"],
    "encodings.solver": ["Undecided"],
    "schemes.errors": ["InputError"],
    "schemes.graph": ["Graph"],
    "schemes.set_system": ["SetSystem"],
}
_MODULE_OF = {name: module for module, names in _EXPORTS.items() for name in names}
__all__ = list(_MODULE_OF)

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
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"ballpress.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
