"""Axioms of median graphs, and of the intervals of cube-free ones in the grid."""

from typing import Any

from ballpress.schemes import Sample, all_of, any_of
from ballpress.schemes.axioms.base import Axiom
from ballpress.schemes.geometry.grid import Grid

a, b = Grid.a, Grid.b


class Median(Axiom):
    """Any three vertices have a median, which is on a shortest path between each two of them."""

    def is_median(self, m: Any, u: Any, v: Any, w: Any) -> Any:
        return self.between(u, m, v) & self.between(v, m, w) & self.between(w, m, u)

    def statement(self, sample: Sample) -> Any:
        u, v, w = self.arbitrary(3)
        return self.vertices.exists(lambda m: self.is_median(m, u, v, w))


class CubeFree(Median):
    """Any three vertices have a median, and from every vertex a shortest path to one of the three passes it.

    Otherwise, for each of the three, a cut has it and that vertex on one side and the median on the other.
    These three cuts cross pairwise.
    """

    def statement(self, sample: Sample) -> Any:
        u, v, w = self.arbitrary(3)

        def passed(m: Any) -> Any:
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

    def statement(self, sample: Sample) -> Any:
        u, v = self.arbitrary(2)
        y, z = self.graph.interval(u, v).each(), self.vertices.each()
        height = self.d(u, z) - a(u, v, z) - b(u, v, z)
        east, north = a(u, v, z) - a(u, v, y), b(u, v, z) - b(u, v, y)
        across = self.d(y, z) - height
        diagonals = (
            east + north,
            east - north,
            north - east,
            -east - north,
        )  # the largest is |east| + |north|
        return all_of(across >= length for length in diagonals) & any_of(
            across <= length for length in diagonals
        )


class GridCorners(Axiom):
    """In the grid, u is the origin and v the north-east corner of I(u, v)."""

    about = (a, b)

    def statement(self, sample: Sample) -> Any:
        u, v, z = self.arbitrary(3)
        inside = (
            (a(u, v, z) >= 0) & (a(u, v, z) <= a(u, v, v)) & (b(u, v, z) >= 0) & (b(u, v, z) <= b(u, v, v))
        )
        return inside & (a(u, v, u) == 0) & (b(u, v, u) == 0)
