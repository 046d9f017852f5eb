"""Sets of vertices as formulas in `MEMBER`, and balls."""

from __future__ import annotations

import operator
from typing import Any

from ballpress.encodings.balls import MEMBER, within
from ballpress.encodings.python.containers.members import kind_of_result
from ballpress.encodings.python.containers.sequences import COMPARISONS, Series
from ballpress.encodings.python.containers.sets import IN_PLACE, Set
from ballpress.encodings.python.control import UNBOUND, Guard, Value
from ballpress.encodings.python.terms.comprehensions import Comprehension, Values, tuple_of
from ballpress.encodings.python.terms.orders import Order
from ballpress.encodings.python.terms.scalars import (
    Lazy,
    Terms,
    as_slot,
    formula,
    guard_of,
    is_slot,
    value_of,
)
from ballpress.encodings.python.values import Symbolic, kind_of
from ballpress.schemes.language.balls import Ball
from ballpress.schemes.language.candidates import Vertices
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import exists, forall, substitute
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import Term

_COMBINE = {
    operator.and_: lambda a, b: t.conjoin((a, b)),
    operator.or_: lambda a, b: t.disjoin((a, b)),
    operator.xor: lambda a, b: t.negate(t.iff(a, b)),
    operator.sub: lambda a, b: t.conjoin((a, t.negate(b))),
}


def vertices_in(m: Terms, iterable: Value) -> tuple[Term, Guard]:
    """The formula for the vertices among the items, and the guard under which None is among them too."""
    if isinstance(iterable, VertexSet):
        return iterable.condition, False
    items = m.collect(iterable.slots if isinstance(iterable, SlotSet) else iterable)
    if not isinstance(items, Comprehension):
        entries = items.known_entries(m, any_order=True)
        slots = [(formula(guard), as_slot(m, value)) for guard, value in entries]
        has_none = t.disjoin(t.conjoin((guard, t.negate(t.filled(slot)))) for guard, slot in slots)
        return t.disjoin(t.conjoin((guard, t.eq(MEMBER, slot))) for guard, slot in slots), guard_of(has_none)
    variables = m.new_candidates(items.variables)
    slot, is_item = as_slot(m, items.element(variables)), items.at(variables)
    has_none = exists(variables, t.conjoin((is_item, t.negate(t.filled(slot)))))
    return exists(variables, t.conjoin((is_item, t.eq(MEMBER, slot)))), guard_of(has_none)


def _subset(a: Term, b: Term) -> Term:
    return forall([MEMBER], t.implies(a, b))


