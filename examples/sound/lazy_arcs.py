"""The scheme of arcs.py in the vocabulary of picks, as the shipped schemes are written.

ballpress certify examples/sound/lazy_arcs.py --up-to 12
"""

from ballpress.schemes import Scheme
from ballpress.schemes.geometry.cycle import Ring


class LazyArcs(Scheme):
    family = "cycle"
    size = 3
    proper = False
    ring = Ring

    def compress(self, sample):
        if not sample.negative:
            return []
        z = sample.negative.any()
        return z, *self.ends(z, sample.positive)

    def reconstruct(self, code):
        if not code.negative:
            return self.vertices
        if not code.positive:
            return []
        z = code.negative.any()
        u, v = self.ends(z, code.positive)
        steps = self.ring.steps
        return self.vertices.where(lambda w: (steps(z, u) <= steps(z, w)) & (steps(z, w) <= steps(z, v)))

    def ends(self, z, positive):
        first = positive.argmin(lambda w: self.ring.steps(z, w))
        last = positive.argmax(lambda w: self.ring.steps(z, w))
        return first, last
