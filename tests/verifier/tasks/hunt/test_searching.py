"""`hunt --search`. A search that must find something has far more time than it needs, and ends early."""

import json

import networkx as nx
import pytest

from ballpress.verifier import Graph, InputError, Undecided, check, hunt
from ballpress.verifier.cli.main import execute
from ballpress.verifier.families import family
from ballpress.verifier.hunts.constructions import helly_graph
from ballpress.verifier.logs import files
from ballpress.verifier.logs.records import Digester
from ballpress.verifier.tasks.hunt.search.rules import SearchRules
from ballpress.verifier.tasks.hunt.search.schedule import Schedule
from ballpress.verifier.workers.local import FORK

AMPLE = 600
OWN = """import networkx as nx
from ballpress.verifier.hunts import Question

def cubic(G):
    return all(degree == 3 for _, degree in G.degree)

def bipartite(G):
    return nx.is_bipartite(G)

class Diameter(Question):
    bound = 2
    def measure(self, graph):
        assert cubic(graph.to_networkx())
        return graph.distances.max()

class Needle(Question):
    family, bound = "tree", 0
    def measure(self, graph):
        return int(self.score(graph) >= 20)
    def score(self, graph):
        return max(near.bit_count() for near in graph.neighbours)

class Shatters(Question):
    family, bound = staticmethod(bipartite), 6
    def measure(self, graph):
        return 2 * self.vc_dimension(graph)

remembered = {}

class Remembers(Question):
    family, bound = "tree", 2
    def measure(self, graph):
        remembered["most"] = max(remembered.get("most", 0), self.vc_dimension(graph))
        return remembered["most"]

class Broken(Needle):
    def measure(self, graph):
        return 0
    def score(self, graph):
        return "high"
"""


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.py").write_text(OWN)


def search(question, **options):
    return hunt(question, **{"search": AMPLE, "up_to": 30, "jobs": 1, **options})


def witness(outcome):
    (found,) = outcome.to_json()["counterexamples"]
    return Graph.from_graph6(found["graph6"]), found["value"]


def test_a_find_is_shrunk_logged_and_checked():
    graph, value = witness(search("cube-free-median-vc", up_to=10**9, log="log"))
    assert value == 4 and family("cube-free-median").contains(graph)
    assert hunt("cube-free-median-vc", graphs=list(family("cube-free-median").smaller(graph)))
    assert check("log").level == "replay"
    again = search("cube-free-median-vc", up_to=10**9, log="log")
    assert witness(again) == (graph, value) and again.to_json()["resumed"] == 1


def test_finding_nothing_claims_nothing_and_can_be_continued():
    first = search("tree-vc", search=1.5, log="log")
    assert first.verdict == "none-found" and "there may be one" in str(first)
    assert any("rules nothing out" in sentence for sentence in check("log").logs[0].unconfirmed)
    assert search("tree-vc", search=1.5, log="log").state == first.state
    longer = search("tree-vc", search=first.state.seconds + 1, log="log").state
    assert longer.moves > first.state.moves
    assert all(longer.climbs[kind] >= count for kind, count in first.state.climbs.items())


def test_an_interrupted_search_resumes(monkeypatch):
    def interrupted(self, tick):
        self.findings.add(self.rules.measured(helly_graph(4)), None)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt, match="so far is N"):
        patch.setattr(Schedule, "run", interrupted)
        search("helly-vc", log="log")
    assert "incomplete" in str(check("log"))
    assert witness(search("helly-vc", search=0.1, log="log"))[0].n <= 15
    assert check("log")


def test_keep_going_spends_the_rest_of_the_time_on_smaller_ones():
    first = search("cactus-vc", bound=2, up_to=8, log="log")
    seconds = first.state.seconds + 1
    second = search("cactus-vc", bound=2, up_to=8, log="log", search=seconds, keep_going=True)
    assert second.state.seconds >= seconds and witness(second)[0].n <= witness(first)[0].n
    assert check("log")


def test_the_bound_on_the_order_holds():
    assert search("cube-free-median-vc", up_to=12, search=1).verdict != "refuted"


def test_a_family_of_ones_own_and_a_measure_with_no_score():
    graph, value = witness(search("own.py:Diameter", family="own.py:cubic", log="log"))
    assert {degree for _, degree in graph.to_networkx().degree} == {3}
    assert nx.diameter(graph.to_networkx()) == value > 2
    assert check("log", scheme="own.py").exit_code == 2
    assert check("log", scheme="own.py", family="own.py:cubic").level == "replay"


