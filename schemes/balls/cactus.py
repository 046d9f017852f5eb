"""Cacti, size 6: Section 3 and Proposition 7 of the paper.

The code is (u, v; w1, w2; z1, z2). A realizing centre lies in the path of cycles C(u, v) of a diametral pair.
The middle slots give the region of C(u, v) that holds it, and the last two its place and the radius.

It departs from the text in these places.
- w1 and w2 have the gates nearest to the block C of the centre; the text takes the nearest vertices.
- t = s whenever s is farthest from x; the text forces that only if the radius grows from x to y.
- Two comparisons of distances find the edge xy, in place of the path P and Lemmas 5 and 6. It is always taken
  clockwise, so cases (C5iii) and (C5v) are not needed.
- C may be a bridge, and a vertex whose gate is a hinge of C(u, v) is never in X_C.
"""

from collections.abc import Iterable

from ballpress.schemes import Ball, Code, Lazy, Sample, Scheme, Vertices, if_else, maximum
from ballpress.schemes.balls.crossing import Crossing
from ballpress.schemes.geometry.cactus import Chain


class Partition:
    """The sample about the block of an edge xy of C(u, v): the paper's X_u, X_C and X_v."""

    def __init__(self, sample: Sample, chain: Chain, x: Lazy, y: Lazy) -> None:
        self.chain = chain
        self.block = Chain(x, y)
        block = chain.block_of(x, y)
        self.before = sample.vertices.where(lambda w: chain.level(w) < block)
        self.inside = sample.vertices.where(lambda w: chain.level(w) == block)
        self.after = sample.vertices.where(lambda w: chain.level(w) > block)


class PathOfCycles(Crossing):
    """The steps that the scheme shares with the paper's lemmas."""

    def partition(self, sample: Sample, chain: Chain) -> tuple[Lazy, Partition]:
        """Any good vertex x of the chain, and the sample about any block of the chain through x."""
        x, y = self.arcs(self.vertices.where(chain.has)).where(lambda x, y: self.good(sample, x)).any()
        return x, Partition(sample, chain, x, y)

    def cycle(self, chain: Chain, w: Lazy) -> Vertices:
        """The cycle C of the chain, given a vertex w of X_C."""
        return self.vertices.where(lambda y: chain.in_block(chain.level(w), y))

    def bounders(self, sample: Sample, parts: Partition, x: Lazy) -> tuple[Lazy, Lazy]:
        """w1 and w2."""
        level = parts.chain.level
        return parts.before.maximizing(level).any(), parts.after.minimizing(level).any()

    def nearest_negatives(self, sample: Sample, parts: Partition, x: Lazy) -> tuple[Lazy, Lazy]:
        """z1 and z2."""
        z1 = (parts.before & sample.negative).argmin(lambda z: self.graph.distance(x, z))
        z2 = (parts.after & sample.negative).argmin(lambda z: self.graph.distance(x, z))
        return z1, z2

    def region(self, chain: Chain, w1: Lazy, w2: Lazy) -> Vertices:
        """C(u_0, v_0): the chain from the first hinge at or after the gate of w1 to the last before w2."""
        low, high = (chain.level(w1) + 1) // 2 * 2, chain.level(w2) // 2 * 2
        return self.vertices.where(lambda y: chain.between(low, high, y))

    def ball_through_ends(self, chain: Chain, y: Lazy) -> Ball:
        """The ball of radius r_y about y."""
        d = self.graph.distance
        return self.graph.ball(y, maximum(d(y, chain.u), d(y, chain.v)))


class Cactus(PathOfCycles, Scheme):
    size = 6
    ordered = True
    empty_set = True

    def compress(self, sample: Sample) -> Iterable[int | None]:
        if not sample.negative:  # (C1)
            return ()
        if not sample.positive.at_least(2):  # (C2), (C3)
            return sample.positive.any_or_none(), None, None, None, sample.negative.any()
        u, v = self.ends(sample)
        x, parts = self.partition(sample, Chain(u, v))
        if not parts.inside:  # (C4)
            return u, v, *self.bounders(sample, parts, x), *self.nearest_negatives(sample, parts, x)
        w = parts.inside.any()
        cycle = self.vertices.where(parts.block.has)
        if cycle.all(lambda y: self.good(sample, y)):  # (C5i)
            return u, v, w, None, self.farthest(sample, parts.chain.gate(w))
        return u, v, *self.keep_edge(sample, cycle, w)

    def ends(self, sample: Sample) -> tuple[Lazy, Lazy]:
        return sample.positive.diametral_pair()

    def keep_edge(self, sample: Sample, cycle: Vertices, w: Lazy) -> tuple[Lazy | None, ...]:
        """(C5ii), (C5iv): the last four slots, for a cycle with both good and bad vertices."""
        x, y = self.good_to_bad(sample, self.arcs(cycle)).any()
        return None, w, *self.locators(sample, x, y)

    def reconstruct(self, code: Code) -> Iterable[int]:
        u, v, w1, w2, z1, z2 = code.slots
        if not u.exists:  # (R1), (R2)
            return () if z1.exists else self.balls.largest().any()
        if not v.exists:  # (R3)
            return self.graph.ball(u, 0)
        chain = Chain(u, v)
        if w1.exists and w2.exists:  # (R4)
            centres = self.region(chain, w1, w2)
            for z in z1, z2:
                centres = centres.where(z, lambda y, z: ~self.ball_through_ends(chain, y).has(z))
            return self.ball_through_ends(chain, centres.any())
        if not z2.exists:  # (R5i)
            return self.ball_at_gate(chain, w1, z1)
        return self.ball_at_edge(code, self.cycle(chain, w2 if w2.exists else w1), z1, z2)

    def ball_at_gate(self, chain: Chain, w: Lazy, s: Lazy) -> Ball:
        return self.graph.ball(chain.gate(w), self.graph.distance(chain.gate(w), s))

    def ball_at_edge(self, code: Code, cycle: Vertices, s: Lazy, q: Lazy) -> Ball:
        """(R5ii), (R5iv)."""
        return self.located_ball(cycle, s, q, farthest=if_else(code.positive.has(q), q, s))
