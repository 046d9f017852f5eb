import os
import signal
import subprocess
import sys
import time

import pytest
from toy_jobs import Toy, die, is_running, max_degree, path_graph, spin, star, swept, wait_until

from ballpress.encodings.solver import Undecided
from ballpress.schemes.errors import InputError, SchemeError
from ballpress.verifier.families import family
from ballpress.verifier.instances.sources import Item
from ballpress.verifier.options import Settings
from ballpress.verifier.workers import local, stream
from ballpress.verifier.workers.worker import WorkerFault

TREES = {1: 1, 2: 1, 3: 1, 4: 2, 5: 3, 6: 6, 7: 11, 8: 23, 9: 47}


def bad_if_claw(graph):
    return "bad" if max_degree(graph) >= 3 else "fine"


@pytest.mark.parametrize("jobs", [1, 3, None])
def test_results_come_in_the_order_of_the_instances(jobs):
    def uneven(graph):
        time.sleep(0.003 * (hash(graph) % 3))
        return graph.graph6

    seen = []
    found = swept(Toy(uneven), lambda item, result: seen.append(result), family="tree", up_to=9, jobs=jobs)
    assert seen == [graph.graph6 for n in TREES for graph in family("tree").members(n)]
    assert found.by_order == found.summaries == TREES


def test_the_number_of_workers_is_as_asked():
    for jobs in (1, 3):
        pids = set()
        swept(
            Toy(lambda graph: os.getpid()),
            lambda _, pid, pids=pids: pids.add(pid),
            family="tree",
            up_to=9,
            jobs=jobs,
        )
        assert len(pids) == jobs
        assert not any(map(is_running, pids))


def test_workers_that_are_new_interpreters_take_local_functions(monkeypatch):
    monkeypatch.setattr(local, "FORK", False)
    offset, seen = 10, []
    swept(Toy(lambda graph: graph.n + offset), lambda _, n: seen.append(n), family="tree", up_to=3, jobs=1)
    assert seen == [11, 12, 13]


def test_only_a_window_of_instances_is_read_ahead_of_a_slow_one():
    read = 0

    def items():
        nonlocal read
        yield Item(path_graph(3))
        while True:
            read += 1
            yield Item(path_graph(2))

    job = Toy(lambda graph: time.sleep(0.5) if graph.n == 3 else None)
    with stream.Stream(job, items(), Settings(jobs=2)) as results:
        next(iter(results))
    assert 0 < read <= 2 * stream.WINDOW * stream.MAX_BATCH


@pytest.mark.parametrize("jobs", [1, 3])
def test_the_failure_is_a_smallest_one_in_an_unsorted_list(jobs):
    graphs = [
        path_graph(9),
        star(8),
        star(9),
        path_graph(3),
        star(5),
        path_graph(7),
        star(4),
        star(6),
        star(4),
    ]
    found = swept(Toy(bad_if_claw), graphs=graphs, jobs=jobs)
    assert [finding.item.place for finding in found.failures] == ["instance 7"]
    assert found.by_order == {3: 1, 4: 1, 5: 1, 8: 1, 9: 1}


def test_keep_going_gives_every_failure_smallest_first():
    found = swept(Toy(bad_if_claw), graphs=[star(6), path_graph(5), star(4)], keep_going=True)
    assert [finding.item.instance.n for finding in found.failures] == [4, 6]
    assert found.instances == 3


@pytest.mark.parametrize("trouble", [spin, die, lambda: 1 / 0])
def test_trouble_beyond_the_counterexample_does_not_matter(trouble):
    job = Toy(lambda graph: trouble() if graph.n == 7 else bad_if_claw(graph))
    found = swept(job, graphs=[star(5), path_graph(7), star(4)], jobs=3)
    assert [finding.order for finding in found.failures] == [4]
    assert not found.unfinished


@pytest.mark.parametrize("jobs", [1, 3])
def test_bad_input_after_a_counterexample_prevents_the_verdict(tmp_path, jobs):
    (tmp_path / "g.g6").write_text(f"{star(4).graph6}\nCh\nDh\n")
    with pytest.raises(InputError, match=r"g\.g6:3"):
        swept(Toy(bad_if_claw), graphs=tmp_path / "g.g6", jobs=jobs)


def test_a_time_out_is_pinned_on_its_instance_within_a_batch():
    graphs = [path_graph(5)] * 40 + [star(5)] + [path_graph(5)] * 40
    job = Toy(lambda graph: spin() if graph == star(5) else 0)
    found = swept(job, graphs=graphs, timeout=0.4, keep_going=True, jobs=1)
    assert [(f.item.place, f.result.reason) for f in found.unfinished] == [("instance 41", "timeout")]
    assert found.instances == 80


