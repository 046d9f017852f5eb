import json

import pytest

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.verifier import check, hunt
from ballpress.verifier.cli.main import execute
from ballpress.verifier.families import family
from ballpress.verifier.instances.set_systems import set_systems
from ballpress.verifier.logs import files
from ballpress.verifier.tasks.hunt.catalog import QUESTIONS

QUESTION = """from ballpress.verifier.hunts import Question
class Mine(Question):
    family, bound = "tree", 3
    def measure(self, graph):
        return {}
"""


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", QUESTIONS)
def test_small_instances_refute_no_shipped_question(name):
    order = 2 if name == "multilabel-size" else 3 if name.startswith("floyd") else 5
    outcome = hunt(name, up_to=order, jobs=1).to_json()
    assert outcome["verdict"] == "none-found"
    greatest = max(extreme["greatest"] for extreme in outcome["extremes"].values())
    assert hunt(name, up_to=order, bound=greatest - 1, jobs=1).exit_code == 1


def test_the_numbers_of_set_systems():
    """Boolean functions up to permuting and negating inputs; 3 x 3 bit matrices up to symmetry."""
    assert [sum(1 for _ in set_systems(n, 2)) + 1 for n in (1, 2, 3, 4)] == [3, 6, 22, 402]
    assert sum(1 for _ in set_systems(2, 3)) + 1 == 26


def test_extremes_are_counted():
    extreme = hunt("planar-vc", order=5).to_json()["extremes"]["5"]
    assert (extreme["greatest"], extreme["attained"], len(extreme["witnesses"])) == (3, 6, 3)


def test_a_random_counterexample_is_shrunk_within_the_family():
    (found,) = hunt("cactus-vc", bound=2, random=30, order=14).to_json()["counterexamples"]
    graph = Graph.from_graph6(found["graph6"])
    assert family("cactus").contains(graph) and graph.n <= 6 and found["value"] == 3


def test_a_question_of_ones_own(tmp_path, capfd):
    (tmp_path / "mine.py").write_text(QUESTION.format("graph.distances.max()"))
    assert execute(["hunt", "mine.py", "--up-to", "8", "--log", "log", "--json"]) == 1
    assert [
        Graph.from_graph6(c["graph6"]).n for c in json.loads(capfd.readouterr().out)["counterexamples"]
    ] == [5]
    assert execute(["check", "log"]) == 2
    assert execute(["check", "log", "--scheme", "mine.py"]) == 0


@pytest.mark.parametrize(("body", "message"), [("1 // 0", "ZeroDivision"), ("None", "None"), ("0.5", "0.5")])
def test_a_broken_question_is_the_users_to_mend(tmp_path, body, message):
    (tmp_path / "mine.py").write_text(QUESTION.format(body))
    with pytest.raises(InputError, match=message):
        hunt("mine.py", up_to=3)


@pytest.mark.parametrize(
    "arguments",
    [
        "tree-vc --graph Cl",
        "tree-vc",
        "nothing --up-to 3",
        "floyd-warmuth --up-to 6",
        "floyd-warmuth --up-to 2 --radius 1",
        "floyd-warmuth --order 3 --random 2",
    ],
)
def test_bad_usage(arguments):
    assert execute(["hunt", *arguments.split()]) == 2


def test_resuming_and_shards():
    hunt("floyd-warmuth", up_to=2, log="log")
    resumed = hunt("floyd-warmuth", up_to=3, log="log").to_json()
    assert resumed == {**hunt("floyd-warmuth", up_to=3).to_json(), "resumed": 7}
    hunt("floyd-warmuth", up_to=3, log="shards", shard=(0, 2))
    assert not check("shards")
    hunt("floyd-warmuth", up_to=3, log="shards", shard=(1, 2))
    assert check("shards")


def test_a_forged_counterexample_fails(tmp_path):
    hunt("cactus-size", bound=1, up_to=5, log="log")
    assert check("log").level == "replay"
    (path,) = (tmp_path / "log").glob("*.json")
    record = files.read_record(path)
    record["counterexamples"][0]["instance"] = {"graph6": "Bg"}
    files.write_record(path, record)
    assert check("log").exit_code == 1


def test_warmuths_class_needs_more_than_its_dimension():
    rows = [word[i:] + word[:i] for word in ("00011", "01011") for i in range(5)]
    assert hunt("floyd-warmuth-unlabeled", concepts=rows).to_json()["counterexamples"][0]["value"] == 1
    assert hunt("floyd-warmuth", concepts=rows)


@pytest.mark.slow
def test_one_cube_free_median_graph_of_up_to_13_vertices_has_dimension_4():
    (found,) = hunt("cube-free-median-vc", up_to=13, keep_going=True).to_json()["counterexamples"]
    assert (Graph.from_graph6(found["graph6"]).n, found["value"]) == (13, 4)
