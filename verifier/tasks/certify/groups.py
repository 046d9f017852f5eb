"""Counterexamples that fail for one reason, after the same lines, most likely have one cause."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from ballpress.schemes.trial import Trial


class Failing(Protocol):
    @property
    def trial(self) -> Trial: ...

    @property
    def lines(self) -> tuple[str, ...]: ...


F = TypeVar("F", bound=Failing)


class Group(NamedTuple, Generic[F]):
    first: F
    positions: list[int]  # of its members among all the counterexamples
    own_lines: list[str]  # those that not every group takes


def groups_of(runs: Sequence[F]) -> list[Group[F]]:
    """In the order of their first members."""
    positions = defaultdict(list)
    for position, run in enumerate(runs):
        positions[run.trial.reason, run.lines].append(position)
    common = set.intersection(*(set(lines) for _, lines in positions)) if len(positions) > 1 else set()
    return [
        Group(runs[members[0]], members, [line for line in lines if line not in common])
        for (_, lines), members in positions.items()
    ]


def spell_lines(lines: Sequence[str]) -> str:
    """Places such as "mine.py:12", with each file named once."""
    numbers = defaultdict(list)
    for line in lines:
        file, _, number = line.rpartition(":")
        numbers[file].append(number)
    return "; ".join(f"{file}: {', '.join(own)}" for file, own in numbers.items())
