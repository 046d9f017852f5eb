import itertools
import json
from dataclasses import replace
from pathlib import Path

import pytest
from eager import eager_enough, finish, subsets
from hypothesis import given, settings
from hypothesis import strategies as st

from ballpress.encodings.least import problem as problem_module
from ballpress.encodings.least import unserved
from ballpress.encodings.least.lazy import lazy_search
from ballpress.encodings.least.problem import Counting, Obstruction, Problem, Reconstructor, Rules
from ballpress.encodings.solver import Undecided
from ballpress.schemes.graph import Graph
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.instances.set_systems import set_systems
from ballpress.verifier.solvers import solver
from ballpress.verifier.tasks.least import evidence
from ballpress.verifier.tasks.least.bounds import find_bounds
from ballpress.verifier.tasks.least.symmetries import automorphisms

CASES = json.loads((Path(__file__).parents[3] / "cases" / "dimensions.json").read_text())
MODES = {"labeled_proper": Rules(), "labeled": Rules(proper=False), "unlabeled": Rules(False, False)}
SLOW = {"C7", "C8", "P8", "cube-7", "petersen"}
WARMUTH = SetSystem(word[i:] + word[:i] for word in ("00011", "01011") for i in range(5))
ALL_RULES = [Rules(*each) for each in itertools.product((True, False), (True, False), (0, 1))]
small_classes = st.lists(st.tuples(*[st.integers(0, 2)] * 3), min_size=1, max_size=9).map(SetSystem)


def balls(graph6):
    return Graph.from_graph6(graph6).balls()


def least(system, rules):
    table = find_bounds(system, rules, trust_solver=False).yes
    return table and table.size


@pytest.mark.parametrize(
    "case", [pytest.param(c, id=c["name"], marks=[pytest.mark.slow] * (c["name"] in SLOW)) for c in CASES]
)
def test_known_sizes(case):
    system = balls(case["graph6"]) if "graph6" in case else SetSystem(case["concepts"])
    assert {mode: find_bounds(system, MODES[mode]).yes.size for mode in case["least"]} == case["least"]


@pytest.mark.parametrize(
    ("system", "sizes"),
    [
        (balls("Bg"), [1, 1, 1, 1, 2, 1, 2, 1]),
        (balls("Cl"), [2, 1, 2, 1, 3, 2, 3, 1]),
        pytest.param(balls("D]o"), [2, 1, 2, 1, None, 2, 3, 2], marks=pytest.mark.slow),
        (SetSystem(itertools.product((0, 1), repeat=3)), [2, 1, 2, 1, 3, 1, 3, 1]),
        pytest.param(WARMUTH, [2, 1, 2, 1, 3, 2, 3, 1], marks=pytest.mark.slow),
    ],
)
def test_known_sizes_under_all_rules(system, sizes):
    assert [least(system, rules) for rules in ALL_RULES] == sizes


@pytest.mark.parametrize(
    ("mistake", "graph6", "rules", "size"),
    [
        ("the empty set counts as a ball", "@", Rules(), 0),
        ("a code may have several concepts", "A_", Rules(), 1),
        ("the empty code is kept for the empty sample, or the search starts at d", "BW", Rules(), 1),
        ("improper codes lose their signs", "BW", Rules(proper=False), 1),
        ("only full samples are checked", "CF", Rules(), 2),
        ("properness is not enforced", "C^", Rules(), 2),
    ],
)
def test_graphs_that_show_a_mistake(mistake, graph6, rules, size):
    assert least(balls(graph6), rules) == size


def assert_agrees_with_eager(system, rules):
    sizes = [size for size in range(system.n + 1) if eager_enough(system, rules, size)]
    assert least(system, rules) == min(sizes, default=None)
    for size in range(system.n + 1):  # the solver alone, which the other methods usually forestall
        answer = finish(lazy_search(Problem(system, rules, size), solver("cadical")))
        assert isinstance(answer, Reconstructor if size in sizes else Obstruction)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_all_classes_on_three_points_agree_with_the_eager_encoding(rules):
    for system in set_systems(3, 2):
        assert_agrees_with_eager(system, rules)


@settings(max_examples=40)
@given(small_classes, st.sampled_from(ALL_RULES))
def test_multilabel_classes_agree_with_the_eager_encoding(system, rules):
    assert_agrees_with_eager(system, rules)


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_unserved_samples_and_the_table_check_agree_with_enumeration(rules):
    for system, size in itertools.product((balls("Cs"), balls("Cl"), WARMUTH), range(4)):
        problem = Problem(system, rules, size)
        table, is_scheme = finish(problem.first_table()), True
        for concept in problem.concepts:
            samples = map(problem.mask, subsets(problem.labeling(concept), system.n))
            failing = {x for x in samples if all(x & ~table[code] for code in problem.codes(x))}
            for found in (
                list(unserved._by_branching(problem, table, concept)),
                list(unserved._by_solver(problem, table, concept, solver("cadical"))),
            ):
                assert set(found) <= failing and bool(found) == bool(failing)
                assert len(set(found)) == len(found)
            is_scheme &= not failing
        if is_scheme:
            evidence.check_table(system, rules, problem.answer(table))
        else:
            with pytest.raises(evidence.BadEvidence, match="does not serve"):
                evidence.check_table(system, rules, problem.answer(table))


def test_symmetry_finds_tables_and_never_says_no():
    system = balls("FhCKG")
    rotation = automorphisms(system)[0]
    assert {tuple(row[x] for x in rotation) for row in system.rows} == set(system.rows)
    for rules, size in (Rules(), 2), (Rules(False, False), 3):
        table = finish(lazy_search(Problem(system, rules, size), solver("cadical"), rotation))
        evidence.check_table(system, rules, table)
    assert finish(lazy_search(Problem(system, Rules(), 0), solver("cadical"), rotation)) is None


def test_false_evidence_is_rejected():
    system, rules = balls("C^"), Rules()
    table = find_bounds(system, rules).yes
    (*code, _), other = table.entries[0], table.entries[1][3]
    for false in (
        replace(table, size=1),
        replace(table, entries=[*table.entries, (*code, other)]),
        replace(table, entries=[*table.entries, ((), (), 1, other)]),
        find_bounds(system, Rules(proper=False)).yes,
    ):
        with pytest.raises(evidence.BadEvidence):
            evidence.check_table(system, rules, false)
    for points in [0, 1, 2, 3], [0, 0, 1], [-1], []:
        with pytest.raises(evidence.BadEvidence):
            evidence.check_counting(system, rules, Counting(2, points))
    with pytest.raises(evidence.BadEvidence, match="not realizable"):
        evidence.check_obstruction(system, rules, Obstruction(2, [((0, 0), (0, 1))]), b"0\n")
    obstruction = find_bounds(system, rules).no
    proof = evidence.refute_obstruction(system, rules, obstruction)
    with pytest.raises(evidence.BadEvidence):
        evidence.check_obstruction(system, rules, replace(obstruction, size=2), proof)


def test_a_table_too_large_to_hold_is_undecided(monkeypatch):
    monkeypatch.setattr(problem_module, "MAX_CODES", 20)
    with pytest.raises(Undecided, match="more than 20 codes"):
        find_bounds(balls("Dhc"), Rules())


def test_a_graph_that_needs_size_three():
    system = balls((Path(__file__).parents[4] / "examples" / "needs-size-3.g6").read_text().strip())
    bounds = find_bounds(system, Rules(proper=False), size=2)
    assert evidence.check_counting(system, Rules(proper=False), bounds.no) == (100, 99)
