"""Executing a user's file, here or in a worker that cannot see it."""

from __future__ import annotations

import contextlib
import importlib.machinery
import importlib.util
import linecache
import os
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any, NamedTuple

from ballpress.encodings.python.probe import HOOK, Probe
from ballpress.schemes.errors import InputError, SchemeError
from ballpress.schemes.language.reachable import is_installed

FILE_MODULE = "ballpress_user_file"
SOURCE = "__ballpress_source__"  # the global that holds the text from which we executed that module

_added_folders: list[str] = []
_imported: list[str] = []


class Module(NamedTuple):
    filename: str
    source: bytes


def is_shipped(name: str) -> bool:
    return name.partition(".")[0] == "ballpress"


@contextlib.contextmanager
def importing_from(folder: str) -> Iterator[list[str]]:
    """Let user code import its neighbours. Gives a list that ends up with the user's modules imported.

    What an earlier file imported is forgotten first: it may have been edited, or share a name.
    """
    while _imported:
        sys.modules.pop(_imported.pop(), None)
    sys.path[:] = [entry for entry in sys.path if entry not in _added_folders]
    _added_folders[:] = [] if folder in sys.path else [folder]
    sys.path += _added_folders  # last, so that a neighbour named random.py hides nothing from ballpress
    with tracking_imports() as fresh:
        yield fresh


@contextlib.contextmanager
def importing_apart(folder: str) -> Iterator[None]:
    """Let a second file import its neighbours. Neither file sees the modules that the other imported."""
    path, folders = list(sys.path), list(_added_folders)
    modules = {name: sys.modules[name] for name in _imported if name in sys.modules}
    try:
        with importing_from(folder):
            yield
    finally:
        while _imported:
            sys.modules.pop(_imported.pop(), None)
        sys.modules.update(modules)
        _imported.extend(modules)
        sys.path[:] = dict.fromkeys([*path, *sys.path])
        _added_folders.extend(folders)


@contextlib.contextmanager
def tracking_imports() -> Iterator[list[str]]:
    """Gives a list that ends up with the user's modules that the block imported."""
    importlib.invalidate_caches()
    before, watcher = set(sys.modules), _BytecodeOfLibrariesOnly()
    sys.meta_path.insert(0, watcher)
    fresh: list[str] = []
    try:
        yield fresh
    finally:
        sys.meta_path.remove(watcher)
        sys.dont_write_bytecode = watcher.writes_none
        for name in set(sys.modules) - before:
            if (
                _file_of(name).endswith(".py")
                and not _is_in_a_library(name)
                and not is_installed(_file_of(name))
            ):
                fresh.append(name)
        _imported.extend(fresh)


class _BytecodeOfLibrariesOnly:
    """A finder that finds nothing. It keeps Python from caching the bytecode of the user's modules, since a
    cache misses an edit of the same length within a second. Without one, networkx takes seconds to import."""

    def __init__(self) -> None:
        self.writes_none = sys.dont_write_bytecode

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        sys.dont_write_bytecode = self.writes_none or not _is_in_a_library(name)


def _file_of(name: str) -> str:
    return getattr(sys.modules.get(name), "__file__", None) or ""


def _is_in_a_library(name: str) -> bool:
    """Whether the module is a part of ballpress, or of an installed package that has been imported."""
    package = _file_of(name.partition(".")[0])
    return is_shipped(name) or (bool(package) and is_installed(package))


@contextlib.contextmanager
def blamed_on(label: str) -> Iterator[None]:
    """Run user code: its prints go to standard error, and its exceptions point at its own line."""
    try:
        with contextlib.redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        import traceback

        ours = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
        layers = tuple(os.path.join(ours, layer, "") for layer in ("schemes", "encodings", "verifier"))
        places = [
            (frame.filename, frame.lineno, frame.line)
            for frame in traceback.extract_tb(error.__traceback__)
            if not frame.filename.startswith(("<frozen", *layers)) and not is_installed(frame.filename)
        ]
        message = str(error)
        if isinstance(error, SyntaxError) and error.filename:
            places, message = [(error.filename, error.lineno, error.text)], error.msg
        if not isinstance(error, InputError):
            message = f"{type(error).__name__}: {message}"
        elif not places:
            raise
        filename, line, text = places[-1] if places else (label, None, None)
        where = f"{filename}:{line}" if line else filename
        raise SchemeError(f"{where}: {message}" + (f"\n    {text.strip()}" if text else "")) from None


def execute_file(file: Module) -> tuple[ModuleType, Probe]:
    module, probe = ModuleType(FILE_MODULE), Probe()
    vars(module).update({"__file__": os.path.abspath(file.filename), SOURCE: file, HOOK: probe.hits.add})
    code = probe.compile(file.source, file.filename)
    _remember_lines(file)
    sys.modules[FILE_MODULE] = module
    exec(code, vars(module))
    probe.at_import = frozenset(probe.hits)
    return module, probe


def _remember_lines(file: Module) -> None:
    """So that reports quote the text that ran, even if the file is edited or is on another machine."""
    lines = [f"{line}\n" for line in importlib.util.decode_source(file.source).split("\n")]
    linecache.cache[file.filename] = (len(file.source), None, lines, file.filename)


class SentModules:
    """An importer for the user's modules that came with a job."""

    def __init__(self, modules: dict[str, Module]) -> None:
        self._modules = modules

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        file = self._modules.get(name)
        is_package = any(other.startswith(f"{name}.") for other in self._modules)
        if file is None and not is_package:
            return None
        loader: Any = self
        return importlib.machinery.ModuleSpec(name, loader, is_package=is_package)

    def create_module(self, spec: Any) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if file := self._modules.get(module.__name__):
            module.__file__ = file.filename
            if file.filename.endswith("__init__.py"):
                module.__package__ = module.__name__
            _remember_lines(file)
            exec(compile(file.source, file.filename, "exec", dont_inherit=True), vars(module))
