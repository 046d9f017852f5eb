"""On trees to 5 vertices, each Right... holds and each Wrong... fails, when run by Python on plain values."""

import numpy as np

from ballpress.schemes import Geometry, Scheme, all_of, number


class Base(Scheme):
    family, size, proper = "tree", 2, False

    def compress(self, sample):
        return sample.positive.diametral_pair()

    def lens(self, u, v):
        d = self.graph.distance
        return self.vertices.where(lambda w: (d(w, u) <= d(u, v)) & (d(w, v) <= d(u, v)))

    def reconstruct(self, code):
        if not code.positive:
            return []
        return self.lens(*code.positive.diametral_pair())


class RightDictGetKey(Base):
    def compress(self, sample):
        ecc = {v: max(self.graph.distance(v, w) for w in sample.positive) for v in sample.positive}
        u = sample.positive.argmax(ecc.get)
        return [] if not sample.positive else [u, sample.positive.argmax(lambda w: self.graph.distance(u, w))]


class RightRound(Base):
    def lens(self, u, v):
        r = round(self.graph.distance(u, v))
        return self.graph.ball(u, r) & self.graph.ball(v, r)


class RightNpMaximum(Base):
    def lens(self, u, v):
        d = self.graph.distance
        return self.vertices.where(lambda w: np.maximum(d(w, u), d(w, v)) <= d(u, v))


class Doubled(Geometry):
    @number
    def dist(self, u, v):
        return self.graph.distances[u, v]

    @number
    def twice(self, u, v):
        return 2 * self.dist(u, v)


class RightTableCallsTable(Base):
    lengths = Doubled

    def compress(self, sample):
        return sample.positive.pairs().argmax(self.lengths.twice) if sample.positive else []


class WrongIsNone(Base):  # "no negative: nothing to keep"
    def compress(self, sample):
        z = sample.negative.any_or_none()
        return () if z is None else sample.positive.diametral_pair()


class WrongMatch(Base):
    def compress(self, sample):
        match sample.negative.any_or_none():
            case None:
                return ()
        return sample.positive.diametral_pair()


class WrongUsedGenerator(Base):  # a generator is used up by the first candidate
    def lens(self, u, v):
        d = self.graph.distance
        ends = (x for x in (u, v))
        return self.vertices.where(lambda w: all_of(d(w, x) <= d(u, v) for x in ends))


class WrongExceptHides(Base):
    def compress(self, sample):
        try:
            round(self.graph.distance(*self.vertices.diametral_pair()))
            return ()
        except TypeError:
            return sample.positive.diametral_pair()
