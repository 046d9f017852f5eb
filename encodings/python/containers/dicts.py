"""Dictionaries. Each insertion is kept with its guard, so the order of the keys is exact."""

from __future__ import annotations

import operator
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

from ballpress.encodings.python import library
from ballpress.encodings.python.containers import positions
from ballpress.encodings.python.containers.lists import make_series, pour
from ballpress.encodings.python.containers.members import keys_of
from ballpress.encodings.python.containers.sequences import Series, fixed
from ballpress.encodings.python.containers.sets import Set, members_of
from ballpress.encodings.python.containers.unpacking import unpack
from ballpress.encodings.python.control import UNBOUND, CannotFollow, Guard, Value
from ballpress.encodings.python.values import (
    MISSING,
    NO_ORDER,
    Body,
    Entries,
    Items,
    Machine,
    Mutable,
    Sink,
    Symbolic,
    kind_of,
)

_VIEWS = {"keys": type({}.keys()), "values": type({}.values()), "items": type({}.items())}


class Dict(Mutable):
    """A `dict`, a `Counter`, or a `defaultdict` with its `factory`."""

    def __init__(self, m: Machine, kind: type = dict, factory: Value = None) -> None:
        self.kind, self.factory, self.born = kind, factory, m.path
        self.present: dict[Any, Guard] = {}
        self.writes: dict[Any, Entries] = {}  # for each key, the later writes last
        self.insertions: Entries = []
        self.unordered = False
        self.key_changes = 0
        self._loops = 0  # that are reading it; only then is it worth asking whether a key is really new

    def store(self, m: Machine, guard: Guard, key: Any, value: Value) -> None:
        before = self.present.get(key, False)
        inserted = m.both(guard, m.negate(before))
        if inserted is not False and (not self._loops or m.feasible(inserted)):
            self.insertions.append((inserted, key))
            self.present[key] = m.either(before, guard)
            self.key_changes += 1
        if guard is True or key not in self.writes:
            self.writes[key] = [(True, value)]
        else:
            self.writes[key].append((guard, value))

    def _delete(self, m: Machine, guard: Guard, key: Any) -> None:
        kept = m.negate(guard)
        self.present[key] = m.both(self.present.get(key, False), kept)
        insertions = [(m.both(g, kept) if other == key else g, other) for g, other in self.insertions]
        self.insertions = [entry for entry in insertions if entry[0] is not False]
        self.key_changes += 1

    def value(self, m: Machine, key: Any) -> Value:
        """It is right where the key is present."""
        writes = self.writes[key]
        if len(writes) > 1:
            chosen = positions.at_position(m, writes[::-1], 0)
            writes[:] = [(True, m.merge([(guard, value) for guard, (_, value) in zip(chosen, writes[::-1])]))]
        return writes[0][1]

    def fill(self, m: Machine, pairs: Items) -> None:
        """From keys and values, as `update` does."""
        is_unordered = isinstance(pairs, Series) and pairs.unordered
        now, seen = self.change(m), set()

        def add(guard: Guard, pair: Value) -> None:
            key, value = unpack(m, pair, 2)
            for case, plain in keys_of(m, key):
                if is_unordered and plain in seen:
                    raise CannotFollow(NO_ORDER)
                seen.add(plain)
                self.store(m, m.both(guard, case), plain, value)

        for guard, pair in list(pairs.known_entries(m, any_order=True)):
            m.when(guard, add, m.both(now, guard), pair)
        self.unordered |= is_unordered

    def _look_up(self, m: Machine, key: Value, missing: Callable[[], Value]) -> Value:
        found = [(m.both(guard, self.present.get(plain, False)), plain) for guard, plain in keys_of(m, key)]
        return positions.select(
            m, [(g, self.value(m, plain)) for g, plain in found if g is not False], missing
        )

    def item(self, m: Machine, index: Value) -> Value:
        if self.kind is Counter:
            return self.py_get(m, index, 0)
        if self.factory is not None:
            return m.split(
                list(keys_of(m, index)), lambda key: self._look_up(m, key, lambda: self._made(m, key))
            )
        return self._look_up(m, index, lambda: m.refuse(KeyError("no such key")))

    def _made(self, m: Machine, key: Any) -> Value:
        value = m.call(self.factory, [])
        self.set_item(m, key, value)
        return value

    def set_item(self, m: Machine, index: Value, value: Value) -> None:
        if value is UNBOUND and self.kind is not Counter:
            m.throw(KeyError("no such key"), m.negate(self.contains(m, index)))
        keys = list(keys_of(m, index))
        now = self.change(m)
        for guard, key in keys:
            if value is UNBOUND:
                self._delete(m, m.both(now, guard), key)
            else:
                self.store(m, m.both(now, guard), key, value)

    def contains(self, m: Machine, item: Value) -> Guard:
        return m.any([m.both(guard, self.present.get(key, False)) for guard, key in keys_of(m, item)])

    def truth(self, m: Machine) -> Guard:
        return m.any(self.present.values())

    def length(self, m: Machine) -> Value:
        return positions.count(m, self.present.values(), self.born)

    def collect(self, m: Machine) -> Items:
        row = Series(m, list, list(self.insertions), self.unordered)
        row.watched = (lambda: self.key_changes), self.key_changes
        row.shortened_to = len(row.entries)  # the keys stay plain, and their entries never double
        return row

    def each(self, m: Machine, body: Body, sink: Sink | None) -> None:
        self._loops += 1
        try:
            self.collect(m).each(m, body, sink)
        finally:
            self._loops -= 1

    def plain_cases(self, m: Machine) -> Entries:
        if self.kind is defaultdict:
            self.refuse("needs the plain value of")
        self.lent = True
        pairs = View(self, "items").collect(m).as_kind(m, tuple)
        return [(guard, self.kind(dict(plain))) for guard, plain in m.plain_cases(pairs)]

    def operate(self, m: Machine, op: Any, other: Value, reflected: bool) -> Value:
        if op not in (operator.or_, operator.ior) or self.kind is not dict or kind_of(other) is not dict:
            return NotImplemented
        if op is operator.ior and not reflected:
            self.py_update(m, other)
            return self
        result = Dict(m)
        for part in (other, self) if reflected else (self, other):
            result.py_update(m, part)
        return result

    def py_get(self, m: Machine, key: Value, default: Value = None, /) -> Value:
        return self._look_up(m, key, lambda: default)

    def py_setdefault(self, m: Machine, key: Value, default: Value = None, /) -> Value:
        m.when(m.decide(m.negate(self.contains(m, key))), self.set_item, m, key, default)
        return self.py_get(m, key, default)

    def py_pop(self, m: Machine, key: Value, default: Value = MISSING, /) -> Value:
        value = self._look_up(
            m, key, lambda: m.refuse(KeyError("no such key")) if default is MISSING else default
        )
        m.when(m.decide(self.contains(m, key)), self.set_item, m, key, UNBOUND)
        return value

    def py_update(self, m: Machine, other: Value = (), /, **more: Value) -> None:
        if self.kind is Counter:
            if more or any(hasattr(kind_of(case), "keys") or case is None for _, case in m.cases(other)):
                self.refuse("updates")
            pour(m, other, self, lambda items: self._count(m, m.collect(items)))
            return
        m.split(
            m.cases(other),
            lambda case: pour(m, _pairs(m, case), self, lambda pairs: self.fill(m, m.collect(pairs))),
        )
        for key, value in more.items():
            self.set_item(m, key, value)

    def _count(self, m: Machine, items: Items) -> None:
        m.call(library.count_into, [self, Series(m, list, list(items.known_entries(m, any_order=True)))])
        self.unordered |= isinstance(items, Series) and items.unordered

    def py_popitem(self, m: Machine) -> Value:
        key = self.collect(m).nth(m, -1, lambda: m.refuse(KeyError("the dictionary is empty")))
        return make_series(m, tuple, fixed([key, self.py_pop(m, key)]))

    def py_copy(self, m: Machine) -> Value:
        result = Dict(m, self.kind, self.factory)
        result.fill(m, View(self, "items").collect(m))
        return result

    def py_clear(self, m: Machine) -> None:
        now = self.change(m)
        for key in self.present:
            self._delete(m, now, key)

    def py_keys(self, m: Machine) -> Value:
        return View(self, "keys")

    def py_values(self, m: Machine) -> Value:
        return View(self, "values")

    def py_items(self, m: Machine) -> Value:
        return View(self, "items")

    def py_most_common(self, m: Machine, number: Value = None) -> Value:
        if not all(case is None or kind_of(case) is int for _, case in m.cases(number)):
            raise CannotFollow("calls a function with unusual arguments")
        return m.call(library.most_common, [self, number])


