from itertools import permutations
from random import Random

import networkx as nx
import pytest
from nauty import geng

from ballpress.schemes.graph import Graph
from ballpress.verifier.families import canonical_form
from ballpress.verifier.families.minors import induced
from ballpress.verifier.families.symmetry import Symmetry


def generated_group(generators, n):
    elements = [tuple(range(n))]
    group = set(elements)
    for element in elements:
        products = {tuple(generator[v] for v in element) for generator in generators} - group
        group |= products
        elements += products
    return group


@pytest.mark.parametrize("form", [canonical_form, lambda graph: Symmetry(graph.neighbours).form])
@pytest.mark.parametrize("arguments", [(7,), ("-d3", "-D3", 12), ("-d4", "-D4", 10)])
def test_forms_are_equal_exactly_for_isomorphic_graphs(form, arguments):
    rng = Random(0)
    graphs = geng(*arguments)
    forms = [form(graph) for graph in graphs]
    assert len(set(forms)) == len(graphs)
    assert [form(induced(graph, rng.sample(range(graph.n), graph.n))) for graph in graphs] == forms


def test_generators_give_every_automorphism_and_no_other_permutation():
    for graph in geng(5):
        automorphisms = {p for p in permutations(range(5)) if induced(graph, p) == graph}
        assert generated_group(Symmetry(graph.neighbours).generators, 5) == automorphisms


@pytest.mark.parametrize(
    ("G", "order"),
    [
        (nx.petersen_graph(), 120),
        (nx.hypercube_graph(4), 384),
        (nx.frucht_graph(), 1),
        (nx.disjoint_union_all([nx.cycle_graph(k) for k in (3, 3, 6)]), 864),
    ],
)
def test_orders_of_known_groups(G, order):
    graph = Graph.from_networkx(G)
    assert len(generated_group(Symmetry(graph.neighbours).generators, graph.n)) == order
