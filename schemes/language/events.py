"""What one call of a scheme did, step by step, and how it ended."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property

from ballpress.schemes.language.places import Place
from ballpress.schemes.logic.binding import exists, substitute
from ballpress.schemes.logic.terms import SLOT, VERTEX, Term, conjoin, conjuncts, filled, implies, negate, var
from ballpress.schemes.trial import Reason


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


@dataclass(frozen=True)
class Decision:
    """The scheme asked about `question`, and went on knowing `fact`."""

    question: Term
    fact: Term
    answer: int


@dataclass(frozen=True)
class Use:
    """The scheme computed with a pick that may be empty. It is stuck unless `filled` holds."""

    filled: Term
    place: Place = field(compare=False)


@dataclass(frozen=True)
class Branch:
    """`self.any` took one of several plain values."""

    options: int
    index: int


Event = Pick | Decision | Use | Branch


@dataclass(frozen=True)
class Failure:
    reason: Reason
    detail: str
    offender: int | None = None
