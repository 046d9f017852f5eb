"""Trees, size 2, with no side information. Section 3 of the paper announces the size; the construction is ours.

Each of the one or two middle balls of a diametral pair holds every positive, and one of them misses every
negative. If the other does not, a negative in it and the far end of the pair locate the right one.
"""

from typing import Any

from ballpress.schemes import Code, Lazy, Sample, Vertices, if_else
from ballpress.schemes.balls.successor import SuccessorRule


class Tree(SuccessorRule):
    family = "tree"
    size = 2

    def middle(self, u: Lazy, v: Lazy) -> tuple[Vertices, Lazy]:
        """The middle vertices of the path from u to v, and the radius with which they reach both ends."""
        k = (self.graph.distance(u, v) + 1) // 2
        return self.graph.ball(u, k) & self.graph.ball(v, k), k

    def compress(self, sample: Sample) -> Any:
        if not sample.positive:
            return self.keep_negative(sample)
        d = self.graph.distance
        u, v = sample.positive.diametral_pair()
        middle, k = self.middle(u, v)
        z = sample.negative.where(lambda z: middle.exists(lambda x: d(x, z) <= k)).any_or_none()
        if not z.exists:
            return u, v
        return if_else(d(u, z) > d(v, z), u, v), z

    def reconstruct(self, code: Code) -> Any:
        d = self.graph.distance
        if not code.positive:
            return self.ball_after(code.negative.any()) if code.negative else self.balls.largest().any()
        if not code.negative:
            middle, k = self.middle(*code.positive.diametral_pair())
            return self.graph.ball(middle.any(), k)
        w, z = code.positive.any(), code.negative.any()
        m = d(w, z) // 2
        return self.graph.ball(
            self.vertices.where(lambda x: (d(w, x) == m - 1) & (d(x, z) == m + 1)).any(), m
        )
