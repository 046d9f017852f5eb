"""A tree with any root, with an order on the sphere of each radius about each vertex z.

To compare two vertices of a sphere, follow their paths from z to the first step where they differ. A step
away from the root comes before the step towards it, and of two steps away, the one to the lower vertex
number. A breadth-first search from z that takes its steps in that order lists each sphere in turn.
"""

from functools import cached_property

import numpy as np

from ballpress.schemes import Geometry, number, vertex
from ballpress.schemes.bits import members_of
from ballpress.schemes.graph import Graph
from ballpress.schemes.logic.evaluate import Values


class Spheres(Geometry):
    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self.root = self.shared_any(range(graph.n))

    @number
    def depth(self, v: Values) -> Values:
        return self.graph.distances[self.root, v]

    @number
    def place(self, z: Values, c: Values) -> Values:
        """The position of c in the search from z."""
        return self._places[z, c]

    @vertex
    def before(self, z: Values, c: Values) -> Values:
        """The vertex just before c in the search from z. It is nearer to z if c is first in its sphere."""
        return self._searches[z, self._places[z, c] - 1]

    def steps_from(self, v: int) -> list[int]:
        depth = self.graph.distances[self.root]
        return sorted(members_of(self.graph.neighbours[v]), key=lambda w: bool(depth[w] < depth[v]))

    @cached_property
    def _searches(self) -> np.ndarray:
        steps = [self.steps_from(v) for v in range(self.graph.n)]
        searches = []
        for z in range(self.graph.n):
            search, unseen = [z], [True] * self.graph.n
            unseen[z] = False
            for v in search:
                for w in steps[v]:
                    if unseen[w]:
                        unseen[w] = False
                        search.append(w)
            searches.append(search)
        return np.array(searches)

    @cached_property
    def _places(self) -> np.ndarray:
        return np.argsort(self._searches, axis=1)
