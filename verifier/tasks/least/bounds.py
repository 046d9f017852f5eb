"""The search for one class, with every table and counting argument checked before it is believed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from ballpress.encodings.least.problem import Counting, Obstruction, Refusal, Rules, Weighing
from ballpress.encodings.least.search import Bounds, narrow
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.solvers.cadical import SLICE, CadicalQuery
from ballpress.verifier.tasks.least.evidence import (
    check_counting,
    check_obstruction,
    check_table,
    check_weighing,
    refute_obstruction,
)
from ballpress.verifier.tasks.least.symmetries import automorphisms


@dataclass(frozen=True)
class CheckedBounds(Bounds):
    reason: dict[str, Any] | None = None  # what `check_reason` says of `no`


def find_bounds(
    system: SetSystem,
    rules: Rules,
    size: int | None = None,
    watch: Callable[[CheckedBounds], None] = lambda bounds: None,
    trust_solver: bool = True,
) -> CheckedBounds:
    """Bounds that meet, or that decide `size`. No table at all means that no scheme of any size exists."""
    sizes = range(system.n + 1) if size is None else range(min(size, system.n), min(size, system.n) + 1)
    solver, symmetries = partial(CadicalQuery, conflicts=SLICE), cache(partial(automorphisms, system))
    bounds = CheckedBounds()
    for better in narrow(system, rules, sizes, solver, symmetries):
        if better.yes and better.yes is not bounds.yes:
            check_table(system, rules, better.yes, trust_solver)
        reason = bounds.reason if better.no is bounds.no else check_reason(system, rules, better.no)
        watch(bounds := CheckedBounds(better.no, better.yes, reason))
    if isinstance(bounds.no, Obstruction) and not trust_solver:
        check_obstruction(system, rules, bounds.no, refute_obstruction(system, rules, bounds.no))
    return bounds


def conclusion(system: SetSystem, size: int | None, bounds: CheckedBounds) -> dict[str, Any]:
    """What the bounds show, as JSON. The key "least" or "enough" is there only if they settle it."""
    at_most, hopeless = bounds.yes.size if bounds.yes else None, bounds.at_least > system.n
    answer: dict[str, Any] = {}
    if size is None and (hopeless or bounds.at_least == at_most):
        answer["least"] = at_most
    elif size is not None and (at_most is not None and at_most <= size):
        answer.update(size=size, enough=True)
    elif size is not None and (hopeless or bounds.at_least > size):
        answer.update(size=size, enough=False)
    else:
        answer.update(at_least=bounds.at_least, at_most=at_most)
    if bounds.no and bounds.reason:
        answer["too_small"] = {"size": bounds.no.size, **bounds.reason}
    return answer


def check_reason(system: SetSystem, rules: Rules, no: Refusal | None) -> dict[str, Any] | None:
    """Check a counting argument or a weighing, and give the figures of any reason."""
    if isinstance(no, Counting):
        traces, codes = check_counting(system, rules, no)
        return {"by": "counting", "points": no.points, "traces": traces, "codes": codes}
    if isinstance(no, Weighing):
        samples, weight, served = check_weighing(system, rules, no)
        return {"by": "weighing", "samples": samples, "weight": weight, "served": served}
    return None if no is None else {"by": "solver", "samples": len(no.samples)}
