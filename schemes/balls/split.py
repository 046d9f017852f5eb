"""Split graphs, size max(2, omega), with the slots as side information.

Section 7 of the paper announces the size; the construction is ours.

The graph is a maximum clique K = (k_1, ..., k_omega) and a stable set S, and slot i speaks of k_i. Besides
single vertices and the whole graph, a ball is small, N[s] for s in S, or big: K and the neighbours of its
hub, which is {k} for the ball N[k] and N(s) for the ball of radius 2 about s. For a big ball, slot i shows by
a neighbour of k_i whether k_i may be in the hub. For a small one, the signs in K leave a list of centres, and
the successor rule finds one that is not negative.
"""

from collections.abc import Iterable

from ballpress.schemes import Ball, Balls, Code, Condition, Lazy, Sample, Vertices, all_of, if_else, maximum
from ballpress.schemes.balls.successor import SuccessorRule
from ballpress.schemes.geometry.split import Clique


class Split(SuccessorRule):
    family = "split"
    ordered = True
    clique = Clique

    @property
    def size(self) -> int:
        """max(2, omega)."""
        return maximum(2, self.clique.omega())

    @property
    def stable(self) -> Vertices:
        return self.vertices.where(lambda v: ~self.clique.has(v))

    def k(self, i: int) -> Vertices:
        """The vertex of K that a slot speaks of, as a set."""
        return self.vertices.where(lambda v: self.clique.place(v) == i)

    def is_big(self, ball: Ball) -> Condition:
        return ball.radius == if_else(self.clique.has(ball.centre), 1, 2)

    def is_small(self, ball: Ball) -> Condition:
        return ~self.clique.has(ball.centre) & (ball.radius == 1)

    def in_hub(self, ball: Ball, i: int) -> Condition:
        return self.k(i).exists(lambda k: self.graph.distance(ball.centre, k) < ball.radius)

    def centres(self, signs: Sample | Code) -> Vertices:
        """The vertices of S that are adjacent to the positives of K and to none of its negatives."""
        in_clique = self.vertices.where(self.clique.has)
        return self.stable.where(lambda s: in_clique.all(lambda k: self.graph.ball(s, 1).fits(signs, k)))

    def twins(self, z: Lazy) -> Vertices:
        in_clique, d = self.vertices.where(self.clique.has), self.graph.distance
        return self.stable.where(lambda s: in_clique.all(lambda k: d(s, k) == d(z, k)))

    def following(self, z: Lazy, cyclic_list: Vertices) -> Vertices:
        """The member that comes next after z, as a set."""
        return cyclic_list.minimizing(lambda s: self.clique.skipped(z, s))

    def compress(self, sample: Sample) -> Iterable[int | None]:
        if not sample.negative:
            return ()
        if not sample.positive:
            return self.keep_negative(sample) * int(self.size)
        if not sample.positive.at_least(2):
            return [sample.positive.any()]
        ball = self.balls.where(lambda ball: self.is_big(ball) | self.is_small(ball)).realizing(sample).any()
        if self.is_big(ball):
            return [self.keep_neighbour(sample, ball, i) for i in range(self.clique.omega())]
        if sample.positive.has(ball.centre):
            return ball.centre, sample.positive.without(ball.centre).any()
        return self.keep_clique(sample)

    def keep_neighbour(self, sample: Sample, ball: Ball, i: int) -> Lazy:
        """Any neighbour of k_i in S that is positive if k_i is in the hub, and negative if it is not."""
        near = self.stable.where(lambda s: self.k(i).exists(self.graph.ball(s, 1).has))
        in_hub = self.in_hub(ball, i)
        return near.where(
            lambda s: (in_hub & sample.positive.has(s)) | (~in_hub & sample.negative.has(s))
        ).any_or_none()

    def keep_clique(self, sample: Sample) -> Iterable[int | None]:
        """The sample's part in K, and in the other slots a negative centre z, if there is one.

        If no slot is left for z, the centres are the twins of z, so z stands for the signs in K.
        """
        z = self.before_a_free_centre(sample, self.centres(sample))
        if z.exists & self.vertices.where(self.clique.has).all(sample.vertices.has):
            return sample.positive.any(), z
        return [(self.k(i) & sample.vertices).any_or_none().otherwise(z) for i in range(self.clique.omega())]

    def before_a_free_centre(self, sample: Sample, centres: Vertices) -> Lazy:
        negative = centres & sample.negative
        return negative.where(lambda z: (self.following(z, centres) - sample.negative).exists()).any_or_none()

    def reconstruct(self, code: Code) -> Iterable[int]:
        first, second, *_ = slots = code.slots
        if all_of(~slot.exists for slot in slots):
            return self.balls.largest().any()
        if all_of(code.negative.has(slot) for slot in slots):
            return self.ball_after(first)
        if code.positive.has(first) & all_of(~slot.exists for slot in slots[1:]):
            return self.graph.ball(first, 0)
        positive_in_clique = code.positive.where(self.clique.has)
        if not positive_in_clique:
            return self.big_ball(code)
        if not positive_in_clique.at_least(2):
            centre = self.following(second, self.twins(second)).any() if self.clique.has(first) else first
            return self.graph.ball(centre, 1)
        z, centres = (code.negative & self.stable).any_or_none(), self.centres(code)
        return self.graph.ball((self.following(z, centres) if z.exists else centres).any(), 1)

    def big_ball(self, code: Code) -> Ball:
        return self.obeying(self.balls.where(self.is_big), code).any()

    def obeying(self, balls: Balls, code: Code) -> Balls:
        """Those whose hub has k_i if slot i is positive, and lacks it if the slot is negative."""
        slots = list(enumerate(code.slots))
        return balls.where(lambda ball: all_of(self.obeys(ball, code, i, slot) for i, slot in slots))

    def obeys(self, ball: Ball, code: Code, i: int, slot: Lazy) -> Condition:
        in_hub = self.in_hub(ball, i)
        return code.positive.has(slot).implies(in_hub) & code.negative.has(slot).implies(~in_hub)
