"""Where a realizing centre lies in a median graph: Lemma 9 of the paper, and a remark of its Section 7."""

from ballpress.schemes import Condition, Lazy, Lemma, Sample, any_of
from ballpress.schemes.geometry.grid import Cubes


class CentreInInterval(Lemma):
    """Lemma 9. A realizing ball may be pulled to the gate of its centre in the interval of a diametral pair.

    It holds in cube-free median graphs, and fails in the 3-cube.
    """

    family = "cube-free-median"

    def statement(self, sample: Sample) -> Condition:
        d = self.graph.distance
        u, v = sample.positive.diametral_pairs().each()
        ball = self.balls.realizing(sample).each()
        x = ball.centre
        gate = self.graph.interval(u, v).minimizing(lambda y: d(x, y)).each()
        return self.graph.ball(gate, ball.radius - d(x, gate)).realizes(sample)


class CentreInHull(Lemma):
    """In a median graph of dimension d, some 2d positives have a realizing centre in their convex hull.

    A vertex x is in the hull of a set unless some edge at x leads towards the whole set.
    """

    family = "median"
    cubes = Cubes

    def statement(self, sample: Sample) -> Condition | bool:
        if not sample.positive:
            return True
        d, count = self.graph.distance, max(1, 2 * int(self.cubes.dimension()))

        def in_hull(x: Lazy, chosen: tuple[Lazy, ...]) -> Condition:
            """Of the chosen positives and enough more, taken in increasing order."""
            if len(chosen) == count:
                neighbours = self.vertices.where(lambda y: d(x, y) == 1)
                return neighbours.all(lambda y: any_of(d(s, x) < d(s, y) for s in chosen))
            later = sample.positive.where(lambda s: s >= chosen[-1]) if chosen else sample.positive
            return later.exists(lambda s: in_hull(x, (*chosen, s)))

        return self.balls.realizing(sample).exists(lambda ball: in_hull(ball.centre, ()))
