"""What the functions of Python's own library do to symbolic values. Each takes the machine first."""

from __future__ import annotations

import functools
import itertools
import operator
from abc import ABCMeta
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Mapping
from collections.abc import Set as AbstractSet
from functools import partial
from typing import Any, get_args

from ballpress.encodings.python import library
from ballpress.encodings.python.containers.dicts import Dict
from ballpress.encodings.python.containers.iterators import Generator, Iterator
from ballpress.encodings.python.containers.sequences import Row, fixed, make_row
from ballpress.encodings.python.containers.sets import Set
from ballpress.encodings.python.control import CannotFollow, Guard, Value
from ballpress.encodings.python.syntax.expressions import BINARY, ORDER, UNARY
from ballpress.encodings.python.values import (
    MISSING,
    Builtin,
    Items,
    Machine,
    Method,
    Symbolic,
    Unknown,
    kind_of,
)
from ballpress.schemes.language.candidates import Uncalled, Vertices
from ballpress.schemes.language.rewriting import ATTRIBUTES, SCALARS
from ballpress.schemes.language.values import as_condition, if_else

Model = Callable[..., Value]


def _quantifier(wanted: bool, exactly: Any, m: Machine, iterable: Value, /) -> Value:
    """`any` looks for a true item, and `all` for a false one."""

    def test(value: Value) -> Guard:
        return m.truth(value) if wanted else m.negate(m.truth(value))

    found = None
    if isinstance(iterable, Generator):
        found = _unless_it_stops_short(lambda: iterable.search(m, test))
    elif not _is_used_up_by_reading(m, iterable):
        found = _unless_it_stops_short(lambda: m.speculate(lambda: m.collect(iterable).some(m, test)))
    return m.call(exactly, [iterable]) if found is None else m.condition(found if wanted else m.negate(found))


def _unless_it_stops_short(function: Callable[[], Value]) -> Value:
    """None if it would show that Python stops at the first item that settles the matter."""
    try:
        return function()
    except CannotFollow:
        return None


def _is_used_up_by_reading(m: Machine, iterable: Value) -> bool:
    return any(isinstance(case, Iterator | Generator) for _, case in m.cases(iterable))


def next_(m: Machine, iterator: Value, default: Value = MISSING, /) -> Value:
    def missing() -> Value:
        return m.refuse(StopIteration()) if default is MISSING else default

    def advance(case: Value) -> Value:
        if isinstance(case, Iterator):
            return case.next(m, missing)
        if not isinstance(case, Generator):
            raise CannotFollow("takes the next item of something that outlives the call")
        if upcoming := _unless_it_stops_short(lambda: case.upcoming(m)):
            return upcoming[0].nth(m, upcoming[1], missing)
        return m.call(library.first, [case, *([] if default is MISSING else [default])])

    return m.split(m.cases(iterator), advance)


def iter_(m: Machine, iterable: Value, /) -> Value:
    if _is_used_up_by_reading(m, iterable):
        return m.split(
            m.cases(iterable), lambda case: case if isinstance(case, Iterator | Generator) else iter_(m, case)
        )
    items = m.collect(iterable)
    return Iterator(m, items) if isinstance(items, Row) else Generator(m, partial(items.each, m))


def reversed_(m: Machine, sequence: Value, /) -> Value:
    if not all(
        issubclass(kind_of(case), list | tuple | range | deque | dict) for _, case in m.cases(sequence)
    ):
        raise CannotFollow("reverses something unusual")
    items = m.collect(sequence)
    if not isinstance(items, Row):
        return iter_(m, m.item(items, slice(None, None, -1)))
    iterator = Iterator(m, items)
    iterator.entries.reverse()
    return iterator


def _extreme(
    largest: bool, m: Machine, /, *arguments: Value, key: Value = None, default: Value = MISSING
) -> Value:
    if not arguments or (len(arguments) > 1 and default is not MISSING):
        raise CannotFollow("calls a function with unusual arguments")
    items = m.collect(arguments[0]) if len(arguments) == 1 else Row(m, tuple, fixed(arguments))
    return m.best(items, key, largest, default)


def sorted_(m: Machine, iterable: Value, /, *, key: Value = None, reverse: Value = False) -> Value:
    items = m.collect(iterable)
    return m.branch(
        m.truth(reverse),
        lambda _: items.ordered_by(m, key, True),
        lambda _: items.ordered_by(m, key, False),
        None,
    )


def _row(kind: type, m: Machine, iterable: Value = (), /) -> Value:
    return m.collect(iterable).as_kind(m, kind)


def _set(kind: type, m: Machine, iterable: Value = (), /) -> Value:
    """Python copies a set or a dictionary in bulk, which may give another order than adding its items."""
    if isinstance(iterable, Set) and iterable.twin is not None:
        return m.apply(kind, iterable.twin)
    items = m.collect(iterable)
    if isinstance(items, Row) and any(
        issubclass(kind_of(case), AbstractSet | dict) for _, case in m.cases(iterable)
    ):
        return m.make_set(kind, items.entries)
    return items.as_kind(m, kind)


def dict_(m: Machine, source: Value = (), /, **more: Value) -> Value:
    result = Dict(m)
    result.py_update(m, source, **more)
    return result


def defaultdict_(m: Machine, factory: Value, /) -> Value:
    return Dict(m, defaultdict, factory)


def counter(m: Machine, iterable: Value = (), /) -> Value:
    if any(issubclass(kind_of(case), Mapping) for _, case in m.cases(iterable)):
        raise CannotFollow("makes a Counter from a mapping")
    result, items = Dict(m, Counter), m.collect(iterable)
    m.call(library.count_into, [result, Row(m, list, items.known_entries(m, any_order=True))])
    result.unordered = isinstance(items, Row) and items.unordered
    return result


