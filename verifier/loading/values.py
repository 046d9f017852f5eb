"""What a class is in this process, beyond the text of its files.

A module may have been edited since it was imported, an attribute may have been assigned, and a constant may
come from the environment. So we follow everything that the class's code names. Each function on the way must
be the one that its file now defines, and each other value gets a digest that is the same in any process.
"""

from __future__ import annotations

import argparse
import ast
import contextlib
import dis
import enum
import hashlib
import importlib
import numbers
import os
import re
import sys
from collections import defaultdict, deque
from collections.abc import Iterator
from functools import cache
from types import CodeType, FunctionType, ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.reachable import code_within, is_installed
from ballpress.schemes.language.rewriting import original
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.loading.user_code import SOURCE, Module, is_shipped, tracking_imports

SHIPPED = "ballpress"
"""The one name under which all the values of ballpress's own modules are digested."""
DEEPEST = 100  # levels of nesting; Python's stack ends soon after
# Of a library's object, we look only at what says which function it stands for.
_WRAPPED = (
    "__qualname__",
    "__func__",
    "__self__",
    "__wrapped__",
    "fget",
    "func",
    "function",
    "args",
    "keywords",
)


def values_of(cls: type, sources: dict[str, Module]) -> dict[str, str]:
    """A short digest for each attribute, global and environment variable that the class can reach.

    Raises `InputError` if a function differs from its file.
    """
    return _Walk(sources).digests(cls)


def differences(then: dict[str, str], now: dict[str, str]) -> str:
    """The names whose values differ, for a message. It is empty if there is none."""
    names = [name for name in {**then, **now} if then.get(name) != now.get(name)]
    return ", ".join("something in ballpress's own modules" if name == SHIPPED else name for name in names)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:12]


@cache
def _compiled(file: Module, loader: Any) -> set[CodeType]:
    """The code that importing the file would give now. pytest's loader rewrites each `assert` first."""
    try:
        tree = ast.parse(file.source)
    except (SyntaxError, ValueError):
        return set()
    if type(loader).__module__ == "_pytest.assertion.rewrite":
        sys.modules[type(loader).__module__].rewrite_asserts(tree, file.source, file.filename, loader.config)
    return set(code_within(compile(tree, file.filename, "exec", dont_inherit=True)))


