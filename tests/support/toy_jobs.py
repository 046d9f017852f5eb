"""Jobs with known behaviour, for testing runs without the engine."""

import contextlib
import os
import signal
import time
from pathlib import Path

from ballpress.schemes.graph import Graph
from ballpress.verifier.instances.selection import split_options
from ballpress.verifier.logs.records import Record
from ballpress.verifier.sweeps.roles import Observer, SweepJob, Topic
from ballpress.verifier.sweeps.sweep import sweep


def path_graph(n):
    return Graph.from_edges(n, [(v, v + 1) for v in range(n - 1)])


def star(n):
    return Graph.from_edges(n, [(0, v) for v in range(1, n)])


def max_degree(graph):
    return max(mask.bit_count() for mask in graph.neighbours)


class Toy(SweepJob):
    """The result is `function(graph)`, and "bad" is a failure. Like the engine, it works on whole batches."""

    def __init__(self, function=max_degree, version=1):
        self.function, self.version = function, version

    def run(self, instances, report):
        yield from [self.function(graph) for graph in instances]

    def refutes(self, result):
        return result == "bad"


class ToyRecord(Record):
    KIND = "toy"


class Counter(Observer):
    def __init__(self, each):
        self.each = each

    def see(self, item, result):
        self.each(item, result)

    def summarize(self, summary, instance, result):
        return (summary or 0) + 1


def swept(job, each=lambda item, result: None, **options):
    selection, settings = split_options(options)
    topic = Topic(ToyRecord, [], {"version": job.version}, rerun=False)
    return sweep(job, selection.source(), settings, lambda: topic, Counter(each))


def spin():
    while True:
        with contextlib.suppress(BaseException):
            time.sleep(1)


def die():
    os.kill(os.getpid(), signal.SIGKILL)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def wait_until(condition, patience=30):
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return value
