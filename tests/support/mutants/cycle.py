"""Changes to `cycle`."""

from ballpress.schemes.balls.cycle import Cycle
from mutants.slips import NoWrap
from mutants.witness import mutant


class CycleNoWrap(NoWrap, Cycle):
    pass


class NoZ(Cycle):
    def nearest_negative(self, sample, u, v):
        return None


class AnyBall(Cycle):
    def smallest(self, balls):
        return balls.any()


class AnyZ(Cycle):
    def nearest_negative(self, sample, u, v):
        return sample.negative.any()


class DiametralPair(Cycle):
    def outermost(self, sample):
        return sample.positive.diametral_pair()


MUTANTS = [
    mutant("cycle/no-wrap", CycleNoWrap, "Bw", [], [2]),
    mutant("cycle/no-z", NoZ, "Cl", [0, 1], [2]),
    mutant("cycle/any-ball", AnyBall, "Cl", [0], [1, 2]),
    mutant("cycle/any-z", AnyZ, "Dhc", [0, 1], [2, 3]),
    mutant("cycle/diametral-pair", DiametralPair, "EhEG", [0, 2, 4], [1]),
]
