"""What a task gives to a sweep: a job for the workers, an observer of it, and a topic for the log."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from ballpress.schemes.graph import Instance
from ballpress.verifier.instances.sources import Item
from ballpress.verifier.workers.job import Job, R, Unfinished

if TYPE_CHECKING:
    from ballpress.verifier.logs.records import Record


class SweepJob(Job[R]):
    def refutes(self, result: R) -> bool:
        """Whether the result is a counterexample."""
        return False


class Observer(Generic[R]):
    """Follows a sweep in the main process. Every method is optional."""

    def state(self) -> Any:
        """What it has gathered, for the record's `state`."""

    def restore(self, state: Any) -> None:
        """Take that back, when a run resumes."""

    def hear(self, partial: Any) -> None:
        """Learn at once what a worker on this machine reports."""

    def absorb(self, byproducts: Any) -> Mapping[str, bytes]:
        """Take in a batch's by-products, before its results. Returns the files that the log is to keep."""
        return {}

    def see(self, item: Item, result: R | Unfinished) -> None:
        """See each result in order, except those resumed from a log."""

    def summarize(self, summary: Any, instance: Instance, result: R) -> Any:
        """Add a result to the summary of its order, which starts as None and is kept in the log."""
        return summary

    def agrees(self, summary: Any, instance: Instance, result: R) -> bool:
        """Whether a summary from a log can have been made with this result, which was found again."""
        return True


def _unchanged(result: Any) -> Any:
    return result


class Topic(NamedTuple, Generic[R]):
    """What a log is about."""

    record: type[Record]
    title: list[str]  # words for the name of the file, such as the scheme's name
    claim: Any  # all that the results depend on, but for the instances; of the type that `record` declares
    encode: Callable[[R], Any] = _unchanged  # turns a counterexample into the `result` of its entry
    decode: Callable[[Any], R] = _unchanged
    evidence: Mapping[str, bytes] = {}  # files to keep if every instance passes
    rerun: bool = True  # whether a resumed run confirms the log by running some finished instances again
