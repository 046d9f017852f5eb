"""A value that is one of several, depending on the sample and the choices."""

from __future__ import annotations

import operator
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

from ballpress.encodings.python.containers.members import gather_members
from ballpress.encodings.python.containers.sequences import MIRRORED, Series
from ballpress.encodings.python.containers.sets import Set
from ballpress.encodings.python.control import CannotFollow, Guard, Value
from ballpress.encodings.python.operations import NOT_IN_PLACE
from ballpress.encodings.python.values import (
    Body,
    Entries,
    Items,
    Machine,
    Sink,
    Symbolic,
    guards_of,
    identity,
    kind_of,
)
from ballpress.schemes.language.candidates import Vertices
from ballpress.schemes.language.rewriting import SCALARS

MOST_CASES = 50_000
_VALUE = operator.itemgetter(1)


class Cases(Symbolic):
    """The guards of the `entries` are disjoint."""

    goes_first = True
    _ladder: Any = None  # its values in order, and for each position that it is below that

    def __init__(self, entries: Entries) -> None:
        self.entries = entries
        self.kinds = set(map(type, map(_VALUE, entries)))
        self.is_scalar = self.kinds <= SCALARS
        self.is_flat = self.is_scalar or not any(issubclass(kind, Symbolic) for kind in self.kinds)

    def cases(self, m: Machine) -> Entries:
        return self.entries

    def plain_cases(self, m: Machine) -> Entries:
        if self.is_flat:
            return self.entries
        return [(m.both(g, h), plain) for g, value in self.entries for h, plain in m.plain_cases(value)]

    def _where(self, m: Machine, test: Any, *arguments: Value) -> Guard:
        return m.any([m.both(guard, m.when(guard, test, value, *arguments)) for guard, value in self.entries])

    def truth(self, m: Machine) -> Guard:
        if self.is_scalar:
            return m.any([guard for guard, value in self.entries if value])
        return self._where(m, m.truth)

    def contains(self, m: Machine, item: Value) -> Guard:
        if self.is_flat and (not isinstance(item, Symbolic) or item.is_scalar):
            return m.truth(m.apply(operator.contains, self, item))
        return self._where(m, m.contains, item)

    def item(self, m: Machine, index: Value) -> Value:
        if self.kinds <= {tuple, list, dict, type(None)}:
            return m.apply(operator.getitem, self, index)
        return m.split(self.entries, lambda value: m.item(value, index))

    def set_item(self, m: Machine, index: Value, value: Value) -> None:
        m.split(self.entries, lambda container: m.set_item(container, index, value))

    def length(self, m: Machine) -> Value:
        return m.split(self.entries, m.length)

    def call(self, m: Machine, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
        return m.split(self.entries, lambda function: m.call(function, arguments, keywords))

    def collect(self, m: Machine) -> Items:
        if self._kinds_within(Vertices):
            return self._as_one_set(m, Vertices).collect(m)
        rows = [(guard, row) for guard, value in self.entries if (row := m.when(guard, m.collect, value))]
        if all(row.is_fixed for _, row in rows):
            result = Series(m, list, _aligned(m, rows))
        else:
            entries = [(m.both(guard, g), value) for guard, row in rows for g, value in row.entries]
            present = [entry for entry in entries if entry[0] is not False]
            result = Series(m, list, present, any(row.unordered for _, row in rows))

        def stamps() -> list[Any]:
            return [row.stamp() for _, row in rows]

        result.watched = None if self.is_flat else (stamps, stamps())
        return result.collect(m)

    def each(self, m: Machine, body: Body, sink: Sink | None) -> None:
        """The body of a `for` statement may well change a list, so each list gets its own loop there."""
        read_as_one = (tuple, frozenset) if sink is None else (tuple, frozenset, list)
        if self.is_flat or self._kinds_within(read_as_one):
            self.collect(m).each(m, body, sink)
        else:
            m.split(self.entries, lambda value: m.each(value, body, sink))

    def _kinds_within(self, kinds: Any) -> bool:
        own = self.kinds if self.is_flat else {kind_of(value) for _, value in self.entries}
        return all(issubclass(kind, kinds) for kind in own)

    def _as_one_set(self, m: Machine, kind: type) -> Set:
        rows = [(guard, m.collect(value).known_entries(m, any_order=True)) for guard, value in self.entries]
        return Set(m, kind, gather_members(m, [(m.both(guard, g), v) for guard, row in rows for g, v in row]))

    def _as_one(self, m: Machine) -> Value:
        """Containers of one kind as a single one, for an operator that only reads it. Otherwise None."""
        kinds = {
            Vertices if issubclass(kind, Vertices) else kind
            for kind in map(kind_of, (v for _, v in self.entries))
        }
        if len(kinds) > 1:
            return None
        (kind,) = kinds
        if kind in (set, frozenset, Vertices):
            return self._as_one_set(m, kind)
        return Series.as_kind(self.collect(m), m, kind) if kind in (list, tuple) else None  # type: ignore[arg-type]

    def operate(self, m: Machine, op: Any, other: Value, reflected: bool) -> Value:
        if op in MIRRORED and _is_integer(self) and _is_integer(other):
            return m.condition(self._compare(m, MIRRORED[op] if reflected else op, m.cases(other)))
        if op in NOT_IN_PLACE and not reflected and self._kinds_within(int | float | str | tuple | frozenset):
            op = NOT_IN_PLACE[op]
        is_read_only = reflected or op not in NOT_IN_PLACE
        operands = (other, self) if reflected else (self, other)
        other_is_flat = not isinstance(other, Symbolic) or other.is_flat
        if self.is_flat and other_is_flat and op not in NOT_IN_PLACE:
            return m.apply(op, *operands)
        if reflected and op in NOT_IN_PLACE and isinstance(other, Cases):
            return NotImplemented
        if is_read_only and (one := self._as_one(m)) is not None:
            return m.operate(op, other, one) if reflected else m.operate(op, one, other)
        return m.split(
            self.entries, lambda case: m.operate(op, other, case) if reflected else m.operate(op, case, other)
        )

    def _compare(self, m: Machine, op: Any, others: Entries) -> Guard:
        if op in (operator.eq, operator.ne):
            guards = {value: guard for guard, value in self.entries}
            same = m.any([m.both(guard, guards.get(value, False)) for guard, value in others])
            return same if op is operator.eq else m.negate(same)
        if self._ladder is None:
            guards_in_order, values = zip(*sorted(self.entries, key=_VALUE))
            self._ladder = values, [*accumulate(guards_in_order[:-1], m.either, initial=False), True]
        values, below = self._ladder
        find = bisect_left if op in (operator.lt, operator.ge) else bisect_right
        here = m.relevant() if len(others) > 1 else True
        smaller = m.any([m.both(m.both(here, g), below[find(values, value)]) for g, value in others])
        return smaller if op in (operator.lt, operator.le) else m.negate(smaller)


class Truth(Cases):
    """A truth value: True under the `guard`."""

    kind, kinds, is_flat, is_scalar = bool, {bool}, True, True

    def __init__(self, guard: Guard, negate: Callable[[Guard], Guard]) -> None:
        self.guard, self._negate = guard, negate

    @property
    def entries(self) -> Entries:  # type: ignore[override]
        return [(self.guard, True), (self._negate(self.guard), False)]

    def truth(self, m: Machine) -> Guard:
        return self.guard

    def unary(self, m: Machine, op: Any) -> Value:
        return m.condition(m.negate(self.guard)) if op is operator.invert else NotImplemented

    def operate(self, m: Machine, op: Any, other: Value, reflected: bool) -> Value:
        connect = {operator.and_: m.both, operator.or_: m.either}.get(NOT_IN_PLACE.get(op, op))
        if connect is not None and kind_of(other) is bool:
            return m.condition(connect(self.guard, m.truth(other)))
        return super().operate(m, op, other, reflected)


def _is_integer(value: Value) -> bool:
    return type(value) is int or (type(value) is Cases and value.kinds == {int})


def merge(m: Machine, cases: Sequence[tuple[Guard, Value]]) -> Value:
    """Equal values are joined under one guard."""
    if len(cases) == 1:
        return cases[0][1]
    guards: dict[Any, list[Guard]] = {}
    values, both = [], m.both
    for outer, case in cases:
        if outer is False:
            continue
        for inner, value in case.entries if isinstance(case, Cases) else ((True, case),):
            if (guard := outer if inner is True else both(outer, inner)) is not False:
                key = value if type(value) is int or value is None else identity(value)
                if key in guards:
                    guards[key].append(guard)
                else:
                    guards[key] = [guard]
                    values.append(value)
    if len(values) < 2:
        return values[0] if values else None
    if len(values) > MOST_CASES and len(values) > m.most_combinations:
        raise CannotFollow("computes something that can have very many values")
    if len(values) == 2 and type(values[0]) is type(values[1]) is bool:
        return m.condition(m.any(guards[identity(True)]))
    return Cases([(m.any(own) if len(own) > 1 else own[0], v) for own, v in zip(guards.values(), values)])


def _aligned(m: Machine, rows: Sequence[tuple[Guard, Series]]) -> Entries:
    """Series of known lengths as one, position by position."""
    entries = []
    for position in range(max((len(row.entries) for _, row in rows), default=0)):
        column = [(guard, row.entries[position][1]) for guard, row in rows if position < len(row.entries)]
        entries.append((len(column) == len(rows) or m.any(guards_of(column)), m.merge(column)))
    return entries
