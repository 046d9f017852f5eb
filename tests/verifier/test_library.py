import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ballpress.schemes import Scheme
from ballpress.verifier import (
    Certified,
    Graph,
    InputError,
    Refuted,
    certify,
    check,
    compress,
    graphs,
    reconstruct,
    run,
)
from ballpress.verifier.families import FAMILIES
from ballpress.verifier.testing import (
    assert_certified,
    assert_fixed,
    assert_refuted,
    replay_counterexample,
    save_counterexample,
    strategies,
)
from ballpress.verifier.workers import local


def keeping(count):
    class Local(Scheme):
        size, proper = count, False

        def compress(self, sample):
            return sorted(sample.positive)[:count]

        def reconstruct(self, code):
            return code.positive

    return Local


@pytest.mark.parametrize("fork", [True, False])
def test_a_local_class_is_certified_and_refuted(monkeypatch, fork):
    monkeypatch.setattr(local, "FORK", fork)
    refuted = certify(keeping(2), family="tree", up_to=4, jobs=1)
    assert (type(refuted), bool(refuted), refuted.by_order) == (Refuted, False, {1: 1, 2: 1, 3: 1})
    assert refuted.counterexample.command is None


def test_a_local_class_gets_no_log(tmp_path):
    with pytest.raises(InputError, match="top level of a file"):
        certify(keeping(2), graph="Bg", log=tmp_path)


def test_graphs_come_in_any_guise():
    model = Graph.from_intervals([(0, 2), (1, 4), (3, 5)])
    verdict = certify(
        "interval", graphs=[nx.complete_graph("abcd"), "Ch", model, *graphs("interval", order=2)]
    )
    assert (type(verdict), bool(verdict), verdict.by_order) == (Certified, True, {2: 1, 3: 1, 4: 2})


def test_samples_go_by_the_nodes_of_a_networkx_graph():
    path = nx.path_graph([(0, 0), (0, 1), (0, 2)])
    assert run(keeping(2), path, positive=[(0, 2)], negative=[(0, 0)]).trial.code == (2,)
    assert not run(keeping(2), path, positive=path)


def test_a_large_sample_is_compressed_and_reconstructed():
    tree = nx.balanced_tree(2, 6)
    inside = set(nx.ego_graph(tree, 5, radius=3))
    code = compress("tree", tree, positive=inside, negative=set(tree) - inside)
    assert set(reconstruct("tree", tree, code).vertices) == inside


def test_a_result_draws_itself_and_names_stay_text():
    page = certify(keeping(2), graph=nx.path_graph(["<b>", "x", "y"]))._repr_html_()
    assert "<svg" in page
    assert "<b>" not in page


def test_the_message_of_a_failed_assertion_is_the_counterexample():
    assert assert_certified(keeping(3), family="tree", up_to=3).instances == 3
    with pytest.raises(AssertionError, match=r"positive \{0, 1, 2\}"):
        assert_certified(keeping(2), family="tree", up_to=3)


@pytest.mark.parametrize(
    "wrong", [{"up_to": 2}, {"up_to": 4, "vertices": 4}, {"up_to": 4, "reason": "stuck"}]
)
def test_assert_refuted_can_fail(wrong):
    assert_refuted(keeping(2), family="tree", up_to=4, vertices=3, reason="inconsistent")
    with pytest.raises(AssertionError):
        assert_refuted(keeping(2), family="tree", **wrong)


def test_a_saved_counterexample_is_a_regression_test(tmp_path):
    saved = tmp_path / "three.json"
    refuted = assert_refuted(keeping(2), graph="Bg")
    save_counterexample(refuted, saved)
    assert replay_counterexample(keeping(2), saved).trial == refuted.counterexample.trial
    assert_fixed(keeping(3), saved)
    with pytest.raises(AssertionError, match="inconsistent"):
        assert_fixed(keeping(2), saved)
    with pytest.raises(AssertionError, match="no longer fails"):
        replay_counterexample(keeping(3), saved)


def test_check_replays_a_saved_counterexample(tmp_path):
    save_counterexample(assert_refuted("interval-printed", up_to=5), tmp_path / "printed.json")
    report = check(tmp_path)
    assert (bool(report), report.level) == (True, "replay")


@pytest.mark.parametrize("name", FAMILIES)
@settings(max_examples=8)
@given(st.data())
def test_strategies_give_members_and_realizable_samples(name, data):
    graph = data.draw(strategies.graphs(name, max_order=8))
    sample = data.draw(strategies.samples(graph, radius=1))
    plain = graph.to_networkx()
    assert FAMILIES[name].contains(graph)
    assert any(
        all((int(v) == c or int(v) in plain[c]) == label for v, label in sample.items()) for c in plain
    )
