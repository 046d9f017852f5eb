"""Axioms of every connected graph, and of trees."""

from ballpress.schemes import Condition, Sample, maximum
from ballpress.schemes.axioms.base import Axiom
from ballpress.schemes.geometry.hyperbolicity import Hyperbolicity
from ballpress.schemes.language.geometry import Metric, Numbering


class Distance(Axiom):
    """d(u, v) = d(v, u) >= 0, and it is 0 exactly if u = v."""

    def statement(self, sample: Sample) -> Condition:
        u, v = self.arbitrary(2)
        length = self.d(u, v)
        return (length == self.d(v, u)) & (length >= 0) & ((length == 0) == (u == v))


class Triangle(Axiom):
    """d(u, w) <= d(u, v) + d(v, w)."""

    def statement(self, sample: Sample) -> Condition:
        u, v, w = self.arbitrary(3)
        return self.d(u, w) <= self.d(u, v) + self.d(v, w)


class LargestRadius(Axiom):
    """The largest radius of a ball is at least 1 and at least every distance."""

    def statement(self, sample: Sample) -> Condition:
        u, v = self.arbitrary(2)
        return Metric.largest_radius() >= maximum(1, self.d(u, v))


class Middle(Axiom):
    """Some shortest path from u to v has a middle vertex or a middle edge."""

    def statement(self, sample: Sample) -> Condition:
        u, v = self.arbitrary(2)
        d, half, odd = self.d, self.d(u, v) // 2, self.d(u, v) % 2
        return self.vertices.pairs().exists(
            lambda a, b: (d(u, a) == half) & (d(a, b) == odd) & (d(v, b) == half)
        )


class Successor(Axiom):
    """If some vertices are negative and some are not, then some negative has a successor that is not.

    By induction along the cyclic order of the vertices.
    """

    about = (Numbering.successor,)

    def statement(self, sample: Sample) -> Condition:
        negative = sample.negative
        mixed = negative.exists() & (self.vertices - negative).exists()
        return mixed.implies(negative.exists(lambda z: ~negative.has(self.graph.successor(z))))


class FourPoints(Axiom):
    """d(a, b) + d(c, e) <= max(d(a, c) + d(b, e), d(a, e) + d(b, c)).

    It characterizes the metrics of trees (Buneman, 1974).
    """

    def gap(self) -> int:
        return 0

    def statement(self, sample: Sample) -> Condition:
        a, b, c, e = self.arbitrary(4)
        d = self.d
        spare = d(a, b) + d(c, e) - self.gap()
        return (spare <= d(a, c) + d(b, e)) | (spare <= d(a, e) + d(b, c))


class HyperbolicFourPoints(FourPoints):
    """d(a, b) + d(c, e) <= max(d(a, c) + d(b, e), d(a, e) + d(b, c)) + 2 delta.

    This is the definition of delta.
    """

    about = (Hyperbolicity.twice_delta,)

    def gap(self) -> int:
        return Hyperbolicity.twice_delta()


class Bipartite(Axiom):
    """The ends of an edge are at different distances from any vertex."""

    def statement(self, sample: Sample) -> Condition:
        u, v, w = self.arbitrary(3)
        return (self.d(u, v) == 1).implies(self.d(u, w) != self.d(v, w))
