"""Shipped families that are written as a user would write one. networkx is loaded only when one is used."""

from typing import Any

from ballpress.schemes.family import hereditary
from ballpress.verifier.families.predicates import shipped_family


@hereditary
def outerplanar(G: Any) -> bool:
    import networkx as nx

    with_apex = nx.Graph([*G.edges, *(("apex", v) for v in G)])
    return nx.is_planar(with_apex)


@hereditary
def treewidth_2(G: Any) -> bool:
    from networkx.algorithms.approximation import treewidth_min_degree

    width, _ = treewidth_min_degree(G)  # this heuristic is exact up to width 2
    return width <= 2


@hereditary
def block(G: Any) -> bool:
    import networkx as nx

    return sum(len(B) * (len(B) - 1) // 2 for B in nx.biconnected_components(G)) == G.number_of_edges()


OUTERPLANAR = shipped_family(outerplanar, "outerplanar", "planar graphs with every vertex on the outer face")
TREEWIDTH_2 = shipped_family(treewidth_2, "treewidth-2", "graphs of treewidth at most 2")
BLOCK = shipped_family(block, "block", "graphs in which every block is a clique")
