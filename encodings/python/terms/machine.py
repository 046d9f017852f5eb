"""The interpreter on terms. One machine follows one path through one side of a claim."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any, NoReturn, cast

from ballpress.encodings.balls import has_fixed_radius
from ballpress.encodings.obligations import IfNone, Pick
from ballpress.encodings.python.containers.sequences import Series
from ballpress.encodings.python.control import CannotFollow, Dead, Guard, Value
from ballpress.encodings.python.interpreter import Interpreter
from ballpress.encodings.python.syntax.searches import Test, may_be_a_search, search
from ballpress.encodings.python.terms.comprehensions import Comprehension, Optimum, tuple_of
from ballpress.encodings.python.terms.events import Branch, Decision, Event, Use
from ballpress.encodings.python.terms.orders import Order
from ballpress.encodings.python.terms.reads import ORDER, Reads
from ballpress.encodings.python.terms.scalars import (
    Lazy,
    arithmetic,
    formula,
    guard_of,
    if_then_else,
    is_integer,
    is_test_for_none,
    value_of,
)
from ballpress.encodings.python.terms.sets import VertexSet, set_of_slots, vertices_in
from ballpress.encodings.python.values import Body, Entries, Items, Sink, Symbolic, identity, kind_of
from ballpress.schemes.language.candidates import Vertices
from ballpress.schemes.language.run import current
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import exists
from ballpress.schemes.logic.terms import SLOT, Term
from ballpress.schemes.trial import Reason

MOST_DECISIONS = 40  # on one path; a claim that asks more is looping


class _NoGraph:
    """What code that is run as it is finds, if it asks for anything of the instance."""

    files = ()

    def __getattr__(self, name: str) -> NoReturn:
        current().stop()


class Terms(Interpreter):
    """The machine takes the `turns` that it is given at its first forks, and adds those that it does not take
    later to `untaken`. If it `frees_ties`, any tie may be taken where Python takes the first."""

    runs_preprocessing = False

    def __init__(self, reads: Reads, side: str, turns: Sequence[int], frees_ties: bool) -> None:
        super().__init__(reads.context.subject, cast(Any, _NoGraph()))
        self.reads, self.side, self.frees_ties = reads, side, frees_ties
        self.turns, self.untaken = list(turns), list[tuple[int, ...]]()
        self.events: list[Event] = []
        self.failure: Reason | None = None
        self.lines: set[int] = set()
        self.bound: tuple[Term, ...] = ()  # the variables of the candidates that the running code stands for
        self.optima: list[Optimum] = []
        self._known: set[Term] = set()
        self._names: dict[Term, str] = {}
        self._forks = self._candidates = self._picked = self._speculating = 0

    # Guards are formulas.

    def both(self, a: Guard, b: Guard) -> Guard:
        return b if a is True else a if b is True else guard_of(t.conjoin((formula(a), formula(b))))

    def negate(self, guard: Guard) -> Guard:
        return guard_of(t.negate(formula(guard)))

    def any(self, guards: Iterable[Guard]) -> Guard:
        return guard_of(t.disjoin([formula(guard) for guard in guards]))

    def condition(self, guard: Guard) -> Value:
        return value_of(formula(guard))

    def mentions_candidates(self, *terms: Term) -> bool:
        return any(not term.free.isdisjoint(self.bound) for term in terms)

    def follows_from_the_path(self, guard: Guard) -> bool:
        known = self._known.union(t.conjuncts(formula(self.whole(self.path))))
        return guard is not False and known.issuperset(t.conjuncts(formula(guard)))

    def possible(self, guard: Guard) -> bool:
        return guard is not False and (guard is True or not self.follows_from_the_path(self.negate(guard)))

    def decide(self, guard: Guard) -> Guard:
        """Fork, unless the answer differs from one candidate to the next."""
        if guard is True or guard is False or self.mentions_candidates(guard):
            return guard
        self._decide_emptiness(guard)
        if guard in self._known or t.negate(guard) in self._known:
            return guard in self._known
        if not guard.free and not guard.asks and not has_fixed_radius(guard):
            return bool(self.read_of_the_graph(guard))
        answer = not self._fork(2)
        fact = guard if answer else t.negate(guard)
        self.events.append(Decision(guard, fact, int(answer), self.place))
        self._known.update([fact, *t.conjuncts(fact)])
        return answer

    def also(self, guard: Guard, test: Callable[[Any], Guard], argument: Any) -> Guard:
        """In a condition on candidates, `p is None or ...` is a formula, as in `where(p, ...)`."""
        is_open = self.bound and is_test_for_none(formula(guard))
        if is_open and self._known.isdisjoint((guard, t.negate(guard))):
            return self.both(guard, self.when(guard, test, argument))
        return super().also(guard, test, argument)

    def _decide_emptiness(self, term: Term) -> None:
        """A fork or a pick is made for all runs. So if its term has a pick that is known to be filled only
        within a condition, the machine forks on that first."""
        for part in t.conjuncts(formula(self.whole(self.path))):
            is_needed = is_test_for_none(part) and part is not term and part.free <= term.free
            if is_needed and self.decide(part) is False:
                raise Dead

    def _fork(self, options: int) -> int:
        self._forks += 1
        if self._forks > MOST_DECISIONS:
            raise CannotFollow("branches too often")
        if self._forks > len(self.turns):
            self.untaken += [(*self.turns, turn) for turn in reversed(range(1, options))]
            self.turns.append(0)
        return self.turns[self._forks - 1]

    def fail(self, guard: Guard, error: BaseException | None = None) -> None:
        self.exact &= not self._speculating
        fails = exists(self.bound, formula(self.both(self.whole(self.path), guard)))
        if fails is t.TRUE:
            self.failure = Reason.STUCK if error is None else Reason.RAISED
            raise Stopped
        if fails is not t.FALSE and (safe := t.negate(fails)) not in self._known:
            self.events.append(Use(safe, self.place))
            self._known.add(safe)

    def speculate(self, function: Callable[[], Value]) -> Value:
        """A failure in there is taken to be real, which it may not be."""
        self._speculating += 1
        try:
            return self.scoped(True, function)
        finally:
            self._speculating -= 1

    def merge(self, cases: Sequence[tuple[Guard, Value]]) -> Value:
        cases = [case for case in cases if case[0] is not False]
        result = cases[-1][1] if cases else None
        for guard, value in reversed(cases[:-1]):
            if (result := self._either_of(formula(guard), value, result)) is NotImplemented:
                return self._decided(cases)
        return result

    def _either_of(self, condition: Term, then: Value, otherwise: Value) -> Value:
        if identity(then) == identity(otherwise):
            return then
        if kind_of(then) is kind_of(otherwise) is tuple:
            a, b = _fixed_items(self.collect(then)), _fixed_items(self.collect(otherwise))
            if a is not None and b is not None and len(a) == len(b):
                parts = [self._either_of(condition, x, y) for x, y in zip(a, b)]
                if all(part is not NotImplemented for part in parts):
                    return tuple_of(self, parts)
        return if_then_else(self, condition, then, otherwise)

    def _decided(self, cases: Sequence[tuple[Guard, Value]]) -> Value:
        for guard, value in cases[:-1]:
            answer = self.decide(guard)
            if answer is True:
                return value
            if answer is not False:
                raise CannotFollow("computes, for each of many items, one of two things that are not numbers")
        return cases[-1][1]

    # What is known of the graph.

    def read_of_the_graph(self, term: Term) -> int:
        return self.reads.value(term, self.place)

    def order(self) -> int:
        return self.read_of_the_graph(ORDER)

    def reach(self, line: int) -> None:
        self.lines.add(line)

    # Candidates and picks.

    def new_candidates(self, like: Sequence[Term]) -> tuple[Term, ...]:
        self._candidates += len(like)
        return tuple(t.var(f"?c{self._candidates - i}", variable.sort) for i, variable in enumerate(like))

    def for_all(self, variables: Sequence[Term], condition: Term, function: Callable[[], Value]) -> Value:
        """Call the function once for all the values that satisfy the condition. None if none gets through."""
        outer, self.bound = self.bound, (*self.bound, *variables)
        try:
            return None if condition is t.FALSE else self.scoped(guard_of(condition), function)
        except Dead:
            return None
        finally:
            self.bound = outer

    def pick(
        self, items: Comprehension, if_none: IfNone, hint: Callable[[Sequence[Term]], Any] | None = None
    ) -> Sequence[Term]:
        """New variables for any item. With a `hint`, it is a free choice of the claim's."""
        if hint is not None:
            self._note_choice()
        self._decide_emptiness(items.condition)
        if if_none is not IfNone.VACUOUS and self.follows_from_the_path(items.truth(self)):
            if_none = IfNone.IMPOSSIBLE
        sorts = [SLOT] if if_none is IfNone.EMPTY else [variable.sort for variable in items.variables]
        variables = tuple(t.var(f"{self.side}{self._picked + i}", sort) for i, sort in enumerate(sorts))
        self._picked += len(variables)
        eligible, inhabited = items.at(variables), items.at(variables, items.inhabited)
        steering = None if hint is None else (self.choices, hint(variables))
        if hint is None and if_none is IfNone.IMPOSSIBLE:
            self._known.update([eligible, *t.conjuncts(eligible)])
        self.events.append(Pick(variables, eligible, inhabited, if_none, self.place, steering=steering))
        return variables

    @property
    def is_unconditional(self) -> bool:
        """Does the running code run exactly once on each run of the path?"""
        return self.path.scope is None and self.whole(self.path) is True

    def _note_choice(self) -> None:
        if not self.is_unconditional:
            raise CannotFollow("makes a choice for each of many items")
        self.choices += 1

    def choose(self, options: Sequence[Value]) -> Value:
        self._note_choice()
        if not options:
            self.fail(True)
        index = self._fork(len(options)) if len(options) > 1 else 0
        self.events.append(Branch(len(options), index, self.choices))
        return options[index]

    def note_name(self, name: str, value: Symbolic) -> None:
        if isinstance(value, Lazy) and self.path.scope is None:
            self._names.setdefault(value.term, name)

    def named_events(self) -> tuple[Event, ...]:
        """The events, with the author's names for the variables of the picks."""

        def named(pick: Pick) -> Pick:
            names = tuple(self._names.get(variable, "") for variable in pick.variables)
            return replace(pick, names=names if all(names) else ())

        return tuple(named(event) if isinstance(event, Pick) else event for event in self.events)

    # Loops.

    def loop(self, frame: Any, node: Any, iterable: Value, body: Body) -> None:
        def passing(test: Test) -> Items:
            return iterable.narrowed(iterable.passing(self, lambda item: formula(test(item))))

        if isinstance(iterable, Comprehension) and may_be_a_search(node):
            search(frame, node, passing, body)
        else:
            self.each(iterable, body)

    # Containers.

    def gathered(self, sink: Sink) -> Items:
        if not any(sink.bound):
            return super().gathered(sink)
        if len(sink.entries) > 1:
            raise CannotFollow("joins several collections that depend on the graph")
        ((guard, value),), (binders,) = sink.entries, sink.bound
        variables = [variable for variables, _ in binders for variable in variables]
        orders = [order for _, order in binders]
        is_known = not sink.unordered and all(order.ties is not None for order in orders)
        ties = (*(orders[0].ties or ()), *(key for order in orders[1:] for key in order.terms))
        order = Order(() if sink.unordered else orders[0].keys, ties if is_known else None)
        return Comprehension.of(self, variables, formula(guard), value, order).with_optima_recognized(self)

    def set_of(self, items: Comprehension, kind: type) -> Value:
        condition, has_none = vertices_in(self, items)
        return VertexSet(condition, kind) if has_none is False else items.refuse("makes a set with None of")

    def make_set(self, kind: type, entries: Entries, in_order: bool = False) -> Value:
        if kind is not Vertices and not any(isinstance(value, Symbolic) for _, value in entries):
            return super().make_set(kind, entries, in_order)
        return set_of_slots(self, kind, Series(self, tuple, list(entries)))

    def best(self, items: Items, key: Value, largest: bool, default: Value) -> Value:
        numbers = _fixed_items(items) or []
        if key is not None or len(numbers) < 2 or not all(map(is_integer, numbers)):
            return super().best(items, key, largest, default)
        return reduce(lambda a, b: arithmetic(self, max if largest else min, a, b), numbers)

    def identical(self, a: Value, b: Value) -> Guard:
        lazy, other = (a, b) if isinstance(a, Lazy) else (b, a)
        if isinstance(lazy, Lazy) and (other is None or type(other) is bool):
            return (other is None or lazy.kind is bool) and self.truth(self.operate(operator.eq, lazy, other))
        if isinstance(lazy, Lazy) and type(other) is object:
            return False
        return super().identical(a, b)

    def contains(self, container: Value, item: Value) -> Guard:
        plain = getattr(container, "twin", container)
        if isinstance(item, Lazy) and type(plain) in (tuple, list, set, frozenset, range):
            return self.collect(plain).contains(self, item)
        return super().contains(container, item)


def _fixed_items(items: Items) -> list[Value] | None:
    """None unless every item is there on every run."""
    return [value for _, value in items.entries] if isinstance(items, Series) and items.is_fixed else None


class Stopped(BaseException):
    """Every run on the path has failed."""
