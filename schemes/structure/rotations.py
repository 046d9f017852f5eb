"""All the planar embeddings of a connected graph, as rotation systems."""

from collections.abc import Iterator

from ballpress.schemes.bits import members_of
from ballpress.schemes.graph import Graph

Rotation = tuple[tuple[int, ...], ...]
"""The neighbours of each vertex, clockwise."""


def all_rotations(graph: Graph) -> Iterator[Rotation]:
    """Every planar embedding of a small graph once. Its mirror image counts as another.

    The edges are added one by one, each in every way that crosses nothing.
    """
    order = list(dict.fromkeys(v for ball in graph.ball_masks(0) for v in members_of(ball)))
    edges = [(u, v) for i, v in enumerate(order) for u in order[:i] if graph.neighbours[v] >> u & 1]
    return _completions(((),) * graph.n, edges)


def _completions(rotation: Rotation, edges: list[tuple[int, int]]) -> Iterator[Rotation]:
    if not edges:
        yield rotation
        return
    u, v = edges[0]
    for i in range(max(1, len(rotation[u]))):
        corners = [j for w, j in _face(rotation, u, i) if w == v] if rotation[v] else [0]
        for j in corners:
            grown = list(rotation)
            grown[u] = (*rotation[u][:i], v, *rotation[u][i:])
            grown[v] = (*rotation[v][:j], u, *rotation[v][j:])
            yield from _completions(tuple(grown), edges[1:])


def _face(rotation: Rotation, vertex: int, position: int) -> Iterator[tuple[int, int]]:
    """The corners of a face. The corner (v, i) lies at v, just before its neighbour number i."""
    v, i = vertex, position
    while True:
        yield v, i
        w = rotation[v][i]
        v, i = w, (rotation[w].index(v) + 1) % len(rotation[w])
        if (v, i) == (vertex, position):
            return


def shape_of(rotation: Rotation) -> Rotation:
    """Equal for two embeddings exactly when one is a renumbering of the other."""
    starts = [(u, v) for u, around in enumerate(rotation) for v in around]
    return min((_numbered_from(rotation, *start) for start in starts), default=rotation)


def _numbered_from(rotation: Rotation, root: int, towards: int) -> Rotation:
    number, rows = {root: 0}, []
    pending = [(root, towards)]
    for v, first in pending:
        i = rotation[v].index(first)
        around = rotation[v][i:] + rotation[v][:i]
        for w in around:
            if w not in number:
                number[w] = len(number)
                pending.append((w, v))
        rows.append(tuple(number[w] for w in around))
    return tuple(rows)
