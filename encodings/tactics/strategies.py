"""Which relaxations to try for an obligation, from the cheapest to the strongest.

Nothing here can make a verdict wrong: every choice is between consequences of the obligation.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from ballpress.encodings.obligations import Obligation, Step
from ballpress.encodings.tactics.relaxation import (
    Named,
    Namer,
    cases_of,
    constraints_of,
    mentioned,
    propagate,
)
from ballpress.schemes.language.events import Pick
from ballpress.schemes.language.run import RECONSTRUCT
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import substitute
from ballpress.schemes.logic.operators import (
    Op,
)
from ballpress.schemes.logic.terms import FALSE, VERTEX, Term

WIDEST_FACT = 7  # a fact about more variables than this would tie independent picks together
MOST_NAMED = 12  # with more, saying everything of every named vertex costs more than the solver
MOST_PAIRED = 8
MOST_WITNESSES = 6


class Strength(NamedTuple):
    bare: bool = False  # keep only what is said of the graph, for a goal that says nothing of the sample
    lean: bool = False  # leave out the slots that say nothing of the goal's own vertices
    paired: bool = False  # also compare the slots with each other, two at a time
    recent: int | None = None  # keep only what is said of the goal's variables and of so many last picks
    everywhere: bool = False  # name what the facts say exists, and say "every" of all named vertices
    realizable: bool = False  # use the concept that realizes the sample
    every_pick: bool = False  # also use the picks that the goal does not depend on


STRENGTHS = (
    Strength(bare=True),
    Strength(lean=True),
    Strength(),
    Strength(everywhere=True, recent=0),
    Strength(everywhere=True, recent=2),
    Strength(realizable=True),
    Strength(paired=True),
    Strength(everywhere=True, recent=4),
    Strength(everywhere=True),
    Strength(everywhere=True, realizable=True),
    Strength(every_pick=True, everywhere=True, realizable=True),
)
FORK_STRENGTHS = (Strength(), Strength(everywhere=True, recent=0))  # a branch is most often just possible


class Relaxed(NamedTuple):
    constraints: tuple[Term, ...]
    variables: tuple[Term, ...]  # in the order in which the run met them
    loose: frozenset[Term] = frozenset()  # slots, whose constraints on each other may be taken pair by pair


class Case:
    """One case of a goal, after the steps of its obligation."""

    def __init__(self, steps: Sequence[Step], goal: Term, target: Pick) -> None:
        self.steps = steps
        self.goal = goal
        self.target = target
        self._tried: set[object] = set()

    def relax(self, strength: Strength) -> Relaxed | None:
        """None if this strength is not worth trying."""
        steps = self._steps(strength)
        facts = [_formula(step) for step in steps]
        if strength.bare:
            if self.goal.sources:
                return None
            facts = [t.conjoin(part for part in t.conjuncts(fact) if not part.sources) for fact in facts]
        if strength.everywhere:
            namer = Namer("witness")
            facts = [namer.name(fact) for fact in facts]
        named = Named([*facts, self.goal])
        goal_at, at = named.vertices, [named.vertices] * len(steps)
        if not strength.everywhere:
            focused, goal_at = self._focus(steps, named.vertices)
            at = at if strength.paired else focused
        slots = [vertex for vertex in named.vertices if vertex not in goal_at and vertex.op is Op.VAR]
        if strength.paired and not 2 <= len(slots) <= MOST_PAIRED:
            return None
        attempt = (
            *facts,
            strength.everywhere,
            strength.realizable,
            strength.paired,
            strength.lean and bool(self._own),
        )
        if attempt in self._tried or (strength.everywhere and len(named.vertices) > MOST_NAMED):
            return None
        self._tried.add(attempt)

        named.bounding = facts
        constraints = list(constraints_of(named.weaken(self.goal, goal_at, strength.realizable)))
        if FALSE in constraints:
            return Relaxed((FALSE,), ())
        constraints += named.congruences(goal_at)
        said: dict[Step, list[Term]] = {}
        for step, fact, vertices in zip(steps, facts, at):
            parts = [p for p in t.conjuncts(fact) if strength.everywhere or not _is_aside(step, p)]
            bounded = strength.realizable and not fact.free
            clauses = (
                clause for part in parts for clause in constraints_of(named.weaken(part, vertices, bounded))
            )
            said[step] = [clause for clause in clauses if strength.everywhere or bounded or not clause.height]
        idle = self._idle(said) if strength.lean and self._own else frozenset()
        constraints += (clause for clauses in said.values() for clause in clauses)
        constraints = [c for c in constraints if len(c.free - self.goal.free) <= WIDEST_FACT]
        constraints = [c for c in constraints if c.free.isdisjoint(idle)]
        constraints = propagate(constraints + named.side_conditions(constraints))
        variables = _in_order(self.steps, self.goal, named, constraints, self.target)
        loose = frozenset([*slots, *map(named.labels.__getitem__, slots)] if strength.paired else ())
        return Relaxed(tuple(constraints), variables, loose)

    def _steps(self, strength: Strength) -> list[Step]:
        if strength.recent is not None:
            facts = nearby(self.steps, self.goal, strength.recent)
            steps: list[Step] = [fact for fact in facts if fact.free or fact.op is not Op.EXISTS]
        else:
            steps = list(self.steps if strength.every_pick else _needed(self.steps, self.goal.free))
        uses_target = strength.realizable or not self.goal.free.isdisjoint(self.target.variables)
        return [*steps, self.target] if uses_target else steps

    @cached_property
    def _own(self) -> list[Term]:
        return mentioned([self.goal])

    def _focus(self, steps: Sequence[Step], vertices: Sequence[Term]) -> tuple[list[list[Term]], list[Term]]:
        """Where to state each step, and the goal. A pick that only fills a slot is compared with the goal's
        own vertices alone, so that such picks stay independent of each other."""
        built_on = _built_on(steps)
        own = list(dict.fromkeys([*self._own, *(v for v in vertices if v.free and v.free <= self.goal.free)]))
        central = [vertex for vertex in vertices if vertex in own or vertex.free <= built_on]
        is_slot = [
            isinstance(s, Pick) and s is not self.target and built_on.isdisjoint(s.variables) for s in steps
        ]
        return [own if flag else central for flag in is_slot], central

    def _idle(self, said: Mapping[Step, Sequence[Term]]) -> frozenset[Term]:
        """The variables of the compressor's picks that neither speak of the goal's own vertices, nor lead to
        a pick that does. Only a pick from the sample counts as speaking."""
        own = frozenset().union(*(vertex.free for vertex in self._own))
        picks = [step for step in said if isinstance(step, Pick) and not _is_reconstructed(step)]
        wanted = set(self.goal.free).union(*(step.free for step in said if not isinstance(step, Pick)))
        for pick in picks:
            speaks = any(not clause.free.isdisjoint(own) for clause in said[pick])
            if speaks and mentioned([pick.definition]):
                wanted.update(pick.variables)
        kept = _needed(picks, wanted)
        return frozenset(variable for pick in picks if pick not in kept for variable in pick.variables)


def nearby(steps: Sequence[Step], goal: Term, recent: int) -> list[Term]:
    """The facts that speak only of the goal's variables, and of those of so many last picks."""
    picks = [step for step in steps if isinstance(step, Pick)][::-1][:recent]
    near = goal.free.union(*(pick.variables for pick in picks))
    return [fact for step in steps for fact in t.conjuncts(_formula(step)) if fact.free <= near]


