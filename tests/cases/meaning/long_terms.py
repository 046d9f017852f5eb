"""All right, also on a path of 500 vertices, where their sums and counts are very long."""

from ballpress.schemes import Scheme, if_else


class Lens(Scheme):
    family, size, proper = "tree", 2, False

    def compress(self, sample):
        return sample.positive.diametral_pair()

    def reconstruct(self, code):
        if not code.positive:
            return []
        u, v = code.positive.diametral_pair()
        d = self.graph.distance
        return self.vertices.where(lambda w: (d(w, u) <= d(u, v)) & (d(w, v) <= d(u, v)))


class Status(Lens):
    """Right: among diametral pairs, take the one whose first end has the least total distance."""

    def compress(self, sample):
        d = self.graph.distance
        if not sample.positive:
            return []
        return sample.positive.diametral_pairs().argmin(
            lambda a, b: sum(d(a, w) for w in self.graph.vertices)
        )


class Counter(Lens):
    """Right: counts the neighbours of u in a loop."""

    def compress(self, sample):
        if not sample.positive:
            return []
        u, v = sample.positive.diametral_pair()
        degree = 0
        for w in self.graph.vertices:
            degree = if_else(self.graph.distance(u, w) == 1, degree + 1, degree)
        return (u, v) if degree > 1 else (v, u)
