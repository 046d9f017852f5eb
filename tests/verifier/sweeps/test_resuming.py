import errno
import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from toy_jobs import Toy, max_degree, path_graph, spin, star, swept

from ballpress.schemes.errors import InputError
from ballpress.verifier.sweeps import log as logs
from ballpress.verifier.sweeps.sweep import Interrupted


def never(graph):
    raise AssertionError("this instance should have come from the log")


def record(found):
    return json.loads(found.log.read_text())


def interrupt_after(count):
    seen = []

    def each(item, result):
        seen.append(item)
        if len(seen) == count:
            raise KeyboardInterrupt

    return each


def test_a_finished_run_is_not_done_again(tmp_path):
    first = swept(Toy(), family="tree", up_to=8, log=tmp_path)
    text = first.log.read_text()
    again = swept(Toy(never), family="tree", up_to=8, log=tmp_path)
    assert (first.resumed, again.resumed, again.by_order) == (0, 48, first.by_order)
    assert again.log.read_text() == text
    assert os.listdir(tmp_path) == ["toy-tree.json"]


@pytest.mark.parametrize("count", [1, 14, 30])
def test_an_interrupted_run_ends_with_the_same_record(tmp_path, count):
    with pytest.raises(Interrupted):
        swept(Toy(), interrupt_after(count), family="tree", up_to=8, log=tmp_path / "a")
    assert json.loads((tmp_path / "a/toy-tree.json").read_text())["verdict"] == "incomplete"
    resumed = swept(Toy(), family="tree", up_to=8, log=tmp_path / "a")
    assert resumed.resumed == count
    assert record(resumed) == record(swept(Toy(), family="tree", up_to=8, log=tmp_path / "b"))


def test_an_interrupt_says_which_sizes_were_finished():
    with pytest.raises(Interrupted, match=r"after 16 instances.*sizes 1 to 6 were finished"):
        swept(Toy(), interrupt_after(16), family="tree", up_to=8)


def test_raising_the_bound_reuses_finished_orders(tmp_path):
    swept(Toy(), family="tree", up_to=7, log=tmp_path)
    raised = swept(Toy(lambda graph: graph.n == 8 or never(graph)), family="tree", up_to=8, log=tmp_path)
    assert (raised.resumed, raised.instances, record(raised)["instances"]["up_to"]) == (25, 48, 8)


def test_lowering_the_bound_leaves_the_larger_record_alone(tmp_path):
    larger = swept(Toy(), family="tree", up_to=8, log=tmp_path)
    text = larger.log.read_text()
    lowered = swept(Toy(never), family="tree", up_to=6, log=tmp_path)
    assert (lowered.instances, lowered.log.name) == (14, "toy-tree-up-to-6.json")
    assert larger.log.read_text() == text


@pytest.mark.parametrize(
    ("job", "options"), [(Toy(version=2), {}), (Toy(), {"simplify": False}), (Toy(), {"solver": "cadical"})]
)
def test_another_claim_or_other_options_neither_resume_nor_overwrite(tmp_path, job, options):
    log = swept(Toy(), family="tree", up_to=5, log=tmp_path).log
    text = log.read_text()
    with pytest.raises(InputError, match="neither resumed nor overwritten"):
        swept(job, family="tree", up_to=5, log=tmp_path, **options)
    assert log.read_text() == text


@pytest.mark.parametrize(
    "others",
    [
        [path_graph(4), path_graph(5)],
        [path_graph(4)],
        [path_graph(6)],
        [path_graph(4), path_graph(4), star(5)],
    ],
)
def test_other_instances_neither_resume_nor_overwrite(tmp_path, others):
    log = swept(Toy(), graphs=[path_graph(4), star(5)], log=tmp_path).log
    text = log.read_text()
    with pytest.raises(InputError, match="other instances"):
        swept(Toy(never), graphs=others, log=tmp_path)
    assert log.read_text() == text


@pytest.mark.parametrize(
    "source", [{"family": "tree", "up_to": 9}, {"graphs": [star(7), path_graph(8), star(5)]}]
)
def test_a_counterexample_is_resumed(tmp_path, source):
    first = swept(Toy(lambda graph: "bad" if max_degree(graph) > 3 else 0), log=tmp_path, **source)
    again = swept(Toy(never), log=tmp_path, **source)
    assert [finding.item for finding in again.failures] == [first.failures[0].item]
    assert (again.by_order, again.failures[0].order) == (first.by_order, 5)


@pytest.mark.parametrize("keep_going", [False, True])
def test_an_unfinished_instance_is_tried_again(tmp_path, keep_going):
    options = {"family": "tree", "up_to": 7, "keep_going": keep_going}
    stalls = Toy(lambda graph: spin() if (graph.n, max_degree(graph)) == (5, 3) else 0)
    assert record(swept(stalls, timeout=0.3, log=tmp_path / "a", **options))["verdict"] == "inconclusive"
    again = swept(Toy(), log=tmp_path / "a", **options)
    assert record(again) == record(swept(Toy(), log=tmp_path / "b", **options))
    assert 0 < again.resumed < again.instances


def test_a_full_disk_is_one_message_and_the_run_resumes(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def fill_the_disk(item, result):
        if item.instance.n == 7:
            patch.setattr(os, "fsync", full)

    with monkeypatch.context() as patch, pytest.raises(InputError, match="No space left"):
        patch.setattr(logs, "SAVE_SECONDS", 0)
        patch.setattr(logs, "SAVE_SHARE", float("inf"))
        swept(Toy(), fill_the_disk, family="tree", up_to=8, log=tmp_path, jobs=1)
    again = swept(Toy(), family="tree", up_to=8, log=tmp_path)
    assert 0 < again.resumed <= 14
    assert again.instances == 48


def test_a_second_run_on_one_log_is_refused(tmp_path):
    def second_run(graph):  # in a worker, which is another process
        try:
            swept(Toy(), graph="Bg", log=tmp_path)
        except InputError as error:
            return str(error)

    seen = []
    found = swept(Toy(second_run), lambda _, result: seen.append(result), graph="Bg", log=tmp_path)
    assert "another run is writing" in seen[0]
    assert record(found)["verdict"] == "certified"


def test_a_second_thread_on_one_log_is_refused(tmp_path):
    def second_run(item, result):
        with ThreadPoolExecutor() as threads, pytest.raises(InputError, match="another run is writing"):
            threads.submit(swept, Toy(), graph="Bg", log=tmp_path).result()

    assert record(swept(Toy(), second_run, graph="Bg", log=tmp_path))["verdict"] == "certified"


def test_a_damaged_log_is_not_resumed(tmp_path):
    log = swept(Toy(), family="tree", up_to=5, log=tmp_path).log
    log.write_text(log.read_text().replace('"count": 3', '"count": 2'))
    with pytest.raises(InputError, match=r"cannot resume from .*toy-tree\.json"):
        swept(Toy(), family="tree", up_to=5, log=tmp_path)
