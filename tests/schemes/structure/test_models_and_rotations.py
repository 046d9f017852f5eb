from itertools import permutations, product
from random import Random

import networkx as nx
import numpy as np
import pytest
import small_graphs

from ballpress.schemes.bits import members_of
from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.embeddings import is_plane
from ballpress.schemes.structure.interval_models import DRAWS_PER_VERTEX, interval_models, redrawn_models
from ballpress.schemes.structure.random_rotations import random_rotation
from ballpress.schemes.structure.rotations import all_rotations, shape_of
from ballpress.verifier.families import family


def redrawn(graph, count):
    draws = np.random.default_rng(0).integers(2**31, size=(count, DRAWS_PER_VERTEX, graph.n))
    return [
        Graph.from_intervals(model) for model in redrawn_models(np.array([graph.intervals] * count), draws)
    ]


def from_the_least(rotation):
    return tuple(min(row[i:] + row[:i] for i in range(len(row) or 1)) for row in rotation)


@pytest.mark.parametrize("n", range(1, 6))
def test_the_listed_models_are_all_the_connected_pairings_of_the_ends(n):
    listed = []
    for graph in family("interval").members(n):
        for model in interval_models(graph):
            assert Graph.from_intervals(model).neighbours == graph.neighbours
            listed.append(tuple(sorted(model)))
    assert sorted(listed) == sorted(graph.intervals for graph in small_graphs.interval_models(n))


def test_a_graph_that_is_not_interval_has_no_model():
    assert list(interval_models(Graph.from_networkx(nx.cycle_graph(4)))) == []


def test_every_model_is_drawn_and_nothing_else():
    claw_with_a_path = Graph.from_intervals([(0, 9), (1, 1), (2, 3), (3, 4), (4, 5), (5, 5.5), (7, 7)])
    for graph in [*small_graphs.up_to("interval", 5), claw_with_a_path]:
        expected = {frozenset(model) for model in interval_models(graph)}
        drawn = redrawn(graph, 25 * len(expected))
        assert {other.neighbours for other in drawn} == {graph.neighbours}
        assert {frozenset(other.intervals) for other in drawn} == expected


@pytest.mark.parametrize("n", [12, 63, 64, 90])
def test_a_large_model_is_redrawn_as_a_model_of_its_graph(n):
    for seed in range(4):
        graph = family("interval").random(n, Random(seed))
        assert {other.neighbours for other in redrawn(graph, 3)} == {graph.neighbours}


def test_the_listed_rotations_are_those_that_satisfy_eulers_formula():
    for graph in small_graphs.up_to("connected", 5):
        rows = map(members_of, graph.neighbours)
        turns = [[(*row[:1], *rest) for rest in permutations(row[1:])] for row in rows]
        expected = [rotation for rotation in product(*turns) if is_plane(graph, rotation)]
        assert sorted(map(from_the_least, all_rotations(graph))) == expected


def test_shapes_count_the_plane_trees():
    counts = [
        len({shape_of(rotation) for tree in family("tree").members(n) for rotation in all_rotations(tree)})
        for n in range(1, 9)
    ]
    assert counts == [1, 1, 1, 2, 3, 6, 14, 34]


def test_every_rotation_is_drawn_and_nothing_else():
    rng = Random(0)
    for graph in small_graphs.up_to("planar", 5):
        expected = set(map(from_the_least, all_rotations(graph)))
        assert {from_the_least(random_rotation(graph, rng)) for _ in range(25 * len(expected))} == expected


def test_a_rotation_is_drawn_exactly_for_the_planar_graphs():
    rng = Random(0)
    graphs = small_graphs.up_to("connected", 7) + [family("planar").random(n, rng) for n in range(8, 80)]
    graphs += [Graph.from_networkx(nx.gnm_random_graph(20, 27, seed)) for seed in range(100)]
    for graph in graphs:
        rotation = random_rotation(graph, rng)
        assert is_plane(graph, rotation) if nx.is_planar(graph.to_networkx()) else rotation is None
