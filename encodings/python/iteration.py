"""Python's functions that read an iterable, on symbolic values. Each takes the machine first."""

from __future__ import annotations

import operator
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from ballpress.encodings.python import library
from ballpress.encodings.python.containers.iterators import Generator, Iterator
from ballpress.encodings.python.containers.sequences import Series, fixed
from ballpress.encodings.python.control import CannotFollow, Guard, Value
from ballpress.encodings.python.objects import Record, special
from ballpress.encodings.python.values import MISSING, Builtin, Items, Machine, kind_of


def quantifier(wanted: bool, exactly: Any, m: Machine, iterable: Value, /) -> Value:
    """`any` looks for a true item, and `all` for a false one."""

    def test(value: Value) -> Guard:
        return m.truth(value) if wanted else m.negate(m.truth(value))

    found = None
    if isinstance(iterable, Generator):
        found = _unless_it_stops_short(m, lambda: iterable.search(m, test))
    elif not _is_used_up_by_reading(m, iterable):
        found = _unless_it_stops_short(m, lambda: m.speculate(lambda: m.collect(iterable).some(m, test)))
    return m.call(exactly, [iterable]) if found is None else m.condition(found if wanted else m.negate(found))


def _unless_it_stops_short(m: Machine, function: Callable[[], Value]) -> Value:
    """None if it would show that Python stops at the first item that settles the matter."""
    come_back = m.checkpoint()
    try:
        return function()
    except CannotFollow:
        come_back()
        return None


def _is_used_up_by_reading(m: Machine, iterable: Value) -> bool:
    return any(isinstance(case, Iterator | Generator | Record) for _, case in m.cases(iterable))


def next_(m: Machine, iterator: Value, default: Value = MISSING, /) -> Value:
    def missing() -> Value:
        return m.refuse(StopIteration()) if default is MISSING else default

    def advance(case: Value) -> Value:
        if isinstance(case, Iterator):
            return case.next(m, missing)
        if not isinstance(case, Generator):
            raise CannotFollow("takes the next item of something that outlives the call")
        if upcoming := _unless_it_stops_short(m, lambda: case.upcoming(m)):
            return upcoming[0].nth(m, upcoming[1], missing)
        return m.call(library.first, [case, *([] if default is MISSING else [default])])

    return m.split(m.cases(iterator), advance)


def iter_(m: Machine, iterable: Value, /) -> Value:
    def start(case: Value) -> Value:
        if isinstance(case, Record):
            return case.iterator(m)
        return case if isinstance(case, Iterator | Generator) else iter_(m, case)

    if _is_used_up_by_reading(m, iterable):
        return m.split(m.cases(iterable), start)
    items = m.collect(iterable)
    return Iterator(m, items) if isinstance(items, Series) else Generator(m, partial(items.each, m), items)


def reversed_(m: Machine, sequence: Value, /) -> Value:
    if not all(_is_reversed_in_the_usual_way(case) for _, case in m.cases(sequence)):
        raise CannotFollow("reverses something unusual")
    items = m.collect(sequence)
    if not isinstance(items, Series):
        return iter_(m, m.item(items, slice(None, None, -1)))
    iterator = Iterator(m, items)
    iterator.entries.reverse()
    return iterator


def _is_reversed_in_the_usual_way(value: Value) -> bool:
    is_known = issubclass(kind_of(value), list | tuple | range | deque | dict)
    return is_known and not any(special(value, name) for name in ("__reversed__", "__getitem__", "__iter__"))


def extreme(
    largest: bool, m: Machine, /, *arguments: Value, key: Value = None, default: Value = MISSING
) -> Value:
    if not arguments or (len(arguments) > 1 and default is not MISSING):
        raise CannotFollow("calls a function with unusual arguments")
    if len(arguments) > 1:
        return m.best(Series(m, tuple, fixed(arguments)), key, largest, default)
    if (key is None and m.handler is None) or not _is_used_up_by_reading(m, arguments[0]):
        return m.best(m.collect(arguments[0]), key, largest, default)

    def best(iterator: Value) -> Value:
        """Python takes each item's key before it asks for the next, which shows if either has effects."""
        harmless = None if key is None else Builtin(lambda m, item: m.scoped(True, m.call, key, [item]))
        if isinstance(iterator, Iterator):
            return m.best(m.collect(iterator), harmless, largest, default)
        found = _unless_it_stops_short(
            m, lambda: [iterator.consume(m, lambda items: m.best(items, harmless, largest, default))]
        )
        if found:
            return found[0]
        given = [iterator, key, operator.gt if largest else operator.lt]
        return m.call(library.extreme, given if default is MISSING else [*given, default])

    (iterable,) = arguments
    return best(iterable) if isinstance(iterable, Generator) else m.split(m.cases(iter_(m, iterable)), best)


def sorted_(m: Machine, iterable: Value, /, *, key: Value = None, reverse: Value = False) -> Value:
    if not all(kind_of(case) in (bool, int) for _, case in m.cases(reverse)):
        raise CannotFollow("calls a function with unusual arguments")
    items = m.collect(iterable)
    return m.branch(
        m.truth(reverse),
        lambda _: items.ordered_by(m, key, True),
        lambda _: items.ordered_by(m, key, False),
        None,
    )


def few_best(largest: bool, m: Machine, /, n: Value, iterable: Value, key: Value = None) -> Value:
    """`heapq.nsmallest` or `nlargest`, which compare other pairs than `sorted` does."""
    if type(n) is not int or n < 1 or _is_used_up_by_reading(m, iterable):
        raise CannotFollow("calls a function with unusual arguments")
    return m.item(m.speculate(lambda: sorted_(m, iterable, key=key, reverse=largest)), slice(n))


def sum_(m: Machine, iterable: Value, /, start: Value = 0) -> Value:
    """Python adds each item before it asks for the next, which shows if both can raise."""
    raised = len(m.handler or ())
    items: Items = m.collect(iterable)
    if len(m.handler or ()) > raised:
        return m.scoped(True, items.total, m, start)
    return items.total(m, start)


def combinations(function: Any, m: Machine, iterable: Value, r: Value) -> Value:
    items = m.collect(iterable)
    if type(r) is not int or r < 0:
        raise CannotFollow("takes combinations of a length that depends on the sample")
    return iter_(m, items.combinations(m, function, r))
