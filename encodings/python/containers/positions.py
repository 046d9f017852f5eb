"""Counting and ranking entries that are there only under guards."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from operator import itemgetter
from typing import Any

import numpy as np

from ballpress.encodings.python.changes import can_change
from ballpress.encodings.python.control import CannotFollow, Guard, Value
from ballpress.encodings.python.values import Entries, Machine, Symbolic, identity

Ranked = list[tuple[Any, Guard, Value]]
FEW = 8  # entries, whose counts stay small on any path


def counts(
    m: Machine, entries: Entries, cap: int | None = None, within: Guard = True
) -> Iterator[dict[int, Guard]]:
    """Before each entry and after the last, how many are there. Counts from `cap` on are left out."""
    before: dict[int, Guard] = {0: within}
    for guard, _ in entries:
        yield before
        absent = m.negate(guard)
        after = {count: m.both(known, absent) for count, known in before.items()}
        for count, known in before.items():
            if cap is None or count + 1 < cap:
                after[count + 1] = m.either(after.get(count + 1, False), m.both(known, guard))
        before = {count: known for count, known in after.items() if known is not False}
    yield before


def count(m: Machine, entries: Entries) -> Value:
    doubtful = [entry for entry in entries if entry[0] is not True]
    *_, total = counts(m, doubtful, within=m.relevant() if len(doubtful) > FEW else True)
    return m.merge([(guard, number + len(entries) - len(doubtful)) for number, guard in total.items()])


def at_position(m: Machine, entries: Entries, position: int) -> list[Guard]:
    """For each entry, that it stands at this position, which counts from the end if it is negative."""
    if position < 0:
        return at_position(m, entries[::-1], ~position)[::-1]
    before = counts(m, entries, position + 1)
    return [m.both(guard, counted.get(position, False)) for (guard, _), counted in zip(entries, before)]


def select(m: Machine, cases: Entries, missing: Callable[[], Value]) -> Value:
    """The value of the one case that holds, or what `missing` gives where none does."""
    cases = [case for case in cases if case[0] is not False]
    found = m.any(guard for guard, _ in cases)
    return m.branch(found, m.merge, lambda _: missing(), cases)


def first(m: Machine, entries: Entries, missing: Callable[[], Value]) -> Value:
    cases, none = [], True
    for guard, value in entries:
        if (here := m.both(none, guard)) is not False:
            cases.append((here, value))
            if (none := m.both(none, m.negate(guard))) is False:
                break
    return m.branch(none, lambda _: missing(), m.merge, cases)


def keyed(m: Machine, entries: Entries, key: Callable[[Value], Value]) -> Entries:
    """Each entry as the pair of its key and its value. The key is called in order, under each guard."""
    pairs: Entries = []
    for guard, value in entries:
        m.when(guard, lambda guard, value: pairs.append((guard, (key(value), value))), guard, value)
    return pairs


def ranked(m: Machine, pairs: Entries, reverse: bool) -> Ranked | None:
    """A stable sort, in which an entry stands once for each key that it can have. None unless the keys are
    in one linear order."""
    found: Ranked = []
    for guard, (key, value) in pairs:
        if not isinstance(key, Symbolic):
            found.append((key, guard, value))
            continue
        try:
            for case, (plain,) in m.concretize([key]):
                found.append(
                    (plain, m.both(guard, case), plain if value is key and not can_change(key) else value)
                )
        except CannotFollow:
            return None
    if not all(_is_comparable(key) for key, _, _ in found):
        return None
    try:
        return sorted((entry for entry in found if entry[1] is not False), key=itemgetter(0), reverse=reverse)
    except TypeError:
        return None


def _is_comparable(key: Any) -> bool:
    if type(key) is int or type(key) is str:
        return True
    if type(key) is tuple or type(key) is list:
        return all(map(_is_comparable, key))
    return (
        type(key) in (bool, float, Fraction) or isinstance(key, np.integer | np.floating | np.bool_)
    ) and key == key


def winners(m: Machine, order: Ranked) -> Entries:
    """The entries, each under the guard that it is there and that none has a better key."""
    found: Entries = []
    none_better: Guard = True
    for _, group in groupby(order, itemgetter(0)):
        tied: Sequence[Any] = list(group)
        found += [(m.both(none_better, guard), value) for _, guard, value in tied]
        none_better = m.both(none_better, m.negate(m.any(guard for _, guard, _ in tied)))
        if none_better is False:
            break
    return [entry for entry in found if entry[0] is not False]


def has_ties(order: Ranked) -> bool:
    return any(a[0] == b[0] and identity(a[2]) != identity(b[2]) for a, b in pairwise(order))


def before_bound(m: Machine, entries: Entries, bound: int) -> list[Guard]:
    """For each entry, that it stands before a bound of a slice."""
    if bound < 0:
        return [m.negate(guard) for guard in before_bound(m, entries[::-1], -bound)][::-1]
    counted = counts(m, entries, bound)
    return [m.any(before.values()) if bound else False for _, before in zip(entries, counted)]


def united(m: Machine, order: Ranked) -> Entries:
    """Neighbours with one value become one entry."""
    groups: list[tuple[Any, list[Guard], Value]] = []
    for _, guard, value in order:
        if not groups or groups[-1][0] != identity(value):
            groups.append((identity(value), [], value))
        groups[-1][1].append(guard)
    return [(m.any(guards), value) for _, guards, value in groups]
