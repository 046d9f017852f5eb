"""A false lemma whose smallest counterexample is a long path."""

from ballpress.schemes import Lemma


class NoneAt256(Lemma):
    """No two vertices are at distance 256."""

    family = "tree"

    def statement(self, sample):
        u, v = self.vertices.pairs().each()
        return self.graph.distance(u, v) != 256
