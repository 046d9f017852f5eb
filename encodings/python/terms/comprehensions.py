"""Collections that are given by a condition: an item for each value of some variables that satisfies it."""

from __future__ import annotations

import copy
import itertools
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Self

from ballpress.encodings.balls import MEMBER, placeholders
from ballpress.encodings.obligations import IfNone
from ballpress.encodings.python.containers.lists import make_series
from ballpress.encodings.python.containers.sequences import Series, equal, fixed
from ballpress.encodings.python.control import CannotFollow, Guard, Value
from ballpress.encodings.python.terms.aggregates import MOST_COUNTED, Count, Extreme
from ballpress.encodings.python.terms.orders import Order, as_keys, reverse
from ballpress.encodings.python.terms.scalars import (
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
from ballpress.schemes.logic.binding import exists, forall, substitute
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import Term

Values = Mapping[Term, Term]


def tuple_of(m: Terms, parts: Sequence[Value]) -> Value:
    return make_series(m, tuple, fixed(parts))


def substituted(m: Terms, value: Value, values: Values) -> Value:
    if isinstance(value, Lazy):
        result = value_of(substitute(value.term, values))
        return Lazy(result.term, True) if value.is_filled and isinstance(result, Lazy) else result
    if isinstance(value, Series) and issubclass(value.kind, tuple) and value.is_fixed:
        return make_series(m, value.kind, fixed(substituted(m, part, values) for _, part in value.entries))
    if isinstance(value, Comprehension | Extreme):
        return value.substituted(m, values)
    return value.refuse("makes, for each of many items,") if isinstance(value, Symbolic) else value


class Optimum(NamedTuple):
    """A `min` or `max` of the `items` has been picked. Those that pass one of the `tests` are the `best`."""

    items: Comprehension
    tests: set[Term]
    best: Comprehension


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
        vars(result).update(attributes)
        return result

    def substituted(self, m: Terms, values: Values) -> Self:
        return self.changed(
            condition=substitute(self.condition, values),
            inhabited=substitute(self.inhabited, values),
            order=self.order.map(lambda key: substitute(key, values)),
            element=lambda terms: substituted(m, self.element(terms), values),
        )

    def at(self, terms: Sequence[Term], term: Term | None = None) -> Term:
        """The condition, or another term in the placeholders, with these terms in their place."""
        return substitute(term or self.condition, dict(zip(self.variables, terms)))

    def trace(self, m: Terms, function: Callable[[Value], Sequence[Term]]) -> tuple[Term, ...]:
        """Call the function once, on an arbitrary item. The terms that it gives are in the placeholders, and
        there are none if no item gets through."""
        variables = m.new_candidates(self.variables)
        found = m.for_all(variables, self.at(variables), lambda: function(self.element(variables)))
        return tuple(substitute(term, dict(zip(variables, self.variables))) for term in found or ())

    def passing(self, m: Terms, test: Callable[[Value], Term]) -> Term:
        """The test as a formula in the placeholders."""
        return t.disjoin(self.trace(m, lambda item: [test(item)]))

    def keys(self, m: Terms, key: Value) -> tuple[Term, ...]:
        """Those of an item under a `key=` function, which may be None."""
        return self.trace(m, lambda item: as_keys(m, item if key is None else m.call(key, [item])))

    def narrowed(self, condition: Term) -> Self:
        both = t.conjoin((self.condition, condition))
        return self.changed(condition=both, inhabited=both)

    def unbeaten(self, keys: Sequence[Term], largest: bool, shared: int = 0) -> Self:
        """Those that no rival beats. A rival has the same values of the first `shared` variables."""
        if not keys:
            return self
        rival = [v if i < shared else t.var(f"?rival{i}", v.sort) for i, v in enumerate(self.variables)]
        rival_keys = [self.at(rival, key) for key in keys]
        holds = t.lexicographic_le(rival_keys, keys) if largest else t.lexicographic_le(keys, rival_keys)
        result = self.narrowed(forall(rival[shared:], t.implies(self.at(rival), holds)))
        result.inhabited = self.inhabited
        return result

    def with_optima_recognized(self, m: Terms) -> Comprehension:
        """After `most = max(f(x) for x in S)`, the x in S with `f(x) == most` are those that no rival beats.
        Said so, they do not depend on the pick that found `most`."""
        parts = t.conjuncts(self.condition)
        for items, tests, best in m.optima:
            given = set(t.conjuncts(items.condition))
            if items.variables == self.variables and given <= set(parts) and not tests.isdisjoint(parts):
                others = [part for part in parts if part not in given | tests]
                result = self.changed(condition=best.condition, inhabited=best.inhabited)
                return result.narrowed(t.conjoin(others)) if others else result
        return self._as_unbeaten()

    def _as_unbeaten(self) -> Comprehension:
        """`[x for x in S if all(f(y) <= f(x) for y in S)]` has an item as soon as S has."""
        *others, last = t.conjuncts(self.condition) or [t.TRUE]
        items = self.changed(condition=t.conjoin(others), inhabited=t.conjoin(others))
        compared = (side for term in t.subterms([last]) if term.op is Op.LE for side in term.args)
        keys = [key for key in compared if key.free <= last.free] if last.op is Op.FORALL else []
        optima = (items.unbeaten([key], largest) for key in keys for largest in (True, False))
        return next((best for best in optima if best.condition is self.condition), self)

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

    def length(self, m: Terms) -> Count:
        return Count(self.variables, self.condition, self.truth(m))

    def known_entries(self, m: Terms, any_order: bool = False) -> Entries:
        """Only on a path that has already bounded their number."""
        for most in range(MOST_COUNTED - 1) if self.variables == (MEMBER,) else ():
            if m.follows_from_the_path(m.negate(self.length(m).at_least(most + 1))):
                items = (self.nth(m, position, lambda: MISSING) for position in range(most))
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
        return self.narrowed(self.passing(m, lambda item: formula(test(item)))).truth(m)

    def contains(self, m: Terms, item: Value) -> Guard:
        return self.some(m, lambda value: equal(m, value, item))

    def total(self, m: Terms, start: Value) -> Value:
        """Only a sum of ones or of truth values, which counts."""
        item = self.element(m.new_candidates(self.variables))
        if start != 0 or not is_number(item) or (kind_of(item) is not bool and item != 1):
            self.refuse("adds up")
        return self.narrowed(self.passing(m, lambda item: formula(m.truth(item)))).length(m)

    def item(self, m: Terms, index: Value) -> Value:
        if self.kind not in (list, tuple, range):
            self.refuse("indexes")
        if type(index) is int:
            return self.nth(m, index, lambda: m.refuse(IndexError("index out of range")))
        has_every_vertex = self.condition is t.TRUE and self.variables == (MEMBER,)
        is_a_vertex = isinstance(index, Lazy) and t.is_vertex(index.term)
        if has_every_vertex and self.order == ((), self.variables) and is_a_vertex:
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
        keys, ties = self.keys(m, key), self.order.ties
        if key is None and ties is None and keys == self.variables == (MEMBER,):
            ties = ()  # no two vertices are equal
        keys = tuple(map(reverse, keys)) if reverse_order else keys
        return self.as_kind(m, list).changed(order=Order((*keys, *self.order.keys), ties))

    def combinations(self, m: Terms, function: Any, length: int) -> Items:
        if length != 2 or self.order.ties is None:
            self.refuse("takes combinations of")
        first, second = m.new_candidates(self.variables), m.new_candidates(self.variables)
        a, b = ([self.at(terms, key) for key in self.order.terms] for terms in (first, second))
        in_order = {
            itertools.combinations: t.negate(t.lexicographic_le(b, a)),
            itertools.combinations_with_replacement: t.lexicographic_le(a, b),
            itertools.permutations: t.negate(t.conjoin(map(t.eq, first, second))),
        }
        pair = tuple_of(m, [self.element(first), self.element(second)])
        condition = t.conjoin((self.at(first), self.at(second), in_order[function]))
        return Comprehension.of(m, (*first, *second), condition, pair, Order((), (*a, *b)))

    # Taking one item, by a pick.

    def best(self, m: Terms, key: Value, largest: bool, default: Value) -> Value:
        error, keys = ValueError("min() or max() of nothing"), self.keys(m, key)
        is_of_numbers = key is None and default is MISSING
        if m.mentions_candidates(self.condition, *keys):
            if not is_of_numbers or kind_of(self.element(m.new_candidates(self.variables))) is not int:
                self.refuse("takes, for each of many items, the best of")
            m.throw(error, m.negate(self.truth(m)))
            return Extreme(self.variables, self.condition, keys[0], largest)
        ties = () if key is None else _breaking_ties(m, self.order)
        best = self.unbeaten([*keys, *(map(reverse, ties) if largest else ties)], largest)
        if default is None and m.is_unconditional and self._lists_vertices(m):
            return value_of(m.pick(best, IfNone.EMPTY)[0])
        found = best._any(m, lambda: m.refuse(error) if default is MISSING else default)
        if is_of_numbers and isinstance(found, Lazy) and found.term.sort is t.INT:
            value, optimum = keys[0], found.term
            as_good = t.le(optimum, value) if largest else t.le(value, optimum)
            m.optima.append(Optimum(self, {t.eq(value, optimum), t.eq(optimum, value), as_good}, best))
        return found

    def _lists_vertices(self, m: Terms) -> bool:
        """Is each item the value of the one variable?"""
        variables = m.new_candidates(self.variables)
        item = self.element(variables)
        return self.variables == (MEMBER,) and isinstance(item, Lazy) and item.term is variables[0]

    def _any(self, m: Terms, missing: Callable[[], Value]) -> Value:
        if m.mentions_candidates(self.condition, self.inhabited):
            self.refuse("takes, for each of many items, the first of")
        return self.element(m.pick(self, IfNone.IMPOSSIBLE)) if m.decide(self.truth(m)) else missing()

    def nth(self, m: Terms, index: int, missing: Callable[[], Value]) -> Value:
        order, position = (self.order, index) if index >= 0 else (self.order.map(reverse), ~index)
        if not position:
            return self.unbeaten(_breaking_ties(m, order), False)._any(m, missing)
        keys, rest = order.terms, self
        if order.ties is None or position > MOST_COUNTED or m.mentions_candidates(self.condition, *keys):
            self.refuse("takes an item from the middle of")
        for _ in range(position):
            if not m.decide(rest.truth(m)):
                return missing()
            earlier = m.pick(rest.unbeaten(keys, False), IfNone.IMPOSSIBLE)
            rest = self.narrowed(t.negate(t.lexicographic_le(keys, [self.at(earlier, key) for key in keys])))
        return rest.unbeaten(keys, False)._any(m, missing)


def _breaking_ties(m: Terms, order: Order) -> tuple[Term, ...]:
    """The keys that make one item the first, or only some of them if the machine leaves ties free."""
    if order.ties is None or (m.frees_ties and order.ties):
        m.exact = False
        return order.keys
    return order.terms
