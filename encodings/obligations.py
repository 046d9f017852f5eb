"""What the front end asks of the kernel: that no realizable sample takes some steps and then fails.

The kernel relies on four things. A table means the same in all variants of a claim. A formula bounds
each of its radii by the largest. Its truth does not depend on what a table gives at an empty slot. And it is
no deeper than `DEEPEST_TERM`.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ballpress.schemes.language.context import Context
from ballpress.schemes.language.events import IfNone, Pick
from ballpress.schemes.language.places import NOWHERE
from ballpress.schemes.language.vertices import MEMBER
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import forall
from ballpress.schemes.logic.terms import FALSE, SAMPLE, Term
from ballpress.schemes.trial import Reason

Step = Pick | Term
"""A pick that was made, or a fact that holds from there on."""


@dataclass(frozen=True)
class Obligation:
    """No realizable sample takes these `steps` and then satisfies `goal`."""

    steps: tuple[Step, ...]
    goal: Term
    reason: Reason | None = None  # None if the question is only whether the steps can be taken
    wanted: Pick | None = field(default=None, compare=False)  # the pick that `goal` says has no candidate
    branches: tuple[tuple[tuple[str, int], int], ...] = field(default=(), compare=False)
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
        picks: dict[object, int] = {variable.data: value for variable, value in values.items()}
        return Witness(sample, picks | dict(self.branches))

    def then(self, step: Step) -> Obligation:
        return replace(self, steps=(*self.steps, step))

    def failing(self, goal: Term, reason: Reason, wanted: Pick | None = None) -> Iterator[Obligation]:
        if goal is not FALSE:
            yield replace(self, goal=goal, reason=reason, wanted=wanted)


def realizing_concept(context: Context) -> Pick:
    """That the sample is realizable, as the pick of a concept."""
    variables, condition, concept = context.hypotheses.arbitrary("target")
    agrees = [
        forall([MEMBER], t.implies(t.has(SAMPLE, k, MEMBER), concept.gives(k))) for k in range(context.labels)
    ]
    eligible = t.conjoin([condition, *agrees])
    return Pick(variables, eligible, eligible, IfNone.IMPOSSIBLE, NOWHERE)


class Witness(NamedTuple):
    """A sample on which a claim fails, and the choices with which to steer a run into the failure."""

    sample: int
    preferred: Mapping[object, int]
