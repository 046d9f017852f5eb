"""The names that a user's class mentions, in its own code or in the user's code that it refers to."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any

_LIBRARIES = sys.stdlib_module_names | {"ballpress", "igraph", "networkx", "numpy", "scipy"}
_WRAPPED = ("function", "func", "fget", "__wrapped__")  # where tables, properties and caches keep their code


def names_used_by(cls: type) -> set[str]:
    """The names of globals and attributes, and the own names of the functions and classes so reached."""
    names: set[str] = set()
    pending: list[Any] = [cls]
    seen: dict[int, Any] = {}
    while pending:
        value = pending.pop()
        if id(value) in seen:
            continue
        seen[id(value)] = value
        if isinstance(value, ModuleType):
            pending += () if _is_library(value.__name__) else vars(value).values()
        elif isinstance(value, type):
            names.add(value.__name__)
            pending += [*value.__bases__, *(() if _is_library(value.__module__) else vars(value).values())]
        elif isinstance(value, FunctionType):
            names.add(value.__name__)
            if not _is_library(value.__module__):
                used = set(_names_in(value.__code__))
                names |= used
                pending += [value.__globals__.get(name) for name in used]
                pending += inspect.getclosurevars(value).nonlocals.values()
        if not isinstance(value, type | ModuleType):
            pending += [getattr(value, name, None) for name in _WRAPPED if name in dir(value)]
    return names


def _is_library(module: str | None) -> bool:
    return (module or "").partition(".")[0] in _LIBRARIES


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
