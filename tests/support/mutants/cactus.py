"""Changes to `cactus`, and each erratum of `cactus-printed` on its own."""

from ballpress.schemes.balls.cactus import Cactus
from ballpress.schemes.balls.cactus_printed import CactusPrinted
from mutants.slips import one_sweep
from mutants.witness import mutant


class NoZ2(Cactus):
    def nearest_negatives(self, sample, parts, x):
        return super().nearest_negatives(sample, parts, x)[0], None


class OneSweep(Cactus):
    ends = one_sweep


class AnyZ(Cactus):
    def nearest_negatives(self, sample, parts, x):
        return [(side & sample.negative).any_or_none() for side in (parts.before, parts.after)]


class NeverT(Cactus):
    def locators(self, sample, x, y):
        s = self.farthest(sample, y)
        return s, self.intruder(sample, y, s)


class Strict(Cactus):
    def leaves(self, x, y, s, q):
        return super().leaves(x, y, s, q) & (self.graph.distance(y, s) != self.graph.distance(y, q))


class NegativeW(Cactus):
    def partition(self, sample, chain):
        x, parts = super().partition(sample, chain)
        parts.inside &= sample.negative
        return x, parts


class FarZ(Cactus):
    def intruder(self, sample, y, s):
        return sample.negative.any()


class WideRegion(Cactus):
    def region(self, chain, w1, w2):
        low, high = chain.level(w1) // 2 * 2, (chain.level(w2) + 1) // 2 * 2
        return self.vertices.where(lambda y: chain.between(low, high, y))


class PositiveW(Cactus):
    def bounders(self, sample, parts, x):
        before, after = parts.before & sample.positive, parts.after & sample.positive
        return before.maximizing(parts.chain.level).any(), after.minimizing(parts.chain.level).any()


class NoS(Cactus):
    def ball_at_gate(self, chain, w, s):
        return self.ball_through_ends(chain, chain.gate(w))


class Mended(CactusPrinted):
    """The printed scheme with its three errata corrected, and the path P kept."""

    bounders = Cactus.bounders
    locators = Cactus.locators

    def is_middle(self, imbalance):
        return (imbalance == 1) | (imbalance == 2)


class NearestW(Mended):
    bounders = CactusPrinted.bounders


class FreeT(Mended):
    locators = CactusPrinted.locators


class AbsoluteValue(Mended):
    is_middle = CactusPrinted.is_middle


HARMLESS = [Mended]
MUTANTS = [
    mutant("cactus/no-z2", NoZ2, "BW", [0, 2], [1]),
    mutant("cactus/one-sweep", OneSweep, "CU", [0, 1, 3], [2]),
    mutant("cactus/any-z", AnyZ, "CU", [0, 2], [1, 3]),
    mutant("cactus/never-t", NeverT, "CV", [0, 2], [1]),
    mutant("cactus/strict", Strict, "CV", [0, 2], [1]),
    mutant("cactus/negative-w", NegativeW, "DEw", [0, 3, 4], [2]),
    mutant("cactus/far-z", FarZ, "DEw", [0, 4], [1, 2]),
    mutant("cactus/wide-region", WideRegion, "ECr_", [0, 2], [3, 4]),
    mutant("cactus/positive-w", PositiveW, "ECR_", [0, 2], [3, 4]),
    mutant("cactus/no-s", NoS, "F?ov?", [0, 1, 4, 6], [3]),
    mutant("cactus/nearest-w", NearestW, "ECR_", [0, 2], [3, 4]),
    mutant("cactus/free-t", FreeT, "DEk", [0, 3, 4], [1, 2]),
    mutant("cactus/absolute-value", AbsoluteValue, "C]", [0, 1], [3]),
]
