"""Right schemes in nine styles of ordinary Python, none of them written with the engine in mind."""

import itertools
from collections import Counter, defaultdict, deque
from dataclasses import dataclass
from functools import cached_property

import networkx as nx
import numpy as np

from ballpress.schemes import Scheme


class OnTrees(Scheme):
    """Keep two positives that are farthest apart, and answer the least ball about their middle."""

    family = "tree"
    size = 2
    proper = False

    def reconstruct(self, code):
        if not code.positive:
            return []
        d = self.graph.distance
        u, v = min(code.positive), max(code.positive)
        return [w for w in self.graph.vertices if max(d(w, u), d(w, v)) <= d(u, v)]


class Loops(OnTrees):
    """Two sweeps, with loops and variables."""

    def farthest(self, start, vertices):
        best, record = start, 0
        for v in vertices:
            distance = self.graph.distance(start, v)
            if distance > record:
                best, record = v, distance
        return best

    def compress(self, sample):
        for first in sample.positive:
            u = self.farthest(first, sample.positive)
            return [u, self.farthest(u, sample.positive)]
        return []


class Search(OnTrees):
    """Two breadth-first searches, with a queue."""

    def last_reached(self, start, targets):
        queue, seen, last = deque([start]), {start}, start
        while queue:
            v = queue.popleft()
            if v in targets:
                last = v
            for w in self.graph.neighbours(v):
                if w not in seen:
                    seen.add(w)
                    queue.append(w)
        return last

    def compress(self, sample):
        if len(sample.positive) == 0:
            return set()
        u = self.last_reached(min(sample.positive), sample.positive)
        return {u, self.last_reached(u, sample.positive)}


class Arrays(OnTrees):
    """A submatrix of the distances."""

    @cached_property
    def distances(self):
        return nx.floyd_warshall_numpy(self.graph.to_networkx(), nodelist=self.graph.vertices)

    def compress(self, sample):
        positive = sorted(sample.positive)
        if not positive:
            return []
        among = self.distances[np.ix_(positive, positive)]
        i, j = np.unravel_index(among.argmax(), among.shape)
        return [positive[i], positive[j]]


class Paths(OnTrees):
    """Paths from networkx, compared as lists."""

    @cached_property
    def tree(self):
        return self.graph.to_networkx()

    def compress(self, sample):
        pairs = itertools.combinations_with_replacement(sorted(sample.positive), 2)
        paths = [nx.shortest_path(self.tree, u, v) for u, v in pairs]
        try:
            longest = max(paths, key=len)
        except ValueError:
            return []
        return [longest[0], longest[-1]]


class Recursion(OnTrees):
    """The longest path below each vertex of the rooted tree, from those below its children."""

    @cached_property
    def children(self):
        tree = nx.bfs_tree(self.graph.to_networkx(), 0)
        return {v: list(tree[v]) for v in tree}

    def below(self, v, positive):
        """The deepest positive with its depth, and the farthest pair with its distance. Each may be None."""
        arms = [(0, v)] if v in positive else []
        pairs = [(0, v, v)] if v in positive else []
        for child in self.children[v]:
            arm, pair = self.below(child, positive)
            if arm is not None:
                arms.append((arm[0] + 1, arm[1]))
                pairs.append(pair)
        arms.sort(reverse=True)
        if len(arms) >= 2:
            pairs.append((arms[0][0] + arms[1][0], arms[0][1], arms[1][1]))
        return max(arms, default=None), max(pairs, default=None)

    def compress(self, sample):
        _, pair = self.below(0, sample.positive)
        return pair[1:] if pair else []


class Pruning(OnTrees):
    """Drop each positive that the others can do without."""

    def diameter(self, vertices):
        return max((self.graph.distance(u, v) for u in vertices for v in vertices), default=-1)

    def compress(self, sample):
        kept = set(sample.positive)
        for v in sorted(sample.positive):
            if self.diameter(kept - {v}) == self.diameter(sample.positive):
                kept.remove(v)
        return kept


class Tables(OnTrees):
    """Dictionaries of eccentricities and of ranks, and helpers that see only vertices."""

    @cached_property
    def lengths(self):
        return dict(nx.all_pairs_shortest_path_length(self.graph.to_networkx()))

    def rank(self, v):
        return sum(self.lengths[v].values()), v

    def compress(self, sample):
        reach = {u: max(self.lengths[u][v] for v in sample.positive) for u in sample.positive}
        if not reach:
            return []
        u = min((u for u, far in reach.items() if far == max(reach.values())), key=self.rank)
        opposite = [v for v in sorted(sample.positive, key=self.rank) if self.lengths[u][v] == reach[u]]
        return [u, opposite[0]]


class Votes(Scheme):
    """Any graph: keep each vertex on which the vote of the balls that are left goes wrong."""

    family = "connected"
    proper = False

    @cached_property
    def all_balls(self):
        vertices = self.graph.vertices
        return sorted({tuple(sorted(self.graph.ball(c, r))) for c in vertices for r in vertices})

    @property
    def size(self):
        return len(self.all_balls).bit_length() - 1

    def vote(self, positive, negative):
        left = [ball for ball in self.all_balls if positive <= set(ball) and negative.isdisjoint(ball)]
        votes = Counter(v for ball in left for v in ball)
        return {v for v, count in votes.items() if 2 * count > len(left)}

    def compress(self, sample):
        positive, negative = set(), set()
        while True:
            guess = self.vote(positive, negative)
            wrong = [v for v in sample.vertices if (v in guess) != (v in sample.positive)]
            if not wrong:
                return positive | negative
            (positive if wrong[0] in sample.positive else negative).add(wrong[0])

    def reconstruct(self, code):
        return self.vote(set(code.positive), set(code.negative))


@dataclass(frozen=True)
class Star:
    centre: int
    witnesses: tuple


class Records(Scheme):
    """The unit balls of trees, with a dataclass, a dictionary of lists and `match`."""

    family = "tree"
    radius = 1
    size = 2
    proper = False

    def stars(self, positive):
        near = defaultdict(list)
        for p in positive:
            for c in self.graph.ball(p, 1):
                near[c].append(p)
        return [Star(c, tuple(found)) for c, found in near.items() if len(found) == len(positive)]

    def compress(self, sample):
        match sorted(sample.positive):
            case [] | [_] | [_, _] as few if len(self.stars(few)) != 1:
                return few
            case many:
                [star] = self.stars(many)
                return [p for p in star.witnesses if p != star.centre][:2]

    def reconstruct(self, code):
        match self.stars(code.positive):
            case [Star(centre=centre)]:
                return self.graph.ball(centre, 1)
            case _:
                return code.positive
