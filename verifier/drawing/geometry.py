"""Distances and crossings in a straight-line drawing, with the vertices' places as complex numbers."""

from __future__ import annotations

import numpy as np

from ballpress.schemes.graph import Graph


def edge_array(graph: Graph) -> np.ndarray:
    return np.array(graph.edges(), dtype=int).reshape(-1, 2)


def from_segments(points: np.ndarray, a: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each point and segment ab: the vector from its nearest place, and how far along it that is."""
    along = np.clip(((points[:, None] - a) / (b - a)).real, 0, 1)
    return points[:, None] - a - along * (b - a), along


def from_edges(z: np.ndarray, edges: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """`from_segments` for vertices and edges, where an edge's own ends count as far away."""
    offset, along = from_segments(z, z[edges[:, 0]], z[edges[:, 1]])
    offset[edges.T, np.arange(len(edges))] = 1e9
    return offset, along


def between_vertices(z: np.ndarray) -> np.ndarray:
    """The vectors between vertices, where each counts as far away from itself."""
    offset = z[:, None] - z
    np.fill_diagonal(offset, 1e9)
    return offset


def crossings(z: np.ndarray, edges: np.ndarray) -> int:
    a, b = z[edges[:, 0]], z[edges[:, 1]]
    side = ((z[:, None] - a) * (b - a).conj()).imag
    side[abs(side) < 1e-9] = 0  # on the edge's line, but for rounding; `clearance` tells if they touch
    straddles = side[edges[:, 0]] * side[edges[:, 1]] < 0
    return int((straddles & straddles.T).sum()) // 2


def clearance(z: np.ndarray, edges: np.ndarray) -> float:
    """The radius of the largest discs about the vertices that meet no other disc, and no other edge."""
    return float(min(abs(between_vertices(z)).min() / 2, abs(from_edges(z, edges)[0]).min(initial=1e9)))


def has_rotation(z: np.ndarray, rotation: tuple[tuple[int, ...], ...]) -> bool:
    """Whether each vertex's neighbours lie clockwise in this order: the angles then rise at most once."""
    for v, around in enumerate(rotation):
        angles = np.angle(z[list(around)] - z[v])
        if (np.roll(angles, -1) > angles).sum() > 1:
            return False
    return True
