"""Cycles, size 3, with no side information.

The paper's full version announces the size; the construction is ours.

The balls are the whole cycle and the arcs with an odd number of vertices. Keep the ends of the arc that the
positives span, and the negative nearest to it. If that arc is even, the answer takes in one of its two
neighbours; at most one of them is negative, and then it is the one that was kept.
"""

from collections.abc import Iterable

from ballpress.schemes import Ball, Balls, Code, Lazy, Sample, minimum
from ballpress.schemes.balls.successor import SuccessorRule
from ballpress.schemes.geometry.cycle import Ring


class Cycle(SuccessorRule):
    family = "cycle"
    size = 3
    ring = Ring

    def compress(self, sample: Sample) -> Iterable[int | None]:
        if not (sample.positive and sample.negative):
            return self.keep_negative(sample)
        u, v = self.outermost(sample)
        return u, v, self.nearest_negative(sample, u, v)

    def outermost(self, sample: Sample) -> tuple[Lazy, Lazy]:
        """The first and the last positive on the way round from any negative."""
        cut, steps = sample.negative.any(), self.ring.steps
        u = sample.positive.minimizing(lambda p: steps(cut, p)).any()
        v = sample.positive.maximizing(lambda p: steps(cut, p)).any()
        # These are checked too. A proof that builds on them is shorter.
        assert sample.positive.all(lambda p: steps(u, p) <= steps(u, v))
        assert sample.negative.all(lambda z: steps(u, z) > steps(u, v))
        return u, v

    def nearest_negative(self, sample: Sample, u: Lazy, v: Lazy) -> Lazy | None:
        steps = self.ring.steps
        return sample.negative.minimizing(lambda z: minimum(steps(z, u), steps(v, z))).any()

    def reconstruct(self, code: Code) -> Iterable[int]:
        if not code.positive:
            return self.ball_without_positives(code)
        return self.smallest(self.balls.realizing(code))

    def smallest(self, balls: Balls) -> Ball:
        return balls.argmin(lambda ball: ball.radius)
