"""Changes to `interval` and `interval-plain`. A witness is an interval model."""

from ballpress.schemes import all_of
from ballpress.schemes.balls.interval import Interval
from ballpress.schemes.balls.interval_plain import IntervalPlain
from mutants.slips import NoWrap
from mutants.witness import mutant


class IntervalNoWrap(NoWrap, Interval):
    pass


class RadiusZero(Interval):
    @property
    def wide_balls(self):
        return self.balls


class LeastStart(Interval):
    def farthest_pair(self, sample):
        return sample.positive.argmin(self.model.start), sample.positive.argmax(self.model.start)


class HoldsBounders(Interval):
    def between(self, balls, p, q):
        balls = balls.where(p, lambda ball, p: self.model.left_of(p, ball.centre))
        return balls.where(q, lambda ball, q: self.model.left_of(ball.centre, q)).any()


class GreatestStart(Interval):
    def bounders(self, sample):
        x = self.wide_balls.realizing(sample).any().centre
        left = sample.negative.where(lambda z: self.model.left_of(z, x))
        right = sample.negative.where(lambda z: self.model.left_of(x, z))
        return left.argmax(self.model.start), right.argmin(self.model.start)


class NoSides(Interval):
    def between(self, balls, p, q):
        return balls.avoiding(p, q).any()


class NoSecondPositive(IntervalPlain):
    def second_positive(self, sample, u, v):
        return v


class AlwaysLeft(IntervalPlain):
    def is_left(self, code, z):
        return all_of([])


class NeverDrops(IntervalPlain):
    def looks_right(self, p, v):
        return False


class AlwaysDrops(IntervalPlain):
    def looks_right(self, p, v):
        return True


class PlainNoSides(IntervalPlain):
    between = NoSides.between


class HoldsBoundersOfUnitBalls(HoldsBounders):
    """A ball of radius 1 misses whatever is to one side of its centre."""

    radius = 1


EDGE, NESTED_EDGE, PATH = [(0, 2), (1, 3)], [(0, 3), (1, 2)], [(0, 2), (1, 4), (3, 5)]
PATH_4 = [(0, 2), (1, 4), (3, 6), (5, 7)]
NESTED_PATH = [(0, 4), (1, 2), (3, 5)]
NESTED_PATH_4 = [(0, 4), (1, 2), (3, 6), (5, 7)]
NESTED_PATH_5 = [(0, 4), (1, 2), (3, 6), (5, 8), (7, 9)]
PATH_WITH_LEAF = [(0, 2), (1, 4), (3, 8), (5, 6), (7, 10), (9, 11)]
CLAW = [(0, 2), (1, 6), (3, 4), (5, 7)]
THREE_TRIANGLES = [(0, 3), (1, 7), (2, 8), (4, 5), (6, 9)]

HARMLESS = [HoldsBoundersOfUnitBalls]
MUTANTS = [
    mutant("interval/no-wrap", IntervalNoWrap, EDGE, [], [1]),
    mutant("interval/radius-0-no-wrap", IntervalNoWrap, EDGE, [], [1], radius=0),
    mutant("interval/admits-radius-0", RadiusZero, NESTED_EDGE, [0, 1], []),
    mutant("interval/least-start", LeastStart, NESTED_PATH, [0, 1, 2], []),
    mutant("interval/holds-bounders", HoldsBounders, PATH, [0, 1], [2]),
    mutant("interval/greatest-start", GreatestStart, NESTED_PATH_4, [2, 3], [0, 1]),
    mutant("interval/no-sides", NoSides, THREE_TRIANGLES, [1, 2], [0, 3]),
    mutant("interval/radius-1-least-start", LeastStart, NESTED_PATH, [0, 1, 2], [], radius=1),
    mutant("interval/radius-2-least-start", LeastStart, NESTED_PATH_4, [0, 1, 3], [], radius=2),
    mutant("interval/radius-2-holds-bounders", HoldsBounders, PATH_4, [], [0], radius=2),
    mutant("interval/radius-1-greatest-start", GreatestStart, NESTED_PATH_4, [], [0, 1], radius=1),
    mutant("interval/radius-2-greatest-start", GreatestStart, NESTED_PATH_5, [], [0, 1], radius=2),
    mutant("interval/radius-1-no-sides", NoSides, CLAW, [], [2, 3], radius=1),
    mutant("interval/radius-2-no-sides", NoSides, PATH_WITH_LEAF, [], [3, 4], radius=2),
    mutant("interval-plain/no-second-positive", NoSecondPositive, NESTED_EDGE, [0, 1], []),
    mutant("interval-plain/always-left", AlwaysLeft, PATH, [0, 1], [2]),
    mutant("interval-plain/never-drops", NeverDrops, [(0, 5), (1, 6), (2, 3), (4, 7)], [0, 1], [2]),
    mutant("interval-plain/always-drops", AlwaysDrops, CLAW, [1, 3], [0]),
    mutant("interval-plain/no-sides", PlainNoSides, THREE_TRIANGLES, [1, 2], [0, 3]),
]
