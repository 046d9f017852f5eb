"""Iterators, each of which can be read once.

A generator is not resumed for each item. Its code runs from start to end, and calls the consumer at each
`yield`. A consumer that stops early leaves it as it would leave a loop.
"""

from __future__ import annotations

from collections.abc import Callable
from types import GeneratorType
from typing import Any

from ballpress.encodings.python.changes import Moment, can_change, hidden
from ballpress.encodings.python.containers import positions
from ballpress.encodings.python.containers.sequences import Series, fixed
from ballpress.encodings.python.control import CannotFollow, Guard, PathCondition, Value
from ballpress.encodings.python.values import Body, Enough, Entries, Items, Machine, Mutable, Sink

Produce = Callable[[Body, Sink | None], None]


class Iterator(Mutable):
    """Over items that are known in advance. Their guards shrink as they are taken."""

    kind = type(iter(()))

    def __init__(self, m: Machine, items: Series) -> None:
        self.born = m.path
        self.entries, self.unordered = list(items.entries), items.unordered
        self.watched = items.watched or (items.stamp, items.stamp())

    def _check_unchanged(self) -> None:
        if self.watched[0]() != self.watched[1]:
            raise CannotFollow("changes a collection while it iterates over it")

    def _take(self, m: Machine, position: int, guard: Guard = True) -> None:
        present, value = self.entries[position]
        self.entries[position] = m.both(present, m.negate(m.both(self.change(m), guard))), value

    def truth(self, m: Machine) -> Guard:
        return True

    def contains(self, m: Machine, item: Value) -> Guard:
        self.refuse("searches")

    def collect(self, m: Machine) -> Items:
        self._check_unchanged()
        row = Series(m, list, [entry for entry in self.entries if entry[0] is not False], self.unordered)
        row.watched = self.watched
        for position in range(len(self.entries)):
            self._take(m, position)
        m.note_drained()
        return row

    def each(self, m: Machine, body: Body, sink: Sink | None) -> None:
        if self.unordered:
            self.collect(m).each(m, body, sink)
            return
        self._check_unchanged()
        for position, (guard, value) in enumerate(self.entries):
            self._take(m, position)
            m.when(guard, body, value)
            self._check_unchanged()

    def next(self, m: Machine, missing: Callable[[], Value]) -> Value:
        self._check_unchanged()
        if self.unordered:
            row = self.collect(m)
            self.lent = True  # what is left is not known
            return row.nth(m, 0, missing)
        cases: Entries = []
        none: Guard = True
        for position, (guard, value) in enumerate(self.entries):
            if guard is not False:
                m.spend(1)
                cases.append((m.both(none, guard), value))
                self._take(m, position, none)
                if (none := m.both(none, m.negate(guard))) is False:
                    break
        return positions.select(m, cases, missing)


