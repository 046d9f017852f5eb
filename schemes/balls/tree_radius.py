"""Trees, balls of one radius R, size 2, with no side information.

Section 3 of the paper announces the size; the construction is ours. An anchor is a negative z with a good
centre in its sphere S(z) of radius R + 1. With no anchor, any ball that holds a diametral pair of the
positives will do. Otherwise keep the first anchor, and a vertex t of the sample that rejects the vertex just
before the first good centre of S(z). The members of S(z) within R of t are consecutive, so t stops rejecting
at one place only. And a negative t comes after z in the order of depth and number, so the two are told apart.
"""

from collections.abc import Iterable

from ballpress.schemes import Ball, Code, Condition, Lazy, Sample, Scheme, Vertices
from ballpress.schemes.geometry.tree import Spheres


class Anchoring(Scheme):
    """The half of `tree` that runs when it is given a radius."""

    spheres = Spheres
    radius: int

    def ball(self, centre: Lazy) -> Ball:
        return self.graph.ball(centre, self.radius)

    def sphere(self, z: Lazy) -> Vertices:
        return self.vertices.where(lambda c: self.graph.distance(z, c) == self.radius + 1)

    def is_first(self, z: Lazy, c: Lazy) -> Condition:
        """c, which is in S(z), is its first vertex."""
        return ~self.sphere(z).has(self.spheres.before(z, c))

    def rank(self, z: Lazy) -> tuple[int, int]:
        return self.spheres.depth(z), z

    def keep_anchor(self, sample: Sample) -> Iterable[int | None]:
        good = self.vertices.where(lambda c: self.ball(c).realizes(sample))
        anchors = sample.negative.where(lambda z: (self.sphere(z) & good).exists())
        if not anchors:
            return self.ends(sample)
        z = self.first_anchor(anchors)
        c = (self.sphere(z) & good).minimizing(lambda c: self.spheres.place(z, c)).any()
        if self.is_first(z, c):
            return [z]
        rejected = self.ball(self.rejected_centre(z, c))
        return z, sample.vertices.where(lambda t: ~rejected.fits(sample, t)).any()

    def ends(self, sample: Sample) -> tuple[Lazy, Lazy]:
        return sample.positive.diametral_pair()

    def first_anchor(self, anchors: Vertices) -> Lazy:
        return anchors.minimizing(self.rank).any()

    def rejected_centre(self, z: Lazy, c: Lazy) -> Lazy:
        return self.spheres.before(z, c)

    def anchored_ball(self, code: Code) -> Ball:
        if not code.negative:
            return self.balls.containing(code.positive).any()
        z = code.negative.minimizing(self.rank).any()
        others = code.vertices.without(z)
        if not others:
            return self.ball(self.sphere(z).where(lambda c: self.is_first(z, c)).any())
        return self.ball(self.accepted_centres(code, z, others.any()).any())

    def accepted_centres(self, code: Code, z: Lazy, t: Lazy) -> Vertices:
        """Where in S(z) the vertex t stops rejecting."""
        accepted = self.sphere(z).where(lambda c: self.ball(c).fits(code, t))
        return accepted.where(lambda c: (self.sphere(z) - accepted).has(self.spheres.before(z, c)))
