"""Cube-free median graphs with 3 slots, where the paper has 22. The construction is ours.

An ordered pair (u, v) defines a row of balls of one radius, centred across the middle of I(u, v). For some
diametral pair, a ball of the row realizes the sample. The balls of a row that fit a given vertex w switch on
at most once, so a w that the ball before it does not fit singles out the first realizing one.
"""

from collections.abc import Iterable

from ballpress.schemes import Ball, Code, Lazy, Sample, Scheme, Vertices, if_else
from ballpress.schemes.geometry.grid import Rows


class CubeFreeMedianSmall(Scheme):
    family = "cube-free-median"
    size = 3
    ordered = True
    empty_set = True
    rows = Rows

    def centres(self, u: Lazy, v: Lazy) -> Vertices:
        d = self.graph.distance
        return self.graph.interval(u, v).where(lambda y: d(u, y) == d(u, v) // 2)

    def ball(self, u: Lazy, v: Lazy, y: Lazy) -> Ball:
        """The ball of the row about y. For an even distance, the order of the pair can ask for a wide row."""
        length = self.graph.distance(u, v)
        return self.graph.ball(y, if_else(u > v, length // 2 + 1, (length + 1) // 2))

    def place(self, u: Lazy, v: Lazy, y: Lazy) -> Lazy:
        """Twice the position of y in the row."""
        return self.graph.distance(self.rows.first(u, v), y)

    def before(self, u: Lazy, v: Lazy, y: Lazy) -> Vertices:
        """The centre just before y, if there is one."""
        return self.centres(u, v).where(lambda other: self.place(u, v, other) == self.place(u, v, y) - 2)

    def realizing(self, sample: Sample, u: Lazy, v: Lazy) -> Vertices:
        return self.centres(u, v).where(lambda y: self.ball(u, v, y).realizes(sample))

    def pair(self, sample: Sample) -> tuple[Lazy, Lazy]:
        return (
            sample.positive.diametral_pairs().where(lambda u, v: self.realizing(sample, u, v).exists()).any()
        )

    def compress(self, sample: Sample) -> Iterable[int | None]:
        if not sample.positive:
            return ()
        u, v = self.pair(sample)
        y = self.realizing(sample, u, v).minimizing(lambda y: self.place(u, v, y)).any()
        if self.place(u, v, y) == 0:
            return u, v
        failing = self.ball(u, v, self.before(u, v, y).any())
        return u, v, sample.vertices.where(lambda w: ~failing.fits(sample, w)).any()

    def reconstruct(self, code: Code) -> Iterable[int]:
        u, v, w = code.slots
        if not u.exists:
            return ()
        return self.ball(u, v, self.switch(code, u, v, w).any() if w.exists else self.rows.first(u, v))

    def switch(self, code: Code, u: Lazy, v: Lazy, w: Lazy) -> Vertices:
        """The centres whose ball fits w, while the ball before does not."""
        fitting = self.centres(u, v).where(lambda y: self.ball(u, v, y).fits(code, w))
        return fitting.where(lambda y: (self.before(u, v, y) - fitting).exists())
