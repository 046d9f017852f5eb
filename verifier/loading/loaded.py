"""A class together with where it came from: what reports call it, what a log hashes and what workers get."""

from __future__ import annotations

import importlib
import os
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from types import CodeType, FunctionType
from typing import Any

from ballpress.schemes.errors import InputError
from ballpress.verifier.loading import dependencies
from ballpress.verifier.loading.dependencies import Module
from ballpress.verifier.loading.probe import Probe
from ballpress.verifier.loading.user_code import FILE_MODULE, SentModules, execute_file


@dataclass(frozen=True)
class Loaded:
    cls: Any
    label: str  # "interval" or "folder/mine.py:Positives"
    shipped: bool = False
    named: bool = True  # whether the command line takes the label
    file: Module | None = None  # if the class was loaded from a user's file
    imported: tuple[str, ...] = ()  # the user's modules that loading it imported
    probe: Probe | None = None
    alone: bool = True  # whether that file has no other such class

    @property
    def short_label(self) -> str:
        return os.path.basename(self.label)

    def title(self) -> str:
        """For the name of a file."""
        return self.label if self.shipped else self.cls.__name__

    def sources(self) -> dict[str, Module]:
        """The modules that the class depends on, but for the engine's."""
        roots = [*(base.__module__ for base in self.cls.__mro__), *self.imported]
        if self.file:
            roots.append(FILE_MODULE)
        machinery = [*dependencies.engine(), *dependencies.PUBLIC_MODULES]
        return dependencies.closure(roots, {FILE_MODULE: self.file} if self.file else {}, machinery)

    def identity(self) -> dict[str, Any]:
        """What a log says of the class. It has no path."""
        sources = self.sources()
        if not self.named or not sources:
            raise InputError(
                f"a log hashes the source, so {self.label} must be defined at the top level of a file"
            )
        if not (self.shipped or self.file or _is_current(self.cls, sources.get(self.cls.__module__))):
            raise InputError(f"{self.label} has changed since it was imported; give it by its path")
        return {
            "name": self.short_label,
            "shipped": self.shipped,
            "sources": sorted(
                name if dependencies.is_shipped(name) else os.path.basename(module.filename)
                for name, module in sources.items()
            ),
            "sha256": dependencies.digest(sources.values()),
        }

    def unreached(self, reached: Iterable[int]) -> list[int]:
        own = {base.__name__ for base in self.cls.__mro__}
        return self.probe.unreached(reached, own, self.alone) if self.probe else []

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker on another machine gets the user's sources, and a class with no file by its value."""
        if self.shipped:
            return Loaded, (self.cls, self.label, True)
        import cloudpickle

        modules = {name: file for name, file in self.sources().items() if not dependencies.is_shipped(name)}
        modules.pop("__main__", None)
        cls = self.label.rpartition(":")[2] if self.file else cloudpickle.dumps(self.cls)
        return _arrive, (modules, cls, self.label)


def _arrive(modules: dict[str, Module], cls: str | bytes, label: str) -> Loaded:
    import pickle

    sys.meta_path.insert(0, SentModules(modules))
    importlib.invalidate_caches()
    if isinstance(cls, bytes):
        return Loaded(pickle.loads(cls), label)
    module, probe = execute_file(modules[FILE_MODULE])
    return Loaded(getattr(module, cls), label, file=modules[FILE_MODULE], probe=probe)


def _is_current(cls: type, file: Module | None) -> bool:
    """Whether the class's methods are those that its file now defines."""
    if file is None:
        return False
    codes = [compile(file.source, file.filename, "exec", dont_inherit=True)]
    for code in codes:
        codes += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    methods = [value.__code__ for value in vars(cls).values() if isinstance(value, FunctionType)]
    return all(method in codes for method in methods if method.co_filename == file.filename)
