"""A `for` loop over a set that does nothing until it comes to an item at which it returns or breaks.

It says what `next(x for x in S if c(x))` says. The body is run once on an arbitrary item to find c, and then
on a pick of the first item that satisfies c.
"""

from __future__ import annotations

import ast
from collections.abc import Sequence
from contextlib import suppress

from ballpress.encodings.python.control import UNBOUND, Dead, Guard, Value
from ballpress.encodings.python.syntax.frames import Frame, assigned_names, own_nodes
from ballpress.encodings.python.terms.comprehensions import Comprehension
from ballpress.encodings.python.terms.scalars import Terms, formula
from ballpress.encodings.python.values import MISSING, Body
from ballpress.schemes.logic.terms import Term

_BROKEN = object()  # what a `break` gives, where a `return` gives its value


def may_be_a_search(loop: ast.For) -> bool:
    kinds = set(map(type, own_nodes(loop.body)))
    return not kinds.isdisjoint([ast.Return, ast.Break]) and kinds.isdisjoint([ast.Yield, ast.YieldFrom])


def search(m: Terms, frame: Frame, loop: ast.For, items: Comprehension, visit: Body) -> None:
    """Raises `CannotFollow` if a round that goes on has any effect. `visit` runs one round."""
    # What one round leaves in a variable is not known to the next, nor after the loop.
    temporary = assigned_names([loop.target]) | _assigned_on_the_way(loop.body)
    for name in temporary:
        m.write(frame.variables, name, UNBOUND)
        m.forgotten.add(name)
    results: list[Value] = []

    def leaves(item: Value) -> Term:
        exits = _exits_of_round(m, frame, visit, item)
        results.extend(result for _, result in exits)
        return formula(m.any(guard for guard, _ in exits))

    found = items.narrowed(m.speculate(lambda: items.passing(m, leaves)))
    is_constant = any(all(result is constant for result in results) for constant in (True, False, None))
    if results and is_constant and assigned_names(loop.body) <= temporary:
        m.divert(frame.returns, found.truth(m), results[0])  # it does not matter which item is the first
    elif (first := found.nth(m, 0, lambda: MISSING)) is not MISSING:
        visit(first)
        raise Dead  # no run gets here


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


def _exits_of_round(m: Terms, frame: Frame, visit: Body, item: Value) -> list[tuple[Guard, Value]]:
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
