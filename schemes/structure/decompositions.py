"""A rooted binary tree decomposition of a connected chordal graph, whose bags are cliques.

In a lexicographic breadth-first order, a vertex and its earlier neighbours form a clique, which hangs from
that of the last of those neighbours. A chain of copies of that bag gives each such child a place of its own.
"""

from typing import NamedTuple

from ballpress.schemes.bits import members_of
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.cliques import is_clique, lexicographic_search

Node = str
"""The turns that lead to a node from the root, each "0" or "1". Its ancestors are its prefixes."""

ROOT: Node = ""


class Decomposition(NamedTuple):
    bags: dict[Node, tuple[int, ...]]
    homes: dict[int, Node]  # for each vertex, a node other than the root whose bag holds it


def binary_decomposition(graph: Graph) -> Decomposition:
    bags: dict[Node, tuple[int, ...]] = {}
    homes: dict[int, Node] = {}
    next_copy: dict[int, Node] = {}  # where the next copy of the bag of each vertex goes
    rank: dict[int, int] = {}
    for v, earlier in lexicographic_search(graph):
        if not is_clique(graph.neighbours, earlier):
            raise InputError(f"{graph.graph6} is not chordal")
        if earlier:
            parent = max(members_of(earlier), key=rank.__getitem__)
            copy, bag = next_copy[parent], bags[homes[parent]]
            next_copy[parent] = copy + "1"
        else:
            copy, bag = ROOT, (v,)
        rank[v], homes[v], next_copy[v] = len(rank), copy + "0", copy + "00"
        bags[copy], bags[homes[v]] = bag, tuple(members_of(earlier | 1 << v))
    return Decomposition(bags, homes)
