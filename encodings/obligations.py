"""What the front end asks of the kernel: that no realizable sample takes some steps and then fails.

The kernel relies on four things. A table means the same in all variants of a claim. A formula bounds
each of its radii by the largest. Its truth does not depend on what a table gives at an empty slot. And it is
no deeper than `DEEPEST_TERM`.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import Any, NamedTuple

from ballpress.encodings.balls import MEMBER, arbitrary_ball, within
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.places import NOWHERE, Place
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import exists, forall, substitute
from ballpress.schemes.logic.terms import (
    FALSE,
    SAMPLE,
    SLOT,
    VERTEX,
    Term,
    conjoin,
    conjuncts,
    filled,
    implies,
    negate,
    var,
)
from ballpress.schemes.trial import NEGATIVE, POSITIVE, Reason


class IfNone(Enum):
    """What a pick means when it has no candidate."""

    STUCK = "the run fails"
    EMPTY = "the slot stays empty"
    VACUOUS = "a lemma has nothing to say"
    IMPOSSIBLE = "the run has already established that there is one"


@dataclass(frozen=True)
class Pick:
    """Any values of `variables` that are `eligible`. There are some exactly if some are `inhabited`."""

    variables: tuple[Term, ...]
    eligible: Term
    inhabited: Term
    if_none: IfNone
    place: Place = field(compare=False)
    names: tuple[str, ...] = field(default=(), compare=False)  # the author's, if the source has them all
    steering: tuple[int, Sequence[Term]] | None = field(default=None, compare=False)
    """For a free choice: its number on its side, and the integers that the reference knows the option by."""

    @cached_property
    def possible(self) -> Term:
        if self.if_none is IfNone.EMPTY:
            vertex = var("?vertex", VERTEX)
            return exists([vertex], substitute(self.inhabited, {self.variables[0]: vertex}))
        return exists(self.variables, self.inhabited)

    @cached_property
    def definition(self) -> Term:
        """All that is known of the variables once the pick is made."""
        if self.variables[0].sort is not SLOT:
            return self.eligible
        taken = filled(self.variables[0])
        parts = [implies(taken, part) for part in conjuncts(self.eligible)]
        return conjoin([*parts, implies(negate(taken), negate(self.possible))])


Step = Pick | Term
"""A pick that was made, or a fact that holds from there on."""


@dataclass(frozen=True)
class Obligation:
    """No realizable sample takes these `steps` and then satisfies `goal`."""

    steps: tuple[Step, ...]
    goal: Term
    reason: Reason | None = None  # None if the question is only whether the steps can be taken
    wanted: Pick | None = field(default=None, compare=False)  # the pick that `goal` says has no candidate
    branches: tuple[tuple[tuple[str, int], Any], ...] = field(default=(), compare=False)
    lines: frozenset[int] = field(default=frozenset(), compare=False)

    @property
    def formulas(self) -> list[Term]:
        return [*(step.definition if isinstance(step, Pick) else step for step in self.steps), self.goal]

    @cached_property
    def formula(self) -> Term:
        """The obligation holds if no realizable sample and no values of the picks satisfy this."""
        return t.conjoin(self.formulas)

    @cached_property
    def picks(self) -> list[Pick]:
        return [step for step in self.steps if isinstance(step, Pick)]

    def witness(self, sample: int, values: Mapping[Term, int]) -> Witness:
        picks: dict[object, Any] = {variable.data: value for variable, value in values.items()}
        return Witness(sample, picks | dict(self._steering(values)))

    def _steering(self, values: Mapping[Term, int]) -> Iterator[tuple[object, Any]]:
        for choice, taken in self.branches:
            is_index = isinstance(taken, int)
            yield choice, taken if is_index else tuple(values.get(part, part.data) for part in taken)

    def then(self, step: Step) -> Obligation:
        return replace(self, steps=(*self.steps, step))

    def failing(self, goal: Term, reason: Reason, wanted: Pick | None = None) -> Iterator[Obligation]:
        if goal is not FALSE:
            yield replace(self, goal=goal, reason=reason, wanted=wanted)


def realizing_concept(context: Context) -> Pick:
    """That the sample is realizable, as the pick of a concept."""
    variables, condition, ends, reach = arbitrary_ball(context.subject, "target")
    inside = within(ends, reach)
    sides = (NEGATIVE, negate(inside)), (POSITIVE, inside)
    eligible = conjoin(
        [condition, *(forall([MEMBER], implies(t.has(SAMPLE, k, MEMBER), side)) for k, side in sides)]
    )
    return Pick(variables, eligible, eligible, IfNone.IMPOSSIBLE, NOWHERE)


class Witness(NamedTuple):
    """A sample on which a claim fails, and the choices with which to steer a run into the failure."""

    sample: int
    preferred: Mapping[object, Any]
