"""Everything that a piece of the user's code can reach: its objects, functions, classes and globals."""

from __future__ import annotations

import dis
import gc
import os
import site
import sys
import sysconfig
from collections.abc import Collection, Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from types import BuiltinFunctionType, CodeType, FrameType, FunctionType, ModuleType
from typing import Any

_ATOMS = frozenset([int, float, complex, bool, str, bytes, type(None), range, CodeType, FrameType])
_MADE_AT_RUN_TIME = 1 << 9  # the flag of a class that is not built into Python or an extension
_OURS = (
    "ballpress.schemes.language.",
    "ballpress.schemes.graph",
    "ballpress.encodings.",
    "ballpress.verifier.",
)
_SHIPPED_CLAIMS = tuple(
    f"ballpress.schemes.{name}" for name in ("balls.", "lemmas.", "axioms.", "geometry.", "learning.schemes")
)


@cache
def _library_folders() -> tuple[str, ...]:
    folders = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    return tuple(os.path.join(os.path.realpath(folder), "") for folder in folders)


@cache
def is_installed(filename: str) -> bool:
    """Is it a file of the standard library or of an installed package?"""
    return filename.startswith("<frozen") or os.path.realpath(filename).startswith(_library_folders())


def is_cache(item: object) -> bool:
    """Is it a function under `functools.cache` or `lru_cache`?"""
    return type(item) is type(is_installed)


def code_within(code: CodeType) -> Iterator[CodeType]:
    """The code, and that of the functions and comprehensions inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_within(constant)


@lru_cache(maxsize=4096)
def names_in(code: CodeType) -> frozenset[str]:
    return frozenset(name for inner in code_within(code) for name in inner.co_names)


def reads_only(function: object, attributes: Collection[str]) -> bool:
    """Is it a function of one argument, with which it does nothing but read these attributes?"""
    if type(function) is not FunctionType or function.__code__.co_argcount != 1:
        return False
    code = function.__code__
    name = code.co_varnames[0]
    for step, after in pairwise(dis.get_instructions(code)):
        is_a_use = step.argval == name or (type(step.argval) is tuple and name in step.argval)
        if is_a_use and not (after.opname == "LOAD_ATTR" and after.argval in attributes):
            return False
    return name not in code.co_cellvars and names_in(code).isdisjoint(["locals", "vars", "eval", "exec"])


class Scope:
    """Tells the code of a claim from that of libraries. `packages` count as its own even if installed."""

    def __init__(self, packages: Iterable[str] = ()) -> None:
        self._packages = set(packages)
        self.owns = cache(self._owns)

    @classmethod
    def of(cls, kind: type) -> Scope:
        """The packages that define the class and its bases are its own."""
        return cls({base.__module__.partition(".")[0] for base in kind.__mro__} - sys.stdlib_module_names)

    def own_functions(self, items: Iterable[object]) -> list[FunctionType]:
        return [item for item in items if type(item) is FunctionType and self.owns_function(item)]

    def _owns(self, module: str | None, filename: str | None) -> bool:
        name = module or ""
        package = name.partition(".")[0]
        if package == "ballpress":
            return name.startswith(_SHIPPED_CLAIMS)
        if package in self._packages or name == "__main__":  # a worker has another script
            return True
        return package not in sys.stdlib_module_names if filename is None else not is_installed(filename)

    def owns_function(self, function: FunctionType) -> bool:
        module = function.__globals__
        return self.owns(module.get("__name__"), module.get("__file__") or function.__code__.co_filename)

    def owns_class(self, kind: type) -> bool:
        if not kind.__flags__ & _MADE_AT_RUN_TIME or kind.__module__ == "builtins":
            return False
        return self.owns(kind.__module__, getattr(sys.modules.get(kind.__module__), "__file__", None))

    def reachable(self, roots: Iterable[object], known: Iterable[object] = ()) -> Iterator[Any]:
        """Each object once. The inside of a library's modules, classes and functions is passed over, and so
        is that of ballpress's own objects. The `known` objects are left out, and not looked into."""
        seen = {id(item): item for item in known}
        todo = list(roots)
        while todo:
            item = todo.pop()
            if type(item) not in _ATOMS and id(item) not in seen:
                seen[id(item)] = item
                yield item
                todo.extend(self.parts(item))

    def parts(self, item: Any) -> list[Any]:
        """The objects to which it refers."""
        kind: Any = type(item)
        if kind in (list, tuple, set, frozenset):
            return list(item)
        if kind is dict:
            return [*item, *item.values()]
        if kind is FunctionType:
            return self._parts_of_function(item)
        if is_cache(item):
            return [item.__wrapped__]
        if isinstance(item, type):
            return [*vars(item).values(), *item.__bases__] if self.owns_class(item) else []
        if isinstance(item, ModuleType):
            filename = vars(item).get("__file__")
            is_own = self.owns(item.__name__, filename) and not item.__name__.startswith("ballpress")
            members = vars(item).items() if is_own else ()
            return [value for name, value in members if not name.startswith("__")]
        if kind is BuiltinFunctionType:
            return [item.__self__]
        if str(kind.__module__).startswith(_OURS):
            return [item.function, item.owner] if kind.__name__ == "Table" else []
        if hasattr(kind, "is_directed") and hasattr(item, "_adj"):
            caches = {"__networkx_cache__", *cached_properties(kind)}
            return [value for name, value in vars(item).items() if name not in caches]
        attributes = getattr(item, "__dict__", None) if kind.__dictoffset__ else None
        return [attributes, *gc.get_referents(item)]

    def _parts_of_function(self, function: FunctionType) -> list[Any]:
        if not self.owns_function(function):  # it may wrap one that is the claim's
            held = [*gc.get_referents(*function.__closure__ or ()), vars(function).get("__wrapped__")]
            return [part for part in held if type(part) is FunctionType and self.owns_function(part)]
        parts: list[Any] = [function.__closure__, vars(function)]
        parts += [function.__defaults__, function.__kwdefaults__]
        names, module = names_in(function.__code__), function.__globals__
        parts += [module[name] for name in sorted(module.keys() & names) if name[:2] != "__"]
        parts += map(sys.modules.get, sorted(sys.modules.keys() & names))
        return parts


@lru_cache(maxsize=1024)
def cached_properties(kind: type) -> set[str]:
    members = (member for base in kind.__mro__ for member in vars(base).items())
    return {name for name, member in members if isinstance(member, cached_property)}


def names_used_by(kind: type) -> set[str]:
    """The globals and attributes that its code names, and the functions and classes so reached."""
    scope = Scope.of(kind)
    reached = list(scope.reachable([kind]))
    names = {item.__name__ for item in reached if isinstance(item, type | FunctionType)}
    return names.union(*(names_in(function.__code__) for function in scope.own_functions(reached)))


def lines_used_by(roots: Iterable[object], filename: str) -> set[int | None]:
    """The lines of a user's file that these functions may run."""
    scope = Scope()
    codes = [function.__code__ for function in scope.own_functions(scope.reachable(roots))]
    in_file = [code for code in codes if os.path.abspath(code.co_filename) == os.path.abspath(filename)]
    return {line for code in in_file for inner in code_within(code) for _, _, line in inner.co_lines()}
