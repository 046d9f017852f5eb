"""Finding every path through one side of a claim, by running it again for each way that it can go.

A plain read of the sample is answered from a box: the bits that the sample must have, and those that it
must lack. An unknown bit is taken to be absent, and the box in which it is present is put aside for a later
run, if some concept still realizes it. The boxes of the paths therefore partition the realizable samples,
whatever the scheme does. Lazy questions and choices fork on a list of events instead.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from ballpress.schemes.bits import members_of
from ballpress.schemes.errors import NotDeterministic
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.events import Branch, Decision, Event, Failure
from ballpress.schemes.language.places import Place
from ballpress.schemes.language.run import RECONSTRUCT, Run
from ballpress.schemes.logic.terms import BOOL, Term

# A lazy question forks both ways, feasible or not, until a path has this many. From there on the solver is
# asked which answers are possible, so that loops end.
FREE_DECISIONS = 12
# The reconstructor is explored with no code in sight. Past these limits it is run on each code instead.
RECONSTRUCT_DECISIONS, RECONSTRUCT_PATHS = 40, 400
FORK_SAMPLING = 31  # finding the line of a fork is slow, so only one path in so many does it


class NotLazy(Exception):
    """The side reads its input plainly, and must be explored in the other way."""

    def __init__(self, what: str, place: Place) -> None:
        self.what = what
        self.place = place


class Path(NamedTuple):
    events: tuple[Event, ...]
    result: Any  # None if the run stopped
    failure: Failure | None
    required: int = 0
    forbidden: int = 0
    alive: int = -1  # the concepts that realize `required`, as positions in the class's `masks`
    lines: frozenset[int] = frozenset()


class _Start(NamedTuple):
    """How to steer a run into a new path: repeat `events`, then give `turn` if there is one."""

    required: int = 0
    forbidden: int = 0
    alive: int = -1
    seen: int = 0
    events: tuple[Event, ...] = ()
    turn: tuple[object, int] | None = None


PossibleValues = Callable[[Path, Term], Sequence[int]]
"""The values that a term can take on a path."""


class Explorer:
    """`probe` is the set to which the user's file adds each line that it runs."""

    def __init__(
        self,
        context: Context,
        side: str,
        call: Callable[[Run], Any],
        possible: PossibleValues | None = None,
        probe: set[int] | None = None,
        forks: Counter[Place] | None = None,
    ) -> None:
        self.context = context
        self.side = side
        self.call = call
        self.possible = possible
        self.probe = probe
        self.forks = forks
        self.todo: list[_Start] = []
        self.holders: list[int] = []
        self.obstacle: NotLazy | None = None  # why there are no lazy paths, unless there are too many

    def lazy_paths(self) -> list[Path] | None:
        """All the paths, or None if one of them reads its input plainly."""
        paths = []
        try:
            for path in self._paths(_Start(), plain=False):
                paths.append(path)
                if self.side == RECONSTRUCT and len(paths) > RECONSTRUCT_PATHS:
                    return None
        except NotLazy as obstacle:
            self.obstacle = obstacle
            return None
        return paths

    def plain_paths(self, sample: int | None = None) -> Iterator[Path]:
        """All the paths, or those of one sample."""
        self.context.touch()
        self.holders = self.context.concepts.holders
        everything = (1 << len(self.holders)) - 1
        return self._paths(_Start() if sample is None else _Start(sample, everything & ~sample), plain=True)

    def _paths(self, first: _Start, plain: bool) -> Iterator[Path]:
        self.todo = [first]
        count = 0
        while self.todo:
            count += 1
            path = self._follow(self.todo.pop(), plain, count % FORK_SAMPLING == 0)
            if not plain or worth_repeating(count):
                again = _Start(path.required, path.forbidden, path.alive, 0, path.events)
                repeat(path[:5], partial(self._outcome, again, plain))
            yield path

    def _outcome(self, start: _Start, plain: bool) -> object:
        return self._follow(start, plain)[:5]

    def _follow(self, start: _Start, plain: bool, note_forks: bool = False) -> Path:
        if self.probe is not None:
            self.probe.clear()
        run = _PathRun(self, start, plain, note_forks)
        result = run.perform(self.call)
        if start.seen & ~run.seen or len(run.events) < len(start.events) + (start.turn is not None):
            raise NotDeterministic
        return run.path(result)


def worth_repeating(count: int) -> bool:
    """Which calls are made twice, to see whether the scheme is deterministic: a few, ever more rarely."""
    return count <= 4 or not count & (count - 1)


