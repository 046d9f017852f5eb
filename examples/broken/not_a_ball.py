"""Trees, size 2: the scheme of sound/farthest_pair.py, claimed to be proper.

Wrong: the answer fits the sample, but its centre may be the middle of an edge, and then it is no ball.

    ballpress certify examples/broken/not_a_ball.py --up-to 8
"""

from ballpress.schemes import Scheme


class NotABall(Scheme):
    family = "tree"
    size = 2
    empty_set = True

    def compress(self, sample):
        return sample.positive.diametral_pair()

    def reconstruct(self, code):
        if not code.positive:
            return []
        u, v = code.positive.diametral_pair()
        d = self.graph.distance
        return self.vertices.where(lambda w: (d(w, u) <= d(u, v)) & (d(w, v) <= d(u, v)))
