"""A search through the instances for a smallest failure, with its log.

"Smallest" is fewest vertices, then first in the source. Unless told to keep going, a sweep tries no
instance as large as one that failed or went unfinished. It still reads a file to its end, both for
smaller graphs and because bad input anywhere must prevent a verdict.
"""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Generic

from ballpress.schemes.graph import Graph
from ballpress.verifier.instances.sources import Item, Source
from ballpress.verifier.workers.job import Job, Json, R, Unfinished
from ballpress.verifier.workers.ledger import Finding, Ledger, OtherInstances
from ballpress.verifier.workers.progress import Progress
from ballpress.verifier.workers.settings import Settings
from ballpress.verifier.workers.stream import Stream

if TYPE_CHECKING:
    from ballpress.verifier.families import Family
    from ballpress.verifier.logs.log import Log


@dataclass(frozen=True)
class Sweep(Generic[R]):
    """What a sweep found. With no failure and nothing unfinished, every instance of the source passed."""

    by_order: dict[int, int]  # how many instances got a result
    failures: list[Finding[R]]  # smallest first; at most one unless told to keep going
    unfinished: list[Finding[Unfinished]]
    summaries: dict[int, Json]  # what `Job.fold` made of each order
    resumed: int
    log: Path | None

    @property
    def instances(self) -> int:
        return sum(self.by_order.values())


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a sweep. The message says how far it got."""


def sweep(
    job: Job[R],
    source: Source,
    settings: Settings,
    each: Callable[[Item, R | Unfinished], None] | None = None,
) -> Sweep[R]:
    """Run the job on the source. `each` sees every result in order, except those resumed from a log."""
    with contextlib.ExitStack() as stack:
        ledger = Ledger(job, digests=settings.log is not None)
        log = None
        if settings.log is not None:
            from ballpress.verifier.logs.log import Log

            log = stack.enter_context(Log(job, source, settings, ledger))
        search = _Search(job, source, settings, ledger, log, stack.enter_context(Progress(settings.progress)))
        try:
            search.run(each)
            ledger.failures.sort(key=lambda finding: (finding.order, finding.index))
            failures = ledger.failures if settings.keep_going else ledger.failures[:1]
            if source.shrinks_in:
                for finding in failures:
                    _shrink(job, source.shrinks_in, finding, settings)
        except KeyboardInterrupt:
            if log:
                log.checkpoint(now=True)
            raise Interrupted(search.how_far()) from None
        except OtherInstances:
            assert log
            raise log.refusal("other instances") from None
        if log:
            log.finish()
        path = log.path if log else None
        return Sweep(ledger.by_order(), failures, ledger.unfinished, ledger.summaries(), ledger.resumed, path)


@dataclass
class _Search(Generic[R]):
    job: Job[R]
    source: Source
    settings: Settings
    ledger: Ledger[R]
    log: Log | None
    progress: Progress
    order: int | None = None  # of the last instance settled
    stream: Stream[R] | None = None

    def run(self, each: Callable[[Item, R | Unfinished], None] | None) -> None:
        self.stream = Stream(self.job, self._to_do(), self.settings, self._tick)
        with self.stream as stream:
            for item, result in stream:
                self.order = item.instance.n
                passed = self.ledger.enter(item, result)
                if each:
                    each(item, result)
                if not passed and not self.settings.keep_going:
                    if self.source.ascending:
                        break
                    stream.keep_below(self.order)
        if not self.ledger.confirmed():
            raise OtherInstances

    def _to_do(self) -> Iterator[Item]:
        ledger = self.ledger
        if self.log is None:
            yield from self.source
            return
        logged = () if self.settings.keep_going else ledger.failures
        below = min((finding.order for finding in logged), default=math.inf)
        for item in self.source:
            self.log.saw(item)
            if not ledger.knows(item):
                if item.instance.n < below:
                    yield item
            elif not ledger.settled:
                self.order = item.instance.n
                self.progress.show(ledger.resumed, self.order)
            if below < math.inf and self.source.ascending and ledger.confirmed():
                return

    def _tick(self) -> None:
        self.progress.show(self.ledger.resumed + self.ledger.settled, self.order)
        if self.log:
            self.log.checkpoint()

    def how_far(self) -> str:
        ledger, orders = self.ledger, self.source.orders
        done = ledger.resumed + ledger.settled
        text = f"interrupted after {done:,} instance{'s' * (done != 1)}, with no verdict"
        if orders is not None:
            reached = max(orders[0], self.order or 0, self.stream.reached if self.stream else 0)
            open_from = min([reached, *(finding.order for finding in ledger.unfinished)])
            finished = range(orders[0], open_from)
            if not finished:
                text += "; no size was finished"
            elif len(finished) == 1:
                text += f"; size {finished[0]} was finished"
            else:
                text += f"; sizes {finished[0]} to {finished[-1]} were finished"
        elif counts := ledger.by_order():
            text += "; finished by size: " + ", ".join(f"{n}: {count:,}" for n, count in counts.items())
        if ledger.failures:
            text += f"; {len(ledger.failures):,} failed, such as {ledger.failures[0].item}"
        return text + ("; the same command resumes from the log" if self.log else "")


def _shrink(job: Job[R], family: Family, finding: Finding[R], settings: Settings) -> None:
    """Step to the first smaller member of the family that fails too, until there is none."""
    while isinstance(graph := finding.item.instance, Graph):
        smaller = (Item("", member) for member in family.smaller(graph))
        with Stream(job, smaller, replace(settings, keep_going=False)) as stream:
            for item, result in stream:
                if not isinstance(result, Unfinished) and job.refutes(result):
                    finding.item, finding.result = item, result
                    break
            else:
                return
