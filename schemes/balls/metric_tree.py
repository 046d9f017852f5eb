"""Metric trees, size 2, unlabeled: the sketch that opens Section 3 of the paper.

Keep a diametral pair of the positives, and answer the smallest ball that holds both. Its centre is a vertex
or the middle of an edge; other centres give no new set of vertices. A sample with no positive gets the empty
set, which is the ball of radius 0 about the middle of any edge.
"""

from collections.abc import Iterable

from ballpress.schemes import Ball, Code, Lazy, Sample, Scheme, tuples


class Midpoint(Scheme):
    """The two maps, which Section 6 of the paper applies to every graph."""

    size = 2
    labeled = False
    empty_set = True

    def compress(self, sample: Sample) -> Iterable[int | None]:
        return sample.positive.diametral_pair()

    def reconstruct(self, code: Code) -> Iterable[int]:
        return self.midpoint_ball(*code.vertices.diametral_pair()) if code.vertices else ()

    def midpoint(self, u: Lazy, v: Lazy) -> tuple[Lazy, Lazy]:
        """The ends of the middle edge of any shortest path from u to v, or its middle vertex twice."""
        d = self.graph.distance
        middle = tuples(self.graph.ball(u, d(u, v) // 2), self.graph.ball(v, d(u, v) // 2))
        return middle.where(lambda a, b: d(a, b) == d(u, v) % 2).any()

    def midpoint_ball(self, u: Lazy, v: Lazy) -> Ball:
        """The ball of radius d(u, v) / 2 about it."""
        a, b = self.midpoint(u, v)
        return self.graph.edge_ball(a, b, self.graph.distance(u, v) // 2)


class MetricTree(Midpoint):
    family = "tree"
    mid_edge = True