class View(Symbolic):
    def __init__(self, owner: Dict, part: str) -> None:
        self.owner, self.part, self.kind = owner, part, _VIEWS[part]

    @property
    def unordered(self) -> bool:
        return self.owner.unordered

    def _at(self, m: Machine, key: Any) -> Value:
        if self.part == "keys":
            return key
        value = self.owner.value(m, key)
        return value if self.part == "values" else make_series(m, tuple, fixed([key, value]))

    def each(self, m: Machine, body: Body, sink: Sink | None) -> None:
        """The values may change on the way."""
        self.owner.each(m, lambda key: body(self._at(m, key)), sink)

    def collect(self, m: Machine) -> Items:
        owner = self.owner
        if self.part == "keys":
            return owner.collect(m)
        entries = [(guard, self._at(m, key)) for guard, key in owner.insertions]
        row = Series(m, list, entries, owner.unordered)
        row.watched = (lambda: owner.version), owner.version
        row.shortened_to = len(entries)
        return row

    def contains(self, m: Machine, item: Value) -> Guard:
        if self.part == "items":
            self.refuse("searches")
        return (self.owner if self.part == "keys" else self.collect(m)).contains(m, item)

    def truth(self, m: Machine) -> Guard:
        return self.owner.truth(m)

    def length(self, m: Machine) -> Value:
        return self.owner.length(m)

    def operate(self, m: Machine, op: Any, other: Value, reflected: bool) -> Value:
        if self.part != "keys":
            return NotImplemented
        return Set(m, self.kind, members_of(m, self)).operate(m, op, other, reflected)


def _pairs(m: Machine, source: Value) -> Value:
    return m.call(m.attribute(source, "items"), []) if hasattr(kind_of(source), "keys") else source
