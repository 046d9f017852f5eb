"""What a worker does with each instance."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from ballpress.schemes.graph import Instance

R = TypeVar("R")

Report = Callable[[Any], None]
"""Tells the main process what is known so far of the current instance, in case time runs out."""


@dataclass(frozen=True)
class Unfinished:
    """Stands in for the result of an instance that got none."""

    reason: Literal["timeout", "worker-died", "undecided"]
    detail: str  # what happened, such as "ran out of time after 2 s"
    partial: Any = None  # the last thing that the job reported


class Job(ABC, Generic[R]):
    """A computation with one result per instance. Each worker process has its own copy.

    The job (before `start`) and its results must pickle.
    """

    def start(self) -> None:
        """Prepare, once per worker and before the time limit applies."""

    @abstractmethod
    def run(self, instances: Sequence[Instance], report: Report) -> Iterator[R]:
        """One result per instance, in order. The caller may stop early.

        `InputError` ends the run. `Undecided` leaves one instance unfinished.
        """

    def byproducts(self) -> Any:
        """What the last batch has made besides its results, such as files, or None."""
        return None
