"""Picks, numbers and conditions.

They are plain values: a pick is an `int` or None, and a condition is a `bool`. The manual gives them a few
operations that Python does not, which `Operations` defines and `rewriting` makes available.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar, overload

from ballpress.schemes.language.run import EmptyPick

T = TypeVar("T")
U = TypeVar("U")

if TYPE_CHECKING:
    from ballpress.schemes.language.types import Condition as Condition
    from ballpress.schemes.language.types import Lazy as Lazy
else:
    Lazy, Condition = int, bool


def as_vertex(value: Any, n: int) -> int:
    if value is None:
        raise EmptyPick("a pick is used although it is empty")
    vertex = operator.index(value)
    if not 0 <= vertex < n:
        raise ValueError(f"{vertex} is not a vertex")
    return int(vertex)


def as_condition(value: Any) -> Any:
    """The truth of a value, unless that would hide a slip."""
    if value is True or value is False:
        return value
    is_list_of_conditions = isinstance(value, list | tuple) and any(type(part) is bool for part in value)
    if is_list_of_conditions or callable(value) or isinstance(value, Iterator):
        raise TypeError(f"a {type(value).__name__} is no condition: call it, or use all_of or any_of")
    return bool(value)


class Operations:
    """What `p.exists`, `c.implies(d)` and the like mean on an integer, a truth value or None."""

    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    @property
    def exists(self) -> bool:
        return self.value is not None

    def holds(self, condition: Callable[[Any], object]) -> bool:
        return self.value is None or as_condition(condition(self.value))

    def when(self, condition: object) -> Any:
        return if_else(condition, self.value, None)

    def otherwise(self, other: Any) -> Any:
        return if_else(self.value is not None, self.value, other)

    def implies(self, conclusion: object) -> Any:
        return any_of([if_else(self.value, False, True), conclusion])

    def __invert__(self) -> Any:
        return not self.value if type(self.value) is bool else ~self.value


def all_of(conditions: Iterable[object]) -> Condition:
    """Python's `all`, except that it takes every condition."""
    truths: Any = [as_condition(condition) for condition in conditions]
    return Condition(all(truths))


def any_of(conditions: Iterable[object]) -> Condition:
    """Python's `any`, except that it takes every condition."""
    truths: Any = [as_condition(condition) for condition in conditions]
    return Condition(any(truths))


def minimum(*numbers: int) -> Lazy:
    least: Any = min(numbers)
    return least


def maximum(*numbers: int) -> Lazy:
    greatest: Any = max(numbers)
    return greatest


@overload
def if_else(condition: object, then: Condition | bool, otherwise: Condition | bool) -> Condition: ...  # type: ignore[overload-overlap]
@overload
def if_else(condition: object, then: int | None, otherwise: int | None) -> Lazy: ...
@overload
def if_else(condition: object, then: T, otherwise: U) -> T | U: ...
def if_else(condition: object, then: Any, otherwise: Any) -> Any:
    """`then if condition else otherwise`, with both evaluated first."""
    return then if as_condition(condition) else otherwise
