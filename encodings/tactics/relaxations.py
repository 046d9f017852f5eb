"""Which relaxations to try for an obligation, from the cheapest to the strongest."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from ballpress.encodings.kernel.consequences import Consequences, Relaxation
from ballpress.encodings.obligations import Pick, Step
from ballpress.encodings.tactics.budgets import Budget
from ballpress.schemes.language.run import RECONSTRUCT
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.operators import CONNECTIVES, Op
from ballpress.schemes.logic.terms import FALSE, SAMPLE, Term, mentioned

WIDEST_FACT = 7  # a fact about more variables than this would tie independent picks together
MOST_NAMED = 12  # with more, saying everything of every named vertex costs more than the solver
MOST_PAIRED = 8
MOST_NODES = 200_000  # instantiated for one relaxation; nested quantifiers multiply them
PLANNING_PER_RELAXATION, PLANNING_PER_NODE = 2e5, 1300  # work, in the unit of `budgets`


class Strength(NamedTuple):
    bare: bool = False  # keep only what is said of the graph, for a goal that says nothing of the sample
    sparse: bool = False  # leave out the slots that say nothing of the goal's own vertices
    paired: bool = False  # also compare the slots with each other, two at a time
    recent: int | None = None  # keep only what is said of the goal's variables and of so many last picks
    everywhere: bool = False  # name what the facts say exists, and say "every" of all named vertices
    realizable: bool = False  # use the concept that realizes the sample
    nested: bool = False  # keep what picks say under quantifiers, with the sample as the facts bound it
    every_pick: bool = False  # also use the picks that the goal does not depend on


STRENGTHS = (
    Strength(bare=True),
    Strength(sparse=True),
    Strength(),
    Strength(everywhere=True, recent=0),
    Strength(everywhere=True, recent=2),
    Strength(realizable=True),
    Strength(paired=True),
    Strength(nested=True),
    Strength(everywhere=True, recent=4),
    Strength(everywhere=True),
    Strength(everywhere=True, realizable=True),
    Strength(every_pick=True, everywhere=True, realizable=True),
)
FORK_STRENGTHS = (Strength(), Strength(everywhere=True, recent=0))  # a branch is most often just possible


class Relaxed(NamedTuple):
    consequences: Consequences  # they include the constraints
    constraints: tuple[Term, ...]
    variables: tuple[Term, ...]  # in the order in which the run met them
    loose: frozenset[Term] = frozenset()  # slots, whose constraints on each other may be taken pair by pair
    labels: tuple[tuple[Term, Term], ...] = ()  # each vertex that the sample was asked about, and its label
    shortenings: int = 5  # how many times over its search may yet be replaced by shorter ones


class Case:
    """One case of a goal, after the steps of its obligation. The `formula` has all of them."""

    def __init__(
        self, formula: Term, steps: Sequence[Step], goal: Term, target: Pick, budget: Budget
    ) -> None:
        self.formula, self.steps, self.goal, self.target = formula, steps, goal, target
        self._budget = budget
        self._tried: set[object] = set()
        self._nodes = 0

    def relax(self, strength: Strength) -> Relaxed | None:
        """None if this strength is not worth trying."""
        if strength.bare and self.goal.asks:
            return None
        self._nodes = 0
        relaxed = self._relax(strength)
        self._budget.work -= PLANNING_PER_RELAXATION + PLANNING_PER_NODE * self._nodes
        return relaxed

    def _relax(self, strength: Strength) -> Relaxed | None:
        consequences = Consequences(self.formula)
        steps = self._steps(strength)
        facts = [_formula(step) for step in steps]
        if strength.bare:
            facts = [t.conjoin(part for part in t.conjuncts(fact) if not part.asks) for fact in facts]
        if strength.everywhere:
            facts = [consequences.name_witnesses(fact) for fact in facts]
        relaxation = Relaxation(consequences, [*facts, self.goal], self._instances)
        labels = relaxation.labels
        named = list(labels)
        at, goal_at = ([named] * len(steps), named) if strength.everywhere else self._focus(steps, named)
        slots = [vertex for vertex in named if vertex not in goal_at and vertex.op is Op.VAR]
        if not self._is_worth_trying(strength, facts, len(named), len(slots)):
            return None

        constraints = relaxation.relax(self.goal, goal_at, strength.realizable)
        if FALSE in constraints:
            return Relaxed(consequences, (FALSE,), ())
        constraints += relaxation.congruences(goal_at)
        said = {
            step: self._clauses(relaxation, strength, step, fact, named if strength.paired else vertices)
            for step, fact, vertices in zip(steps, facts, at)
        }
        constraints += (clause for clauses in said.values() for clause in clauses)
        idle = self._idle(said) if strength.sparse and self._own else frozenset()
        narrow = (part for part in constraints if len(part.free - self.goal.free) <= WIDEST_FACT)
        constraints = [part for part in narrow if part.free.isdisjoint(idle)]
        used = _variables(constraints)
        constraints += [fact for fact in relaxation.memberships() if fact.free <= used]
        kept = t.conjuncts(consequences.propagate(constraints))
        loose = frozenset([*slots, *(labels[slot] for slot in slots)] if strength.paired else ())
        variables = self._in_order(_variables(kept), labels)
        return Relaxed(consequences, kept, variables, loose, tuple(labels.items()))

    def _instances(self, universal: Term, labels: Mapping[Term, Term]) -> list[Term] | None:
        """What is said of all vertices with some label is stated at those that may have that label."""
        self._nodes += universal.size
        if self._nodes > MOST_NODES:
            return []
        guard = _guard(universal.data, t.negate(universal.args[0]))
        if guard is None:
            return None
        wanted = guard.data[1]
        chosen = [v for v in labels if wanted is None or t.eq(labels[v], t.const(wanted)) is not FALSE]
        self._nodes += universal.size * len(chosen)
        return chosen

    def _is_worth_trying(self, strength: Strength, facts: Sequence[Term], named: int, slots: int) -> bool:
        if strength.paired and not 2 <= slots <= MOST_PAIRED:
            return False
        if strength.everywhere and named > MOST_NAMED:
            return False
        sparse = strength.sparse and bool(self._own)
        attempt = (*facts, strength.everywhere, strength.realizable, strength.paired, strength.nested, sparse)
        is_new = attempt not in self._tried
        self._tried.add(attempt)
        return is_new

    def _clauses(
        self, relaxation: Relaxation, strength: Strength, step: Step, fact: Term, at: Sequence[Term]
    ) -> list[Term]:
        """What to keep of one step."""
        parts = [part for part in t.conjuncts(fact) if strength.everywhere or not _is_aside(step, part)]
        bounded = strength.nested or (strength.realizable and not fact.free)
        clauses = (clause for part in parts for clause in relaxation.relax(part, at, bounded))
        return [clause for clause in clauses if strength.everywhere or bounded or not clause.height]

    def _in_order(self, used: frozenset[Term], labels: Mapping[Term, Term]) -> tuple[Term, ...]:
        """The picks, the goal's other variables, the target, and the rest. Each is followed by its label."""
        picked = [variable for step in self.steps if isinstance(step, Pick) for variable in step.variables]
        by_name = sorted(used, key=lambda variable: variable.data)
        of_goal = [variable for variable in by_name if variable in self.goal.free]
        order = []
        for variable in (*picked, *of_goal, *self.target.variables, *by_name):
            order += [variable, labels.get(variable, variable)]
        return tuple(variable for variable in dict.fromkeys(order) if variable in used)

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


def _guard(variable: Term, formula: Term) -> Term | None:
    """An atom which says that the variable is in the sample, if the formula implies one."""
    if formula.op is Op.HAS:
        return formula if formula.args[0] is variable else None
    guards = [_guard(variable, part) for part in formula.args if formula.op in CONNECTIVES]
    if formula.op is Op.OR:
        return t.has(SAMPLE, None, variable) if all(guards) else None
    return next(filter(None, guards), None)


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


def _variables(formulas: Iterable[Term]) -> frozenset[Term]:
    return frozenset().union(*(formula.free for formula in formulas))
