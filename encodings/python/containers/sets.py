"""Sets. The order of a real `set` depends on its history, and is known only while all of that is plain."""

from __future__ import annotations

import operator
from functools import lru_cache, partial
from typing import Any

from ballpress.encodings.python.containers import positions
from ballpress.encodings.python.containers.lists import pour
from ballpress.encodings.python.containers.members import (
    Members,
    combine,
    combine_as,
    compare,
    gather_members,
    keys_of,
    kind_of_result,
)
from ballpress.encodings.python.containers.sequences import COMPARISONS, Series, with_another_kind
from ballpress.encodings.python.control import Guard, Value
from ballpress.encodings.python.values import (
    Entries,
    Items,
    Machine,
    Mutable,
    Symbolic,
    are_integers,
    kind_of,
    plain_row,
)
from ballpress.schemes.language.candidates import Vertices

IN_PLACE = {operator.iand: operator.and_, operator.ior: operator.or_}
IN_PLACE |= {operator.isub: operator.sub, operator.ixor: operator.xor}


def members_of(m: Machine, value: Value) -> Members:
    if isinstance(value, Set):
        return value.members
    if isinstance(value, set | frozenset):
        return dict.fromkeys(value, True)
    return gather_members(m, m.collect(value).known_entries(m, any_order=True))


def make_set(m: Machine, kind: Any, entries: Entries, in_order: bool = False) -> Value:
    if in_order and (row := plain_row(entries)) is not None:
        return Set(m, set, None, set(row)) if kind is set and are_integers(row) else m.apply(kind, row)
    return Set(m, kind, gather_members(m, entries))


@lru_cache(maxsize=1024)
def _is_an_ordinary_set(kind: type) -> bool:
    """Do its operators go by the items that it iterates over? A networkx graph's edges do not."""
    is_built_in = kind in (set, frozenset, type({}.keys()))
    return is_built_in or issubclass(kind, Vertices) or kind.__name__ == "NodeView"


