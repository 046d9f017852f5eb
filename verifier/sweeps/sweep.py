"""A search through the instances for a smallest failure, with its log.

"Smallest" is fewest vertices, then first in the source. Unless told to keep going, a sweep tries no
instance as large as one that failed or went unfinished. It still reads a file to its end, both for
smaller graphs and because bad input anywhere must prevent a verdict.
"""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from ballpress.schemes.graph import Graph
from ballpress.verifier.instances.sources import Item, Source
from ballpress.verifier.options import Settings
from ballpress.verifier.sweeps.log import Log, refusal
from ballpress.verifier.sweeps.results import Finding, OtherRun, Results
from ballpress.verifier.sweeps.roles import Observer, SweepJob, Topic
from ballpress.verifier.workers.calls import all_results
from ballpress.verifier.workers.job import R, Unfinished
from ballpress.verifier.workers.progress import Progress
from ballpress.verifier.workers.stream import Stream

if TYPE_CHECKING:
    from ballpress.verifier.families import Family

RERUN_FAILURES = 100  # a resumed run finds at most so many of its counterexamples again


@dataclass(frozen=True)
class Sweep(Generic[R]):
    """What a sweep found. With no failure and nothing unfinished, every instance of the source passed."""

    by_order: dict[int, int]  # how many instances got a result
    failures: list[Finding[R]]  # smallest first; at most one unless told to keep going
    unfinished: list[Finding[Unfinished]]
    summaries: dict[int, Any]  # what `Observer.summarize` made of each order
    resumed: int
    log: Path | None

    @property
    def instances(self) -> int:
        return sum(self.by_order.values())


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a sweep. The message says how far it got."""


def sweep(
    job: SweepJob[R], source: Source, settings: Settings, topic: Callable[[], Topic[R]], observer: Observer[R]
) -> Sweep[R]:
    """Run the job on the source. `topic` is called only if there is a log."""
    with contextlib.ExitStack() as stack:
        results = Results(job, observer, digests=settings.log is not None)
        log = None
        if settings.log is not None:
            log = stack.enter_context(Log(topic(), source, settings, results, observer))
        progress = stack.enter_context(Progress(settings.progress))
        search = _Search(job, source, settings, observer, results, log, progress)
        try:
            search.run()
            results.failures.sort(key=lambda finding: (finding.order, finding.index))
            failures = results.failures if settings.keep_going else results.failures[:1]
            if source.shrinks_in:
                for finding in failures:
                    _shrink(job, source.shrinks_in, finding, settings)
        except KeyboardInterrupt:
            if log:
                log.checkpoint(now=True)
            raise Interrupted(search.how_far()) from None
        except OtherRun as difference:
            assert log
            raise refusal(log.path, str(difference)) from None
        if log:
            log.finish()
        path = log.path if log else None
        return Sweep(
            results.by_order(), failures, results.unfinished, results.summaries(), results.resumed, path
        )


@dataclass
class _Search(Generic[R]):
    job: SweepJob[R]
    source: Source
    settings: Settings
    observer: Observer[R]
    results: Results[R]
    log: Log | None
    progress: Progress
    order: int | None = None  # of the last instance settled
    stream: Stream[R] | None = None

    def run(self) -> None:
        stop_after = None if self.settings.keep_going else self.job.refutes
        callbacks = self._tick, self.observer.hear, self._absorb
        self.stream = Stream(self.job, self._to_do(), self.settings, stop_after, *callbacks)
        with self.stream as stream:
            for item, result in stream:
                self.order = item.instance.n
                passed = self.results.enter(item, result)
                self.observer.see(item, result)
                if not passed and not self.settings.keep_going:
                    if self.source.ascending:
                        break
                    stream.keep_below(self.order)
        if not self.results.confirmed():
            raise OtherRun("other instances")

    def _to_do(self) -> Iterator[Item]:
        results = self.results
        if self.log is None:
            yield from self.source
            return
        logged = () if self.settings.keep_going else results.failures
        below = min((finding.order for finding in logged), default=math.inf)
        is_rerun = False
        for item in self.source:
            self.log.saw(item)
            if (is_known := results.knows(item)) and not results.settled:
                self.order = item.instance.n
                self.progress.show(results.resumed, self.order)
            if self.log.rerun and results.resumed and results.confirmed() and not is_rerun:
                is_rerun = True
                self._rerun()
            if not is_known and item.instance.n < below:
                yield item
            if below < math.inf and self.source.ascending and results.confirmed():
                return

    def _rerun(self) -> None:
        """No hash sees all that a scheme depends on, such as a file that it reads. So test its behaviour."""
        failures = self.results.failures[:RERUN_FAILURES]
        items = [*(failure.item for failure in failures), *self.results.to_rerun]
        again = list(all_results(self.job, items, self.settings))
        for failure, (item, result) in zip_longest(failures, again):
            if self.job.refutes(result) != (failure is not None):
                change = "failed then, and passes now" if failure else "passed then, and fails now"
                raise OtherRun(f"other results ({item} {change})")
            if failure:
                failure.result = result
            elif not self.observer.agrees(
                self.results.summaries().get(item.instance.n), item.instance, result
            ):
                raise OtherRun(f"another result for {item}")

    def _absorb(self, byproducts: Any) -> None:
        attachments = self.observer.absorb(byproducts)
        if self.log:
            self.log.attach(attachments)

    def _tick(self) -> None:
        self.progress.show(self.results.resumed + self.results.settled, self.order)
        if self.log:
            self.log.checkpoint()

    def how_far(self) -> str:
        results, orders = self.results, self.source.orders
        done = results.resumed + results.settled
        text = f"interrupted after {done:,} instance{'s' * (done != 1)}, with no verdict"
        if orders is not None:
            reached = max(orders[0], self.order or 0, self.stream.reached if self.stream else 0)
            open_from = min([reached, *(finding.order for finding in results.unfinished)])
            finished = range(orders[0], open_from)
            if not finished:
                text += "; no size was finished"
            elif len(finished) == 1:
                text += f"; size {finished[0]} was finished"
            else:
                text += f"; sizes {finished[0]} to {finished[-1]} were finished"
        elif counts := results.by_order():
            text += "; finished by size: " + ", ".join(f"{n}: {count:,}" for n, count in counts.items())
        if results.failures:
            text += f"; {len(results.failures):,} failed, such as {results.failures[0].item}"
        return text + ("; the same command resumes from the log" if self.log else "")


def _shrink(job: SweepJob[R], family: Family, finding: Finding[R], settings: Settings) -> None:
    """Step to the first smaller member of the family that fails too, until there is none."""
    while isinstance(graph := finding.item.instance, Graph):
        smaller = (Item("", member) for member in family.smaller(graph))
        with Stream(job, smaller, settings, job.refutes) as stream:
            for item, result in stream:
                if not isinstance(result, Unfinished) and job.refutes(result):
                    finding.item, finding.result = item, result
                    break
            else:
                return