class _Walk:
    def __init__(self, sources: dict[str, Module]) -> None:
        self._sources = sources
        texts = [module.source.decode(errors="replace") for module in sources.values()]
        self._words = set(re.findall(r"\w+", " ".join(texts)))  # Python and libraries add other attributes
        own_texts = [text for name, text in zip(sources, texts) if not is_shipped(name)]
        self._reads_environment = any(re.search(r"environ|getenv", text) for text in own_texts)
        self._environment = dict(os.environ)
        self._folders = {os.path.dirname(os.path.abspath(module.filename)) for module in sources.values()}
        self._pending: list[tuple[str, str, object]] = []  # a module, a name in it, and its value
        self._described: dict[int, tuple[object, str]] = {}  # holding the object keeps its id its own
        self._modules: set[ModuleType] = set()
        self._attributes: set[str] = set()  # the names that the code reads, on a module or on anything else
        self._texts: set[str] = set()  # any may name an environment variable, or an attribute for `getattr`

    def digests(self, cls: type) -> dict[str, str]:
        self._describe(cls, 0)
        found: defaultdict[str, set[str]] = defaultdict(set)
        done: set[tuple[str, str, int]] = set()
        while todo := [entry for entry in self._named() if (*entry[:2], id(entry[2])) not in done]:
            todo.sort(key=lambda entry: entry[1])  # the order decides where a cycle is cut
            for module, name, value in todo:
                done.add((module, name, id(value)))
                found[SHIPPED if is_shipped(module) else name].add(f"{name}={self._describe(value, 0)}")
        if sys.flags.optimize:
            found["python -O"].add("")
        return {name: _digest(" ".join(sorted(texts))) for name, texts in sorted(found.items())}

    def _named(self) -> Iterator[tuple[str, str, object]]:
        yield from self._pending
        for name in self._texts & self._environment.keys() if self._reads_environment else ():
            yield "", f"${name}", self._environment[name]
        for module in self._modules:
            names = self._attributes if is_shipped(module.__name__) else self._attributes | self._texts
            for name in names & vars(module).keys():
                if not name.startswith("__"):
                    yield module.__name__, name, vars(module)[name]

    def _is_own(self, name: str | None) -> bool:
        """Whether this names one of the hashed modules, or any other module of the user's."""
        if name in self._sources:
            return True
        if name is None or is_shipped(name) or name in sys.stdlib_module_names:
            return False
        filename = getattr(sys.modules.get(name), "__file__", None)
        return name == "__main__" or (filename is not None and not is_installed(filename))

    def _describe(self, value: Any, depth: int) -> str:
        if isinstance(value, str | os.PathLike) and not isinstance(value, enum.Enum):
            self._texts.add(str(value))
            return self._without_folder(str(value))
        if value is None or type(value) in (bool, float, bytes, range):
            return repr(value)
        if type(value) is int:
            return hex(value)
        if id(value) not in self._described:
            self._described[id(value)] = value, "a cycle"
            parts = self._parts(value) if depth < DEEPEST else []
            texts = [self._describe(part, depth + 1) for part in parts]
            in_order = sorted(texts) if isinstance(value, set | frozenset) else texts
            self._described[id(value)] = value, _digest(f"{type(value).__name__}{in_order}")
        return self._described[id(value)][1]

    def _without_folder(self, text: str) -> str:
        """A path beside the sources is the same path after they have moved together."""
        inside = [folder for folder in self._folders if (text + os.sep).startswith(folder + os.sep)]
        return repr(text[len(max(inside, key=len, default="")) :])

    def _parts(self, value: Any) -> list[Any]:
        """The values that determine this one. What has a name of its own is queued under that name."""
        if isinstance(value, FunctionType):
            return self._parts_of_function(value)
        if isinstance(value, type):
            if not self._is_own(value.__module__):
                return [value.__qualname__]
            members = [(name, member) for name, member in vars(value).items() if name in self._words]
            for name, member in members:
                if not name.startswith("__") or isinstance(member, FunctionType):
                    self._pending.append((value.__module__, f"{value.__qualname__}.{name}", member))
            return [value.__qualname__, *value.__bases__]
        if isinstance(value, ModuleType):
            if self._is_own(value.__name__):
                self._modules.add(value)
            return [value.__name__.rpartition(".")[2]]
        if isinstance(value, enum.Enum):
            return [type(value), value.name, value.value]
        if isinstance(value, numbers.Number | np.generic):
            return [str(value)]
        if isinstance(value, np.ndarray):
            return [value.shape, value.tolist() if value.dtype.hasobject else value.tobytes()]
        if isinstance(value, Graph | SetSystem):
            return [value.neighbours if isinstance(value, Graph) else value.rows]
        if isinstance(value, dict):
            return [type(value), *(part for pair in value.items() for part in pair)]
        if isinstance(value, list | tuple | deque | bytearray):
            return [type(value), *value]
        if isinstance(value, set | frozenset):
            return list(value)
        if type(value).__module__.startswith("networkx.classes.") and hasattr(value, "is_directed"):
            return [list(value.nodes(data=True)), list(value.edges(data=True))]
        if isinstance(value, SimpleNamespace | argparse.Namespace) or self._is_own(type(value).__module__):
            return [type(value), object.__getstate__(value)]
        keys = [key for key in _WRAPPED if hasattr(type(value), key) or key in getattr(value, "__dict__", ())]
        return [getattr(value, key, None) for key in keys]

    def _parts_of_function(self, function: FunctionType) -> list[Any]:
        code, module = original(function.__code__), function.__globals__.get("__name__", "")
        is_hashed = self._is_own(module) and self._is_hashed(code, function.__globals__)
        is_generated = not is_hashed and code.co_filename.startswith("<") and code.co_name.startswith("__")
        if is_generated or not self._is_own(module):
            return [function.__qualname__, getattr(function, "__wrapped__", None)]
        self._queue_what_it_names(code, function.__globals__)
        parts: list[Any] = [code.co_qualname, function.__defaults__, function.__kwdefaults__, vars(function)]
        for cell in function.__closure__ or ():
            with contextlib.suppress(ValueError):  # the variable has no value
                parts.append(cell.cell_contents)
        if is_hashed:
            return [*parts, code.co_firstlineno]
        for inner in code_within(code):
            parts += [inner.co_code, inner.co_names, *inner.co_consts]
        return parts

    def _is_hashed(self, code: CodeType, namespace: dict[str, Any]) -> bool:
        """Whether one of the sources defines the code."""
        file = self._sources.get(namespace["__name__"])
        if file is None:
            return False
        names_the_file = os.path.basename(code.co_filename) == os.path.basename(file.filename)
        if names_the_file and namespace.get(SOURCE) == file:
            return True
        is_defined = code in _compiled(file, namespace.get("__loader__"))
        if names_the_file and not is_defined:
            raise InputError(
                f"{file.filename} has changed since it was imported, so a log would name code that did not "
                "run; reload that module, or start Python again"
            )
        return is_defined

    def _queue_what_it_names(self, code: CodeType, namespace: dict[str, Any]) -> None:
        steps = [step for inner in code_within(code) for step in dis.get_instructions(inner)]
        names = {name for inner in code_within(code) for name in inner.co_names}
        texts = {step.argval for step in steps if step.opname == "LOAD_CONST" and type(step.argval) is str}
        self._attributes |= names
        for name in {step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}:
            if name in namespace and name.isidentifier() and not name.startswith("__"):
                self._pending.append((namespace["__name__"], name, namespace[name]))
        self._reads_environment |= not is_shipped(namespace["__name__"]) and bool(
            names & {"environ", "getenv"}
        )
        self._texts |= texts
        imported = {step.argval for step in steps if step.opname in ("IMPORT_NAME", "IMPORT_FROM")}
        imported |= texts if names & {"import_module", "__import__"} else set()
        for name in self._sources:
            if not is_shipped(name) and imported & {name, name.rpartition(".")[2]}:
                # Importing it now also settles which text the workers run. If that fails, they will say so.
                with (
                    tracking_imports(),
                    contextlib.redirect_stdout(sys.stderr),
                    contextlib.suppress(Exception),
                ):
                    self._modules.add(importlib.import_module(name))
