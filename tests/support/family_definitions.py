"""Each family by its definition, on connected networkx graphs. Shares no code with the recognizers."""

from itertools import combinations

import networkx as nx


def distances(G):
    return dict(nx.all_pairs_shortest_path_length(G))


def is_cactus(G):
    return all(len(edges) <= len(set().union(*edges)) for edges in nx.biconnected_component_edges(G))


def is_chordal(G):
    return all(len(cycle) == 3 for cycle in nx.chordless_cycles(G))


def is_interval(G):
    """By the theorem of Lekkerkerker and Boland."""
    return nx.is_chordal(G) and nx.is_at_free(G)


def is_median(G):
    d = distances(G)
    between = {(u, v): {z for z in G if d[u][z] + d[z][v] == d[u][v]} for u, v in combinations(G, 2)}
    return all(len(between[u, v] & between[u, w] & between[v, w]) == 1 for u, v, w in combinations(G, 3))


def has_cube(G, dimension):
    return nx.isomorphism.GraphMatcher(G, nx.hypercube_graph(dimension)).subgraph_is_isomorphic()


def is_split(G):
    return any(all(u in clique or v in clique for u, v in G.edges) for clique in nx.find_cliques(G))


def is_spider(G):
    cycles = nx.cycle_basis(G)
    return len(cycles) == 1 and all(G.degree(v) <= 2 for v in G if v not in cycles[0])


def is_bridged(G):
    d = distances(G)
    return not any(
        all(d[cycle[i]][cycle[j]] == min(j - i, k - j + i) for i, j in combinations(range(k), 2))
        for cycle in nx.chordless_cycles(G)
        if (k := len(cycle)) > 3
    )


def is_helly(G):
    """By Berge's test: for any three vertices, the balls that hold two of them have a common vertex."""
    d = distances(G)
    for triple in combinations(G, 3):
        radius = {x: sorted(d[x][v] for v in triple)[1] for x in G}
        if not any(all(d[x][z] <= radius[x] for x in G) for z in G):
            return False
    return True


def is_outerplanar(G):
    """Ears can be cut off each block until an edge is left, and no edge gets an ear on both sides before."""
    for edges in nx.biconnected_component_edges(G):
        H = nx.Graph(edges)
        sides = {}
        while len(H) > 2:
            v = next((v for v in H if H.degree(v) == 2), None)
            if v is None:
                return False
            base = frozenset(H[v])
            sides[base] = sides.get(base, 0) + 1
            H.add_edge(*base)
            H.remove_node(v)
            if sides[base] > 1 and len(H) > 2:
                return False
    return True


def has_treewidth_2(G):
    """Deleting or smoothing vertices of degree at most 2 leaves nothing."""
    H = G.copy()
    while (v := next((v for v in H if H.degree(v) <= 2), None)) is not None:
        H.add_edges_from(combinations(list(H[v]), 2))
        H.remove_node(v)
    return not H


def is_block_graph(G):
    """It is chordal, and the common neighbours of the ends of any edge are adjacent."""
    pairs = (pair for u, v in G.edges for pair in combinations(set(G[u]) & set(G[v]), 2))
    return nx.is_chordal(G) and all(G.has_edge(*pair) for pair in pairs)


DEFINITIONS = {
    "tree": nx.is_tree,
    "cactus": is_cactus,
    "interval": is_interval,
    "cube-free-median": lambda G: is_median(G) and not has_cube(G, 3),
    "median": is_median,
    "chordal": is_chordal,
    "split": is_split,
    "planar": nx.is_planar,
    "connected": nx.is_connected,
    "cycle": lambda G: [len(cycle) for cycle in nx.cycle_basis(G)] == [len(G)],
    "spider": is_spider,
    "bridged": is_bridged,
    "helly": is_helly,
    "outerplanar": is_outerplanar,
    "treewidth-2": has_treewidth_2,
    "block": is_block_graph,
}
