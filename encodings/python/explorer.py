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

from ballpress.schemes.bits import frozen_members, mask_of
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
NO_LINES: frozenset[int] = frozenset()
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
    lines: frozenset[int] = NO_LINES


_Start = tuple[int, int, int, int, tuple[Event, ...], tuple[object, int] | None]
"""How to steer a run into a new path. The box: its required bits, forbidden bits and realizing concepts.
Then the bits that the run must read again, the events that it must repeat, and the turn to take next."""

_ANY_SAMPLE: _Start = (0, 0, -1, 0, (), None)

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
        self.vertices = (1 << context.n) - 1
        self.column = context.bits_of([0])
        self.obstacle: NotLazy | None = None  # why there are no lazy paths, unless there are too many

    def lazy_paths(self) -> list[Path] | None:
        """All the paths, or None if one of them reads its input plainly."""
        paths = []
        try:
            for path in self._paths(_ANY_SAMPLE, plain=False):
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
        return self._paths(
            _ANY_SAMPLE if sample is None else (sample, everything & ~sample, -1, 0, (), None), plain=True
        )

    def _paths(self, first: _Start, plain: bool) -> Iterator[Path]:
        self.todo = [first]
        count = 0
        while self.todo:
            count += 1
            path = self._follow(self.todo.pop(), plain, count % FORK_SAMPLING == 0)
            if not plain or worth_repeating(count):
                again = (path.required, path.forbidden, path.alive, 0, path.events, None)
                repeat(path[:5], partial(self._outcome, again, plain))
            yield path

    def _outcome(self, start: _Start, plain: bool) -> object:
        return self._follow(start, plain)[:5]

    def _follow(self, start: _Start, plain: bool, note_forks: bool = False) -> Path:
        if self.probe is not None:
            self.probe.clear()
        run = _PathRun(self, start, plain, note_forks)
        result = run.perform(self.call)
        if run.expected & ~run.seen or len(run.events) < len(run.script) + (run.turn is not None):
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
    """A run that starts from a smaller box may mark more as `seen`, so no answer may depend on that."""

    def __init__(self, explorer: Explorer, start: _Start, plain: bool, note_forks: bool) -> None:
        Run.__init__(self, explorer.context, explorer.side)
        self.explorer = explorer
        self.plain = plain
        self.note_forks = note_forks
        self.required, self.forbidden, self.alive, self.expected, self.script, self.turn = start
        self.seen = 0

    def path(self, result: Any = None) -> Path:
        probe = self.explorer.probe
        lines = frozenset(probe) if probe else NO_LINES
        return Path(
            tuple(self.events), result, self.failure, self.required, self.forbidden, self.alive, lines
        )

    # Plain reads.

    def holds(self, label: int | None, vertex: int) -> bool:
        if vertex < 0:
            return False
        if label is None:
            if self.required & (column := self.explorer.column << vertex):
                self.seen |= column
                return True
            return any(self.holds(label, vertex) for label in range(self.context.labels))
        bit = 1 << label * self.context.n + vertex
        if not (self.required | self.forbidden) & bit:
            self._exclude(bit)
        self.seen |= bit
        return bool(self.required & bit)

    def scan(self, label: int | None, among: int = -1) -> Iterator[int]:
        among &= self.explorer.vertices
        if label is None:
            return filter(partial(self.holds, None), frozen_members(among)[1])
        shift = label * self.context.n
        if (among << shift) & ~(self.required | self.forbidden):
            return self._scan_unknown(among << shift, shift)
        self.seen |= among << shift
        return iter(frozen_members(self.required >> shift & among)[1])

    def _scan_unknown(self, span: int, shift: int) -> Iterator[int]:
        """An unknown bit is read only when the caller asks for the member after it."""
        while unknown := span & ~(self.required | self.forbidden):
            known = span & (unknown & -unknown) - 1
            self.seen |= known
            yield from frozen_members((self.required & known) >> shift)[1]
            span ^= known
            member = self.required & span
            self._exclude(span & (member & -member) - 1 & ~self.forbidden)
        self.seen |= span
        yield from frozen_members((self.required & span) >> shift)[1]

    def read(self, label: int | None) -> int:
        if label is None:
            return mask_of(self.scan(None))
        shift = label * self.context.n
        span = self.explorer.vertices << shift
        if unknown := span & ~(self.required | self.forbidden):
            self._exclude(unknown)
        self.seen |= span
        return (self.required & span) >> shift

    def _exclude(self, bits: int) -> None:
        if not self.plain:
            what = "code" if self.side == RECONSTRUCT else "sample"
            self.stop(error=NotLazy(f"reads the {what} vertex by vertex", self.place()))
        explorer, events = self.explorer, tuple(self.events)
        todo, holders, before = explorer.todo, explorer.holders, len(explorer.todo)
        for position in frozen_members(bits)[1]:
            if alive := self.alive & holders[position]:
                bit = 1 << position
                passed = bits & bit - 1
                todo.append(
                    (
                        self.required | bit,
                        self.forbidden | passed,
                        alive,
                        self.seen | passed | bit,
                        events,
                        None,
                    )
                )
        self.seen |= bits
        self.forbidden |= bits
        if self.note_forks and explorer.forks is not None and len(todo) > before:
            explorer.forks[self.place()] += FORK_SAMPLING * (len(todo) - before)

    # Lazy questions and choices.

    def record(self, event: Event) -> None:
        if len(self.events) < len(self.script) and event != self.script[len(self.events)]:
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
        position = len(self.events)
        turn: tuple[object, int] | None
        if position < len(self.script):
            event = self.script[position]
            asked = (event.question, event.answer) if isinstance(event, Decision) else None
            turn = (event.options, event.index) if isinstance(event, Branch) else asked
        elif position == len(self.script) and self.turn is not None:
            turn = self.turn
        else:
            options = answers()
            if not options:  # no sample gets here
                self.stop()
            box = (self.required, self.forbidden, self.alive, self.seen, tuple(self.events))
            self.explorer.todo.extend((*box, (question, answer)) for answer in reversed(options[1:]))
            return options[0]
        if turn is None or turn[0] != question:
            self.stop(error=NotDeterministic())
        return turn[1]
