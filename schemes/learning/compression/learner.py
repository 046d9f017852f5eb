"""The proper learner H, which answers a sample with the first concept that agrees with it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from ballpress.schemes.errors import InputError
from ballpress.schemes.learning.masks import lowest, rows_by_label
from ballpress.schemes.set_system import SetSystem

Labels = Mapping[int, int]
"""A labeled sample: each sampled point with its label."""


def vote(labels: Iterable[int]) -> int:
    """The most frequent label, and the least of those on a tie."""
    counts = Counter(labels)
    return max(sorted(counts), key=counts.__getitem__)


class Learner:
    """A class with its concepts indexed by point and label. A set of concepts is a bitmask."""

    def __init__(self, system: SetSystem) -> None:
        self.system = system
        self.agreeing = rows_by_label(system)
        self.everything = (1 << len(system.rows)) - 1

    def consistent(self, sample: Labels) -> int:
        """The concepts that agree with a sample. There must be one."""
        concepts = self.everything
        for x, label in sample.items():
            if not 0 <= x < self.system.n:
                raise InputError(f"the class has no point {x}")
            concepts &= self.agreeing[x].get(label, 0)
        if not concepts:
            raise InputError("no concept agrees with the sample")
        return concepts

    def learn(self, sample: Labels) -> tuple[int, ...]:
        return self.system.rows[lowest(self.consistent(sample))]

    def samples(self) -> Iterator[dict[int, int]]:
        """Every realizable sample, once."""
        stack: list[tuple[dict[int, int], int, int]] = [({}, self.everything, 0)]
        while stack:
            sample, concepts, start = stack.pop()
            yield sample
            for x in range(start, self.system.n):
                for label, agreeing in self.agreeing[x].items():
                    if concepts & agreeing:
                        stack.append(({**sample, x: label}, concepts & agreeing, x + 1))
