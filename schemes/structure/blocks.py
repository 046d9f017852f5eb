"""The blocks of a cactus.

A connected graph is a cactus exactly when the cycles that the other edges close in a spanning tree
share no edge.
"""

from ballpress.schemes.bits import members_of
from ballpress.schemes.graph import Graph


def cactus_blocks(graph: Graph) -> list[tuple[int, ...]] | None:
    """The cycles, each in cyclic order, then the bridges; None if the graph is not a connected cactus.

    Each block starts with its vertex nearest to vertex 0. A single vertex has no block.
    """
    if not graph.n:
        return None
    parent, depth = [0] * graph.n, [0] * graph.n
    order, reached, done = [0], 1, 0
    closing = []
    for u in order:
        closing += [(v, u) for v in members_of(graph.neighbours[u] & done) if v != parent[u]]
        if 2 * len(closing) >= graph.n:
            return None
        for v in members_of(graph.neighbours[u] & ~reached):
            parent[v], depth[v] = u, depth[u] + 1
            order.append(v)
        reached |= graph.neighbours[u]
        done |= 1 << u
    if len(order) < graph.n:
        return None

    blocks: list[tuple[int, ...]] = []
    below_bridge = set(order[1:])
    for u, v in closing:
        left, right = [u], [v]
        while left[-1] != right[-1]:
            deeper = left if depth[left[-1]] > depth[right[-1]] else right
            if deeper[-1] not in below_bridge:
                return None
            below_bridge.remove(deeper[-1])
            deeper.append(parent[deeper[-1]])
        blocks.append((*reversed(left), *right[:-1]))
    return blocks + [(parent[v], v) for v in order if v in below_bridge]
