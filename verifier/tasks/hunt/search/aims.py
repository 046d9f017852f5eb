"""What a climb tries to raise.

A measure is an integer that most moves leave unchanged, so it gives a climb no direction. But if it is
made from the VC-dimension or the least size, a finer score can be derived from it. We run `measure` with
a supposed value of that quantity, to learn which value would exceed the bound. Enough traces on some
points would force that value, so the climb counts traces, among the graphs for which the supposition helps.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from math import comb
from random import Random

from ballpress.encodings.least.problem import Rules
from ballpress.schemes.graph import Graph
from ballpress.verifier.tasks.hunt.measuring import HuntJob, as_number
from ballpress.verifier.tasks.hunt.question import Quantity

MOST_POINTS = 17  # for a least size, which any number of points may force


@dataclass(frozen=True)
class Traces:
    """With `goal` traces on `points` points, the quantity is at least `level`."""

    quantity: Quantity
    level: int
    points: int
    goal: int

    def would_refute(self, job: HuntJob, graph: Graph) -> bool:
        return _supposing(job, graph, self.level)[0] > job.bound


def quantities(job: HuntJob, graph: Graph) -> set[Quantity]:
    """Those of the graph that the measure asks for."""
    return _supposing(job, graph, 1)[1]


def traces_aim(job: HuntJob, graph: Graph, level: int, rng: Random) -> Traces | None:
    """An aim for graphs like this one, if that level of its quantity would make it a counterexample.

    The level may be one more than is needed, which leaves room for the clique number, say, to grow.
    """
    value, asked = _supposing(job, graph, level)
    if len(asked) != 1 or value <= job.bound or _supposing(job, graph, level - 2)[0] > job.bound:
        return None
    (quantity,) = asked
    if not isinstance(quantity, Rules):
        return Traces(quantity, level, level, 2**level)
    goals = [(count, _codes(quantity, level - 1, count) + 1) for count in range(1, MOST_POINTS + 1)]
    possible = [(count, goal) for count, goal in goals if goal <= 2**count]
    if not possible:
        return None
    # Few points suit a rich family, and many a sparse one.
    return Traces(quantity, level, *rng.choice(rng.choice([possible[:3], possible[-3:], possible])))


def _codes(rules: Rules, size: int, points: int) -> int:
    return sum(comb(points, j) << j * rules.labeled for j in range(size + 1)) << rules.bits


def _supposing(job: HuntJob, graph: Graph, level: int) -> tuple[float, set[Quantity]]:
    asked: set[Quantity] = set()

    def answer(quantity: Quantity) -> int:
        asked.add(quantity)
        return level

    try:
        return as_number(job.measure(graph, answer)), asked
    except Exception:
        if not asked:
            raise
        return -math.inf, asked  # the measure need not cope with a value that is not the true one
