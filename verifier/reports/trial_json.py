"""A trial as JSON, the same in `--json` and in logs. Vertices are numbers; "names" gives their names."""

from __future__ import annotations

from typing import Any

from ballpress.schemes.graph import Graph
from ballpress.schemes.trial import Choice, Hypothesis, Reason, Trial
from ballpress.verifier.instances.codec import decode_instance, encode_instance


def encode_trial(trial: Trial) -> dict[str, Any]:
    answer = trial.reconstruction
    data = {
        **encode_instance(trial.instance),
        "positive": list(trial.positive),
        "negative": list(trial.negative),
        "code": None if trial.code is None else list(trial.code),
        "reconstruction": None if answer is None else list(answer.vertices),
        "reason": trial.reason and trial.reason.value,
        "detail": trial.detail,
        "offender": trial.offender,
        "info": trial.info,
        "target": _encode_hypothesis(trial.target),
        "returned": None if answer is None else _encode_hypothesis(answer),
        "variant": trial.variant,
        "choices": [dict(vars(choice)) for choice in trial.choices],
    }
    if not isinstance(trial.instance, Graph):
        data["sample"] = {str(point): label for point, label in sorted(trial.sample.items())}
    if trial.radius is not None:
        data["radius"] = trial.radius
    return data


def decode_trial(data: dict[str, Any]) -> Trial:
    sample = {int(point): label for point, label in data.get("sample", {}).items()}
    sample |= dict.fromkeys(data["positive"], 1) | dict.fromkeys(data["negative"], 0)
    return Trial(
        instance=decode_instance(data),
        sample=dict(sorted(sample.items())),
        target=_decode_hypothesis(data["target"]),
        variant=data["variant"],
        choices=tuple(Choice(**choice) for choice in data["choices"]),
        code=None if data["code"] is None else tuple(data["code"]),
        info=data["info"],
        reconstruction=data["returned"] and _decode_hypothesis(data["returned"]),
        reason=data["reason"] and Reason(data["reason"]),
        detail=data["detail"],
        offender=data["offender"],
        radius=data.get("radius"),
    )


def _encode_hypothesis(hypothesis: Hypothesis) -> dict[str, Any]:
    ball = {"centre": list(hypothesis.centre), "radius": hypothesis.radius} if hypothesis.centre else {}
    return {"labels": list(hypothesis.labels), **ball}


def _decode_hypothesis(data: dict[str, Any]) -> Hypothesis:
    return Hypothesis(tuple(data["labels"]), tuple(data.get("centre", ())), data.get("radius"))
