"""Axioms of cacti: their arcs, and the path of cycles C(u, v) with its gates and levels."""

from ballpress.schemes import Condition, Sample, Vertices
from ballpress.schemes.axioms.base import Axiom
from ballpress.schemes.balls.crossing import Crossing
from ballpress.schemes.geometry.cactus import Blocks, Chain


class OnArcs(Crossing, Axiom):
    def turns_bad(self, sample: Sample, among: Vertices) -> Condition:
        """If these vertices are neither all good nor all bad, an arc among them goes from good to bad."""
        good = among.where(lambda y: self.good(sample, y))
        return (good.exists() & (among - good).exists()).implies(
            self.good_to_bad(sample, self.arcs(among)).exists()
        )


class OfArcs(OnArcs):
    about = (Blocks.steps,)


class ArcsAreEdges(OfArcs):
    """The ends of an arc are adjacent."""

    def statement(self, sample: Sample) -> Condition:
        return self.d(*self.arcs(self.vertices).each()) == 1


class OneArcLeaves(OfArcs):
    """At most one arc leaves the set of vertices that are nearer to s than to q.

    That set and its complement are connected, so between them are one bridge or two edges of one cycle.
    """

    def statement(self, sample: Sample) -> Condition:
        s, q = self.arbitrary(2)
        leaving = self.arcs(self.vertices).where(lambda x, y: self.leaves(x, y, s, q))
        return leaving.each()[0] == leaving.each()[0]


class GoodToBad(OfArcs):
    """If some vertices are good (centres of realizing balls) and some are bad, an arc goes from a good
    one to a bad one.

    By induction along a directed path between them.
    """

    unless = (Blocks.level, Blocks.gate)
    for_choices = True

    def statement(self, sample: Sample) -> Condition:
        return self.turns_bad(sample, self.vertices)


class OfChain(Axiom):
    about = (Blocks.level, Blocks.gate)


class Levels(OfChain):
    """Levels run from 0 at u to an even number at v, and a vertex has the level of its gate in C(u, v)."""

    def statement(self, sample: Sample) -> Condition:
        u, v, w = self.arbitrary(3)
        level = Chain(u, v).level
        return (level(u) == 0) & (level(w) >= 0) & (level(w) <= level(v)) & (level(v) % 2 == 0)


class Gates(OfChain):
    """The gate of w is in C(u, v) and has the level of w, and u and v are in C(u, v)."""

    def statement(self, sample: Sample) -> Condition:
        u, v, w = self.arbitrary(3)
        chain = Chain(u, v)
        gate = chain.gate(w)
        return chain.has(u) & chain.has(v) & chain.has(gate) & (chain.level(gate) == chain.level(w))


class ThroughGate(OfChain):
    """If w and z have different gates in C(u, v), or z is in it, a shortest path from w to z passes the
    gate of w."""

    def statement(self, sample: Sample) -> Condition:
        u, v, w, z = self.arbitrary(4)
        chain = Chain(u, v)
        return ((chain.gate(w) != chain.gate(z)) | chain.has(z)).implies(self.between(w, chain.gate(w), z))


class ThroughHinge(OfChain):
    """If a hinge of C(u, v) separates w, on the side of u, from z, then
    d(w, z) + d(u, v) = d(w, v) + d(u, z).

    All four shortest paths pass the hinge. There is one if w has a lower level, or the same even level and
    one of the two is the hinge itself.
    """

    def statement(self, sample: Sample) -> Condition:
        u, v, w, z = self.arbitrary(4)
        chain, d = Chain(u, v), self.d
        low, high = chain.level(w), chain.level(z)
        separated = (low < high) | ((low == high) & (low % 2 == 0) & (chain.has(w) | chain.has(z)))
        return separated.implies(d(w, z) + d(u, v) == d(w, v) + d(u, z))


class ChainArcs(OfChain, OnArcs):
    """If u and v differ, each vertex of C(u, v) has an arc to another."""

    for_choices = True

    def statement(self, sample: Sample) -> Condition:
        u, v, x = self.arbitrary(3)
        chain = Chain(u, v)
        onwards = self.vertices.exists(lambda y: (self.steps(x, y) == 1) & chain.has(y))
        return ((u != v) & chain.has(x)).implies(onwards)


class ArcInBlock(OfChain, OnArcs):
    """An arc of C(u, v) lies in one of its blocks, and has two different ends."""

    def statement(self, sample: Sample) -> Condition:
        u, v = self.arbitrary(2)
        chain = Chain(u, v)
        x, y = self.arcs(self.vertices.where(chain.has)).each()
        block = chain.block_of(x, y)
        return chain.in_block(block, x) & chain.in_block(block, y) & (block < chain.level(v))


class BlockOfArc(OfChain, OnArcs):
    """For an arc xy of C(u, v), the vertices of C(x, y) are those of its block in C(u, v)."""

    def statement(self, sample: Sample) -> Condition:
        u, v = self.arbitrary(2)
        chain = Chain(u, v)
        x, y = self.arcs(self.vertices.where(chain.has)).each()
        z = self.vertices.each()
        return Chain(x, y).has(z) == chain.in_block(chain.block_of(x, y), z)


class GoodToBadInBlock(OfChain, OnArcs):
    """If the block of an arc has good vertices (centres of realizing balls) and bad ones, an arc of that
    block goes from a good one to a bad one.

    By induction round the block.
    """

    for_choices = True

    def statement(self, sample: Sample) -> Condition:
        block = Chain(*self.arcs(self.vertices).each())
        return self.turns_bad(sample, self.vertices.where(block.has))
