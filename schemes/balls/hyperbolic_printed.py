"""Section 6 and Proposition 15 of the paper under one reading, which is refuted.

The centre is the middle of a shortest path, even where that is the middle of an edge, and delta is taken over
quadruples of vertices. Only the slack is checked, since such an answer need not be a ball about a vertex.
"""

from ballpress.schemes.balls.metric_tree import Midpoint
from ballpress.schemes.geometry.hyperbolicity import Hyperbolicity


class HyperbolicPrinted(Midpoint):
    family = "connected"
    proper = False
    geometry = Hyperbolicity

    @property
    def slack(self) -> tuple[int, int]:
        """(2 delta, 3 delta).

        Distances from the centre differ from the radius by whole numbers, so 3 delta may be rounded up.
        """
        return self.geometry.twice_delta(), (3 * self.geometry.twice_delta() + 1) // 2
