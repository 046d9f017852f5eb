"""From what the user typed to a class."""

from __future__ import annotations

import importlib
import os
import sys
from collections.abc import Mapping
from types import ModuleType
from typing import NamedTuple, TypeAlias

from ballpress.schemes.catalog import LEMMAS, SCHEMES, Entry
from ballpress.schemes.errors import InputError
from ballpress.verifier.loading.loaded import Loaded
from ballpress.verifier.loading.user_code import Module, blamed_on, execute_file, importing_from
from ballpress.verifier.names import resolve, suggestion

Spec: TypeAlias = "str | os.PathLike[str] | type | Loaded"


class Kind(NamedTuple):
    """What is looked for: a subclass of `base`, or the name of a shipped one in the `catalog`."""

    noun: str
    base: type
    catalog: Mapping[str, Entry]


def claims() -> Kind:
    """Schemes and lemmas."""
    from ballpress.schemes import Claim

    return Kind("scheme", Claim, SCHEMES | LEMMAS)


def load_claim(spec: Spec) -> Loaded:
    return load(spec, claims())


def load(spec: Spec, kind: Kind, prefer: str | None = None) -> Loaded:
    """`prefer` names the class to take from a file that has several."""
    noun, base, catalog = kind
    if isinstance(spec, Loaded):
        return spec
    if isinstance(spec, type) and issubclass(spec, base):
        return _from_class(spec, catalog)
    if not isinstance(spec, str | os.PathLike):
        raise InputError(f"a {noun} is a name, a path or a subclass of {base.__name__}, not {spec!r}")
    text = os.fspath(spec)
    if text in catalog:
        return Loaded(resolve(catalog[text].target), text, shipped=True)
    place, _, name = (text, "", "") if text.endswith(".py") or ":" not in text else text.rpartition(":")
    if place.endswith(".py"):
        return _from_file(place, name, base, noun, prefer)
    if name and all(part.isidentifier() for part in place.split(".")):
        with importing_from(os.getcwd()) as imported, blamed_on(place):
            module = importlib.import_module(place)
        loaded = _from_class(_named(module, place, name, base, noun), catalog)
        return loaded if loaded.shipped else Loaded(loaded.cls, text, imported=tuple(imported))
    hint = suggestion(text, [*catalog, *(file for file in os.listdir() if file.endswith(".py"))])
    raise InputError(
        f"there is no {noun} {text!r}{hint or '; give a name from `ballpress list`, or file.py'}"
    )


def _from_class(cls: type, catalog: Mapping[str, Entry]) -> Loaded:
    for name, entry in catalog.items():
        if entry.target == f"{cls.__module__}:{cls.__qualname__}":
            return Loaded(cls, name, shipped=True)
    module = sys.modules.get(cls.__module__)
    filename = getattr(module, "__file__", None)
    if not filename or not os.path.isfile(filename) or getattr(module, cls.__qualname__, None) is not cls:
        return Loaded(cls, cls.__name__, named=False)
    relative = os.path.relpath(filename)
    return Loaded(cls, f"{filename if relative.startswith('..') else relative}:{cls.__name__}")


def _from_file(path: str, name: str, base: type, noun: str, prefer: str | None) -> Loaded:
    try:
        with open(path, "rb") as stream:
            file = Module(path, stream.read())
    except OSError as error:
        raise InputError(f"cannot read the {noun} file {path}: {error.strerror}") from None
    with importing_from(os.path.dirname(os.path.abspath(path))) as imported, blamed_on(path):
        module, probe = execute_file(file)
    names = _defined(module, base)
    if not name:
        if not names:
            raise InputError(f"{path} defines no {noun}; `ballpress new FILE` writes one to start from")
        schemes = [name for name in names if hasattr(getattr(module, name), "reconstruct")]
        if len(schemes) == 1 and prefer not in names:  # the other classes are its lemmas
            prefer = schemes[0]
        if len(names) > 1 and prefer not in names:
            raise InputError(
                f"{path} defines several {noun}s ({', '.join(names)}); name one, as in {path}:{names[0]}"
            )
        name = prefer if prefer in names else names[0]
    cls = _named(module, path, name, base, noun)
    return Loaded(
        cls, f"{path}:{name}", file=file, imported=tuple(imported), probe=probe, alone=len(names) < 2
    )


def _defined(module: ModuleType, base: type) -> list[str]:
    """The public subclasses that the module defines itself, each by its first name."""
    names: dict[type, str] = {}
    for name, value in vars(module).items():
        is_own = isinstance(value, type) and issubclass(value, base) and value.__module__ == module.__name__
        if is_own and not name.startswith("_"):
            names.setdefault(value, name)
    return list(names.values())


def _named(module: ModuleType, place: str, name: str, base: type, noun: str) -> type:
    cls = getattr(module, name, None)
    if cls is None:
        raise InputError(f"{place} has no {noun} {name!r}{suggestion(name, _defined(module, base))}")
    if not (isinstance(cls, type) and issubclass(cls, base)):
        raise InputError(
            f"{place}:{name} is not a {noun}: it does not derive from one of ballpress's classes"
        )
    return cls
