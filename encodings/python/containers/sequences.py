"""Tuples, lists, and anything else that is read as a row of items."""

from __future__ import annotations

import operator
from collections import deque
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from types import FunctionType
from typing import Any

from ballpress.encodings.python import library
from ballpress.encodings.python.changes import hidden
from ballpress.encodings.python.containers import positions
from ballpress.encodings.python.control import UNBOUND, CannotFollow, Dead, Guard, Value
from ballpress.encodings.python.values import (
    MISSING,
    Body,
    Entries,
    Items,
    Machine,
    Mutable,
    Sink,
    Symbolic,
    identity,
    kind_of,
)

COMPARISONS = (operator.lt, operator.le, operator.gt, operator.ge, operator.eq, operator.ne)
MOST_ENTRIES = 200_000  # each costs several operations on guards wherever the row is used


class Row(Items, Mutable):
    """`unordered` entries came out of a set, so their real order is not known. A `watched` container is
    where they came from, and must not change while they are being read."""

    watched: tuple[Callable[[], Any], Any] | None = None

    def __init__(self, m: Machine, kind: Any, entries: Entries, unordered: bool = False) -> None:
        if len(entries) > MOST_ENTRIES:
            raise CannotFollow(f"makes a {kind.__name__} that can have very many items")
        self.kind, self.entries, self.born = kind, entries, m.path
        self.unordered = unordered and len(entries) > 1

    @property
    def is_fixed(self) -> bool:
        return not self.unordered and all(guard is True for guard, _ in self.entries)

    def known_entries(self, m: Machine, any_order: bool = False) -> Entries:
        if self.unordered and not any_order:
            raise CannotFollow("depends on the order of a set; sorted() gives it one")
        return self.entries

    def collect(self, m: Machine) -> Items:
        return self

    def as_kind(self, m: Machine, kind: type) -> Value:
        if issubclass(kind, set | frozenset):
            return m.make_set(kind, self.entries, in_order=not self.unordered)
        return make_row(m, kind, list(self.entries), self.unordered)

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
        return m.any(guard for guard, _ in self.entries)

    def length(self, m: Machine) -> Value:
        return positions.count(m, self.entries)

    def field(self, m: Machine, name: str) -> Value:
        names = getattr(self.kind, "_fields", ())
        return self.entries[names.index(name)][1] if name in names else UNBOUND

    def each(self, m: Machine, body: Body, sink: Sink | None) -> None:
        if self.unordered and sink is not None:
            sink.unordered = True
            m.scoped(True, self._visit, m, body)
        else:
            self.known_entries(m)
            self._visit(m, body)

    def _visit(self, m: Machine, body: Body) -> None:
        """A list may grow on the way, and a deque may not."""
        entries, original, version = self.entries, len(self.entries), self.version
        self._check_unchanged(entries)
        for position, (guard, value) in enumerate(entries):
            if guard is True:
                body(value)
            elif position < original or m.feasible(guard):
                m.when(guard, body, value)
            self._check_unchanged(entries)
            if self.kind is deque and self.version != version:
                raise CannotFollow("changes a collection while it iterates over it")

    def stamp(self) -> Any:
        """It stays the same for as long as the container of these items does."""
        return self.version if self.watched is None else self.watched[0]()

    def _check_unchanged(self, entries: Entries) -> None:
        changed = self.watched is not None and self.watched[0]() != self.watched[1]
        if changed or self.entries is not entries or len(entries) > MOST_ENTRIES:
            raise CannotFollow("changes a collection while it iterates over it")

    def some(self, m: Machine, test: Callable[[Value], Guard]) -> Guard:
        return m.any([m.both(guard, m.when(guard, test, value)) for guard, value in self.entries])

    def contains(self, m: Machine, item: Value) -> Guard:
        return m.any(guard for guard, _ in self._matches(m, item))

    def _matches(self, m: Machine, item: Value) -> Entries:
        """The entries where they equal the item. Python may stop at the first."""
        return m.speculate(lambda: [(m.both(g, m.when(g, equal, m, v, item)), v) for g, v in self.entries])

    def nth(self, m: Machine, index: int, missing: Callable[[], Value]) -> Value:
        if self.unordered and index in (0, -1):
            return m.branch(self.truth(m), m.free_tie, lambda _: missing(), self.entries)
        entries = self.known_entries(m)
        if index in (0, -1):
            return positions.first(m, entries if index == 0 else entries[::-1], missing)
        if self.is_fixed:
            return entries[index][1] if -len(entries) <= index < len(entries) else missing()
        chosen = positions.at_position(m, entries, index)
        return positions.select(m, [(guard, value) for guard, (_, value) in zip(chosen, entries)], missing)

    def item(self, m: Machine, index: Value) -> Value:
        if isinstance(index, Symbolic):
            return m.split(m.concretize([index]), lambda plain: self.item(m, plain[0]))
        if not hasattr(self.kind, "__getitem__"):
            self.refuse("indexes")
        if isinstance(index, slice) and issubclass(self.kind, list | tuple):
            return make_row(m, list if self.kind is list else tuple, self._slice(m, index))
        return self.nth(m, m.apply(operator.index, index), lambda: m.refuse(IndexError("index out of range")))

    def _slice(self, m: Machine, part: slice) -> Entries:
        entries = self.known_entries(m)
        m.apply(operator.getitem, (), part)
        if self.is_fixed or (part.start is None and part.stop is None and part.step in (None, 1, -1)):
            return entries[part]
        if part.step not in (None, 1):
            self.refuse("takes a slice with a step of")
        after_start = [m.negate(guard) for guard in _before(m, entries, part.start or 0)]
        before_stop = [True] * len(entries) if part.stop is None else _before(m, entries, part.stop)
        kept = (m.all(guards) for guards in zip((guard for guard, _ in entries), after_start, before_stop))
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
            keyed = [(guard, make_row(m, tuple, fixed(pair))) for guard, pair in pairs]
            better = operator.gt if largest else operator.lt
            found = m.call(library.best, [Row(m, list, keyed, self.unordered), better])
            return m.branch(self.truth(m), lambda _: m.item(found, 1), lambda _: missing(), None)
        if self.unordered and positions.has_ties(order):
            return m.branch(self.truth(m), m.free_tie, lambda _: missing(), positions.winners(m, order))
        return positions.first(m, _united(m, order), missing)

    def ordered_by(self, m: Machine, key: Value, reverse: bool) -> Value:
        pairs = self._keyed(m, key)
        order = positions.ranked(m, pairs, reverse)
        if order is None and self.is_fixed and len(pairs) == 2:
            (_, (first, a)), (_, (second, b)) = pairs
            swapped = m.truth(m.operate(operator.lt, *((first, second) if reverse else (second, first))))
            return m.branch(
                swapped, lambda _: make_row(m, list, fixed([b, a])), lambda _: self.as_kind(m, list), None
            )
        if order is None:
            raise CannotFollow("sorts by keys that are not numbers, texts or tuples of them")
        return make_row(m, list, [entry[1:] for entry in order], self.unordered and positions.has_ties(order))

    def _keyed(self, m: Machine, key: Value) -> Entries:
        if key is None:
            return [(guard, (value, value)) for guard, value in self.entries]
        arguments = m, list(self.entries), lambda value: m.call(key, [value])
        return m.scoped(True, positions.keyed, *arguments) if self.unordered else positions.keyed(*arguments)

    def combinations(self, m: Machine, function: Any, length: int) -> Items:
        entries: Entries = []
        for chosen in function(self.known_entries(m), length):
            if (guard := m.all(guard for guard, _ in chosen)) is not False:
                entries.append((guard, make_row(m, tuple, fixed(value for _, value in chosen))))
            if len(entries) > MOST_ENTRIES:
                break
        return Row(m, list, entries)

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
            return m.split(m.concretize([other]), lambda times: make_row(m, kind, entries * times[0]))
        if kind_of(other) is not kind and not (kind is tuple and is_named_tuple(kind_of(other))):
            is_other_builtin = kind_of(other) in (list, tuple, int, type(None))
            return (
                op is operator.ne if op in (operator.eq, operator.ne) and is_other_builtin else NotImplemented
            )
        a, b = (m.collect(other), self) if reflected else (self, m.collect(other))
        if op in (operator.add, operator.iadd):
            return concatenate(m, kind, [a, b])
        return m.call(library.compare_rows, [op, a, b]) if op in COMPARISONS else NotImplemented

    def py_index(self, m: Machine, item: Value) -> Value:
        return m.call(library.index, [self, item])

    def py_count(self, m: Machine, item: Value) -> Value:
        return positions.count(
            m, [(m.both(g, m.when(g, equal, m, value, item)), value) for g, value in self.entries]
        )


