"""Counting and ranking entries that are there only under guards."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from fractions import Fraction
from itertools import groupby, pairwise
from operator import itemgetter
from typing import Any

import numpy as np

from ballpress.encodings.python.changes import can_change
from ballpress.encodings.python.control import CannotFollow, Guard, PathCondition, Value
from ballpress.encodings.python.values import Entries, Machine, Symbolic, guards_of, identity

Ranked = list[tuple[Any, Guard, Value]]
FEW = 5  # entries, whose guards stay small even if they take in runs that do not matter
MOST_COUNTS = 1024  # at one position; the work is their square
_ALWAYS_COMPARABLE = frozenset([int, bool, str])


def counts(
    m: Machine, guards: Iterable[Guard], cap: int | None = None, within: Guard = True
) -> Iterator[dict[int, Guard]]:
    """Before each guard and after the last, how many hold. Counts from `cap` on are left out."""
    both, before = m.both, {0: within}
    for guard in guards:
        yield before
        absent, after = m.negate(guard), dict[int, Guard]()
        for count, known in before.items():  # in increasing order
            if (same := both(known, absent)) is not False:
                after[count] = m.either(after[count], same) if count in after else same
            if count + 1 != cap and (more := both(known, guard)) is not False:
                after[count + 1] = more
        if len(after) > MOST_COUNTS:
            raise CannotFollow("counts very many items that depend on the sample")
        before = after
    yield before


def count(m: Machine, guards: Collection[Guard], born: PathCondition) -> Value:
    """How many hold, for a container that was made on that path. A loop may ask again on each of its own."""
    doubtful, path = [guard for guard in guards if guard is not True], born.nearest_active()
    sure = len(guards) - len(doubtful)
    if not doubtful:
        return sure
    key = path, sure, *doubtful
    if key not in m.counted:
        *_, total = counts(m, doubtful, within=m.relevant(path) if len(doubtful) > FEW else True)
        m.counted[key] = m.merge([(guard, sure + number) for number, guard in total.items()])
    return m.counted[key]


def at_position(m: Machine, entries: Entries, position: int) -> list[Guard]:
    """For each entry, that it stands at this position, which counts from the end if it is negative."""
    if position < 0:
        return at_position(m, entries[::-1], ~position)[::-1]
    guards = guards_of(entries)
    before = counts(m, guards, position + 1)
    return [m.both(guard, counted.get(position, False)) for guard, counted in zip(guards, before)]


def select(m: Machine, cases: Entries, missing: Callable[[], Value]) -> Value:
    """The value of the one case that holds, or what `missing` gives where none does."""
    cases = [case for case in cases if case[0] is not False]
    return m.branch(m.any(guards_of(cases)), m.merge, lambda _: missing(), cases)


def first(m: Machine, entries: Entries, missing: Callable[[], Value]) -> Value:
    cases, none = [], m.relevant() if len(entries) > FEW else True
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
            cases = m.plain_cases(key)
        except CannotFollow:
            return None
        is_own_key = value is key and not can_change(key)
        for case, plain in cases:
            if (both := m.both(guard, case)) is not False:
                found.append((plain, both, plain if is_own_key else value))
    if not _is_comparable([key for key, _, _ in found]):
        return None
    try:
        return sorted([entry for entry in found if entry[1] is not False], key=itemgetter(0), reverse=reverse)
    except TypeError:
        return None


def _is_comparable(key: Any) -> bool:
    if type(key) is tuple or type(key) is list:
        return _ALWAYS_COMPARABLE.issuperset(map(type, key)) or all(map(_is_comparable, key))
    is_number = type(key) in (float, Fraction) or isinstance(key, np.integer | np.floating | np.bool_)
    return type(key) in _ALWAYS_COMPARABLE or (is_number and key == key)


def winners(m: Machine, order: Ranked) -> Entries:
    """The entries, each under the guard that it is there and that none has a better key."""
    found: Entries = []
    none_better: Guard = True
    for _, group in groupby(order, itemgetter(0)):
        tied = list(group)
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
    counted = counts(m, guards_of(entries), bound)
    return [m.any(before.values()) if bound else False for _, before in zip(entries, counted)]


def united(m: Machine, order: Ranked) -> Entries:
    """Neighbours with one value become one entry."""
    groups: list[tuple[Any, list[Guard], Value]] = []
    for _, guard, value in order:
        key = value if type(value) is int else identity(value)
        if not groups or groups[-1][0] != key:
            groups.append((key, [], value))
        groups[-1][1].append(guard)
    return [(m.any(guards) if len(guards) > 1 else guards[0], value) for _, guards, value in groups]
