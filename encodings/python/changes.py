"""Which symbolic values can change, and making sure that they do not."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from ballpress.encodings.python.control import CannotFollow, Value
from ballpress.encodings.python.values import Items, Mutable, Symbolic


def can_change(value: Value) -> bool:
    """Can interpreted code change the value, or something that it holds?"""
    if not isinstance(value, Symbolic) or value.is_scalar or issubclass(value.kind, frozenset | int):
        return False
    entries = getattr(value, "entries", None)
    if entries is not None and (value.kind is object or issubclass(value.kind, tuple)):
        return any(can_change(part) for _, part in entries)
    return isinstance(value, Mutable) or not isinstance(value, Items)


def _reached(roots: Iterable[Value]) -> Iterator[Any]:
    """The symbolic values that the roots lead to, and the histories of the variables that those capture."""
    seen, todo = set(), list(roots)
    while todo:
        item = todo.pop()
        if type(item) in (list, tuple, dict):
            todo.extend(item.values() if type(item) is dict else item)
        elif isinstance(item, Symbolic) and id(item) not in seen:
            seen.add(id(item))
            captured = item.captured() if hasattr(item, "captured") else []
            yield from (item, *captured)
            todo += [vars(item), captured]


class Moment:
    """The present state of all that some values lead to."""

    def __init__(self, roots: Iterable[Value]) -> None:
        self._reached = list(_reached(roots))  # which keeps their ids in use
        self._versions = {id(item): getattr(item, "version", 0) for item in self._reached}

    def is_like(self, other: Moment) -> bool:
        return self._versions == other._versions


def freeze(values: Iterable[Value]) -> None:
    """From now on a change to these values, or to what they hold, cannot be followed."""
    for item in _reached(values):
        if getattr(item, "assigns_around", False):
            raise CannotFollow("keeps a function that has a `nonlocal` variable")
        if isinstance(item, Mutable):
            item.lent = True


def reads_variables(value: Value) -> bool:
    """Does it lead to a function or generator that reads variables around it, which may be assigned again?"""
    return any(item.captured() for item in _reached([value]) if hasattr(item, "captured"))


class _Hidden(Mutable):
    def __getattribute__(self, name: str) -> NoReturn:
        raise CannotFollow("uses a collection while it is being filled or sorted")


@contextmanager
def hidden(container: Mutable) -> Iterator[None]:
    """Inside, no use of the container can be followed."""
    kind = type(container)
    container.__class__ = _Hidden
    try:
        yield
    finally:
        container.__class__ = kind