@lru_cache(maxsize=1024)
def is_named_tuple(kind: type) -> bool:
    """One that redefines no method of a tuple, so that it behaves as the row of its fields."""
    functions = {name for name, member in vars(kind).items() if type(member) is FunctionType}
    special = {name for name in functions if name.startswith("__") or hasattr(tuple, name)}
    generated = {"__repr__", "__getnewargs__", "__replace__"}
    return kind.__bases__ == (tuple,) and hasattr(kind, "_fields") and special <= generated


def pour(m: Machine, iterable: Value, target: Mutable, add: Callable[[Value], None]) -> None:
    """Call `add` on the iterable, or on its items one by one if producing them may depend on the target."""

    def pour_case(case: Value) -> None:
        if hasattr(type(case), "pour"):
            case.pour(m, target, add)
        else:
            add(case)

    cases = [] if getattr(iterable, "is_scalar", False) else m.cases(iterable)
    if any(hasattr(type(case), "pour") for _, case in cases):
        m.split(cases, pour_case)
    else:
        add(iterable)


def fixed(values: Iterable[Value]) -> Entries:
    return [(True, value) for value in values]


def make_row(m: Machine, kind: Any, entries: Entries, unordered: bool = False) -> Value:
    """A tuple of plain values is plain."""
    if kind is tuple and not unordered and all(g is True and not isinstance(v, Symbolic) for g, v in entries):
        return tuple([value for _, value in entries])
    return (List if kind in (list, deque) else Row)(m, kind, entries, unordered)


