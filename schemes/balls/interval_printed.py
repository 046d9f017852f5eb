"""Section 5 of the paper read to the letter, which is refuted.

The text defines the left-bounder and the right-bounder each by some realizing ball, and does not say that it
is the same ball. It answers the empty set to a sample with no positive, and has its own rule for radius 0.
"""

from collections.abc import Iterable

from ballpress.schemes import Code, Lazy, Sample, Vertices
from ballpress.schemes.balls.interval import Interval


class IntervalPrinted(Interval):
    empty_set = True

    def compress(self, sample: Sample) -> Iterable[int | None]:
        if not self.radius and not sample.positive:
            return () if self.radius is None else (None, None, self.before_a_free_vertex(sample))
        return super().compress(sample)

    def bounders(self, sample: Sample) -> tuple[Lazy, Lazy]:
        model, negative = self.model, sample.negative
        realizing = self.wide_balls.realizing(sample)

        def left_bounder(x: Lazy) -> Vertices:
            return negative.where(lambda z: model.left_of(z, x)).maximizing(model.end)

        def right_bounder(x: Lazy) -> Vertices:
            return negative.where(lambda z: model.left_of(x, z)).minimizing(model.start)

        p = negative.where(
            lambda z: realizing.exists(lambda ball: left_bounder(ball.centre).has(z))
        ).any_or_none()
        q = negative.where(
            lambda z: realizing.exists(lambda ball: right_bounder(ball.centre).has(z))
        ).any_or_none()
        return p, q

    def ending_next(self, z: Lazy) -> Vertices:
        """The vertex that ends next after z, if there is one."""
        return self.vertices.where(lambda y: self.model.end(z) < self.model.end(y)).minimizing(self.model.end)

    def before_a_free_vertex(self, sample: Sample) -> Lazy | None:
        if not sample.negative.has(self.vertices.minimizing(self.model.end).any()):
            return None
        return sample.negative.where(lambda z: (self.ending_next(z) - sample.negative).exists()).any()

    def reconstruct(self, code: Code) -> Iterable[int]:
        u, v, p, q = code.slots
        if self.radius == 0 and not u.exists:
            first = self.ending_next(p) if p.exists else self.vertices.minimizing(self.model.end)
            return self.graph.ball(first.any(), 0)
        if not (u.exists | v.exists | p.exists | q.exists):
            return ()
        return super().reconstruct(code)
