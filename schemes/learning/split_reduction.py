"""Any binary class as unit balls of a split graph.

From Section 1 of Chalopin, Chepoi, Mc Inerney, Ratel and Vaxès, "Sample compression schemes for
balls in graphs". The points form a clique, and each concept is a vertex joined to its points. An
apex, joined to everything, keeps the graph connected when the empty set is a concept.
"""

from dataclasses import dataclass
from itertools import combinations

from ballpress.schemes.graph import Graph
from ballpress.schemes.learning.masks import require_binary
from ballpress.schemes.set_system import SetSystem


@dataclass(frozen=True)
class SplitReduction:
    """The unit ball about `centres[i]`, restricted to `points`, is concept i.

    Both limits matter: other centres add the full set, and other vertices can raise the VC-dimension.
    """

    graph: Graph
    points: range
    apex: int
    centres: range


def split_reduction(system: SetSystem) -> SplitReduction:
    require_binary(system, "the reduction to a split graph")
    apex = system.n
    centres = range(apex + 1, apex + 1 + len(system.rows))
    edges = list(combinations(range(apex + 1), 2))
    for centre, row in zip(centres, system.rows):
        edges += [(x, centre) for x, label in enumerate((*row, 1)) if label]
    return SplitReduction(Graph.from_edges(centres.stop, edges), range(apex), apex, centres)
