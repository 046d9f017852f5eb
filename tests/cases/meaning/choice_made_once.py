"""Refused, with a pointer to shared_any: only the first option of its cached choice is right."""

from functools import cached_property

from ballpress.schemes import Scheme


class Singletons(Scheme):
    """Balls of radius 0. With no positive, keep a negative whose next vertex is not negative."""

    family, size, radius = "tree", 1, 0

    @cached_property
    def step(self):  # "any step will do": false unless it is coprime to n
        return self.any(range(1, max(2, self.graph.n)))

    def compress(self, sample):
        step, n = self.step, self.graph.n
        kept = list(sample.positive) or [z for z in sample.negative if (z + step) % n not in sample.negative]
        return kept[:1]

    def reconstruct(self, code):
        step, n = self.step, self.graph.n
        return list(code.positive) or [(z + step) % n for z in code.negative] or [0]
