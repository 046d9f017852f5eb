"""Tuples, and anything else that is read as a series of items."""

from __future__ import annotations

import operator
from collections import deque
from collections.abc import Callable, Iterable
from functools import lru_cache, reduce
from types import FunctionType
from typing import Any

from ballpress.encodings.python import library
from ballpress.encodings.python.containers import positions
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
    guards_of,
    kind_of,
)

MIRRORED = {
    operator.lt: operator.gt,
    operator.le: operator.ge,
    operator.gt: operator.lt,
    operator.ge: operator.le,
    operator.eq: operator.eq,
    operator.ne: operator.ne,
}
COMPARISONS = tuple(MIRRORED)
SHORTENED_FROM = 8  # entries
MOST_ENTRIES = 200_000  # each costs several operations on guards wherever the series is used


class Series(Items, Mutable):
    """`unordered` entries came out of a set, so their real order is not known. A `watched` container is
    where they came from, and must not change while they are being read."""

    watched: tuple[Callable[[], Any], Any] | None = None
    shortened_to = 0  # entries, when that was last tried
    _loops = 0  # that are running over the entries

    def __init__(self, m: Machine, kind: Any, entries: Entries, unordered: bool = False) -> None:
        if len(entries) > MOST_ENTRIES:
            raise CannotFollow(f"makes a {kind.__name__} that can have very many items")
        self.kind, self.entries, self.born = kind, entries, m.path
        self.unordered = unordered and len(entries) > 1

    @property
    def is_fixed(self) -> bool:
        for guard, _ in self.entries:
            if guard is not True:
                return False
        return not self.unordered

    def _shorten(self, m: Machine) -> None:
        """A list that a loop replaces on some runs would otherwise double its entries in each round."""
        if len(self.entries) >= max(SHORTENED_FROM, 2 * self.shortened_to) and not self._loops:
            self.entries = m.shortened(self.entries, self.born)
            self.shortened_to = len(self.entries)

    def known_entries(self, m: Machine, any_order: bool = False) -> Entries:
        if self.unordered and not any_order:
            raise CannotFollow(NO_ORDER)
        self._shorten(m)
        return self.entries

    def collect(self, m: Machine) -> Items:
        self._shorten(m)
        return self

    def as_kind(self, m: Machine, kind: type) -> Value:
        if issubclass(kind, set | frozenset):
            return m.make_set(kind, self.entries, in_order=not self.unordered)
        return m.make_series(kind, list(self.entries), self.unordered)

    def plain_cases(self, m: Machine) -> Entries:
        entries = self.known_entries(m)
        self.lent = True
        optional = [
            value if guard is True else m.merge([(guard, value), (m.negate(guard), UNBOUND)])
            for guard, value in entries
        ]
        build = getattr(self.kind, "_make", self.kind)
        if not issubclass(self.kind, list | tuple):
            self.refuse("needs the plain value of")
        return [
            (guard, build(v for v in values if v is not UNBOUND)) for guard, values in m.concretize(optional)
        ]

    def truth(self, m: Machine) -> Guard:
        return m.any(guards_of(self.entries))

    def length(self, m: Machine) -> Value:
        return positions.count(m, guards_of(self.entries), self.born)

    def field(self, m: Machine, name: str) -> Value:
        names = getattr(self.kind, "_fields", ())
        return self.entries[names.index(name)][1] if name in names else UNBOUND

    def each(self, m: Machine, body: Body, sink: Sink | None) -> None:
        self.known_entries(m, any_order=sink is not None)
        self._loops += 1
        try:
            if self.unordered and sink is not None:
                sink.unordered = True
                m.scoped(True, self._visit, m, body)
            else:
                self._visit(m, body)
        finally:
            self._loops -= 1

    def _visit(self, m: Machine, body: Body) -> None:
        """A list may grow on the way, by items in a known order. A deque may not."""
        unordered = self.unordered
        entries, original, version = self.entries, len(self.entries), self.version
        self._check_unchanged(entries, version)
        for position, (guard, value) in enumerate(entries):
            if guard is True:
                body(value)
            elif position < original or m.feasible(guard):
                m.when(guard, body, value)
            if self.watched is not None or self.version != version:
                self._check_unchanged(entries, version)
                if self.unordered != unordered:
                    raise CannotFollow(NO_ORDER)

    def stamp(self) -> Any:
        """It stays the same for as long as the container of these items does."""
        return self.version if self.watched is None else self.watched[0]()

    def _check_unchanged(self, entries: Entries, version: int) -> None:
        changed = self.watched is not None and self.watched[0]() != self.watched[1]
        changed = changed or (self.kind is deque and self.version != version)
        if changed or self.entries is not entries or len(entries) > MOST_ENTRIES:
            raise CannotFollow("changes a collection while it iterates over it")

    def some(self, m: Machine, test: Callable[[Value], Guard]) -> Guard:
        found = []
        for guard, value in self.entries:
            is_harmless = kind_of(value) is bool  # so that it needs no path of its own
            found.append(m.both(guard, test(value) if is_harmless else m.when(guard, test, value)))
        return m.any(found)

    def contains(self, m: Machine, item: Value) -> Guard:
        return m.any(guards_of(self._matches(m, item)))

    def _matches(self, m: Machine, item: Value) -> Entries:
        """The entries where they equal the item. Python may stop at the first."""
        return m.speculate(lambda: [(m.both(g, m.when(g, equal, m, v, item)), v) for g, v in self.entries])

    def nth(self, m: Machine, index: int, missing: Callable[[], Value]) -> Value:
        if self.unordered and index in (0, -1):
            return m.branch(self.truth(m), m.free_tie, lambda _: missing(), self.entries)
        entries = self.known_entries(m)
        if self.is_fixed:
            return entries[index][1] if -len(entries) <= index < len(entries) else missing()
        if index in (0, -1):
            return positions.first(m, entries if index == 0 else entries[::-1], missing)
        chosen = positions.at_position(m, entries, index)
        return positions.select(m, [(guard, value) for guard, (_, value) in zip(chosen, entries)], missing)

    def item(self, m: Machine, index: Value) -> Value:
        if isinstance(index, Symbolic):
            here = m.relevant()
            cases = [(m.both(here, guard), plain) for guard, plain in m.plain_cases(index)]
            indices = [case for case in cases if case[0] is not False]
            return m.split(indices, lambda plain: self.item(m, plain))
        if not hasattr(self.kind, "__getitem__"):
            self.refuse("indexes")
        if isinstance(index, slice) and issubclass(self.kind, list | tuple):
            return m.make_series(list if self.kind is list else tuple, self._slice(m, index))
        position = index if type(index) is int else m.apply(operator.index, index)
        return self.nth(m, position, lambda: m.refuse(IndexError("index out of range")))

    def _slice(self, m: Machine, part: slice) -> Entries:
        entries = self.known_entries(m)
        m.apply(operator.getitem, (), part)
        if self.is_fixed or (part.start is None and part.stop is None and part.step in (None, 1, -1)):
            return entries[part]
        if part.step not in (None, 1):
            self.refuse("takes a slice with a step of")
        after_start = [m.negate(guard) for guard in positions.before_bound(m, entries, part.start or 0)]
        bounds = [after_start]
        if part.stop is not None:
            bounds.append(positions.before_bound(m, entries, part.stop))
        kept = map(m.all, zip(guards_of(entries), *bounds))
        return [(guard, value) for guard, (_, value) in zip(kept, entries) if guard is not False]

    def best(self, m: Machine, key: Value, largest: bool, default: Value) -> Value:
        def missing() -> Value:
            return m.refuse(ValueError("min() or max() of nothing")) if default is MISSING else default

        stamp = self.stamp()
        pairs = self._keyed(m, key)
        if self.stamp() != stamp:
            raise CannotFollow("changes a collection while it iterates over it")
        order = positions.ranked(m, pairs, largest)
        if order is None:
            keyed = [(guard, m.make_series(tuple, fixed(pair))) for guard, pair in pairs]
            better = operator.gt if largest else operator.lt
            found = m.call(library.best, [Series(m, list, keyed, self.unordered), better])
            return m.branch(self.truth(m), lambda _: m.item(found, 1), lambda _: missing(), None)
        if self.unordered and positions.has_ties(order):
            return m.branch(self.truth(m), m.free_tie, lambda _: missing(), positions.winners(m, order))
        return positions.first(m, positions.united(m, order), missing)

    def ordered_by(self, m: Machine, key: Value, reverse: bool) -> Value:
        pairs = self._keyed(m, key)
        order = positions.ranked(m, pairs, reverse)
        if order is None and self.is_fixed and len(pairs) == 2:
            (_, (first, a)), (_, (second, b)) = pairs
            swapped = m.truth(m.operate(operator.lt, *((first, second) if reverse else (second, first))))
            return m.branch(
                swapped, lambda _: m.make_series(list, fixed([b, a])), lambda _: self.as_kind(m, list), None
            )
        if order is None:
            raise CannotFollow("sorts by keys that are not numbers, texts or tuples of them")
        return m.make_series(
            list, [entry[1:] for entry in order], self.unordered and positions.has_ties(order)
        )

    def _keyed(self, m: Machine, key: Value) -> Entries:
        if key is None:
            return [(guard, (value, value)) for guard, value in self.entries]
        arguments = m, list(self.entries), lambda value: m.call(key, [value])
        return m.scoped(True, positions.keyed, *arguments) if self.unordered else positions.keyed(*arguments)

    def combinations(self, m: Machine, function: Any, length: int) -> Items:
        entries: Entries = []
        for chosen in function(self.known_entries(m), length):
            if (guard := reduce(m.both, guards_of(chosen), True)) is not False:
                entries.append((guard, m.make_series(tuple, [(True, value) for _, value in chosen])))
            if len(entries) > MOST_ENTRIES:
                break
        return Series(m, list, entries)

    def total(self, m: Machine, start: Value) -> Value:
        """Python's own sum of floats is more exact than adding them in turn, and depends on their order."""
        numbers = [start, *(value for _, value in self.entries)]
        if any(issubclass(kind_of(case), float | str | bytes) for n in numbers for _, case in m.cases(n)):
            return m.apply(sum, self.as_kind(m, tuple), start)
        for guard, value in self.entries:
            if self.unordered and not all(hasattr(kind_of(case), "__index__") for _, case in m.cases(value)):
                self.known_entries(m)
            added = m.when(guard, m.operate, operator.add, start, value)
            start = m.merge([(guard, added), (m.negate(guard), start)])
        return start

    def operate(self, m: Machine, op: Any, other: Value, reflected: bool) -> Value:
        kind = list if self.kind is list else tuple
        if not issubclass(self.kind, kind):
            return NotImplemented
        if op in (operator.mul, operator.imul) and kind_of(other) is int:
            entries = self.known_entries(m)
            return m.split(m.plain_cases(other), lambda times: m.make_series(kind, entries * times))
        if kind_of(other) is not kind and not (kind is tuple and is_named_tuple(kind_of(other))):
            return with_another_kind(op, other)
        a, b = (m.collect(other), self) if reflected else (self, m.collect(other))
        if op in (operator.add, operator.iadd):
            return concatenate(m, kind, [a, b])
        return m.call(library.compare_series, [op, a, b]) if op in COMPARISONS else NotImplemented

    def py_index(self, m: Machine, item: Value) -> Value:
        before = positions.counts(m, guards_of(self.known_entries(m)))
        places = [
            (match, m.merge([(guard, place) for place, guard in counted.items()]))
            for (match, _), counted in zip(self._matches(m, item), before)
            if match is not False
        ]
        return positions.first(m, places, lambda: m.refuse(ValueError("not in the list")))

    def py_count(self, m: Machine, item: Value) -> Value:
        matches = [m.both(guard, m.when(guard, equal, m, value, item)) for guard, value in self.entries]
        return positions.count(m, matches, m.path)


