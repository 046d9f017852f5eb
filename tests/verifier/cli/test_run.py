import shlex
from pathlib import Path

import pytest
from command_line import POSITIVES
from hypothesis import given
from hypothesis import strategies as st

from ballpress.verifier import Graph, SetSystem, certify
from ballpress.verifier.reports import spelling

ANY_CLASS = POSITIVES.replace('    family = "tree"\n', "")
AWKWARD = ["a b", "it's", 'x,"y"', "-v", "$(z)=1"]


def reproduces(ballpress, run):
    outcome = ballpress(f"{run.command} --json")
    assert outcome.status == 1
    assert {**outcome.json, "place": None} == {**run.to_json(), "place": None}


def test_a_passing_run_shows_each_step(ballpress):
    status, out, _ = ballpress("run tree --graph Ch --positive 1,2 --negative 3")
    assert status == 0
    assert all(word in out for word in ("PASSED", "positive {1, 2}, negative {3}", "code", "reconstruction"))


@pytest.mark.parametrize(
    "instance",
    [
        Graph.from_edges(5, [(0, 1), (1, 2), (2, 3), (3, 4)], AWKWARD),
        Graph.from_edges(3, [(0, 1), (1, 2)], ["2", "0", "1"]),
        Graph.from_intervals([(3, 5), (1, 4), (0, 2)]),
        Graph([0b010, 0b101, 0b010], rotation=[[1], [2, 0], [1]]),
        SetSystem(["111", "010"], AWKWARD[:3]),
    ],
)
def test_the_command_of_a_counterexample_reproduces_it(ballpress, instance):
    Path("my schemes").mkdir()
    Path("my schemes/it's.py").write_text(ANY_CLASS)
    reproduces(ballpress, certify("my schemes/it's.py", graph=instance).counterexample)


def test_the_command_keeps_the_radius(ballpress):
    Path("mine.py").write_text(POSITIVES)
    run = certify("mine.py", up_to=5, radius=1).counterexample
    assert "--radius 1" in run.command
    reproduces(ballpress, run)


def test_the_shipped_counterexample_reproduces(ballpress):
    reproduces(ballpress, certify("interval-printed", up_to=5).counterexample)


def test_a_counterexample_in_a_file_of_concepts_reproduces(ballpress):
    Path("mine.py").write_text(ANY_CLASS)
    Path("class.txt").write_text("111\n010\n")
    run = certify("mine.py", concepts="class.txt").counterexample
    assert "--concepts class.txt" in run.command
    reproduces(ballpress, run)


def test_names_from_a_file_reach_the_report_and_the_options(ballpress):
    Path("mine.py").write_text(POSITIVES)
    Path("g.edges").write_text("# two edges\nv#1 v#2\nv#2 w\n")
    assert "positive {v#1, v#2, w}" in ballpress("certify mine.py --graphs g.edges").out
    assert ballpress("run mine.py --graphs g.edges --positive 'v#2' --positive w --json").json["code"] == [
        1,
        2,
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--positive 1", "give one instance"),
        ("--graph Ch --positive 7", "no vertex '7'"),
        ("--graph Ch --positive 1 --negative 1", "two labels"),
        ("--graph Ch --positive 0,2 --negative 1", "realiz"),
        ("--graph Ch --sample 1", "POINT=LABEL"),
        ("--graph Ch --names a,b", "4 different names"),
        ("--graph Bg --intervals 0:1,2:3,4:5", "--intervals needs"),
        ("--graph Bg --intervals 0:x", "takes numbers"),
        ("--graph Bg --rotation 1,0,1", "neighbours of each vertex"),
        ("--graph Cl", "not in the family tree"),
        ("--graphs two.g6", "two.g6:2"),
        ("--rows 0x1", "--rows takes"),
    ],
)
def test_bad_samples_and_instances_are_refused(ballpress, options, message):
    Path("two.g6").write_text("Ch\nBg\n")
    status, out, err = ballpress(f"run tree {options}")
    assert (status, out) == (2, "")
    assert message in err


def test_a_run_that_loops_is_inconclusive(ballpress):
    Path("mine.py").write_text(POSITIVES.replace("sample):\n", "sample):\n        while True: pass\n"))
    status, _, err = ballpress("run mine.py --graph Bg --timeout 0.3")
    assert (status, "the graph Bg" in err) == (3, True)


@given(st.lists(st.text(st.characters(exclude_characters="\0", exclude_categories=["Cs"]))))
def test_any_names_survive_the_shell(names):
    [word] = shlex.split(shlex.quote(spelling.join(names)))
    assert spelling.split(word) == names


def test_a_lemma_is_tried_on_the_family_that_is_named(ballpress):
    verdict = certify("lemma-9", family="median", up_to=8)
    run = verdict.counterexample
    assert {mask.bit_count() for mask in run.trial.instance.neighbours} == {3}
    assert (run.trial.instance.n, run.trial.reason) == (8, "violated")
    reproduces(ballpress, run)
    assert ballpress(run.command.replace("--family median", "")).status == 2


def test_a_multi_labeled_counterexample_reproduces(ballpress):
    Path("mine.py").write_text(
        ANY_CLASS.replace("size = 2", "size = 0\n    multilabel = True")
        .replace("sorted(sample.positive)[:2]", "[]")
        .replace("code.positive", "{0: 0, 1: 1}")
    )
    run = certify("mine.py", concepts=["01", "21"]).counterexample
    assert "--sample 0=2" in run.command
    reproduces(ballpress, run)
