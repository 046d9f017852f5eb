"""Trees, size 2, with no side information.

Section 3 of the paper announces the size; the construction is ours.

Each of the one or two middle balls of a diametral pair holds every positive, and one of them misses every
negative. If the other does not, a negative in it and the far end of the pair locate the right one.
The scheme for one radius is another, in `tree_radius`.
"""

from collections.abc import Iterable

from ballpress.schemes import Ball, Code, Lazy, Sample, Vertices, if_else
from ballpress.schemes.balls.successor import SuccessorRule
from ballpress.schemes.balls.tree_radius import Anchoring


class Tree(Anchoring, SuccessorRule):
    family = "tree"
    size = 2

    def middle(self, u: Lazy, v: Lazy) -> tuple[Vertices, Lazy]:
        """The middle vertices of the path from u to v, and the radius with which they reach both ends."""
        k = (self.graph.distance(u, v) + 1) // 2
        return self.graph.ball(u, k) & self.graph.ball(v, k), k

    def compress(self, sample: Sample) -> Iterable[int | None]:
        if self.radius is not None:
            return self.keep_anchor(sample)
        if not sample.positive:
            return self.keep_negative(sample)
        d = self.graph.distance
        u, v = self.ends(sample)
        middle, k = self.middle(u, v)
        z = sample.negative.where(lambda z: middle.exists(lambda x: d(x, z) <= k)).any_or_none()
        return self.keep_intruder(u, v, z) if z.exists else (u, v)

    def keep_intruder(self, u: Lazy, v: Lazy, z: Lazy) -> tuple[Lazy, Lazy]:
        d = self.graph.distance
        return if_else(d(u, z) > d(v, z), u, v), z

    def reconstruct(self, code: Code) -> Iterable[int]:
        if self.radius is not None:
            return self.anchored_ball(code)
        if not code.positive:
            return self.ball_without_positives(code)
        if not code.negative:
            middle, k = self.middle(*code.positive.diametral_pair())
            return self.graph.ball(middle.any(), k)
        return self.ball_short_of(code.positive.any(), code.negative.any())

    def ball_short_of(self, w: Lazy, z: Lazy) -> Ball:
        """The middle ball that just misses z, given the far end w of the pair."""
        d = self.graph.distance
        m = d(w, z) // 2
        x = self.vertices.where(lambda x: (d(w, x) == m - 1) & (d(x, z) == m + 1)).any()
        return self.graph.ball(x, m)