def concatenate(m: Machine, kind: type, parts: Iterable[Items]) -> Value:
    rows = list(parts)
    entries = [entry for row in rows for entry in row.known_entries(m, any_order=True)]
    return make_row(m, kind, entries, any(isinstance(row, Row) and row.unordered for row in rows))


def equal(m: Machine, a: Value, b: Value) -> Guard:
    """As containers compare their items."""
    return True if a is b else m.truth(m.operate(operator.eq, a, b))


def unpack(m: Machine, iterable: Value, length: int) -> list[Value]:
    """`a, b = iterable`."""
    if type(iterable) is tuple and len(iterable) == length:
        return list(iterable)
    cases = m.cases(iterable)
    if len(cases) > 1:
        rows = [(guard, m.when(guard, unpack, m, case, length)) for guard, case in cases]
        if all(row is False for _, row in rows):
            raise Dead
        return [
            m.merge([(g, row[position]) for g, row in rows if row is not False]) for position in range(length)
        ]
    items = m.collect(cases[0][1])
    is_fixed = isinstance(items, Row) and items.is_fixed
    wrong = m.truth(
        m.operate(operator.ne, len(items.known_entries(m)) if is_fixed else items.length(m), length)
    )
    m.throw(ValueError(f"there are not {length} values to unpack"), wrong)
    if is_fixed:
        return [value for _, value in items.known_entries(m)]
    if isinstance(items, Row) and length == 1:
        return [m.merge(items.entries)]
    return [
        items.nth(m, position, lambda: m.refuse(ValueError("too few values"))) for position in range(length)
    ]


def unpack_with_star(m: Machine, iterable: Value, star: int, targets: int) -> list[Value]:
    """`a, *rest = iterable`, where the starred target is at the position `star`."""
    row, after = m.collect(iterable).as_kind(m, list), targets - star - 1
    m.throw(
        ValueError("too few values to unpack"), m.truth(m.operate(operator.lt, m.length(row), targets - 1))
    )
    indices = [*range(star), slice(star, -after or None), *range(-after, 0)]
    return [m.item(row, index) for index in indices]


def _before(m: Machine, entries: Entries, bound: int) -> list[Guard]:
    """For each entry, that it stands before a bound of a slice."""
    if bound < 0:
        return [m.negate(guard) for guard in _before(m, entries[::-1], -bound)][::-1]
    counted = positions.counts(m, entries, bound)
    return [m.any(before.values()) if bound else False for _, before in zip(entries, counted)]


def _united(m: Machine, order: positions.Ranked) -> Entries:
    """Neighbours with one value become one entry."""
    groups: list[tuple[Any, list[Guard], Value]] = []
    for _, guard, value in order:
        if not groups or groups[-1][0] != identity(value):
            groups.append((identity(value), [], value))
        groups[-1][1].append(guard)
    return [(m.any(guards), value) for _, guards, value in groups]


