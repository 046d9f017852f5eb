"""Axioms of a cycle with a sense."""

from ballpress.schemes import Condition, Sample, if_else, minimum
from ballpress.schemes.axioms.base import Axiom
from ballpress.schemes.geometry.cycle import Ring
from ballpress.schemes.language.geometry import Numbering

place, steps = Ring.place, Ring.steps


class OfRing(Axiom):
    about = (place, steps)


class Places(OfRing):
    """The vertices have places from 0 to n - 1, and the steps from u to v are their difference modulo n."""

    def statement(self, sample: Sample) -> Condition:
        u, v = self.arbitrary(2)
        ahead, n = place(v) - place(u), Numbering.order()
        return (place(u) >= 0) & (place(u) < n) & (steps(u, v) == if_else(ahead >= 0, ahead, ahead + n))


class ShorterWayRound(OfRing):
    """d(u, v) is the length of the shorter way round from the place of u to that of v."""

    def statement(self, sample: Sample) -> Condition:
        u, v = self.arbitrary(2)
        ahead = place(v) - place(u)
        shorter = minimum(ahead, Numbering.order() - ahead)
        return (ahead >= 0).implies((self.d(u, v) == shorter) & (self.d(v, u) == shorter))


class MiddleOfArc(OfRing):
    """The clockwise arc from u to v has a middle vertex, or two."""

    def statement(self, sample: Sample) -> Condition:
        u, v = self.arbitrary(2)
        length = steps(u, v)
        return self.vertices.pairs().exists(
            lambda x, y: (steps(u, x) == length // 2) & (steps(u, y) == (length + 1) // 2)
        )
