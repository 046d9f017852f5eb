"""The concept class of an instance: balls, or the rows of a set system.

A sample, a concept and an answer are all one bitmask, with bit `label * n + v` for vertex v with that
label. A concept realizes a sample when it has all the sample's bits.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.graph import Graph
from ballpress.schemes.set_system import SetSystem
from ballpress.schemes.trial import Hypothesis

# Up to this order it is quicker to list the balls once than to search for one each time.
LISTED_ORDER = 40
LARGEST_BLOCK = 2048  # of samples


def sample_mask(labels: Mapping[int, int], n: int) -> int:
    return mask_of(label * n + vertex for vertex, label in labels.items())


def sample_labels(mask: int, n: int) -> dict[int, int]:
    return dict(sorted((bit % n, bit // n) for bit in members_of(mask)))


def set_mask(members: int, n: int) -> int:
    """The bitmask of the concept whose positives are the bitmask `members`."""
    return members << n | members ^ ((1 << n) - 1)


class ConceptClass:
    n: int
    labels = 2

    @cached_property
    def masks(self) -> list[int]:
        """The distinct concepts."""
        raise NotImplementedError

    def realizing(self, sample: int) -> Hypothesis | None:
        """A concept that realizes the sample, if there is one."""
        raise NotImplementedError

    @cached_property
    def system(self) -> SetSystem:
        return SetSystem(sample_labels(mask, self.n).values() for mask in self.masks)

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        return self.system.rows

    @cached_property
    def holders(self) -> list[int]:
        """For each bit, the concepts that have it, as a bitmask of positions in `masks`."""
        width = self.n * self.labels
        rows = [f"{mask:0{width}b}" for mask in reversed(self.masks)]
        return [int("".join(column), 2) for column in zip(*rows)][::-1]

    @cached_property
    def _mask_set(self) -> frozenset[int]:
        return frozenset(self.masks)

    def includes(self, concept: int) -> bool:
        return concept in self._mask_set if self.n <= LISTED_ORDER else self.realizing(concept) is not None


def sample_blocks(concepts: ConceptClass) -> np.ndarray:
    """The realizable samples of a class with two labels on at most 15 points, in increasing order and in rows
    whose length is a multiple of 64. The last row is filled up with the last sample."""
    return _sample_blocks(tuple(concepts.masks), concepts.n)


@lru_cache(maxsize=16)  # a graph comes again for each of its shared choices
def _sample_blocks(masks: tuple[int, ...], n: int) -> np.ndarray:
    supports = np.arange(1 << n, dtype=np.int32) * (1 << n | 1)
    samples = np.sort(np.array(masks, dtype=np.int32)[:, None] & supports, axis=None)
    distinct = samples[np.diff(samples, prepend=-1) != 0]
    length = min(LARGEST_BLOCK, max(64, 2 << n))
    return np.pad(distinct, (0, -len(distinct) % length), "edge").reshape(-1, length)


class BallClass(ConceptClass):
    def __init__(self, graph: Graph, radius: int | None, mid_edge: bool) -> None:
        self.graph = graph
        self.n = graph.n
        self.radius = radius
        self.centres = [(v, v) for v in range(self.n)] + (graph.edges() if mid_edge else [])

    @cached_property
    def masks(self) -> list[int]:
        about = [self.graph.ball_masks(centre) for centre in range(self.n)]
        found: set[int] = set()
        for a, b in self.centres:
            if a != b:
                found.update([0], (x | y for x, y in zip(about[a], about[b])))
            else:
                found.update(about[a] if self.radius is None else about[a][: self.radius + 1][-1:])
        return [set_mask(members, self.n) for members in sorted(found)]

    def realizing(self, sample: int) -> Hypothesis | None:
        a, b = np.array(self.centres).T
        depth = np.minimum(self.graph.distances[a], self.graph.distances[b])
        needed = depth[:, members_of(sample >> self.n)].max(axis=1, initial=-1)
        allowed = depth[:, members_of(sample & ((1 << self.n) - 1))].min(axis=1, initial=self.n) - 1
        if self.radius is None:
            radii = np.maximum(needed, np.where(a == b, 0, -1))
        else:
            radii = np.full(len(a), min(self.radius, self.n - 1))
        fitting = np.flatnonzero((needed <= radii) & (radii <= allowed))
        if not len(fitting):
            return None
        i = fitting[radii[fitting].argmin()]
        return ball_hypothesis(
            depth[i] <= radii[i], self.centres[i], int(radii[i]) if self.radius is None else self.radius
        )


def ball_hypothesis(inside: Iterable[Any], ends: Sequence[int], reach: float) -> Hypothesis:
    centre = tuple(dict.fromkeys(ends))
    return Hypothesis(tuple(map(int, inside)), centre, max(0, reach + 0.5) if len(centre) > 1 else reach)


class ListedClass(ConceptClass):
    def __init__(self, system: SetSystem) -> None:
        self.system = system
        self.n = system.n
        self.labels = system.labels

    @cached_property
    def masks(self) -> list[int]:
        return [sample_mask(dict(enumerate(row)), self.n) for row in self.rows]

    def realizing(self, sample: int) -> Hypothesis | None:
        return next((Hypothesis(row) for row, mask in zip(self.rows, self.masks) if not sample & ~mask), None)
