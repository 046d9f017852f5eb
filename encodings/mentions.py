"""What a user's class or function mentions, in its own code or in the user's code that it refers to."""

from __future__ import annotations

import inspect
import os
import sys
from collections.abc import Iterable, Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any

_LIBRARIES = sys.stdlib_module_names | {"ballpress", "igraph", "networkx", "numpy", "scipy"}
_WRAPPED = ("function", "func", "fget", "__wrapped__")  # where tables, properties and caches keep their code


def names_used_by(cls: type) -> set[str]:
    """The names of globals and attributes, and the own names of the functions and classes so reached."""
    reached = list(_reached_from([cls]))
    names = {value.__name__ for value in reached if isinstance(value, type | FunctionType)}
    return names.union(*(code.co_names for value in reached for code in _users_code(value)))


def lines_used_by(functions: Iterable[Any], filename: str) -> set[int | None]:
    """The lines of a file that these functions may run."""
    codes = (code for value in _reached_from(functions) for code in _users_code(value))
    in_file = (code for code in codes if os.path.abspath(code.co_filename) == os.path.abspath(filename))
    return {line for code in in_file for _, _, line in code.co_lines()}


def _reached_from(roots: Iterable[Any]) -> Iterator[Any]:
    pending = list(roots)
    seen: dict[int, Any] = {}
    while pending:
        value = pending.pop()
        if id(value) not in seen:
            seen[id(value)] = value
            yield value
            pending += _parts(value)


def _parts(value: Any) -> list[Any]:
    if isinstance(value, ModuleType):
        return [] if _is_library(value.__name__) else list(vars(value).values())
    if isinstance(value, type):
        return [*value.__bases__, *(() if _is_library(value.__module__) else vars(value).values())]
    parts = [getattr(value, name, None) for name in _WRAPPED if name in dir(value)]
    if codes := list(_users_code(value)):
        parts += [value.__globals__.get(name) for code in codes for name in code.co_names]
        parts += inspect.getclosurevars(value).nonlocals.values()
    return parts


def _users_code(value: Any) -> Iterator[CodeType]:
    """That of a user's function, and of the functions and comprehensions inside it."""
    is_users = isinstance(value, FunctionType) and not _is_library(value.__module__)
    pending = [value.__code__] if is_users else []
    for code in pending:
        yield code
        pending += [constant for constant in code.co_consts if isinstance(constant, CodeType)]


def _is_library(module: str | None) -> bool:
    return (module or "").partition(".")[0] in _LIBRARIES
