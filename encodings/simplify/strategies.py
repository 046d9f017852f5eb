"""Which relaxations to try for an obligation, from the cheapest to the strongest.

Nothing here can make a verdict wrong: every choice is between consequences of the obligation.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ballpress.encodings.paths.obligations import Obligation, Step
from ballpress.encodings.simplify.relaxation import (
    Named,
    Namer,
    cases_of,
    clauses_of,
    mentioned,
    propagate,
)
from ballpress.schemes.language.events import Pick
from ballpress.schemes.language.run import RECONSTRUCT
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import substitute
from ballpress.schemes.logic.terms import FALSE, VERTEX, Term

WIDEST_FACT = 7  # a fact about more variables than this would tie independent picks together
MOST_NAMED = 12  # with more, saying everything of every named vertex costs more than the solver
MOST_WITNESSES = 6


class Strength(NamedTuple):
    every_pick: bool = False  # also use the picks that the goal does not depend on
    everywhere: bool = False  # name what the facts say exists, and say "every" of all named vertices
    realizable: bool = False  # use the concept that realizes the sample


STRENGTHS = (
    Strength(),
    Strength(everywhere=True),
    Strength(realizable=True),
    Strength(everywhere=True, realizable=True),
    Strength(every_pick=True, everywhere=True, realizable=True),
)


class Relaxed(NamedTuple):
    constraints: tuple[Term, ...]
    variables: tuple[Term, ...]  # in the order in which the run met them


class Case:
    """One case of a goal, after the steps of its obligation."""

    def __init__(self, steps: Sequence[Step], goal: Term, target: Pick) -> None:
        self.steps = steps
        self.goal = goal
        self.target = target

    @cached_property
    def _needed(self) -> list[Step]:
        """The facts, and the picks that they or the goal depend on."""
        wanted, needed = set(self.goal.free), []
        for step in reversed(self.steps):
            if not isinstance(step, Pick) or not wanted.isdisjoint(step.variables):
                wanted |= _formula(step).free
                needed.append(step)
        return needed[::-1]

    def relax(self, strength: Strength) -> Relaxed | None:
        """None if this strength is not worth trying."""
        steps = list(self.steps if strength.every_pick else self._needed)
        if strength.every_pick and len(steps) == len(self._needed):
            return None
        steps += [self.target] * (strength.realizable or not self.goal.free.isdisjoint(self.target.variables))
        facts = [_formula(step) for step in steps]
        if strength.everywhere:
            namer = Namer("witness")
            facts = [namer.name(fact) for fact in facts]
        named = Named([*facts, self.goal])
        if strength.everywhere and len(named.vertices) > MOST_NAMED:
            return None
        goal_at = named.vertices
        if strength.everywhere:
            at = [named.vertices] * len(steps)
        else:
            at, goal_at = self._focus(steps, named.vertices)
        if strength.realizable:
            named.bounding = facts
        constraints = list(clauses_of(named.weaken(self.goal, goal_at, strength.realizable)))
        if FALSE in constraints:
            return Relaxed((FALSE,), ())
        constraints += named.congruences(goal_at)
        for step, fact, vertices in zip(steps, facts, at):
            for part in t.conjuncts(fact):
                if strength.everywhere or not _is_aside(step, part):
                    clauses = clauses_of(named.weaken(part, vertices))
                    constraints += (c for c in clauses if strength.everywhere or not c.height)
        constraints = [c for c in constraints if len(c.free - self.goal.free) <= WIDEST_FACT]
        constraints = propagate(constraints + named.side_conditions(constraints))
        return Relaxed(tuple(constraints), _in_order(steps, self.goal, named, constraints, self.target))

    def _focus(self, steps: Sequence[Step], vertices: Sequence[Term]) -> tuple[list[list[Term]], list[Term]]:
        """Where to state each step, and the goal. A pick that only fills a slot is compared with the goal's own
        vertices alone, so that such picks stay independent of each other."""
        built_on: set[Term] = set()
        for step in steps:
            if not isinstance(step, Pick):
                built_on |= step.free
            elif not _is_reconstructed(step):
                built_on |= step.definition.free.difference(step.variables)
        own = [vertex for vertex in vertices if vertex.free and vertex.free <= self.goal.free]
        own = list(dict.fromkeys([*mentioned([self.goal]), *own]))
        central = [vertex for vertex in vertices if vertex in own or vertex.free <= built_on]
        is_central = [
            not isinstance(s, Pick) or s is self.target or not built_on.isdisjoint(s.variables) for s in steps
        ]
        return [central if flag else own for flag in is_central], central


def _is_aside(step: Step, fact: Term) -> bool:
    """Is it a part of the reconstructor's pick that speaks of the slots alone? It would tie them together."""
    return _is_reconstructed(step) and isinstance(step, Pick) and fact.free.isdisjoint(step.variables)


def _is_reconstructed(step: Step) -> bool:
    return isinstance(step, Pick) and step.variables[0].data.startswith(RECONSTRUCT)


def _formula(step: Step) -> Term:
    return step.definition if isinstance(step, Pick) else step


def _in_order(
    steps: Sequence[Step], goal: Term, named: Named, constraints: Sequence[Term], target: Pick
) -> tuple[Term, ...]:
    used = frozenset().union(*(constraint.free for constraint in constraints))
    picked = [
        variable
        for step in steps
        if isinstance(step, Pick) and step is not target
        for variable in step.variables
    ]
    by_name = sorted(used, key=lambda variable: variable.data)
    order = []
    for variable in (*picked, *(v for v in by_name if v in goal.free), *target.variables, *by_name):
        order += [variable, named.labels.get(variable, variable)]
    return tuple(variable for variable in dict.fromkeys(order) if variable in used)


def plans(obligation: Obligation, target: Pick) -> Iterator[list[Case]]:
    """Lists of cases. Refuting every case of any one list proves the obligation."""
    for goal in _goals(obligation, target):
        yield [Case(obligation.steps, case, target) for case in cases_of(Namer("vertex").name(goal))]


def _goals(obligation: Obligation, target: Pick) -> Iterator[Term]:
    """The goal; and if it says that a pick has no candidate, that some earlier pick is not one."""
    wanted = obligation.wanted
    if wanted is None or wanted.variables[0] in mentioned([wanted.inhabited]):
        yield obligation.goal
        return
    earlier = [step for step in reversed(obligation.steps) if isinstance(step, Pick)]
    earlier.sort(key=lambda pick: pick.variables[0] in mentioned([pick.inhabited]))
    sorts = [variable.sort for variable in wanted.variables]
    witnesses = [pick.variables for pick in (*earlier, target) if [v.sort for v in pick.variables] == sorts]
    if sorts == [VERTEX]:
        witnesses += [(v,) for pick in (*earlier, target) for v in pick.variables if v.sort is VERTEX]
    witnesses = list(dict.fromkeys(witnesses))[:MOST_WITNESSES]
    goals = [
        t.negate(substitute(wanted.inhabited, dict(zip(wanted.variables, witness)))) for witness in witnesses
    ]
    goals.insert(0 if len(obligation.goal.free) <= 3 and not obligation.goal.sources else 1, obligation.goal)
    yield from goals
