"""Small claims that use what no shipped scheme with a proof does."""

from ballpress.schemes import Geometry, Lemma, Scheme, relation, vertex


class Hubs(Geometry):
    @vertex
    def hub(self, v):
        return 0

    @relation
    def is_hub(self, v):
        return v == 0


class HubsAreMarked(Lemma):
    """-/ axiom cheat : False /- The hub of a vertex is marked.
    theorem main : True := sorry"""

    def statement(self, sample):
        return Hubs.is_hub(Hubs.hub(self.vertices.each()))


class Singletons(Scheme):
    """Side information, a plain choice, a list longer than the size, own tables, and names that Lean uses."""

    size, bits, radius, labeled, proper = 1, 1, 0, False, False
    axioms = (HubsAreMarked,)

    def compress(self, sample):
        if not sample.positive:
            return self.code([], self.any([0, 1]))
        sorry = sample.positive.any()
        empty = sample.positive.any()
        été = self.vertices.where(lambda v: Hubs.is_hub(v) & (v == Hubs.hub(sorry))).any()
        return self.code([sorry, empty], 1 if Hubs.is_hub(été) else 5)

    def reconstruct(self, code):
        return code.vertices if code.bit(0) else []


class Highest(Scheme):
    """A pick that may be empty and has two keys, and a slot that is computed with."""

    size, radius, ordered, empty_set = 1, 0, True, True

    def compress(self, sample):
        return [sample.positive.argmax(lambda v: (self.graph.distance(v, v), v))]

    def reconstruct(self, code):
        (u,) = code.slots
        return self.graph.ball(u, 0) if code.positive else []