def _needed(steps: Sequence[Step], variables: Iterable[Term]) -> list[Step]:
    """The facts, and the picks that they or the variables depend on."""
    wanted, needed = set(variables), []
    for step in reversed(steps):
        if not isinstance(step, Pick) or not wanted.isdisjoint(step.variables):
            wanted |= _formula(step).free
            needed.append(step)
    return needed[::-1]


def _built_on(steps: Sequence[Step]) -> frozenset[Term]:
    """The variables that the compressor goes on to use."""
    picks = [step for step in steps if isinstance(step, Pick) and not _is_reconstructed(step)]
    facts = [step.free for step in steps if not isinstance(step, Pick)]
    return frozenset().union(*facts, *(pick.definition.free.difference(pick.variables) for pick in picks))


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
        yield split(obligation.steps, goal, target)


def split(steps: Sequence[Step], goal: Term, target: Pick) -> list[Case]:
    return [Case(steps, case, target) for case in cases_of(Namer("vertex").name(goal))]


def _goals(obligation: Obligation, target: Pick) -> Iterator[Term]:
    """The goal; and if it says that a pick has no candidate, that some earlier pick is not one."""
    wanted = obligation.wanted
    if wanted is None or wanted.variables[0] in mentioned([wanted.inhabited]):
        yield obligation.goal
        return
    earlier = [step for step in reversed(obligation.steps) if isinstance(step, Pick)]
    sampled = mentioned([pick.inhabited for pick in earlier])
    sorts = [variable.sort for variable in wanted.variables]
    witnesses = [pick.variables for pick in (*earlier, target) if [v.sort for v in pick.variables] == sorts]
    if sorts == [VERTEX]:
        witnesses = [(v,) for pick in (*earlier, target) for v in pick.variables if v.sort is VERTEX]
    witnesses = sorted(witnesses, key=lambda witness: witness[0] in sampled)[:MOST_WITNESSES]
    goals = [
        t.negate(substitute(wanted.inhabited, dict(zip(wanted.variables, witness)))) for witness in witnesses
    ]
    goals.insert(0 if 0 < len(obligation.goal.free) <= 3 else 1, obligation.goal)
    yield from goals
