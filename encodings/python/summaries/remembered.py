"""What loops ask for again and again: arithmetic and look-ups on values with several cases, and what a helper
gives for plain arguments."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ballpress.encodings.python.containers.lists import List
from ballpress.encodings.python.containers.sets import Set
from ballpress.encodings.python.control import Guard, Value
from ballpress.encodings.python.summaries.cases import Cases
from ballpress.encodings.python.values import Entries, Machine, plain_row
from ballpress.schemes.language.balls import Ball
from ballpress.schemes.language.candidates import Vertices
from ballpress.schemes.language.rewriting import SCALARS
from ballpress.schemes.language.view import GraphView

_CONTAINERS: list[type] = [dict, list, tuple, set, frozenset, range, Vertices, Ball, type(None)]
_ARITHMETIC = [getattr(operator, name) for name in ("add", "sub", "mul", "floordiv", "mod", "eq", "ne")]
_ARITHMETIC += [operator.and_, operator.or_, operator.xor, operator.rshift]
_FIRST_ARGUMENTS: dict[Any, frozenset[type]] = {
    **dict.fromkeys(_ARITHMETIC, frozenset(SCALARS)),
    **dict.fromkeys((operator.getitem, operator.contains), frozenset(_CONTAINERS)),
    **dict.fromkeys((GraphView.distance, GraphView.ball, GraphView.neighbours), frozenset([GraphView])),
}
"""For each function, the classes of first argument on which it runs none of the claim's code, and gives
the same result each time. Its other arguments must be scalars."""
_CONSTANTS = SCALARS | {str, float, range, Vertices, Ball}


def _is_constant(value: Value) -> bool:
    """Nothing can change it, or tell it from an equal one that was made in the same way."""
    if type(value) is tuple or type(value) is frozenset:
        return all(map(_is_constant, value))
    return type(value) in _CONSTANTS


def maker(m: Machine, value: Value) -> Callable[[], Value] | None:
    """A function that makes the value anew. None unless it is a constant, or a list or set of constants."""
    if type(value) is List and not value.unordered:
        entries = list(value.entries)
    elif type(value) is Set and value.twin is None:  # a copy of a twin may have another order
        entries = [(guard, key) for key, guard in value.members.items()]
    else:
        return (lambda: value) if _is_constant(value) else None
    row, kind = plain_row(entries), value.kind
    if value.lent or row is None or not _is_constant(row):
        return None
    if type(value) is List:
        return lambda: List(m, kind, list(entries))
    return lambda: Set(m, kind, {key: guard for guard, key in entries})


def _is_remembered(function: Callable[..., Any], arguments: Sequence[Value]) -> bool:
    kinds = _FIRST_ARGUMENTS.get(function) if type(function).__hash__ is not None else None
    if kinds is None:
        return False
    for argument in arguments:
        if not (argument.kinds <= kinds if isinstance(argument, Cases) else type(argument) in kinds):
            return False
        kinds = SCALARS
    return True


class Result(NamedTuple):
    value: Value
    raises: Guard
    arguments: Sequence[Value]  # kept, so that no other object gets their ids


class Remembered:
    """A result does not depend on the path on which it was first asked for."""

    def __init__(self, m: Machine) -> None:
        self.m = m
        self._results: dict[tuple[int, ...], Result | None] = {}

    def result(self, function: Callable[..., Any], arguments: Sequence[Value]) -> Result | None:
        """None if this call is not one to be remembered."""
        key = id(function), *map(id, arguments)
        found = self._results.get(key)
        if found is None and _is_remembered(function, arguments):
            found = self._results[key] = self._work_out(function, arguments)
        return found

    def _work_out(self, function: Callable[..., Any], arguments: Sequence[Value]) -> Result | None:
        m = self.m
        calls: Entries = [(True, ())]
        for argument in arguments:
            if not isinstance(argument, Cases):
                calls = [(guard, (*given, argument)) for guard, given in calls]
            elif len(calls) * len(cases := argument.entries) <= m.most_combinations:
                calls = [
                    (h if g is True else m.both(g, h), (*given, v)) for g, given in calls for h, v in cases
                ]
            else:
                return None
        returned, raised = [], []
        for guard, given in calls:
            if guard is not False:
                try:
                    returned.append((guard, function(*given)))
                except Exception:
                    raised.append(guard)
        return Result(m.merge(returned), m.any(raised), arguments) if returned else None