@lru_cache(maxsize=1024)
def is_named_tuple(kind: type) -> bool:
    """One that redefines no method of a tuple, so that it behaves as the series of its fields."""
    functions = {name for name, member in vars(kind).items() if type(member) is FunctionType}
    special = {name for name in functions if name.startswith("__") or hasattr(tuple, name)}
    generated = {"__repr__", "__getnewargs__", "__replace__"}
    return kind.__bases__ == (tuple,) and hasattr(kind, "_fields") and special <= generated


def with_another_kind(op: Any, other: Value) -> Value:
    """An operator between a container and something of another class, which it cannot equal."""
    if op in (operator.eq, operator.ne) and kind_of(other) in (list, tuple, int, type(None)):
        return op is operator.ne
    return NotImplemented


def fixed(values: Iterable[Value]) -> Entries:
    return [(True, value) for value in values]


def concatenate(m: Machine, kind: type, parts: Iterable[Items]) -> Value:
    rows = list(parts)
    entries = [entry for row in rows for entry in row.known_entries(m, any_order=True)]
    return m.make_series(kind, entries, any(isinstance(row, Series) and row.unordered for row in rows))


def equal(m: Machine, a: Value, b: Value) -> Guard:
    """As containers compare their items."""
    return True if a is b else m.truth(m.operate(operator.eq, a, b))
