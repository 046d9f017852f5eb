"""An outerplanar graph, drawn with its vertices on a circle and its edges as chords that do not cross.

Join a new vertex to all the others, and embed the result in the plane. The order round that vertex will do.
"""

from functools import lru_cache

import numpy as np

from ballpress.schemes import Geometry, number
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.schemes.logic.evaluate import Values
from ballpress.schemes.structure.embeddings import rotation_system

REMEMBERED_GRAPHS = 4096  # a batch of graphs comes back for each radius


class Circle(Geometry):
    covers = "Each numbered graph was drawn on the circle in one way."

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self.places = _places(graph)

    @number
    def place(self, v: Values) -> Values:
        """The position of v on the circle, from 0 to n - 1."""
        return self.places[v]


@lru_cache(REMEMBERED_GRAPHS)
def _places(graph: Graph) -> np.ndarray:
    apex = graph.n
    spokes = [(apex, v) for v in range(graph.n)]
    rotation = rotation_system(Graph.from_edges(graph.n + 1, graph.edges() + spokes))
    if rotation is None:
        raise InputError(f"{graph.graph6} is not outerplanar")
    return np.argsort(rotation[apex])
