"""A job's results in the order of the instances, whatever the workers do.

Instances are cut into batches by the time that their order has been taking. A batch that meets trouble
is run again one instance at a time, so that a time-out, a death or an error is pinned on its instance.
Only a bounded window of batches is ever held.
"""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Generic

from ballpress.schemes.errors import InputError, SchemeError
from ballpress.verifier.instances.sources import Item
from ballpress.verifier.options import WorkerOptions
from ballpress.verifier.workers.job import Job, R, Report, Unfinished
from ballpress.verifier.workers.local import LocalWorkers
from ballpress.verifier.workers.worker import Assignment, Reply

if TYPE_CHECKING:
    from ballpress.verifier.workers.cluster import DaskWorkers

BATCH_SECONDS = 0.35  # hides most of a batch's fixed cost, and keeps workers evenly loaded at the end
LONGEST_BATCH, RUN_SHARE = 2.0, 0.05  # in a long run it may take this share of the time so far
MAX_BATCH = 1024  # the engine's arrays gain nothing beyond this
GROWTH = 16  # a batch holds at most this many times the instances of its order that have been timed
WINDOW = 16  # batches per worker that may wait behind a slow one, and so be lost to Ctrl-C
ATTEMPTS = 3  # for an instance whose worker dies
TICK_SECONDS = 0.2


def start_workers(
    assignment: Assignment, options: WorkerOptions, hear: Report | None = None
) -> LocalWorkers | DaskWorkers:
    if options.scheduler:
        from ballpress.verifier.workers.cluster import DaskWorkers

        return DaskWorkers(assignment, options.scheduler, options.jobs)
    return LocalWorkers(assignment, options.jobs, hear)


@dataclass(eq=False)
class _Batch:
    items: list[Item]
    results: list[Any] | None = None
    error: Exception | None = None  # raised in its turn, after the results
    running: bool = False
    alone: bool = False  # run these one at a time
    deaths: int = 0


