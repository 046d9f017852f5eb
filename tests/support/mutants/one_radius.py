"""Changes to `outerplanar-one-radius` and `cube-free-median-one-radius`."""

from ballpress.schemes import Geometry, maximum, minimum, number
from ballpress.schemes.balls.cube_free_median_one_radius import CubeFreeMedianOneRadius
from ballpress.schemes.balls.outerplanar_one_radius import OuterplanarOneRadius
from mutants.witness import mutant


class NegativeRims(OuterplanarOneRadius):
    def rims(self, sample):
        return super().rims(sample).where(lambda t, c: sample.negative.has(t))


class NoWrap(OuterplanarOneRadius):
    def turn(self, start, c):
        return self.circle.place(c)


class OrderForgotten(OuterplanarOneRadius):
    def compress(self, sample):
        kept = super().compress(sample)
        return (minimum(*kept), maximum(*kept)) if len(kept) == 2 else kept


class AnyRejection(OuterplanarOneRadius):
    def last_to_reject(self, rejections, c):
        return rejections.any()[0]


class AnyAccepted(OuterplanarOneRadius):
    def first_after(self, rejected, accepted):
        return accepted.any()


class Numbered(Geometry):
    @number
    def place(self, v):
        return v


class AnyCircle(OuterplanarOneRadius):
    circle = Numbered


class AnyPair(CubeFreeMedianOneRadius):
    def nearest_pair(self, sample, c):
        return sample.vertices.pairs().any()


class AnyPositive(CubeFreeMedianOneRadius):
    def outermost(self, positives, interval, direction):
        return positives.any_or_none()


class NearestNegative(CubeFreeMedianOneRadius):
    def innermost(self, negatives, interval, direction, c):
        return negatives.argmin(lambda q: interval.reach(q, direction))


class NoFences(CubeFreeMedianOneRadius):
    def fenced(self, centres, interval, code):
        return centres


class NoMinimum(CubeFreeMedianOneRadius):
    def lowest(self, centres, interval):
        return centres


class NoBits(CubeFreeMedianOneRadius):
    def code(self, vertices, info):
        return super().code(vertices, 0)


MUTANTS = [
    mutant("outerplanar-one-radius/negative-rims", NegativeRims, "A_", [0], [], radius=0),
    mutant("outerplanar-one-radius/no-wrap", NoWrap, "Cs", [], [0, 1, 3], radius=0),
    mutant("outerplanar-one-radius/order-forgotten", OrderForgotten, "Bg", [0], [1], radius=0),
    mutant("outerplanar-one-radius/any-rejection", AnyRejection, "Cs", [], [0, 1, 2], radius=0),
    mutant("outerplanar-one-radius/any-accepted", AnyAccepted, "Cs", [], [0, 1, 2], radius=0),
    mutant("outerplanar-one-radius/any-circle", AnyCircle, "D}_", [0], [1, 3], radius=1),
    mutant("cube-free-median-one-radius/any-pair", AnyPair, "A_", [0], [1], radius=0),
    mutant("cube-free-median-one-radius/any-positive", AnyPositive, "Bo", [1, 2], [], radius=1),
    mutant("cube-free-median-one-radius/nearest-negative", NearestNegative, "A_", [0], [1], radius=0),
    mutant("cube-free-median-one-radius/no-fences", NoFences, "Bo", [], [0, 1], radius=0),
    mutant("cube-free-median-one-radius/no-minimum", NoMinimum, "D]_", [], [1, 2], radius=1),
    mutant("cube-free-median-one-radius/no-bits", NoBits, "D]_", [], [0, 1, 3], radius=0),
]
