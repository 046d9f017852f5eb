"""The members of a set, each with the guard under which it is there, and the algebra of those."""

from __future__ import annotations

import operator
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from ballpress.encodings.python.control import CannotFollow, Guard, Value
from ballpress.encodings.python.values import Entries, Machine, are_integers, identity
from ballpress.schemes.language.candidates import Vertices

Members = dict[Any, Guard]


def keys_of(m: Machine, value: Value) -> Iterator[tuple[Guard, Any]]:
    """Each plain key that a value can be. An unhashable one raises."""
    for guard, key in m.plain_cases(value):
        try:
            hash(key)
        except TypeError as error:
            m.throw(error, guard)
        else:
            yield guard, key


def _check_interchangeable(a: Any, b: Any) -> None:
    """A set keeps one of two equal keys. Yet 1 is not True, and equal balls can have different centres."""
    if identity(a) == identity(b):
        return
    if type(a) is type(b) and (type(a) in (frozenset, Vertices) or isinstance(a, tuple)):
        parts = zip(a, b)
    elif type(a) is type(b) and is_dataclass(a):
        parts = zip(*([getattr(key, field.name) for field in fields(key)] for key in (a, b)))
    else:
        raise CannotFollow("keeps one of two equal values that can be told apart")
    for pair in parts:
        _check_interchangeable(*pair)


def gather_members(m: Machine, entries: Entries) -> Members:
    found: dict[Any, list[Guard]] = {}
    first: dict[Any, Any] = {}
    for guard, value in entries:
        keys = [(True, value)] if type(value) is int else m.when(guard, list, keys_of(m, value))
        for case, key in keys or ():
            if first.setdefault(key, key) is not key:
                _check_interchangeable(first[key], key)
            found.setdefault(key, []).append(m.both(guard, case))
    return {key: guard for key, guards in found.items() if (guard := m.any(guards)) is not False}


def combine(m: Machine, op: Any, a: Members, b: Members) -> Members:
    if op is operator.and_:
        found = {key: m.both(guard, b[key]) for key, guard in a.items() if key in b}
    elif op is operator.sub:
        found = {key: m.both(guard, m.negate(b[key])) if key in b else guard for key, guard in a.items()}
    elif op is operator.or_:
        found = a | {key: m.either(a[key], guard) if key in a else guard for key, guard in b.items()}
    else:
        return combine(m, operator.or_, combine(m, operator.sub, a, b), combine(m, operator.sub, b, a))
    if op is not operator.sub and not are_integers([*a, *b]):
        own = {key: key for key in a}
        for key in b:
            _check_interchangeable(own.get(key, key), key)
    return {key: guard for key, guard in found.items() if guard is not False}


def combine_as(m: Machine, kind: type, op: Any, a: Members, b: Members) -> Members:
    """An intersection of `Vertices` keeps the members on the left."""
    if kind is Vertices and op is operator.and_:
        b = {key: b[key] for key in a if key in b}
    return combine(m, op, a, b)


def compare(m: Machine, op: Any, a: Members, b: Members) -> Guard:
    def within(a: Members, b: Members) -> Guard:
        return m.negate(m.any(combine(m, operator.sub, a, b).values()))

    if op in (operator.ge, operator.gt):
        a, b = b, a
    if op in (operator.le, operator.ge):
        return within(a, b)
    if op in (operator.lt, operator.gt):
        return m.both(within(a, b), m.negate(within(b, a)))
    same = m.both(within(a, b), within(b, a))
    return same if op is operator.eq else m.negate(same)


def kind_of_result(op: Any, left: Any, right: Any) -> Any:
    if issubclass(left, Vertices) and (op in (operator.and_, operator.sub) or issubclass(right, Vertices)):
        return Vertices
    return frozenset if issubclass(left, frozenset) and issubclass(right, set | frozenset) else set
