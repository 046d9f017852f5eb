"""Splitting a goal into cases. One that says a pick has no candidate is first said of the likely ones."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ballpress.encodings.kernel.consequences import Consequences, Reduction
from ballpress.encodings.obligations import Obligation, Pick
from ballpress.encodings.tactics.budgets import Budget
from ballpress.encodings.tactics.relaxations import Case
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.normal_forms import cases_of
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import RADIUS, VERTEX, Term, mentioned

MOST_CANDIDATES = 6
distance = Metric.distance.term


def splits(obligation: Obligation, target: Pick, budget: Budget) -> Iterator[tuple[Reduction, list[Case]]]:
    """Refuting every case of any one of them closes the obligation."""
    for condition in _conditions(obligation, target):
        yield split(obligation, condition, target, budget)


def split(
    obligation: Obligation, condition: Term | None, target: Pick, budget: Budget
) -> tuple[Reduction, list[Case]]:
    """The cases of the goal, which speak only of the candidates that meet the condition, if there is one."""
    consequences, goal = Consequences(obligation.formula, target), obligation.goal
    if condition and obligation.wanted:
        goal = consequences.restrict(obligation.wanted, condition)
    goal = consequences.name_witnesses(goal)
    reduction = consequences.split(goal, [obligation.formula, target.definition])
    pairs = zip(reduction.cases, cases_of(goal))
    return reduction, [Case(formula, obligation.steps, case, target, budget) for formula, case in pairs]


def _conditions(obligation: Obligation, target: Pick) -> list[Term | None]:
    """What a candidate of the wanted pick may well be, and None for the goal as it stands."""
    wanted = obligation.wanted
    if wanted is None or wanted.variables[0] in mentioned([wanted.inhabited]):
        return [None]
    equations = [
        t.conjoin(map(t.eq, wanted.variables, earlier))
        for earlier in _earlier_picks(obligation, wanted, target)[:MOST_CANDIDATES]
    ]
    position = 0 if 0 < len(obligation.goal.free) <= 3 else 1
    return [*equations[:position], *_at_a_gate(wanted, target), None, *equations[position:]]


def _earlier_picks(obligation: Obligation, wanted: Pick, target: Pick) -> list[Sequence[Term]]:
    """Those of the right sorts. The latest come first, and those from the sample last."""
    earlier = obligation.picks[::-1]
    sampled = mentioned([pick.inhabited for pick in earlier])
    sorts = [variable.sort for variable in wanted.variables]
    found = [pick.variables for pick in (*earlier, target) if [v.sort for v in pick.variables] == sorts]
    if sorts == [VERTEX]:
        found = [(v,) for pick in (*earlier, target) for v in pick.variables if v.sort is VERTEX]
    return sorted(found, key=lambda candidate: candidate[0] in sampled)


def _at_a_gate(wanted: Pick, target: Pick) -> Iterator[Term]:
    """A centre that is wanted between two picks is often the gate there of the realizing ball's centre: it
    lies on a shortest path from that centre to each. Its radius is then less by the way that it has come."""
    ends = [v for v in wanted.inhabited.free if v.sort is VERTEX and v not in wanted.variables]
    (gate, *rest), (centre, *radii) = wanted.variables, target.variables
    if len(ends) != 2 or not wanted.inhabited.asks or gate.sort is not VERTEX:
        return
    way = distance(centre, gate)
    parts = [
        t.eq(t.arithmetic(Op.ADD, way, distance(gate, end)), distance(centre, end))
        for end in sorted(ends, key=lambda end: end.data)
    ]
    if [variable.sort for variable in (*rest, *radii)] == [RADIUS, RADIUS]:
        parts.append(t.eq(rest[0], t.arithmetic(Op.SUB, radii[0], way)))
    yield t.conjoin(parts)
