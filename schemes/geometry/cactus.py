"""Cacti: a sense on each cycle, and the path of cycles C(u, v) with its gates.

Join each block to its vertices. That gives a tree, in which C(u, v) is the path from u to v, and a third
vertex enters C(u, v) where it meets that path: at a hinge between two blocks, or inside a block.
"""

from functools import cached_property

import numpy as np

from ballpress.schemes import Condition, Geometry, Lazy, number, vertex
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.schemes.logic.evaluate import Values
from ballpress.schemes.structure.blocks import cactus_blocks

MOST_INDEPENDENT_CYCLES = 3  # each further one would double the time


class Blocks(Geometry):
    invariant = ("level", "gate")
    covers = (
        f"Where a scheme asked for senses, up to {MOST_INDEPENDENT_CYCLES} cycles got them in every "
        "combination, and more got one orientation and its reverse."
    )

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        blocks = cactus_blocks(graph)
        if blocks is None:
            raise InputError(f"{graph.graph6} is not a cactus")
        self.blocks = blocks

    @number
    def steps(self, a: Values, b: Values) -> Values:
        """The clockwise steps from a to b in their common block, or 0 if they have none.

        A bridge counts as a cycle of two vertices, so it is one step in each direction.
        """
        return self._steps[a, b]

    @number
    def level(self, u: Values, v: Values, w: Values) -> Values:
        """2i if the gate of w in C(u, v) is hinge i, u being hinge 0; 2i - 1 if it is inside block i."""
        return self._tree.distance(u, self._tree.median(u, v, w))

    @vertex
    def gate(self, u: Values, v: Values, w: Values) -> Values:
        """The vertex of C(u, v) nearest to w."""
        return self._gates[self._tree.median(u, v, w), w]

    @cached_property
    def _steps(self) -> np.ndarray:
        steps = np.zeros((self.graph.n, self.graph.n), dtype=np.int64)
        for block in self._oriented():
            members, places = np.array(block), np.arange(len(block))
            steps[members[:, None], members] = (places - places[:, None]) % len(block)
        return steps

    def _oriented(self) -> list[tuple[int, ...]]:
        """Each block, in the order that is to count as clockwise."""
        cycles = [block for block in self.blocks if len(block) > 2]
        if len(cycles) <= MOST_INDEPENDENT_CYCLES:
            cycles = [self.shared_any([cycle, cycle[::-1]]) for cycle in cycles]
        else:
            cycles = self.shared_any([cycles, [cycle[::-1] for cycle in cycles]])
        return cycles + [block for block in self.blocks if len(block) <= 2]

    @cached_property
    def _tree(self) -> "_BlockTree":
        return _BlockTree(self.graph, self.blocks)

    @cached_property
    def _gates(self) -> np.ndarray:
        """For each node of the tree, the gate in it of each vertex."""
        n, d = self.graph.n, self.graph.distances
        gates = np.repeat(np.arange(n + len(self.blocks))[:, None], n, axis=1)
        for node, block in enumerate(map(np.array, self.blocks), n):
            gates[node] = block[d[block].argmin(axis=0)]
        return gates


class _BlockTree:
    """The nodes are the vertices, and then the blocks. The root is vertex 0."""

    def __init__(self, graph: Graph, blocks: list[tuple[int, ...]]) -> None:
        nodes = graph.n + len(blocks)
        self.depth = np.zeros(nodes, dtype=np.int64)
        self.ancestor = np.zeros((nodes, nodes), dtype=np.int32)  # the deepest common one
        for node, (top, *rest) in sorted(
            enumerate(blocks, graph.n), key=lambda b: graph.distances[0, b[1][0]]
        ):
            self._hang(node, top)
            for member in rest:
                self._hang(member, node)

    def _hang(self, leaf: int, parent: int) -> None:
        self.depth[leaf] = self.depth[parent] + 1
        self.ancestor[leaf] = self.ancestor[:, leaf] = self.ancestor[parent]
        self.ancestor[leaf, leaf] = leaf

    def distance(self, a: Values, b: Values) -> Values:
        return self.depth[a] + self.depth[b] - 2 * self.depth[self.ancestor[a, b]]

    def median(self, a: Values, b: Values, c: Values) -> Values:
        """Two of the three common ancestors are equal, and it is the other."""
        return self.ancestor[a, b] ^ self.ancestor[a, c] ^ self.ancestor[b, c]


class Chain:
    """C(u, v), the union of the blocks between u and v. A block is known by its odd level."""

    def __init__(self, u: Lazy, v: Lazy) -> None:
        self.u, self.v = u, v

    def gate(self, w: Lazy) -> Lazy:
        return Blocks.gate(self.u, self.v, w)

    def level(self, w: Lazy) -> Lazy:
        return Blocks.level(self.u, self.v, w)

    def has(self, y: Lazy) -> Condition:
        return self.gate(y) == y

    def between(self, low: Lazy, high: Lazy, y: Lazy) -> Condition:
        """y is in the chain, with a level from `low` to `high`."""
        return self.has(y) & (low <= self.level(y)) & (self.level(y) <= high)

    def in_block(self, block: Lazy, y: Lazy) -> Condition:
        return self.between(block - 1, block + 1, y)

    def block_of(self, x: Lazy, y: Lazy) -> Lazy:
        """The block of an edge of the chain."""
        return (self.level(x) + self.level(y)) // 4 * 2 + 1
