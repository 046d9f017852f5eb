"""On a real Dask cluster of two worker processes, bound to this machine."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from command_line import POSITIVES
from toy_jobs import Toy, is_running, spin, swept, wait_until

from ballpress.schemes.errors import InputError
from ballpress.verifier.workers import cluster as clusters

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def cluster():
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    with distributed.LocalCluster(**options) as running:
        yield running


def test_a_worker_killed_in_mid_run_loses_nothing(cluster):
    victim, seen = cluster.workers[0].pid, []

    def kill_once(item, result):
        seen.append(result)
        if len(seen) == 20:
            os.kill(victim, signal.SIGKILL)

    job = Toy(lambda graph: time.sleep(0.01) or graph.graph6)
    found = swept(job, kill_once, family="tree", up_to=10, scheduler=cluster.scheduler_address)
    assert not is_running(victim)
    assert (found.instances, found.unfinished, len(set(seen))) == (201, [], 201)


def test_a_time_limit_holds(cluster):
    job = Toy(lambda graph: spin() if graph.n == 3 else 0)
    found = swept(job, family="tree", up_to=3, timeout=0.3, scheduler=cluster.scheduler_address)
    assert [(finding.order, finding.result.reason) for finding in found.unfinished] == [(3, "timeout")]


def test_the_end_of_a_run_stops_its_processes(cluster, tmp_path):
    pid = tmp_path / "pid"

    def fail_once_another_spins(graph):
        if graph.n == 2:
            pid.write_text(str(os.getpid()))
            spin()
        wait_until(lambda: pid.exists() and pid.read_text())
        return "bad"

    with distributed.Client(cluster) as client:
        client.wait_for_workers(2)
    assert swept(
        Toy(fail_once_another_spins), family="tree", up_to=2, scheduler=cluster.scheduler_address
    ).failures
    wait_until(lambda: not is_running(pid.read_text()))


def test_the_scheme_file_and_its_imports_are_sent(cluster, ballpress, tmp_path, monkeypatch):
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools/sizes.py").write_text("SIZE = 2\n")
    (tmp_path / "mine.py").write_text(
        "from tools.sizes import SIZE\n" + POSITIVES.replace("size = 2", "size = SIZE")
    )
    local = ballpress("certify mine.py --up-to 6 --json")
    connect = distributed.Client

    def connect_with_the_files_gone(*arguments, **options):
        (tmp_path / "tools/sizes.py").unlink()
        (tmp_path / "mine.py").unlink()
        return connect(*arguments, **options)

    monkeypatch.setattr(distributed, "Client", connect_with_the_files_gone)
    remote = ballpress(f"certify mine.py --up-to 6 --json --scheduler {cluster.scheduler_address}")
    assert remote.status == 1
    assert json.loads(remote.out) == json.loads(local.out)


def test_another_version_on_the_cluster_is_refused(cluster, monkeypatch):
    monkeypatch.setattr(clusters, "__version__", "0.0.0")
    clusters._build.cache_clear()
    try:
        with pytest.raises(InputError, match="a Dask worker has ballpress"):
            swept(Toy(), graph="Bg", scheduler=cluster.scheduler_address)
    finally:
        clusters._build.cache_clear()


def test_an_unreachable_scheduler_is_bad_input(monkeypatch):
    monkeypatch.setattr(clusters, "CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="cannot reach a Dask scheduler"):
            swept(Toy(), graph="Bg", scheduler=f"tcp://127.0.0.1:{deaf.getsockname()[1]}")


SMALL_CLUSTER = """
import sys, distributed
options = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
cluster = distributed.LocalCluster(n_workers=1, threads_per_worker=1, processes=False, **options)
print(cluster.scheduler_address, flush=True)
sys.stdin.read()
"""


def test_a_lost_scheduler_is_bad_input(monkeypatch):
    monkeypatch.setattr(clusters, "CONNECT_SECONDS", 2)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
    with subprocess.Popen([sys.executable, "-c", SMALL_CLUSTER], **pipes) as process:
        try:
            address = process.stdout.readline().strip()
            with pytest.raises(InputError, match="lost the Dask scheduler"):
                swept(Toy(), lambda *_: process.kill(), family="tree", up_to=12, scheduler=address)
        finally:
            process.kill()


def test_a_scheduler_lost_as_a_result_is_fetched_is_bad_input(cluster, monkeypatch):
    def closed(future):
        raise distributed.comm.CommClosedError

    monkeypatch.setattr(distributed.Future, "result", closed)
    with pytest.raises(InputError, match="lost the Dask scheduler"):
        swept(Toy(), graph="Bg", scheduler=cluster.scheduler_address)


@pytest.mark.parametrize("command", ["certify", "prove"])
def test_the_workers_need_no_file_of_a_users_family(cluster, ballpress, command):
    Path("own.py").write_text("def sparse(G):\n    return G.number_of_edges() < len(G)\n")
    options = f"--family own.py:sparse --up-to 6 --scheduler {cluster.scheduler_address} --json"
    outcome = ballpress(f"{command} metric-tree {options}")
    assert (outcome.status, outcome.json["instances"]) == (0, 14)
