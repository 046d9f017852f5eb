"""Changes to `hyperbolic`."""

from ballpress.schemes.balls.hyperbolic import Hyperbolic
from ballpress.schemes.balls.hyperbolic_printed import HyperbolicPrinted
from mutants.slips import any_two, one_sweep
from mutants.witness import mutant


class RoundedDown(Hyperbolic):
    def middle_ball(self, u, v):
        return self.graph.ball(super().middle_ball(u, v).centre, self.graph.distance(u, v) // 2)


class AnyPair(Hyperbolic):
    pair = any_two

    def compress(self, sample):
        return self.pair(sample) if sample.positive else self.keep_negative(sample)


class OneSweep(AnyPair):
    pair = one_sweep


class InwardTwoDelta(Hyperbolic):
    @property
    def slack(self):
        return self.geometry.twice_delta(), self.geometry.twice_delta()


class InwardThreeDelta(Hyperbolic):
    slack = HyperbolicPrinted.slack


class OutwardDelta(Hyperbolic):
    @property
    def slack(self):
        return self.geometry.twice_delta() // 2, self.geometry.twice_delta() + 1


MUTANTS = [
    mutant("hyperbolic/rounded-down", RoundedDown, "A_", [0, 1], []),
    mutant("hyperbolic/any-pair", AnyPair, "BW", [0, 1, 2], []),
    mutant("hyperbolic/one-sweep", OneSweep, "BW", [0, 1, 2], []),
    mutant("hyperbolic/inward-2-delta", InwardTwoDelta, "BW", [0, 2], [1]),
    mutant("hyperbolic/inward-3-delta", InwardThreeDelta, "BW", [0, 2], [1]),
    mutant("hyperbolic/outward-delta", OutwardDelta, "C^", [0, 2, 3], []),
]
