"""What one call of a claim did, step by step, and how it ended."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ballpress.encodings.obligations import Pick
from ballpress.schemes.language.places import NOWHERE, Place
from ballpress.schemes.logic.terms import INT, SLOT, Term, negate, var
from ballpress.schemes.trial import Reason

INFO = var("info", INT)


def slot_variable(position: int) -> Term:
    return var(f"slot{position}", SLOT)


@dataclass(frozen=True)
class Decision:
    """The claim asked about `question`, and went on knowing `fact`."""

    question: Term
    fact: Term
    answer: int
    place: Place = field(default=NOWHERE, compare=False)

    @property
    def opposite(self) -> Decision:
        return Decision(self.question, negate(self.fact), 1 - self.answer, self.place)


@dataclass(frozen=True)
class Use:
    """The claim fails here unless `filled` holds, which most often says that a pick is not empty."""

    filled: Term
    place: Place = field(compare=False)


@dataclass(frozen=True)
class Branch:
    """`self.any` took one of several plain values, in the side's `choice`-th choice."""

    options: int
    index: int
    choice: int


Event = Pick | Decision | Use | Branch


class Offer(NamedTuple):
    """What `compress` returned: its slots, and the side information."""

    slots: tuple[Term, ...]
    info: Term


@dataclass(frozen=True)
class Answer:
    """What `reconstruct` returned. For each label, a formula in `MEMBER` says which vertices get it, and
    another which may have it in the sample; those differ only for an approximate scheme."""

    gives: tuple[Term, ...]
    tolerates: tuple[Term, ...]
    ball: tuple[Term, Term, Term] | None = None  # the ends of the centre, and the radius
    fraction: Any = 0  # of the radius, beyond that whole part


class Path(NamedTuple):
    events: tuple[Event, ...]
    result: Any  # an Offer, an Answer or a lemma's formula; None if the run stopped
    failure: Reason | None
    lines: frozenset[int]  # those of the user's file that it ran
