"""The results of a sweep in a form that can be saved and taken up again.

For each order, the instances taken are the first of the source's instances of that order. So a count
and a digest say which they are, and only the exceptions are listed: failures and unfinished instances.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable
from itertools import zip_longest
from typing import Any

from ballpress.verifier.instances.codec import decode_instance, encode_instance
from ballpress.verifier.instances.sources import Item
from ballpress.verifier.logs.records import Digester, Entry, Order, Record
from ballpress.verifier.options import WorkerOptions
from ballpress.verifier.sweeps.results import Finding, Results
from ballpress.verifier.sweeps.roles import Observer, SweepJob
from ballpress.verifier.workers.calls import all_results
from ballpress.verifier.workers.job import R, Unfinished

# A resumed run takes so many finished instances of each order again, evenly spread.
SMALL_ORDER, RERUN_IF_SMALL, RERUN_IF_LARGE = 7, 24, 1
RERUN_FAILURES = 100  # and it finds at most so many of its counterexamples again


class OtherRun(Exception):
    """The log is not of this run. The message says what it had, such as "other instances"."""


def entry_of(finding: Finding[Any], result: Any) -> Entry[Any]:
    return Entry(finding.order, finding.index, encode_instance(finding.item.instance), result)


def _finding(entry: Entry[Any], result: R) -> Finding[R]:
    return Finding(entry.order, entry.index, Item(decode_instance(entry.instance)), result)


class ResumableResults(Results[R]):
    def __init__(self, job: SweepJob[R], observer: Observer[R]) -> None:
        super().__init__(job, observer)
        self.is_consistent = True  # False if an interrupt cut an update short
        self._read: defaultdict[int, Digester] = defaultdict(Digester)  # by order, what the source has given
        self._logged: dict[int, Order[Any]] = {}
        self._logged_findings: dict[tuple[int, int], Finding[Any]] = {}  # by order and index
        self._awaited = 0  # logged instances that the source has not given again yet
        self._is_gapless = True  # whether the logged run passed over no instance
        self._retries: list[Finding[Unfinished]] = []  # logged as unfinished, and under way again
        self._to_rerun: list[Item] = []  # some of the instances that passed according to the log

    def restore(self, record: Record, orders: range | None, decode: Callable[[Any], R]) -> None:
        """Take over a record's results, for these orders or for all."""
        self._logged = kept = {
            n: order for n, order in record.orders.items() if orders is None or n in orders
        }
        for n, order in kept.items():
            self.taken[n], self.summaries[n] = order.count, order.summary
        self._awaited = self.taken.total()
        self._is_gapless = not record.not_passed()
        self.failures = [_finding(e, decode(e.result)) for e in record.counterexamples if e.order in kept]
        self.unfinished = [_finding(e, e.result) for e in record.unfinished if e.order in kept]
        findings: list[Finding[Any]] = [*self.failures, *self.unfinished]
        self._logged_findings = {(finding.order, finding.index): finding for finding in findings}

    def orders(self) -> dict[int, Order[Any]]:
        """For the record."""
        return {
            n: Order(count, self._read[n].digest().sha256, self.summaries.get(n))
            for n, count in sorted(self.taken.items())
        }

    @property
    def is_confirmed(self) -> bool:
        """Whether the source has given again every instance that came from the log."""
        return not self._awaited

    def knows(self, item: Item) -> bool:
        """Whether the log has this instance's result. Ask once for each item, in the source's order."""
        n = item.instance.n
        logged, read = self._logged.get(n), self._read[n]
        if logged is None or read.count >= logged.count:
            if self._awaited and self._is_gapless:
                raise OtherRun("other instances")
            return False
        index = read.count
        read.add(item.instance)
        if read.count == logged.count and read.digest().sha256 != logged.sha256:
            raise OtherRun("other instances")
        self._awaited -= 1
        finding = self._logged_findings.pop((n, index), None)
        if finding and finding.item.instance.n == n:  # or else it was shrunk
            finding.item = item
            if isinstance(finding.result, Unfinished):
                self._retries.append(finding)
                return False
        step = math.ceil(logged.count / (RERUN_IF_SMALL if n <= SMALL_ORDER else RERUN_IF_LARGE))
        if finding is None and (logged.count - read.count) % step == 0:
            self._to_rerun.append(item)
        self.resumed += 1
        return True

    def rerun(self, options: WorkerOptions) -> None:
        """No hash sees all that a scheme depends on, such as a file that it reads. So test its behaviour."""
        failures = self.failures[:RERUN_FAILURES]
        items = [*(failure.item for failure in failures), *self._to_rerun]
        again = list(all_results(self.job, items, options))
        for failure, (item, result) in zip_longest(failures, again):
            if self.job.refutes(result) != (failure is not None):
                change = "failed then, and passes now" if failure else "passed then, and fails now"
                raise OtherRun(f"other results ({item} {change})")
            if failure:
                failure.result = result
            elif not self.observer.agrees(self.summaries.get(item.instance.n), item.instance, result):
                raise OtherRun(f"another result for {item}")

    def enter(self, item: Item, result: R | Unfinished) -> bool:
        self.is_consistent = False
        passed = super().enter(item, result)
        self.is_consistent = True
        return passed

    def _take(self, item: Item) -> int:
        for retry in self._retries:
            if retry.item is item:
                self._retries.remove(retry)
                self.unfinished.remove(retry)
                return retry.index
        self._read[item.instance.n].add(item.instance)
        return super()._take(item)
