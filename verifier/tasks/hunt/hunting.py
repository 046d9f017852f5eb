"""`hunt`: measures the instances in order of size, and stops at one that exceeds the bound."""

from __future__ import annotations

import math
import numbers
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ballpress.encodings.solver import Undecided
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph, Instance
from ballpress.verifier.hunts.question import Question
from ballpress.verifier.instances.codec import encode_instance
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.instances.sources import Item, Source
from ballpress.verifier.library import split_options
from ballpress.verifier.loading import Loaded, Spec, load
from ballpress.verifier.tasks.hunt.catalog import QUESTIONS
from ballpress.verifier.tasks.hunt.outcome import Hunt
from ballpress.verifier.tasks.hunt.set_systems import SetSystems
from ballpress.verifier.workers.job import Job, Json
from ballpress.verifier.workers.settings import Settings
from ballpress.verifier.workers.sweep import sweep

WITNESSES = 3
"""Kept for each order, of the instances with the greatest value. All of them are counted."""

Value = int | None
"""None is infinity, which JSON does not have."""


def as_number(value: Value) -> float:
    return math.inf if value is None else value


@dataclass
class HuntJob(Job[Value]):
    loaded: Loaded
    bound: int
    radius: int | None
    trust_solver: bool = True

    kind = "hunt"

    def run(self, instances: Sequence[Instance]) -> Iterator[Value]:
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

    def fold(self, summary: Json, instance: Instance, result: Value) -> Json:
        if summary is None or as_number(result) > as_number(summary["greatest"]):
            summary = {"greatest": result, "attained": 0, "witnesses": []}
        if result == summary["greatest"]:
            summary["attained"] += 1
            if summary["attained"] <= WITNESSES:
                summary["witnesses"].append(encode_instance(instance))
        return summary

    def title(self) -> list[str]:
        radius = [] if self.radius is None else [f"radius-{self.radius}"]
        return [self.loaded.title(), f"bound-{self.bound}", *radius]

    def claim(self) -> dict[str, Json]:
        question = {"question": self.loaded.identity(), "quantity": self.loaded.cls.quantity()}
        return {**question, "bound": self.bound, "radius": self.radius}

    def conclude(self, record: dict[str, Json]) -> None:
        if record["verdict"] == "certified":
            record["verdict"] = "none-found"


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
    outcome = sweep(HuntJob(loaded, bound, radius), source, settings)
    return Hunt(loaded.label, quantity, bound, radius, source.describe(), source.notes, outcome)


def hunt(question: Spec, *, bound: int | None = None, radius: int | None = None, **options: Any) -> Hunt:
    """Search for a counterexample. `options` are those of `certify`."""
    if options.get("proof"):
        raise InputError("a hunt keeps no proofs; `check` proves its witnesses and counterexamples afresh")
    return run_hunt(question, *split_options(options), bound, radius)
