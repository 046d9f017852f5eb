"""Metric trees, size 2, unlabeled: the sketch that opens Section 3 of the paper.

Keep a diametral pair of the positives, and answer the smallest ball that holds both. Its centre is a vertex
or the middle of an edge; other centres give no new set of vertices. A sample with no positive gets the empty
set, which is the ball of radius 0 about the middle of any edge.
"""

from typing import Any

from ballpress.schemes import Ball, Code, Lazy, Sample, Scheme, tuples


class Midpoint(Scheme):
    """The two maps, which Section 6 of the paper applies to every graph."""

    size = 2
    labeled = False
    empty_set = True

    def compress(self, sample: Sample) -> Any:
        return sample.positive.diametral_pair()

    def reconstruct(self, code: Code) -> Any:
        return self.midpoint_ball(*code.vertices.diametral_pair()) if code.vertices else ()

    def midpoint_ball(self, u: Lazy, v: Lazy) -> Ball:
        """The ball of radius d(u, v) / 2 about the middle of any shortest path from u to v."""
        d = self.graph.distance
        half = d(u, v) // 2
        middle = tuples(self.graph.ball(u, half), self.graph.ball(v, half))
        a, b = middle.where(lambda a, b: d(a, b) == d(u, v) % 2).any()
        return self.graph.edge_ball(a, b, half)


class MetricTree(Midpoint):
    family = "tree"
    mid_edge = True
