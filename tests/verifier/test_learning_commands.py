import json
import subprocess
import sys
from pathlib import Path

import networkx as nx
import pytest
from concept_classes import CASES, NAMED, write_class

from ballpress.schemes.graph import Graph
from ballpress.verifier import dimension, pac
from ballpress.verifier.cli.main import execute
from ballpress.verifier.formats import read_concepts


@pytest.fixture
def ask(capfd):
    def run(*arguments, status=0):
        assert execute(arguments) == status
        out, err = capfd.readouterr()
        if status == 2:
            return err
        return [json.loads(line) for line in out.splitlines()] if "--json" in arguments else out

    return run


@pytest.fixture
def warmuth(tmp_path):
    return write_class(tmp_path, NAMED["warmuth"])


def test_dimensions_of_a_file_of_graphs_come_in_order(ask, tmp_path):
    cases = [case for case in CASES if "graph6" in case]
    (tmp_path / "all.g6").write_text("".join(case["graph6"] + "\n" for case in cases))
    records = ask("dimension", "--graphs", str(tmp_path / "all.g6"), "--json")
    keys = ("graph6", "vc", "dual_vc")
    assert [[r[key] for key in keys] for r in records] == [[case[key] for key in keys] for case in cases]
    assert records == list(dimension(graphs=tmp_path / "all.g6"))


@pytest.mark.parametrize("radius", [None, 1, 3])
def test_witnesses_are_shattered_by_real_balls(radius):
    for record in dimension(family="connected", up_to=5, radius=radius):
        graph = nx.from_graph6_bytes(record["graph6"].encode())
        balls = {
            (c, r): set(nx.ego_graph(graph, c, r)) for c in graph for r in range(5) if radius in (None, r)
        }
        assert (
            len({frozenset(ball & set(record["shattered"])) for ball in balls.values()}) == 2 ** record["vc"]
        )
        named = [balls[ball["centre"], ball["radius"]] for ball in record["dual_shattered"]]
        assert len({tuple(v in ball for ball in named) for v in graph}) == 2 ** record["dual_vc"]


def test_points_are_shown_by_name(ask, tmp_path):
    (tmp_path / "c.csv").write_text("red;round\n0;0\n0;1\n")
    assert "VC-dimension 1, shattering {round}" in ask("dimension", "--concepts", str(tmp_path / "c.csv"))


def test_a_multi_labeled_class_has_only_a_distinguishing_dimension(ask, tmp_path):
    path = write_class(tmp_path, NAMED["permutations"])
    (record,) = ask("dimension", "--concepts", path, "--json")
    assert (record["vc"], record["dual_vc"], record["distinguishing"]) == (None, None, 2)
    assert "distinguishing dimension 2" in ask("dimension", "--concepts", path)
    for command in ("approximate", "equilibrium", "reduce"):
        assert "needs a binary class" in ask(command, "--concepts", path, status=2)


def test_no_dual(ask):
    (record,) = ask("dimension", "--graph", "Dhc", "--no-dual", "--json")
    assert (record["vc"], record["dual_vc"]) == (3, None)


def test_a_time_out_gives_no_value(ask):
    graph6 = Graph.from_networkx(nx.gnp_random_graph(200, 0.5, seed=1)).graph6
    (record,) = ask("dimension", "--graph", graph6, "--timeout", "0.5", "--json", status=3)
    assert record["vc"] is None and "time" in record["unfinished"]
    assert record.get("vc_at_least", 0) == len(record.get("shattered", ()))


@pytest.mark.parametrize("text", ["00011\n00110\n01011\n", "a,b\n11,3\n0,12\n5,5\n", "a,b\n11,12\n"])
def test_the_dual_can_be_read_back(ask, tmp_path, text):
    (tmp_path / "c.csv").write_text(text)
    (tmp_path / "dual.csv").write_text(ask("dual", "--concepts", str(tmp_path / "c.csv")))
    assert set(read_concepts(tmp_path / "dual.csv").rows) == set(zip(*read_concepts(tmp_path / "c.csv").rows))


