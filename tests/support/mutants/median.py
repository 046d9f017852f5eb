"""Faulty and harmless changes to the schemes for cube-free median graphs."""

from ballpress.schemes.balls.cube_free_median import FIRST, SECOND, CubeFreeMedian, Strip
from ballpress.schemes.balls.cube_free_median_small import CubeFreeMedianSmall
from mutants.witness import mutant


class PrintedStep3(CubeFreeMedian):
    """The reconstructor wants t3 in S''4. One edge fails too, but in the embedding that is not taken."""

    def placing_positives(self, balls, strip, s, t):
        strip_of_t = Strip(4, strip.u, strip.v) if strip.i == 3 else strip
        return self.placing(self.placing(balls, strip, strip.s_half, s), strip_of_t, not strip.s_half, t)


class OpenHalfStrips(CubeFreeMedian):
    def half_strip(self, strip, half, y):
        return super().half_strip(strip, half, y).where(lambda z: strip.along(z) != strip.along(y))


class FarthestP(CubeFreeMedian):
    def nearest(self, negatives, x):
        return self.farthest(negatives, x)


class AnyPair(CubeFreeMedian):
    def pair(self, sample):
        u = sample.positive.any()
        return u, sample.positive.without(u).any_or_none().otherwise(u)


class NoRegion(CubeFreeMedian):
    """Outside the region a half-strip is not bounded by y, so only the side of y is tested."""

    def fenced(self, balls, strip, w):
        return balls

    def placing(self, balls, strip, half, z):
        sign = -1 if half == FIRST else 1
        return balls.where(z, lambda ball, z: sign * strip.along(z) >= sign * strip.along(ball.centre))


class Anticlockwise(CubeFreeMedian):
    def half_strip(self, strip, half, y):
        return super().half_strip(strip, SECOND if half == FIRST else FIRST, y)


class NearestS(CubeFreeMedian):
    def farthest(self, positives, x):
        return self.nearest(positives, x)


class NoWideRow(CubeFreeMedianSmall):
    def ball(self, u, v, y):
        return self.graph.ball(y, (self.graph.distance(u, v) + 1) // 2)


class FirstPair(CubeFreeMedianSmall):
    def pair(self, sample):
        a, b = sample.positive.diametral_pair()
        orders = sample.positive.pairs().where(lambda u, v: ((u == a) & (v == b)) | ((u == b) & (v == a)))
        return orders.where(lambda u, v: self.realizing(sample, u, v).exists()).any()


class NoFlip(CubeFreeMedianSmall):
    def switch(self, code, u, v, w):
        return self.centres(u, v).where(lambda y: self.ball(u, v, y).fits(code, w))


class NoT(CubeFreeMedian):
    def keep(self, sample, strip, x):
        w, s, _, p, q = super().keep(sample, strip, x)
        return w, s, None, p, q


class NoQ(CubeFreeMedian):
    def keep(self, sample, strip, x):
        return *super().keep(sample, strip, x)[:4], None


class NoTestsInStep4(CubeFreeMedian):
    def placing_negatives(self, balls, strip, p, q):
        return balls


MUTANTS = [
    mutant("cube-free-median/printed-step-3", PrintedStep3, "Cr", [1, 2], []),
    mutant("cube-free-median/open-half-strips", OpenHalfStrips, "A_", [0], [1]),
    mutant("cube-free-median/farthest-p", FarthestP, "BW", [0], [1, 2]),
    mutant("cube-free-median/any-pair", AnyPair, "DBw", [1, 2, 4], [0]),
    mutant("cube-free-median/no-region", NoRegion, "E?lo", [4, 5], [0, 1, 2]),
    mutant("cube-free-median/anticlockwise", Anticlockwise, "G_D_Xc", [1, 3, 4], [0]),
    mutant("cube-free-median/nearest-s", NearestS, "G_D_Xc", [1, 3, 4], [0]),
    mutant("cube-free-median-small/no-wide-row", NoWideRow, "Cr", [0, 1, 2, 3], []),
    mutant("cube-free-median-small/first-pair", FirstPair, "DBw", [1, 2, 3, 4], [0]),
    mutant("cube-free-median-small/no-flip", NoFlip, "H?qa`_N", [0, 1, 2, 3], []),
]
HARMLESS = [NoT, NoQ, NoTestsInStep4]
