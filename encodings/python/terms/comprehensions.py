"""Collections that are given by a condition: an item for each value of some variables that satisfies it."""

from __future__ import annotations

import copy
import itertools
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Self

from ballpress.encodings.balls import placeholders
from ballpress.encodings.obligations import IfNone
from ballpress.encodings.python.containers.lists import make_series
from ballpress.encodings.python.containers.sequences import COMPARISONS, Series, equal, fixed
from ballpress.encodings.python.control import CannotFollow, Guard, Value
from ballpress.encodings.python.terms.scalars import (
    ORDER,
    Lazy,
    Terms,
    as_number,
    formula,
    guard_of,
    is_number,
    value_of,
)
from ballpress.encodings.python.values import MISSING, Body, Entries, Items, Sink, Symbolic, kind_of
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import at_least, exists, forall, substitute
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import Term

MOST_COUNTED = 8  # each item that is counted, or taken by its position, costs a variable
Values = Mapping[Term, Term]
_MIRRORED = {
    operator.lt: operator.gt,
    operator.le: operator.ge,
    operator.gt: operator.lt,
    operator.ge: operator.le,
}


class Order(NamedTuple):
    """Items come by increasing `keys`, and then `ties`, which are None if they came out of a set."""

    keys: tuple[Term, ...]
    ties: tuple[Term, ...] | None

    def map(self, function: Callable[[Term], Term]) -> Order:
        return Order(tuple(map(function, self.keys)), self.ties and tuple(map(function, self.ties)))


def reverse(key: Term) -> Term:
    is_reversed = key.op is Op.SUB and key.args[0] is t.ZERO
    return key.args[1] if is_reversed else t.arithmetic(Op.SUB, t.ZERO, key)


def substituted(m: Terms, value: Value, values: Values) -> Value:
    if isinstance(value, Lazy):
        result = value_of(substitute(value.term, values))
        return Lazy(result.term, True) if value.is_filled and isinstance(result, Lazy) else result
    if isinstance(value, Series) and issubclass(value.kind, tuple) and value.is_fixed:
        return make_series(m, value.kind, fixed(substituted(m, part, values) for _, part in value.entries))
    if isinstance(value, Comprehension | Extreme):
        return value.substituted(m, values)
    return value.refuse("makes, for each of many items,") if isinstance(value, Symbolic) else value


def as_keys(m: Terms, key: Value) -> tuple[Term, ...]:
    """A tuple of numbers compares lexicographically."""
    if is_number(key):  # None raises only if there is another key to compare it with
        return (m.speculate(lambda: as_number(m, key)),)
    if kind_of(key) not in (tuple, list):
        raise CannotFollow("compares keys that are not whole numbers")
    entries = m.collect(key).known_entries(m)
    if not entries or any(
        guard is not True or not getattr(part, "is_filled", True) for guard, part in entries
    ):
        raise CannotFollow("compares keys that are not whole numbers")
    return tuple(term for _, part in entries for term in as_keys(m, part))