class Stream(Generic[R]):
    """Iterate inside `with`, for pairs of an item and its result or `Unfinished`.

    Leaving the block kills the workers. A worker hands its batch back early once `stop_after` is true of a
    result. In the main process, `tick` is called between batches and while waiting, `hear` gets what the job
    reports, and `absorb` gets its by-products.
    """

    def __init__(
        self,
        job: Job[R],
        items: Iterable[Item],
        options: WorkerOptions,
        stop_after: Callable[[R], bool] | None = None,
        tick: Callable[[], None] = lambda: None,
        hear: Report | None = None,
        absorb: Callable[[Any], object] = lambda byproducts: None,
    ) -> None:
        self._assignment = Assignment(job, options.timeout, stop_after)
        self._options, self._tick, self._hear, self._absorb = options, tick, hear, absorb
        self.reached = 0  # the order of the first instance whose result was last waited for
        self._below = math.inf
        self._fresh: Iterator[Item] | None = (item for item in items if item.instance.n < self._below)
        self._queue: list[_Batch] = []
        self._running = 0
        self._began = time.monotonic()
        self._timed: dict[int, int] = {}  # by order, how many instances have been timed
        self._share: dict[int, float] = {}  # by order, the part of a batch that one instance fills

    def __enter__(self) -> Stream[R]:
        self._workers = start_workers(self._assignment, self._options, self._hear)
        return self

    def __exit__(self, *_: object) -> None:
        self._workers.close()

    def keep_below(self, order: int) -> None:
        """From now on, pass over the instances of this order or more. They are still read."""
        self._below = order
        self._workers.cancel()
        self._running = 0
        for batch in self._queue:
            batch.running = False
            if batch.results is None:
                batch.items = [item for item in batch.items if item.instance.n < order]
                batch.results = None if batch.items else []

    def __iter__(self) -> Iterator[tuple[Item, R | Unfinished]]:
        queue = self._queue
        while queue or self._fresh:
            while queue and queue[0].results is not None:
                batch = queue.pop(0)
                for item, result in zip(batch.items, batch.results or ()):
                    if item.instance.n < self._below:
                        yield item, result
                if batch.error and all(item.instance.n < self._below for item in batch.items):
                    raise batch.error
            self._tick()
            self._dispatch()
            if queue and queue[0].items:
                self.reached = queue[0].items[0].instance.n
            if self._running:
                for batch, reply in self._workers.wait(TICK_SECONDS):
                    self._running -= 1
                    at = queue.index(batch)
                    queue[at : at + 1] = self._settle(batch, reply)

    def _dispatch(self) -> None:
        capacity = self._workers.capacity()
        while self._running < capacity and (batch := self._next_batch(capacity)):
            batch.running = True
            self._running += 1
            self._workers.submit(batch, [item.instance for item in batch.items])

    def _next_batch(self, capacity: int) -> _Batch | None:
        waiting = self._first_waiting()
        if waiting is None and len(self._queue) < WINDOW * capacity:
            self._read()
            waiting = self._first_waiting()
        if waiting is not None:
            head = waiting.items[:1] if waiting.alone else list(self._cut(waiting.items))
            if len(head) > 1 and head[-1].instance.n not in self._share:
                head.pop()  # it may take any time, and should not hold up the others
            if rest := waiting.items[len(head) :]:
                self._queue.insert(self._queue.index(waiting) + 1, replace(waiting, items=rest))
            waiting.items = head
        return waiting

    def _first_waiting(self) -> _Batch | None:
        return next((batch for batch in self._queue if batch.results is None and not batch.running), None)

    def _read(self) -> None:
        """Queue a batch from the source. Bad input waits its turn too, so that --jobs changes no outcome."""
        items, bad_input = [], []
        try:
            for item in self._cut(self._fresh or ()):
                items.append(item)
        except InputError as error:
            bad_input.append(_Batch([], [], error))
        if bad_input or not items:
            self._fresh = None
        self._queue += [_Batch(items), *bad_input] if items else bad_input

    def _cut(self, items: Iterable[Item]) -> Iterator[Item]:
        filled = 0.0
        for item in items:
            yield item
            filled += self._share.get(item.instance.n, 1.0)
            if filled >= 1:
                return

    def _settle(self, batch: _Batch, reply: Reply) -> list[_Batch]:
        """What takes the place of a batch that has come back."""
        items, trouble = batch.items, reply.trouble
        if trouble is None:
            if reply.byproducts is not None:
                self._absorb(reply.byproducts)
            done, rest = items[: len(reply.results)], items[len(reply.results) :]
            self._learn(done, reply.seconds)
            return [_Batch(done, reply.results), *([_Batch(rest)] if rest else [])]
        if len(items) > 1:
            # An error stands even if it does not come again: the scheme may be at random.
            standing = [_Batch(items, [], trouble)] if isinstance(trouble, Exception) else []
            return [_Batch(items, alone=True), *standing]
        if isinstance(trouble, Exception):
            if isinstance(trouble, InputError) and not isinstance(trouble, SchemeError) and items[0].place:
                trouble = InputError(f"{items[0].place}: {trouble}")
            return [_Batch(items, [], trouble)]
        limit = self._options.timeout or math.inf
        if trouble.reason == "timeout" or reply.seconds >= limit:  # a worker's exit status can be lost
            trouble = replace(trouble, reason="timeout", detail=f"ran out of time after {limit:g} s")
        elif trouble.reason == "worker-died":
            if batch.deaths + 1 < ATTEMPTS:
                return [_Batch(items, deaths=batch.deaths + 1)]
            trouble = replace(trouble, detail=f"{trouble.detail} in each of {ATTEMPTS} attempts")
        return [_Batch(items, [trouble])]

    def _learn(self, items: list[Item], seconds: float) -> None:
        budget = min(max(BATCH_SECONDS, RUN_SHARE * (time.monotonic() - self._began)), LONGEST_BATCH)
        if self._options.timeout:
            budget = min(BATCH_SECONDS, self._options.timeout / 3)
        orders = [item.instance.n for item in items]
        for order in set(orders):
            timed = self._timed[order] = self._timed.get(order, 0) + orders.count(order)
            self._share[order] = max(seconds / len(items) / budget, 1 / min(MAX_BATCH, GROWTH * timed))
