"""Drawings are judged in exact arithmetic, without the layout's own geometry."""

import cmath
import random
from fractions import Fraction
from itertools import combinations

import networkx as nx
import pytest

from ballpress.schemes.graph import Graph
from ballpress.verifier.drawing.layout import layout


def crossing_edges(graph, z):
    def side(a, b, c):
        (ax, ay), (bx, by), (cx, cy) = ((Fraction(z[v].real), Fraction(z[v].imag)) for v in (a, b, c))
        return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

    return [
        (a, b, c, d)
        for (a, b), (c, d) in combinations(graph.edges(), 2)
        if side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
    ]


def stacked_triangulation(n):
    generator, graph, faces = random.Random(n), nx.cycle_graph(3), [(0, 1, 2)]
    for v in range(3, n):
        face = faces.pop(generator.randrange(len(faces)))
        graph.add_edges_from((v, u) for u in face)
        faces += [(v, *pair) for pair in combinations(face, 2)]
    return graph


def check_plane(source):
    graph = Graph.from_networkx(source)
    z = layout(graph)
    assert crossing_edges(graph, z) == []
    assert min(abs(a - b) for a, b in combinations(z, 2)) > 0.03 * z.std()


@pytest.mark.parametrize(
    "source",
    [
        nx.path_graph(3),
        nx.complete_graph(4),
        nx.icosahedral_graph(),
        nx.complete_bipartite_graph(2, 10),
        nx.grid_2d_graph(5, 8),
        nx.balanced_tree(3, 3),
        stacked_triangulation(40),
    ],
    ids=str,
)
def test_planar_graphs_have_no_crossing(source):
    check_plane(source)


@pytest.mark.slow
def test_all_planar_graphs_up_to_seven_vertices():
    for source in nx.graph_atlas_g()[3:]:
        if nx.is_connected(source) and nx.is_planar(source):
            check_plane(source)


def test_a_large_tree_has_no_long_edge():
    graph = Graph.from_networkx(nx.random_labeled_tree(300, seed=1))
    z = layout(graph)
    assert max(abs(z[u] - z[v]) for u, v in graph.edges()) < 0.5 * z.std()


def test_a_graph_that_is_not_planar_is_drawn_too():
    graph = Graph.from_networkx(nx.petersen_graph())
    z = layout(graph)
    assert crossing_edges(graph, z) and min(abs(a - b) for a, b in combinations(z, 2)) > 0.3


@pytest.mark.parametrize("around", [(1, 2, 3), (3, 2, 1), (1, 4, 2, 6, 3, 5), (5, 3, 6, 2, 4, 1)])
def test_a_given_embedding_is_drawn(around):
    star = Graph.from_networkx(nx.star_graph(len(around)))
    z = layout(Graph(star.neighbours, rotation=[around, *[[0]] * len(around)]))
    clockwise = sorted(around, key=lambda v: -cmath.phase(z[v] - z[0]))
    start = clockwise.index(around[0])
    assert tuple(clockwise[start:] + clockwise[:start]) == around
