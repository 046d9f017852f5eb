"""Cycles, size 3, improper, in plain Python: the scheme of docs/tutorial.md.

A ball of a cycle is an arc. Cut the cycle at any negative, and keep it with the first and the last positive.

    ballpress certify examples/sound/arcs.py --up-to 6
"""

from ballpress.schemes import Scheme
from ballpress.schemes.geometry.cycle import Ring


class Arcs(Scheme):
    family = "cycle"
    size = 3
    proper = False
    ring = Ring

    def compress(self, sample):
        if not sample.negative:
            return []
        z = self.any(sample.negative)
        in_order = sorted(sample.positive, key=lambda w: self.ring.steps(z, w))
        return [z, *in_order[:1], *in_order[-1:]]

    def reconstruct(self, code):
        if not code.negative:
            return self.graph.vertices
        if not code.positive:
            return []
        [z] = code.negative
        ends = [self.ring.steps(z, u) for u in code.positive]
        return [w for w in self.graph.vertices if min(ends) <= self.ring.steps(z, w) <= max(ends)]
