"""Section 3 of the paper read to the letter, which is refuted.

Where a definition has a gap, this takes the reading of `cactus`. It differs from `cactus` in three steps,
each enough to refute it: the choice of w1 and w2, the choice of t, and an absolute value in (R5ii) to (R5v).
"""

from collections.abc import Callable

from ballpress.schemes import Ball, Code, Condition, Lazy, Sample, Vertices, if_else
from ballpress.schemes.balls.cactus import Cactus, Partition
from ballpress.schemes.geometry.cactus import Blocks
from ballpress.schemes.language.geometry import Metric


class Route:
    """The path P from s to q that goes round the cycle of the edge xy in the sense that `steps` counts."""

    def __init__(self, steps: Callable[[Lazy, Lazy], Lazy], x: Lazy, y: Lazy, s: Lazy, q: Lazy) -> None:
        d = Metric.distance
        a, b = Blocks.gate(x, y, s), Blocks.gate(x, y, q)
        self.takes_step = (steps(x, y) == 1) & (steps(a, x) < steps(a, b))  # from x to y
        to_x = d(s, a) + steps(a, x)
        self.imbalance = d(s, a) + steps(a, b) + d(b, q) - 2 * to_x  # d'(x, q) - d'(x, s)
        self._radii = d(x, q), if_else(to_x == d(y, s), d(y, s), d(y, s) - 1)

    def radius(self, q_is_positive: Condition) -> Lazy:
        """The radius at x, by Lemma 6."""
        return if_else(q_is_positive, *self._radii)


class CactusPrinted(Cactus):
    def bounders(self, sample: Sample, parts: Partition, x: Lazy) -> tuple[Lazy, Lazy]:
        """The text measures from u_0 and v_0, through which each side reaches x."""
        w1 = parts.before.minimizing(lambda w: self.graph.distance(x, w)).any()
        w2 = parts.after.minimizing(lambda w: self.graph.distance(x, w)).any()
        return w1, w2

    def locators(self, sample: Sample, x: Lazy, y: Lazy) -> tuple[Lazy, Lazy]:
        d = self.graph.distance
        s = self.farthest(sample, y)
        t = s if sample.positive.all(lambda p: d(x, p) < d(y, s)) else self.farthest(sample, x)
        return s, self.intruder(sample, y, s) if t == s else t

    def keep_edge(self, sample: Sample, cycle: Vertices, w: Lazy) -> tuple[Lazy | None, ...]:
        edges = cycle.pairs().where(lambda x, y: self.graph.distance(x, y) == 1)
        x, y = self.good_to_bad(sample, edges).any()
        s, q = self.locators(sample, x, y)
        if Route(self.steps, x, y, s, q).takes_step | Route(self.steps, y, x, s, q).takes_step:
            return None, w, s, q
        return w, None, s, q

    def is_middle(self, imbalance: Lazy) -> Condition:
        return (abs(imbalance) == 1) | (abs(imbalance) == 2)

    def ball_at_edge(self, code: Code, cycle: Vertices, s: Lazy, q: Lazy) -> Ball:
        steps = self.steps if code.slots[3].exists else lambda a, b: self.steps(b, a)

        def is_chosen(x: Lazy, y: Lazy) -> Condition:
            route = Route(steps, x, y, s, q)
            return route.takes_step & self.is_middle(route.imbalance)

        x, y = cycle.pairs().where(is_chosen).any()
        return self.graph.ball(x, Route(steps, x, y, s, q).radius(code.positive.has(q)))
