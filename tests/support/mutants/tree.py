"""Changes to `tree`, for all radii and for one, and to `metric-tree`."""

from ballpress.schemes import if_else, number, vertex
from ballpress.schemes.balls.metric_tree import MetricTree
from ballpress.schemes.balls.tree import Tree
from ballpress.schemes.geometry.tree import Spheres
from mutants.slips import NoWrap, any_two, one_sweep
from mutants.witness import mutant


class TreeNoWrap(NoWrap, Tree):
    pass


class AnyPair(Tree):
    ends = any_two


class NoNegative(Tree):
    def keep_intruder(self, u, v, z):
        return u, v


class NearEnd(Tree):
    def keep_intruder(self, u, v, z):
        return if_else(self.graph.distance(u, z) > self.graph.distance(v, z), v, u), z


class ShortRadius(Tree):
    def ball_short_of(self, w, z):
        ball = super().ball_short_of(w, z)
        return self.graph.ball(ball.centre, ball.radius - 1)


class AnyShallowestAnchor(Tree):
    def first_anchor(self, anchors):
        return anchors.minimizing(self.spheres.depth).any()


class NumberedSpheres(Spheres):
    place = number(Spheres.place.function)
    before = vertex(Spheres.before.function)

    def steps_from(self, v):
        return sorted(super().steps_from(v))


class ByNumber(Tree):
    spheres = NumberedSpheres


class RejectsFirst(Tree):
    def rejected_centre(self, z, c):
        return self.sphere(z).where(lambda first: self.is_first(z, first)).any()


class FirstAccepted(Tree):
    def accepted_centres(self, code, z, t):
        accepted = self.sphere(z).where(lambda c: self.ball(c).fits(code, t))
        return accepted.minimizing(lambda c: self.spheres.place(z, c))


class RoundedDown(MetricTree):
    def midpoint_ball(self, u, v):
        length = self.graph.distance(u, v)
        return self.graph.edge_ball(*self.midpoint(u, v), length // 2 - length % 2)


class OneSweep(MetricTree):
    compress = one_sweep


class VertexCentre(MetricTree):
    def midpoint_ball(self, u, v):
        return self.graph.ball(self.midpoint(u, v)[0], (self.graph.distance(u, v) + 1) // 2)


MUTANTS = [
    mutant("tree/no-wrap", TreeNoWrap, "A_", [], [1]),
    mutant("tree/any-pair", AnyPair, "Bo", [0, 1, 2], []),
    mutant("tree/no-negative", NoNegative, "Bo", [0, 1], [2]),
    mutant("tree/near-end", NearEnd, "Bo", [0, 1], [2]),
    mutant("tree/short-radius", ShortRadius, "Bo", [0, 1], [2]),
    mutant("tree/radius-1-any-pair", AnyPair, "Bo", [0, 1, 2], [], radius=1),
    mutant("tree/radius-1-any-anchor", AnyShallowestAnchor, "Cs", [], [1, 3], radius=1),
    mutant("tree/radius-1-by-number", ByNumber, "DqO", [], [2, 3], radius=1),
    mutant("tree/radius-1-rejects-first", RejectsFirst, "Ds_", [], [1, 2, 3], radius=1),
    mutant("tree/radius-1-first-accepted", FirstAccepted, "Ds_", [], [1, 2, 3], radius=1),
    mutant("metric-tree/rounded-down", RoundedDown, "A_", [0, 1], []),
    mutant("metric-tree/one-sweep", OneSweep, "Bo", [0, 1, 2], []),
    mutant("metric-tree/vertex-centre", VertexCentre, "Bo", [0, 1], [2]),
]
