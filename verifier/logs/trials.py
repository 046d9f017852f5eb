"""A trial as a log stores it: the part of `reports.trial_json` that a replay can confirm."""

from __future__ import annotations

from dataclasses import replace

import msgspec

from ballpress.schemes.trial import NEGATIVE, POSITIVE, Choice, Hypothesis, Reason, Trial
from ballpress.verifier.instances.codec import decode_instance
from ballpress.verifier.logs.records import Fields, Natural
from ballpress.verifier.reports.trial_json import encode_trial


class LoggedHypothesis(Fields):
    labels: tuple[Natural, ...]
    centre: tuple[Natural, ...] = ()
    radius: int | float | None = None

    def hypothesis(self) -> Hypothesis:
        return Hypothesis(self.labels, self.centre, self.radius)


class LoggedSample(Fields):
    """One of several samples that have the code of their trial."""

    positive: list[Natural]
    negative: list[Natural]
    target: LoggedHypothesis
    choices: tuple[Choice, ...]
    sample: dict[Natural, Natural] | None = None  # the label of each point, on a set system


class LoggedTrial(Fields, kw_only=True):
    # The instance, as `instances.codec` gives it.
    graph6: str | None = None
    intervals: list[list[int]] | None = None
    rotation: list[list[Natural]] | None = None
    concepts: list[str] | None = None
    names: list[str] | None = None
    # The fields of a `LoggedSample`.
    positive: list[Natural]
    negative: list[Natural]
    target: LoggedHypothesis
    choices: tuple[Choice, ...]
    sample: dict[Natural, Natural] | None = None
    # What became of it. A faulty code may hold numbers that are no vertices.
    code: tuple[int | None, ...] | None
    reconstruction: list[Natural] | None  # the vertices of `returned`
    reason: Reason | None
    detail: str
    offender: int | None
    info: int
    returned: LoggedHypothesis | None
    variant: Natural
    radius: Natural | None = None
    samples: tuple[LoggedSample, ...] = ()

    @classmethod
    def of(cls, trial: Trial) -> LoggedTrial:
        return msgspec.convert(encode_trial(trial), cls, str_keys=True)

    def trial(self) -> Trial:
        instance = decode_instance(msgspec.to_builtins(self))

        def compression(run: LoggedSample | LoggedTrial) -> Trial:
            signs = dict.fromkeys(run.positive, POSITIVE) | dict.fromkeys(run.negative, NEGATIVE)
            sample = dict(sorted(((run.sample or {}) | signs).items()))
            target = run.target.hypothesis()
            return Trial(instance, sample, target, self.variant, run.choices, self.code, self.info)

        return replace(
            compression(self),
            samples=tuple(map(compression, self.samples)),
            reconstruction=self.returned.hypothesis() if self.returned else None,
            reason=self.reason,
            detail=self.detail,
            offender=self.offender,
            radius=self.radius,
        )
