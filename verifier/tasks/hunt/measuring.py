"""Running a question's code on one instance, and holding it to what it must return."""

from __future__ import annotations

import math
import numbers
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from ballpress.encodings.least.problem import Rules
from ballpress.encodings.solver import Undecided
from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph, Instance
from ballpress.verifier.instances.sources import in_words
from ballpress.verifier.loading import Loaded
from ballpress.verifier.sweeps.roles import SweepJob
from ballpress.verifier.tasks.hunt.question import Quantity
from ballpress.verifier.workers.job import Report

Value = int | None
"""None is infinity, which JSON does not have."""


def as_number(value: Value) -> float:
    return math.inf if value is None else value


@dataclass
class HuntJob(SweepJob[Value]):
    loaded: Loaded
    bound: int
    radius: int | None
    trust_solver: bool = True

    def run(self, instances: Sequence[Instance], report: Report) -> Iterator[Value]:
        return map(self.measure, instances)

    def refutes(self, result: Value) -> bool:
        return as_number(result) > self.bound

    def measure(self, instance: Instance, answer: Callable[[Quantity], int] | None = None) -> Value:
        """`answer` may stand in for the VC-dimension and the least sizes of this instance."""
        if self.radius is not None and not isinstance(instance, Graph):
            raise InputError("--radius is for the balls of a graph, not for a set system")
        value = self._call("measure", instance, answer)
        if isinstance(value, numbers.Integral):
            return int(value)
        if isinstance(value, float) and value == math.inf:
            return None
        raise InputError(f"{self.loaded.label} measured {value!r}, which is neither an integer nor math.inf")

    def counted(self, graph: Graph, points: Sequence[int]) -> Value:
        """A lower bound on a monotone measure: the traces on the points stand in for all the balls."""
        if not self.loaded.cls.monotone:
            raise InputError(f"{self.loaded.label} is not monotone, so counting does not bound its measure")
        balls = [graph.ball_masks(centre) for centre in range(graph.n)]
        if self.radius is not None:
            balls = [about[: self.radius + 1][-1:] for about in balls]
        support = mask_of(points)
        traces = {ball & support for about in balls for ball in about}

        def answer(quantity: Quantity) -> int:
            if isinstance(quantity, Rules):
                return _size_needed(traces, members_of(support), quantity)
            return support.bit_count() if len(traces) == 2 ** support.bit_count() else 0

        return self.measure(graph, answer)

    @property
    def has_score(self) -> bool:
        return self.loaded.cls.score is not None

    def score(self, graph: Graph) -> float:
        score = self._call("score", graph)
        if not isinstance(score, numbers.Real) or math.isnan(score):
            raise InputError(f"{self.loaded.label} scored {score!r}, which is not a number")
        return float(score)

    def _call(self, method: str, instance: Instance, answer: Callable[[Quantity], int] | None = None) -> Any:
        try:
            question = self.loaded.cls(self.radius, self.trust_solver)
            if answer:
                question._stand_in = instance, answer
            return getattr(question, method)(instance)
        except (InputError, Undecided, MemoryError):
            raise
        except Exception as error:
            if self.loaded.shipped:
                raise
            raise InputError(f"{self.loaded.label} raised {error!r} on {in_words(instance)}") from None


def _size_needed(traces: set[int], points: list[int], rules: Rules) -> int:
    """Distinct traces on the points need distinct codes among them."""
    codes = 0
    for size in range(len(points)):
        for subset in map(mask_of, combinations(points, size)):
            codes += (len({trace & subset for trace in traces}) if rules.labeled else 1) << rules.bits
        if codes >= len(traces):
            return size
    return len(points)
