"""The source files that a scheme depends on, found by following import statements, wherever they stand.

They are the user's own modules and ballpress's. The standard library and installed packages are left
out, but for the package that holds the scheme itself.
"""

from __future__ import annotations

import ast
import functools
import hashlib
import importlib.machinery
import importlib.util
import os
import re
import sys
from collections.abc import Iterable, Iterator

from ballpress.schemes.language.reachable import is_installed
from ballpress.verifier.loading.user_code import Module, is_shipped

ENGINE = (
    "ballpress.encodings.checker",
    "ballpress.schemes.language.api",
    "ballpress.schemes.reference.trials",
)
PUBLIC_MODULES = ("ballpress.verifier", "ballpress.verifier.hunts", "ballpress.verifier.tasks.hunt.question")
"""These lead to all the rest of ballpress. A claim that imports them does not change whenever that does."""

# ballpress's own modules are uniformly formatted. Parsing only these lines saves a tenth of a second.
_IMPORT_STATEMENT = re.compile(
    rb"^ *(from ballpress[\w.]* import (?:\([^)]*\)|.*)|import ballpress.*)", re.MULTILINE
)


def _find(name: str) -> tuple[str | None, list[str]]:
    """The module's file, and a package's folders. This runs none of the user's code."""
    if module := sys.modules.get(name):
        return getattr(module, "__file__", None), list(getattr(module, "__path__", ()))
    parent, _, last = name.rpartition(".")
    if parent in ("", "ballpress"):
        spec = importlib.util.find_spec(name)
    else:
        spec = importlib.machinery.PathFinder.find_spec(last, _find(parent)[1])
    if spec is None:
        return None, []
    return spec.origin if spec.has_location else None, list(spec.submodule_search_locations or ())


def _is_users(top: str) -> bool:
    filename, folders = _find(top)
    return not all(map(is_installed, [filename] if filename else folders))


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
        else:
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(
                ("import_module", "__import__")
            ):
                named = (argument.value for argument in node.args[:1] if isinstance(argument, ast.Constant))
                yield from (name for name in named if isinstance(name, str) and not name.startswith("."))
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
        if name not in known and top not in home and not _is_users(top):
            continue
        module = known.get(name) or _read(name)
        if module:
            found[name] = module
            pending += [name.rpartition(".")[0], *_imports(name, module)]
    return found


def _read(name: str) -> Module | None:
    filename = _find(name)[0]
    if filename is None or not filename.endswith(".py") or not os.path.isfile(filename):
        return None
    with open(filename, "rb") as file:
        return Module(filename, file.read())


def digest(modules: Iterable[Module], others: Iterable[bytes] = ()) -> str:
    """Of the contents alone, so that files may move, and whatever their line ends.

    `others` are the SHA-256 of further modules.
    """
    parts = [hashlib.sha256(module.source.replace(b"\r\n", b"\n")).digest() for module in modules]
    return hashlib.sha256(b"".join(sorted([*parts, *others]))).hexdigest()


@functools.cache
def engine() -> dict[str, Module]:
    """The scheme language and its encoding."""
    return closure(ENGINE, {})
