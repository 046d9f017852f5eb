"""Trees, size 2, improper: keep two positives that are farthest apart.

ballpress certify examples/sound/farthest_pair.py --up-to 8
"""

from ballpress.schemes import Scheme


class FarthestPair(Scheme):
    family = "tree"
    size = 2
    proper = False

    def compress(self, sample):
        return sample.positive.diametral_pair()

    def reconstruct(self, code):
        if not code.positive:
            return []
        u, v = code.positive.diametral_pair()
        d = self.graph.distance
        return self.vertices.where(lambda w: (d(w, u) <= d(u, v)) & (d(w, v) <= d(u, v)))
