"""Taking the presentations of each instance through a checker."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from ballpress.encodings.checker import Checker
from ballpress.encodings.reading import Dependence
from ballpress.schemes.graph import Instance
from ballpress.verifier.instances.numberings import Numberings

AT_ONCE = 4096  # presentations in one call of the checker; more only cost memory


class Presenter:
    """`largest` is the largest order of the run, if it is known, so that a refusal need not wait for it."""

    def __init__(self, checker: Checker, numberings: Numberings, largest: int = 0) -> None:
        self.checker, self.numberings, self.largest = checker, numberings, largest

    @property
    def dependence(self) -> Dependence:
        return self.checker.reading.dependence

    def failures(self, instances: Sequence[Instance]) -> Iterator[Instance | None]:
        """For each instance in turn, a presentation on which the claim fails, or None if it holds on all."""
        done = 0
        while done < len(instances):
            for failure in self._while_plan_holds(instances[done:]):
                done += 1
                yield failure

    def _while_plan_holds(self, instances: Sequence[Instance]) -> Iterator[Instance | None]:
        """Stop when the claim turns out to read more than was planned for, or the rest of a batch is moot."""
        planned = self.dependence
        self.numberings.admit(self.largest, planned)
        groups = self.numberings.presentations(instances, planned)
        results = self._results(chain.from_iterable(chain(group, [None]) for group in groups))
        for instance in instances:
            failure = None
            for presentation, holds in iter(results.__next__, None):
                if not holds and self.numberings.are_exhaustive(instance.n):
                    yield presentation
                    return
                if not holds:
                    failure = failure or presentation
                elif failure is None and self.numberings.are_more(instance, self.dependence, planned):
                    return
            yield failure and self._tidiest(instance, failure)

    def _results(self, stream: Iterator[Instance | None]) -> Iterator[tuple[Instance, bool] | None]:
        """Each presentation with whether the claim holds on it. None, which ends a group, is passed on."""
        while block := list(islice(stream, AT_ONCE)):
            verdicts = self.checker.check(
                [presentation for presentation in block if presentation is not None]
            )
            for presentation in block:
                yield None if presentation is None else (presentation, next(verdicts))

    def _tidiest(self, instance: Instance, failure: Instance) -> Instance:
        """The graph as generated is easier to read than its shuffle, so it is shown if it fails too."""
        return failure if failure is instance or next(self.checker.check([instance])) else instance
