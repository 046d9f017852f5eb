"""Cube-free median graphs: balls of one radius r, with 13 slots and 3 bits.

The case is open in the paper; the construction is ours. Take a realizing centre c, and the interval I(u, v)
between two vertices of the sample that is nearest to c. The walk from z to x by way of their gates in the
interval is a shortest path, unless z and x share an exit, and c shares none with the sample. The length of
that walk is the greatest of four sums, one for each diagonal direction of the grid, so four positives and
four negatives bound it for the whole sample. Three more negatives fence the exits of the answer away from
those of every negative. The signs of the code are not read.
"""

from ballpress.schemes import EACH_RADIUS, Ball, Claim, Code, Kept, Lazy, Sample, Scheme, Vertices, if_else
from ballpress.schemes.geometry.exits import Exits
from ballpress.schemes.geometry.grid import Grid

Direction = tuple[int, int]
DIAGONALS = ((1, 1), (1, -1), (-1, 1), (-1, -1))


class Interval:
    """I(u, v) in the grid, and the way in which each vertex hangs from it."""

    def __init__(self, claim: Claim, u: Lazy, v: Lazy) -> None:
        self.distance, self.u, self.v = claim.graph.distance, u, v

    def reach(self, z: Lazy, direction: Direction) -> Lazy:
        """How far the gate of z lies in this direction, plus the distance from the gate to z."""
        a, b = Grid.a(self.u, self.v, z), Grid.b(self.u, self.v, z)
        east, north = direction
        return self.distance(self.u, z) + (east - 1) * a + (north - 1) * b

    def span(self, z: Lazy, x: Lazy, direction: Direction) -> Lazy:
        """The greatest span is the length of the walk from x to z by way of their gates."""
        east, north = direction
        return self.reach(z, direction) + self.reach(x, (-east, -north))

    def low(self, z: Lazy) -> Lazy:
        return Exits.low(self.u, self.v, z)

    def high(self, z: Lazy) -> Lazy:
        return Exits.high(self.u, self.v, z)

    def exit(self, z: Lazy, is_high: int) -> Lazy:
        return if_else(is_high, self.high(z), self.low(z))


class CubeFreeMedianOneRadius(Scheme):
    family = "cube-free-median"
    radius: int = EACH_RADIUS
    size = 13
    bits = 3
    ordered = True
    labeled = False

    def compress(self, sample: Sample) -> Kept:
        if not sample.vertices:
            return self.code([], info=0)
        c = self.balls.realizing(sample).any().centre
        u, v = self.nearest_pair(sample, c)
        interval = Interval(self, u, v)
        positives = [self.outermost(sample.positive, interval, direction) for direction in DIAGONALS]
        negatives = [self.innermost(sample.negative, interval, direction, c) for direction in DIAGONALS]
        fences = [
            self.fence_below(sample.negative, interval, interval.low(c)),
            self.fence_above(sample.negative, interval, interval.low(c)),
            self.fence_below(sample.negative, interval, interval.high(c)),
        ]
        info = sum(if_else(is_high, 2**k, 0) for k, (_, is_high) in enumerate(fences))
        return self.code([u, v, *positives, *negatives, *(z for z, _ in fences)], info)

    def nearest_pair(self, sample: Sample, c: Lazy) -> tuple[Lazy, Lazy]:
        d = self.graph.distance
        return sample.vertices.pairs().argmin(lambda u, v: d(c, u) + d(c, v) - d(u, v))

    def outermost(self, positives: Vertices, interval: Interval, direction: Direction) -> Lazy:
        return positives.argmax(lambda p: interval.reach(p, direction))

    def innermost(self, negatives: Vertices, interval: Interval, direction: Direction, c: Lazy) -> Lazy:
        beyond = negatives.where(lambda q: interval.span(q, c, direction) > self.radius)
        return beyond.argmin(lambda q: interval.reach(q, direction))

    def fence_below(self, negatives: Vertices, interval: Interval, cut: Lazy) -> tuple[Lazy, int]:
        """A negative with the greatest exit below the cut, and whether that is its high exit."""
        below = negatives.where(lambda z: interval.low(z) < cut)
        fence = below.argmax(lambda z: interval.exit(z, interval.high(z) < cut))
        return fence, fence.holds(lambda z: interval.high(z) < cut)

    def fence_above(self, negatives: Vertices, interval: Interval, cut: Lazy) -> tuple[Lazy, int]:
        """A negative with the least exit above the cut, and whether that is its high exit."""
        above = negatives.where(lambda z: interval.high(z) > cut)
        fence = above.argmin(lambda z: interval.exit(z, interval.low(z) <= cut))
        return fence, fence.holds(lambda z: interval.low(z) <= cut)

    def reconstruct(self, code: Code) -> Ball:
        u, v, *slots = code.slots
        if u is None:
            return self.balls.any()
        interval, centres = Interval(self, u, v), self.vertices
        for direction, p, q in zip(DIAGONALS, slots[:4], slots[4:8]):
            centres = self.between(centres, interval, direction, p, q)
        return self.graph.ball(self.fenced(centres, interval, code).any(), self.radius)

    def between(
        self, centres: Vertices, interval: Interval, direction: Direction, p: Lazy, q: Lazy
    ) -> Vertices:
        """Those that have the positive p within the radius in this direction, and the negative q beyond."""
        centres = centres.where(p, lambda x, p: interval.span(p, x, direction) <= self.radius)
        return centres.where(q, lambda x, q: interval.span(q, x, direction) > self.radius)

    def fenced(self, centres: Vertices, interval: Interval, code: Code) -> Vertices:
        below_low, above_low, below_high = code.slots[10:]
        centres = centres.where(below_low, lambda x, z: interval.exit(z, code.bit(0)) < interval.low(x))
        centres = centres.where(above_low, lambda x, z: interval.exit(z, code.bit(1)) > interval.low(x))
        centres = centres.where(below_high, lambda x, z: interval.exit(z, code.bit(2)) < interval.high(x))
        return self.lowest(centres, interval)

    def lowest(self, centres: Vertices, interval: Interval) -> Vertices:
        """This stands for a fence above the high exit, since c is among the centres."""
        return centres.minimizing(interval.high)