def _combinations(function: Any, m: Machine, iterable: Value, r: Value) -> Value:
    items = m.collect(iterable)
    if type(r) is not int or r < 0:
        raise CannotFollow("takes combinations of a length that depends on the sample")
    return iter_(m, items.combinations(m, function, r))


def _definite_kind(value: Value) -> type:
    if isinstance(value, Unknown | Method | Builtin | Iterator | Generator):
        value.refuse("asks for the class of")
    return kind_of(value)


def isinstance_(m: Machine, value: Value, wanted: Value, /) -> Value:
    kinds: Any = wanted if isinstance(wanted, tuple) else get_args(wanted) or [wanted]
    if not all(type(kind) in (type, ABCMeta) for kind in kinds):
        return m.apply(isinstance, value, wanted)
    if (
        isinstance(value, Symbolic)
        and value.is_scalar
        and not any(issubclass(kind, wanted) for kind in SCALARS)
    ):
        return False
    return m.merge([(guard, issubclass(_definite_kind(case), wanted)) for guard, case in m.cases(value)])


def type_(m: Machine, value: Value, /) -> Value:
    return m.merge([(guard, _definite_kind(case)) for guard, case in m.cases(value)])


def getattr_(m: Machine, owner: Value, name: Value, default: Value = MISSING, /) -> Value:
    if type(name) is not str or name in ATTRIBUTES:
        raise CannotFollow("reads an attribute by a name that cannot be followed")
    if default is MISSING:
        return m.attribute(owner, name)
    return m.call(library.attribute_or, [owner, name, default])


def as_condition_(m: Machine, value: Value) -> Value:
    for guard, case in [] if kind_of(value) is bool else m.cases(value):
        if (
            isinstance(case, Symbolic)
            and kind_of(case) not in (bool, int)
            and not issubclass(case.kind, AbstractSet)
        ):
            case.refuse("takes as a condition")
        if not isinstance(case, Symbolic):
            m.when(guard, m.apply, as_condition, case)
    return m.condition(m.truth(value))


def if_else_(m: Machine, condition: Value, then: Value, otherwise: Value) -> Value:
    guard = m.truth(as_condition_(m, condition))
    return m.merge([(guard, then), (m.negate(guard), otherwise)])


def _number(function: Any, m: Machine, value: Value, /) -> Value:
    """`abs`, `int`, `round` or `index`, which an integer may be able to answer without its plain value."""
    return m.unary(function, value)


def _interpreted(function: Any) -> Model:
    return lambda m, *arguments, **keywords: m.call(function, arguments, keywords)


def _sum(m: Machine, iterable: Value, /, start: Value = 0) -> Value:
    items: Items = m.collect(iterable)
    return items.total(m, start)


_IN_PYTHON: dict[Any, Any] = {
    enumerate: library.enumerate_,
    zip: library.zip_,
    map: library.map_,
    filter: library.filter_,
}
_IN_PYTHON |= {itertools.chain.from_iterable: library.chain_from, dict.fromkeys: library.from_keys}
_IN_PYTHON |= {functools.reduce: library.reduce, hasattr: library.has_attribute}
_ITERTOOLS = "accumulate chain count dropwhile filterfalse islice pairwise product starmap takewhile"
_IN_PYTHON |= {getattr(itertools, name): getattr(library, name) for name in _ITERTOOLS.split()}
_COMBINATIONS = itertools.combinations, itertools.combinations_with_replacement, itertools.permutations

MODELS: dict[Any, Model] = {
    **{function: _interpreted(written) for function, written in _IN_PYTHON.items()},
    **{op: lambda m, a, b, op=op: m.operate(op, a, b) for op in (*BINARY.values(), *ORDER.values())},
    **{op: lambda m, a, op=op: m.unary(op, a) for op in UNARY.values() if op is not operator.invert},
    **{function: partial(_combinations, function) for function in _COMBINATIONS},
    **{function: partial(_number, function) for function in (abs, int, round, operator.index)},
    **{kind: partial(_row, kind) for kind in (list, tuple, deque)},
    **{kind: partial(_set, kind) for kind in (set, frozenset, Vertices)},
    any: partial(_quantifier, True, library.any_),
    all: partial(_quantifier, False, library.all_),
    min: partial(_extreme, False),
    max: partial(_extreme, True),
    sum: _sum,
    sorted: sorted_,
    reversed: reversed_,
    next: next_,
    iter: iter_,
    len: lambda m, container, /: m.length(container),
    bool: lambda m, value=False, /: m.condition(m.truth(value)),
    dict: dict_,
    defaultdict: defaultdict_,
    Counter: counter,
    isinstance: isinstance_,
    type: type_,
    getattr: getattr_,
    setattr: lambda m, owner, name, value, /: m.set_attribute(owner, name, value),
    print: lambda m, *values, sep=" ", end="\n", flush=False: None,
    partial: lambda m, function, /, *arguments, **keywords: Method(function, *arguments, **keywords),
    Uncalled: lambda m, function: Method(function),
    operator.getitem: lambda m, container, index: m.item(container, index),
    operator.contains: lambda m, container, item: m.condition(m.contains(container, item)),
    operator.not_: lambda m, value: m.condition(m.negate(m.truth(value))),
    as_condition: as_condition_,
    if_else: if_else_,
}


def get_items(m: Machine, getter: Any, container: Value) -> Value:
    """What an `itemgetter` or an `attrgetter` gives."""
    kind, keys = getter.__reduce__()
    get = (
        m.item
        if kind is operator.itemgetter
        else lambda owner, path: functools.reduce(partial(getattr_, m), path.split("."), owner)
    )
    parts = [get(container, key) for key in keys]
    return parts[0] if len(parts) == 1 else make_row(m, tuple, fixed(parts))
