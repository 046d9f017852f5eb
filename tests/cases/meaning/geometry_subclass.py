"""Wrong: refuted on 3 vertices. The inherited table must run on the subclass."""

from ballpress.schemes import Geometry, Scheme, number


class Lengths(Geometry):
    cap = 10**6

    @number
    def apart(self, u, v):
        return min(self.cap, self.graph.distances[u, v])


class Capped(Lengths):
    covers = "Distances were capped at 1."
    cap = 1


class Pair(Scheme):
    family, size, proper = "tree", 2, False
    geometry = Capped

    def compress(self, sample):
        if not sample.positive:
            return []
        return sample.positive.pairs().argmax(self.geometry.apart)

    def reconstruct(self, code):
        if not code.positive:
            return []
        u, v = code.positive.diametral_pair()
        d = self.graph.distance
        return self.vertices.where(lambda w: (d(w, u) <= d(u, v)) & (d(w, v) <= d(u, v)))
