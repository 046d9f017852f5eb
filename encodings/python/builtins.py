"""What the functions of Python's own library do to symbolic values. Each takes the machine first."""

from __future__ import annotations

import functools
import heapq
import itertools
import operator
import sys
from abc import ABCMeta
from collections import Counter, defaultdict, deque
from collections.abc import Callable
from collections.abc import Set as AbstractSet
from functools import partial
from typing import Any, get_args

from ballpress.encodings.python import heaps, iteration, library
from ballpress.encodings.python.containers.dicts import Dict
from ballpress.encodings.python.containers.iterators import Generator, Iterator
from ballpress.encodings.python.containers.lists import make_series
from ballpress.encodings.python.containers.sequences import Series, equal, fixed
from ballpress.encodings.python.containers.sets import Set
from ballpress.encodings.python.control import CannotFollow, Value
from ballpress.encodings.python.syntax.comprehensions import started
from ballpress.encodings.python.syntax.expressions import BINARY, ORDER, UNARY
from ballpress.encodings.python.values import MISSING, Builtin, Machine, Method, Symbolic, Unknown, kind_of
from ballpress.schemes.language.balls import Balls, Concepts
from ballpress.schemes.language.candidates import Uncalled, Vertices
from ballpress.schemes.language.rewriting import ATTRIBUTES, SCALARS
from ballpress.schemes.language.values import as_condition, if_else

Model = Callable[..., Value]


def _row(kind: type, m: Machine, iterable: Value = (), /) -> Value:
    return m.collect(iterable).as_kind(m, kind)


def _set(kind: type, m: Machine, iterable: Value = (), /) -> Value:
    """Python copies a set or a dictionary in bulk, which may give another order than adding its items."""
    if isinstance(iterable, Set) and iterable.twin is not None:
        return m.apply(kind, iterable.twin)
    items = m.collect(iterable)
    if isinstance(items, Series) and any(
        issubclass(kind_of(case), AbstractSet | dict) for _, case in m.cases(iterable)
    ):
        return m.make_set(kind, items.entries)
    return items.as_kind(m, kind)


def dict_(m: Machine, source: Value = (), /, **more: Value) -> Value:
    result = Dict(m)
    result.py_update(m, source, **more)
    return result


def defaultdict_(m: Machine, factory: Value, /) -> Value:
    if not callable(factory) and "__call__" not in vars(kind_of(factory)) and not isinstance(factory, Method):
        raise CannotFollow("calls a function with unusual arguments")
    return Dict(m, defaultdict, factory)


def counter(m: Machine, iterable: Value = (), /) -> Value:
    result = Dict(m, Counter)
    result.py_update(m, iterable)
    return result


def _definite_kind(value: Value) -> type:
    is_a_stand_in = kind_of(value).__module__.startswith("ballpress.encodings")
    if is_a_stand_in or isinstance(value, Unknown | Method | Builtin | Iterator | Generator):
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
    if type(name) is not str or (
        name in ATTRIBUTES and any(kind_of(c) in SCALARS for _, c in m.cases(owner))
    ):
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


def _number(function: Any, m: Machine, value: Value, /, *more: Value) -> Value:
    """`abs`, `int`, `round` or `index`, which an integer may be able to answer without its plain value."""
    return m.apply(function, value, *more) if more else m.unary(function, value)


def _cache(function: Any, m: Any, /, *arguments: Value, **keywords: Value) -> Value:
    """`cache` or `lru_cache`, with no limit, around a function that is defined while the claim runs."""
    if (
        function is functools.lru_cache
        and [*arguments, *keywords.values()] == [None]
        and "typed" not in keywords
    ):
        return functools.cache
    if function is functools.cache and len(arguments) == 1 and isinstance(arguments[0], Symbolic):
        return m.call(library.cache, arguments, keywords)
    return m.call_foreign(function, arguments, keywords)


def print_(
    m: Any, /, *values: Value, sep: Any = "", end: Any = "", file: Any = None, flush: Any = False
) -> None:
    """Nothing is written, so the values must be such that writing them could not fail."""
    is_usual = type(sep) is type(end) is str and any(
        file is stream for stream in (None, sys.stdout, sys.stderr)
    )
    if not is_usual or m.spells_in_own_code:
        raise CannotFollow("prints in a way that may fail")


def _interpreted(function: Any) -> Model:
    return lambda m, *arguments, **keywords: m.call(function, arguments, keywords)


_IN_PYTHON: dict[Any, Any] = {
    enumerate: library.enumerate_,
    zip: library.zip_,
    map: library.map_,
    filter: library.filter_,
}
_IN_PYTHON |= {itertools.chain.from_iterable: library.chain_from, dict.fromkeys: library.from_keys}
_IN_PYTHON |= {functools.reduce: library.reduce, hasattr: library.has_attribute}
_IN_PYTHON |= {Balls.realizing: Concepts.realizing, Balls._placing: Concepts._placing}
_ITERTOOLS = "accumulate chain count dropwhile filterfalse islice pairwise product starmap takewhile"
_IN_PYTHON |= {getattr(itertools, name): getattr(library, name) for name in _ITERTOOLS.split()}
_IN_PYTHON |= {getattr(heapq, name): getattr(heaps, name) for name in ("heapify", "heappop", "heappush")}
_COMBINATIONS = itertools.combinations, itertools.combinations_with_replacement, itertools.permutations

MODELS: dict[Any, Model] = {
    **{function: _interpreted(written) for function, written in _IN_PYTHON.items()},
    **{op: lambda m, a, b, op=op: m.operate(op, a, b) for op in (*BINARY.values(), *ORDER.values())},
    **{op: lambda m, a, op=op: m.unary(op, a) for op in UNARY.values() if op is not operator.invert},
    **{function: partial(iteration.combinations, function) for function in _COMBINATIONS},
    **{function: partial(_number, function) for function in (abs, int, round, operator.index)},
    **{kind: partial(_row, kind) for kind in (list, tuple, deque)},
    **{kind: partial(_set, kind) for kind in (set, frozenset, Vertices)},
    any: partial(iteration.quantifier, True, library.any_),
    all: partial(iteration.quantifier, False, library.all_),
    min: partial(iteration.extreme, False),
    max: partial(iteration.extreme, True),
    sum: iteration.sum_,
    sorted: iteration.sorted_,
    reversed: iteration.reversed_,
    next: iteration.next_,
    iter: iteration.iter_,
    len: lambda m, container, /: m.length(container),
    bool: lambda m, value=False, /: m.condition(m.truth(value)),
    dict: dict_,
    defaultdict: defaultdict_,
    Counter: counter,
    isinstance: isinstance_,
    type: type_,
    getattr: getattr_,
    setattr: lambda m, owner, name, value, /: m.set_attribute(owner, name, value),
    print: print_,
    functools.cache: partial(_cache, functools.cache),
    functools.lru_cache: partial(_cache, functools.lru_cache),
    heapq.nsmallest: partial(iteration.few_best, False),
    heapq.nlargest: partial(iteration.few_best, True),
    library.same: lambda m, a, b: m.condition(equal(m, a, b)),
    library.started: started,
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

    def get(key: Any) -> Value:
        if kind is operator.itemgetter:
            return m.item(container, key)
        return functools.reduce(partial(getattr_, m), key.split("."), container)

    parts = list(map(get, keys))
    return parts[0] if len(parts) == 1 else make_series(m, tuple, fixed(parts))
