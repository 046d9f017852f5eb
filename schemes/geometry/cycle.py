"""A cycle, with one of its two senses. The vertex numbers need not follow it."""

import numpy as np

from ballpress.schemes import Geometry, number
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.schemes.logic.evaluate import Values
from ballpress.schemes.structure.blocks import cactus_blocks


class Ring(Geometry):
    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        blocks = cactus_blocks(graph)
        if graph.n < 3 or blocks is None or len(blocks) != 1:
            raise InputError(f"{graph.graph6} is not a cycle")
        self.places = np.argsort(blocks[0])

    @number
    def place(self, v: Values) -> Values:
        """The position of v along the cycle, from 0 to n - 1."""
        return self.places[v]

    @number
    def steps(self, a: Values, b: Values) -> Values:
        """The clockwise steps from a to b."""
        return (self.places[b] - self.places[a]) % self.graph.n
