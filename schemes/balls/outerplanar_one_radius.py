"""Outerplanar graphs, and so cacti: balls of one radius r, size 2, with the slots as side information.

The case of cacti is open in the paper; the construction is ours. A vertex of the sample accepts the centres
whose ball gives it its sign, and rejects the others. A centre is good if the whole sample accepts it. The
rim of t is the sphere of radius r about a positive t, or r + 1 about a negative one.

A walk from a good centre meets a rim before it meets a bad centre, so the nearest centre c on a rim is good.
Keep the t of that rim, and a w that rejects the last bad centre of the rim before c, in the order of the
circle. The centres of a rim that w accepts are consecutive on it, so the first of them is good.
"""

from collections.abc import Iterable

from ballpress.schemes import (
    EACH_RADIUS,
    Ball,
    Code,
    Condition,
    Lazy,
    Sample,
    Scheme,
    Tuples,
    Vertices,
    if_else,
    tuples,
)
from ballpress.schemes.geometry.outerplanar import Circle


class OuterplanarOneRadius(Scheme):
    family = "outerplanar"
    radius: int = EACH_RADIUS
    size = 2
    ordered = True
    circle = Circle

    def ball(self, centre: Lazy) -> Ball:
        return self.graph.ball(centre, self.radius)

    def on_rim(self, signs: Sample | Code, t: Lazy, c: Lazy) -> Condition:
        return self.graph.distance(t, c) == if_else(signs.positive.has(t), self.radius, self.radius + 1)

    def rim(self, signs: Sample | Code, t: Lazy) -> Vertices:
        return self.vertices.where(lambda c: self.on_rim(signs, t, c))

    def turn(self, start: Lazy, c: Lazy) -> tuple[Condition, Lazy]:
        """A key that grows on the way round the circle from `start`."""
        return self.circle.place(c) < self.circle.place(start), self.circle.place(c)

    def compress(self, sample: Sample) -> Iterable[int | None]:
        good = self.balls.realizing(sample).any().centre
        rims = self.rims(sample)
        if not rims:
            return ()
        t, c = self.nearest(rims, good)
        assert self.ball(c).realizes(sample)  # checked too, and the rest of the check can then build on it
        rejections = tuples(sample.vertices, self.rim(sample, t)).where(
            lambda w, b: ~self.ball(b).fits(sample, w)
        )
        return (t, self.last_to_reject(rejections, c)) if rejections else (t,)

    def rims(self, sample: Sample) -> Tuples:
        """Each vertex of the sample, with each centre on its rim."""
        return tuples(sample.vertices, self.vertices).where(lambda t, c: self.on_rim(sample, t, c))

    def nearest(self, rims: Tuples, good: Lazy) -> tuple[Lazy, Lazy]:
        return rims.argmin(lambda t, c: self.graph.distance(good, c))

    def last_to_reject(self, rejections: Tuples, c: Lazy) -> Lazy:
        w, _ = rejections.argmax(lambda w, b: self.turn(c, b))
        return w

    def reconstruct(self, code: Code) -> Ball:
        t, w = code.slots
        if t is None:
            return self.ball(self.vertices.any())
        rim = self.rim(code, t)
        if w is None:
            return self.ball(rim.any())
        accepted = rim.where(lambda c: self.ball(c).fits(code, w))
        return self.ball(self.first_after((rim - accepted).any(), accepted))

    def first_after(self, rejected: Lazy, accepted: Vertices) -> Lazy:
        return accepted.minimizing(lambda c: self.turn(rejected, c)).any()
