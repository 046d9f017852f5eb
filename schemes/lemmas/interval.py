"""Lemmas 11 to 13 of the paper, on interval graphs, as printed."""

from ballpress.schemes import Condition, Lemma, Sample
from ballpress.schemes.geometry.interval import IntervalModel


class _OnModel(Lemma):
    family = "interval"
    model = IntervalModel


class BallsAreConvex(_OnModel):
    """Lemma 11. If a ball holds u and v, it holds each z with s_u, s_z < s_v and e_u < e_v, e_z."""

    def statement(self, sample: Sample) -> Condition:
        s, e = self.model.start, self.model.end
        ball = self.balls.each()
        u, v = ball.pairs().where(lambda u, v: (s(u) < s(v)) & (e(u) < e(v))).each()
        return self.vertices.where(lambda z: (s(z) < s(v)) & (e(u) < e(z))).all(ball.has)


class FarthestPairSuffices(_OnModel):
    """Lemma 12. A ball of radius 1 or more that holds the farthest pair of the positives holds them all."""

    def statement(self, sample: Sample) -> Condition:
        u = sample.positive.minimizing(self.model.end).each()
        v = sample.positive.maximizing(self.model.start).each()
        ball = self.balls.where(lambda ball: ball.radius >= 1).containing(u, v).each()
        return sample.positive.all(ball.has)


class BoundersSuffice(_OnModel):
    """Lemma 13. A ball that misses p, left of its centre, misses all that ends before p. And mirrored."""

    def statement(self, sample: Sample) -> Condition:
        s, e, left_of = self.model.start, self.model.end, self.model.left_of
        ball = self.balls.each()
        p, z = (self.vertices - ball).each(), ball.each()
        on_the_left = left_of(p, ball.centre) & (e(z) < e(p))
        on_the_right = left_of(ball.centre, p) & (s(p) < s(z))
        return ~(on_the_left | on_the_right)