class Comprehension(Items):
    """`condition` and `order` are in the placeholders `variables`, and `element` gives the item for terms in
    their place. `inhabited` is a simpler condition, satisfiable exactly when that one is: a set has a least
    member as soon as it has a member."""

    def __init__(
        self,
        kind: Any,
        variables: tuple[Term, ...],
        condition: Term,
        element: Callable[[Sequence[Term]], Value],
        order: Order | None = None,
    ) -> None:
        self.kind, self.variables, self.element = kind, variables, element
        self.condition = self.inhabited = condition
        self.order = order or Order((), variables)
        self._ends: dict[int, Sequence[Term]] = {}  # the variables of the picks that have been made of it

    @staticmethod
    def of(m: Terms, variables: Sequence[Term], condition: Term, value: Value, order: Order) -> Comprehension:
        """From a condition, an item and an order in the given variables."""
        own = placeholders(*(variable.sort for variable in variables))
        substituted(m, value, {})  # to find out now whether it can be done
        renamed = dict(zip(variables, own))
        return Comprehension(
            list,
            own,
            substitute(condition, renamed),
            lambda terms: substituted(m, value, dict(zip(variables, terms))),
            order.map(lambda key: substitute(key, renamed)),
        )

    def changed(self, **attributes: Any) -> Self:
        result = copy.copy(self)
        vars(result).update(attributes, _ends={})
        return result

    def substituted(self, m: Terms, values: Values) -> Self:
        return self.changed(
            condition=substitute(self.condition, values),
            inhabited=substitute(self.inhabited, values),
            order=self.order.map(lambda key: substitute(key, values)),
            element=lambda terms: substituted(m, self.element(terms), values),
        )

    def at(self, terms: Sequence[Term], term: Term | None = None) -> Term:
        return substitute(term or self.condition, dict(zip(self.variables, terms)))

    def trace(self, m: Terms, function: Callable[[Value], Sequence[Term]]) -> tuple[Term, ...]:
        """Call the function once, on an arbitrary item. The terms that it gives are in the placeholders."""
        variables = m.new_candidates(self.variables)
        found = m.for_all(variables, self.at(variables), lambda: function(self.element(variables)))
        return tuple(substitute(term, dict(zip(variables, self.variables))) for term in found or [t.FALSE])

    def narrowed(self, condition: Term) -> Self:
        both = t.conjoin((self.condition, condition))
        return self.changed(condition=both, inhabited=both)

    def unbeaten(self, keys: Sequence[Term], largest: bool, fixed: int = 0) -> Self:
        """Those that no rival beats. A rival shares the first `fixed` variables."""
        if not keys:
            return self
        rival = [v if i < fixed else t.var(f"?rival{i}", v.sort) for i, v in enumerate(self.variables)]
        rival_keys = [self.at(rival, key) for key in keys]
        holds = t.lexicographic_le(rival_keys, keys) if largest else t.lexicographic_le(keys, rival_keys)
        result = self.narrowed(forall(rival[fixed:], t.implies(self.at(rival), holds)))
        result.inhabited = self.inhabited
        return result

    def keys(self, m: Terms, key: Callable[[Value], Value]) -> tuple[Term, ...]:
        found = self.trace(m, lambda item: as_keys(m, key(item)))
        return () if found == (t.FALSE,) else found

    # As a Python collection.

    def collect(self, m: Terms) -> Items:
        return self

    def as_kind(self, m: Terms, kind: type) -> Value:
        if issubclass(kind, set | frozenset):
            return m.set_of(self, kind)
        if kind not in (list, tuple):
            self.refuse("makes a queue of")
        result = Comprehension(kind, self.variables, self.condition, self.element, self.order)
        result.inhabited = self.inhabited
        return result

    def truth(self, m: Terms) -> Guard:
        return guard_of(exists(self.variables, self.inhabited))

    def length(self, m: Terms) -> Value:
        return Count(self)

    def known_entries(self, m: Terms, any_order: bool = False) -> Entries:
        """Only on a path that has already bounded their number."""
        counted = Count(self)
        for bound in range(1, MOST_COUNTED) if self.variables == placeholders(t.VERTEX) else ():
            if m.follows_from_the_path(m.negate(counted.at_least(m, bound))):
                items = (self.nth(m, position, lambda: MISSING) for position in range(bound - 1))
                return fixed(itertools.takewhile(lambda item: item is not MISSING, items))
        return super().known_entries(m, any_order)

    def each(self, m: Terms, body: Body, sink: Sink | None) -> None:
        if sink is None:
            raise CannotFollow("loops over a collection that depends on the graph")
        variables, outer = m.new_candidates(self.variables), sink.binders
        sink.binders = (*outer, (variables, self.order.map(lambda key: self.at(variables, key))))
        try:
            m.for_all(variables, self.at(variables), lambda: body(self.element(variables)))
        finally:
            sink.binders = outer

    def some(self, m: Terms, test: Callable[[Value], Guard]) -> Guard:
        (passes,) = self.trace(m, lambda item: [formula(test(item))])
        return guard_of(exists(self.variables, t.conjoin((self.condition, passes))))

    def contains(self, m: Terms, item: Value) -> Guard:
        return self.some(m, lambda value: equal(m, value, item))

    def total(self, m: Terms, start: Value) -> Value:
        """Only a sum of ones or of truth values, which counts."""
        item = self.element(m.new_candidates(self.variables))
        if start != 0 or not is_number(item) or (kind_of(item) is not bool and item != 1):
            self.refuse("adds up")
        return Count(self.narrowed(*self.trace(m, lambda item: [formula(m.truth(item))])))

    def _tie_breakers(self, m: Terms, order: Order) -> tuple[Term, ...]:
        if order.ties is None or (m.frees_ties and order.ties):
            m.exact = False
            return order.keys
        return *order.keys, *order.ties

    def best(self, m: Terms, key: Value, largest: bool, default: Value) -> Value:
        def missing() -> Value:
            return m.refuse(ValueError("min() or max() of nothing")) if default is MISSING else default

        keys = self.keys(m, lambda item: item if key is None else m.call(key, [item]))
        if m.mentions_candidates(self.condition, *keys):
            if (
                key is not None
                or default is not MISSING
                or kind_of(self.element(m.new_candidates(self.variables))) is not int
            ):
                self.refuse("takes, for each of many items, the best of")
            m.throw(ValueError("min() or max() of nothing"), m.negate(self.truth(m)))
            return Extreme(self, keys[0], largest)
        ties = () if key is None else self._tie_breakers(m, self.order)
        best = self.unbeaten([*keys, *(map(reverse, ties) if largest else ties)], largest)
        found = self._first(m, best, missing)
        if key is None and default is MISSING and isinstance(found, Lazy) and found.term.sort is t.INT:
            m.optima.append((t.conjoin((self.condition, t.eq(keys[0], found.term))), best))
        return found

    def without_optima(self, m: Terms) -> Comprehension:
        """After `most = max(f(x) for x in S)`, the x in S with `f(x) == most` are those that no rival beats.
        Said so, they do not depend on the pick that found `most`."""
        parts = t.conjuncts(self.condition)
        for attains, best in m.optima:
            if best.variables == self.variables and set(t.conjuncts(attains)) <= set(parts):
                others = [part for part in parts if part not in t.conjuncts(attains)]
                result = self.changed(condition=best.condition, inhabited=best.inhabited)
                return result.narrowed(t.conjoin(others)) if others else result
        return self

    def _first(self, m: Terms, best: Comprehension, missing: Callable[[], Value]) -> Value:
        if m.mentions_candidates(best.condition):
            self.refuse("takes, for each of many items, the first of")
        return m.branch(
            self.truth(m), lambda _: best.element(m.pick(best, IfNone.IMPOSSIBLE)), lambda _: missing(), None
        )

    def nth(self, m: Terms, index: int, missing: Callable[[], Value]) -> Value:
        order = self.order if index >= 0 else self.order.map(reverse)
        position = index if index >= 0 else ~index
        if not position:
            return self._first(m, self.unbeaten(self._tie_breakers(m, order), False), missing)
        if (
            order.ties is None
            or position > MOST_COUNTED
            or m.mentions_candidates(self.condition, *order.keys)
        ):
            self.refuse("takes an item from the middle of")
        keys, rest = (*order.keys, *order.ties), self
        for _ in range(position):
            if m.decide(rest.truth(m)) is False:
                return missing()
            earlier = m.pick(rest.unbeaten(keys, False), IfNone.IMPOSSIBLE)
            rest = self.narrowed(t.negate(t.lexicographic_le(keys, [self.at(earlier, key) for key in keys])))
        return rest._first(m, rest.unbeaten(keys, False), missing)

    def item(self, m: Terms, index: Value) -> Value:
        if self.kind not in (list, tuple, range):
            self.refuse("indexes")
        if type(index) is int:
            return self.nth(m, index, lambda: m.refuse(IndexError("index out of range")))
        is_by_vertex = self.variables == placeholders(t.VERTEX) and self.order == ((), self.variables)
        if is_by_vertex and self.condition is t.TRUE and isinstance(index, Lazy) and t.is_vertex(index.term):
            return self.element([as_number(m, index)])
        if self.kind is range or not isinstance(index, slice):
            self.refuse("indexes")
        if index == slice(None, None, -1):
            return self.changed(order=self.order.map(reverse))
        if index not in (slice(1), slice(0, 1), slice(-1, None)):
            self.refuse("slices")
        end = self.nth(m, -1 if index.start == -1 else 0, lambda: MISSING)
        return make_series(m, self.kind, fixed([] if end is MISSING else [end]))

    def ordered_by(self, m: Terms, key: Value, reverse_order: bool) -> Value:
        keys = self.keys(m, lambda item: item if key is None else m.call(key, [item]))
        keys = tuple(map(reverse, keys)) if reverse_order else keys
        ties = self.order.ties
        if (
            key is None
            and ties is None
            and len(self.variables) == 1
            and keys in (self.variables, tuple(map(reverse, self.variables)))
        ):
            ties = ()
        return self.as_kind(m, list).changed(order=Order((*keys, *self.order.keys), ties))

    def combinations(self, m: Terms, function: Any, length: int) -> Items:
        if length != 2 or self.order.ties is None:
            self.refuse("takes combinations of")
        first, second = m.new_candidates(self.variables), m.new_candidates(self.variables)
        a, b = (
            [self.at(terms, key) for key in (*self.order.keys, *self.order.ties)] for terms in (first, second)
        )
        in_order = {
            itertools.combinations: t.negate(t.lexicographic_le(b, a)),
            itertools.combinations_with_replacement: t.lexicographic_le(a, b),
            itertools.permutations: t.negate(t.conjoin(map(t.eq, first, second))),
        }
        pair = make_series(m, tuple, fixed([self.element(first), self.element(second)]))
        condition = t.conjoin((self.at(first), self.at(second), in_order[function]))
        return Comprehension.of(m, (*first, *second), condition, pair, Order((), (*a, *b)))