class Generator(Mutable):
    """Its code starts from the values `given`, and can read the variables whose histories `captured` lists.

    `source` is the generator that a generator expression loops over, if it is one. It is read with it.
    """

    kind = GeneratorType

    def __init__(
        self,
        m: Machine,
        produce: Produce,
        given: Value,
        captured: Callable[[], list[Any]] = list,
        source: Generator | None = None,
    ) -> None:
        self.born, self.produce, self.source = m.path, produce, source
        self.given, self.captured = given, captured
        self.readings: list[tuple[PathCondition, bool]] = []  # where it was read, and whether to its end
        self.taken: list[PathCondition] = []  # where `next` took an item, which only looks at it
        self._last_taken: Moment | None = None  # all that its code can read must stay as it was then

    def truth(self, m: Machine) -> Guard:
        return True

    def contains(self, m: Machine, item: Value) -> Guard:
        self.refuse("searches")

    def _is_spent(self, m: Machine) -> bool:
        if self.lent:
            self.refuse("reads, after keeping it for later calls,")
        m.changing(self.born)
        for path, to_its_end in self.readings:
            if path.active and to_its_end:
                return True
            if m.feasible(m.whole(path)):
                raise CannotFollow("reads a generator that is partly used up")
        if self.source is not None and (self.source.taken or self.source._is_spent(m)):
            raise CannotFollow("reads a generator that is partly used up")
        return False

    def _note_reading(self, path: PathCondition, to_its_end: bool) -> None:
        self.readings.insert(0, (path, to_its_end))
        if self.source is not None:
            self.source._note_reading(path, to_its_end)

    def run(self, m: Machine, body: Body, sink: Sink | None) -> None:
        """The consumer's code is not inside the generator, though it is called from there."""
        handler, producing = m.handler, m.producing

        def consume(value: Value) -> None:
            inside = m.handler, m.producing
            m.handler, m.producing = handler, producing
            try:
                body(value)
            finally:
                m.handler, m.producing = inside

        m.producing += 1
        try:
            self.produce(consume, sink)
        finally:
            m.producing = producing

    def each(self, m: Machine, body: Body, sink: Sink | None) -> None:
        if self.taken:
            raise CannotFollow("reads a generator that is partly used up")
        if not self._is_spent(m):
            start, pending = m.path, m.pending
            self._note_reading(start, False)
            self.run(m, body, sink)
            self._note_reading(start, m.pending == pending)

    def collect(self, m: Machine) -> Items:
        if self.taken:
            rest = m.item(self._look_ahead(m, None).as_kind(m, list), slice(len(self.taken), None))
            self._note_reading(m.path, True)
            m.note_drained()
            return m.collect(rest)
        sink = Sink(m)
        self.each(m, sink.add, sink)
        m.note_drained()
        return m.gathered(sink)

    def _look_ahead(self, m: Machine, enough: Callable[[Guard, Value], bool] | None) -> Items:
        """The items from the start, found without any effect. Raises `CannotFollow` if there is one."""
        sink = Sink(m, enough)
        if self._is_spent(m):
            return Series(m, list, [])
        if self._last_taken and not (
            self._last_taken.is_like(self._now(m)) and all(p.active for p in self.taken)
        ):
            raise CannotFollow("reads a generator that is partly used up")

        def add(value: Value) -> None:
            if can_change(value):
                raise CannotFollow("yields something that may change before it is used")
            sink.add(value)

        pending = m.pending
        try:
            m.speculate(lambda: self.run(m, add, sink))
        except Enough as stop:
            if stop.args[0] is not sink:
                raise
        finally:
            m.pending = pending
        if self.taken and sink.unordered:
            raise CannotFollow("reads a generator that is partly used up")
        return m.gathered(sink)

    def _now(self, m: Any) -> Moment:
        return Moment([self, m.overlays])

    def consume(self, m: Machine, function: Callable[[Items], Value]) -> Value:
        """Call the function on all the items. Raises `CannotFollow` if producing them has any effect."""
        start, result = m.path, self.read_in_part(m, function)
        self._note_reading(start, m.path is start)
        return result

    def read_in_part(self, m: Machine, function: Callable[[Items], Value]) -> Value:
        """The same, where Python may stop before the end."""
        if self.taken:
            raise CannotFollow("reads a generator that is partly used up")
        start, result = m.path, function(self._look_ahead(m, None))
        self._note_reading(start, False)
        return result

    def pour(self, m: Machine, target: Mutable, add: Callable[[Value], None]) -> None:
        """Python adds each item to the target before it asks for the next."""
        try:
            with hidden(target):
                items = self.consume(m, lambda items: items)
        except CannotFollow:
            self.each(m, lambda item: add(Series(m, tuple, fixed([item]))), None)
        else:
            m.note_drained()
            add(items)

    def search(self, m: Machine, test: Callable[[Value], Guard]) -> Guard:
        """Whether some item passes. Raises `CannotFollow`, with no effect, if stopping there would matter."""
        if self.taken:
            raise CannotFollow("reads a generator that is partly used up")
        found = self._look_ahead(m, lambda guard, value: guard is True and test(value) is True).some(m, test)
        self._note_reading(m.path, False)
        return found

    def upcoming(self, m: Machine) -> tuple[Items, int]:
        """Take one item: the result is some items, and its position among them."""
        sure = []

        def enough(guard: Guard, value: Value) -> bool:
            sure.append(guard is True)
            return sum(sure) > len(self.taken)

        items = self._look_ahead(m, enough)
        self.taken.append(m.path)
        self._last_taken = self._now(m)
        if self.source is not None:
            self._note_reading(m.path, False)
        return items, len(self.taken) - 1
