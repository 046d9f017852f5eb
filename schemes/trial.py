"""The record of one concrete run of a scheme or lemma on one sample. Plain data, which pickles."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from ballpress.schemes.graph import Instance

NEGATIVE, POSITIVE = 0, 1
SHARED = "shared"  # the side of a choice that both sides share


class Reason(StrEnum):
    """Why a run fails."""

    INCONSISTENT = "inconsistent"
    TOO_LARGE = "too-large"
    NOT_A_SUBSAMPLE = "not-a-subsample"
    IMPROPER = "improper"
    STUCK = "stuck"
    RAISED = "raised"
    VIOLATED = "violated"  # a lemma's statement is false
    OVERLOADED = "overloaded"  # no one answer serves all the samples of a code


@dataclass(frozen=True)
class Failure:
    reason: Reason
    detail: str
    offender: int | None = None


@dataclass(frozen=True)
class Hypothesis:
    """A label for every vertex. For a ball, also its centre (a vertex, or the ends of an edge) and radius."""

    labels: tuple[int, ...]
    centre: tuple[int, ...] = ()
    radius: float | None = None

    @property
    def vertices(self) -> tuple[int, ...]:
        return tuple(v for v, label in enumerate(self.labels) if label == POSITIVE)


@dataclass(frozen=True)
class Choice:
    """One resolved "any" or tie."""

    side: str  # "compress", "reconstruct", "statement" or "shared"
    place: str  # "mine.py:12"
    source: str  # the text of that line
    value: str  # what was taken, with the vertices' names
    options: int  # out of how many
    index: int  # its position among them


@dataclass(frozen=True)
class Trial:
    """What happened to `sample`, a map from vertices to labels. It is a counterexample if `reason` is set.

    `variant` and the `index` of each choice determine the run: see `reference.trials.replay`.
    """

    instance: Instance
    sample: Mapping[int, int]
    target: Hypothesis  # a concept that realizes the sample
    variant: int = 0
    choices: tuple[Choice, ...] = ()
    code: tuple[int | None, ...] | None = None  # None if compress gave none
    info: int = 0  # the side information
    reconstruction: Hypothesis | None = None
    reason: Reason | None = None
    detail: str = ""  # what is wrong, in a sentence; for `raised` and `stuck`, with the user's line
    offender: int | None = None  # the vertex that is misclassified or not in the sample
    radius: int | None = None  # the radius of this run, if each fixed radius was claimed
    samples: tuple[Trial, ...] = ()  # runs of compress that give this code, and that no one answer serves
    serving: Hypothesis | None = None  # an answer that serves every sample of this code, if one was found
    tried: tuple[Trial, ...] = ()  # with no compressor: the first codes that the sample could have

    @property
    def positive(self) -> tuple[int, ...]:
        return tuple(sorted(v for v, label in self.sample.items() if label == POSITIVE))

    @property
    def negative(self) -> tuple[int, ...]:
        return tuple(sorted(v for v, label in self.sample.items() if label == NEGATIVE))
