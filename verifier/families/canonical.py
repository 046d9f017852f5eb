"""Isomorphism of graphs of any size, by igraph's BLISS."""

from ballpress.schemes.graph import Graph


def canonical_form(graph: Graph) -> bytes:
    """Equal for two graphs exactly when they are isomorphic: the graph6 of a canonical numbering.

    The numbering may change with the version of igraph, so compare forms within one run only.
    """
    import igraph

    given = igraph.Graph(graph.n, graph.edges())
    canonical = given.permute_vertices(given.canonical_permutation())
    return Graph.from_edges(graph.n, canonical.get_edgelist()).graph6.encode()
