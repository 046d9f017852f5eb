"""Axioms of the exits from an interval of a cube-free median graph."""

from ballpress.schemes import Condition, Lazy, Sample, all_of, any_of
from ballpress.schemes.axioms.base import Axiom
from ballpress.schemes.balls.cube_free_median_one_radius import DIAGONALS, Interval
from ballpress.schemes.geometry.exits import Exits


class OfExits(Axiom):
    about = (Exits.low, Exits.high)

    def share_an_exit(self, interval: Interval, z: Lazy, x: Lazy) -> Condition:
        of_z, of_x = (interval.low(z), interval.high(z)), (interval.low(x), interval.high(x))
        return (interval.low(z) > 0) & any_of(a == b for a in of_z for b in of_x)


class ExitsInOrder(OfExits):
    """The two exits of a vertex from I(u, v) are in order, and both are 0 or neither is."""

    def statement(self, sample: Sample) -> Condition:
        u, v, z = self.arbitrary(3)
        low, high = Exits.low(u, v, z), Exits.high(u, v, z)
        return (low >= 0) & (low <= high) & (low == 0).implies(high == 0)


class ByWayOfGates(OfExits):
    """The walk from x to z by way of their gates in I(u, v) has at least the length d(x, z), and no more
    unless they share an exit.

    The excess is twice the number of half-spaces that hold both and miss the interval. The cut of a maximal
    one is an exit of both.
    """

    def statement(self, sample: Sample) -> Condition:
        u, v, z, x = self.arbitrary(4)
        interval, length = Interval(self, u, v), self.d(x, z)
        spans = [interval.span(z, x, direction) for direction in DIAGONALS]
        is_shortest = all_of(span <= length for span in spans)
        return any_of(span >= length for span in spans) & (is_shortest | self.share_an_exit(interval, z, x))


class NearerInterval(OfExits):
    """If c and z share an exit from I(u, v), then c is nearer to I(u, z) or to I(v, z) than to I(u, v).

    Otherwise a cut separates c from each of these intervals, and the two cuts cross each other and the exit.
    """

    def statement(self, sample: Sample) -> Condition:
        u, v, z, c = self.arbitrary(4)

        def detour(a: Lazy, b: Lazy) -> Lazy:
            return self.d(c, a) + self.d(c, b) - self.d(a, b)

        is_nearer = (detour(u, z) < detour(u, v)) | (detour(v, z) < detour(u, v))
        return self.share_an_exit(Interval(self, u, v), z, c).implies(is_nearer)
