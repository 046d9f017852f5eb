"""Never proved: the lemma and the scheme fail on 8 vertices."""

from ballpress.schemes import Lemma, Scheme, tuples


class HalfHyperbolic(Lemma):
    """Chordal graphs are 1/2-hyperbolic."""  # misremembered: they are 1-hyperbolic

    def statement(self, sample):
        a, b, c, e = tuples(*[self.vertices] * 4).each()
        d = self.graph.distance
        spare = d(a, b) + d(c, e) - 1
        return (spare <= d(a, c) + d(b, e)) | (spare <= d(a, e) + d(b, c))


class Middle(Scheme):
    family, size, empty_set, slack = "chordal", 2, True, (1, 2)
    axioms = (HalfHyperbolic,)

    def compress(self, sample):
        return sample.positive.diametral_pair()

    def reconstruct(self, code):
        if not code.positive:
            return []
        u, v = code.positive.diametral_pair()
        r = (self.graph.distance(u, v) + 1) // 2
        return self.graph.ball((self.graph.ball(u, r) & self.graph.ball(v, r)).any(), r)
