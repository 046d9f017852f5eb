"""Python's operators and protocols, on plain and symbolic values alike."""

from __future__ import annotations

import operator
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import is_dataclass
from types import MethodType
from typing import Any

import numpy as np

from ballpress.encodings.python import foreign
from ballpress.encodings.python.containers import lists, sets
from ballpress.encodings.python.containers.sequences import MOST_ENTRIES, Series, fixed
from ballpress.encodings.python.control import CannotFollow, Dead, Guard, Value
from ballpress.encodings.python.foreign import Raised, is_simple
from ballpress.encodings.python.objects import special
from ballpress.encodings.python.syntax.expressions import BINARY, IN_PLACE
from ballpress.encodings.python.values import (
    Body,
    Entries,
    Items,
    Machine,
    Mutable,
    Sink,
    Symbolic,
    Unknown,
    guards_of,
    kind_of,
)

NOT_IN_PLACE = {IN_PLACE[node]: op for node, op in BINARY.items()}
# Equal objects of these classes may be one object, or may not.
_SHARED_OR_NOT = (int, float, str, bytes, tuple, frozenset, range, np.generic, MethodType)
_BUILT_IN_SETS = frozenset([set, frozenset, dict, range])
_BUILT_IN_TABLES = frozenset([dict, list, tuple])


