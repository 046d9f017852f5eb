"""An instance as a concept class, and a stream of answers about such classes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Protocol

from ballpress.schemes.bits import members_of
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.learning.masks import mask_of_flags
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.instances.sources import Item, Source
from ballpress.verifier.options import Settings
from ballpress.verifier.workers.job import Job, Report, Unfinished
from ballpress.verifier.workers.stream import Stream

AnswerJson = dict[str, Any]
"""An answer as JSON."""

BallJson = dict[str, int]


@dataclass(frozen=True)
class ConceptClass:
    """A set system, or the balls of a graph."""

    instance: Instance
    radius: int | None = None

    def __post_init__(self) -> None:
        if self.radius is not None and not isinstance(self.instance, Graph):
            raise InputError("--radius is for the balls of a graph, not for a set system")
        if self.radius is not None and self.radius < 0:
            raise InputError("--radius must not be negative")

    @cached_property
    def system(self) -> SetSystem:
        return self.instance.balls(self.radius) if isinstance(self.instance, Graph) else self.instance

    def concepts(self, indices: Sequence[int]) -> list[str | BallJson]:
        """Rows of `system` as the user knows them: by their labels, or by a centre and a radius."""
        rows = [self.system.rows[i] for i in indices]
        if isinstance(self.instance, Graph):
            return [self._ball(self.instance, mask_of_flags(row)) for row in rows]
        return [("," if self.system.labels > 10 else "").join(map(str, row)) for row in rows]

    def _ball(self, graph: Graph, mask: int) -> BallJson:
        for centre in members_of(mask):
            balls = graph.ball_masks(centre)
            if self.radius is None and mask in balls:
                return {"centre": centre, "radius": balls.index(mask)}
            if self.radius is not None and mask == balls[min(self.radius, len(balls) - 1)]:
                return {"centre": centre, "radius": self.radius}
        raise ValueError("the concept is not a ball")


class Inquiry(Protocol):
    """What is asked of each class. It must pickle."""

    keys: ClassVar[tuple[str, ...]]
    """The keys that every answer has. They hold None where time ran out."""

    def __call__(self, concepts: ConceptClass, report: Callable[[AnswerJson], None]) -> AnswerJson:
        """The answer. What is known so far may be passed to `report`."""


@dataclass
class _Asking(Job[AnswerJson]):
    inquiry: Inquiry
    radius: int | None

    def run(self, instances: Sequence[Instance], report: Report) -> Iterator[AnswerJson]:
        return (self.inquiry(ConceptClass(instance, self.radius), report) for instance in instances)


def answers(
    inquiry: Inquiry,
    source: Source,
    settings: Settings,
    radius: int | None = None,
    tick: Callable[[], None] = lambda: None,
) -> Iterator[tuple[Item, AnswerJson]]:
    """Each instance with its answer, in order. One left unfinished has the reason under "unfinished"."""
    with Stream(_Asking(inquiry, radius), source, settings, tick=tick) as stream:
        for item, result in stream:
            if isinstance(result, Unfinished):
                known = dict.fromkeys(inquiry.keys) | (result.partial or {})
                yield item, known | {"unfinished": result.detail}
            else:
                yield item, result
