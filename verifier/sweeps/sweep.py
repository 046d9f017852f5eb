"""A search through the instances for a smallest failure, with its log.

"Smallest" is fewest vertices, then first in the source. Unless told to keep going, a sweep tries no
instance as large as one that failed or went unfinished. It still reads a file to its end, both for
smaller graphs and because bad input anywhere must prevent a verdict.
"""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from ballpress.schemes.graph import Graph
from ballpress.verifier.instances.sources import Item, Source
from ballpress.verifier.names import plural
from ballpress.verifier.options import Settings
from ballpress.verifier.sweeps.results import Finding, Results
from ballpress.verifier.sweeps.roles import Observer, SweepJob, Topic
from ballpress.verifier.workers.job import R, Unfinished
from ballpress.verifier.workers.progress import Progress
from ballpress.verifier.workers.stream import Stream

if TYPE_CHECKING:
    from ballpress.verifier.families import Family
    from ballpress.verifier.sweeps.log import Log


class Sweep(NamedTuple, Generic[R]):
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
        log = None
        if settings.log is not None:
            from ballpress.verifier.sweeps.log import Log
            from ballpress.verifier.sweeps.resuming import ResumableResults

            log = stack.enter_context(Log(topic(), source, settings, ResumableResults(job, observer)))
        results = log.results if log else Results(job, observer)
        sweeper = _Sweeper(source, settings, results, log, stack.enter_context(Progress(settings.progress)))
        try:
            sweeper.run()
            results.failures.sort(key=lambda finding: (finding.order, finding.index))
            failures = results.failures if settings.keep_going else results.failures[:1]
            if source.shrinks_in:
                for finding in failures:
                    _shrink(job, source.shrinks_in, finding, settings)
        except KeyboardInterrupt:
            if log:
                log.checkpoint(now=True)
            raise Interrupted(sweeper.how_far()) from None
        if log:
            log.finish()
    summaries = {n: summary for n, summary in sorted(results.summaries.items()) if summary is not None}
    path = log.path if log else None
    return Sweep(results.by_order(), failures, results.unfinished, summaries, results.resumed, path)


class _Sweeper(Generic[R]):
    def __init__(
        self, source: Source, settings: Settings, results: Results[R], log: Log | None, progress: Progress
    ) -> None:
        self.source, self.settings, self.results = source, settings, results
        self.log, self.progress = log, progress
        self.order: int | None = None  # of the last instance settled
        items = log.to_do(self._on_resumed) if log else source
        stop_after = None if settings.keep_going else results.job.refutes
        self.stream = Stream(
            results.job, items, settings, stop_after, self._tick, results.observer.hear, self._absorb
        )

    def run(self) -> None:
        with self.stream as stream:
            for item, result in stream:
                self.order = item.instance.n
                passed = self.results.enter(item, result)
                self.results.observer.see(item, result)
                if not passed and not self.settings.keep_going:
                    if self.source.ascending:
                        break
                    stream.keep_below(self.order)
        if self.log:
            self.log.require_all_logged()

    def _on_resumed(self, item: Item) -> None:
        if not self.results.settled:
            self.order = item.instance.n
            self.progress.show(self.results.resumed, self.order)

    def _absorb(self, byproducts: Any) -> None:
        attachments = self.results.observer.absorb(byproducts)
        if self.log:
            self.log.attach(attachments)

    def _tick(self) -> None:
        self.progress.show(self.results.resumed + self.results.settled, self.order)
        if self.log:
            self.log.checkpoint()

    def how_far(self) -> str:
        results, orders = self.results, self.source.orders
        done = results.resumed + results.settled
        text = f"interrupted after {plural(done, 'instance')}, with no verdict"
        if orders is not None:
            reached = max(orders[0], self.order or 0, self.stream.reached)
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
        smaller = (Item(member) for member in family.smaller(graph))
        with Stream(job, smaller, settings, job.refutes) as stream:
            for item, result in stream:
                if not isinstance(result, Unfinished) and job.refutes(result):
                    finding.item, finding.result = item, result
                    break
            else:
                return