def test_the_time_limit_is_for_each_instance_and_not_for_a_batch():
    job = Toy(lambda graph: graph == star(4) and time.sleep(0.08))
    found = swept(job, graphs=[path_graph(4)] + [star(4)] * 8, timeout=0.5, jobs=1)
    assert (found.instances, found.unfinished) == (9, [])


def test_what_was_reported_survives_a_time_out():
    class Bounds(Toy):
        def run(self, instances, report):
            report([0, 9])
            report([2, 5])
            yield spin()

    assert swept(Bounds(), graph="Bg", timeout=0.3).unfinished[0].result.partial == [2, 5]


def test_the_work_of_a_dead_worker_is_done_again(tmp_path):
    def die_once(graph):
        if graph.n == 8 and not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            die()

    found = swept(Toy(die_once), family="tree", up_to=9, jobs=2)
    assert (tmp_path / "died").exists()
    assert (found.by_order, found.unfinished) == (TREES, [])


def out_of_memory():
    raise MemoryError


def unknown():
    raise Undecided("interrupted from keyboard")


@pytest.mark.parametrize(
    ("trouble", "reason"),
    [
        (die, "worker-died"),
        (lambda: os._exit(0), "worker-died"),
        (out_of_memory, "worker-died"),
        (unknown, "undecided"),
    ],
)
def test_an_instance_with_no_result_never_counts_as_done(trouble, reason):
    job = Toy(lambda graph: trouble() if max_degree(graph) == 6 and graph.n == 7 else 0)
    found = swept(job, family="tree", up_to=8, keep_going=True)
    assert [(f.order, f.result.reason) for f in found.unfinished] == [(7, reason)]
    assert found.by_order[7] == 10


def test_a_job_that_gives_too_few_results_is_a_fault():
    class Short(Toy):
        def run(self, instances, report):
            return iter(())

    with pytest.raises(WorkerFault, match="0 results for 1 instances"):
        swept(Short(), graph="Bg")


def test_an_error_stands_even_if_it_does_not_come_again():
    class Flaky(Toy):
        def run(self, instances, report):
            if len(instances) > 1:
                raise SchemeError("not deterministic")
            yield 0

    with pytest.raises(SchemeError, match="not deterministic"):
        swept(Flaky(), family="tree", up_to=9, jobs=1)


def test_prints_in_a_worker_go_to_standard_error(capfd):
    swept(Toy(lambda graph: (print("python"), os.write(1, b"raw\n"))), graph="Bg")
    assert capfd.readouterr() == ("", "python\nraw\n")


def test_a_random_failure_is_shrunk_within_the_family():
    found = swept(Toy(bad_if_claw), family="tree", random=5, order=25, seed=3)
    shrunk = found.failures[0].item.instance
    assert (shrunk.n, max_degree(shrunk)) == (4, 3)


def test_workers_end_when_the_main_process_is_killed(tmp_path):
    script = (
        "import os; from toy_jobs import *\n"
        "swept(Toy(lambda graph: (Path('pid').write_text(str(os.getpid())), spin())), graph='Bg')"
    )
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, env=environment) as process:
        try:
            worker = wait_until(lambda: (tmp_path / "pid").exists() and (tmp_path / "pid").read_text())
            assert is_running(worker)
        finally:
            process.kill()
    wait_until(lambda: not is_running(worker))


def test_an_ignored_sigchld_does_no_harm():
    job = Toy(lambda graph: spin() if graph.n == 2 else die() if graph.n == 3 else 0)
    before = signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    try:
        found = swept(job, family="tree", up_to=4, timeout=1, keep_going=True, jobs=1)
    finally:
        signal.signal(signal.SIGCHLD, before)
    assert [(f.order, f.result.reason) for f in found.unfinished] == [(2, "timeout"), (3, "worker-died")]
    assert found.by_order == {1: 1, 4: 2}


HIGHS_IN_BOTH = """
import numpy as np
from scipy.optimize import LinearConstraint, milp
from toy_jobs import Toy, swept

def least_cover(**options):
    sets = np.random.default_rng(0).random((40, 30)) < 0.2
    covering = LinearConstraint(sets * 1.0, lb=sets.any(axis=1) * 1.0)
    return milp(np.ones(30), integrality=np.ones(30), constraints=[covering], options=options).fun

least_cover(threads=3)  # as it would take by itself on six cores
assert not swept(Toy(lambda graph: least_cover()), graph="Bg", timeout=20).unfinished
"""


def test_a_worker_can_use_highs_after_the_main_process_has():
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-W", "ignore", "-c", HIGHS_IN_BOTH], env=environment, check=True)
