"""Lists and deques, which can change."""

from __future__ import annotations

import operator
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from ballpress.encodings.python.changes import hidden
from ballpress.encodings.python.containers import positions
from ballpress.encodings.python.containers.sequences import Series
from ballpress.encodings.python.control import UNBOUND, Guard, Value
from ballpress.encodings.python.values import (
    MISSING,
    Entries,
    Machine,
    Mutable,
    Symbolic,
    guards_of,
    kind_of,
    plain_row,
)


def make_series(m: Machine, kind: Any, entries: Entries, unordered: bool = False) -> Value:
    """A tuple of plain values is plain."""
    if kind is tuple and not unordered and (row := plain_row(entries)) is not None:
        return row
    return (List if kind in (list, deque) else Series)(m, kind, entries, unordered)


def pour(m: Machine, iterable: Value, target: Mutable, add: Callable[[Value], None]) -> None:
    """Call `add` on the iterable, or on its items one by one if producing them may depend on the target."""

    def pour_case(case: Value) -> None:
        if hasattr(type(case), "pour"):
            case.pour(m, target, add)
        else:
            m.note_drained()  # after an error, Python has kept the items before it
            add(case)

    cases = [] if getattr(iterable, "is_scalar", False) else m.cases(iterable)
    if any(hasattr(type(case), "pour") for _, case in cases):
        m.split(cases, pour_case)
    else:
        pour_case(iterable)


class List(Series):
    """A list or a deque."""

    def _replace(self, m: Machine, entries: Entries) -> None:
        now = self.change(m)
        if now is not True:
            elsewhere = m.negate(now)
            entries = [(m.both(g, elsewhere), v) for g, v in self.entries] + [
                (m.both(g, now), v) for g, v in entries
            ]
        self.entries = Series(m, list, [entry for entry in entries if entry[0] is not False]).entries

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
        if all(type(case) is slice for _, case in m.plain_cases(index)):
            self._set_slice(m, index, value)
            return
        if isinstance(index, Symbolic):
            m.split(m.plain_cases(index), lambda plain: self.set_item(m, plain, value))
            return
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

    def _set_slice(self, m: Machine, part: Value, value: Value) -> None:
        m.apply(operator.getitem, (), part)  # which raises unless the ends are integers
        version = self.version
        new = [] if value is UNBOUND else list(m.collect(value).known_entries(m))
        if self.version != version or self.kind is deque:
            self.refuse("changes in an unusual way a slice of")
        self._splice(m, part, new)

    def _splice(self, m: Machine, part: Value, new: Entries) -> None:
        """Put the new entries in the place of a slice. One change serves all the values of that."""

        def spliced(part: slice) -> Value:
            start, stop = part.start or 0, part.stop
            may_be_crossed = start and stop not in (None, start) and not 0 <= start <= stop
            if part.step is not None or may_be_crossed:
                self.refuse("changes an unusual slice of")
            after = [] if stop is None else self._slice(m, slice(stop, None))
            return Series(m, list, [*self._slice(m, slice(start)), *new, *after])

        self._replace(m, m.collect(m.split(m.plain_cases(part), spliced)).known_entries(m))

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
        self.unordered |= isinstance(items, Series) and items.unordered

    def py_insert(self, m: Machine, index: Value, value: Value) -> None:
        position = m.unary(operator.index, index)
        self._splice(m, m.apply(lambda at: slice(at, at), position), [(True, value)])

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
        m.throw(ValueError("not in the list"), m.negate(m.any(guards_of(matches))))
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
        self.unordered = (isinstance(result, Series) and result.unordered) or (
            self.unordered and not is_everywhere
        )
