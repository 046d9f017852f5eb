"""A remark in Section 6 of the paper, with delta taken over quadruples of vertices."""

from ballpress.schemes import Condition, Lemma, Sample
from ballpress.schemes.geometry.hyperbolicity import Hyperbolicity


class ThinIntervals(Lemma):
    """Two vertices of an interval I(u, v) at the same distance from u are within 2 delta of each other."""

    family = "connected"
    geometry = Hyperbolicity

    def statement(self, sample: Sample) -> Condition:
        d = self.graph.distance
        u, v = self.vertices.pairs().each()
        x, y = self.graph.interval(u, v).pairs().where(lambda x, y: d(u, x) == d(u, y)).each()
        return d(x, y) <= self.geometry.twice_delta()
