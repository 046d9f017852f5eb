"""Each structure is checked against what it claims, on all small graphs and on long thin ones."""

from itertools import combinations, product
from random import Random

import networkx as nx
import pytest
from family_definitions import distances, is_cactus, is_interval, is_median, is_split

from ballpress.schemes.bits import mask_of
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.blocks import cactus_blocks
from ballpress.schemes.structure.cliques import chordal_cliques, clique_number, split_clique
from ballpress.schemes.structure.embeddings import is_planar, is_plane, rotation_system
from ballpress.schemes.structure.intervals import interval_model
from ballpress.schemes.structure.medians import dimension, half_spaces


@pytest.fixture(scope="module")
def atlas():
    """All graphs of 1 to 7 vertices, connected or not."""
    return [(G, Graph.from_networkx(G)) for G in nx.graph_atlas_g()[1:]]


def assert_models(model, graph):
    assert sorted(end for interval in model for end in interval) == list(range(2 * graph.n))
    pairs = combinations(enumerate(model), 2)
    assert [(u, v) for (u, (a, b)), (v, (c, d)) in pairs if a < d and c < b] == graph.edges()


def test_interval_models(atlas):
    for G, graph in atlas:
        model = interval_model(graph)
        assert (model is not None) == is_interval(G)
        if model is not None:
            assert_models(model, graph)


def test_a_forgotten_model_is_found_again():
    rng = Random(0)
    for _ in range(400):
        n, longest = rng.randint(8, 40), rng.choice([3, 8, 30])
        starts = [rng.randrange(n) for _ in range(n)]
        graph = Graph.from_intervals((start, start + longest * rng.random() ** 3) for start in starts)
        assert_models(interval_model(Graph(graph.neighbours)), graph)


def test_a_given_model_is_kept_if_true_and_refused_if_false():
    model = ((3, 4), (0, 5), (1, 2))
    assert interval_model(Graph([2, 5, 2], intervals=model)) == model
    for neighbours in [6, 1, 1], [2, 1]:
        with pytest.raises(InputError, match="not a model"):
            interval_model(Graph(neighbours, intervals=model))


def test_cactus_blocks(atlas):
    for G, graph in atlas:
        blocks = cactus_blocks(graph)
        assert (blocks is not None) == (nx.is_connected(G) and is_cactus(G))
        if blocks is not None:
            assert sorted(map(sorted, blocks)) == sorted(map(sorted, nx.biconnected_components(G)))
            assert all(G.has_edge(block[i - 1], v) for block in blocks for i, v in enumerate(block))
            assert all(block[0] == min(block, key=distances(G)[0].get) for block in blocks)


def test_half_spaces(atlas):
    for G, graph in atlas:
        sides = half_spaces(graph)
        assert (sides is not None) == (nx.is_connected(G) and is_median(G))
        if sides is not None:
            d = distances(G)
            arcs = G.to_directed().edges
            expected = {mask_of(z for z in G if d[z][q] < d[z][p]) for p, q in arcs if d[0][p] < d[0][q]}
            assert sorted(sides) == sorted(expected)


def test_subgraphs_of_the_four_cube_are_median_only_by_the_definition():
    rng = Random(0)
    cube = nx.hypercube_graph(4)
    verdicts = []
    for _ in range(400):
        G = nx.Graph()
        G.add_nodes_from(rng.sample(list(cube), rng.randint(8, 16)))
        G.add_edges_from(edge for edge in cube.subgraph(G).edges if rng.random() < 0.97)
        verdicts.append(nx.is_connected(G) and is_median(G))
        assert (half_spaces(Graph.from_networkx(G)) is not None) == verdicts[-1]
    assert set(verdicts) == {True, False}


@pytest.mark.parametrize("sides", [(1,), (5,), (3, 4), (2, 3, 2), (2, 2, 2, 3)])
def test_the_dimension_of_a_grid(sides):
    assert dimension(Graph.from_networkx(nx.grid_graph(sides))) == sum(side > 1 for side in sides)


def test_only_a_median_graph_has_a_dimension():
    with pytest.raises(InputError, match="not median"):
        dimension(Graph.from_networkx(nx.cycle_graph(6)))


def test_cliques(atlas):
    for G, graph in atlas:
        cliques = list(nx.find_cliques(G))
        omega = max(map(len, cliques))
        assert clique_number(graph) == omega
        assert sorted(chordal_cliques(graph) or ()) == (
            sorted(map(mask_of, cliques)) if nx.is_chordal(G) else []
        )
        clique = split_clique(graph)
        assert (clique is not None) == is_split(G)
        if clique is not None:
            assert len(clique) == omega
            assert all(G.has_edge(u, v) for u, v in combinations(clique, 2))
            assert all(u in clique or v in clique for u, v in G.edges)


@pytest.mark.parametrize(("density", "seed"), list(product([0.2, 0.5, 0.8], range(5))))
def test_the_clique_number_of_a_random_graph(density, seed):
    G = nx.gnp_random_graph(30, density, seed)
    assert clique_number(Graph.from_networkx(G)) == max(map(len, nx.find_cliques(G)))


def test_rotation_systems(atlas):
    for G, graph in atlas:
        rotation = rotation_system(graph)
        assert (rotation is not None) == is_planar(graph) == nx.is_planar(G)
        if rotation is not None:
            assert is_plane(graph, rotation)


def test_a_given_rotation_is_kept_only_if_it_is_a_planar_embedding():
    k4 = Graph.from_networkx(nx.complete_graph(4))
    both_ways = [(tuple(k4.to_networkx()[v]), tuple(k4.to_networkx()[v])[::-1]) for v in range(4)]
    kept = [r for r in product(*both_ways) if rotation_system(Graph(k4.neighbours, rotation=r)) == r]
    assert len(kept) == 2  # K4 has one embedding, and its mirror image
    assert rotation_system(Graph(k4.neighbours, rotation=[(1,), (0,), (), ()])) == rotation_system(k4)


def test_a_thousand_vertices_need_no_deep_recursion():
    path, cycle = Graph.from_networkx(nx.path_graph(1000)), Graph.from_networkx(nx.cycle_graph(1000))
    assert_models(interval_model(path), path)
    assert len(half_spaces(path)) == len(cactus_blocks(path)) == 999
    assert [len(block) for block in cactus_blocks(cycle)] == [1000]
    assert clique_number(cycle) == 2
    assert is_plane(cycle, rotation_system(cycle))
