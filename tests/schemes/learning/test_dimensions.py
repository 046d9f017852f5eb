import random
from itertools import product

import networkx as nx
import numpy as np
import pytest
from concept_classes import CASES, NAMED, all_classes, set_systems, vc_by_definition
from hypothesis import given

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.schemes.learning import shattering
from ballpress.schemes.learning.alternation import alternation_bound
from ballpress.schemes.learning.dimensions import (
    assouad_bound,
    distinguishing_dimension,
    dual,
    dual_vc_dimension,
    vc_dimension,
)
from ballpress.schemes.learning.split_reduction import split_reduction
from ballpress.schemes.set_system import SetSystem


def assert_shatters(found, rows):
    patterns = [sum(rows[r][x] << i for i, x in enumerate(found.witness)) for r in found.shattered_by]
    assert patterns == list(range(2**found.value))


def assert_dimensions(system, vc, dual_vc):
    found, found_dual = vc_dimension(system), dual_vc_dimension(system)
    assert (found.value, found_dual.value) == (vc, dual_vc)
    assert_shatters(found, system.rows)
    assert_shatters(found_dual, list(zip(*system.rows)))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_known_dimensions(case):
    system = NAMED[case["name"]]
    assert_dimensions(system, case["vc"], case["dual_vc"])
    assert distinguishing_dimension(system).value == case["vc"]
    assert vc_dimension(dual(system)).value == case["dual_vc"] <= assouad_bound(case["vc"])


@pytest.mark.parametrize("matrix_from", [2, 1000], ids=["matrices", "masks"])
def test_both_searches_agree_with_the_definition(matrix_from, monkeypatch):
    monkeypatch.setattr(shattering, "MATRIX_CANDIDATES", matrix_from)
    rng = random.Random(0)
    for _ in range(150):
        n, density = rng.randint(1, 9), rng.random()
        system = SetSystem([rng.random() < density for _ in range(n)] for _ in range(rng.randint(1, 30)))
        columns = list(zip(*system.rows))
        assert_dimensions(system, vc_by_definition(system.rows), vc_by_definition(columns))


@given(set_systems(points=7, concepts=20))
def test_the_alternation_bound_is_an_upper_bound(system):
    for matrix in (np.array(system.rows, dtype=bool), np.array(system.rows, dtype=bool).T):
        assert alternation_bound(matrix) >= vc_by_definition(matrix.tolist())


@pytest.mark.parametrize(
    ("graph", "vc", "dual_vc"),
    [(nx.path_graph(120), 2, 2), (nx.cycle_graph(120), 3, 2), (nx.balanced_tree(3, 4), 2, 2)],
)
def test_large_graphs(graph, vc, dual_vc):
    assert_dimensions(Graph.from_networkx(graph).balls(), vc, dual_vc)


def test_a_shattered_set_planted_among_many_sparse_columns_is_found():
    rng = random.Random(1)
    rows = [[int(rng.random() < 0.05) for _ in range(60)] for _ in range(100)]
    for row, pattern in zip(rows, product((0, 1), repeat=5)):
        row[7::11] = pattern
    assert vc_dimension(SetSystem(rows)).witness == (7, 18, 29, 40, 51)


def test_assouads_bound_is_tight():
    assert dual_vc_dimension(NAMED["dual-cube-3"]).value == assouad_bound(1) == 3
    assert dual_vc_dimension(SetSystem(["01"])).value == assouad_bound(0) == 1
    assert dual_vc_dimension(SetSystem(["11"])).value == 0


@pytest.mark.parametrize(
    ("rows", "value"),
    [
        (["000", "111", "222"], 1),
        (product(range(3), repeat=2), 2),
        (NAMED["permutations"].rows, 2),
        (["2"], 0),
    ],
)
def test_known_distinguishing_dimensions(rows, value):
    assert distinguishing_dimension(SetSystem(rows)).value == value


@given(set_systems(labels=3, concepts=25))
def test_distinguishing_dimension_by_definition(system):
    agreements = [[[int(a == b) for a, b in zip(row, pivot)] for row in system.rows] for pivot in system.rows]
    found = distinguishing_dimension(system)
    assert found.value == max(map(vc_by_definition, agreements))
    assert_shatters(found, agreements[found.pivot])


@pytest.mark.parametrize("function", [vc_dimension, dual_vc_dimension, split_reduction])
def test_multi_labeled_classes_are_refused(function):
    with pytest.raises(InputError, match="needs a binary class"):
        function(NAMED["permutations"])


def test_the_split_graph_holds_every_small_class():
    for system in all_classes(1) + all_classes(2) + all_classes(3):
        found = split_reduction(system)
        graph = found.graph.to_networkx()
        assert nx.is_connected(graph)
        assert nx.density(graph.subgraph([*found.points, found.apex])) == 1
        assert not graph.subgraph(found.centres).edges
        assert tuple(tuple(int(x in graph[c]) for x in found.points) for c in found.centres) == system.rows


def test_the_split_graph_needs_its_limits():
    graph = split_reduction(NAMED["warmuth"]).graph
    assert (graph.n, len(graph.edges()), vc_dimension(graph.balls(1)).value) == (16, 50, 3)