class Set(Mutable):
    """`twin` is the real set, as long as it has met only plain values on every run."""

    def __init__(self, m: Machine, kind: Any, members: Members | None, twin: Any = None) -> None:
        self.kind, self._members, self.twin, self.born = kind, members, twin, m.path

    @property
    def members(self) -> Members:
        if self._members is None:
            self._members = dict.fromkeys(self.twin, True)
        return self._members

    @property
    def unordered(self) -> bool:
        return self.twin is None and not issubclass(self.kind, Vertices)

    def collect(self, m: Machine) -> Items:
        members = list(self.members.items())
        if issubclass(self.kind, Vertices):
            members.sort(key=operator.itemgetter(0))
        row = Series(m, list, [(guard, key) for key, guard in members], self.unordered)
        if not issubclass(self.kind, frozenset):
            row.watched = (lambda: self.version), self.version
        return row

    def plain_cases(self, m: Machine) -> Entries:
        self.lent = True
        if self.twin is not None:
            return [(True, self.twin)]
        rows = m.collect(self).as_kind(m, tuple)
        return [(guard, self.kind(row)) for guard, row in m.plain_cases(rows)]

    def truth(self, m: Machine) -> Guard:
        return m.any(self.members.values())

    def length(self, m: Machine) -> Value:
        return positions.count(m, self.members.values(), self.born)

    def contains(self, m: Machine, item: Value) -> Guard:
        if type(item) is int:
            return self.members.get(item, False)
        self._check_sought(m, item)
        return m.any([m.both(guard, self.members.get(key, False)) for guard, key in keys_of(m, item)])

    def _check_sought(self, m: Machine, item: Value) -> None:
        """Python would look for a frozenset in its place."""
        if any(kind_of(case) is set for _, case in m.cases(item)):
            self.refuse("looks for a set in")

    def operate(self, m: Machine, op: Any, other: Value, reflected: bool) -> Value:
        if not _is_an_ordinary_set(kind_of(other)):
            return with_another_kind(op, other)
        is_in_place = op in IN_PLACE and self.kind is set and not reflected
        if is_in_place and issubclass(kind_of(other), set | frozenset):
            self._update(m, IN_PLACE[op], other, op)
            return self
        if op in IN_PLACE and reflected and kind_of(other) is set:
            return NotImplemented
        op, (a, b) = IN_PLACE.get(op, op), (other, self) if reflected else (self, other)
        if (left := _twin(a)) is not None and (right := _twin(b)) is not None:
            return m.apply(op, left, right)
        if op in COMPARISONS:
            return m.condition(compare(m, op, members_of(m, a), members_of(m, b)))
        if op not in IN_PLACE.values():
            return NotImplemented
        kind = kind_of_result(op, kind_of(a), kind_of(b))
        return Set(m, kind, combine_as(m, kind, op, members_of(m, a), members_of(m, b)))

    def _update(self, m: Machine, op: Any, other: Value, plainly: Any) -> None:
        """Become the result of the operator, which `plainly` does to a real set in place."""
        plain = other.twin if isinstance(other, Set) else other
        if self.twin is not None and isinstance(plain, _PLAIN_ITERABLES) and m.changing(self.born) is True:
            self.change(m)
            self._members = None
            m.apply(plainly, self.twin, plain)
            return
        others = members_of(m, other)
        now = self.change(m)
        if op is operator.and_:
            op, others = operator.sub, combine(m, operator.sub, self.members, others)
        guarded = {key: m.both(now, guard) for key, guard in others.items()}
        self._members, self.twin = combine(m, op, self.members, guarded), None

    def _fold(self, m: Machine, name: str, op: Any, others: tuple[Value, ...]) -> Value:
        if all(_twin(value) is not None for value in (self, *others)):
            return m.apply(getattr(self.kind, name), *map(_twin, (self, *others)))
        members, kind = self.members, kind_of_result(op, self.kind, frozenset)
        for other in others:
            read = _all_members if op is operator.and_ and _is_read_lazily(m, other) else members_of
            members = combine_as(m, kind, op, members, read(m, other))
        return Set(m, kind, members)

    def py_union(self, m: Machine, *others: Value) -> Value:
        return self._fold(m, "union", operator.or_, others)

    def py_intersection(self, m: Machine, *others: Value) -> Value:
        return self._fold(m, "intersection", operator.and_, others)

    def py_difference(self, m: Machine, *others: Value) -> Value:
        return self._fold(m, "difference", operator.sub, others)

    def py_symmetric_difference(self, m: Machine, other: Value) -> Value:
        return self._fold(m, "symmetric_difference", operator.xor, (other,))

    def py_copy(self, m: Machine) -> Value:
        return self._fold(m, "copy", operator.or_, ())

    def py_issubset(self, m: Machine, other: Value) -> Value:
        read = _all_members if _is_read_lazily(m, other) else members_of
        return m.condition(compare(m, operator.le, self.members, read(m, other)))

    def py_issuperset(self, m: Machine, other: Value) -> Value:
        return m.condition(compare(m, operator.ge, self.members, _all_members(m, other)))

    def py_isdisjoint(self, m: Machine, other: Value) -> Value:
        others = _all_members(m, other)
        return m.condition(
            m.negate(m.any(m.both(g, others.get(key, False)) for key, g in self.members.items()))
        )

    def py_add(self, m: Machine, item: Value) -> None:
        self._update(m, operator.or_, _single(m, item), set.update)

    def py_discard(self, m: Machine, item: Value) -> None:
        self._check_sought(m, item)
        self._update(m, operator.sub, _single(m, item), lambda twin, single: twin.discard(*single))

    def py_remove(self, m: Machine, item: Value) -> None:
        m.throw(KeyError("not in the set"), m.negate(self.contains(m, item)))
        self.py_discard(m, item)

    def py_update(self, m: Machine, *others: Value) -> None:
        for other in others:
            pour(m, other, self, partial(self._update, m, operator.or_, plainly=set.update))

    def py_difference_update(self, m: Machine, *others: Value) -> None:
        for other in others:
            pour(m, other, self, partial(self._update, m, operator.sub, plainly=set.difference_update))

    def py_intersection_update(self, m: Machine, other: Value) -> None:
        if _is_read_lazily(m, other):
            other = Set(m, set, _all_members(m, other))
        self._update(m, operator.and_, other, set.intersection_update)

    def py_clear(self, m: Machine) -> None:
        self._update(m, operator.and_, (), lambda twin, _: twin.clear())

    def py_pop(self, m: Machine) -> Value:
        """Where a real set looks next depends on what was popped before."""
        if self.twin is not None and m.changing(self.born) is True:
            self.change(m)
            self._members = None
            return m.apply(set.pop, self.twin)
        m.throw(KeyError("pop from an empty set"), m.negate(self.truth(m)))
        item = m.free_tie([(guard, key) for key, guard in self.members.items()])
        self.py_discard(m, item)
        return item


_PLAIN_ITERABLES = (set, frozenset, tuple, list, range)


def _twin(value: Value) -> Any:
    """The real set or other plain iterable, or None."""
    return value.twin if isinstance(value, Set) else value if isinstance(value, _PLAIN_ITERABLES) else None


def _single(m: Machine, item: Value) -> Value:
    return Series(m, tuple, [(True, item)]) if isinstance(item, Symbolic) else (item,)


def _is_read_lazily(m: Machine, iterable: Value) -> bool:
    return any(hasattr(kind_of(case), "__next__") for _, case in m.cases(iterable))


def _all_members(m: Machine, iterable: Value) -> Members:
    """For a method that stops at the first item that settles it."""
    if hasattr(type(iterable), "read_in_part"):
        return iterable.read_in_part(m, partial(members_of, m))
    return m.speculate(lambda: members_of(m, iterable))