class Operations(Machine):
    def call_foreign(self, function: Any, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
        """Call code that is not interpreted, and that is not known to change nothing."""
        raise NotImplementedError

    def cases(self, value: Value) -> Entries:
        return value.cases(self) if isinstance(value, Symbolic) else [(True, value)]

    def plain_cases(self, value: Value) -> Entries:
        if not isinstance(value, Symbolic):
            return [(True, value)]
        if value.is_flat and len(cases := value.cases(self)) <= self.most_combinations:
            return cases
        cases = [case for case in value.plain_cases(self) if case[0] is not False]
        self._check_combinations(len(cases))
        return cases

    def concretize(self, values: Sequence[Value]) -> list[tuple[Guard, list[Any]]]:
        found: list[tuple[Guard, list[Any]]] = [(True, list(values))]
        places: dict[int, list[int]] = {}  # where each symbolic value stands
        for position, value in enumerate(values):
            if isinstance(value, Symbolic):
                places.setdefault(id(value), []).append(position)
        for positions in places.values():
            cases, longer, is_first = self.plain_cases(values[positions[0]]), [], len(found) == 1
            self.spend(len(found) * len(cases))
            for guard, plain in found:
                for case, part in cases:
                    both = self.both(guard, case)
                    if both is not False and (is_first or self.possible(both)):
                        longer.append((both, row := plain.copy()))
                        for position in positions:
                            row[position] = part
                self._check_combinations(len(longer))
            found = longer
        return found

    def _check_combinations(self, count: int) -> None:
        if count > self.most_combinations:
            raise CannotFollow("needs each of very many plain values")

    def outcome(self, results: Entries) -> Value:
        """One value from the results of plain calls, of which some may have raised."""
        returned = [result for result in results if type(result[1]) is not Raised]
        if len(returned) < len(results):
            errors = defaultdict(list)
            for guard, result in results:
                if type(result) is Raised:
                    alike = type(result.error) if self.handler is None else result.error
                    errors[alike].append((guard, result))
            for raised in errors.values():
                self.throw(raised[0][1].error, self.any(guards_of(raised)))
        if not returned:
            raise Dead
        return returned[0][1] if len(returned) == 1 else self.merge(returned)

    def apply(self, function: Callable[..., Any], *arguments: Value) -> Value:
        for argument in arguments:
            if type(argument) is not int and (
                isinstance(argument, Symbolic) or not is_simple(type(argument))
            ):
                return self.apply_to_cases(function, arguments)
        result = foreign.run(self, function, arguments)
        return self.refuse(result.error) if type(result) is Raised else result

    def apply_to_cases(self, function: Callable[..., Any], arguments: Sequence[Value]) -> Value:
        """The function keeps no argument, unless it returns it."""
        unlent = [value for value in arguments if isinstance(value, Mutable) and not value.lent]
        combinations = self.concretize(arguments)
        if not all(map(is_simple, {type(value) for _, plain in combinations for value in plain})):
            return self.call_foreign(function, arguments, {})
        results = [(guard, foreign.run(self, function, plain)) for guard, plain in combinations]
        if unlent and not any(
            result is value for (_, result), (_, plain) in zip(results, combinations) for value in plain
        ):
            for value in unlent:
                value.lent = False
        return self.outcome(results)

    def truth(self, value: Value) -> Guard:
        if value is True or value is False:
            return value
        if isinstance(value, Symbolic):
            return value.truth(self)
        kind = type(value)
        if kind is int or kind is tuple or value is None:
            return bool(value)
        return self.apply(bool, value) if hasattr(kind, "__bool__") or hasattr(kind, "__len__") else True

    def operate(self, op: Any, a: Value, b: Value) -> Value:
        if type(a) is int and type(b) is int:
            try:
                return op(a, b)
            except Exception:
                return self.apply(op, a, b)
        in_place = NOT_IN_PLACE.get(op)
        if in_place is not None and not isinstance(a, Symbolic):
            if hasattr(type(a), f"__{op.__name__}__"):
                raise CannotFollow(f"changes a {type(a).__name__} that outlives the call")
            op, in_place = in_place, None
        b_goes_first = isinstance(b, Symbolic) and b.goes_first
        result = b.operate(self, op, a, True) if b_goes_first else NotImplemented
        if result is NotImplemented and isinstance(a, Symbolic):
            result = a.operate(self, op, b, False)
        if result is NotImplemented and isinstance(b, Symbolic) and not b_goes_first:
            result = b.operate(self, op, a, True)
        if result is not NotImplemented:
            return result
        if in_place is not None and hasattr(a.kind, f"__{op.__name__}__"):
            a.refuse("changes in place")
        return self.apply(in_place or op, a, b)

    def unary(self, op: Any, value: Value) -> Value:
        result = value.unary(self, op) if isinstance(value, Symbolic) else NotImplemented
        if result is NotImplemented:
            return self.apply(_invert if op is operator.invert else op, value)
        return result

    def identical(self, a: Value, b: Value) -> Guard:
        if not isinstance(a, Symbolic) and (b is None or b is True or b is False):
            return a is b
        pairs = [(self.both(g, h), x, y) for g, x in self.cases(a) for h, y in self.cases(b)]
        return self.any([self.both(guard, self.when(guard, _is, x, y)) for guard, x, y in pairs])

    def contains(self, container: Value, item: Value) -> Guard:
        if isinstance(container, Symbolic):
            return container.contains(self, item)
        if type(item) is int and type(container) in _BUILT_IN_SETS:
            return item in container
        return self.truth(self.apply(operator.contains, container, item))

    def item(self, container: Value, index: Value) -> Value:
        if type(index) is int and type(container) in _BUILT_IN_TABLES:
            try:
                if not isinstance(found := container[index], float):  # which may be NaN
                    return found
            except LookupError:
                pass
        if isinstance(container, Symbolic):
            return container.item(self, index)
        if isinstance(container, defaultdict) and self.feasible(self.negate(self.contains(container, index))):
            raise CannotFollow("adds a key to a defaultdict that outlives the call")
        return self.apply(
            _get_present if isinstance(container, defaultdict) else operator.getitem, container, index
        )

    def set_item(self, container: Value, index: Value, value: Value) -> None:
        if not isinstance(container, Symbolic):
            raise CannotFollow(
                f"changes a {type(container).__name__} that other code made, or that outlives the call"
            )
        container.set_item(self, index, value)

    def length(self, container: Value) -> Value:
        return container.length(self) if isinstance(container, Symbolic) else self.apply(len, container)

    def collect(self, iterable: Value) -> Items:
        if isinstance(iterable, Symbolic):
            return iterable.collect(self)
        if _has_own_iterator(iterable):
            return self.collect(self._iterator_of(iterable))
        return Series(self, list, fixed(self._plain_items(iterable)))

    def each(self, iterable: Value, body: Body, sink: Sink | None = None) -> None:
        if isinstance(iterable, Symbolic):
            iterable.each(self, body, sink)
        elif _has_own_iterator(iterable):
            self.each(self._iterator_of(iterable), body, sink)
        else:
            for item in iterable if type(iterable) is list else self._plain_items(iterable):
                body(item)

    def _plain_items(self, iterable: Any) -> tuple[Any, ...]:
        if isinstance(iterable, range) and iterable[MOST_ENTRIES:]:
            raise CannotFollow("loops over a very long range")
        return iterable if type(iterable) is tuple else self.apply(tuple, iterable)

    def _iterator_of(self, iterable: Any) -> Value:
        """Its code is interpreted where it can be, and so goes no further than Python would take it."""
        iterator = self.call(special(iterable, "__iter__"), [iterable])
        if not isinstance(iterator, Mutable) or not hasattr(iterator.kind, "__next__"):
            raise CannotFollow("loops over something that keeps its own position")
        return iterator

    def gathered(self, sink: Sink) -> Items:
        return Series(self, list, [entry for entry in sink.entries if entry[0] is not False], sink.unordered)

    def make_series(self, kind: type, entries: Entries, unordered: bool = False) -> Value:
        return lists.make_series(self, kind, entries, unordered)

    def make_set(self, kind: type, entries: Entries, in_order: bool = False) -> Value:
        return sets.make_set(self, kind, entries, in_order)


def _has_own_iterator(iterable: Any) -> bool:
    return not is_simple(type(iterable)) and special(iterable, "__iter__") is not None


def _invert(value: Any) -> Any:
    return not value if type(value) is bool else ~value


def _get_present(container: Any, key: Any) -> Any:
    """A missing key is known not to occur, and must not be added."""
    return container.get(key)


def _is(a: Value, b: Value) -> bool:
    """Which equal numbers, tuples or frozensets are one object is not part of the language."""
    if isinstance(a, Unknown) or isinstance(b, Unknown):
        raise CannotFollow("uses a value that was not worked out")
    if kind_of(a) is not kind_of(b):
        return False
    if isinstance(a, Symbolic) or isinstance(b, Symbolic):
        is_open = (
            issubclass(kind_of(a), _SHARED_OR_NOT) or getattr(a, "lent", False) or getattr(b, "lent", False)
        )
    else:
        is_small = type(a) is bool or (type(a) is int and -5 <= a <= 256)
        may_be_a_copy = a is not b and (isinstance(a, list | dict | set) or is_dataclass(a))
        is_open = (isinstance(a, _SHARED_OR_NOT) or may_be_a_copy) and not is_small and a == b
    if is_open:
        raise CannotFollow("compares equal values with `is`")
    return a is b
