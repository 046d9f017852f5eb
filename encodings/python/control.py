"""Running every arm of a branch, each under its guard, and joining the arms again.

A guard is a set of samples and choices: True, False, or an element of some Boolean algebra. The interpreter
is always on a path, whose condition is a chain of guards. A value has to be right only where that holds.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NoReturn

from ballpress.schemes.language.places import NOWHERE, Place

Guard = Any
Value = Any

UNBOUND: Any = object()


class CannotFollow(Exception):
    """The interpreter cannot say exactly what the claim does. The message says what the claim did."""

    place: Place = NOWHERE


class Dead(Exception):
    """No run on the current path goes on from here: each has returned, raised or left its loop."""


def impossible() -> NoReturn:
    """No run gets here."""
    raise Dead


class PathCondition:
    """Paths with the same `split` exclude each other. The current path and its ancestors are `active`.

    A `scope` is a path inside which nothing outside it may be changed or left for. Its body stands for many
    runs, or for one that may not take place.
    """

    def __init__(self, parent: Any, guard: Guard, split: object = None) -> None:
        self.parent: PathCondition = parent
        self.guard = guard
        self.split = split
        self.active = False
        self.depth: int = 0 if parent is None else parent.depth + 1
        self.scope: PathCondition | None = None if parent is None else parent.scope
        self.child: PathCondition | None = None  # the one that is active
        self.whole: Guard = None  # the conjunction of the chain, once it is known
        self.since: PathCondition | None = None  # an ancestor, and the conjunction of the guards below it
        self.since_guard: Guard = None

    def nearest_active(self) -> PathCondition:
        path = self
        while not path.active:
            path = path.parent
        return path


class Exits(list[tuple[PathCondition, Value]]):
    """The paths that have left for one place: the end of a loop or of a function, or an `except`."""

    def __init__(self, scope: PathCondition | None) -> None:
        self.scope = scope


class Control:
    """A subclass supplies the algebra of guards, and says how values merge and what a failure is."""

    def __init__(self) -> None:
        self.path = self.root = PathCondition(None, True)
        self.root.active = self.root.whole = True
        self.place = NOWHERE  # the claim's line that is running
        self.handler: Exits | None = None  # of the innermost `try`
        self.pending = 0  # exits that have not been joined yet
        self.producing = 0  # generators whose code is running
        self._raised_when_drained: int | None = None  # how many exits the handler had then

    def both(self, a: Guard, b: Guard) -> Guard:
        raise NotImplementedError

    def negate(self, guard: Guard) -> Guard:
        raise NotImplementedError

    def any(self, guards: Iterable[Guard]) -> Guard:
        raise NotImplementedError

    def either(self, a: Guard, b: Guard) -> Guard:
        return self.any((a, b))

    def all(self, guards: Iterable[Guard]) -> Guard:
        return self.negate(self.any(map(self.negate, guards)))

    def decide(self, guard: Guard) -> Guard:
        """The guard, or True or False if control is to take only one way."""
        raise NotImplementedError

    def possible(self, guard: Guard) -> bool:
        """Can it hold on the current path? This is quick, and says True when unsure."""
        return guard is not False

    def feasible(self, guard: Guard) -> bool:
        """The same question, where a sure answer is worth some work."""
        return self.possible(guard)

    def relevant(self, path: PathCondition | None = None) -> Guard:
        """It holds on each run that still matters, of this path or else of the current one. Guards within it
        are often smaller."""
        return True

    def merge(self, cases: Sequence[tuple[Guard, Value]]) -> Value:
        """One value from those under disjoint guards."""
        raise NotImplementedError

    def fail(self, guard: Guard, error: BaseException | None = None) -> None:
        """The claim fails where the guard holds on the current path."""
        raise NotImplementedError

    # Paths.

    def move(self, target: PathCondition) -> None:
        node = target
        while not node.active:
            node = node.parent
        leaving = self.path
        while leaving is not node:
            leaving.active, leaving.parent.child = False, None
            leaving = leaving.parent
        self.path = target
        while target is not node:
            target.active, target.parent.child = True, target
            target = target.parent

    def relative(self, path: PathCondition, ancestor: PathCondition) -> Guard:
        """What holds on the path besides what holds on its ancestor."""
        if path.parent is ancestor:
            return path.guard
        chain = []
        while path is not ancestor and path.since is not ancestor:
            chain.append(path)
            path = path.parent
        guard = True if path is ancestor else path.since_guard
        for node in reversed(chain):
            guard = node.since_guard = self.both(guard, node.guard)
            node.since = ancestor
        return guard

    def whole(self, path: PathCondition) -> Guard:
        if path.whole is not None:
            return path.whole
        chain = []
        while path.whole is None:
            chain.append(path)
            path = path.parent
        guard = path.whole
        for node in reversed(chain):
            guard = node.whole = self.both(guard, node.guard)
        return guard

    def changing(self, born: PathCondition) -> Guard:
        """The guard under which a change made now holds, for an object that was made on that path."""
        born = born.nearest_active()
        if born.scope is not self.path.scope:
            raise CannotFollow("changes something from inside a condition, a key or a loop over a set")
        return self.relative(self.path, born)

    def scoped(self, guard: Guard, function: Callable[..., Value], *arguments: Any) -> Value:
        start, scope = self.path, PathCondition(self.path, guard)
        scope.scope = scope
        self.move(scope)
        try:
            return function(*arguments)
        finally:
            self.move(start)

    def checkpoint(self) -> Callable[[], None]:
        """A function that comes back here, so that what could not be followed may be tried in another way."""
        path, pending, raised = self.path, self.pending, len(self.handler or ())

        def come_back() -> None:
            self.move(path)
            self.pending = pending
            del (self.handler or [])[raised:]

        return come_back

    # Branching.

    def _arm(self, path: PathCondition, function: Callable[..., Value], arguments: Sequence[Any]) -> Value:
        """Call the function on a new path. What cannot be followed does not matter if no run takes that."""
        if path.parent is self.path:
            self.path.child = path
            self.path, path.active = path, True
        else:
            self.move(path)
        try:
            return function(*arguments)
        except CannotFollow:
            self.move(path)
            if self.feasible(True):
                raise
            raise Dead from None

    def when(self, guard: Guard, function: Callable[..., Value], *arguments: Any) -> Value:
        """Call the function where the guard holds. The result is False if no run comes back from it."""
        if guard is True or guard is False:
            return guard and function(*arguments)
        start, pending = self.path, self.pending
        try:
            value = self._arm(PathCondition(start, guard), function, arguments)
            end = self.path
        except Dead:
            value, end = False, None
        if self.pending != pending:
            came_back = end is not None and self.relative(end, start)
            self._narrow(start, self.either(self.negate(guard), came_back))
        elif self.path.parent is start:
            self.path.active, self.path, start.child = False, start, None
        else:
            self.move(start)
        return value

    def split(self, cases: Iterable[tuple[Guard, Any]], function: Callable[[Any], Value]) -> Value:
        """Call the function on each case under its guard. The guards are disjoint, and leave nothing out."""
        start, pending, split = self.path, self.pending, object()
        arrivals = []
        for guard, case in cases:
            if guard is True:
                self.move(start)
                return function(case)
            try:
                value = self._arm(PathCondition(start, guard, split), function, (case,))
                arrivals.append((self.path, value, guard))
            except Dead:
                pass
        if self.pending == pending and len(arrivals) > 1:
            self.move(start)
            return self.merge([(guard, value) for _, value, guard in arrivals])
        return self.join(start, [arrival[:2] for arrival in arrivals], self.pending != pending)

    def branch(
        self, guard: Guard, then: Callable[[Any], Value], otherwise: Callable[[Any], Value], argument: Any
    ) -> Value:
        if guard is not True and guard is not False:
            guard = self.decide(guard)
        if guard is True or guard is False:
            return then(argument) if guard else otherwise(argument)
        return self.split([(guard, then), (self.negate(guard), otherwise)], lambda arm: arm(argument))

    def also(self, guard: Guard, test: Callable[[Any], Guard], argument: Any) -> Guard:
        """`guard and test(argument)`."""
        if guard is not True and guard is not False:
            guard = self.decide(guard)
        if guard is True or guard is False:
            return guard and test(argument)
        return self.both(guard, self.when(guard, test, argument))

    def join(
        self, start: PathCondition, arrivals: Sequence[tuple[PathCondition, Value]], narrowed: bool
    ) -> Value:
        """Go on from all these paths. Unless some run has left for elsewhere, the others have failed."""
        if not arrivals:
            raise Dead
        if len(arrivals) == 1:
            path, value = arrivals[0]
            self.move(path)
            while path is not start and not narrowed:
                path.guard, path.since, path = True, None, path.parent
            return value
        self.move(start)
        guards = None
        if narrowed:
            guards = [self.relative(path, start) for path, _ in arrivals]
            self._narrow(start, self.any(guards))
        if all(value is arrivals[0][1] for _, value in arrivals):
            return arrivals[0][1]
        guards = guards or [self.relative(path, start) for path, _ in arrivals]
        return self.merge([(guard, value) for guard, (_, value) in zip(guards, arrivals)])

    def _narrow(self, start: PathCondition, guard: Guard) -> None:
        if guard is False:
            raise Dead
        self.move(start if guard is True else PathCondition(start, guard))

    # Leaving early.

    def exits(self) -> Exits:
        return Exits(self.path.scope)

    def region(self, exits: Exits, function: Callable[..., Value], *arguments: Any) -> Value:
        """Call the function, and go on from its end together with whatever left for `exits` on the way."""
        start, pending = self.path, self.pending
        try:
            value = function(*arguments)
            if not exits:
                return value
            arrivals = [*exits, (self.path, value)]
        except Dead:
            arrivals = exits
        self.pending -= len(exits)
        return self.join(start, arrivals, self.pending != pending)

    def leave(self, exits: Exits, value: Value = None) -> NoReturn:
        self._record(exits, self.path, value)
        raise Dead

    def divert(self, exits: Exits, guard: Guard, value: Value = None) -> None:
        """Leave where the guard holds, and go on elsewhere."""
        guard = self.decide(guard)
        if guard is True:
            self.leave(exits, value)
        if guard is not False:
            split = object()
            self._record(exits, PathCondition(self.path, guard, split), value)
            self.move(PathCondition(self.path, self.negate(guard), split))

    def _record(self, exits: Exits, path: PathCondition, value: Value) -> None:
        if exits.scope is not path.scope:
            raise CannotFollow("leaves a condition, a key or a loop over a set by an exception")
        exits.append((path, value))
        self.pending += 1

    def throw(self, error: BaseException, guard: Guard = True) -> None:
        """The claim raises where the guard holds. If nothing catches that, those runs have failed, and
        whatever is computed for them from here on does not matter."""
        if guard is not False and self.possible(guard):
            if isinstance(error, StopIteration) and self.producing:
                raise CannotFollow("may raise StopIteration inside a generator")
            if self.handler is None:
                self.fail(guard, error)
            else:
                self.divert(self.handler, guard, error)
        if guard is True:
            raise Dead

    def refuse(self, error: BaseException) -> NoReturn:
        """The claim raises on all of the current path."""
        self.throw(error)
        raise Dead

    def consuming(self, consumer: Callable[..., Value], *arguments: Any) -> Value:
        """Call something that drains an iterator before it uses the items, where Python takes them one by
        one. That would show if it raised afterwards, and the claim caught the error."""
        if self.handler is None:
            return consumer(*arguments)
        outer, self._raised_when_drained = self._raised_when_drained, None
        try:
            return consumer(*arguments)
        finally:
            before, self._raised_when_drained = self._raised_when_drained, outer
            if before is not None and len(self.handler) > before:
                raise CannotFollow("catches an error that leaves an iterator partly read")

    def note_drained(self) -> None:
        self._raised_when_drained = len(self.handler or ())