class Count(Symbolic):
    """The number of items, which can only be compared with a small constant."""

    kind, goes_first = int, True

    def __init__(self, items: Comprehension) -> None:
        self.items = items

    def truth(self, m: Terms) -> Guard:
        return self.items.truth(m)

    def at_least(self, m: Terms, number: int) -> Guard:
        items = self.items
        if number > MOST_COUNTED or (number > 1 and items.variables != placeholders(t.VERTEX)):
            raise CannotFollow("counts many items")
        if len(items.variables) > 1:
            return number < 1 or items.truth(m)
        return guard_of(at_least(number, lambda vertex: items.at([vertex])))

    def operate(self, m: Terms, op: Any, other: Value, reflected: bool) -> Value:
        if op not in COMPARISONS or type(other) is not int:
            return NotImplemented
        op = _MIRRORED.get(op, op) if reflected else op
        if op in (operator.eq, operator.ne):
            same = m.both(self.at_least(m, other), m.negate(self.at_least(m, other + 1)))
            return m.condition(same if op is operator.eq else m.negate(same))
        enough = self.at_least(m, other + (op in (operator.gt, operator.le)))
        return m.condition(enough if op in (operator.ge, operator.gt) else m.negate(enough))


class Extreme(Symbolic):
    """The least or the greatest `key` of some items, for each of many candidates. It can only be compared."""

    kind, goes_first = int, True

    def __init__(self, items: Comprehension, key: Term, largest: bool) -> None:
        self.items, self.key, self.largest = items, key, largest

    def substituted(self, m: Terms, values: Values) -> Extreme:
        return Extreme(self.items.substituted(m, values), substitute(self.key, values), self.largest)

    def operate(self, m: Terms, op: Any, other: Value, reflected: bool) -> Value:
        if op in (operator.add, operator.sub) and is_number(other) and not (reflected and op is operator.sub):
            return Extreme(self.items, as_number(m, m.operate(op, Lazy(self.key, True), other)), self.largest)
        if op in (operator.eq, operator.ne) and (
            isinstance(other, Extreme) or getattr(other, "is_filled", type(other) is int)
        ):
            same = m.all(m.truth(self.operate(m, side, other, False)) for side in (operator.le, operator.ge))
            return m.condition(same if op is operator.eq else m.negate(same))
        if op not in ORDER or not (is_number(other) or isinstance(other, Extreme)):
            return NotImplemented
        op = _MIRRORED[op] if reflected else op
        variables = m.new_candidates(self.items.variables)
        is_item = self.items.at(variables)
        holds = formula(m.truth(m.operate(op, Lazy(self.items.at(variables, self.key), True), other)))
        if (op in (operator.ge, operator.gt)) == self.largest:
            return value_of(exists(variables, t.conjoin((is_item, holds))))
        return value_of(forall(variables, t.implies(is_item, holds)))
