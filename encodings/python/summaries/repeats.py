"""Joining the entries of a series that have the same value, and are never there together."""

from __future__ import annotations

from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from typing import Any

from ballpress.encodings.python.containers.positions import counts
from ballpress.encodings.python.control import Guard
from ballpress.encodings.python.values import Entries, Machine, guards_of, identity

MOST_VALUES = 500  # the work is their square


def without_repeats(m: Machine, entries: Entries, within: Guard) -> Entries:
    """One entry for each value, which gives the same series on the runs `within`. If no one order of the
    values fits all runs, a long series gets one entry for each position. The entries stay as they are if some
    run has a value twice."""
    keys = [identity(value) for _, value in entries]
    values = {key: value for key, (_, value) in zip(keys, entries)}
    if within is False or len(values) > MOST_VALUES or 3 * len(values) > 2 * len(entries):
        return entries
    present: dict[Any, Guard] = {}
    for key, (guard, _) in zip(keys, entries):
        if key in present and m.both(m.both(within, guard), present[key]) is not False:
            return entries
        present[key] = m.either(present.get(key, False), guard)
    try:
        order = list(TopologicalSorter(_predecessors(m, keys, entries, within)).static_order())
    except CycleError:
        return _by_position(m, entries, within) if 2 * len(entries) > len(values) ** 2 else entries
    return [(present[key], values[key]) for key in order]


def _by_position(m: Machine, entries: Entries, within: Guard) -> Entries:
    columns: dict[int, Entries] = defaultdict(list)
    for (guard, value), counted in zip(entries, counts(m, guards_of(entries), within=within)):
        for position, before in counted.items():
            if (here := m.both(before, guard)) is not False:
                columns[position].append((here, value))
    return [(m.any(guards_of(columns[position])), m.merge(columns[position])) for position in sorted(columns)]


def _predecessors(m: Machine, keys: list[Any], entries: Entries, within: Guard) -> dict[Any, list[Any]]:
    """For each value, those that stand before it on some run."""
    before: dict[Any, list[Any]] = {key: [] for key in keys}
    so_far: dict[Any, Guard] = {}
    for key, (guard, _) in zip(keys, entries):
        here, known = m.both(within, guard), {key, *before[key]}
        before[key] += [
            other
            for other, there in so_far.items()
            if other not in known and m.both(here, there) is not False
        ]
        so_far[key] = m.either(so_far.get(key, False), guard)
    return before
