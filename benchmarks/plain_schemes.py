"""Two right schemes in plain Python, and the check of one by calling it on every realizable sample.

python benchmarks/plain_schemes.py Whole < trees.g6
"""

import sys
from types import SimpleNamespace

from ballpress.schemes import Scheme


class Whole(Scheme):
    """The tree scheme of size 2, reading the whole sample."""

    family = "tree"
    size = 2
    empty_set = True

    def middle(self, u, v):
        d, k = self.graph.distance, (self.graph.distance(u, v) + 1) // 2
        return [x for x in self.graph.vertices if d(x, u) <= k and d(x, v) <= k], k

    def pair(self, positive):
        return max(
            ((u, v) for u in positive for v in positive if u <= v),
            key=lambda pair: self.graph.distance(*pair),
        )

    def compress(self, sample):
        positive, negative, d = sorted(sample.positive), sorted(sample.negative), self.graph.distance
        if not positive:
            return []
        u, v = self.pair(positive)
        middle, k = self.middle(u, v)
        for z in negative:
            if any(d(x, z) <= k for x in middle):
                return max(u, v, key=lambda end: d(end, z)), z
        return u, v

    def reconstruct(self, code):
        d = self.graph.distance
        if not code.positive:
            return []
        if not code.negative:
            middle, k = self.middle(min(code.positive), max(code.positive))
            return self.graph.ball(middle[0], k)
        (w,), (z,) = code.positive, code.negative
        m = d(w, z) // 2
        return self.graph.ball(
            next(x for x in self.graph.vertices if d(w, x) == m - 1 and d(x, z) == m + 1), m
        )


class Part(Whole):
    """The same, asking only about the negatives near the middle."""

    def compress(self, sample):
        positive, d = sorted(sample.positive), self.graph.distance
        if not positive:
            return []
        u, v = self.pair(positive)
        middle, k = self.middle(u, v)
        near = [self.graph.ball(x, k) for x in middle]
        for z in sorted(near[0] ^ near[-1]):
            if z in sample.negative:
                return max(u, v, key=lambda end: d(end, z)), z
        return u, v


def holds_on_every_sample(kind, graph):
    n, distances = graph.n, graph.distances.tolist()
    members = [frozenset(v for v in range(n) if mask >> v & 1) for mask in range(1 << n)]
    masks = [graph.ball_masks(x) for x in range(n)]
    scheme = kind()
    scheme.graph = SimpleNamespace(
        vertices=range(n),
        distance=lambda u, v: distances[u][v],
        ball=lambda x, r: members[masks[x][min(r, len(masks[x]) - 1)]],
    )
    seen = set()
    for ball in {mask for about in masks for mask in about}:
        for support in range(1 << n):
            if (key := (support & ball, support & ~ball)) not in seen:
                seen.add(key)
                positive, negative = members[key[0]], members[key[1]]
                kept = frozenset(scheme.compress(SimpleNamespace(positive=positive, negative=negative)))
                answer = frozenset(
                    scheme.reconstruct(SimpleNamespace(positive=kept & positive, negative=kept & negative))
                )
                if len(kept) > scheme.size or not positive <= answer or negative & answer:
                    return False
    return True


if __name__ == "__main__":
    from ballpress.schemes.graph import Graph

    kind = globals()[sys.argv[1]]
    sys.exit(not all(holds_on_every_sample(kind, Graph.from_graph6(line.strip())) for line in sys.stdin))
