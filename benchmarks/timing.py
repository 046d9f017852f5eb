"""CPU time and peak memory of a whole process, its workers included, and CPU time of one call.

A new process starts with its parent's peak memory as its own. So each command is started by a bare
interpreter that runs this file, and no figure is below that interpreter's ten megabytes or so.
"""

import contextlib
import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

BALLPRESS = (sys.executable, "-m", "ballpress.verifier")
GRACE = 3  # seconds between Ctrl-C, on which ballpress collects its workers and their times, and a kill
POLL = 0.1  # seconds between looks at the limit
IDLE = 10  # times its limit in wall time, after which a process that hangs without working is stopped too
MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10  # in the unit of ru_maxrss

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command line does


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float  # of the largest process
    status: int | None  # None if it was stopped at the limit; `cpu` is then a lower bound
    output: str = ""
    errors: str = ""

    @property
    def timed_out(self) -> bool:
        return self.status is None


def measure(command: Sequence[object], limit: float = 0, stdin: object = os.devnull) -> Cost:
    """Run a command on the file `stdin`, for at most `limit` seconds of CPU time if that is not 0."""
    meter = [sys.executable, "-I", "-S", __file__, str(limit), *map(str, command)]
    with open(str(stdin), "rb") as stream:
        done = subprocess.run(meter, stdin=stream, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise OSError(f"{command[0]} could not be run:\n{done.stderr}")
    output, _, figures = done.stdout.rpartition("\n")
    return Cost(*json.loads(figures), output, done.stderr)


def succeed(command: Sequence[object]) -> Cost:
    """The same, for a command whose failure ends the benchmark."""
    cost = measure(command)
    if cost.status:
        sys.exit(f"{' '.join(map(str, command))} exited with {cost.status}\n{cost.errors}")
    return cost


def timed(function: Callable[..., Any], *arguments: Any, **options: Any) -> tuple[Any, float]:
    """The result of a call, and its CPU seconds in this process."""
    start = time.process_time()
    return function(*arguments, **options), time.process_time() - start


def _cpu_so_far(pid: int | str) -> float:
    """Of a running process and its descendants, from Linux's /proc."""
    try:
        with open(f"/proc/{pid}/stat") as stat, open(f"/proc/{pid}/task/{pid}/children") as children:
            ticks = sum(map(int, stat.read().rpartition(")")[2].split()[11:15]))
            return ticks / os.sysconf("SC_CLK_TCK") + sum(map(_cpu_so_far, children.read().split()))
    except OSError:  # it has just ended
        return 0


def _meter(limit: float, command: list[str]) -> None:
    has_proc = os.path.exists("/proc/thread-self/children")  # without it, the limit is on wall time
    began = time.perf_counter()
    pid = os.posix_spawnp(command[0], command, os.environ, setsigdef=[signal.SIGINT])
    stopped = False

    def look(*_: object) -> None:
        nonlocal stopped
        wall = time.perf_counter() - began
        if stopped or (max(_cpu_so_far(pid), wall / IDLE) if has_proc else wall) > limit:
            signal.setitimer(signal.ITIMER_REAL, GRACE)
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL if stopped else signal.SIGINT)
            stopped = True

    signal.signal(signal.SIGALRM, look)
    signal.setitimer(signal.ITIMER_REAL, limit, POLL)
    _, status, usage = os.wait4(pid, 0)
    signal.setitimer(signal.ITIMER_REAL, 0)
    code = None if stopped else os.waitstatus_to_exitcode(status)
    figures = [usage.ru_utime + usage.ru_stime, time.perf_counter() - began, usage.ru_maxrss / MEGABYTE, code]
    print("\n" + json.dumps(figures), end="")


if __name__ == "__main__":
    _meter(float(sys.argv[1]), sys.argv[2:])
