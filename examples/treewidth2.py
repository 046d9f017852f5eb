"""All balls in graphs of treewidth at most 2: a proper scheme of size 16, with ordered slots and 3 bits.

ballpress certify examples/treewidth2.py --up-to 6

Root a tree decomposition anywhere, and mark the lowest common ancestor of each two vertices of the sample.
If the centre of a realizing ball has its home at a marked node, two vertices name that node. Otherwise four
name the region between two marked nodes that holds it. Every path from there to the sample passes through
the bags of those nodes, so a far positive and a near negative for each of their vertices are enough.
"""

from functools import cached_property
from itertools import combinations_with_replacement, count

import networkx as nx
from networkx.algorithms.approximation import treewidth_min_degree

from ballpress.schemes import Scheme, hereditary

WIDTH = 2
NO_POSITIVE, IN_A_REGION, IN_A_BAG = 0, 1, 3  # the side information; a side or a place in the bag is added


@hereditary
def narrow(G):
    """Removing a vertex of least degree, again and again, finds the treewidth if that is at most 2."""
    return treewidth_min_degree(G)[0] <= WIDTH


class Decomposition:
    """A rooted tree decomposition in which each node has at most two children.

    The home of a vertex is the highest node whose bag holds it.
    """

    def __init__(self, G, choose_root):
        T = nx.convert_node_labels_to_integers(treewidth_min_degree(G)[1], label_attribute="bag")
        self.bag = {t: sorted(T.nodes[t]["bag"]) for t in T}
        self.root = choose_root(list(T))
        self.tree = nx.bfs_tree(T, self.root)
        self.make_binary()
        self.depth = nx.shortest_path_length(self.tree, self.root)
        self.below = {t: nx.descendants(self.tree, t) | {t} for t in self.tree}
        self.home = {v: min((t for t in self.tree if v in self.bag[t]), key=self.depth.get) for v in G}

    def make_binary(self):
        fresh = count(len(self.tree))
        for t in list(self.tree):
            while self.tree.out_degree(t) > 2:
                copy = next(fresh)
                self.bag[copy] = self.bag[t]
                for child in self.children(t)[:2]:
                    self.tree.remove_edge(t, child)
                    self.tree.add_edge(copy, child)
                self.tree.add_edge(t, copy)

    def children(self, t):
        return sorted(self.tree[t])

    def ancestor(self, u, v):
        """The lowest node above the homes of both vertices."""
        homes = {self.home[u], self.home[v]}
        return max((t for t in self.tree if homes <= self.below[t]), key=self.depth.get)

    def branch(self, top, side):
        """The nodes below one child of `top`, or all nodes if there is no top."""
        return self.below[self.root if top is None else self.children(top)[side]]

    def region(self, top, side, bottom):
        """The vertices with their home in the branch, but not at or below `bottom`."""
        nodes = self.branch(top, side) - self.below.get(bottom, set())
        return [v for v, home in self.home.items() if home in nodes]

    def separator(self, top, bottom):
        return sorted({s for t in (top, bottom) if t is not None for s in self.bag[t]})


class Treewidth2(Scheme):
    family = narrow
    size = 4 + 4 * (WIDTH + 1)
    ordered = True
    bits = 3
    empty_set = True

    @cached_property
    def td(self):
        return Decomposition(self.graph.to_networkx(), self.shared_any)

    def compress(self, sample):
        if not sample.positive:
            return self.code([], info=NO_POSITIVE)
        td, d = self.td, self.graph.distance
        radius = {c: max(d(c, p) for p in sample.positive) for c in self.graph.vertices}
        c = self.any([c for c in radius if all(d(c, q) > radius[c] for q in sample.negative)])
        marked = {td.ancestor(u, v): (u, v) for u, v in combinations_with_replacement(sample.vertices, 2)}
        home = td.home[c]
        if home in marked:
            far = max(sample.positive, key=lambda p: d(c, p))
            return self.code([*marked[home], far], info=IN_A_BAG + td.bag[home].index(c))
        top = max((t for t in marked if home in td.below[t]), key=td.depth.get, default=None)
        side = 0 if home in td.branch(top, 0) else 1
        bottom = min((t for t in marked if t in td.branch(top, side)), key=td.depth.get, default=None)
        slots = [*marked.get(top, (None, None)), *marked.get(bottom, (None, None))]
        for s in td.separator(top, bottom):
            behind = [p for p in sample.positive if d(c, s) + d(s, p) == d(c, p)]
            slots.append(max(behind, key=lambda p: d(s, p), default=None))
            slots.append(min(sample.negative, key=lambda q: d(s, q), default=None))
        return self.code(slots, info=IN_A_REGION + side)

    def reconstruct(self, code):
        if code.info == NO_POSITIVE:
            return []
        td, d = self.td, self.graph.distance
        top = None if code[0] is None else td.ancestor(code[0], code[1])
        if code.info >= IN_A_BAG:
            c = td.bag[top][code.info - IN_A_BAG]
            return self.graph.ball(c, d(c, code[2]))
        bottom = None if code[2] is None else td.ancestor(code[2], code[3])
        separator = td.separator(top, bottom)
        far = {s: code[4 + 2 * i] for i, s in enumerate(separator)}
        near = {s: code[5 + 2 * i] for i, s in enumerate(separator)}
        balls = []
        for c in td.region(top, code.info - IN_A_REGION, bottom):
            r = max(d(c, s) + d(s, p) for s, p in far.items() if p is not None)
            if all(d(c, s) + d(s, q) > r for s, q in near.items() if q is not None):
                balls.append((c, r))
        return self.graph.ball(*self.any(balls))
