"""Axioms of median graphs, and of the intervals of cube-free ones in the grid."""

from ballpress.schemes import Ball, Condition, Lazy, Sample, Vertices, all_of, any_of, maximum
from ballpress.schemes.axioms.base import Axiom
from ballpress.schemes.geometry.grid import Grid, Rows

a, b = Grid.a, Grid.b


class Median(Axiom):
    """Any three vertices have a median, which is on a shortest path between each two of them."""

    def is_median(self, m: Lazy, u: Lazy, v: Lazy, w: Lazy) -> Condition:
        return self.between(u, m, v) & self.between(v, m, w) & self.between(w, m, u)

    def statement(self, sample: Sample) -> Condition:
        u, v, w = self.arbitrary(3)
        return self.vertices.exists(lambda m: self.is_median(m, u, v, w))


class CubeFree(Median):
    """Any three vertices have a median, and from every vertex a shortest path to one of the three passes it.

    Otherwise, for each of the three, a cut has it and that vertex on one side and the median on the other.
    These three cuts cross pairwise.
    """

    def statement(self, sample: Sample) -> Condition:
        u, v, w = self.arbitrary(3)

        def passed(m: Lazy) -> Condition:
            return self.vertices.all(
                lambda z: self.between(z, m, u) | self.between(z, m, v) | self.between(z, m, w)
            )

        return self.vertices.exists(lambda m: self.is_median(m, u, v, w) & passed(m))


class GridDistance(Axiom):
    """For y in I(u, v), d(y, z) is the distance in the grid from y to the gate of z, plus that from the gate
    to z.

    The interval is gated, and it lies isometrically in the grid.
    """

    about = (a, b)

    def statement(self, sample: Sample) -> Condition:
        u, v = self.arbitrary(2)
        y, z = self.graph.interval(u, v).each(), self.vertices.each()
        height = self.d(u, z) - a(u, v, z) - b(u, v, z)
        east, north = a(u, v, z) - a(u, v, y), b(u, v, z) - b(u, v, y)
        across = self.d(y, z) - height
        diagonals = east + north, east - north, north - east, -east - north  # the largest is |east| + |north|
        at_least_each = all_of(across >= length for length in diagonals)
        return at_least_each & any_of(across <= length for length in diagonals)


class GridCorners(Axiom):
    """In the grid, u is the origin and v the north-east corner of I(u, v)."""

    about = (a, b)

    def statement(self, sample: Sample) -> Condition:
        u, v, z = self.arbitrary(3)
        inside = (
            (a(u, v, z) >= 0) & (a(u, v, z) <= a(u, v, v)) & (b(u, v, z) >= 0) & (b(u, v, z) <= b(u, v, v))
        )
        return inside & (a(u, v, u) == 0) & (b(u, v, u) == 0)


class OfRow(Axiom):
    """The row of u and v is the vertices of I(u, v) at distance floor(d(u, v) / 2) from u. It lies on an
    antidiagonal of the grid. The place of a vertex is its distance from the first of the row."""

    about = (Rows.first,)

    def row(self, u: Lazy, v: Lazy) -> Vertices:
        return self.graph.interval(u, v).where(lambda y: self.d(u, y) == self.d(u, v) // 2)

    def place(self, u: Lazy, v: Lazy, y: Lazy) -> Lazy:
        return self.d(Rows.first(u, v), y)


class FirstOfRow(OfRow):
    """The first vertex of the row of u and v is in I(u, v), at distance floor(d(u, v) / 2) from u."""

    def statement(self, sample: Sample) -> Condition:
        u, v = self.arbitrary(2)
        return self.row(u, v).has(Rows.first(u, v))


class RowIsALine(OfRow):
    """Two vertices of a row that differ are at distances from its first vertex that differ by 2 or more."""

    def statement(self, sample: Sample) -> Condition:
        u, v = self.arbitrary(2)
        x, y = self.row(u, v).pairs().each()
        return (x == y) | (abs(self.place(u, v, x) - self.place(u, v, y)) >= 2)


class RowHasNoGap(OfRow):
    """Each vertex of a row but the first has another that is nearer to the first by 2."""

    for_choices = True

    def statement(self, sample: Sample) -> Condition:
        u, v = self.arbitrary(2)
        place = self.place(u, v, self.row(u, v).each())
        return (place == 0) | self.row(u, v).exists(lambda x: self.place(u, v, x) == place - 2)


class RowIsConvex(OfRow):
    """If x, y and z are in a row in this order, then d(y, w) <= max(d(x, w), d(z, w)).

    Along an antidiagonal of the grid, the distance to the gate of w is convex.
    """

    def statement(self, sample: Sample) -> Condition:
        u, v = self.arbitrary(2)
        x, y, z = (self.row(u, v).each() for _ in range(3))
        w = self.vertices.each()
        in_order = (self.place(u, v, x) < self.place(u, v, y)) & (self.place(u, v, y) < self.place(u, v, z))
        return in_order.implies(self.d(y, w) <= maximum(self.d(x, w), self.d(z, w)))


class TightPair(OfRow):
    """If there is a positive, some realizing ball B_r(x) has x on a shortest path between a diametral pair of
    the positives, with both at distance r - 1 or r from x.

    By induction on r. In a realizing ball of least radius, x is in the interval of every diametral pair.
    If an end is nearer than r - 1, the two neighbours of x away from it each lose a positive in a smaller
    ball, and those two positives are a pair as wanted.
    """

    for_choices = True

    def statement(self, sample: Sample) -> Condition:
        def is_tight(ball: Ball, u: Lazy, v: Lazy) -> Condition:
            x, r = ball.centre, ball.radius
            return self.between(u, x, v) & (self.d(x, u) >= r - 1) & (self.d(x, v) >= r - 1)

        pairs = sample.positive.diametral_pairs()
        tight = self.balls.realizing(sample).exists(
            lambda ball: pairs.exists(lambda u, v: is_tight(ball, u, v))
        )
        return sample.positive.exists().implies(tight)
