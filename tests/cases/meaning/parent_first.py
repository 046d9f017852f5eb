"""Wrong: it assumes that a parent is numbered before its child, and fails on a path of 3 vertices."""

from ballpress.schemes import Scheme


class SmallestIsTop(Scheme):
    family = "tree"
    radius = 1
    size = 1
    bits = 2
    proper = False

    def parent(self, v):
        return min([v, *self.graph.neighbours(v)])

    def compress(self, sample):
        if len(sample.positive) <= 1:
            return self.code(sample.positive, info=0)
        G = self.graph
        c = self.any([c for c in G.vertices if G.ball(c, 1) & sample.vertices == sample.positive])
        x = max(sample.positive)
        return self.code([x], info=1 if x == c else 2)

    def reconstruct(self, code):
        if code.info == 0:
            return code.positive
        (x,) = code.positive
        return self.graph.ball(x if code.info == 1 else self.parent(x), 1)
