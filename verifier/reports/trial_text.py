"""A trial step by step, in the names that the user's input gave the vertices."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.language.run import COMPRESS, RECONSTRUCT, STATEMENT
from ballpress.schemes.trial import SHARED, Hypothesis, Reason, Trial
from ballpress.verifier.instances.codec import concept_rows
from ballpress.verifier.names import plural

MAX_LISTED = 60  # edges, concepts or choices; beyond this they would bury the rest
LABEL_WIDTH = 16


def table(rows: Iterable[tuple[str, str]]) -> str:
    hanging = "\n" + " " * (LABEL_WIDTH + 2)
    return "\n".join(f"  {label:<{LABEL_WIDTH}}{hanging.join(text.splitlines())}" for label, text in rows)


def trial_rows(trial: Trial) -> Iterator[tuple[str, str]]:
    instance = trial.instance
    yield from _instance_rows(instance)
    if trial.radius is not None:
        yield "radius", str(trial.radius)
    is_overloaded = trial.reason is Reason.OVERLOADED
    if is_overloaded and any(run.sample == trial.sample for run in trial.samples):
        yield from _choice_rows(trial, SHARED)
    else:
        yield from _sample_rows(trial, "sample")
    if is_overloaded:
        yield from _sharer_rows(trial)
    if trial.code is not None:
        yield "code", _code(trial)
    yield from _choice_rows(trial, RECONSTRUCT)
    for number, run in enumerate(trial.tried):
        answer = run.reconstruction and f" gives {_hypothesis(instance, run.reconstruction)}"
        yield "" if number else "codes tried", f"{_code(run)}{answer or ''}; {run.reason}: {run.detail}"
    if trial.reconstruction is not None:
        yield "reconstruction", _hypothesis(instance, trial.reconstruction)
    if trial.reason is not None:
        yield "what is wrong", f"{trial.reason.value}: {trial.detail}"
    if trial.serving is not None:
        serving = f"every sample with this code is served by {_hypothesis(instance, trial.serving)}"
        yield ("what to mend", f"reconstruct: {serving}") if trial.reason else ("answer", serving)
    if trial.samples and not is_overloaded:
        yield "what to mend", "compress: the samples below have this code, and no answer serves them all"
        yield from _sharer_rows(trial)


def _sample_rows(trial: Trial, title: str) -> Iterator[tuple[str, str]]:
    instance = trial.instance
    if _is_binary(instance):
        yield title, f"positive {_set(instance, trial.positive)}, negative {_set(instance, trial.negative)}"
    else:
        yield title, _labeled(instance, sorted(trial.sample.items()))
    yield "realized by", _hypothesis(instance, trial.target)
    yield from _choice_rows(trial, SHARED, COMPRESS, STATEMENT)


def _sharer_rows(trial: Trial) -> Iterator[tuple[str, str]]:
    for number, run in enumerate(trial.samples, 1):
        yield from _sample_rows(run, f"sample {number}")


def _code(trial: Trial) -> str:
    slots = ", ".join("-" if v is None else _name(trial.instance, v) for v in trial.code or ())
    return f"[{slots}]" + (f" with side information {trial.info}" if trial.info else "")


def _instance_rows(instance: Instance) -> Iterator[tuple[str, str]]:
    if not isinstance(instance, Graph):
        yield "class", f"{plural(len(instance.rows), 'concept')} on {plural(instance.n, 'point')}"
        if len(instance.rows) <= MAX_LISTED:
            yield "concepts", " ".join(concept_rows(instance))
        return
    edges = instance.edges()
    code = f"{instance.graph6}, " if instance.n <= MAX_LISTED else ""
    yield "graph", f"{code}{plural(instance.n, 'vertex', 'vertices')}, {plural(len(edges), 'edge')}"
    if 0 < len(edges) <= MAX_LISTED:
        yield "edges", " ".join(f"{_name(instance, u)}-{_name(instance, v)}" for u, v in edges)
    if instance.intervals is not None and instance.n <= MAX_LISTED:
        yield (
            "intervals",
            " ".join(f"{_name(instance, v)}:[{a},{b}]" for v, (a, b) in enumerate(instance.intervals)),
        )


def _choice_rows(trial: Trial, *sides: str) -> Iterator[tuple[str, str]]:
    choices = [choice for choice in trial.choices if choice.side in sides]
    for choice in choices[:MAX_LISTED]:
        among = "" if choice.options == 1 else f" (one of {choice.options})"
        yield choice.side, f"took {choice.value}{among} at {choice.place}: {choice.source}"
    if len(choices) > MAX_LISTED:
        yield "", f"and {plural(len(choices) - MAX_LISTED, 'more choice')}, which --json lists"


def _hypothesis(instance: Instance, hypothesis: Hypothesis) -> str:
    if not _is_binary(instance):
        return _labeled(instance, enumerate(hypothesis.labels))
    members = _set(instance, hypothesis.vertices)
    if not hypothesis.centre:
        return members
    centre = "-".join(_name(instance, v) for v in hypothesis.centre)
    about = centre if len(hypothesis.centre) == 1 else f"the middle of {centre}"
    return f"{members}, the ball of radius {hypothesis.radius:g} about {about}"


def _is_binary(instance: Instance) -> bool:
    return isinstance(instance, Graph) or instance.labels == 2


def _labeled(instance: Instance, pairs: Iterable[tuple[int, int]]) -> str:
    return "{" + ", ".join(f"{_name(instance, v)}={label}" for v, label in pairs) + "}"


def _set(instance: Instance, vertices: Iterable[int]) -> str:
    return "{" + ", ".join(_name(instance, v) for v in vertices) + "}"


def _name(instance: Instance, vertex: int) -> str:
    """Quoted if it could be taken for punctuation. A faulty code may hold what is no vertex at all."""
    name = instance.name(vertex) if 0 <= vertex < instance.n else str(vertex)
    return name if re.fullmatch(r"[\w#.'+]+", name) else repr(name)
