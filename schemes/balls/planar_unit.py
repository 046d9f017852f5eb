"""Planar graphs, balls of radius 1, size 4, with the slots as side information.

Section 7 of the paper announces the size; the construction is ours.

A vertex c is valid if N[c] realizes the sample. Three positives have at most two common neighbours, as there
is no K_3,3. With fewer positives the possible centres form a cyclic list about one of them. An exit of the
list from z is a member outside N[z] that comes just after one inside. By planarity, the common neighbours of
two vertices have one exit from any z, and so have the exits of rot(u) from any t. A sample with no positive
gets the empty set.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ballpress.schemes import Code, Lazy, Sample, Scheme, Vertices
from ballpress.schemes.geometry.planar import Embedding


class CyclicList(NamedTuple):
    members: Vertices
    before: Callable[[Lazy], Lazy]


class PlanarUnit(Scheme):
    family = "planar"
    radius = 1
    size = 4
    ordered = True
    empty_set = True
    embedding = Embedding

    def neighbours(self, u: Lazy) -> Vertices:
        return self.vertices.where(lambda y: self.graph.distance(u, y) == 1)

    def common(self, u: Lazy, v: Lazy) -> CyclicList:
        """rot(u), restricted to the neighbours of v."""
        return CyclicList(
            self.neighbours(u) & self.neighbours(v), lambda y: self.embedding.common_before(u, v, y)
        )

    def exits(self, cyclic: CyclicList, z: Lazy) -> Vertices:
        ball = self.graph.ball(z, 1)
        return cyclic.members.where(lambda y: ~ball.has(y) & ball.has(cyclic.before(y)))

    def exits_about(self, u: Lazy, z: Lazy) -> CyclicList:
        """The exits of rot(u) from z."""
        return CyclicList(self.exits(self.common(u, u), z), lambda y: self.embedding.exit_before(u, z, y))

    def compress(self, sample: Sample) -> Iterable[int | None]:
        if not sample.positive:
            return ()
        valid = self.vertices.where(lambda c: self.graph.ball(c, 1).realizes(sample))
        if centres := self.positive_centres(sample, valid):
            return [centres.any()]
        u = sample.positive.any()
        if not sample.positive.without(u):
            z = self.narrowing(sample, self.common(u, u), valid)
            return u, z, self.narrowing_if_needed(sample, self.exits_about(u, z), valid)
        v = sample.positive.without(u).any()
        if not sample.positive.without(u, v):
            return u, v, self.narrowing_if_needed(sample, self.common(u, v), valid)
        w = sample.positive.without(u, v).any()
        return u, v, w, self.rejecting(sample, self.common(u, v).members & self.neighbours(w))

    def positive_centres(self, sample: Sample, valid: Vertices) -> Vertices:
        return sample.positive & valid

    def narrowing(self, sample: Sample, cyclic: CyclicList, valid: Vertices) -> Lazy:
        """Any negative from which the list has a valid exit."""
        return sample.negative.where(lambda z: (self.exits(cyclic, z) & valid).exists()).any()

    def narrowing_if_needed(self, sample: Sample, cyclic: CyclicList, valid: Vertices) -> Lazy | None:
        return self.narrowing(sample, cyclic, valid) if cyclic.members - valid else None

    def rejecting(self, sample: Sample, centres: Vertices) -> Lazy | None:
        """Any vertex of the sample on which the ball about one of the centres is wrong, if there is one."""
        wrong = sample.vertices.where(
            lambda t: centres.exists(lambda c: ~self.graph.ball(c, 1).fits(sample, t))
        )
        return wrong.any_or_none()

    def reconstruct(self, code: Code) -> Iterable[int]:
        return self.graph.ball(self.centres(code).any(), 1) if code.vertices else ()

    def centres(self, code: Code) -> Vertices:
        u, second, third, fourth = code.slots
        if not second.exists:
            return self.graph.ball(u, 0)
        if code.positive.has(third):
            common = self.common(u, second).members & self.neighbours(third)
            return common.where(fourth, lambda c, t: self.graph.ball(c, 1).fits(code, t))
        cyclic = self.common(u, second) if code.positive.has(second) else self.exits_about(u, second)
        return self.exits(cyclic, third) if third.exists else cyclic.members
