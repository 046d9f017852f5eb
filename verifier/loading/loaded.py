"""A class together with where it came from: what reports call it, what a log hashes and what workers get.

Only a log or a worker that is not forked needs the sources, so the modules that read them load on first use.
"""

from __future__ import annotations

import importlib
import os
import pickle
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ballpress.encodings.python.probe import Probe
from ballpress.schemes.errors import InputError
from ballpress.verifier.loading.user_code import FILE_MODULE, Module, SentModules, execute_file, is_shipped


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
    _values: dict[str, str] = field(default_factory=dict, compare=False)  # those that a log was told

    @property
    def short_label(self) -> str:
        return os.path.basename(self.label)

    def title(self) -> str:
        """For the name of a file."""
        return self.label if self.shipped else self.cls.__name__

    def sources(self) -> dict[str, Module]:
        """The modules that the class depends on, but for the engine's."""
        from ballpress.verifier.loading import dependencies

        roots = [*(base.__module__ for base in self.cls.__mro__), *self.imported]
        if self.file:
            roots.append(FILE_MODULE)
        machinery = [*dependencies.engine(), *dependencies.PUBLIC_MODULES]
        return dependencies.closure(roots, {FILE_MODULE: self.file} if self.file else {}, machinery)

    def identity(self) -> dict[str, Any]:
        """What a log says of the class. It has no path."""
        from ballpress.verifier.loading.dependencies import digest
        from ballpress.verifier.loading.values import values_of

        sources = self.sources()
        if not self.named or not sources:
            raise InputError(
                f"a log hashes the source, so {self.label} must be defined at the top level of a file"
            )
        self._values.clear()
        self._values.update(values_of(self.cls, sources))
        return {
            "name": self.short_label,
            "shipped": self.shipped,
            "sources": sorted(
                name if is_shipped(name) else os.path.basename(module.filename)
                for name, module in sources.items()
            ),
            "sha256": digest(sources.values()),
            "values": dict(self._values),
        }

    def unreached(self, reached: Iterable[int]) -> list[int]:
        own = {base.__name__ for base in self.cls.__mro__}
        return self.probe.unreached(reached, own, self.alone) if self.probe else []

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker on another machine gets the user's sources, and a class with no file by its value."""
        if self.shipped and not self._values:
            return Loaded, (self.cls, self.label, True)
        from ballpress.verifier.loading import by_value

        cls = self.label.rpartition(":")[2] if self.file else by_value.dumps(self.cls)
        return _arrive, (self.sources(), cls, self.label, self.shipped, self._values)


def _arrive(
    sources: dict[str, Module], cls: str | bytes, label: str, shipped: bool, logged: dict[str, str]
) -> Loaded:
    from ballpress.verifier.loading.values import differences, values_of

    own = {name: file for name, file in sources.items() if name != "__main__" and not is_shipped(name)}
    sys.meta_path.insert(0, SentModules(own))
    importlib.invalidate_caches()
    if isinstance(cls, bytes):
        loaded = Loaded(pickle.loads(cls), label, shipped)
    else:
        module, probe = execute_file(own[FILE_MODULE])
        loaded = Loaded(getattr(module, cls), label, file=own[FILE_MODULE], probe=probe)
    if logged and (names := differences(logged, values_of(loaded.cls, sources))):
        raise InputError(
            f"a worker that loads {label} afresh gets another value of {names} than the log states"
        )
    return loaded
