"""Changes to `planar-unit`."""

from ballpress.schemes import vertex
from ballpress.schemes.balls.planar_unit import PlanarUnit
from ballpress.schemes.geometry.planar import Embedding
from mutants.witness import mutant


class Mirrored(Embedding):
    common_before = vertex(Embedding.common_before.function)
    exit_before = vertex(Embedding.exit_before.function)

    def embed(self, graph):
        return tuple(around[::-1] for around in super().embed(graph))

    def annotate(self, graph):
        return graph


class Numbered(Embedding):
    common_before = vertex(Embedding.common_before.function)
    exit_before = vertex(Embedding.exit_before.function)

    def embed(self, graph):
        return tuple(tuple(sorted(around)) for around in super().embed(graph))

    def annotate(self, graph):
        return graph


class LonePositiveCentre(PlanarUnit):
    def positive_centres(self, sample, valid):
        return super().positive_centres(sample, valid).where(lambda _: ~sample.positive.at_least(2))


class Anticlockwise(PlanarUnit):
    def reconstruct(self, code):
        self.embedding = Mirrored
        return super().reconstruct(code)


class NoFourth(PlanarUnit):
    def rejecting(self, sample, centres):
        return None


class NoSecondNegative(PlanarUnit):
    def narrowing_if_needed(self, sample, cyclic, valid):
        return super().narrowing_if_needed(sample, cyclic, valid) if sample.positive.at_least(2) else None


class SwappedNegatives(PlanarUnit):
    def centres(self, code):
        u, z, t, _ = code.slots
        if code.negative.has(z) & t.exists:
            return self.exits(self.exits_about(u, t), z)
        return super().centres(code)


class NotPlane(PlanarUnit):
    embedding = Numbered


MUTANTS = [
    mutant("planar-unit/lone-positive-centre", LonePositiveCentre, "A_", [0, 1], []),
    mutant("planar-unit/anticlockwise", Anticlockwise, "CF", [3], [0, 2]),
    mutant("planar-unit/no-fourth", NoFourth, "DFw", [0, 1, 2], [3]),
    mutant("planar-unit/no-second-negative", NoSecondNegative, "DE{", [4], [1, 2]),
    mutant("planar-unit/swapped-negatives", SwappedNegatives, "DE{", [4], [0, 1]),
    mutant("planar-unit/not-plane", NotPlane, "EO~o", [4, 5], [0, 3]),
]
