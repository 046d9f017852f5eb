"""Workers on a Dask cluster.

A Dask task only relays its batch to a worker process of the same kind as a local run's. So time limits
hold there too, solvers never share a process, and a scheme that crashes takes no Dask worker with it.
"""

from __future__ import annotations

import contextlib
import functools
import pickle
import queue
import threading
import time
import uuid
from collections.abc import Iterator, Sequence
from typing import Any

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Instance
from ballpress.verifier.loading.dependencies import digest, engine
from ballpress.verifier.version import __version__
from ballpress.verifier.workers.job import Unfinished
from ballpress.verifier.workers.local import LocalWorkers, pack
from ballpress.verifier.workers.worker import Assignment, Reply

CONNECT_SECONDS = 10
TASKS_PER_THREAD = 2  # one running, and one on its way
RECOUNT_SECONDS = 2  # workers come and go
IDLE_SECONDS = 5  # a process left idle this long is ended: its run may be over, or may have been killed
POLL_SECONDS = 0.2


class DaskWorkers:
    """Has the methods of `LocalWorkers`."""

    def __init__(self, assignment: Assignment, address: str, jobs: int | None) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise InputError("--scheduler needs Dask: install ballpress with its extra `cluster`") from None
        self._run = (uuid.uuid4().hex, _build(), pack(assignment))
        try:
            self._client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"cannot reach a Dask scheduler at {address}: {error}") from None
        self._address, self._jobs = address, jobs
        self._keys: dict[Any, Any] = {}
        self._done: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._threads, self._recount = 0, 0.0

    @contextlib.contextmanager
    def _connected(self) -> Iterator[None]:
        """Dask reports a lost scheduler by many kinds of exception, and in any call."""
        try:
            yield
        except Exception as error:
            if self._client.status == "running" and not isinstance(error, OSError):
                raise
            raise InputError(f"lost the Dask scheduler at {self._address}") from None

    def capacity(self) -> int:
        if time.monotonic() >= self._recount:
            with self._connected():
                self._threads = sum(self._client.nthreads().values())
            self._recount = time.monotonic() + RECOUNT_SECONDS
        return self._jobs or max(1, TASKS_PER_THREAD * self._threads)

    def submit(self, key: Any, instances: Sequence[Instance]) -> None:
        with self._connected():
            future = self._client.submit(_relay, *self._run, pickle.dumps(instances), pure=False)
        self._keys[future] = key
        future.add_done_callback(self._done.put)

    def wait(self, seconds: float) -> list[tuple[Any, Reply]]:
        from concurrent.futures import CancelledError

        from distributed import KilledWorker

        try:
            future = self._done.get(timeout=seconds)
        except queue.Empty:
            return []
        if future not in self._keys:
            return []
        with self._connected():
            try:
                reply = pickle.loads(future.result())
            except (KilledWorker, CancelledError):
                reply = Reply(trouble=Unfinished("worker-died", "its Dask worker was lost"))
                self._recount = 0.0  # or was it the scheduler?
        return [(self._keys.pop(future), reply)]

    def cancel(self) -> None:
        for future in self._keys:
            future.release()
        self._keys.clear()

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._client.close(timeout=1)


@functools.cache
def _build() -> str:
    return f"{__version__} (engine {digest(engine().values())[:8]})"


_idle: dict[LocalWorkers, tuple[str, threading.Timer]] = {}
_idle_lock = threading.Lock()


def _relay(run: str, build: str, assignment: bytes, instances: bytes) -> bytes:
    """The Dask task."""
    from distributed import get_worker

    if build != _build():
        raise InputError(f"a Dask worker has ballpress {_build()}, but this is ballpress {build}")
    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    local = _take_idle(run) or LocalWorkers(assignment, jobs=1)
    local.submit(run, pickle.loads(instances))
    while not (replies := local.wait(POLL_SECONDS)):
        if task.state == "cancelled":
            local.close()
            return pickle.dumps(Reply(trouble=Unfinished("worker-died", "its Dask task was cancelled")))
    timer = threading.Timer(IDLE_SECONDS, _retire, [local])
    timer.daemon = True
    with _idle_lock:
        _idle[local] = run, timer
        timer.start()
    return pickle.dumps(replies[0][1])


def _take_idle(run: str) -> LocalWorkers | None:
    with _idle_lock:
        for local, (owner, timer) in _idle.items():
            if owner == run:
                timer.cancel()
                del _idle[local]
                return local
    return None


def _retire(local: LocalWorkers) -> None:
    with _idle_lock:
        if _idle.pop(local, None):
            local.close()
