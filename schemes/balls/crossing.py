"""Locating a realizing centre of a cactus by two vertices of the sample: ours, after Lemma 4 of the paper.

Direct each cycle clockwise and each bridge both ways. For vertices s and q that differ, exactly one arc
leaves the set of vertices nearer to s than to q: that set and its complement are connected, so the edges
between them are one bridge or two edges of one cycle. And an arc from a good vertex x to a bad one is the arc
of some s and q of the sample, which also give the radius at x.
"""

from ballpress.schemes import Ball, Candidates, Claim, Condition, Lazy, Sample, Vertices
from ballpress.schemes.geometry.cactus import Blocks


class Crossing(Claim):
    family = "cactus"

    def steps(self, a: Lazy, b: Lazy) -> Lazy:
        """The steps from a to b round their block, in the sense that counts as clockwise."""
        return Blocks.steps(a, b)

    def arcs(self, among: Vertices) -> Candidates:
        return among.pairs().where(lambda x, y: self.steps(x, y) == 1)

    def good(self, sample: Sample, y: Lazy) -> Condition:
        """y is the centre of a realizing ball."""
        d = self.graph.distance
        return sample.negative.all(lambda z: sample.positive.all(lambda p: d(y, p) < d(y, z)))

    def farthest(self, sample: Sample, y: Lazy) -> Lazy:
        """Any positive farthest from y."""
        return sample.positive.maximizing(lambda p: self.graph.distance(y, p)).any()

    def good_to_bad(self, sample: Sample, steps: Candidates) -> Candidates:
        return steps.where(lambda x, y: self.good(sample, x) & ~self.good(sample, y))

    def locators(self, sample: Sample, x: Lazy, y: Lazy) -> tuple[Lazy, Lazy]:
        """The positive s, and the q of either sign, whose arc goes from the good x to the bad y."""
        d = self.graph.distance
        s = self.farthest(sample, y)
        if sample.positive.all(lambda p: d(x, p) <= d(x, s)):
            return s, self.intruder(sample, y, s)
        return s, self.farthest(sample, x)

    def intruder(self, sample: Sample, y: Lazy, s: Lazy) -> Lazy:
        """Any negative that a ball about y must hold in order to hold s."""
        d = self.graph.distance
        return sample.negative.where(lambda z: d(y, z) <= d(y, s)).any()

    def leaves(self, x: Lazy, y: Lazy, s: Lazy, q: Lazy) -> Condition:
        """The step from x to y leaves the vertices that are nearer to s than to q."""
        d = self.graph.distance
        return (d(x, s) < d(x, q)) & (d(y, s) >= d(y, q))

    def located_ball(self, among: Vertices, s: Lazy, q: Lazy, farthest: Lazy) -> Ball:
        """The ball at the tail of the arc of s and q that just reaches `farthest`: a positive q, or s."""
        x, _ = self.arcs(among).where(lambda x, y: self.leaves(x, y, s, q)).any()
        return self.graph.ball(x, self.graph.distance(x, farthest))