def test_reduce(ask, warmuth):
    (record,) = ask("reduce", "--concepts", warmuth, "--json")
    assert ask("reduce", "--concepts", warmuth) == record["graph6"] + "\n"
    graph = nx.from_graph6_bytes(record["graph6"].encode())
    rows = ["".join(str(int(x in graph[centre])) for x in record["points"]) for centre in record["centres"]]
    assert rows == record["concepts"] == ["".join(map(str, row)) for row in NAMED["warmuth"].rows]


def test_approximate(ask, warmuth):
    def members(*options):
        return ask("approximate", "--concepts", warmuth, "--json", *options)[0]["members"]

    assert (len(members("--epsilon", "1/4")), len(members("--epsilon", "0.25", "--dual"))) == (4, 3)
    assert members("--weights", "0,2,0,0,1") == [1, 1, 4]
    assert members("--dual", "--weights", "11000=1, 00011=1") == ["00011", "11000"]


def test_equilibrium(ask, warmuth):
    (record,) = ask("equilibrium", "--concepts", warmuth, "--json")
    assert (record["value"], record["rows"]["size"], record["columns"]["size"]) == ("3/5", 2, 3)
    assert "rows: size 2 (the least)" in ask("equilibrium", "--concepts", warmuth)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["approximate", "--epsilon", "0"], "--epsilon must lie"),
        (["equilibrium", "--epsilon", "tiny"], "--epsilon must be a number"),
        (["approximate", "--weights", "1,2"], "expected 5, found 2"),
        (["approximate", "--dual", "--weights", "1,2"], "as in 00011=2"),
        (["approximate", "--dual", "--weights", "00011=1,00011=2"], "given twice"),
        (["dimension", "--radius", "1"], "--radius is for"),
    ],
)
def test_bad_options(ask, warmuth, arguments, message):
    assert message in ask(*arguments, "--concepts", warmuth, status=2)


def test_dual_takes_one_instance(ask, tmp_path):
    (tmp_path / "two.g6").write_text("Bg\nBw\n")
    assert "one instance" in ask("dual", "--graphs", str(tmp_path / "two.g6"), status=2)


def test_pac_for_a_size(ask):
    (record,) = ask("pac", "--size", "2", "--epsilon", "0.1", "--delta", "1/20", "--json")
    assert (record["examples"], record["union_examples"]) == (1038, 114)
    assert "101 examples" in ask("pac", "--size", "1")


@pytest.mark.parametrize(("scheme", "size", "bits"), [("halving", 3, 0), ("majority-vote", 5, 13)])
def test_pac_reads_the_size_on_the_instance(ask, warmuth, scheme, size, bits):
    (record,) = ask("pac", scheme, "--concepts", warmuth, "--json")
    assert [record] == ask("pac", "--size", str(size), "--bits", str(bits), "--json")
    assert pac(scheme, NAMED["warmuth"], epsilon="1/3", delta="1/3").examples == record["examples"]


def test_pac_counts_the_order_of_slots_as_side_information(ask):
    (record,) = ask("pac", "interval", "--json")
    assert (record["size"], record["bits"]) == (4, 10)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "give either"),
        (["tree", "--size", "2"], "give either"),
        (["--size", "2", "--graph", "Bg"], "give either"),
        (["--size", "-1"], "must not be negative"),
        (["halving"], "depends on the instance"),
        (["hyperbolic"], "is approximate"),
        (["maximum", "--graph", "Dhc"], "not maximum"),
    ],
)
def test_pac_refusals(ask, arguments, message):
    assert message in ask("pac", *arguments, status=2)


def test_the_learner_example_learns_and_plots(tmp_path):
    example = Path(__file__).parents[2] / "examples" / "learner.py"
    command = [sys.executable, example, tmp_path / "plot.svg", "--trials", "3"]
    *lines, _ = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    errors = [float(line.split()[-1]) for line in lines]
    assert errors[0] > 0.05 > errors[-1]
    assert "Theorem 1.2" in (tmp_path / "plot.svg").read_text()
