"""Objects of the claim's own classes, and Python's rules for finding an attribute."""

from __future__ import annotations

import dataclasses
import operator
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from types import FunctionType, MemberDescriptorType, MethodType
from typing import Any

from ballpress.encodings.python.containers.lists import pour
from ballpress.encodings.python.containers.sequences import Series, fixed
from ballpress.encodings.python.control import UNBOUND, CannotFollow, Guard, PathCondition, Value
from ballpress.encodings.python.hazards import is_generated
from ballpress.encodings.python.values import (
    Body,
    Builtin,
    Entries,
    Items,
    Machine,
    Method,
    Mutable,
    Sink,
    Symbolic,
    are_plain,
    kind_of,
)
from ballpress.encodings.python.variables import Writes
from ballpress.schemes.language.geometry import Table
from ballpress.schemes.language.reachable import is_cache

_ORDINARY_METACLASSES = ("type", "ABCMeta")
_ORDINARY_BASES = ("object", "ABC", "Generic")


def class_member(kind: type, name: str, after: type | None = None) -> Any:
    """The attribute as the class or one of its bases defines it, or UNBOUND."""
    bases = kind.__mro__ if after is None else kind.__mro__[kind.__mro__.index(after) + 1 :]
    for base in bases:
        if name in base.__dict__:
            return base.__dict__[name]
    return UNBOUND


def special(owner: Value, name: str) -> Any:
    """The method that Python calls for an operation, if it is written in Python."""
    member = class_member(kind_of(owner), name)
    return member if type(member) is FunctionType else None


def bind(function: Any, owner: Value) -> Value:
    return Method(function, owner) if isinstance(owner, Symbolic) else MethodType(function, owner)


def is_data_descriptor(member: Any) -> bool:
    """Does it take precedence over what the object itself has under its name?"""
    return hasattr(type(member), "__set__") and not is_slot(member)


class Fields(Mutable):
    """The attributes that interpreted code has written, for an object that was made on the path `born`."""

    def __init__(self, born: PathCondition) -> None:
        self.born = born
        self.written: dict[str, Writes] = {}

    def get(self, m: Machine, name: str, otherwise: Value = UNBOUND) -> Value:
        """UNBOUND if it is not written on this path. Raises `CannotFollow` if it is on only a part of it."""
        writes = self.written.get(name)
        if writes is None:
            return otherwise
        path, value, _ = writes
        if path.active or (path is self.born and path.scope is None):  # the object is on no other path
            return value
        cases = [(g, otherwise if value is UNBOUND else value) for g, value in m.cases_of(writes)[0]]
        cases = [(guard, value) for guard, value in cases if value is not UNBOUND or m.feasible(guard)]
        if len(cases) > 1 and any(value is UNBOUND for _, value in cases):
            raise CannotFollow(f"sets the attribute `{name}` on some samples only")
        return m.merge(cases)

    def set(self, m: Machine, name: str, value: Value) -> None:
        self.change(m)
        m.write(self.written, name, value)


