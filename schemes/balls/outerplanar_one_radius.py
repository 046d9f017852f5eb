"""Outerplanar graphs, and so cacti: balls of one radius r, size 2, with the slots as side information.

The case of cacti is open in the paper; the construction is ours. A vertex of the sample accepts the centres
whose ball gives it its sign, and rejects the others. A centre is good if the whole sample accepts it. The
rim of t is the sphere of radius r about a positive t, or r + 1 about a negative one.

Where a good centre is next to a bad one, it is on the rim of any t that rejects the bad one. Keep t, and a w
that rejects the last bad centre of the rim before the good one, in the order of the circle. The centres of
a rim that w accepts are consecutive on it, so the first of them is good.
"""

from collections.abc import Iterable

from ballpress.schemes import EACH_RADIUS, Ball, Code, Lazy, Sample, Scheme, Vertices, if_else, tuples
from ballpress.schemes.geometry.outerplanar import Circle


class OuterplanarOneRadius(Scheme):
    family = "outerplanar"
    radius: int = EACH_RADIUS
    size = 2
    ordered = True
    circle = Circle

    def ball(self, centre: Lazy) -> Ball:
        return self.graph.ball(centre, self.radius)

    def rim(self, signs: Sample | Code, t: Lazy) -> Vertices:
        reach = if_else(signs.positive.has(t), self.radius, self.radius + 1)
        return self.vertices.where(lambda c: self.graph.distance(t, c) == reach)

    def rejecting(self, sample: Sample, centre: Lazy) -> Vertices:
        return sample.vertices.where(lambda t: ~self.ball(centre).fits(sample, t))

    def first_after(self, x: Lazy, centres: Vertices) -> Lazy:
        place = self.circle.place
        return centres.minimizing(lambda c: (place(c) < place(x), place(c))).any()

    def last_before(self, x: Lazy, centres: Vertices) -> Lazy:
        place = self.circle.place
        return centres.maximizing(lambda c: (place(c) < place(x), place(c))).any()

    def compress(self, sample: Sample) -> Iterable[int | None]:
        good = self.vertices.where(lambda c: self.ball(c).realizes(sample))
        bad = self.vertices - good
        if not bad:
            return ()
        c, neighbour = tuples(good, bad).minimizing(self.graph.distance).any()
        t = self.rejecting(sample, neighbour).any()
        bad_on_rim = bad & self.rim(sample, t)
        if not bad_on_rim:
            return [t]
        return t, self.rejecting(sample, self.last_before(c, bad_on_rim)).any()

    def reconstruct(self, code: Code) -> Ball:
        t, w = code.slots
        if t is None:
            return self.ball(self.vertices.any())
        rim = self.rim(code, t)
        if w is None:
            return self.ball(rim.any())
        accepted = rim.where(lambda c: self.ball(c).fits(code, w))
        return self.ball(self.first_after((rim - accepted).any(), accepted))
