"""Interval graphs, size 4: Section 5 and Proposition 14 of the paper, for all balls or for one radius.

The code is (u, v; p, q): the farthest pair of the positives, and the nearest negatives to the left and to the
right of a realizing centre. It departs from the text in two places. Both bounders come from one realizing
ball, and a sample with no positive gets a true ball by the successor rule.
"""

from collections.abc import Iterable

from ballpress.schemes import Ball, Balls, Code, Lazy, Sample
from ballpress.schemes.balls.successor import SuccessorRule
from ballpress.schemes.geometry.interval import IntervalModel


class Interval(SuccessorRule):
    family = "interval"
    size = 4
    ordered = True
    model = IntervalModel

    @property
    def wide_balls(self) -> Balls:
        return self.balls.where(lambda ball: ball.radius >= 1)

    def compress(self, sample: Sample) -> Iterable[int | None]:
        if not self.radius:  # all balls, or radius 0: a single vertex is a ball
            if not sample.positive:
                return None, None, *self.keep_negative(sample)
            if not sample.positive.at_least(2):
                return [sample.positive.any()]
        u, v = self.farthest_pair(sample)
        return u.when(u != v), v, *self.bounders(sample)

    def farthest_pair(self, sample: Sample) -> tuple[Lazy, Lazy]:
        return sample.positive.argmin(self.model.end), sample.positive.argmax(self.model.start)

    def bounders(self, sample: Sample) -> tuple[Lazy, Lazy]:
        x = self.wide_balls.realizing(sample).any().centre
        p = sample.negative.where(lambda z: self.model.left_of(z, x)).argmax(self.model.end)
        q = sample.negative.where(lambda z: self.model.left_of(x, z)).argmin(self.model.start)
        return p, q

    def reconstruct(self, code: Code) -> Iterable[int]:
        u, v, p, q = code.slots
        if not self.radius and not v.exists:
            if u.exists:
                return self.graph.ball(u, 0)
            return self.ball_after(p) if p.exists else self.balls.any()
        return self.between(self.wide_balls.containing(u, v), p, q)

    def between(self, balls: Balls, p: Lazy, q: Lazy) -> Ball:
        """Any of the balls that misses p and q, and is centred right of p and left of q."""
        return (
            balls.avoiding(p, q)
            .where(p, lambda ball, p: self.model.left_of(p, ball.centre))
            .where(q, lambda ball, q: self.model.left_of(ball.centre, q))
            .any()
        )
