"""Calling code that is not interpreted. It only ever sees plain values, and it must change nothing."""

from __future__ import annotations

import builtins
import itertools
import math
import operator
import sys
from collections import deque
from collections.abc import Callable, Container, Iterator, Sequence
from enum import Enum
from fractions import Fraction
from functools import lru_cache
from types import BuiltinFunctionType, MethodDescriptorType, MethodType, ModuleType
from typing import Any, cast

import numpy as np

from ballpress.encodings.python.containers.dicts import Dict
from ballpress.encodings.python.containers.iterators import Iterator as KnownIterator
from ballpress.encodings.python.containers.lists import List
from ballpress.encodings.python.containers.sequences import Series, fixed
from ballpress.encodings.python.containers.sets import Set
from ballpress.encodings.python.control import CannotFollow, Value
from ballpress.encodings.python.values import Machine, are_integers
from ballpress.schemes.errors import InputError
from ballpress.schemes.language.run import DECLARATION, Run, Shared, Stop
from ballpress.schemes.reference.state import Snapshot

MOST_YIELDED = 20_000  # a foreign iterator is read to its end at once, and some have no end

_PURE_BUILTINS = """abs all any bin bool chr complex dict divmod enumerate float format frozenset hex int iter
    len list max min ord pow range repr reversed round set slice sorted str sum tuple zip"""
PURE_FUNCTIONS = frozenset(
    [
        *(getattr(builtins, name) for name in _PURE_BUILTINS.split()),
        *(function for function in vars(math).values() if isinstance(function, BuiltinFunctionType)),
        *(itertools.combinations, itertools.combinations_with_replacement, itertools.permutations),
        *(itertools.product, itertools.chain, itertools.pairwise, Fraction, deque),
        *(operator.itemgetter, operator.attrgetter, operator.index),
    ]
)
_PURE_METHODS = """get keys values items index count copy union intersection difference symmetric_difference
    issubset issuperset isdisjoint neighbors successors predecessors has_edge has_node number_of_nodes
    number_of_edges order tolist item"""
PURE_METHODS = frozenset(_PURE_METHODS.split())
_ARRAY_FUNCTIONS = "arange array asarray flatnonzero isin ix_ nonzero ones unravel_index where zeros"
_ARRAY_REDUCTIONS = "all any argmax argmin argsort count_nonzero cumsum max min sum"  # these may take an axis
_MOST_ARGUMENTS = {getattr(np, name): 3 for name in _ARRAY_FUNCTIONS.split()}
_MOST_ARGUMENTS |= {getattr(np, name): 2 for name in _ARRAY_REDUCTIONS.split()}
"""For the functions of numpy that change nothing. A later argument may be an array to write to."""
_SIMPLE_MODULES = (
    "builtins.",
    "numpy.",
    "fractions.",
    "networkx.classes.",
    "collections.",
    "ballpress.schemes.language.",
)


class ForeignRun(Run):
    """What foreign code meets if it asks for a choice, or for something that is not on offer."""

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared, DECLARATION)

    def check(self) -> None:
        if self.stopped:
            self.stopped, self.error = False, None
            raise CannotFollow("makes a choice, or reads the graph, in preprocessing or in a library")


def _is_simple(kind: type) -> bool:
    """Do Python's operators and built-in functions leave its instances as they are, and run no other code?"""
    is_known = (
        f"{kind.__module__}.".startswith(_SIMPLE_MODULES)
        or issubclass(kind, Enum)
        or hasattr(kind, "_fields")
    )
    is_code = any("__call__" in vars(base) for base in kind.__mro__) and not kind.__module__.startswith(
        "networkx"
    )
    return is_known and not is_code and not issubclass(kind, Iterator)


is_simple: Callable[[type], bool] = lru_cache(maxsize=1024)(_is_simple)


def is_pure(function: Any, arguments: Sequence[Any], keywords: Container[str]) -> bool:
    """Does the call change nothing? The `arguments` include the values of the `keywords`."""
    if not all(map(is_simple, map(type, arguments))) or "out" in keywords:
        return False
    kind = type(function)
    if kind is BuiltinFunctionType or kind is MethodType:
        owner = function.__self__
        if kind is BuiltinFunctionType and isinstance(owner, (int, float, str, tuple, range)):
            return True
        if function.__name__ in PURE_METHODS and is_simple(type(owner)):
            return not isinstance(owner, ModuleType)
        if type(owner) is np.ndarray:
            return len(arguments) < _MOST_ARGUMENTS.get(vars(np).get(function.__name__), 0)
    if kind is MethodDescriptorType:
        return function.__name__ in PURE_METHODS or function.__objclass__ in (int, str)
    if kind is np.ufunc:
        return len(arguments) == function.nin
    if kind is type and issubclass(function, BaseException):
        return function.__module__ == "builtins"
    if kind in (type, BuiltinFunctionType, type(Fraction), type(np.where)):  # which can be hashed
        return function in PURE_FUNCTIONS or len(arguments) <= _MOST_ARGUMENTS.get(function, -1)
    return kind.__module__ == "networkx.classes.reportviews"


class Raised:
    def __init__(self, error: BaseException) -> None:
        self.error = error


def _references(value: object) -> int:
    return sys.getrefcount(value)


def _references_to_a_new_object() -> int:
    value = object()
    return _references(value)


_UNSHARED = _references_to_a_new_object()
_ADOPTED = (list, set, dict, deque)


def run(
    m: Machine, function: Callable[..., Any], arguments: Sequence[Any], keywords: dict[str, Any] | None = None
) -> Value:
    """The result, or `Raised`. A new container or iterator becomes the interpreter's own."""
    try:
        value = function(*arguments, **keywords) if keywords else function(*arguments)
    except (Stop, InputError, RecursionError, MemoryError):
        raise CannotFollow("chooses, or meets an error, in code that is run as it is") from None
    except (Exception, SystemExit) as error:
        m.real_errors[id(error)] = error
        return Raised(error.with_traceback(None))  # which would keep every running frame alive
    kind = type(value)
    if kind is int or kind is bool:
        return value
    if isinstance(value, float) and value != value:
        raise CannotFollow("computes NaN")  # which a container finds by its identity
    if (kind in _ADOPTED or hasattr(kind, "__next__")) and _references(value) == _UNSHARED:
        return _adopted(m, value)
    return value


def _adopted(m: Machine, value: Any) -> Value:
    if type(value) is set:
        return Set(m, set, None, value)
    if type(value) is dict:
        result = Dict(m)
        for key, item in value.items():
            result.store(m, True, key, item)
        return result
    if type(value) in _ADOPTED:
        return List(m, type(value), fixed(value)) if getattr(value, "maxlen", None) is None else value
    snapshots: list[Snapshot] = []

    def noted(item: Any) -> Any:
        if type(item) is not int and not (type(item) is tuple and are_integers(item)):
            snapshots.append(Snapshot(cast(Any, m).scope, [item]))
        return item

    items = run(m, tuple, [map(noted, itertools.islice(value, MOST_YIELDED + 1))])
    if isinstance(items, Raised) or len(items) > MOST_YIELDED or any(map(Snapshot.changed, snapshots)):
        raise CannotFollow("reads an iterator that is very long, raises, or changes what it has yielded")
    return KnownIterator(m, Series(m, list, fixed(items)))
