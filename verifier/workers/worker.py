"""The inside of a worker process: batches come in on one pipe, and replies go out on another.

A scheme can swallow any exception, and a solver sits in C code, so nothing here asks either to stop.
The time limit is an interval timer whose signal kills the process, and the main process kills it on Ctrl-C.
"""

from __future__ import annotations

import gc
import os
import pickle
import signal
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, BinaryIO, NamedTuple, NoReturn

from ballpress.encodings.solver import Undecided
from ballpress.schemes.errors import InputError, SchemeError
from ballpress.schemes.graph import Instance
from ballpress.verifier.streams import standard_error
from ballpress.verifier.workers.job import Job, Report, Unfinished

# A batch that has given results for this long is handed back part done. With a time limit, one that gives
# none for this long is given up, and its instances are timed one by one.
SLOW_BATCH_SECONDS = 1.0
GC_THRESHOLD = 50_000  # by default Python looks for cycles every 700 objects, and the engine makes millions
PR_SET_PDEATHSIG = 1  # from <linux/prctl.h>


class WorkerFault(Exception):
    """An unexpected exception in a worker. The message is its traceback."""


class Assignment(NamedTuple):
    job: Job[Any]
    timeout: float | None
    stop_after: Callable[[Any], bool] | None


@dataclass
class Reply:
    """The results for the start of a batch. A worker that reports trouble has ended."""

    results: list[Any] = field(default_factory=list)
    seconds: float = 0.0
    byproducts: Any = None
    trouble: Unfinished | Exception | None = None


class Interim(NamedTuple):
    partial: Any


def send(pipe: BinaryIO, message: object) -> None:
    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    pipe.write(len(data).to_bytes(8) + data)
    pipe.flush()


def receive(pipe: BinaryIO) -> Any:
    size = int.from_bytes(pipe.read(8))
    data = pipe.read(size)
    if not 0 < size == len(data):
        raise EOFError
    return pickle.loads(data)


def serve(assignment: Assignment | None, requests: int, replies: int, parent: int) -> NoReturn:
    """Answer batches until killed. With no assignment, the first message brings it."""
    try:
        _detach(parent)
        with open(requests, "rb") as incoming, open(replies, "wb") as outgoing:
            started = False
            while True:
                try:
                    assignment = assignment or pickle.loads(receive(incoming))
                    instances = receive(incoming)
                    if not started:
                        assignment.job.start()
                        started = True
                    reply = _with_room(
                        _work, assignment, instances, lambda known: send(outgoing, Interim(known))
                    )
                    send(outgoing, reply)
                except BaseException as error:
                    send(outgoing, Reply(trouble=_trouble(error)))
                    break
    finally:
        os._exit(1)


def _with_room(work: Callable[..., Reply], *arguments: Any) -> Reply:
    """CPython keeps frames in small blocks, and maps a new one for each call across the end of a block. That
    can make deep code several times slower. This frame is so large that its block has room for the rest."""
    return work(*arguments)


_with_room.__code__ = _with_room.__code__.replace(co_stacksize=1 << 17)


def _detach(parent: int) -> None:
    """Leave the terminal's signals, standard input and standard output to the main process."""
    os.setpgid(0, 0)
    signal.set_wakeup_fd(-1)
    for number in (signal.SIGALRM, signal.SIGINT, signal.SIGTERM, signal.SIGCHLD):
        signal.signal(number, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        os._exit(1)
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    _inherited.extend([sys.stdout, sys.stderr])
    sys.stdout = sys.stderr = standard_error(None)


_inherited: list[object] = []  # kept alive, so that the main process's buffers are not flushed twice


def _work(assignment: Assignment, instances: Sequence[Instance], report: Report) -> Reply:
    job, limit, reply = assignment.job, assignment.timeout, Reply()
    if limit and len(instances) > 1:
        limit = min(limit, SLOW_BATCH_SECONDS)
    began = time.perf_counter()
    signal.setitimer(signal.ITIMER_REAL, limit or 0)
    first = None  # the time until then may have been spent on the whole batch, and would be thrown away
    for result in job.run(instances, report):
        if limit:
            signal.setitimer(signal.ITIMER_REAL, limit)
        reply.results.append(result)
        first = first or time.perf_counter()
        if assignment.stop_after and assignment.stop_after(result):
            break
        if time.perf_counter() - first > SLOW_BATCH_SECONDS:
            break
    else:
        if len(reply.results) != len(instances):
            raise RuntimeError(f"{len(reply.results)} results for {len(instances)} instances")
    signal.setitimer(signal.ITIMER_REAL, 0)
    reply.seconds = time.perf_counter() - began
    reply.byproducts = job.byproducts()
    sys.stderr.flush()
    return reply


def _trouble(error: BaseException) -> Unfinished | Exception:
    import traceback

    signal.setitimer(signal.ITIMER_REAL, 0)
    if isinstance(error, Undecided):
        return Unfinished("undecided", f"the solver gave no answer ({error})")
    if isinstance(error, MemoryError):
        return Unfinished("worker-died", "its worker ran out of memory")
    if isinstance(error, InputError):
        return (SchemeError if isinstance(error, SchemeError) else InputError)(str(error))
    return WorkerFault("".join(traceback.format_exception(error)))
