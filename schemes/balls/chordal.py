"""Chordal graphs, with 7 slots and 2 omega + 6 bits. It is written in ordinary Python.

Whether size O(omega) is enough is open in the paper; the construction is ours. In a binary tree decomposition
into cliques, the meets of the sample's nodes cut the tree into regions, each with a gate above it and perhaps
one below. Three vertices and two bits name the region of a realizing centre. Every path from that region to
the sample passes the bag of a gate, and the distances from a vertex to a clique differ by at most 1. So one
positive, one negative and omega + 2 bits say how far a ball may reach beyond each vertex of the bag. The
signs of the code are not read.
"""

from collections.abc import Sequence
from functools import cached_property
from os.path import commonprefix

from ballpress.schemes import Ball, Code, Kept, Sample, Scheme
from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.decompositions import ROOT, Decomposition, Node, binary_decomposition

Slot = int | None
Bag = Sequence[int]


class Chordal(Scheme):
    family = "chordal"
    size = 7
    ordered = True
    labeled = False

    @cached_property
    def tree(self) -> Decomposition:
        return binary_decomposition(Graph.from_edges(self.graph.n, self.graph.edges))

    @cached_property
    def bits_per_bag(self) -> int:
        return max(len(bag) for bag in self.tree.bags.values()) + 2

    @property
    def bits(self) -> int:
        """2 omega + 6."""
        return 2 + 2 * self.bits_per_bag

    def meet(self, x: Slot, y: Slot) -> Node:
        """The lowest common ancestor of the nodes of two vertices. An empty slot stands for the root."""
        if x is None or y is None:
            return ROOT
        return commonprefix([self.tree.homes[x], self.tree.homes[y]])  # noqa: RUF071

    def depth(self, z: int, bag: Bag) -> int:
        return min(self.graph.distance(z, v) for v in bag)

    def compress(self, sample: Sample) -> Kept:
        ball = self.any(self.balls.realizing(sample))
        home = self.tree.homes[ball.centre]
        meets = {self.meet(x, y): (x, y) for x in sample.vertices for y in sample.vertices}
        upper = max((node for node in meets if is_below(home, node)), key=len, default=ROOT)
        top = home[: len(upper) + 1]
        lower = min((node for node in meets if node.startswith(top)), key=len, default=None)
        p, q, upper_bits = self.describe(sample, ball, self.tree.bags[upper])
        if lower is None:
            x, y = meets.get(upper, (None, None))
            return self.code([x, y, None, p, q], info=int(top[-1]) + 4 * upper_bits)
        x, y = meets[lower]
        z = next((z for z in sample.vertices if self.meet(x, z) == upper), None)
        s, t, lower_bits = self.describe(sample, ball, self.tree.bags[lower])
        info = int(top[-1]) + 2 + 4 * (upper_bits + (lower_bits << self.bits_per_bag))
        return self.code([x, y, z, p, q, s, t], info)

    def describe(self, sample: Sample, ball: Ball, bag: Bag) -> tuple[Slot, Slot, int]:
        """The served positive that is farthest from the bag, the nearest negative, and the bits."""
        d = self.graph.distance
        spare = ball.radius - self.depth(ball.centre, bag)
        p = max(self.served(sample, ball, bag), key=lambda p: self.depth(p, bag), default=None)
        q = min(sample.negative, key=lambda q: self.depth(q, bag), default=None)
        overshoots = p is not None and spare > self.depth(p, bag)
        touches = q is not None and spare == self.depth(q, bag)
        nearest = [ball.radius - d(ball.centre, v) == spare for v in bag]
        return p, q, sum(bit << k for k, bit in enumerate([overshoots, touches, *nearest]))

    def served(self, sample: Sample, ball: Ball, bag: Bag) -> list[int]:
        """The positives that the ball reaches by way of the bag."""
        d = self.graph.distance
        return [p for p in sample.positive if any(d(ball.centre, v) + d(v, p) <= ball.radius for v in bag)]

    def reconstruct(self, code: Code) -> Ball:
        x, y, z, p, q, s, t = code.slots
        has_lower = code.bit(1)
        upper = self.meet(x, z) if has_lower else self.meet(x, y)
        lower = self.meet(x, y) if has_lower else None
        region = self.region(upper + str(code.info % 2), lower)
        lower_bits, upper_bits = divmod(code.info // 4, 2**self.bits_per_bag)
        limits = self.limits(self.tree.bags[upper], p, q, upper_bits)
        if lower is not None:
            limits += self.limits(self.tree.bags[lower], s, t, lower_bits)
        d = self.graph.distance
        return self.any(
            ball
            for ball in self.balls
            if ball.centre in region
            and all(least <= ball.radius - d(ball.centre, v) <= most for v, least, most in limits)
        )

    def region(self, top: Node, lower: Node | None) -> list[int]:
        """The vertices whose nodes are in the subtree of `top`, and not below the lower gate."""
        homes = self.tree.homes
        subtree = [c for c in self.graph.vertices if homes[c].startswith(top)]
        return [c for c in subtree if lower is None or not is_below(homes[c], lower)]

    def limits(self, bag: Bag, p: Slot, q: Slot, bits: int) -> list[tuple[int, int, int]]:
        """Each vertex of the bag, with the least and the most that the answer may reach beyond it."""
        overshoots, touches = bits & 1, bits >> 1 & 1
        limits = []
        for k, v in enumerate(bag):
            is_nearest = bits >> (k + 2) & 1
            least = self.depth(p, bag) + overshoots if p is not None and is_nearest else -self.graph.n
            most = self.graph.n if q is None else self.depth(q, bag) - 1 + (touches & is_nearest)
            limits.append((v, least, most))
        return limits


def is_below(node: Node, ancestor: Node) -> bool:
    return node != ancestor and node.startswith(ancestor)
