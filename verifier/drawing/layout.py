"""Places for a graph's vertices, without crossings if it is planar. The same graph gets the same places.

Stress majorization (Gansner, Koren and North) from several starts gives the most natural drawings. If all
of a planar graph's have crossings, an equal-angle drawing or else a grid drawing (Chrobak and
Payne) takes their place. Each is then relaxed in steps too short for a vertex to pass an edge,
as in Bertault's PrEd.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from ballpress.schemes.graph import Graph
from ballpress.verifier.drawing import geometry

# Vertex-edge pairs looked at in all the steps of one stage: about a second.
_WORK = 12_000_000
# Vertices push each other and edges away when nearer than this, where an edge is about 1 long.
_ROOM = 0.6


def layout(graph: Graph) -> np.ndarray:
    if graph.n <= 2:
        return np.arange(graph.n, dtype=complex)
    edges = geometry.edge_array(graph)
    embedding = _embedding(graph)
    starts = list(_stress_layouts(graph))
    if embedding is None:
        drawings = [_relaxed(graph, z, edges, plane=False) for z in starts[:3]]
    else:
        starts.append(_equal_angles(graph, embedding))
        mirrored = [image for z in starts for image in ([z, z.conj()] if graph.rotation else [z])]
        plane = [z for z in mirrored if _is_plane(graph, z, edges)][:2] or [_on_grid(graph, embedding)]
        drawings = [_relaxed(graph, z, edges, plane=True) for z in plane]
    return _level(max(drawings, key=lambda z: geometry.clearance(z, edges) / z.std()))


def _embedding(graph: Graph) -> Any:
    import networkx as nx

    if graph.rotation is None:
        return nx.check_planarity(graph.to_networkx())[1]
    embedding = nx.PlanarEmbedding()
    embedding.add_nodes_from(range(graph.n))
    embedding.set_data(dict(enumerate(graph.rotation)))
    return embedding


def _is_plane(graph: Graph, z: np.ndarray, edges: np.ndarray) -> bool:
    if geometry.crossings(z, edges) or geometry.clearance(z, edges) < 1e-3:
        return False
    return graph.rotation is None or geometry.has_rotation(z, graph.rotation)


def _equal_angles(graph: Graph, embedding: Any) -> np.ndarray:
    """A breadth-first tree, each subtree in a wedge by its share of the leaves. Plane for a tree."""
    root = int(graph.distances.max(1).argmin())
    parent, order = {root: root}, [root]
    for v in order:
        around = list(embedding.neighbors_cw_order(v))
        turn = around.index(parent[v]) if v != root else 0
        children = [u for u in around[turn:] + around[:turn] if u not in parent]
        parent.update(dict.fromkeys(children, v))
        order += children
    leaves = np.zeros(graph.n)
    for v in reversed(order[1:]):
        leaves[v] = leaves[v] or 1
        leaves[parent[v]] += leaves[v]
    z, next_free = np.zeros(graph.n, dtype=complex), np.zeros(graph.n)
    for v in order[1:]:
        next_free[v] = next_free[parent[v]]
        next_free[parent[v]] += leaves[v]
        z[v] = z[parent[v]] + np.exp(-2j * np.pi * (next_free[v] + leaves[v] / 2) / leaves[root])
    return z


def _on_grid(graph: Graph, embedding: Any) -> np.ndarray:
    import networkx as nx

    places = nx.combinatorial_embedding_to_pos(embedding)
    z = np.array([complex(*places[v]) for v in range(graph.n)])
    if graph.rotation and not geometry.has_rotation(z, graph.rotation):
        z = z.conj()
    return (z.real + 1.7j * z.imag) * 1.5 / graph.n**0.5


def _weights(graph: Graph) -> np.ndarray:
    weights = 1 / np.maximum(graph.distances, 1.0) ** 2
    np.fill_diagonal(weights, 0)
    return weights


def _stress_layouts(graph: Graph) -> Iterator[np.ndarray]:
    """From classical scaling, disturbed more and more."""
    d, weights = graph.distances.astype(float), _weights(graph)
    centring = np.eye(graph.n) - 1 / graph.n
    values, vectors = np.linalg.eigh(-centring @ d**2 @ centring / 2)
    scaled = (vectors[:, -2:] * np.sqrt(abs(values[-2:]))) @ np.array([1j, 1])
    inverse = np.linalg.inv(np.diag(weights.sum(1)) - weights + 1 / graph.n).astype(complex)
    random = np.random.default_rng(0)
    steps = int(np.clip(_WORK // graph.n**2, 30, 120))
    for start in range(int(np.clip(_WORK // (steps * graph.n**2), 1, 12))):
        z = scaled + (0.05 + 0.15 * start) * (random.normal(size=(graph.n, 2)) @ np.array([1, 1j]))
        for _ in range(steps):
            offset = geometry.between_vertices(z)
            z = inverse @ (weights * d * offset / np.maximum(abs(offset), 1e-9)).sum(1)
        yield z + 1e-6 * random.normal(size=graph.n)


def _relaxed(graph: Graph, z: np.ndarray, edges: np.ndarray, plane: bool) -> np.ndarray:
    """Keep the stress low while making room. If `plane`, no vertex passes an edge."""
    d, weights = graph.distances, _weights(graph)
    pull = weights / weights.sum(1, keepdims=True)
    steps = min(_WORK // (graph.n * (graph.n + len(edges))), 150 + 25 * graph.n if plane else 200)
    for step in range(steps):
        progress = step / steps
        apart = geometry.between_vertices(z)
        distance = np.maximum(abs(apart), 1e-9)
        stress = (pull * (d - distance) * apart / distance).sum(1)
        force = stress * (1 - 0.8 * progress) + _push(apart, distance, 1.6 * _ROOM).sum(1)
        offset, along = geometry.from_edges(z, edges)
        gap = np.maximum(abs(offset), 1e-9)
        push = _push(offset, gap, _ROOM)
        force += push.sum(1)
        np.subtract.at(force, edges[:, 0], (push * (1 - along)).sum(0))
        np.subtract.at(force, edges[:, 1], (push * along).sum(0))
        limit = np.full(graph.n, 0.2 * (1 - progress) ** 2 + 0.002)
        if plane:  # a vertex and an edge each cover at most a third of the gap between them
            limit = np.minimum(limit, gap.min(1, initial=1e9) / 3)
            np.minimum.at(limit, edges, gap.min(0)[:, None] / 3)
        z = z + force * np.minimum(1, limit / np.maximum(abs(force), 1e-12))
    return z


def _push(offset: np.ndarray, length: np.ndarray, room: float) -> np.ndarray:
    return offset * (0.04 * np.maximum(room / length - 1, 0) ** 2 / length)


def _level(z: np.ndarray) -> np.ndarray:
    """Turned so that the longest axis is horizontal."""
    z = z - z.mean()
    return z * np.exp(-0.5j * np.angle((z**2).sum()))
