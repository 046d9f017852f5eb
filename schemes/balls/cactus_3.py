"""Cacti, size 3, with no side information. It is ours, and answers question (a) of Remark 8 of the paper.

With both signs in the sample some vertex is good and some is bad, so some arc goes from a good vertex to a
bad one. Keep the two vertices s and q that locate it. If both are positive, s is the one with the lower
number, unless the code also holds a negative.
"""

from collections.abc import Iterable

from ballpress.schemes import Code, Sample
from ballpress.schemes.balls.crossing import Crossing
from ballpress.schemes.balls.successor import SuccessorRule


class Cactus3(Crossing, SuccessorRule):
    size = 3

    def compress(self, sample: Sample) -> Iterable[int | None]:
        if not (sample.positive and sample.negative):
            return self.keep_negative(sample)
        x, y = self.good_to_bad(sample, self.arcs(self.vertices)).any()
        s, q = self.locators(sample, x, y)
        if sample.positive.has(q) & (s > q):
            return s, q, sample.negative.any()
        return s, q

    def reconstruct(self, code: Code) -> Iterable[int]:
        if not code.positive:
            return self.ball_without_positives(code)
        if not code.positive.at_least(2):
            s, q = code.positive.any(), code.negative.any()
            return self.located_ball(self.vertices, s, q, farthest=s)
        low, high = code.positive.pairs().where(lambda a, b: a < b).any()
        s, q = (high, low) if code.negative else (low, high)
        return self.located_ball(self.vertices, s, q, farthest=q)
