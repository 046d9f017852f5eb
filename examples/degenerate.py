"""The balls of radius 1 in a graph of degeneracy t: an improper scheme of size t, with log(t + 2) bits.

ballpress certify examples/degenerate.py --family connected --up-to 5

Order the vertices so that each has at most t neighbours before it. If all the positives come before the
centre of a realizing ball, there are at most t, and they are kept. Otherwise one that does not is kept, and
the bits say which of the vertices at or before it in its own ball is the centre.
"""

from functools import cached_property
from math import ceil, log2

import networkx as nx

from ballpress.schemes import Scheme


def degeneracy_order(G):
    rest, removed = G.copy(), []
    while rest:
        v = min(rest, key=rest.degree)
        removed.append(v)
        rest.remove_node(v)
    return removed[::-1]


class Degenerate(Scheme):
    radius = 1
    proper = False

    @property
    def size(self):
        """the degeneracy t"""
        return max(1, *nx.core_number(self.graph.to_networkx()).values())

    @property
    def bits(self):
        """log(t + 2)"""
        return ceil(log2(self.size + 2))

    @cached_property
    def position(self):
        return {v: i for i, v in enumerate(degeneracy_order(self.graph.to_networkx()))}

    def back(self, v):
        """v, and its neighbours that come before it."""
        return [u for u in self.graph.ball(v, 1) if self.position[u] <= self.position[v]]

    def compress(self, sample):
        c = self.balls.realizing(sample).any().centre
        later = [x for x in sample.positive if self.position[x] >= self.position[c]]
        if not later:
            return self.code(sample.positive, info=0)
        x = self.any(later)
        return self.code([x], info=1 + self.back(x).index(c))

    def reconstruct(self, code):
        if code.info == 0:
            return code.positive
        (x,) = code.positive
        return self.graph.ball(self.back(x)[code.info - 1], 1)
