"""The log of a hunt, as types."""

from __future__ import annotations

from typing import TypedDict

import msgspec

from ballpress.verifier.logs.records import (
    EncodedInstance,
    Entry,
    Fields,
    Identity,
    Natural,
    Order,
    Positive,
    Record,
)
from ballpress.verifier.sweeps.roles import Topic
from ballpress.verifier.tasks.hunt.measuring import HuntJob, Value


class Extreme(TypedDict):
    """The summary of an order."""

    greatest: Value
    attained: Natural
    witnesses: list[EncodedInstance]


class HuntClaim(Fields):
    question: Identity
    quantity: str
    bound: int
    radius: Natural | None


class Nearest(Fields):
    """How near a search came: the balls of the graph have at least so many traces on the points."""

    graph6: str
    points: list[Natural]
    traces: Positive
    goal: Positive


class SearchState(Fields):
    """What a search has done. Its record holds one measured graph, the best."""

    seconds: float = 0.0
    moves: Natural = 0  # that were tried
    climbs: dict[str, Natural] = msgspec.field(default_factory=dict)  # of each kind, so many are finished
    abandoned: Natural = 0  # climbs that a time-out or a crash has ended
    points: list[Natural] | None = None  # if the best graph's value is a lower bound from these points
    nearest: Nearest | None = None


class HuntRecord(Record):
    KIND, PASSED = "hunt", "none-found"

    claim: HuntClaim
    orders: dict[Positive, Order[Extreme]]
    counterexamples: list[Entry[Value]]
    state: SearchState | None = None


def topic(job: HuntJob) -> Topic[Value]:
    loaded, radius = job.loaded, [] if job.radius is None else [f"radius-{job.radius}"]
    claim = HuntClaim(Identity(**loaded.identity()), loaded.cls.quantity(), job.bound, job.radius)
    return Topic(HuntRecord, [loaded.title(), f"bound-{job.bound}", *radius], claim)