class List(Row):
    """A list or a deque."""

    def _replace(self, m: Machine, entries: Entries) -> None:
        now = self.change(m)
        if now is not True:
            elsewhere = m.negate(now)
            entries = [(m.both(g, elsewhere), v) for g, v in self.entries] + [
                (m.both(g, now), v) for g, v in entries
            ]
        self.entries = Row(m, list, [entry for entry in entries if entry[0] is not False]).entries

    def _remove(self, m: Machine, chosen: list[Guard]) -> None:
        now = self.change(m)
        kept = [(m.both(g, m.negate(m.both(now, gone))), v) for (g, v), gone in zip(self.entries, chosen)]
        self.entries = [entry for entry in kept if entry[0] is not False]

    def operate(self, m: Machine, op: Any, other: Value, reflected: bool) -> Value:
        if op is operator.imul and not reflected:
            self.refuse("multiplies in place")
        if op is operator.iadd and not reflected:
            if hasattr(kind_of(other), "__radd__") and kind_of(other) is not int:
                self.refuse("adds something unusual to")
            self.py_extend(m, other)
            return self
        return super().operate(m, op, other, reflected)

    def set_item(self, m: Machine, index: Value, value: Value) -> None:
        if isinstance(index, Symbolic):
            m.split(m.concretize([index]), lambda plain: self.set_item(m, plain[0], value))
            return
        if isinstance(index, slice):
            self.refuse("changes a slice of")
        chosen = positions.at_position(m, self.known_entries(m), m.apply(operator.index, index))
        m.throw(IndexError("index out of range"), m.negate(m.any(chosen)))
        if value is UNBOUND:
            self._remove(m, chosen)
            return
        now = self.change(m)
        for position, here in enumerate(chosen):
            if (here := m.both(now, here)) is not False:
                guard, old = self.entries[position]
                self.entries[position] = guard, m.merge([(here, value), (m.negate(here), old)])

    def py_append(self, m: Machine, value: Value) -> None:
        self.entries.append((self.change(m), value))

    def py_appendleft(self, m: Machine, value: Value) -> None:
        self.entries = [(self.change(m), value), *self.entries]

    def py_extend(self, m: Machine, iterable: Value) -> None:
        pour(m, iterable, self, partial(self._extend, m))

    def _extend(self, m: Machine, iterable: Value) -> None:
        items = m.collect(iterable)
        entries = list(items.known_entries(m, any_order=True))
        now = self.change(m)
        self.entries.extend((m.both(now, guard), value) for guard, value in entries)
        self.unordered |= isinstance(items, Row) and items.unordered

    def py_insert(self, m: Machine, index: Value, value: Value) -> None:
        def insert(plain: list[Any]) -> None:
            before, after = self._slice(m, slice(plain[0])), self._slice(m, slice(plain[0], None))
            self._replace(m, [*before, (True, value), *after])

        m.split(m.concretize([m.unary(operator.index, index)]), insert)

    def py_pop(self, m: Machine, index: Value = MISSING) -> Value:
        if index is not MISSING and self.kind is deque:
            m.refuse(TypeError("a deque's pop() takes no position"))
        return self._pop(m, -1 if index is MISSING else index)

    def _pop(self, m: Machine, index: Value) -> Value:
        self.known_entries(m)
        value = self.item(m, index)
        self.set_item(m, index, UNBOUND)
        return value

    def py_popleft(self, m: Machine) -> Value:
        return self._pop(m, 0)

    def py_remove(self, m: Machine, item: Value) -> None:
        self.known_entries(m)
        matches = self._matches(m, item)
        m.throw(ValueError("not in the list"), m.negate(m.any(guard for guard, _ in matches)))
        self._remove(m, positions.at_position(m, matches, 0))

    def py_clear(self, m: Machine) -> None:
        self._replace(m, [])

    def py_copy(self, m: Machine) -> Value:
        return self.as_kind(m, self.kind)

    def py_reverse(self, m: Machine) -> None:
        self._replace(m, self.entries[::-1])

    def py_sort(self, m: Machine, *, key: Value = None, reverse: Value = False) -> None:
        """While Python sorts a list, its keys find it empty. Where one of them raises, it stays as it was."""
        items = self.as_kind(m, list)
        with hidden(self):
            result = m.collect(m.call(sorted, [items], {"key": key, "reverse": reverse}))
        is_everywhere = m.changing(self.born) is True
        self._replace(m, result.known_entries(m, any_order=True))
        self.unordered = (isinstance(result, Row) and result.unordered) or (
            self.unordered and not is_everywhere
        )
