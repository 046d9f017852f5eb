"""The order in which the items of a collection come, as terms that compare lexicographically."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ballpress.encodings.python.control import CannotFollow, Value
from ballpress.encodings.python.terms.scalars import Terms, as_number, is_number, may_be_none
from ballpress.encodings.python.values import kind_of
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import Term


class Order(NamedTuple):
    """Items come by increasing `keys`, and then `ties`, which are None if they came out of a set."""

    keys: tuple[Term, ...]
    ties: tuple[Term, ...] | None

    @property
    def terms(self) -> tuple[Term, ...]:
        return *self.keys, *(self.ties or ())

    def map(self, function: Callable[[Term], Term]) -> Order:
        return Order(tuple(map(function, self.keys)), self.ties and tuple(map(function, self.ties)))


def reverse(key: Term) -> Term:
    is_reversed = key.op is Op.SUB and key.args[0] is t.ZERO
    return key.args[1] if is_reversed else t.arithmetic(Op.SUB, t.ZERO, key)


def as_keys(m: Terms, key: Value) -> tuple[Term, ...]:
    """The numbers in what a `key=` function gave."""
    if is_number(key):  # None raises only if there is another key to compare it with
        return (m.speculate(lambda: as_number(m, key)),)
    parts = m.collect(key).known_entries(m) if kind_of(key) in (tuple, list) else []
    if not parts or any(guard is not True or may_be_none(part) for guard, part in parts):
        raise CannotFollow("compares keys that are not whole numbers")
    return tuple(term for _, part in parts for term in as_keys(m, part))
