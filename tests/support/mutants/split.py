"""Changes to `split`."""

from ballpress.schemes import any_of
from ballpress.schemes.balls.split import Split
from mutants.witness import mutant


class IgnoresNegatives(Split):
    def obeys(self, ball, code, i, slot):
        return code.positive.has(slot).implies(self.in_hub(ball, i))


class IgnoresPositives(Split):
    def obeys(self, ball, code, i, slot):
        return code.negative.has(slot).implies(~self.in_hub(ball, i))


class NotABall(Split):
    def big_ball(self, code):
        def is_reached(v):
            near = self.graph.ball(v, 1).has
            return any_of(
                code.positive.has(slot) & self.k(i).exists(near) for i, slot in enumerate(code.slots)
            )

        return self.vertices.where(lambda v: self.clique.has(v) | is_reached(v))


class NoZ(Split):
    def before_a_free_centre(self, sample, centres):
        return (centres - centres).any_or_none()


class AnyZ(Split):
    def before_a_free_centre(self, sample, centres):
        return (centres & sample.negative).any_or_none()


class NoTwins(Split):
    def twins(self, z):
        return self.stable


class NoRadiusTwo(Split):
    def is_big(self, ball):
        return super().is_big(ball) & self.clique.has(ball.centre)


MUTANTS = [
    mutant("split/ignores-negatives", IgnoresNegatives, "BW", [0, 2], [1]),
    mutant("split/not-a-ball", NotABall, "CU", [0, 3], [1]),
    mutant("split/ignores-positives", IgnoresPositives, "DEk", [1, 3], [2]),
    mutant("split/no-z", NoZ, "DF{", [3, 4], [2]),
    mutant("split/any-z", AnyZ, "E?~w", [4, 5], [2, 3]),
    mutant("split/no-twins", NoTwins, "E?zw", [4, 5], [0, 2]),
    mutant("split/no-radius-2", NoRadiusTwo, "F?beg", [2, 3], [4]),
]