def test_a_score_of_ones_own_leads_where_the_measure_is_flat():
    graph, _ = witness(search("own.py:Needle", up_to=25))
    assert nx.is_isomorphic(graph.to_networkx(), nx.star_graph(20))


def test_a_score_is_derived_from_ones_own_measure():
    graph, value = witness(search("own.py:Shatters", log="log"))
    assert value >= 8 and nx.is_bipartite(graph.to_networkx())
    assert check("log", scheme="own.py")


@pytest.mark.skipif(not FORK, reason="the workers must inherit the patches")
def test_a_find_that_cannot_be_measured_is_no_verdict(monkeypatch):
    def only_small(rules, graph, points=None):
        if rules.job.measure(graph) > 2:
            raise Undecided("too hard")
        return measured(rules, graph, points)

    def until_one_is_lost(schedule):
        return schedule.findings.unmeasured is not None

    measured = SearchRules.measured
    monkeypatch.setattr(SearchRules, "measured", only_small)
    monkeypatch.setattr(Schedule, "_is_done", until_one_is_lost)
    outcome = search("own.py:Shatters", bound=4, up_to=8, log="log")
    assert outcome.verdict == "inconclusive" and "too hard" in str(outcome)
    assert not check("log", scheme="own.py")


def test_a_family_with_no_member_is_inconclusive(capfd):
    arguments = "hunt own.py:Diameter --family own.py:cubic --up-to 3 --search 0.3 --json"
    assert execute(arguments.split()) == 3
    assert json.loads(capfd.readouterr().out)["instances"] == 0


def test_a_supposed_value_that_is_remembered_makes_no_counterexample():
    with pytest.raises(InputError, match="must not keep values"):
        search("own.py:Remembers")


def test_a_broken_score_is_the_users_to_mend():
    with pytest.raises(InputError, match="scored 'high'"):
        search("own.py:Broken")


@pytest.mark.parametrize(
    "arguments",
    [
        "tree-vc --search 1",
        "tree-vc --search 1 --order 9",
        "tree-vc --search 1 --graph Bg",
        "tree-vc --search 0 --up-to 9",
        "tree-vc --search nan --up-to 9",
        "tree-vc --search 1 --up-to 9 --shard 0/2",
        "tree-vc --search 1 --up-to 9 --family nothing",
        "tree-vc --seed 1 --up-to 9",
        "floyd-warmuth --search 1 --up-to 3",
    ],
)
def test_bad_usage(arguments):
    assert execute(["hunt", *arguments.split()]) == 2


def restate(record, graph, value):
    """Put another graph in the record, with all that must agree with it."""
    encoded, digest = {"graph6": graph.graph6}, Digester([graph]).digest()
    summary = {"greatest": value, "attained": 1, "witnesses": [encoded]}
    record["orders"] = {str(graph.n): {"count": 1, "sha256": digest.sha256, "summary": summary}}
    record["counterexamples"] = [{"order": graph.n, "index": 0, "instance": encoded, "result": value}]


FORGERIES = {
    "not among": lambda record: restate(record, Graph.from_networkx(nx.complete_bipartite_graph(2, 3)), 3),
    "its value is 2": lambda record: restate(record, Graph.from_graph6("Bg"), 3),
    "its value is 1": lambda record: record["state"].update(points=[0]),
    "cannot bound": lambda record: record["state"].update(points=[0, 1, 99]),
    "that it searched": lambda record: record["instances"].update(up_to=3),
    "contents show": lambda record: record.update(verdict="none-found", counterexamples=[]),
    "where its search": lambda record: record["instances"].update(source="family"),
    "what its search did": lambda record: record.pop("state"),
}


def test_forged_logs_fail(tmp_path):
    search("cactus-vc", bound=2, up_to=6, log="log")
    (path,) = (tmp_path / "log").glob("*.json")
    genuine = path.read_bytes()
    for complaint, forge in FORGERIES.items():
        path.write_bytes(genuine)
        forge(record := files.read_record(path))
        files.write_record(path, record)
        assert check("log").exit_code == 1 and complaint in str(check("log"))
    with pytest.raises(InputError, match="cannot resume"):
        search("cactus-vc", bound=2, up_to=6, log="log")


@pytest.mark.slow
def test_on_a_cluster():
    distributed = pytest.importorskip("distributed")
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    with distributed.LocalCluster(**options) as cluster:
        there = {"scheduler": cluster.scheduler_address, "jobs": None}
        assert witness(search("own.py:Shatters", log="log", **there))[1] >= 8
        assert witness(search("own.py:Diameter", family="own.py:cubic", **there))[1] > 2
    assert check("log", scheme="own.py")
