"""A trial as JSON, the same in `--json` and in logs. Vertices are numbers; "names" gives their names."""

from __future__ import annotations

from typing import Any

from ballpress.schemes.graph import Graph
from ballpress.schemes.trial import Hypothesis, Trial
from ballpress.verifier.instances.codec import encode_instance


def encode_trial(trial: Trial) -> dict[str, Any]:
    data = encode_instance(trial.instance) | _encode_sample(trial) | _encode_outcome(trial)
    data["variant"] = trial.variant
    if trial.radius is not None:
        data["radius"] = trial.radius
    if trial.samples:
        data["samples"] = [_encode_sample(run) for run in trial.samples]
    if trial.serving is not None:
        data["serving"] = _encode_hypothesis(trial.serving)
    if trial.tried:
        data["tried"] = [_encode_outcome(run) for run in trial.tried]
    return data


def _encode_sample(trial: Trial) -> dict[str, Any]:
    data: dict[str, Any] = {
        "positive": list(trial.positive),
        "negative": list(trial.negative),
        "target": _encode_hypothesis(trial.target),
        "choices": [dict(vars(choice)) for choice in trial.choices],
    }
    if not isinstance(trial.instance, Graph):
        data["sample"] = {str(point): label for point, label in sorted(trial.sample.items())}
    return data


def _encode_outcome(trial: Trial) -> dict[str, Any]:
    answer = trial.reconstruction
    return {
        "code": None if trial.code is None else list(trial.code),
        "reconstruction": None if answer is None else list(answer.vertices),
        "reason": trial.reason and trial.reason.value,
        "detail": trial.detail,
        "offender": trial.offender,
        "info": trial.info,
        "returned": None if answer is None else _encode_hypothesis(answer),
    }


def _encode_hypothesis(hypothesis: Hypothesis) -> dict[str, Any]:
    ball = {"centre": list(hypothesis.centre), "radius": hypothesis.radius} if hypothesis.centre else {}
    return {"labels": list(hypothesis.labels), **ball}
