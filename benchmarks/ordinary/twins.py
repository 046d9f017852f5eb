"""Three shipped schemes again, in ordinary Python with `self.any` for their free choices."""

from ballpress.schemes import Scheme
from ballpress.schemes.geometry.cactus import Blocks
from ballpress.schemes.geometry.interval import IntervalModel


class Twin(Scheme):
    def lone_negatives(self, sample):
        return [z for z in sample.negative if self.graph.successor(z) not in sample.negative]

    def without_positives(self, z):
        return self.graph.vertices if z is None else self.graph.ball(self.graph.successor(z), 0)


class Interval(Twin):
    family = "interval"
    size = 4
    ordered = True
    model = IntervalModel

    def compress(self, sample):
        start, end = self.model.start, self.model.end
        if not sample.positive:
            return [None, None, self.any(self.lone_negatives(sample))] if sample.negative else []
        if len(sample.positive) == 1:
            return list(sample.positive)
        u, v = min(sample.positive, key=end), max(sample.positive, key=start)
        x = self.any([ball for ball in self.balls if ball.radius >= 1 and ball.realizes(sample)]).centre
        p = max((z for z in sample.negative if end(z) < start(x)), key=end, default=None)
        q = min((z for z in sample.negative if end(x) < start(z)), key=start, default=None)
        return u if u != v else None, v, p, q

    def reconstruct(self, code):
        start, end = self.model.start, self.model.end
        u, v, p, q = code.slots
        if v is None:
            return self.without_positives(p) if u is None else self.graph.ball(u, 0)
        return self.any(
            ball
            for ball in self.balls
            if ball.radius >= 1 and v in ball and (u is None or u in ball)
            if p is None or (p not in ball and end(p) < start(ball.centre))
            if q is None or (q not in ball and end(ball.centre) < start(q))
        )


class Tree(Twin):
    family = "tree"
    size = 2

    def middle(self, u, v):
        d = self.graph.distance
        k = (d(u, v) + 1) // 2
        return [x for x in self.graph.vertices if d(u, x) <= k and d(v, x) <= k], k

    def compress(self, sample):
        d = self.graph.distance
        if not sample.positive:
            return [self.any(self.lone_negatives(sample))] if sample.negative else []
        pairs = [(u, v) for u in sample.positive for v in sample.positive]
        diameter = max(d(u, v) for u, v in pairs)
        u, v = self.any([(u, v) for u, v in pairs if d(u, v) == diameter])
        middle, k = self.middle(u, v)
        intruders = [z for z in sample.negative if any(d(x, z) <= k for x in middle)]
        if not intruders:
            return u, v
        z = self.any(intruders)
        return u if d(u, z) > d(v, z) else v, z

    def reconstruct(self, code):
        d = self.graph.distance
        if not code.positive:
            return self.without_positives(min(code.negative, default=None))
        if not code.negative:
            middle, k = self.middle(min(code.positive), max(code.positive))
            return self.graph.ball(self.any(middle), k)
        [w], [z] = code.positive, code.negative
        m = d(w, z) // 2
        x = self.any([x for x in self.graph.vertices if d(w, x) == m - 1 and d(x, z) == m + 1])
        return self.graph.ball(x, m)


class Cactus3(Twin):
    family = "cactus"
    size = 3

    def arcs(self):
        vertices = self.graph.vertices
        return [(x, y) for x in vertices for y in vertices if Blocks.steps(x, y) == 1]

    def farthest(self, vertices, y):
        d = self.graph.distance
        return self.any([p for p in vertices if d(y, p) == max(d(y, w) for w in vertices)])

    def compress(self, sample):
        d = self.graph.distance
        if not sample.negative:
            return []
        if not sample.positive:
            return [self.any(self.lone_negatives(sample))]

        def good(y):
            return all(d(y, p) < d(y, z) for p in sample.positive for z in sample.negative)

        x, y = self.any([(x, y) for x, y in self.arcs() if good(x) and not good(y)])
        s = self.farthest(sample.positive, y)
        if all(d(x, p) <= d(x, s) for p in sample.positive):
            return s, self.any([z for z in sample.negative if d(y, z) <= d(y, s)])
        q = self.farthest(sample.positive, x)
        return (s, q, self.any(sample.negative)) if s > q else (s, q)

    def reconstruct(self, code):
        d = self.graph.distance
        if not code.positive:
            return self.without_positives(min(code.negative, default=None))
        low, high = min(code.positive), max(code.positive)
        if low == high:
            s, q, far = low, min(code.negative), low
        else:
            s, q = (high, low) if code.negative else (low, high)
            far = q
        x, _ = self.any([(x, y) for x, y in self.arcs() if d(x, s) < d(x, q) and d(y, s) >= d(y, q)])
        return self.graph.ball(x, d(x, far))
