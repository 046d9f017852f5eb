"""The successor rule for a sample with no positive, from the end of Section 2 of the paper.

Keep a negative whose successor is not negative, and answer that successor alone. The order of the vertices
must be cyclic, which the paper leaves unsaid.
"""

from ballpress.schemes import Ball, Code, Lazy, Sample, Scheme


class SuccessorRule(Scheme):
    def successor(self, z: Lazy) -> Lazy:
        return self.graph.successor(z)

    def keep_negative(self, sample: Sample) -> list[Lazy]:
        """The code, which is empty for the empty sample."""
        if not sample.negative:
            return []
        return [sample.negative.where(lambda z: ~sample.negative.has(self.successor(z))).any()]

    def ball_after(self, z: Lazy) -> Ball:
        return self.graph.ball(self.successor(z), 0)

    def ball_without_positives(self, code: Code) -> Ball:
        """The answer to such a code. The empty code gets the whole graph."""
        return self.ball_after(code.negative.any()) if code.negative else self.balls.largest().any()
