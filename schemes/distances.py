"""Adjacency and distance matrices, for many graphs of one order at once."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from ballpress.schemes.graph import Graph

# Above this order, n passes over the whole matrix cost more than a search from each vertex.
FLOYD_WARSHALL_LIMIT = 400


def bit_matrix(masks: Iterable[int], n: int) -> np.ndarray:
    """A row of n truth values for each bitmask."""
    width = (n + 7) // 8
    rows = np.frombuffer(b"".join(mask.to_bytes(width, "little") for mask in masks), dtype=np.uint8)
    return np.unpackbits(rows.reshape(-1, width), axis=1, count=n, bitorder="little").view(bool)


def adjacency_matrices(graphs: Sequence[Graph]) -> np.ndarray:
    n = graphs[0].n
    return bit_matrix((mask for graph in graphs for mask in graph.neighbours), n).reshape(-1, n, n)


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
