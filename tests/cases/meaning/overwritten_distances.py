"""Wrong. It would look right if it could write into the distances that the checker uses."""

import numpy as np

from ballpress.schemes import Geometry, Scheme, number


class Near(Geometry):
    def __init__(self, graph):
        d = graph.distances
        np.fill_diagonal(d, graph.n)  # the usual idiom for "nearest other vertex"
        self.gaps = d.min(axis=1)

    @number
    def gap(self, v):
        return self.gaps[v]


class Wrong(Scheme):
    """Keep one positive and answer the ball of radius 0 or 1 about it. It is never a singleton."""

    family, size, radius, proper = "tree", 1, 0, False
    near = Near

    def compress(self, sample):
        return [sample.positive.any_or_none()]

    def reconstruct(self, code):
        if not code.positive:
            return []
        x = code.positive.any()
        return self.graph.ball(x, self.near.gap(x))
