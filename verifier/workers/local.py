"""Worker processes on this machine.

On Linux they are forked, which costs a millisecond and lets a scheme be defined anywhere. Elsewhere,
and inside a Dask worker, they are new interpreters that get the job through cloudpickle. Neither way
imports the user's main script again.

No library's pool does this job. loky cannot stop one task, and one dead worker fails all its tasks. Pebble
can do both, but it times a whole task, where we time each instance of a batch. It has no way to send what
was known when time ran out, it waits three seconds for a worker that is inside a solver, and where
`multiprocessing` does not fork it runs the user's script again.
"""

from __future__ import annotations

import contextlib
import io
import os
import selectors
import signal
import sys
import time
import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ballpress.schemes.graph import Instance
from ballpress.verifier.streams import occupy_closed_descriptors
from ballpress.verifier.workers.job import Report, Unfinished
from ballpress.verifier.workers.worker import Assignment, Interim, Reply, receive, send, serve

# With no --jobs, a run has one worker for this long: each new one pays for imports and cold caches.
ONE_WORKER_SECONDS = 0.4
FORK = sys.platform == "linux"

_BOOT = (
    "import sys; sys.path[:] = sys.argv[4:]; from ballpress.verifier.workers.worker import serve; "
    "serve(None, *map(int, sys.argv[1:4]))"
)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def pack(assignment: Assignment) -> bytes:
    import cloudpickle

    return cloudpickle.dumps(assignment)


class LocalWorkers:
    """Runs batches. A key is any object, and comes back with the batch's reply."""

    def __init__(self, assignment: Assignment | bytes, jobs: int | None, hear: Report | None = None) -> None:
        self._assignment = assignment if FORK or isinstance(assignment, bytes) else pack(assignment)
        self._jobs, self._hear = jobs, hear
        self._began = time.monotonic()
        self._workers: list[_Worker] = []

    def capacity(self) -> int:
        """How many batches may be running now."""
        return self._jobs or (cores() if time.monotonic() - self._began > ONE_WORKER_SECONDS else 1)

    def submit(self, key: Any, instances: Sequence[Instance]) -> None:
        worker = next((worker for worker in self._workers if worker.key is None), None)
        if worker is None:
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])  # or Ctrl-C could orphan it
            try:
                self._workers.append(worker := _Worker(self._assignment))
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        worker.key, worker.partial, worker.began = key, None, time.monotonic()
        worker.send(instances)

    def wait(self, seconds: float) -> list[tuple[Any, Reply]]:
        """The replies that have come, waiting at most so long for the first."""
        with selectors.PollSelector() as selector:
            for worker in self._workers:
                if worker.key is not None:
                    selector.register(worker.replies, selectors.EVENT_READ, worker)
            return [done for ready, _ in selector.select(seconds) if (done := self._collect(ready.data))]

    def _collect(self, worker: _Worker) -> tuple[Any, Reply] | None:
        try:
            reply = receive(worker.replies)
        except EOFError:
            reply = None
        if isinstance(reply, Interim):
            worker.partial = reply.partial
            if self._hear:
                self._hear(reply.partial)
            return None
        key, worker.key = worker.key, None
        if reply is None or reply.trouble:
            self._workers.remove(worker)
            status = worker.stop()
            reply = reply or Reply(seconds=time.monotonic() - worker.began, trouble=_cause_of_death(status))
            if isinstance(reply.trouble, Unfinished):
                reply.trouble = replace(reply.trouble, partial=worker.partial)
        return key, reply

    def cancel(self) -> None:
        """Stop all workers and forget their batches. More can be submitted afterwards."""
        while self._workers:
            self._workers.pop().stop()

    close = cancel


def _cause_of_death(status: int) -> Unfinished:
    if status == -signal.SIGALRM:
        return Unfinished("timeout", "ran out of time")
    cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
    return Unfinished("worker-died", f"its worker died ({cause})" if status else "its worker ended")


def _stop_highs_threads() -> None:
    """A forked child would wait for ever for the threads that HiGHS keeps. It starts new ones when needed."""
    for name in ("scipy.optimize._highspy._core", "highspy._core"):
        if module := sys.modules.get(name):
            module._Highs.resetGlobalScheduler(True)


class _Worker:
    """The main process's end of one worker."""

    def __init__(self, assignment: Assignment | bytes) -> None:
        self.key: Any = None
        self.partial: Any = None
        self.began = 0.0  # when it got its batch
        occupy_closed_descriptors()
        (their_requests, requests), (replies, their_replies) = os.pipe(), os.pipe()
        arguments = (their_requests, their_replies, os.getpid())
        self._process = None
        if isinstance(assignment, bytes):
            import subprocess

            command = [sys.executable, "-P", "-c", _BOOT, *map(str, arguments), *sys.path]
            environment = {"OPENBLAS_NUM_THREADS": "1", **os.environ}
            self._process = subprocess.Popen(command, pass_fds=arguments[:2], env=environment)
            self._pid = self._process.pid
        else:
            _stop_highs_threads()
            with warnings.catch_warnings():  # of forking beside threads, whose locks a worker never takes
                warnings.simplefilter("ignore", DeprecationWarning)
                self._pid = os.fork()
            if self._pid == 0:
                serve(assignment, *arguments)
        os.close(their_requests)
        os.close(their_replies)
        self._requests = io.BufferedWriter(io.FileIO(requests, "w"))
        self.replies = io.BufferedReader(io.FileIO(replies), 1)  # no reading ahead, which `wait` would miss
        if isinstance(assignment, bytes):
            self.send(assignment)

    def send(self, message: object) -> None:
        with contextlib.suppress(BrokenPipeError):  # the death shows when the reply is read
            send(self._requests, message)

    def stop(self) -> int:
        """Kill the worker and its children. Returns its exit status: negative for a signal, 0 if unknown."""
        for kill in (os.kill, os.killpg):
            with contextlib.suppress(ProcessLookupError, PermissionError):
                kill(self._pid, signal.SIGKILL)
        self.replies.close()
        with contextlib.suppress(BrokenPipeError):
            self._requests.close()
        if self._process:
            return self._process.wait()
        try:
            return os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])
        except ChildProcessError:  # the caller ignores SIGCHLD, or waits for every child itself
            return 0
