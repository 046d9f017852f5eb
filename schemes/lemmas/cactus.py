"""Lemmas 1 to 6 of the paper, on cacti, as `cactus` reads them.

Throughout, u and v are a diametral pair of two or more positives. A vertex is good if it is the centre of a
realizing ball, and its radius r* is its greatest distance to a positive.
"""

from ballpress.schemes import Condition, Lazy, Lemma, Sample, all_of, any_of
from ballpress.schemes.balls.cactus import PathOfCycles
from ballpress.schemes.balls.cactus_printed import Route
from ballpress.schemes.geometry.cactus import Chain


class _OnChain(PathOfCycles, Lemma):
    def chain(self, sample: Sample) -> Chain:
        return Chain(*sample.positive.diametral_pairs().where(lambda u, v: u != v).each())


class CentreInChain(_OnChain):
    """Lemma 1. A realizing ball still realizes the sample when it shrinks to its centre's gate in C(u, v)."""

    def statement(self, sample: Sample) -> Condition:
        chain = self.chain(sample)
        ball = self.balls.realizing(sample).each()
        gate = chain.gate(ball.centre)
        return self.graph.ball(gate, ball.radius - self.graph.distance(ball.centre, gate)).realizes(sample)


class EndsGiveRadius(_OnChain):
    """Lemma 2. For y in C(u, v), a positive beyond r_y has its gate inside the same cycle as y.

    So if X_C is empty, r* is r_y on all of C(u_0, v_0).
    """

    def statement(self, sample: Sample) -> Condition | bool:
        chain = self.chain(sample)
        if self.any(("first claim", "consequence")) == "first claim":
            y = self.vertices.where(chain.has).each()
            p = (sample.positive - self.ball_through_ends(chain, y)).each()
            return (chain.level(p) == chain.level(y)) & (chain.level(y) % 2 == 1)
        x, parts = self.partition(sample, chain)
        if parts.inside:
            return True
        y = self.region(chain, *self.bounders(sample, parts, x)).each()
        return sample.positive.all(self.ball_through_ends(chain, y).has)


class NearestNegativesSuffice(_OnChain):
    """Lemma 3. If X_C is empty, a vertex of C(u_0, v_0) whose ball of radius r* misses z1 and z2 is good."""

    def statement(self, sample: Sample) -> Condition | bool:
        chain = self.chain(sample)
        x, parts = self.partition(sample, chain)
        if parts.inside:
            return True
        y = self.region(chain, *self.bounders(sample, parts, x)).each()
        ball = self.graph.ball(y, self.graph.distance(y, self.farthest(sample, y)))
        z1, z2 = self.nearest_negatives(sample, parts, x)
        return ball.has(z1) | ball.has(z2) | ball.realizes(sample)


class _OnEdge(_OnChain):
    def edge(self, sample: Sample) -> tuple[Lazy, Lazy]:
        """An arc from a good vertex to a bad one, in a cycle C of C(u, v) with X_C not empty."""
        chain = self.chain(sample)
        w = sample.vertices.where(lambda w: chain.level(w) % 2 == 1).each()
        return self.good_to_bad(sample, self.arcs(self.cycle(chain, w))).each()


class FourCases(_OnEdge):
    """Lemma 4. From a good x to a bad y, r* and the distances to z and to s change in one of four ways."""

    def statement(self, sample: Sample) -> Condition:
        d = self.graph.distance
        x, y = self.edge(sample)
        s, t = self.farthest(sample, y), self.farthest(sample, x)
        z = self.intruder(sample, y, s)
        changes = d(y, s) - d(x, t), d(x, z) - d(y, z), d(y, s) - d(x, s)
        cases = (1, 1, 1), (1, 0, 1), (0, 1, 0), (0, 1, 1)
        return any_of(all_of(change == value for change, value in zip(changes, case)) for case in cases)


class MiddleEdge(Lemma):
    """Lemma 5. A path from a to b has exactly one edge whose first end x has d(x, b) - d(x, a) in {1, 2}."""

    family = "tree"

    def statement(self, sample: Sample) -> Condition:
        d = self.graph.distance
        a, b = self.vertices.pairs().where(lambda a, b: a != b).each()
        first_ends = self.graph.interval(a, b).without(b)
        middle = first_ends.where(lambda x: (d(x, b) - d(x, a) == 1) | (d(x, b) - d(x, a) == 2))
        return middle.exists() & ~middle.at_least(2)


class MiddleEdgeOfRoute(_OnEdge):
    """Lemma 6. The edge that Lemma 5 finds on the path P is xy, and the radius that it gives is r* at x.

    It takes t = s whenever s is farthest from x.
    """

    def statement(self, sample: Sample) -> Condition:
        x, y = self.edge(sample)
        s, q = self.locators(sample, x, y)
        route = Route(self.steps, x, y, s, q)
        radius = self.graph.distance(x, self.farthest(sample, x))
        is_middle = (route.imbalance == 1) | (route.imbalance == 2)
        return route.takes_step & is_middle & (route.radius(sample.positive.has(q)) == radius)
