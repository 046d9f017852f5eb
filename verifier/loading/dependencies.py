"""The source files that a scheme depends on, found by following import statements, wherever they stand.

They are the user's own modules and ballpress's. The standard library and installed packages are left
out, but for the package that holds the scheme itself.
"""

from __future__ import annotations

import ast
import functools
import hashlib
import importlib.util
import os
import re
import site
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from typing import NamedTuple

ENGINE = (
    "ballpress.encodings.checker",
    "ballpress.schemes.language.api",
    "ballpress.schemes.concrete.trials",
)

# ballpress's own modules are uniformly formatted. Parsing only these lines saves a tenth of a second.
_IMPORT_STATEMENT = re.compile(
    rb"^ *(from ballpress[\w.]* import (?:\([^)]*\)|.*)|import ballpress.*)", re.MULTILINE
)


class Module(NamedTuple):
    filename: str
    source: bytes


def is_shipped(name: str) -> bool:
    return name.partition(".")[0] == "ballpress"


@functools.cache
def _library_folders() -> tuple[str, ...]:
    folders = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    return tuple(os.path.join(os.path.realpath(folder), "") for folder in folders)


def is_installed(filename: str) -> bool:
    return os.path.realpath(filename).startswith(_library_folders())


def _locate(name: str) -> str | None:
    """The module's file, or for a namespace package its first folder."""
    if filename := getattr(sys.modules.get(name), "__file__", None):
        return filename
    try:
        spec = importlib.util.find_spec(name)
    except Exception:  # `name` is an attribute, or its package does not import: a run would say so
        return None
    if spec is None:
        return None
    return spec.origin if spec.has_location else next(iter(spec.submodule_search_locations or ()), None)


def _imports(name: str, module: Module) -> Iterator[str]:
    package = name if module.filename.endswith("__init__.py") else name.rpartition(".")[0]
    yield package
    source = b"\n".join(_IMPORT_STATEMENT.findall(module.source)) if is_shipped(name) else module.source
    try:
        pending: list[ast.AST] = [ast.parse(source)]
    except SyntaxError:
        if is_shipped(name):
            raise
        return  # a run that imports this module would say so
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and (package or not node.level):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (base, *(f"{base}.{alias.name}" for alias in node.names))
        elif not isinstance(node, ast.expr):
            pending.extend(ast.iter_child_nodes(node))


def closure(roots: Iterable[str], known: dict[str, Module], without: Iterable[str] = ()) -> dict[str, Module]:
    """The modules that the roots import, directly or not. `known` gives sources that were read earlier."""
    pending, seen, found = list(roots), {"", *without}, {}
    home = {"ballpress", pending[0].partition(".")[0]}
    while pending:
        name = pending.pop()
        if name in seen:
            continue
        seen.add(name)
        top = name.partition(".")[0]
        if name not in known and top not in home and is_installed(_locate(top) or os.__file__):
            continue
        module = known.get(name) or _read(name)
        if module:
            found[name] = module
            pending += [name.rpartition(".")[0], *_imports(name, module)]
    return found


def _read(name: str) -> Module | None:
    filename = _locate(name)
    if filename is None or not filename.endswith(".py") or not os.path.isfile(filename):
        return None
    with open(filename, "rb") as file:
        return Module(filename, file.read())


def digest(modules: Iterable[Module]) -> str:
    """Of the contents alone, so that files may move, and whatever their line ends."""
    parts = sorted(hashlib.sha256(module.source.replace(b"\r\n", b"\n")).digest() for module in modules)
    return hashlib.sha256(b"".join(parts)).hexdigest()


@functools.cache
def engine() -> dict[str, Module]:
    """The scheme language and its encoding."""
    return closure(ENGINE, {})
