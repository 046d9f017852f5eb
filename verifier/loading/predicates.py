"""From `file.py:f` or `module:f` to the predicate of a family. A loaded scheme is not disturbed."""

from __future__ import annotations

import importlib
import os
import runpy
from collections.abc import Callable
from typing import Any

from ballpress.schemes.errors import InputError
from ballpress.verifier.loading.user_code import blamed_on, importing_apart
from ballpress.verifier.names import suggestion


def load_predicate(text: str) -> Callable[..., Any]:
    if text.endswith(".py"):
        raise InputError(f"name the predicate too, as in {text}:NAME")
    place, _, name = text.rpartition(":")
    is_file = place.endswith(".py")
    if is_file and not os.path.isfile(place):
        raise InputError(f"there is no file {place}")
    with importing_apart(os.path.abspath(os.path.dirname(place))), blamed_on(place):
        namespace = runpy.run_path(place) if is_file else vars(importlib.import_module(place))
    functions = {key: value for key, value in namespace.items() if callable(value)}
    if name not in functions:
        raise InputError(f"{place} has no predicate {name!r}{suggestion(name, functions)}")
    return functions[name]
