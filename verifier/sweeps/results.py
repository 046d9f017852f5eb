"""The results of a sweep so far, in a form that can be saved and taken up again.

For each order, the instances taken are the first of the source's instances of that order. So a count
and a digest say which they are, and only the exceptions are listed: failures and unfinished instances.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic

from ballpress.verifier.instances.codec import decode_instance, encode_instance
from ballpress.verifier.instances.sources import Item
from ballpress.verifier.logs.records import Digester, Entry, Order, Record
from ballpress.verifier.sweeps.roles import Observer, SweepJob
from ballpress.verifier.workers.job import R, Unfinished

# A resumed run takes so many finished instances of each order again, evenly spread.
SMALL_ORDER, RERUN_IF_SMALL, RERUN_IF_LARGE = 7, 24, 1


@dataclass(eq=False)
class Finding(Generic[R]):
    """An instance that did not pass. `index` counts from 0 among those of its `order`.

    A random graph's failure is replaced by a smaller one, and then `item` has fewer vertices than `order`.
    """

    order: int
    index: int
    item: Item
    result: R

    def entry(self, result: Any) -> Entry[Any]:
        return Entry(self.order, self.index, encode_instance(self.item.instance), result)

    @classmethod
    def of(cls, entry: Entry[Any], result: R) -> Finding[R]:
        return cls(entry.order, entry.index, Item("", decode_instance(entry.instance)), result)


@dataclass
class _Taken:
    """The instances of one order."""

    count: int = 0
    summary: Any = None
    logged: Order[Any] | None = None  # those that came from a log
    read: Digester = field(default_factory=Digester)  # those that the source has given, if there is a log


class OtherRun(Exception):
    """The log is not of this run. The message says what it had, such as "other instances"."""


class Results(Generic[R]):
    def __init__(self, job: SweepJob[R], observer: Observer[R], digests: bool) -> None:
        self._job, self._observer, self._digests = job, observer, digests
        self._orders: defaultdict[int, _Taken] = defaultdict(_Taken)
        self._retries: list[Finding[Unfinished]] = []  # logged as unfinished, and under way again
        self._awaited = 0  # logged instances that the source has not given again yet
        self._gapless = True  # whether the logged run passed over no instance
        self._logged: dict[tuple[int, int], Finding[Any]] = {}  # by order and index
        self.failures: list[Finding[R]] = []
        self.unfinished: list[Finding[Unfinished]] = []
        self.to_rerun: list[Item] = []  # some of the instances that passed according to the log
        self.resumed = 0
        self.settled = 0
        self.consistent = True  # False if an interrupt cut an update short

    def by_order(self) -> dict[int, int]:
        """How many instances of each order have a result."""
        counts = {n: order.count for n, order in sorted(self._orders.items())}
        for finding in self.unfinished:
            counts[finding.order] -= 1
        return {n: count for n, count in counts.items() if count}

    def summaries(self) -> dict[int, Any]:
        return {n: order.summary for n, order in sorted(self._orders.items()) if order.summary is not None}

    def confirmed(self) -> bool:
        """Whether the source has given again every instance that came from the log."""
        return not self._awaited

    def knows(self, item: Item) -> bool:
        """Whether the log has this instance's result. Ask once for each item, in the source's order."""
        n = item.instance.n
        order = self._orders.get(n)
        if order is None or order.logged is None or order.read.count >= order.logged.count:
            if self._awaited and self._gapless:
                raise OtherRun("other instances")
            return False
        index = order.read.count
        order.read.add(item.instance)
        if index + 1 == order.logged.count and order.read.digest().sha256 != order.logged.sha256:
            raise OtherRun("other instances")
        self._awaited -= 1
        finding = self._logged.pop((n, index), None)
        if finding and finding.item.instance.n == n:  # or else it was shrunk
            finding.item = item
            if isinstance(finding.result, Unfinished):
                self._retries.append(finding)
                return False
        step = math.ceil(order.logged.count / (RERUN_IF_SMALL if n <= SMALL_ORDER else RERUN_IF_LARGE))
        if finding is None and (order.logged.count - 1 - index) % step == 0:
            self.to_rerun.append(item)
        self.resumed += 1
        return True

    def enter(self, item: Item, result: R | Unfinished) -> bool:
        """Record the next result. Returns whether the instance passed."""
        self.consistent = False
        n = item.instance.n
        order = self._orders[n]
        if self._retries and (retry := next((r for r in self._retries if r.item is item), None)):
            self._retries.remove(retry)
            self.unfinished.remove(retry)
            index = retry.index
        else:
            index = order.count
            order.count += 1
            if self._digests:
                order.read.add(item.instance)
        passed = False
        if isinstance(result, Unfinished):
            self.unfinished.append(Finding(n, index, item, result))
        else:
            order.summary = self._observer.summarize(order.summary, item.instance, result)
            passed = not self._job.refutes(result)
            if not passed:
                self.failures.append(Finding(n, index, item, result))
        self.settled += 1
        self.consistent = True
        return passed

    def orders(self) -> dict[int, Order[Any]]:
        """For the record."""
        taken = sorted(self._orders.items())
        return {n: Order(order.count, order.read.digest().sha256, order.summary) for n, order in taken}

    def restore(self, record: Record, orders: range | None, decode: Callable[[Any], R]) -> None:
        """Take over a record's results, for these orders or for all."""
        for n, order in record.orders.items():
            if orders is None or n in orders:
                self._orders[n] = _Taken(order.count, order.summary, order)
                self._awaited += order.count
        self._gapless = not record.not_passed()
        kept = self._orders
        self.failures = [Finding.of(e, decode(e.result)) for e in record.counterexamples if e.order in kept]
        self.unfinished = [Finding.of(e, e.result) for e in record.unfinished if e.order in kept]
        findings: list[Finding[Any]] = [*self.failures, *self.unfinished]
        self._logged = {(finding.order, finding.index): finding for finding in findings}
