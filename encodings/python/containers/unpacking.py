"""Assigning the items of an iterable to several targets."""

from __future__ import annotations

import operator

from ballpress.encodings.python.containers.sequences import Series
from ballpress.encodings.python.control import Dead, Value
from ballpress.encodings.python.values import Machine


def unpack(m: Machine, iterable: Value, length: int, star: int | None = None) -> list[Value]:
    """`a, b = iterable`, or `a, *rest = iterable` with the starred target at the position `star`."""
    if star is not None:
        return _unpack_with_star(m, iterable, star, length)
    if type(iterable) is tuple and len(iterable) == length:
        return list(iterable)
    if type(iterable) is Series and iterable.is_fixed and len(iterable.entries) == length:
        return [value for _, value in iterable.entries]
    cases = m.cases(iterable)
    if len(cases) > 1:
        rows = [(guard, m.when(guard, unpack, m, case, length)) for guard, case in cases]
        if all(row is False for _, row in rows):
            raise Dead
        return [
            m.merge([(g, row[position]) for g, row in rows if row is not False]) for position in range(length)
        ]
    return m.consuming(_unpack_one, m, cases[0][1], length)


def _unpack_one(m: Machine, iterable: Value, length: int) -> list[Value]:
    items = m.collect(iterable)
    is_fixed = isinstance(items, Series) and items.is_fixed
    found = len(items.known_entries(m)) if is_fixed else items.length(m)
    wrong = m.truth(m.operate(operator.ne, found, length))
    m.throw(ValueError(f"there are not {length} values to unpack"), wrong)
    if is_fixed:
        return [value for _, value in items.known_entries(m)]
    if isinstance(items, Series) and length == 1:
        return [m.merge(items.entries)]
    return [
        items.nth(m, position, lambda: m.refuse(ValueError("too few values"))) for position in range(length)
    ]


def _unpack_with_star(m: Machine, iterable: Value, star: int, targets: int) -> list[Value]:
    row, after = m.collect(iterable).as_kind(m, list), targets - star - 1
    m.throw(
        ValueError("too few values to unpack"), m.truth(m.operate(operator.lt, m.length(row), targets - 1))
    )
    indices = [*range(star), slice(star, -after or None), *range(-after, 0)]
    return [m.item(row, index) for index in indices]
