"""Interval graphs, size 4, with no side information. It is ours, after Section 5 of the paper.

The code is a plain set, so the reconstructor must work out on which side each bounder lies. A right bounder
starts after every positive. So only a lone left bounder p that starts after every positive could be mistaken
for one, and that is signalled by keeping one positive. Every positive then starts before p, so the one that
ends first is enough.
"""

from collections.abc import Iterable

from ballpress.schemes import Code, Condition, Lazy, Sample
from ballpress.schemes.balls.interval import Interval


class IntervalPlain(Interval):
    ordered = False

    def compress(self, sample: Sample) -> Iterable[int | None]:
        if not sample.positive:
            return self.keep_negative(sample)
        if not sample.positive.at_least(2):
            return [sample.positive.any()]
        u, v = self.farthest_pair(sample)
        p, q = self.bounders(sample)
        if p.exists & ~q.exists & p.holds(lambda p: self.looks_right(p, v)):
            return u, p
        return u, self.second_positive(sample, u, v), p, q

    def looks_right(self, p: Lazy, v: Lazy) -> Condition:
        return self.model.start(v) < self.model.start(p)

    def second_positive(self, sample: Sample, u: Lazy, v: Lazy) -> Lazy:
        return v if u != v else sample.positive.without(u).any()

    def reconstruct(self, code: Code) -> Iterable[int]:
        if not code.positive:
            return self.ball_without_positives(code)
        if not code.vertices.at_least(2):
            return self.graph.ball(code.positive.any(), 0)
        return self.between(self.wide_balls.containing(code.positive), *self.sides(code))

    def sides(self, code: Code) -> tuple[Lazy, Lazy]:
        """The left and the right bounder."""
        p, q = code.negative.argmin(self.model.start), code.negative.argmax(self.model.start)
        if ~p.exists | (p != q):
            return p, q
        is_left = self.is_left(code, p)
        return p.when(is_left), p.when(~is_left)

    def is_left(self, code: Code, z: Lazy) -> Condition:
        start = self.model.start
        return ~code.positive.at_least(2) | code.positive.exists(lambda w: start(z) < start(w))
