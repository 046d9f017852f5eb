"""Resolving the free choices of a run, so that each way is tried in turn."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from ballpress.schemes.errors import InputError
from ballpress.schemes.language.balls import Ball, Balls
from ballpress.schemes.language.choices import spelling
from ballpress.schemes.language.places import calling_place
from ballpress.schemes.language.run import COMPRESS, Run, Shared, Stop
from ballpress.schemes.trial import Choice

T = TypeVar("T")

Hints = Mapping[Any, Any]
"""Which option to try first, for a side and the number of its choice: an index, or the option's integers."""


class Made(NamedTuple):
    taken: int  # the index of the option
    options: int
    first: int  # the index that was tried first


class Diverged(Exception):
    """A run did not meet the choices that the run before it met, although it began in the same way."""


class Chooser:
    """Resolves the choices of one run: by `indices` while they last, then as `hints` say, else the first."""

    def __init__(
        self, indices: Sequence[int] = (), hints: Hints | None = None, random: Random | None = None
    ) -> None:
        self.indices = indices
        self.hints = hints
        self.random = random  # it takes the place of the hints
        self.made: list[Made] = []
        self.shown: list[Choice] | None = None  # set it to a list to have the choices described
        self.balls: list[Ball] = []  # if they are described: the balls that the compressor took
        self._expected: Sequence[Made] = ()

    def choose(self, options: Sequence[Any], name: tuple[str, int]) -> int:
        position, count = len(self.made), len(options)
        if position < len(self._expected):
            if self._expected[position].options != count:
                raise Diverged
            first = self._expected[position].first
        else:
            first = self.random.randrange(count) if self.random else self._hinted(options, name)
        index = self.indices[position] if position < len(self.indices) else first
        if not 0 <= index < count:
            raise InputError(f"choice {position + 1} has only {count} options")
        self.made.append(Made(index, count, first))
        return index

    def _hinted(self, options: Sequence[Any], name: tuple[str, int]) -> int:
        hint = self.hints.get(name, 0) if self.hints else 0
        if isinstance(hint, int):
            return hint % len(options)
        return next((index for index, option in enumerate(options) if _integers(option) == hint), 0)

    def again(self) -> Chooser:
        """A chooser for the same run once more."""
        return Chooser([made.taken for made in self.made])

    def following(self) -> Chooser | None:
        """The chooser for the next run, in an order that visits every run once. None after the last."""
        if len(self.made) < len(self._expected):
            raise Diverged
        for position in reversed(range(len(self.made))):
            taken, options, first = self.made[position]
            if (taken + 1) % options != first:
                indices = [made.taken for made in self.made[:position]]
                chooser = Chooser([*indices, (taken + 1) % options], self.hints)
                chooser._expected = self.made[: position + 1]
                return chooser
        return None


def every_way(hints: Hints | None = None) -> Iterator[Chooser]:
    """Use each chooser for one run before asking for the next."""
    chooser: Chooser | None = Chooser(hints=hints)
    while chooser is not None:
        yield chooser
        chooser = chooser.following()


def _integers(option: Any) -> tuple[Any, ...]:
    if isinstance(option, tuple):
        return tuple(integer for part in option for integer in _integers(part))
    if isinstance(option, frozenset) and hasattr(option, "ends"):
        return *option.ends, option.radius  # type: ignore[attr-defined]
    return (option,) if type(option) is int else (-1,)


class ChoosingRun(Run):
    def __init__(self, shared: Shared, side: str, chooser: Chooser) -> None:
        super().__init__(shared, side)
        self.chooser = chooser
        self._count = 0

    def choose(self, options: Sequence[T], show: Callable[[T], str] | None = None) -> T:
        if self.stopped:
            raise Stop
        if not options:
            self.stuck()
        self._count += 1
        if len(options) == 1 and show is None:
            return options[0]
        try:
            index = self.chooser.choose(options, (self.side, self._count))
        except (Diverged, InputError) as error:
            self.stop(error=error)
        if self.chooser.shown is not None:
            place, taken = calling_place(self.shared.files), (show or spelling)(options[index])
            self.chooser.shown.append(Choice(self.side, str(place), place.source, taken, len(options), index))
            self._note_ball(options[index], show)
        return options[index]

    def _note_ball(self, option: Any, show: Callable[[Any], str] | None) -> None:
        """A collection offers the coordinates of its members, and `show` is one of its methods."""
        collection = getattr(show, "__self__", None)
        member = collection.member(option) if isinstance(collection, Balls) else option
        if self.side == COMPRESS and isinstance(member, Ball):
            self.chooser.balls.append(member)