class VertexSet(Comprehension):
    """A `Vertices`, a `set` or a `frozenset`. It may be known to be just the vertices in some `slots`."""

    slots: Value = None

    def __init__(self, condition: Term, kind: type = Vertices) -> None:
        order = Order((), (MEMBER,) if issubclass(kind, Vertices) else None)
        super().__init__(kind, (MEMBER,), condition, lambda terms: value_of(terms[0]), order)

    def narrowed(self, condition: Term) -> Any:
        kind = Vertices if issubclass(self.kind, Vertices) else self.kind  # a part of a ball is no ball
        return VertexSet(t.conjoin((self.condition, condition)), kind)

    def substituted(self, m: Terms, values: Values) -> Any:
        return super().substituted(m, values).changed(slots=None)

    def contains(self, m: Terms, item: Value) -> Guard:
        slot = as_slot(m, item)
        member = self.at([slot])
        is_false_of_none = member.op is Op.HAS and member.args == (slot,)
        return guard_of(member if is_false_of_none else t.conjoin((t.filled(slot), member)))

    def _other(self, m: Terms, other: Value) -> Term:
        condition, has_none = vertices_in(m, other)
        if has_none is not False:
            self.refuse("combines None with")
        return condition

    def operate(self, m: Terms, op: Any, other: Value, reflected: bool) -> Value:
        changes_a_set = op in IN_PLACE and kind_of(other if reflected else self) is set
        if changes_a_set or not issubclass(kind_of(other), set | frozenset):
            return NotImplemented
        op = IN_PLACE.get(op, op)
        ignores_none = op is operator.and_ or (op is operator.sub and not reflected)
        if op not in _COMBINE and op not in COMPARISONS:
            return NotImplemented
        given = vertices_in(m, other)[0] if ignores_none else self._other(m, other)
        (a, b), kinds = (self.condition, given), (self.kind, kind_of(other))
        if reflected:
            (a, b), kinds = (b, a), kinds[::-1]
        if op in _COMBINE:
            return VertexSet(_COMBINE[op](a, b), kind_of_result(op, *kinds))
        a, b = (b, a) if op in (operator.ge, operator.gt) else (a, b)
        if op in (operator.le, operator.ge):
            return value_of(_subset(a, b))
        if op in (operator.lt, operator.gt):
            return value_of(t.conjoin((_subset(a, b), t.negate(_subset(b, a)))))
        same = t.conjoin((_subset(a, b), _subset(b, a)))
        return value_of(same if op is operator.eq else t.negate(same))

    def py_intersection(self, m: Terms, *others: Value) -> Value:
        return self.narrowed(t.conjoin(vertices_in(m, other)[0] for other in others))

    def py_difference(self, m: Terms, *others: Value) -> Value:
        return self.narrowed(t.conjoin(t.negate(vertices_in(m, other)[0]) for other in others))

    def py_union(self, m: Terms, *others: Value) -> Value:
        condition = t.disjoin([self.condition, *(self._other(m, other) for other in others)])
        return VertexSet(condition, set if self.kind is set else frozenset)

    def py_issubset(self, m: Terms, other: Value) -> Value:
        return value_of(_subset(self.condition, vertices_in(m, other)[0]))

    def py_issuperset(self, m: Terms, other: Value) -> Value:
        return value_of(_subset(m.speculate(lambda: self._other(m, other)), self.condition))

    def py_isdisjoint(self, m: Terms, other: Value) -> Value:
        return value_of(_subset(self.condition, t.negate(m.speculate(lambda: vertices_in(m, other)[0]))))


class LazyBall(VertexSet):
    """`fraction` is the part of a plain radius beyond its whole part `reach`. It counts against a slack."""

    def __init__(self, ends: tuple[Term, Term], reach: Term, fraction: Any = 0) -> None:
        super().__init__(within(ends, reach), Ball)
        self.ends, self.reach, self.fraction = ends, reach, fraction

    def substituted(self, m: Terms, values: Values) -> Any:
        a, b, reach = (substitute(term, values) for term in (*self.ends, self.reach))
        return LazyBall((a, b), reach, self.fraction)

    def field(self, m: Terms, name: str) -> Value:
        if name == "_ends":
            return tuple_of(m, [_filled(end) for end in self.ends])
        if name == "_radius":
            return self.reach.data + self.fraction if self.fraction else _filled(self.reach)
        return UNBOUND


def _filled(term: Term) -> Value:
    return value_of(term) if term.op is Op.CONST else Lazy(term, True)


class SlotSet(Symbolic):
    """A set of picks, of which some may be None. It can be returned, and None can be taken out of it."""

    def __init__(self, kind: type, slots: Series) -> None:
        self.kind, self.slots = kind, slots

    def without_none(self, m: Terms) -> VertexSet:
        return VertexSet(vertices_in(m, self)[0], self.kind).changed(slots=self.slots)

    def contains(self, m: Terms, item: Value) -> Guard:
        return self.slots.contains(m, item)

    def operate(self, m: Terms, op: Any, other: Value, reflected: bool) -> Value:
        is_none = isinstance(other, Set) and other.members == {None: True}
        return self.without_none(m) if op is operator.sub and is_none and not reflected else NotImplemented


def set_of_slots(m: Terms, kind: type, row: Series) -> Value:
    if not all(is_slot(value) or type(value) is int for _, value in row.entries):
        row.refuse("makes a set of")
    slots = SlotSet(kind, row)
    return slots.without_none(m) if vertices_in(m, slots)[1] is False else slots
