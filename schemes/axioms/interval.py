"""Axioms of an interval model."""

from ballpress.schemes import Condition, Sample
from ballpress.schemes.axioms.base import Axiom
from ballpress.schemes.geometry.interval import IntervalModel

start, end, left_of = IntervalModel.start, IntervalModel.end, IntervalModel.left_of


class OfModel(Axiom):
    about = (start, end)


class Segments(OfModel):
    """A segment starts before it ends, and no two segments share an end."""

    def statement(self, sample: Sample) -> Condition:
        u, v = self.arbitrary(2)
        apart = (start(u) != start(v)) & (end(u) != end(v)) & (start(u) != end(v))
        return (start(u) < end(u)) & (u != v).implies(apart)


class Adjacency(OfModel):
    """d(u, v) <= 1 exactly if the segments of u and v meet."""

    def statement(self, sample: Sample) -> Condition:
        u, v = self.arbitrary(2)
        return (self.d(u, v) <= 1) == ~(left_of(u, v) | left_of(v, u))


class Leftwards(OfModel):
    """If z is left of x, and w ends no earlier than z and is not right of x, then d(x, w) <= d(x, z).

    A shortest path from x to z covers the gap between them, so w meets a segment of it before z.
    """

    def statement(self, sample: Sample) -> Condition:
        x, w, z = self.arbitrary(3)
        return (left_of(z, x) & (end(z) <= end(w)) & ~left_of(x, w)).implies(self.d(x, w) <= self.d(x, z))


class Rightwards(OfModel):
    """If z is right of x, and w starts no later than z and is not left of x, then d(x, w) <= d(x, z)."""

    def statement(self, sample: Sample) -> Condition:
        x, w, z = self.arbitrary(3)
        return (left_of(x, z) & (start(w) <= start(z)) & ~left_of(w, x)).implies(self.d(x, w) <= self.d(x, z))
