"""Noticing that code has changed the objects that it can reach."""

from __future__ import annotations

import functools
import gc
import operator
import random
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from random import Random
from types import CellType, FunctionType, MethodDescriptorType, WrapperDescriptorType
from typing import Any

import numpy as np

from ballpress.schemes.language.context import Context
from ballpress.schemes.language.reachable import Scope, cached_properties, names_in

_TRANSPARENT_MODULES = """_abc _collections _thread builtins collections datetime decimal functools numpy
    operator re types typing weakref"""
_TRANSPARENT = frozenset(_TRANSPARENT_MODULES.split())


class Snapshot:
    """What each object refers to, of all that the roots reach. Filling a cached property is no change."""

    def __init__(self, scope: Scope, roots: Iterable[object], known: Iterable[object] = ()) -> None:
        self._scope = scope
        self.objects = list(scope.reachable(roots, known))
        self._cached: dict[int, set[str]] = {}  # for the dictionary of an object: its cached properties
        for item in self.objects:
            kind_of_item: Any = type(item)
            if names := cached_properties(kind_of_item):
                self._cached[id(getattr(item, "__dict__", None))] = names
        self._contents = list(map(self._content, self.objects))
        self._copies = {id(item): saved for item in self.objects if (saved := _copy(scope, item)) is not None}

    @property
    def has_hidden_state(self) -> bool:
        """Is there an object, such as an iterator, that can change without showing it?"""
        return any(map(_can_hide_a_change, set(map(type, self.objects))))

    @property
    def may_grow(self) -> bool:
        """Can the roots come to reach more without a change, as a cached property is filled?"""
        return not self._cached.keys().isdisjoint(map(id, self.objects))

    @functools.cached_property
    def own_ids(self) -> set[int]:
        """Those of the objects whose class is the claim's own."""
        kinds = {kind for kind in set(map(type, self.objects)) if self._scope.owns_class(kind)}
        return {id(item) for item in self.objects if type(item) in kinds}

    def changed(self) -> bool:
        return not all(map(_same, self._contents, map(self._content, self.objects)))

    def restore(self) -> bool:
        """Undo any change, as far as Python's own containers go. Returns whether there was one."""
        changed = self.changed()
        for item, content in zip(self.objects, self._contents) if changed else ():
            if id(item) in self._copies and not _same(content, self._content(item)):
                _put_back(item, self._copies[id(item)])
        return changed

    def _content(self, item: Any) -> list[Any] | bytes:
        if type(item) is dict and id(item) not in self._cached:
            return [*item, *item.values()]
        if isinstance(item, np.ndarray):
            return f"{item.shape} {item.dtype.str} {item.flags.writeable}".encode() + item.tobytes()
        if isinstance(item, bytearray):
            return bytes(item)
        if id(item) in self._cached:
            return [part for pair in item.items() if pair[0] not in self._cached[id(item)] for part in pair]
        return self._scope.parts(item)


@functools.lru_cache(maxsize=1024)
def _can_hide_a_change(kind: type) -> bool:
    """So can an object of a compiled class, unless that is known to show all that it holds."""
    if issubclass(kind, Iterator | Random | memoryview) or str(kind.__module__).startswith("numpy.random"):
        return True
    unknown = [base for base in kind.__mro__ if str(base.__module__).partition(".")[0] not in _TRANSPARENT]
    return any(
        isinstance(member, MethodDescriptorType | WrapperDescriptorType) and member.__objclass__ is base
        for base in unknown
        for member in vars(base).values()
    )


def _copy(scope: Scope, item: Any) -> Any:
    if isinstance(item, (dict, list, set, deque, np.ndarray)):
        return item.copy() if type(item).__module__ in ("builtins", "collections", "numpy") else None
    if isinstance(item, CellType):
        return gc.get_referents(item)
    if isinstance(item, FunctionType) and scope.owns_function(item):
        return {name: item.__globals__[name] for name in names_in(item.__code__) & item.__globals__.keys()}
    return dict(vars(item)) if isinstance(item, type) and scope.owns_class(item) else None


def _put_back(item: Any, saved: Any) -> None:
    if isinstance(item, np.ndarray):
        if item.shape == saved.shape and item.flags.writeable:
            item[...] = saved
    elif isinstance(item, CellType):
        for content in saved:
            item.cell_contents = content
    elif isinstance(item, FunctionType):
        item.__globals__.update(saved)
    elif isinstance(item, type):
        for name in vars(item).keys() - saved.keys():
            delattr(item, name)
        for name in [name for name, value in saved.items() if vars(item).get(name) is not value]:
            setattr(item, name, saved[name])
    else:
        item.clear()
        (item.extend if isinstance(item, list | deque) else item.update)(saved)


def _same(before: list[Any] | bytes, after: list[Any] | bytes) -> bool:
    if isinstance(before, bytes):
        return before == after
    return len(before) == len(after) and all(map(operator.is_, before, after))


def chance() -> object:
    """The state of the generators that `random` and `numpy.random` share among all their callers."""
    if "numpy.random" not in sys.modules:
        return random.getstate()
    _, words, *rest = np.random.get_state()
    return random.getstate(), np.asarray(words).tobytes(), rest


class State:
    """What the two sides of a claim keep between calls, and the shared generators of chance."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._snapshot: Snapshot | None = None
        self._chance = chance()

    def changed(self) -> bool:
        """May it have changed since this was last asked?"""
        subject, sides = self._context.subject, self._context.sides
        before = self._snapshot
        self._snapshot = Snapshot(subject.program.scope, [subject.claim, *sides.made])
        if self._snapshot.has_hidden_state or chance() != self._chance:
            return True
        return before is not None and before.changed()
