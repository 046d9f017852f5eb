"""What a run has settled so far, in a form that can be saved and taken up again.

For each order, the settled instances are a prefix of the source's instances of that order. So a count
and a digest say which they are, and only the exceptions are listed: failures and unfinished instances.
"""

from __future__ import annotations

import hashlib
from dataclasses import dataclass, field
from typing import Any, Generic

from ballpress.verifier.instances.codec import decode_instance, encode_instance, fingerprint
from ballpress.verifier.instances.sources import Item
from ballpress.verifier.workers.job import Job, Json, R, Unfinished


@dataclass(eq=False)
class Finding(Generic[R]):
    """An instance that did not pass. `index` counts from 0 among those of its `order`.

    A random graph's failure is replaced by a smaller one, and then `item` has fewer vertices than `order`.
    """

    order: int
    index: int
    item: Item
    result: R


@dataclass
class _Order:
    count: int = 0
    summary: Json = None
    logged: int = 0  # how many came from a log
    logged_digest: str = ""
    reread: int = 0  # how many of those the source has given again
    digest: Any = field(default_factory=hashlib.sha256)


class OtherInstances(Exception):
    """The source's instances are not those of the log."""


class Ledger(Generic[R]):
    def __init__(self, job: Job[R], digests: bool) -> None:
        self._job, self._digests = job, digests
        self._orders: dict[int, _Order] = {}
        self._retries: list[Finding[Unfinished]] = []  # logged as unfinished, and under way again
        self._awaited = 0  # logged instances that the source has not given again yet
        self._gapless = True  # whether the logged run passed over no instance
        self._logged: dict[tuple[int, int], Finding[Any]] = {}  # by order and index
        self.failures: list[Finding[R]] = []
        self.unfinished: list[Finding[Unfinished]] = []
        self.resumed = 0
        self.settled = 0
        self.consistent = True  # False if an interrupt cut an update short

    def by_order(self) -> dict[int, int]:
        """How many instances of each order have a result."""
        counts = {n: order.count for n, order in sorted(self._orders.items())}
        for finding in self.unfinished:
            counts[finding.order] -= 1
        return {n: count for n, count in counts.items() if count}

    def summaries(self) -> dict[int, Json]:
        return {n: order.summary for n, order in sorted(self._orders.items()) if order.summary is not None}

    def confirmed(self) -> bool:
        """Whether the source has given again every instance that came from the log."""
        return not self._awaited

    def knows(self, item: Item) -> bool:
        """Whether the log has this instance's result. Ask once for each item, in the source's order."""
        n = item.instance.n
        order = self._orders.get(n)
        if order is None or order.reread == order.logged:
            if self._awaited and self._gapless:
                raise OtherInstances
            return False
        index = order.reread
        order.digest.update(fingerprint(item.instance))
        if index + 1 == order.logged and order.digest.hexdigest() != order.logged_digest:
            raise OtherInstances
        order.reread += 1
        self._awaited -= 1
        finding = self._logged.pop((n, index), None)
        if finding and finding.item.instance.n == n:  # or else it was shrunk
            finding.item = item
            if isinstance(finding.result, Unfinished):
                self._retries.append(finding)
                return False
        self.resumed += 1
        return True

    def enter(self, item: Item, result: R | Unfinished) -> bool:
        """Record the next result. Returns whether the instance passed."""
        self.consistent = False
        n = item.instance.n
        order = self._orders.get(n) or self._orders.setdefault(n, _Order())
        if self._retries and (retry := next((r for r in self._retries if r.item is item), None)):
            self._retries.remove(retry)
            self.unfinished.remove(retry)
            index = retry.index
        else:
            index = order.count
            order.count += 1
            if self._digests:
                order.digest.update(fingerprint(item.instance))
        passed = False
        if isinstance(result, Unfinished):
            self.unfinished.append(Finding(n, index, item, result))
        else:
            order.summary = self._job.fold(order.summary, item.instance, result)
            passed = not self._job.refutes(result)
            if not passed:
                self.failures.append(Finding(n, index, item, result))
        self.settled += 1
        self.consistent = True
        return passed

    def save(self) -> dict[str, Json]:
        orders = {}
        for n, order in sorted(self._orders.items()):
            orders[str(n)] = {"count": order.count, "sha256": order.digest.hexdigest()}
            if order.summary is not None:
                orders[str(n)]["summary"] = order.summary
        return {
            "orders": orders,
            "counterexamples": [_save(f, self._job.encode(f.result)) for f in self.failures],
            "unfinished": [_save(f, vars(f.result)) for f in self.unfinished],
        }

    def restore(self, record: dict[str, Json], orders: range | None) -> None:
        """Take over what `save` gave, for these orders or for all."""
        for key, order in record["orders"].items():
            if orders is None or int(key) in orders:
                count = order["count"]
                self._orders[int(key)] = _Order(count, order.get("summary"), count, order["sha256"])
                self._awaited += count
        self._gapless = not (record["counterexamples"] or record["unfinished"])
        for data in record["counterexamples"]:
            if data["order"] in self._orders:
                self.failures.append(_restore(data, self._job.decode(data["result"])))
        for data in record["unfinished"]:
            if data["order"] in self._orders:
                self.unfinished.append(_restore(data, Unfinished(**data["result"])))
        findings: list[Finding[Any]] = [*self.failures, *self.unfinished]
        self._logged = {(finding.order, finding.index): finding for finding in findings}


def _save(finding: Finding[Any], result: Json) -> Json:
    instance = encode_instance(finding.item.instance)
    return {"order": finding.order, "index": finding.index, "instance": instance, "result": result}


def _restore(data: Json, result: R) -> Finding[R]:
    return Finding(data["order"], data["index"], Item("", decode_instance(data["instance"])), result)
