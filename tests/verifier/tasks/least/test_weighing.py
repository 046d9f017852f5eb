import itertools
from dataclasses import replace
from pathlib import Path

import pytest
from eager import eager_enough, finish
from hypothesis import given, settings
from hypothesis import strategies as st

from ballpress.encodings.least.problem import Problem, Rules, Weighing
from ballpress.encodings.least.weighing import weighing
from ballpress.schemes.graph import Graph
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.tasks.least.evidence import BadEvidence, check_weighing
from ballpress.verifier.tasks.least.symmetries import automorphisms

PROPER = [Rules(labeled, True, bits) for labeled in (True, False) for bits in (0, 1)]
CUBE = SetSystem(itertools.product((0, 1), repeat=4))
classes = st.lists(st.tuples(*[st.integers(0, 2)] * 4), min_size=2, max_size=12).map(SetSystem)


def weigh(system, rules, size):
    return finish(weighing(Problem(system, rules, size), automorphisms(system)))


@settings(max_examples=30)
@given(classes, st.sampled_from(PROPER), st.integers(0, 1))
def test_a_weighing_is_found_only_where_there_is_no_scheme(system, rules, size):
    if found := weigh(system, rules, size):
        check_weighing(system, rules, found)
        assert not eager_enough(system, rules, size)


@given(st.data(), classes, st.sampled_from(PROPER), st.integers(0, 2))
def test_no_made_up_weights_refute_a_size_that_is_enough(data, system, rules, size):
    weighted = [
        (tuple((x, row[x]) for x in data.draw(st.lists(st.integers(0, 3), unique=True))), weight)
        for row in system.rows
        for weight in data.draw(st.lists(st.integers(1, 3), max_size=2))
    ]
    maps = data.draw(st.lists(st.lists(st.integers(0, 3), min_size=4, max_size=4), max_size=1))
    try:
        check_weighing(system, rules, Weighing(size, weighted, maps))
    except BadEvidence:
        return
    assert not eager_enough(system, rules, size)


def test_equal_weights_on_the_concepts_count_the_codes():
    every = Weighing(1, [(tuple(enumerate(row)), 1) for row in CUBE.rows], [])
    assert check_weighing(CUBE, Rules(), every) == (16, 16, 9)
    assert check_weighing(CUBE, Rules(labeled=False, bits=1), every) == (16, 16, 10)
    for rules, false in [
        (Rules(bits=1), every),
        (Rules(proper=False), every),
        (Rules(), replace(every, size=2)),
        (Rules(), replace(every, weighted=[])),
        (Rules(), replace(every, weighted=[(sample, -1) for sample, _ in every.weighted])),
        (Rules(), replace(every, weighted=[*every.weighted, (((0, 2),), 1)])),
        (Rules(), replace(every, symmetries=[[0, 1, 2, -1]])),
    ]:
        with pytest.raises(BadEvidence):
            check_weighing(CUBE, rules, false)


def test_a_graph_on_20_vertices_has_no_proper_scheme_of_size_two():
    path = Path(__file__).parents[4] / "examples" / "needs-proper-size-3.g6"
    system = Graph.from_graph6(path.read_text().strip()).balls()
    _, weight, served = check_weighing(system, Rules(), weigh(system, Rules(), 2))
    assert (system.n, served < weight) == (20, True)
