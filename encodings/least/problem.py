"""The question whether a class has a scheme of a given size, and the forms of its answers.

A scheme is a table that gives each code a hypothesis, such that each realizable sample has a code
whose hypothesis agrees with it. The compressor needs no description: it takes any such code.

Samples, concepts, hypotheses and codes are all bitmasks of atoms, as `sample_mask` lays them out. An atom
says that a point has a label, so h agrees with X exactly if `X & h == X`. An unlabeled code has
the label 0 at each of its points. A code's side information lies above the last atom.
"""

from __future__ import annotations

import random
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb
from typing import TypeVar

from ballpress.encodings.solver import MeteredQuery, Undecided
from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.errors import InputError
from ballpress.schemes.language.concept_classes import sample_labels, sample_mask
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
class Reconstructor:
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
Answer = Reconstructor | Refusal


class Problem:
    """`work` counts what the searches have done, in units of about a microsecond. The weights of their
    operations were fitted once, and no clock is read."""

    def __init__(self, system: SetSystem, rules: Rules, size: int) -> None:
        self.system, self.rules, self.size = system, rules, size
        self.n, self.labels = system.n, system.labels
        self.concepts = [self.mask(enumerate(row)) for row in system.rows]
        self.work = 0.0
        self._first_point = mask_of(label * self.n for label in range(self.labels))
        self.atoms = self.n * self.labels
        # One value of the side information for each concept already makes a scheme.
        self.infos = [i << self.atoms for i in range(min(1 << rules.bits, len(self.concepts)))]

    def mask(self, labeling: Iterable[tuple[int, int]]) -> int:
        return sample_mask(dict(labeling), self.n)

    def labeling(self, mask: int) -> Labeling:
        return tuple(sample_labels(mask & ((1 << self.atoms) - 1), self.n).items())

    def atoms_of(self, sample: int) -> list[int]:
        """Each as a bitmask, by increasing point."""
        return [1 << atom for atom in sorted(members_of(sample), key=lambda atom: atom % self.n)]

    def point_mask(self, atom: int) -> int:
        """All atoms of the same point. The atom with label 0 has the number of its point."""
        return self._first_point << atom % self.n

    def kept(self, atom: int) -> int:
        """What a code holds of an atom, both as bitmasks."""
        return atom if self.rules.labeled else 1 << (atom.bit_length() - 1) % self.n

    def subsets(self, items: Sequence[T]) -> list[tuple[T, ...]]:
        """Those that are small enough for a code, by size, then in the order of `combinations`."""
        return [subset for j in range(self.size + 1) for subset in combinations(items, j)]

    def codes(self, sample: int) -> list[int]:
        """By side information, then in the order of `subsets`."""
        subsets = list(map(sum, self.subsets([self.kept(atom) for atom in self.atoms_of(sample)])))
        self.work += 5 + len(subsets) * len(self.infos) / 2
        return [subset | info for info in self.infos for subset in subsets]

    def solve(self, query: MeteredQuery, wanted: Sequence[int]) -> list[bool] | None:
        before = query.propagations
        try:
            return query.solve(wanted)
        finally:
            self.work += 50 + len(wanted) / 2 + (query.propagations - before) / 8

    def agreeing(self, sample: int) -> list[int]:
        self.work += len(self.concepts) / 16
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

    def answer(self, table: dict[int, int]) -> Reconstructor:
        rows = {h: tuple(label for _, label in self.labeling(h)) for h in set(table.values())}
        entries = []
        for code, hypothesis in table.items():
            points, labels = tuple(zip(*self.labeling(code))) or ((), ())
            kept_labels = labels if self.rules.labeled else ()
            entries.append((points, kept_labels, code >> self.atoms, rows[hypothesis]))
        return Reconstructor(self.size, sorted(entries))

    def _too_large(self) -> Undecided:
        return Undecided(f"a table of size {self.size} would have more than {MAX_CODES:,} codes")
