"""Numbers that sum up a collection, and that have no term. A comparison with one is a quantified formula."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ballpress.encodings.balls import MEMBER
from ballpress.encodings.python.containers.sequences import COMPARISONS, MIRRORED
from ballpress.encodings.python.control import CannotFollow, Guard, Value
from ballpress.encodings.python.terms.scalars import (
    INEQUALITIES,
    Lazy,
    Terms,
    as_number,
    formula,
    guard_of,
    is_number,
    may_be_none,
    value_of,
)
from ballpress.encodings.python.values import Symbolic
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import at_least, exists, forall, substitute
from ballpress.schemes.logic.terms import Term

MOST_COUNTED = 8  # each item that is counted, or taken by its position, costs a variable


@dataclass(eq=False)
class Count(Symbolic):
    """How many values of the `variables` satisfy the `condition`. It is compared with a small constant."""

    kind, goes_first = int, True

    variables: tuple[Term, ...]
    condition: Term
    is_positive: Guard

    def truth(self, m: Terms) -> Guard:
        return self.is_positive

    def at_least(self, number: int) -> Guard:
        if number <= 1:
            return number < 1 or self.is_positive
        if number > MOST_COUNTED or self.variables != (MEMBER,):
            raise CannotFollow("counts many items")
        return guard_of(at_least(number, lambda vertex: substitute(self.condition, {MEMBER: vertex})))

    def operate(self, m: Terms, op: Any, other: Value, reflected: bool) -> Value:
        if op not in COMPARISONS or type(other) is not int:
            return NotImplemented
        op = MIRRORED[op] if reflected else op
        if op in (operator.eq, operator.ne):
            same = m.both(self.at_least(other), m.negate(self.at_least(other + 1)))
            return m.condition(same if op is operator.eq else m.negate(same))
        enough = self.at_least(other + 1 if op in (operator.gt, operator.le) else other)
        return m.condition(enough if op in (operator.ge, operator.gt) else m.negate(enough))


@dataclass(eq=False)
class Extreme(Symbolic):
    """The least or the greatest `key` where the `condition` holds. It stands for a `min` or `max` that
    differs from one candidate to the next, which no single pick can give."""

    kind, goes_first = int, True

    variables: tuple[Term, ...]
    condition: Term
    key: Term
    largest: bool

    def substituted(self, m: Terms, values: Mapping[Term, Term]) -> Extreme:
        return replace(self, condition=substitute(self.condition, values), key=substitute(self.key, values))

    def operate(self, m: Terms, op: Any, other: Value, reflected: bool) -> Value:
        if is_number(other) and (op is operator.add or (op is operator.sub and not reflected)):
            return replace(self, key=as_number(m, m.operate(op, Lazy(self.key, True), other)))
        if not is_number(other) and not isinstance(other, Extreme):
            return NotImplemented
        if op in INEQUALITIES:
            return value_of(self._compared(m, MIRRORED[op] if reflected else op, other))
        if op in (operator.eq, operator.ne) and not may_be_none(other):
            same = t.conjoin(self._compared(m, side, other) for side in (operator.le, operator.ge))
            return value_of(same if op is operator.eq else t.negate(same))
        return NotImplemented

    def _compared(self, m: Terms, op: Any, other: Value) -> Term:
        variables = m.new_candidates(self.variables)
        item = self.substituted(m, dict(zip(self.variables, variables)))
        holds = formula(m.truth(m.operate(op, Lazy(item.key, True), other)))
        if (op in (operator.ge, operator.gt)) == self.largest:
            return exists(variables, t.conjoin((item.condition, holds)))
        return forall(variables, t.implies(item.condition, holds))
