"""Cube-free median graphs, size 22: Section 4 and Proposition 10 of the paper.

The code is (u, v, w1..w4, s1, t1, .., s4, t4, p1, q1, .., p4, q4). The interval of the diametral pair u, v lies
in the grid and holds a realizing centre x. The w's fence in a region about x, and each half-strip around that
region gives one positive and one negative. Two slips of the text are mended: step 2 of the reconstructor uses
the gates of the w's, and step 3 tests t3 against S''3. Both half-strips hold their dividing line.
"""

from collections.abc import Sequence
from typing import Any

from ballpress.schemes import Balls, Code, Condition, Lazy, Sample, Scheme, Vertices
from ballpress.schemes.geometry.grid import Grid

FIRST, SECOND = False, True  # the half-strips S' and S'', in clockwise order


class Strip:
    """The strip S_i of I(u, v): to the north, east, south or west for i = 1, 2, 3, 4."""

    def __init__(self, i: int, u: Lazy, v: Lazy) -> None:
        self.i, self.u, self.v = i, u, v
        self.s_half = FIRST if i % 2 else SECOND

    def _axis(self, turns: int, z: Lazy) -> Any:
        coordinate = (Grid.b, Grid.a)[turns % 2](self.u, self.v, z)
        return coordinate if turns % 4 < 2 else -coordinate

    def outward(self, z: Lazy) -> Any:
        """The coordinate of the gate of z that grows into the strip."""
        return self._axis(self.i - 1, z)

    def along(self, z: Lazy) -> Any:
        """The other coordinate, which grows clockwise."""
        return self._axis(self.i, z)


class CubeFreeMedian(Scheme):
    family = "cube-free-median"
    size = 22
    ordered = True
    empty_set = True
    grid = Grid

    def in_half(self, strip: Strip, half: bool, y: Lazy, z: Lazy) -> Condition:
        """The gate of z is on that side of y which makes this half-strip of y."""
        return strip.along(z) >= strip.along(y) if half == SECOND else strip.along(z) <= strip.along(y)

    def compress(self, sample: Sample) -> Any:
        if not sample.positive:
            return ()
        u, v = self.pair(sample)
        interval = self.graph.interval(u, v)
        x = self.balls.where(lambda ball: interval.has(ball.centre)).realizing(sample).any().centre
        w, s, t, p, q = zip(*(self.keep(sample, Strip(i, u, v), x) for i in (1, 2, 3, 4)))
        return u, v, *w, *interleaved(s, t), *interleaved(p, q)

    def pair(self, sample: Sample) -> tuple[Lazy, Lazy]:
        return sample.positive.diametral_pair()

    def keep(self, sample: Sample, strip: Strip, x: Lazy) -> tuple[Lazy, ...]:
        """w_i, s_i, t_i, p_i and q_i. A vertex of the sample is in the strip of w_i if it is as far out as x."""
        beyond = self.vertices.where(lambda z: strip.outward(z) >= strip.outward(x))

        def half_strip(half: bool) -> Vertices:
            return beyond.where(lambda z: self.in_half(strip, half, x, z))

        w = (sample.vertices & beyond).argmin(strip.outward)
        s = self.farthest(sample.positive & half_strip(strip.s_half), x)
        t = (sample.positive & half_strip(not strip.s_half)).argmin(lambda z: abs(strip.along(z) - strip.along(x)))
        p, q = (self.nearest(sample.negative & half_strip(half), x) for half in (FIRST, SECOND))
        return w, s, t, p, q

    def farthest(self, positives: Vertices, x: Lazy) -> Lazy:
        return positives.argmax(lambda z: self.graph.distance(x, z))

    def nearest(self, negatives: Vertices, x: Lazy) -> Lazy:
        return negatives.argmin(lambda z: self.graph.distance(x, z))

    def reconstruct(self, code: Code) -> Any:
        u, v, *slots = code.slots
        if not u.exists:
            return ()
        w, positives, negatives = slots[:4], slots[4:12], slots[12:]
        interval = self.graph.interval(u, v)
        balls = self.balls.where(lambda ball: interval.has(ball.centre))
        for i in range(4):
            strip = Strip(i + 1, u, v)
            balls = self.fenced(balls, strip, w[i])
            halves = (strip.s_half, not strip.s_half, FIRST, SECOND)
            for z, half in zip((*positives[2 * i : 2 * i + 2], *negatives[2 * i : 2 * i + 2]), halves):
                balls = self.placing(balls, strip, half, w[i], z)
        return balls.containing(u, v, *positives).avoiding(*negatives).largest().any()

    def fenced(self, balls: Balls, strip: Strip, w: Lazy) -> Balls:
        """Those centred on the near side of w: one side of the region R."""
        return balls.where(w, lambda ball, w: strip.outward(ball.centre) <= strip.outward(w))

    def placing(self, balls: Balls, strip: Strip, half: bool, w: Lazy, z: Lazy) -> Balls:
        """Those whose centre has z in this half of the strip that begins at w."""
        balls = balls.where(w, z, lambda _, w, z: strip.outward(z) >= strip.outward(w))
        return balls.where(z, lambda ball, z: self.in_half(strip, half, ball.centre, z))


def interleaved(firsts: Sequence[Lazy], seconds: Sequence[Lazy]) -> list[Lazy]:
    return [pick for pair in zip(firsts, seconds) for pick in pair]
