from random import Random

import networkx as nx
import pytest
from family_definitions import DEFINITIONS

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.embeddings import is_plane, rotation_system
from ballpress.schemes.structure.medians import dimension
from ballpress.verifier.families import FAMILIES, canonical_form, family

each_family = pytest.mark.parametrize("name", FAMILIES)


def draws(name, n, count):
    rng = Random(n)
    return [family(name).random(n, rng) for _ in range(count)]


def belongs(name, graph):
    G = graph.to_networkx()
    return nx.is_connected(G) and DEFINITIONS[name](G)


@each_family
def test_random_members_meet_the_definition(name):
    for n in range(family(name).min_order, 15):
        for graph in draws(name, n, 6):
            assert graph.n == n
            assert belongs(name, graph)


@each_family
def test_large_random_members_are_recognized(name):
    for graph in draws(name, 150, 4):
        assert graph.n == 150
        assert family(name).contains(graph)
        assert (graph.intervals is not None) == (name == "interval")


@each_family
def test_recognizers_meet_the_definition_one_edge_away_from_a_member(name):
    rng = Random(0)
    for graph in draws(name, 14, 40):
        u, v = rng.sample(range(graph.n), 2)
        changed = Graph.from_edges(graph.n, set(graph.edges()) ^ {(min(u, v), max(u, v))})
        assert family(name).contains(changed) == belongs(name, changed)


@each_family
def test_the_seed_decides_the_draw(name):
    assert draws(name, 20, 3) == draws(name, 20, 3)


@pytest.mark.parametrize("name", [name for name in FAMILIES if name not in ("cycle", "split")])
def test_random_members_vary(name):
    graphs = draws(name, 40, 30)
    diameters = [int(graph.distances.max()) for graph in graphs]
    assert len(set(map(canonical_form, graphs))) >= 28
    assert max(diameters) >= 1.5 * min(diameters)


@pytest.mark.parametrize(
    ("name", "subfamily"),
    [
        ("cactus", "tree"),
        ("cube-free-median", "cactus"),
        ("chordal", "interval"),
        ("split", "interval"),
        ("planar", "chordal"),
        ("connected", "planar"),
        ("bridged", "chordal"),
        ("helly", "bridged"),
    ],
)
def test_most_random_members_lie_outside_an_easier_family(name, subfamily):
    assert sum(map(family(subfamily).contains, draws(name, 40, 30))) < 15


def test_random_median_graphs_have_several_dimensions():
    assert {2, 3, 4} <= set(map(dimension, draws("median", 60, 30)))


@pytest.mark.parametrize(("name", "n"), [("cycle", 2), ("spider", 1), ("tree", 0), ("tree", 10**6)])
def test_an_impossible_draw_is_refused(name, n):
    with pytest.raises(InputError, match=str(n)):
        family(name).random(n, Random(0))


@each_family
def test_smaller_graphs_are_members(name):
    for graph in draws(name, 8, 3):
        for minor in family(name).smaller(graph):
            assert minor.n < graph.n
            assert belongs(name, minor)
            assert (minor.intervals is not None) == (name == "interval")


@each_family
def test_shrinking_never_sticks(name):
    for graph in draws(name, 30, 3):
        while (minor := next(family(name).smaller(graph), None)) is not None:
            graph = minor
        assert graph.n == family(name).min_order


def test_a_cube_shrinks_though_no_vertex_can_go():
    cube = Graph.from_networkx(nx.hypercube_graph(3))
    assert {minor.n for minor in family("median").smaller(cube)} == {4}


def test_deletion_keeps_an_embedding():
    wheel = Graph.from_networkx(nx.wheel_graph(6))
    minor = next(family("planar").smaller(Graph(wheel.neighbours, rotation=rotation_system(wheel))))
    assert is_plane(minor, minor.rotation)
