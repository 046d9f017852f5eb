"""A family of one's own, in every command."""

import shutil
from pathlib import Path

import networkx as nx
import pytest
from command_line import KEEP_ALL, POSITIVES
from hypothesis import given, settings

from ballpress.schemes import Lemma
from ballpress.schemes.graph import Graph
from ballpress.verifier import certify, check, graphs
from ballpress.verifier.logs import files
from ballpress.verifier.testing import assert_refuted, save_counterexample, strategies

FAMILIES = """\
import pathlib
import networkx as nx
from ballpress.schemes import hereditary

pathlib.Path("ran").touch()

def largest_degree(G):
    if len(G) > 1000:
        return len(G)
    return max(degree for _, degree in G.degree)

@hereditary
def binary(G):
    return nx.is_tree(G) and largest_degree(G) <= 3
"""
EVERY_GRAPH = """
def tree(G):
    print("asked")
    return True
"""


@pytest.fixture
def own(ballpress):
    Path("own.py").write_text(FAMILIES + EVERY_GRAPH)
    for name, scheme in (("right.py", KEEP_ALL), ("wrong.py", POSITIVES)):
        Path(name).write_text(FAMILIES + scheme.replace('"tree"', "binary"))


def edit(change):
    (path,) = Path("logs").glob("*.json")
    record = files.read_record(path)
    change(record)
    files.write_record(path, record)


def test_a_scheme_is_certified_on_its_own_family_and_the_log_confirms_it(ballpress, own):
    result = ballpress("certify right.py --up-to 8 --numberings one --log logs --json").json
    assert (result["verdict"], result["family"], result["unreached_lines"]) == (
        "certified",
        "right.py:binary",
        [],
    )
    assert list(result["by_order"].values()) == [1, 1, 1, 2, 2, 4, 6, 11]
    assert "hereditary" in result["notes"][0]
    status, out, _ = ballpress("check logs --scheme right.py")
    assert status == 0
    assert "28 in all, are the graphs of the family right.py:binary with 1 to 8 vertices" in out
    edit(lambda record: record["instances"].update(up_to=9))
    assert "does not cover its claim" in ballpress("check logs --scheme right.py").out


def test_check_runs_only_the_file_that_is_named(ballpress, own):
    assert ballpress("certify tree --family own.py:binary --up-to 5 --log logs").status == 0
    Path("ran").unlink()
    status, out, _ = ballpress("check logs")
    assert (status, Path("ran").exists()) == (2, False)
    assert "name it with --family" in out
    shutil.copy("own.py", "renamed.py")
    assert ballpress("check logs --family renamed.py:binary").status == 0
    Path("own.py").write_text(FAMILIES.replace("<= 3", "<= 4"))
    assert "does not cover its claim" in ballpress("check logs --family own.py:binary").out
    assert ballpress("certify tree --family own.py:binary --up-to 6 --log logs").status == 2


@pytest.mark.parametrize(
    "command",
    [
        "certify tree --graph Ch",
        "certify right.py --family connected --up-to 3 --filter",
        "certify thin-intervals --random 2 --order 8",
        "prove metric-tree --up-to 4",
        "least --up-to 3",
        "hunt tree-vc --up-to 4",
    ],
)
def test_every_kind_of_log_needs_its_family_named(ballpress, own, command):
    is_the_schemes = "right.py" in command
    assert ballpress(f"{command} --log logs" + " --family own.py:binary" * (not is_the_schemes)).status == 0
    Path("ran").unlink()
    ballpress("check logs")
    assert not Path("ran").exists()
    assert ballpress("check logs --family own.py:binary --scheme right.py").status == 0


def test_shards_add_up(ballpress, own):
    for part in (0, 1):
        assert (
            ballpress(f"certify tree --family own.py:binary --up-to 6 --shard {part}/2 --log logs").status
            == 0
        )
    assert "together they cover all 11 instances" in ballpress("check logs --family own.py:binary").out


def test_a_random_counterexample_is_shrunk_within_the_family(ballpress, own):
    (counterexample,) = ballpress("certify wrong.py --random 3 --order 10 --log logs --json").json[
        "counterexamples"
    ]
    assert Graph.from_graph6(counterexample["graph6"]).n == 3
    assert ballpress(counterexample["command"]).status == 1
    assert ballpress("check logs --scheme wrong.py").status == 0


def test_a_given_graph_must_be_a_member(ballpress, own):
    status, _, err = ballpress("certify right.py --graph Bw")
    assert status == 2
    assert "is not in the family right.py:binary" in err


def test_a_predicate_is_not_the_shipped_family_of_its_name(ballpress, own):
    assert (
        ballpress("graphs --family own.py:tree --order 3").out.split()
        == ballpress("graphs --family connected --order 3").out.split()
    )
    Path("lemma.py").write_text(
        EVERY_GRAPH + "from ballpress.schemes.axioms.metric import Bipartite\n"
        "class Even(Bipartite):\n    family = tree\n"
    )
    assert ballpress("prove lemma.py").status == 1


def test_a_familys_neighbours_are_not_the_schemes(ballpress):
    for folder, most in (("scheme", 99), ("family", 2)):
        Path(folder).mkdir()
        Path(folder, "limits.py").write_text(f"MOST = {most}\n")
    Path("scheme/mine.py").write_text("import limits\n" + KEEP_ALL.replace("99", "limits.MOST"))
    Path("family/own.py").write_text("import limits\ndef small(G):\n    return len(G) <= limits.MOST\n")
    verdict = certify("scheme/mine.py", family="family/own.py:small", up_to=4, log="logs")
    assert (verdict.instances, verdict.declarations["size"]) == (2, 99)
    assert check("logs", scheme="scheme/mine.py", family="family/own.py:small")


@pytest.mark.parametrize(
    ("name", "words"),
    [("own.py", "own.py:NAME"), ("own.py:binari", "did you mean 'binary'"), ("gone.py:f", "no file gone.py")],
)
def test_a_family_that_cannot_be_loaded(ballpress, own, name, words):
    status, _, err = ballpress(f"graphs --family {name} --up-to 3")
    assert status == 2
    assert words in err


def test_the_library_takes_any_function(ballpress):
    class NoTriangle(Lemma):
        def statement(self, sample):
            return self.graph.n != 3 or len(self.graph.edges) < 3

    assert sum(1 for _ in graphs(nx.is_bipartite, up_to=5)) == 11
    assert certify(NoTriangle, family=nx.is_bipartite, up_to=4)
    assert certify("tree", family=lambda G: nx.is_tree(G), up_to=4, log="logs")
    assert check("logs", family=lambda G: nx.is_tree(G))
    assert_refuted(NoTriangle, family=nx.is_eulerian, up_to=4, vertices=3)


def test_a_saved_counterexample_is_checked(ballpress, own):
    save_counterexample(assert_refuted("wrong.py", up_to=4), "saved.json")
    assert check("saved.json", scheme="wrong.py")


def cubic(G):
    return nx.is_regular(G) and G.number_of_edges() * 2 == 3 * len(G)


@settings(max_examples=10, derandomize=True, deadline=None)
@given(strategies.graphs(cubic, min_order=4, max_order=6))
def test_a_strategy_passes_over_orders_with_no_member(graph):
    assert cubic(graph.to_networkx())
