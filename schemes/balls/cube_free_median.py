"""Cube-free median graphs, size 22: Section 4 and Proposition 10 of the paper.

The code is (u, v, w1..w4, s1, t1, .., s4, t4, p1, q1, .., p4, q4). The interval of the diametral pair u, v
lies in the grid and holds a realizing centre x. The w's fence in a region about x, and each half-strip
around that region gives one positive and one negative. Two slips of the text are mended: step 2 of the
reconstructor uses the gates of the w's, and step 3 tests t3 against S''3. Both half-strips hold their
dividing line.
"""

from collections.abc import Iterable, Sequence

from ballpress.schemes import Balls, Code, Lazy, Sample, Scheme, Vertices
from ballpress.schemes.geometry.grid import Grid

FIRST, SECOND = False, True  # the half-strips S' and S'', in clockwise order


class Strip:
    """The strip S_i of I(u, v): to the north, east, south or west for i = 1, 2, 3, 4."""

    def __init__(self, i: int, u: Lazy, v: Lazy) -> None:
        self.i, self.u, self.v = i, u, v
        self.s_half = FIRST if i % 2 else SECOND

    def _axis(self, turns: int, z: Lazy) -> Lazy:
        coordinate = (Grid.b, Grid.a)[turns % 2](self.u, self.v, z)
        return coordinate if turns % 4 < 2 else -coordinate

    def outward(self, z: Lazy) -> Lazy:
        """The coordinate of the gate of z that grows into the strip."""
        return self._axis(self.i - 1, z)

    def along(self, z: Lazy) -> Lazy:
        """The other coordinate, which grows clockwise."""
        return self._axis(self.i, z)


class CubeFreeMedian(Scheme):
    family = "cube-free-median"
    size = 22
    ordered = True
    empty_set = True
    grid = Grid

    def beyond(self, strip: Strip, y: Lazy) -> Vertices:
        """The vertices whose gate is at least as far into the strip as y. For y in the region, the sample's
        are those in the strip, since no gate of the sample lies between y and w_i."""
        return self.vertices.where(lambda z: strip.outward(z) >= strip.outward(y))

    def half_strip(self, strip: Strip, half: bool, y: Lazy) -> Vertices:
        if half == FIRST:
            return self.beyond(strip, y).where(lambda z: strip.along(z) <= strip.along(y))
        return self.beyond(strip, y).where(lambda z: strip.along(z) >= strip.along(y))

    def compress(self, sample: Sample) -> Iterable[int | None]:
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
        """w_i, s_i, t_i, p_i and q_i."""
        halves = [self.half_strip(strip, half, x) for half in (FIRST, SECOND)]
        w = (sample.vertices & self.beyond(strip, x)).argmin(strip.outward)
        s = self.farthest(sample.positive & halves[strip.s_half], x)
        t = (sample.positive & halves[not strip.s_half]).argmin(
            lambda z: abs(strip.along(z) - strip.along(x))
        )
        p, q = (self.nearest(sample.negative & half, x) for half in halves)
        return w, s, t, p, q

    def farthest(self, positives: Vertices, x: Lazy) -> Lazy:
        return positives.argmax(lambda z: self.graph.distance(x, z))

    def nearest(self, negatives: Vertices, x: Lazy) -> Lazy:
        return negatives.argmin(lambda z: self.graph.distance(x, z))

    def reconstruct(self, code: Code) -> Iterable[int]:
        u, v, *slots = code.slots
        if not u.exists:
            return ()
        w, positives, negatives = slots[:4], slots[4:12], slots[12:]
        interval = self.graph.interval(u, v)
        balls = self.balls.where(lambda ball: interval.has(ball.centre))
        for i in range(4):
            strip = Strip(i + 1, u, v)
            balls = self.fenced(balls, strip, w[i])
            balls = self.placing_positives(balls, strip, positives[2 * i], positives[2 * i + 1])
            balls = self.placing_negatives(balls, strip, negatives[2 * i], negatives[2 * i + 1])
        return balls.containing(u, v, *positives).avoiding(*negatives).largest().any()

    def fenced(self, balls: Balls, strip: Strip, w: Lazy) -> Balls:
        """Those centred on the near side of w: one side of the region R."""
        return balls.where(w, lambda ball, w: strip.outward(ball.centre) <= strip.outward(w))

    def placing_positives(self, balls: Balls, strip: Strip, s: Lazy, t: Lazy) -> Balls:
        return self.placing(self.placing(balls, strip, strip.s_half, s), strip, not strip.s_half, t)

    def placing_negatives(self, balls: Balls, strip: Strip, p: Lazy, q: Lazy) -> Balls:
        return self.placing(self.placing(balls, strip, FIRST, p), strip, SECOND, q)

    def placing(self, balls: Balls, strip: Strip, half: bool, z: Lazy) -> Balls:
        """Those whose centre has z in this half-strip."""
        return balls.where(z, lambda ball, z: self.half_strip(strip, half, ball.centre).has(z))


def interleaved(firsts: Sequence[Lazy], seconds: Sequence[Lazy]) -> list[Lazy]:
    return [pick for pair in zip(firsts, seconds) for pick in pair]
