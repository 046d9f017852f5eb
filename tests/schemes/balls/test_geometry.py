"""The tables against their definitions, on graphs numbered at random."""

import random
from itertools import combinations, product

import networkx as nx
import pytest

from ballpress.schemes.errors import InputError
from ballpress.schemes.geometry.cactus import Blocks
from ballpress.schemes.geometry.cycle import Ring
from ballpress.schemes.geometry.exits import Exits
from ballpress.schemes.geometry.hyperbolicity import Hyperbolicity
from ballpress.schemes.geometry.outerplanar import Circle
from ballpress.schemes.geometry.planar import Embedding
from ballpress.schemes.geometry.split import Clique
from ballpress.schemes.geometry.tree import Spheres
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.tables import Tables
from ballpress.schemes.structure.decompositions import ROOT, binary_decomposition
from ballpress.schemes.structure.medians import half_spaces
from ballpress.verifier.families import family

each_seed = pytest.mark.parametrize("seed", range(6))


def tabulate(table, graph):
    return Tables(graph).tabulate(table)


@each_seed
def test_gates_and_levels_in_a_path_of_cycles(seed):
    graph = family("cactus").random(12, random.Random(seed))
    d, gates, levels = graph.distances, tabulate(Blocks.gate, graph), tabulate(Blocks.level, graph)
    blocks = list(nx.biconnected_components(graph.to_networkx()))

    def gate(w, among):
        return min(among, key=lambda y: d[w, y])

    for u, v in product(range(graph.n), repeat=2):
        chain = sorted((b for b in blocks if gate(u, b) != gate(v, b)), key=lambda b: d[u, gate(u, b)])
        level = {y: 2 * i + 1 for i, block in enumerate(chain) for y in block}
        level |= {hinge: 2 * i for i, hinge in enumerate([*(gate(u, block) for block in chain), v])}
        for w in range(graph.n):
            assert (gates[u, v, w], levels[u, v, w]) == (gate(w, level), level[gate(w, level)])


@each_seed
def test_cycles_have_one_sense_and_bridges_both(seed):
    graph = family("cactus").random(14, random.Random(seed))
    steps, whole = tabulate(Blocks.steps, graph), graph.to_networkx()
    arcs = nx.DiGraph(steps == 1)
    assert nx.utils.edges_equal(arcs.to_undirected().edges, whole.edges)
    assert nx.utils.edges_equal(arcs.to_undirected(reciprocal=True).edges, list(nx.bridges(whole)))
    for block in nx.biconnected_components(whole):
        assert all(steps[a, b] == nx.shortest_path_length(arcs, a, b) for a, b in product(block, repeat=2))


@each_seed
def test_the_order_of_a_sphere(seed):
    graph = family("tree").random(14, random.Random(seed))
    places, before, depth = (
        tabulate(Spheres.place, graph),
        tabulate(Spheres.before, graph),
        graph.distances[0],
    )
    for z, paths in nx.all_pairs_shortest_path(graph.to_networkx()):
        keys = {c: (len(p), [(depth[b] < depth[a], b) for a, b in zip(p, p[1:])]) for c, p in paths.items()}  # noqa: RUF007
        order = sorted(keys, key=keys.get)
        assert places[z, order].tolist() == list(range(graph.n))
        assert before[z, order[1:]].tolist() == order[:-1]


@each_seed
def test_predecessors_in_the_cyclic_lists_of_an_embedding(seed):
    graph = family("planar").random(12, random.Random(seed))
    common, exits = tabulate(Embedding.common_before, graph), tabulate(Embedding.exit_before, graph)
    d = graph.distances
    for (u, around), v in product(enumerate(Embedding(graph).rotation), range(graph.n)):
        shared = [y for y in around if d[v, y] == 1]
        leaving = [y for i, y in enumerate(around) if d[v, y] > 1 >= d[v, around[i - 1]]]
        for table, members in (common, shared), (exits, leaving):
            assert [table[u, v, y] for y in members] == members[-1:] + members[:-1]


@each_seed
def test_no_two_edges_cross_on_the_circle(seed):
    graph = family("outerplanar" if seed % 2 else "cactus").random(14, random.Random(seed))
    places = tabulate(Circle.place, graph)
    assert sorted(places) == list(range(graph.n))
    chords = [sorted(places[list(edge)]) for edge in graph.edges()]
    assert not any(a < b < c < e for (a, c), (b, e) in product(chords, repeat=2))


@each_seed
def test_the_exits_are_the_largest_half_spaces_that_miss_the_interval(seed):
    graph = family("cube-free-median").random(12, random.Random(seed))
    d, low, high = graph.distances, tabulate(Exits.low, graph), tabulate(Exits.high, graph)
    cuts = list(enumerate(half_spaces(graph), 1))
    for u, v, z in product(range(graph.n), repeat=3):
        sides = {cut: {x for x in range(graph.n) if mask >> x & 1 == mask >> z & 1} for cut, mask in cuts}
        away = {cut: side for cut, side in sides.items() if side.isdisjoint((u, v))}
        exits = [cut for cut, side in away.items() if not any(side < other for other in away.values())]
        assert len(exits) <= 2
        assert bool(exits) == (d[u, z] + d[z, v] > d[u, v])
        assert (low[u, v, z], high[u, v, z]) == (min(exits, default=0), max(exits, default=0))


@each_seed
def test_the_bags_of_a_chordal_graph_are_cliques_in_a_tree_decomposition(seed):
    graph = family("chordal").random(14, random.Random(seed))
    bags, homes = binary_decomposition(graph)
    tree = nx.Graph((node, node[:-1]) for node in bags if node != ROOT)
    assert set(tree) == set(bags)
    assert all(bags.values())
    assert {edge for bag in bags.values() for edge in combinations(bag, 2)} == set(graph.edges())
    for v in range(graph.n):
        assert homes[v] != ROOT
        assert v in bags[homes[v]]
        assert nx.is_connected(tree.subgraph(node for node in bags if v in bags[node]))


@each_seed
def test_hyperbolicity_is_the_greatest_gap(seed):
    graph = family("cactus" if seed % 2 else "planar").random(12, random.Random(seed))
    d = graph.distances
    sums = [
        sorted((d[a, b] + d[c, e], d[a, c] + d[b, e], d[a, e] + d[b, c]))
        for a, b, c, e in combinations(range(graph.n), 4)
    ]
    assert tabulate(Hyperbolicity.twice_delta, graph) == max(high - middle for _, middle, high in sums)


@each_seed
def test_hyperbolicity_block_by_block(seed, monkeypatch):
    graph = family("cactus" if seed % 2 else "chordal").random(20, random.Random(seed))
    whole = tabulate(Hyperbolicity.twice_delta, graph)
    monkeypatch.setattr("ballpress.schemes.geometry.hyperbolicity.MOST_TAKEN_WHOLE", 0)
    assert tabulate(Hyperbolicity.twice_delta, graph) == whole


@pytest.mark.parametrize(
    ("geometry", "graph6", "message"),
    [
        (Blocks, "C~", "not a cactus"),
        (Ring, "A_", "not a cycle"),
        (Ring, "CV", "not a cycle"),
        (Clique, "Cl", "not a split graph"),
        (Embedding, "D~{", "not planar"),
        (Circle, "C~", "not outerplanar"),
        (Exits, "Bw", "not a median graph"),
        (binary_decomposition, "Cl", "not chordal"),
    ],
)
def test_a_graph_of_another_family_is_refused(geometry, graph6, message):
    with pytest.raises(InputError, match=message):
        geometry(Graph.from_graph6(graph6))