class Record(Symbolic):
    """An object that interpreted code has made."""

    def __init__(self, m: Machine, kind: type, **fields: Value) -> None:
        self.kind = kind
        self.fields = Fields(m.path)
        for name, value in fields.items():
            self.fields.set(m, name, value)

    @property
    def lent(self) -> bool:
        return self.fields.lent

    def field(self, m: Machine, name: str) -> Value:
        return self.fields.get(m, name)

    def _special(self, m: Machine, name: str, *arguments: Value, **keywords: Value) -> Value:
        method = special(self, name)
        if method is None:
            self.refuse(f"needs {name} of")
        return m.call(method, [self, *arguments], keywords)

    def plain_cases(self, m: Machine) -> Entries:
        """Only for a dataclass that is compared by its fields, since each case is a copy."""
        if not hasattr(self.kind, "__dataclass_params__") or not self.kind.__dataclass_params__.eq:
            self.refuse("needs the plain value of")
        self.fields.lent, names, found = True, list(self.fields.written), []
        for guard, values in m.concretize([self.field(m, name) for name in names]):
            found.append((guard, copy := object.__new__(self.kind)))
            for name, value in zip(names, values):
                if value is not UNBOUND:
                    object.__setattr__(copy, name, value)
        return found

    def truth(self, m: Machine) -> Guard:
        if special(self, "__bool__"):
            truth = self._special(m, "__bool__")
            if kind_of(truth) is not bool:
                self.refuse("takes an unusual truth value of")
            return m.truth(truth)
        return m.truth(self.length(m)) if special(self, "__len__") else True

    def operate(self, m: Machine, op: Any, other: Value, reflected: bool) -> Value:
        name = op.__name__.rstrip("_")
        if name in ("eq", "ne") and self.kind.__eq__ is object.__eq__ and not special(self, "__ne__"):
            is_ordinary = other is None or kind_of(other).__eq__ is object.__eq__
            return (self is other) == (name == "eq") if is_ordinary else NotImplemented
        method = None if reflected or kind_of(other) is not self.kind else special(self, f"__{name}__")
        if method is None or is_generated(method):
            return NotImplemented
        result = m.call(method, [self, other])
        if any(case is NotImplemented for _, case in m.cases(result)):
            self.refuse("leaves an operator to")
        return result

    def contains(self, m: Machine, item: Value) -> Guard:
        if special(self, "__contains__"):
            return m.truth(self._special(m, "__contains__", item))
        if not self.kind.__module__.startswith("ballpress."):
            self.refuse("searches")
        return m.contains(self._special(m, "__iter__"), item)

    def item(self, m: Machine, index: Value) -> Value:
        return self._special(m, "__getitem__", index)

    def set_item(self, m: Machine, index: Value, value: Value) -> None:
        self._special(m, *(("__delitem__", index) if value is UNBOUND else ("__setitem__", index, value)))

    def length(self, m: Machine) -> Value:
        length = self._special(m, "__len__")
        if not all(kind_of(case) is int for _, case in m.cases(length)):
            self.refuse("takes an unusual length of")
        m.throw(ValueError("__len__ is negative"), m.truth(m.operate(operator.lt, length, 0)))
        return length

    def iterator(self, m: Machine) -> Value:
        iterator = self._special(m, "__iter__")
        if not all(
            hasattr(kind_of(case), "__next__") and not isinstance(case, Record)
            for _, case in m.cases(iterator)
        ):
            self.refuse("takes an unusual iterator of")
        return iterator

    def pour(self, m: Machine, target: Mutable, add: Callable[[Value], None]) -> None:
        pour(m, self.iterator(m), target, add)

    def collect(self, m: Machine) -> Items:
        return m.collect(self.iterator(m))

    def each(self, m: Machine, body: Body, sink: Sink | None) -> None:
        m.each(self.iterator(m), body, sink)

    def call(self, m: Machine, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
        return self._special(m, "__call__", *arguments, **keywords)


class Super(Symbolic):
    def __init__(self, after: type, owner: Value) -> None:
        self.after, self.owner = after, owner

    def field(self, m: Machine, name: str) -> Value:
        if not issubclass(kind_of(self.owner), self.after):
            raise CannotFollow("uses super() in a method of the class itself")
        member = class_member(kind_of(self.owner), name, self.after)
        if member is object.__init__:
            return Builtin(lambda m: None)
        return bound_member(m, member, self.owner)


def bound_member(m: Machine, member: Any, owner: Value) -> Value:
    """What a member of the class gives when it is read from this object."""
    kind = type(member)
    if kind is FunctionType:
        return bind(member, owner)
    if kind is property:
        return m.call(member.fget, [owner])
    if kind is classmethod or kind is staticmethod:
        return member.__get__(None, kind_of(owner))
    if member is not UNBOUND and not hasattr(kind, "__get__"):
        return member
    if isinstance(member, Table) and not issubclass(kind_of(owner), member.owner):
        return member
    if is_cache(member):
        return bind(member, owner)
    if member is UNBOUND or kind is cached_property or isinstance(owner, Symbolic) or not _is_known(kind):
        raise CannotFollow("reads an attribute of an unusual kind")
    return m.apply(lambda: member.__get__(owner, type(owner)))


def _is_known(descriptor: type) -> bool:
    return descriptor.__module__.startswith(
        ("builtins", "collections", "_collections", "enum", "types", "ballpress.")
    )


def is_slot(member: Any) -> bool:
    return type(member) is MemberDescriptorType


@lru_cache(maxsize=1024)
def is_ordinary(kind: type) -> bool:
    """Can a `Record` stand for its instances?"""
    own = [base for base in kind.__mro__ if base.__name__ not in _ORDINARY_BASES]
    hooks = ("__new__", "__getattribute__", "__del__")
    return (
        type(kind).__name__ in _ORDINARY_METACLASSES
        and not getattr(kind, "__abstractmethods__", None)
        and all(base.__flags__ & 1 << 9 and base.__module__ != "builtins" for base in own)
        and not any(hook in vars(base) for base in own for hook in hooks)
        and not issubclass(kind, BaseException | int | str | tuple | list | dict | set | frozenset)
    )


def _by_name(
    names: Sequence[str], arguments: Sequence[Value], keywords: dict[str, Value]
) -> dict[str, Value]:
    given = dict(zip(names, arguments))
    if len(arguments) > len(names) or given.keys() & keywords.keys() or keywords.keys() - set(names):
        raise CannotFollow("makes an object from the wrong arguments")
    return given | keywords


def make_named_tuple(m: Machine, kind: Any, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
    given = kind._field_defaults | _by_name(kind._fields, arguments, keywords)
    if len(given) < len(kind._fields):
        raise CannotFollow("makes an object from the wrong arguments")
    values = [given[name] for name in kind._fields]
    return kind(*values) if are_plain(values) else Series(m, kind, fixed(values))


def make_record(m: Machine, kind: Any, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
    record, initialize = Record(m, kind), class_member(kind, "__init__")
    if initialize is object.__init__:
        _by_name([], arguments, keywords)
    elif dataclasses.is_dataclass(kind) and is_generated(initialize):
        _fill_dataclass(m, record, arguments, keywords)
    elif m.call(initialize, [record, *arguments], keywords) is not None:
        raise CannotFollow("returns something from __init__")
    return record


def _fill_dataclass(
    m: Machine, record: Record, arguments: Sequence[Value], keywords: dict[str, Value]
) -> None:
    """What the `__init__` that `dataclass` writes would do."""
    kind, fields = record.kind, dataclasses.fields(record.kind)
    code = kind.__init__.__code__
    names = [field.name for field in fields]
    is_guarded = (
        class_member(kind, "__setattr__") is not object.__setattr__ and not kind.__dataclass_params__.frozen
    )
    if is_guarded or list(code.co_varnames[1 : code.co_argcount]) != names or code.co_kwonlyargcount:
        raise CannotFollow("makes a dataclass of an unusual kind")
    given = _by_name(names, arguments, keywords)
    for field in fields:
        if field.name not in given and field.default_factory is not dataclasses.MISSING:
            given[field.name] = m.call(field.default_factory, [])
        value = given.get(field.name, field.default)
        if value is dataclasses.MISSING or is_data_descriptor(class_member(kind, field.name)):
            raise CannotFollow("makes an object from the wrong arguments")
        record.fields.set(m, field.name, value)
    if "__post_init__" in code.co_names:
        m.call(m.attribute(record, "__post_init__"), [])
