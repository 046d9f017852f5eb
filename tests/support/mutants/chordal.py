"""Changes to `chordal`."""

from ballpress.schemes.balls.chordal import Chordal
from mutants.witness import mutant


class AnyCentre(Chordal):
    def region(self, top, lower):
        return list(self.graph.vertices)


class NoLowerEnd(Chordal):
    def region(self, top, lower):
        return super().region(top, None)


class NeverOvershoots(Chordal):
    def limits(self, bag, p, q, bits):
        return super().limits(bag, p, q, bits // 2 * 2)


class TouchesEverywhere(Chordal):
    """The limit that the negative sets does not depend on which vertices of the bag are nearest."""

    def limits(self, bag, p, q, bits):
        everywhere = super().limits(bag, p, q, bits | 4 * (2 ** len(bag) - 1))
        return [
            (v, least, most)
            for (v, least, _), (_, _, most) in zip(super().limits(bag, p, q, bits), everywhere)
        ]


class EveryPositive(Chordal):
    def served(self, sample, ball, bag):
        return sample.positive


MUTANTS = [
    mutant("chordal/any-centre", AnyCentre, "A_", [0], [1]),
    mutant("chordal/no-lower-end", NoLowerEnd, "A_", [0], [1]),
    mutant("chordal/never-overshoots", NeverOvershoots, "Bg", [0, 1], []),
    mutant("chordal/touches-everywhere", TouchesEverywhere, "A_", [], [1]),
    mutant("chordal/every-positive", EveryPositive, "A_", [1], []),
]
