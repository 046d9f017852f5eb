"""Axioms of an outerplanar graph that is drawn on a circle."""

from ballpress.schemes import Condition, Lazy, Sample
from ballpress.schemes.axioms.base import Axiom
from ballpress.schemes.geometry.outerplanar import Circle

place = Circle.place


class LeavingABall(Axiom):
    """If a ball holds u and not v, then some shortest path from u to v has an edge that leaves the ball."""

    def statement(self, sample: Sample) -> Condition:
        radius, d = self.balls.each().radius, self.d
        centre, u, v = self.arbitrary(3)

        def leaves(x: Lazy, y: Lazy) -> Condition:
            on_the_way = d(u, x) + 1 + d(y, v) == d(u, v)
            return (d(centre, x) == radius) & (d(centre, y) == radius + 1) & (d(x, y) == 1) & on_the_way

        separated = (d(centre, u) <= radius) & (d(centre, v) > radius)
        return separated.implies(self.vertices.pairs().exists(leaves))


class OfCircle(Axiom):
    about = (place,)


class PlacesDiffer(OfCircle):
    """No two vertices have the same place on the circle."""

    def statement(self, sample: Sample) -> Condition:
        u, v = self.arbitrary(2)
        return (place(u) == place(v)).implies(u == v)


class NoInterlacing(OfCircle):
    """If a, b, c and e lie on the circle in this order, then d(w, .) - d(t, .) is not greater at both of a
    and c than at both of b and e.

    The difference never rises along a shortest path to w, and never falls along one to t. So a and c would
    be joined through t, and b and e through w, by walks with no common vertex, and two edges would cross.
    """

    def statement(self, sample: Sample) -> Condition:
        t, w, a, b, c, e = self.arbitrary(6)

        def lead(x: Lazy) -> Lazy:
            return self.d(w, x) - self.d(t, x)

        in_order = (place(a) < place(b)) & (place(b) < place(c)) & (place(c) < place(e))
        above = (lead(a) > lead(b)) & (lead(a) > lead(e)) & (lead(c) > lead(b)) & (lead(c) > lead(e))
        return ~(in_order & above)
