"""Any graph, approximately, with size 2: Section 6 and Proposition 15 of the paper.

Keep a diametral pair of the positives, and answer a ball about its middle. Where the middle of a shortest
path is not a vertex, this takes a vertex beside it and rounds the radius up. The slack is then (2 delta, 2
delta + 1), which for delta > 0 is within the printed (2 delta, 3 delta).
"""

from collections.abc import Iterable

from ballpress.schemes import Ball, Code, Lazy, Sample
from ballpress.schemes.balls.successor import SuccessorRule
from ballpress.schemes.geometry.hyperbolicity import Hyperbolicity


class Hyperbolic(SuccessorRule):
    family = "connected"
    size = 2
    geometry = Hyperbolicity

    @property
    def slack(self) -> tuple[int, int]:
        """(2 delta, 2 delta + 1)."""
        return self.geometry.twice_delta(), self.geometry.twice_delta() + 1

    def compress(self, sample: Sample) -> Iterable[int | None]:
        return sample.positive.diametral_pair() if sample.positive else self.keep_negative(sample)

    def reconstruct(self, code: Code) -> Iterable[int]:
        if code.positive:
            return self.middle_ball(*code.positive.diametral_pair())
        return self.ball_after(code.negative.any()) if code.negative else self.balls.any()

    def middle_ball(self, u: Lazy, v: Lazy) -> Ball:
        r = (self.graph.distance(u, v) + 1) // 2
        return self.graph.ball((self.graph.ball(u, r) & self.graph.ball(v, r)).any(), r)
