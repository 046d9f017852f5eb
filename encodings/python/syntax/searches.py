"""A `for` loop over a set that does nothing until it comes to an item at which it returns or breaks.

It says what `next(x for x in S if c(x))` says. The body is run to find c, and then once more on
the first item that satisfies c.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache

from ballpress.encodings.python.control import Dead, Guard, Value, impossible
from ballpress.encodings.python.syntax.accumulation import Addition
from ballpress.encodings.python.syntax.frames import Frame, assigned_names, own_nodes
from ballpress.encodings.python.values import Body, Items, Machine

Test = Callable[[Value], Guard]
_BROKEN = object()  # what a `break` gives, where a `return` gives its value


@lru_cache(maxsize=1024)
def may_be_a_search(loop: ast.For) -> bool:
    kinds = set(map(type, own_nodes(loop.body)))
    may_leave = not kinds.isdisjoint([ast.Return, ast.Break])
    return may_leave and kinds.isdisjoint([ast.Yield, ast.YieldFrom, Addition])


def search(frame: Frame, loop: ast.For, passing: Callable[[Test], Items], visit: Body) -> None:
    """Raises `CannotFollow` if a round that goes on has any effect. `passing` gives the items that pass a
    test, and `visit` runs one round."""
    m, temporary = frame.m, assigned_names([loop.target]) | _assigned_on_the_way(loop.body)
    m.forget(frame.variables, temporary)  # neither the next round nor what follows knows what one has left
    results: list[Value] = []

    def leaves(item: Value) -> Guard:
        exits = _exits_of_round(m, frame, visit, item)
        results.extend(result for _, result in exits)
        return m.any(guard for guard, _ in exits)

    def leave(_: None) -> None:
        visit(found.nth(m, 0, impossible))
        impossible()

    found = m.speculate(lambda: passing(leaves))
    is_constant = any(all(result is constant for result in results) for constant in (True, False, None))
    if results and is_constant and assigned_names(loop.body) <= temporary:
        m.divert(frame.returns, found.truth(m), results[0])  # it does not matter which item is the first
    else:
        m.branch(found.truth(m), leave, lambda _: None, None)


def passing_in_any_order(m: Machine, iterable: Value, test: Test) -> Items:
    entries = m.collect(iterable).known_entries(m, any_order=True)
    passed = [(m.both(guard, m.scoped(guard, test, item)), item) for guard, item in entries]
    return m.make_series(list, [entry for entry in passed if entry[0] is not False], unordered=True)


def _assigned_on_the_way(block: Sequence[ast.stmt]) -> set[str]:
    """The variables that it may assign without leaving the loop."""
    if not block or (isinstance(block[-1], ast.Return | ast.Break) and not _continues(block)):
        return set()
    names = set()
    for part in block:
        if isinstance(part, ast.If):
            names |= assigned_names([part.test])
            names |= _assigned_on_the_way(part.body) | _assigned_on_the_way(part.orelse)
        else:
            names |= assigned_names([part])
    return names


def _continues(block: Sequence[ast.stmt]) -> bool:
    return any(isinstance(node, ast.Continue) for node in own_nodes(block))


def _exits_of_round(m: Machine, frame: Frame, visit: Body, item: Value) -> list[tuple[Guard, Value]]:
    """Where the round leaves the loop, and with what result. It then is as if the round had not been run."""
    start, pending, variables = m.path, m.pending, dict(frame.variables)
    outer = getattr(frame, "returns", None), frame.breaks
    returns, breaks = frame.returns, frame.breaks = m.exits(), m.exits()
    try:
        with suppress(Dead):
            visit(item)
    finally:
        frame.returns, frame.breaks = outer  # type: ignore[assignment]
        m.pending = pending
        frame.variables.clear()
        frame.variables.update(variables)
    exits = [*returns, *((path, _BROKEN) for path, _ in breaks)]
    return [(m.relative(path, start), result) for path, result in exits]
