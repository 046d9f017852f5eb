"""Symbolic values, and the operations of Python that the interpreter offers on any value.

Anything that is not `Symbolic` is a plain Python object, and holds nothing symbolic.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Sequence
from fractions import Fraction
from typing import Any, NoReturn

import numpy as np

from ballpress.encodings.python.control import UNBOUND, CannotFollow, Guard, PathCondition, Value
from ballpress.encodings.python.variables import Variables

Entries = list[tuple[Guard, Value]]
Body = Callable[[Value], object]
MISSING: Any = object()  # an optional argument that was not given
NO_ORDER = "depends on the order of a set; sorted() gives it one"
_INTEGER = frozenset([int])


class Symbolic:
    """It stands for a value of the class `kind`. A method `py_x` is what that class's method `x` does."""

    kind: Any = object
    is_scalar = False  # it is an integer, a truth value or None
    is_flat = False  # it is one of several plain values
    goes_first = False  # it is asked first about an operator, even on the right
    constants: Container[str] = ()  # the attributes that are the same on every path, and never change

    def refuse(self, action: str) -> NoReturn:
        raise CannotFollow(f"{action} an object of class {self.kind.__name__} that may depend on the sample")

    def cases(self, m: Machine) -> Entries:
        """The value as several, of which each has one definite class."""
        return [(True, self)]

    def plain_cases(self, m: Machine) -> Entries:
        """Every plain value that it can be, under disjoint guards."""
        self.refuse("needs the plain value of")

    def truth(self, m: Machine) -> Guard:
        return m.truth(m.apply(bool, self))

    def field(self, m: Machine, name: str) -> Value:
        """An attribute of the object itself, or UNBOUND."""
        return UNBOUND

    def operate(self, m: Machine, op: Any, other: Value, reflected: bool) -> Value:
        """A binary function of `operator`. NotImplemented leaves it to the other side, or to plain values."""
        return NotImplemented

    def unary(self, m: Machine, op: Any) -> Value:
        return NotImplemented

    def contains(self, m: Machine, item: Value) -> Guard:
        return m.collect(self).contains(m, item)

    def item(self, m: Machine, index: Value) -> Value:
        self.refuse("indexes")

    def set_item(self, m: Machine, index: Value, value: Value) -> None:
        """UNBOUND deletes the item."""
        self.refuse("changes an item of")

    def length(self, m: Machine) -> Value:
        self.refuse("takes the length of")

    def collect(self, m: Machine) -> Items:
        self.refuse("iterates over")

    def each(self, m: Machine, body: Body, sink: Sink | None) -> None:
        """Call the body on each item under its guard. Without a sink, their order must be known."""
        self.collect(m).each(m, body, sink)

    def call(self, m: Machine, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
        self.refuse("calls")


class Items(Symbolic):
    """What iterating over something gives. These operations are exact, or return NotImplemented."""

    def as_kind(self, m: Machine, kind: type) -> Value:
        """A new list, tuple, set or frozenset of the items."""
        raise NotImplementedError

    def known_entries(self, m: Machine, any_order: bool = False) -> Entries:
        """Each item with the guard under which it is there."""
        self.refuse("needs every item of")

    def some(self, m: Machine, test: Callable[[Value], Guard]) -> Guard:
        raise NotImplementedError

    def best(self, m: Machine, key: Value, largest: bool, default: Value) -> Value:
        """`min` or `max`."""
        raise NotImplementedError

    def ordered_by(self, m: Machine, key: Value, reverse: bool) -> Value:
        raise NotImplementedError

    def nth(self, m: Machine, index: int, missing: Callable[[], Value]) -> Value:
        raise NotImplementedError

    def combinations(self, m: Machine, function: Any, length: int) -> Items:
        """`function` is one of itertools that takes a length."""
        raise NotImplementedError

    def total(self, m: Machine, start: Value) -> Value:
        raise NotImplementedError


class Sink:
    """Gathers what a generator yields. Its sources say here if they have no known order, or if a run of the
    body stands for every value of some variables."""

    def __init__(self, m: Machine, enough: Callable[[Guard, Value], bool] | None = None) -> None:
        self.m, self.start, self.enough = m, m.path, enough
        self.entries: Entries = []
        self.unordered = False
        self.binders: tuple[Any, ...] = ()
        self.bound: list[tuple[Any, ...]] = []  # for each entry, the binders around it

    def add(self, value: Value) -> None:
        guard = self.m.relative(self.m.path, self.start)
        self.entries.append((guard, value))
        self.bound.append(self.binders)
        if self.enough is not None and not self.binders and not self.unordered and self.enough(guard, value):
            raise Enough(self)


class Enough(BaseException):
    """A sink needs no more items."""


class Mutable(Symbolic):
    """`version` counts its changes. It is `lent` once plain code has had a copy, which must stay true."""

    born: PathCondition
    version = 0
    lent = False

    def change(self, m: Machine) -> Guard:
        """The guard under which a change made now holds."""
        if self.lent:
            raise CannotFollow(f"changes a {self.kind.__name__} after handing it to other code")
        guard = m.changing(self.born)
        self.version += 1
        return guard


class Method(Symbolic):
    """A function with its first arguments, some of which are symbolic."""

    def __init__(self, function: Value, *arguments: Value, **keywords: Value) -> None:
        self.function, self.arguments, self.keywords = function, arguments, keywords

    def truth(self, m: Machine) -> Guard:
        self.refuse("tests a method of")

    def call(self, m: Machine, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
        return m.call(self.function, [*self.arguments, *arguments], self.keywords | keywords)


class Builtin(Symbolic):
    """A function of the interpreter's own, which takes the machine first."""

    def __init__(self, function: Callable[..., Value]) -> None:
        self.function = function

    def call(
        self, m: Machine, arguments: Sequence[Value], keywords: dict[str, Value], is_consuming: bool = False
    ) -> Value:
        if m.handler is not None and not is_consuming:
            return m.consuming(self.call, m, arguments, keywords, True)
        try:
            return self.function(m, *arguments, **keywords)
        except TypeError as error:
            if error.__traceback__ is not None and error.__traceback__.tb_next is None:
                raise CannotFollow("calls a function with unusual arguments") from None
            raise


class Unknown(Symbolic):
    """A value that was not worked out, such as the text of a message. Any use of it cannot be followed."""


class Machine(Variables):
    """The operations of Python, on plain and symbolic values alike. `Interpreter` implements them."""

    exact = True  # False once a tie has been left free that Python would break, which only adds runs
    most_combinations = 20_000  # of plain arguments for one call; with more, running each sample is as quick
    choices = 0  # how many have been made
    conditions = 0  # functions that are running for `where` and the like

    def __init__(self) -> None:
        super().__init__()
        self.real_errors: dict[int, BaseException] = {}  # by their ids; the interpreter's have other messages
        self.counted: dict[tuple[Any, ...], Value] = {}  # the lengths that have been worked out

    def truth(self, value: Value) -> Guard:
        raise NotImplementedError

    def condition(self, guard: Guard) -> Value:
        """The truth value that a guard stands for."""
        raise NotImplementedError

    def cases(self, value: Value) -> Entries:
        """The value as several, of which each has a definite class."""
        raise NotImplementedError

    def plain_cases(self, value: Value) -> Entries:
        """Every plain value that it can be."""
        raise NotImplementedError

    def concretize(self, values: Sequence[Value]) -> list[tuple[Guard, list[Any]]]:
        """Every possible combination of their plain values."""
        raise NotImplementedError

    def apply(self, function: Callable[..., Any], *arguments: Value) -> Value:
        """Call a function that changes nothing, on each combination of plain arguments."""
        raise NotImplementedError

    def call(
        self, function: Value, arguments: Sequence[Value], keywords: dict[str, Value] | None = None
    ) -> Value:
        raise NotImplementedError

    def operate(self, op: Any, a: Value, b: Value) -> Value:
        raise NotImplementedError

    def unary(self, op: Any, value: Value) -> Value:
        raise NotImplementedError

    def identical(self, a: Value, b: Value) -> Guard:
        raise NotImplementedError

    def contains(self, container: Value, item: Value) -> Guard:
        raise NotImplementedError

    def attribute(self, owner: Value, name: str) -> Value:
        raise NotImplementedError

    def set_attribute(self, owner: Value, name: str, value: Value) -> None:
        raise NotImplementedError

    def item(self, container: Value, index: Value) -> Value:
        raise NotImplementedError

    def set_item(self, container: Value, index: Value, value: Value) -> None:
        raise NotImplementedError

    def length(self, container: Value) -> Value:
        raise NotImplementedError

    def collect(self, iterable: Value) -> Items:
        raise NotImplementedError

    def each(self, iterable: Value, body: Body, sink: Sink | None = None) -> None:
        raise NotImplementedError

    def loop(self, frame: Any, node: Any, iterable: Value, body: Body) -> None:
        """Run the `for` statement `node`."""
        self.each(iterable, body)

    def spend(self, steps: int) -> None:
        """So many operations on guards are about to be done."""

    def has_no_order(self, iterable: Value) -> bool:
        """Is it a container whose items are known, and their order not?"""
        return False

    def gathered(self, sink: Sink) -> Items:
        raise NotImplementedError

    def best(self, items: Items, key: Value, largest: bool, default: Value) -> Value:
        """`min` or `max`."""
        return items.best(self, key, largest, default)

    def speculate(self, function: Callable[[], Value]) -> Value:
        """Run code that Python might stop short of. Raises `CannotFollow` if that could be noticed."""
        return self.scoped(True, function)

    def make_series(self, kind: type, entries: Entries, unordered: bool = False) -> Value:
        """A new list, tuple or deque."""
        raise NotImplementedError

    def make_set(self, kind: type, entries: Entries, in_order: bool = False) -> Value:
        """`in_order` says that Python adds the entries to a new set one by one, in this order."""
        raise NotImplementedError

    def shortened(self, entries: Entries, born: PathCondition) -> Entries:
        """The entries of a series that was made on that path, or fewer that give the same items."""
        return entries

    def free_tie(self, entries: Entries) -> Value:
        """One of the entries, where Python takes the first in an order that is not known."""
        raise CannotFollow(NO_ORDER)

    def reach(self, line: int) -> None:
        """A line of the user's file is about to run."""
        raise NotImplementedError

    def note_name(self, name: str, value: Symbolic) -> None:
        """The claim has assigned a value to a variable."""


def kind_of(value: Value) -> Any:
    return value.kind if isinstance(value, Symbolic) else type(value)


def guards_of(entries: Iterable[tuple[Guard, Value]]) -> list[Guard]:
    return [guard for guard, _ in entries]


def are_plain(values: Iterable[Value]) -> bool:
    for value in values:  # noqa: SIM110, a generator takes twice as long
        if isinstance(value, Symbolic):
            return False
    return True


def are_integers(values: Iterable[Value]) -> bool:
    return _INTEGER.issuperset(map(type, values))


def plain_row(entries: Entries) -> tuple[Any, ...] | None:
    """The values, if all of them are plain and there on every run."""
    values = []
    for guard, value in entries:
        if guard is not True or isinstance(value, Symbolic):
            return None
        values.append(value)
    return tuple(values)


def identity(value: Value) -> Any:
    """A key that is equal for two values only if nothing can tell them apart."""
    kind = type(value)
    if kind is int or value is None:
        return value
    if kind is tuple:
        return value if are_integers(value) else (tuple, *map(identity, value))
    if kind is bool or kind is str or kind is Fraction or issubclass(kind, np.integer):
        return kind, value
    return (kind, repr(value)) if kind in (float, range, np.float64) else (id, id(value))
