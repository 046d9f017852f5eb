"""What is done to each instance. Subclass `Job`; only `run` is required."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from ballpress.schemes.graph import Instance

R = TypeVar("R")
Json = Any


@dataclass(frozen=True)
class Unfinished:
    """Stands in for the result of an instance that got none. `Job.run` may yield one itself."""

    reason: str  # "timeout", "worker-died" or "undecided"
    detail: str  # what happened, such as "ran out of time after 2 s"
    partial: Json = None  # the last thing that the job passed to `report`


class Job(ABC, Generic[R]):
    """A computation with one result per instance. Each worker process has its own copy.

    The job (before `start`) and its results must pickle.
    """

    # In a worker.

    def start(self) -> None:
        """Prepare, once per worker and off the clock."""

    @abstractmethod
    def run(self, instances: Sequence[Instance]) -> Iterator[R | Unfinished]:
        """One result per instance, in order. The caller may stop early.

        `InputError` ends the run with exit 2. `Undecided` leaves one instance unfinished.
        """

    def report(self, partial: Json) -> None:
        """Call this from `run` with what is known so far of the current instance, in case time runs out."""

    def harvest(self) -> Any:
        """After each batch: by-products, such as proofs, for `absorb`. None if there are none."""
        return None

    # In the main process.

    def hear(self, partial: Json) -> None:
        """Learn at once what a worker on this machine reports."""

    def absorb(self, harvest: Any) -> None:
        """Take in a worker's harvest, before the results of its batch are seen."""

    def refutes(self, result: R) -> bool:
        """Whether the result is a counterexample. Workers ask this too."""
        return False

    def fold(self, summary: Json, instance: Instance, result: R) -> Json:
        """Add a result to the summary of its order, which starts as None and is kept in the log."""
        return summary

    # For the log. See docs/certificates.md.

    kind: str = ""
    """The key in `certificates.kinds.KINDS` of the function that re-checks this job's records."""

    folder: Path | None = None
    """Where `absorb` may keep files with `certificates.files.keep`. Set before the run if it has a log."""

    state: Json = None
    """What `absorb` has gathered and a resumed run should get back."""

    def title(self) -> list[str]:
        """Words for the name of the log's file, such as the scheme's name."""
        return []

    def claim(self) -> dict[str, Json]:
        """All that the results depend on, but for the instances. A log is resumed only if this is equal."""
        return {}

    def encode(self, result: R) -> Json:
        """A counterexample as JSON."""
        return result

    def decode(self, data: Json) -> R:
        return data

    def conclude(self, record: dict[str, Json]) -> None:
        """Amend the record of a finished run before it is written: its "verdict", or keys of your own."""
