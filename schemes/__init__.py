"""The mathematics: the scheme language, concept classes, geometry and the shipped schemes.

The names below are imported on first use, so that reading the catalog loads no numpy.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ballpress.schemes.language.api import *  # noqa: F403
else:  # hidden from type checkers, which would take any name for one of these

    def __getattr__(name: str) -> object:
        if name == "__all__" or not (name.startswith("_") or find_spec(f"{__name__}.{name}")):
            api = import_module("ballpress.schemes.language.api")
            if name == "__all__" or name in api.__all__:
                return getattr(api, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
