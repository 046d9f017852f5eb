"""Recognizing code whose result is not settled by its arguments, and so must not be run for many samples.

It may depend on chance, on the time or on files. Or it may look at frames and identities, which under the
interpreter are not those of a real run.
"""

from __future__ import annotations

import dis
from functools import lru_cache
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType
from typing import Any

from ballpress.schemes.language.reachable import Scope, code_within, names_in

_MODULES = """_ctypes _datetime _io _random ctypes datetime dis fileinput gc glob importlib inspect io
    multiprocessing nt numpy.random os pathlib posix random secrets shutil signal socket subprocess tempfile
    threading time traceback tracemalloc uuid"""
_PREFIXES = tuple(f"{name}." for name in _MODULES.split())
_NAMES = "__import__ breakpoint dir eval exec globals hash id input locals open vars"
_BUILTINS = frozenset(_NAMES.split())
_HARMLESS_IN_SYS = frozenset(["getrecursionlimit", "intern", "exit"])
_STATE_IN_SYS = frozenset(
    ["_getframe", "exc_info", "exception", "getrefcount", "getsizeof", "modules", "stdin"]
)
_CALLED_DIRECTLY = frozenset(["__call__", "__init__", "__init_subclass__", "__post_init__"])
ATTRIBUTES = frozenset(
    ["__cause__", "__context__", "__traceback__", "__globals__", "__closure__", "gi_frame", "tb_frame"]
)
"""These lead to frames, or to exceptions that the interpreter does not chain."""


def is_hazard(scope: Scope, item: Any) -> bool:
    """Is it such a function, class, module or object, or a function of the claim's that names one?"""
    kind = type(item)
    if kind is FunctionType and scope.owns_function(item):
        return not _hazardous_names(item.__code__) <= item.__globals__.keys()
    if kind is BuiltinFunctionType:
        if item.__module__ == "builtins":
            return item.__name__ in _BUILTINS
        if item.__module__ == "sys":
            return item.__name__ not in _HARMLESS_IN_SYS
    if isinstance(item, ModuleType):
        return _is_hazardous_module(item.__name__)
    if kind is FunctionType or kind is BuiltinFunctionType or isinstance(item, type):
        return _is_hazardous_module(item.__module__)
    return str(kind.__module__).startswith(("numpy.random", "pathlib"))


@lru_cache(maxsize=1024)
def _is_hazardous_module(name: str | None) -> bool:
    return f"{name}.".startswith(_PREFIXES)


@lru_cache(maxsize=4096)
def _hazardous_names(code: CodeType) -> frozenset[str]:
    """A `__hash__` may call `hash`, since its result goes only to a set or a dictionary."""
    names = names_in(code)
    found = (names & ATTRIBUTES) | (names & _STATE_IN_SYS if "sys" in names else frozenset())
    if names & {"builtins", "__builtins__"}:
        found |= names & _BUILTINS
    elif names & _BUILTINS:
        steps = (step for inner in code_within(code) for step in dis.get_instructions(inner))
        found |= _BUILTINS & {step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}
    return found - {"hash"} if code.co_name == "__hash__" else found


def is_generated(function: Any) -> bool:
    """Has `dataclass` written it?"""
    return function.__code__.co_qualname.startswith("__create_fn__")


@lru_cache(maxsize=16)
def own_special_methods(scope: Scope, claim: type) -> frozenset[str]:
    """The names of those that the claim's own classes define, and that Python's containers may call."""
    kinds = [item for item in scope.reachable([claim]) if isinstance(item, type) and scope.owns_class(item)]
    members = [pair for kind in kinds for pair in vars(kind).items() if type(pair[1]) is FunctionType]
    own = {name for name, function in members if scope.owns_function(function) and not is_generated(function)}
    return frozenset(name for name in own if name.startswith("__") and name.endswith("__")) - _CALLED_DIRECTLY
