"""Adjacency and distance matrices, for many graphs of one order at once."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from ballpress.schemes.graph import Graph

# Above this order, n passes over the whole matrix cost more than a search from each vertex.
FLOYD_WARSHALL_LIMIT = 400


def adjacency_matrices(graphs: Sequence[Graph]) -> np.ndarray:
    n = graphs[0].n
    data = b"".join(mask.to_bytes((n + 7) // 8, "little") for graph in graphs for mask in graph.neighbours)
    rows = np.frombuffer(data, dtype=np.uint8).reshape(len(graphs), n, -1)
    return np.unpackbits(rows, axis=2, count=n, bitorder="little").view(bool)


def distance_matrices(graphs: Sequence[Graph]) -> np.ndarray:
    """The distances of connected graphs of one order, indexed by graph, vertex and vertex."""
    adjacent = adjacency_matrices(graphs)
    n = adjacent.shape[1]
    if n > FLOYD_WARSHALL_LIMIT:
        from scipy.sparse import csr_array
        from scipy.sparse.csgraph import dijkstra

        return np.array([dijkstra(csr_array(matrix), unweighted=True) for matrix in adjacent], dtype=np.int32)
    d = np.where(adjacent, np.int16(1), np.int16(n))
    d[:, range(n), range(n)] = 0
    for k in range(n):
        np.minimum(d, d[:, :, k, None] + d[:, None, k, :], out=d)
    return d.astype(np.int32)


def share_distances(graphs: Sequence[Graph]) -> None:
    """Compute the `distances` of these graphs of one order in one go."""
    missing = [graph for graph in graphs if "distances" not in vars(graph)]
    for graph, matrix in zip(missing, distance_matrices(missing) if missing else ()):
        graph.distances = matrix
