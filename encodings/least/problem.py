"""The question whether a class has a scheme of a given size, and the forms of its answers.

A scheme is a table that gives each code a hypothesis, such that each realizable sample has a code
whose hypothesis agrees with it. The compressor needs no description: it takes any such code.

Samples, concepts, hypotheses and codes are all bitmasks of atoms. The atom `point * labels + label`
says that the point has that label, so h agrees with X exactly if `X & h == X`. An unlabeled code has
the label 0 at each of its points. A code's side information lies above the last atom.
"""

from __future__ import annotations

import random
from collections.abc import Generator, Iterable
from dataclasses import dataclass
from itertools import combinations
from math import comb
from typing import TypeVar

from ballpress.encodings.solver import Undecided
from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.errors import InputError
from ballpress.schemes.set_system import SetSystem

MAX_CODES = 2_000_000
"""A larger table takes gigabytes, and far longer to find than anyone waits."""
MAX_BITS = 64
"""No class that fits in memory has a use for more."""

T = TypeVar("T")
Steps = Generator[bool, None, T]
"""A computation that pauses often, so that several can share a core. True reports progress."""

Labeling = tuple[tuple[int, int], ...]
"""Pairs of a point and its label, by increasing point."""


@dataclass(frozen=True)
class Rules:
    """Which schemes count."""

    labeled: bool = True
    proper: bool = True
    bits: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.bits <= MAX_BITS:
            raise InputError(f"--bits must be between 0 and {MAX_BITS}")

    def __str__(self) -> str:
        words = f"{'labeled' if self.labeled else 'unlabeled'}, {'proper' if self.proper else 'improper'}"
        bits = f"{self.bits} bit{'s' * (self.bits != 1)} of" if self.bits else "no"
        return f"{words}, {bits} side information"


@dataclass(frozen=True)
class Table:
    """Yes. Each entry is a code's points, its labels (none if unlabeled), its number and its hypothesis."""

    size: int
    entries: list[tuple[tuple[int, ...], tuple[int, ...], int, tuple[int, ...]]]


@dataclass(frozen=True)
class Counting:
    """No: the concepts have more traces on these points than there are codes inside them."""

    size: int
    points: list[int]


@dataclass(frozen=True)
class Weighing:
    """No: each sample's weight is spread evenly over its images under the symmetries, and all codes
    together, each with its best concept, serve less than the whole weight."""

    size: int
    weighted: list[tuple[Labeling, int]]
    symmetries: list[list[int]]


@dataclass(frozen=True)
class Obstruction:
    """No: a solver found that no table serves all of these samples."""

    size: int
    samples: list[Labeling]


Refusal = Counting | Weighing | Obstruction
Answer = Table | Refusal


class Problem:
    def __init__(self, system: SetSystem, rules: Rules, size: int) -> None:
        self.system, self.rules, self.size = system, rules, size
        self.n, self.labels = system.n, system.labels
        self.concepts = [self.mask(enumerate(row)) for row in system.rows]
        self.atoms = self.n * self.labels
        # One value of the side information for each concept already makes a scheme.
        self.infos = [i << self.atoms for i in range(min(1 << rules.bits, len(self.concepts)))]

    def mask(self, labeling: Iterable[tuple[int, int]]) -> int:
        return mask_of(point * self.labels + label for point, label in labeling)

    def labeling(self, mask: int) -> Labeling:
        return tuple(divmod(atom, self.labels) for atom in members_of(mask & ((1 << self.atoms) - 1)))

    def point_mask(self, point: int) -> int:
        """All atoms of the point."""
        return ((1 << self.labels) - 1) << point * self.labels

    def kept(self, atom: int) -> int:
        """What a code holds of this atom."""
        return 1 << (atom if self.rules.labeled else atom - atom % self.labels)

    def codes(self, sample: int) -> list[int]:
        """By side information, then by size, then in the order of `combinations`."""
        parts = [self.kept(atom) for atom in members_of(sample)]
        subsets = [sum(subset) for j in range(self.size + 1) for subset in combinations(parts, j)]
        return [subset | info for info in self.infos for subset in subsets]

    def agreeing(self, sample: int) -> list[int]:
        return [concept for concept in self.concepts if sample & concept == sample]

    def first_table(self) -> Steps[dict[int, int]]:
        """Every code of a realizable sample, with a random concept that has it."""
        if len(self.infos) * sum(comb(self.n, j) for j in range(self.size + 1)) > MAX_CODES:
            raise self._too_large()
        table: dict[int, int] = {}
        seen: dict[int, int] = {}
        draw = random.Random(0).random
        for concept in self.concepts:
            for code in self.codes(concept):
                seen[code] = count = seen.get(code, 0) + 1
                if draw() * count < 1:
                    table[code] = concept
            if len(table) > MAX_CODES:
                raise self._too_large()
            yield False
        return table

    def answer(self, table: dict[int, int]) -> Table:
        rows = {h: tuple(label for _, label in self.labeling(h)) for h in set(table.values())}
        entries = []
        for code, hypothesis in table.items():
            points, labels = tuple(zip(*self.labeling(code))) or ((), ())
            entries.append(
                (points, labels if self.rules.labeled else (), code >> self.atoms, rows[hypothesis])
            )
        return Table(self.size, sorted(entries))

    def _too_large(self) -> Undecided:
        return Undecided(f"a table of size {self.size} would have more than {MAX_CODES:,} codes")
