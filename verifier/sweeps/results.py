"""The results of a sweep so far: a count for each order, and the instances that did not pass."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any, Generic

from ballpress.verifier.instances.sources import Item
from ballpress.verifier.sweeps.roles import Observer, SweepJob
from ballpress.verifier.workers.job import R, Unfinished


@dataclass(eq=False)
class Finding(Generic[R]):
    """An instance that did not pass. `index` counts from 0 among those of its `order`.

    A random graph's failure is replaced by a smaller one, and then `item` has fewer vertices than `order`.
    """

    order: int
    index: int
    item: Item
    result: R


class Results(Generic[R]):
    def __init__(self, job: SweepJob[R], observer: Observer[R]) -> None:
        self.job, self.observer = job, observer
        self.taken: Counter[int] = Counter()  # by order, with the unfinished ones
        self.summaries: dict[int, Any] = {}  # by order
        self.failures: list[Finding[R]] = []
        self.unfinished: list[Finding[Unfinished]] = []
        self.resumed = 0  # from a log
        self.settled = 0  # in this run

    def by_order(self) -> dict[int, int]:
        """How many instances of each order have a result."""
        finished = self.taken - Counter(finding.order for finding in self.unfinished)
        return dict(sorted(finished.items()))

    def enter(self, item: Item, result: R | Unfinished) -> bool:
        """Record the next result. Returns whether the instance passed."""
        n, index = item.instance.n, self._take(item)
        self.settled += 1
        if isinstance(result, Unfinished):
            self.unfinished.append(Finding(n, index, item, result))
            return False
        self.summaries[n] = self.observer.summarize(self.summaries.get(n), item.instance, result)
        if self.job.refutes(result):
            self.failures.append(Finding(n, index, item, result))
            return False
        return True

    def _take(self, item: Item) -> int:
        """Count the instance, and return its index."""
        self.taken[item.instance.n] += 1
        return self.taken[item.instance.n] - 1