def repeat(outcome: object, again: Callable[[], object]) -> None:
    """Refuse a scheme that does something else the second time, or that draws on `random`."""
    for _ in range(2):  # another thread may have drawn once
        before = random.getstate()
        if again() != outcome:
            break
        if random.getstate() == before:
            return
    raise NotDeterministic


class _PathRun(Run):
    def __init__(self, explorer: Explorer, start: _Start, plain: bool, note_forks: bool) -> None:
        Run.__init__(self, explorer.context, explorer.side)
        self.explorer = explorer
        self.start = start
        self.plain = plain
        self.note_forks = note_forks
        self.required, self.forbidden, self.alive = start[:3]
        self.seen = 0

    def path(self, result: Any = None) -> Path:
        lines = frozenset(self.explorer.probe or ())
        return Path(
            tuple(self.events), result, self.failure, self.required, self.forbidden, self.alive, lines
        )

    # Plain reads.

    def holds(self, label: int | None, vertex: int) -> bool:
        if label is None:
            return any(self.holds(label, vertex) for label in range(self.context.labels))
        if vertex < 0:
            return False
        bit = 1 << label * self.context.n + vertex
        if not (self.required | self.forbidden) & bit:
            self._exclude(bit)
        self.seen |= bit
        return bool(self.required & bit)

    def scan(self, label: int | None, among: int = -1) -> Iterator[int]:
        n = self.context.n
        among &= (1 << n) - 1
        if label is None:
            yield from (vertex for vertex in members_of(among) if self.holds(None, vertex))
            return
        span = among << label * n
        while span:
            member = self.required & span
            member &= -member
            passed = span & (member - 1)
            if unknown := passed & ~self.forbidden:
                self._exclude(unknown)
            self.seen |= passed | member
            if not member:
                return
            span ^= passed | member
            yield member.bit_length() - 1 - label * n

    def known(self, label: int | None) -> frozenset[int] | None:
        n = self.context.n
        if label is None or ~self.seen >> label * n & (1 << n) - 1:
            return None
        return frozenset(members_of(self.required >> label * n & (1 << n) - 1))

    def _exclude(self, bits: int) -> None:
        if not self.plain:
            what = "code" if self.side == RECONSTRUCT else "sample"
            self.stop(error=NotLazy(f"reads the {what} vertex by vertex", self.place()))
        explorer, events = self.explorer, tuple(self.events)
        before = len(explorer.todo)
        while bits:
            bit = bits & -bits
            bits ^= bit
            self.seen |= bit
            if alive := self.alive & explorer.holders[bit.bit_length() - 1]:
                explorer.todo.append(
                    _Start(self.required | bit, self.forbidden, alive, self.seen, events, None)
                )
            self.forbidden |= bit
        if self.note_forks and explorer.forks is not None and len(explorer.todo) > before:
            explorer.forks[self.place()] += FORK_SAMPLING * (len(explorer.todo) - before)

    # Lazy questions and choices.

    def record(self, event: Event) -> None:
        if len(self.events) < len(self.start.events) and event != self.start.events[len(self.events)]:
            self.stop(error=NotDeterministic())
        self.events.append(event)

    def _answer(self, term: Term) -> int:
        return self._fork(term, lambda: self.aside(lambda: self._answers(term)))

    def _branch(self, options: int, show: Callable[[int], str]) -> int:
        return self._fork(options, lambda: range(options))

    def _answers(self, term: Term) -> Sequence[int]:
        limit = RECONSTRUCT_DECISIONS if self.side == RECONSTRUCT else FREE_DECISIONS
        if term.sort is BOOL and sum(isinstance(event, Decision) for event in self.events) < limit:
            return (1, 0)
        if self.explorer.possible is None:
            what = "branches too often" if term.sort is BOOL else "needs the value of a pick"
            raise NotLazy(what, self.place())
        self.context.touch()
        return self.explorer.possible(self.path(), term)

    def _fork(self, question: object, answers: Callable[[], Sequence[int]]) -> int:
        start, position = self.start, len(self.events)
        turn: tuple[object, int] | None
        if position < len(start.events):
            event = start.events[position]
            asked = (event.question, event.answer) if isinstance(event, Decision) else None
            turn = (event.options, event.index) if isinstance(event, Branch) else asked
        elif position == len(start.events) and start.turn is not None:
            turn = start.turn
        else:
            options = answers()
            if not options:  # no sample gets here
                self.stop()
            box = (self.required, self.forbidden, self.alive, self.seen, tuple(self.events))
            self.explorer.todo.extend(_Start(*box, (question, answer)) for answer in reversed(options[1:]))
            return options[0]
        if turn is None or turn[0] != question:
            self.stop(error=NotDeterministic())
        return turn[1]
