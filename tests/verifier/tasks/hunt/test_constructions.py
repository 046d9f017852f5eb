import math
from itertools import combinations
from pathlib import Path
from random import Random

import networkx as nx
import pytest

from ballpress.schemes.graph import Graph
from ballpress.verifier import InputError, dimension, hunt
from ballpress.verifier.cli.main import execute
from ballpress.verifier.families import family
from ballpress.verifier.hunts.constructions import StarProduct, helly_graph

EXAMPLES = Path(__file__).parents[4] / "examples"
PLANAR_POINTS = [8, 11, 12, 13, 64, 69, 75, 76, 78, 106, 118, 129, 190, 199, 201, 208, 222]


def traces(graph, points, radii):
    G = graph.to_networkx()
    distances = [nx.single_source_shortest_path_length(G, point) for point in points]
    return {tuple(d[centre] <= r for d in distances) for centre in G for r in radii}


@pytest.mark.parametrize("n", range(3, 9))
def test_the_helly_graph_shatters_its_points_and_has_no_k4(n):
    graph = helly_graph(n)
    assert graph.n == 2**n - 1 and family("helly").contains(graph)
    assert max(map(len, nx.find_cliques(graph.to_networkx()))) == 3
    assert len(traces(graph, range(n), range(3))) == 2**n


def test_the_helly_graph_refutes_the_question():
    assert hunt("helly-vc", graph=helly_graph(3))
    assert hunt("helly-vc", graph=helly_graph(5)).to_json()["counterexamples"][0]["value"] == 2


def test_the_smallest_product_of_stars_as_a_graph():
    stars = StarProduct(1)
    graph, points = stars.graph()
    assert len(traces(graph, points, [stars.radius])) == 2 ** len(points) == 8
    assert family("median").contains(graph) and graph.n == 4**4
    for (u, a), (v, b) in combinations(zip(points, stars.points), 2):
        assert stars.distance(a, b) == graph.distances[u, v]


@pytest.mark.parametrize("k", [1, 2, 3, 4])
def test_a_product_of_stars_has_a_centre_for_each_subset_tried(k):
    stars, rng = StarProduct(k), Random(k)
    everything = range(len(stars.points))
    assert len(everything) > stars.dimension * math.log2(stars.dimension) / 4
    drawn = [{i for i in everything if rng.random() < share} for share in (0.1, 0.5, 0.5, 0.9)]
    for chosen in set(), set(everything), *drawn:
        centre = stars.centre(chosen)
        assert {i for i in everything if stars.distance(centre, stars.points[i]) <= stars.radius} == chosen


@pytest.mark.parametrize("k", [1, 2, 3, 4, 5])
def test_lines_of_two_directions_meet_once(k):
    """Hall's condition, and so a centre for every subset, follows from this."""
    directions = StarProduct(k)._lines[: 2**k + 1]
    assert all(len(set(zip(first, second))) == 4**k for first, second in combinations(directions, 2))


@pytest.mark.parametrize("make", [lambda: helly_graph(2), lambda: helly_graph(99), StarProduct(2).graph])
def test_sizes_out_of_range_are_refused(make):
    with pytest.raises(InputError):
        make()


def test_dimension_gives_the_clique_number_and_the_dimension_of_a_median_graph(capfd):
    graphs = [nx.hypercube_graph(3), nx.complete_graph(4), nx.path_graph(3)]
    answers = dimension(graphs=graphs, clique_number=True, median_dimension=True)
    assert [(a["vc"], a["clique_number"], a["median_dimension"]) for a in answers] == [
        (4, 2, 3),
        (2, 4, None),
        (2, 2, 1),
    ]
    assert execute(["dimension", "--graph", "Cl", "--clique-number", "--median-dimension"]) == 0
    assert capfd.readouterr().out.endswith("; clique number 2; median, of dimension 2\n")
    with pytest.raises(InputError, match="set system"):
        list(dimension(concepts=["01", "10"], clique_number=True))


@pytest.mark.parametrize(
    ("file", "families", "points", "count"),
    [
        ("planar-needs-size-3", ["planar", "cube-free-median"], PLANAR_POINTS, 583),
        ("median-needs-size-3", ["median"], [0, 1, 4, 64, 66, 81, 98, 105, 124], 165),
        ("median-shatters-7", ["median"], [29, 225, 236, 237, 238, 239, 240], 128),
    ],
)
def test_a_witness_has_more_traces_than_there_are_codes_of_size_two(file, families, points, count):
    G = nx.read_sparse6(EXAMPLES / f"{file}.s6")
    graph = Graph.from_edges(len(G), G.edges)
    assert all(family(name).contains(graph) for name in families)
    codes = 1 + 2 * len(points) + 4 * math.comb(len(points), 2)
    assert len(traces(graph, points, range(graph.distances.max() + 1))) == count > codes
