"""`hunt`: measures the instances in order of size, and stops at one that exceeds the bound."""

from __future__ import annotations

import math
import numbers
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypedDict

from ballpress.encodings.solver import Undecided
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph, Instance
from ballpress.verifier.instances.codec import encode_instance
from ballpress.verifier.instances.selection import Selection, split_options
from ballpress.verifier.instances.set_systems import SetSystems
from ballpress.verifier.instances.sources import Item, Source
from ballpress.verifier.loading import Loaded, Spec, load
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
from ballpress.verifier.options import Settings
from ballpress.verifier.sweeps.roles import Observer, SweepJob, Topic
from ballpress.verifier.sweeps.sweep import sweep
from ballpress.verifier.tasks.hunt.catalog import QUESTIONS
from ballpress.verifier.tasks.hunt.outcome import Hunt
from ballpress.verifier.tasks.hunt.question import Question
from ballpress.verifier.workers.job import Report

WITNESSES = 3
"""Kept for each order, of the instances with the greatest value. All of them are counted."""

Value = int | None
"""None is infinity, which JSON does not have."""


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


class HuntRecord(Record):
    KIND, PASSED = "hunt", "none-found"

    claim: HuntClaim
    orders: dict[Positive, Order[Extreme]]
    counterexamples: list[Entry[Value]]
    state: None = None


def as_number(value: Value) -> float:
    return math.inf if value is None else value


@dataclass
class HuntJob(SweepJob[Value]):
    loaded: Loaded
    bound: int
    radius: int | None
    trust_solver: bool = True

    def run(self, instances: Sequence[Instance], report: Report) -> Iterator[Value]:
        return map(self._measure, instances)

    def _measure(self, instance: Instance) -> Value:
        if self.radius is not None and not isinstance(instance, Graph):
            raise InputError("--radius is for the balls of a graph, not for a set system")
        try:
            value = self.loaded.cls(self.radius, self.trust_solver).measure(instance)
        except (InputError, Undecided, MemoryError):
            raise
        except Exception as error:
            if self.loaded.shipped:
                raise
            raise InputError(f"{self.loaded.label} raised {error!r} on {Item('', instance)}") from None
        if isinstance(value, numbers.Integral):
            return int(value)
        if isinstance(value, float) and value == math.inf:
            return None
        raise InputError(f"{self.loaded.label} measured {value!r}, which is neither an integer nor math.inf")

    def refutes(self, result: Value) -> bool:
        return as_number(result) > self.bound


class _Extremes(Observer[Value]):
    def summarize(self, summary: Extreme | None, instance: Instance, result: Value) -> Extreme:
        if summary is None or as_number(result) > as_number(summary["greatest"]):
            summary = {"greatest": result, "attained": 0, "witnesses": []}
        if result == summary["greatest"]:
            summary["attained"] += 1
            if summary["attained"] <= WITNESSES:
                summary["witnesses"].append(encode_instance(instance))
        return summary

    def agrees(self, summary: Extreme | None, instance: Instance, result: Value) -> bool:
        if summary is None or encode_instance(instance) in summary["witnesses"]:
            return summary is not None and result == summary["greatest"]
        return as_number(result) <= as_number(summary["greatest"])


def _topic(job: HuntJob) -> Topic[Value]:
    loaded, radius = job.loaded, [] if job.radius is None else [f"radius-{job.radius}"]
    claim = HuntClaim(Identity(**loaded.identity()), loaded.cls.quantity(), job.bound, job.radius)
    return Topic(HuntRecord, [loaded.title(), f"bound-{job.bound}", *radius], claim)


def source_for(question: type[Question], selection: Selection) -> Source:
    order = selection.order or selection.up_to
    if question.labels is None or order is None or selection.family is not None:
        return selection.source(question.family, binding=True)
    if selection.random is not None:
        raise InputError("--random draws graphs, and needs --family NAME")
    source = SetSystems(question.labels, order, exactly=selection.order is not None)
    source.shard = selection.shard or (0, 1)
    return source


def run_hunt(
    spec: Spec, selection: Selection, settings: Settings, bound: int | None, radius: int | None
) -> Hunt:
    loaded = load(spec, Question, QUESTIONS, "question")
    quantity = loaded.cls.quantity()
    bound = getattr(loaded.cls, "bound", None) if bound is None else bound
    if not isinstance(bound, int):
        raise InputError(f"{loaded.label} needs an integer as its bound; set `bound`, or give --bound")
    source = source_for(loaded.cls, selection)
    job = HuntJob(loaded, bound, radius)
    outcome = sweep(job, source, settings, lambda: _topic(job), _Extremes())
    return Hunt(loaded.label, quantity, bound, radius, source.describe(), source.notes, outcome)


def hunt(question: Spec, *, bound: int | None = None, radius: int | None = None, **options: Any) -> Hunt:
    """Search for a counterexample. `options` are those of `certify`."""
    if options.get("proof"):
        raise InputError("a hunt keeps no proofs; `check` proves its witnesses and counterexamples afresh")
    return run_hunt(question, *split_options(options), bound, radius)
