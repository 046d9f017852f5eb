"""Each scheme as a library, on one sample of a graph with 150 vertices."""

import random
from functools import cache

import networkx as nx
import pytest
from small_graphs import shipped

from ballpress.schemes.graph import Graph
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference import one_side
from ballpress.schemes.structure.cliques import split_clique
from ballpress.verifier.families import family

ORDER = 150


@cache
def large(name):
    return family(name).random(ORDER, random.Random(1))


def sample_of(graph, centre, radius, among):
    return {v: int(graph.distances[centre, v] <= radius) for v in among}


def round_trip(name, graph, sample, radius=None):
    subject = Subject(shipped(name), radius)
    code = one_side.compress(subject, graph, sample)
    labels = one_side.reconstruct(subject, graph, code).labels
    assert {v: labels[v] for v in sample} == sample
    kept = {v for v in code.vertices if v is not None}
    assert kept <= sample.keys()
    return kept


@pytest.mark.parametrize(
    ("name", "radius", "graphs"),
    [
        *((name, None, "cactus") for name in ("cactus", "cactus-3")),
        *((name, None, "cycle") for name in ("cactus", "cactus-3", "cycle")),
        *((name, None, "tree") for name in ("metric-tree", "tree", "hyperbolic-printed")),
        *((name, None, "interval") for name in ("interval", "interval-plain")),
        *((name, None, "cube-free-median") for name in ("cube-free-median", "cube-free-median-small")),
        ("tree", 3, "tree"),
        ("interval", 2, "interval"),
        ("planar-unit", 1, "planar"),
        ("outerplanar-one-radius", 3, "cactus"),
        ("cube-free-median-one-radius", 3, "cube-free-median"),
        ("chordal", None, "chordal"),
    ],
)
def test_half_of_the_vertices(name, radius, graphs):
    graph = large(graphs)
    reach = int(graph.distances[0].max()) // 2 if radius is None else radius
    sample = sample_of(graph, 0, reach, random.Random(2).sample(range(ORDER), ORDER // 2))
    assert 0 < len(round_trip(name, graph, sample, radius)) <= shipped(name).size


def test_hyperbolic_is_exact_on_a_whole_ball_of_a_path():
    graph = Graph.from_networkx(nx.path_graph(ORDER))
    assert round_trip("hyperbolic", graph, sample_of(graph, 60, 20, range(ORDER))) == {40, 80}


@pytest.mark.parametrize("rule", ["big ball", "positive centre", "centre not in the sample"])
def test_split(rule):
    graph = large("split")
    clique = split_clique(graph)
    s = max(set(range(ORDER)) - set(clique), key=lambda v: graph.neighbours[v].bit_count())
    among = [v for v in range(ORDER) if (v != s or rule == "positive centre") and v != clique[0]]
    sample = sample_of(graph, clique[0] if rule == "big ball" else s, 1, among)
    assert 2 <= len(round_trip("split", graph, sample)) <= len(clique)


@pytest.mark.parametrize("positives", [[0], [0, 1]])
def test_planar_unit_with_a_long_list_of_centres(positives):
    graph = nx.path_graph(range(2, ORDER))
    graph.add_edges_from((pole, v) for pole in (0, 1) for v in range(2, ORDER))
    graph = Graph.from_edges(ORDER, graph.edges)
    negatives = [v for v in range(2, ORDER) if abs(v - 90) > 1]
    sample = dict.fromkeys(positives, 1) | dict.fromkeys(negatives, 0)
    assert len(round_trip("planar-unit", graph, sample)) > len(positives)
