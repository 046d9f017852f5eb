"""Whole runs on one sample. This is the definition of failure that every verdict must agree with."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice

from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.errors import InputError
from ballpress.schemes.language.concept_classes import sample_labels, sample_mask, set_mask
from ballpress.schemes.language.context import Context
from ballpress.schemes.reference.answers import Rebuilt
from ballpress.schemes.reference.choices import Chooser, Diverged, Hints, every_way
from ballpress.schemes.reference.code_table import CodeTable
from ballpress.schemes.reference.codes import Compressed, codes_within, oversize, pack
from ballpress.schemes.reference.outcomes import first_side, outcomes, two_results
from ballpress.schemes.reference.steps import (
    Offered,
    compress_once,
    cover_tracks,
    reconstruct_once,
    state_once,
)
from ballpress.schemes.trial import NEGATIVE, POSITIVE, Failure, Hypothesis, Reason, Trial

MOST_TRIED = 20  # codes that a trial shows, of a scheme with no compressor


def start(context: Context, sample: Mapping[int, int]) -> Trial:
    """The record of a run that has not begun. Raises `InputError` unless the sample is realizable."""
    for vertex, label in sample.items():
        if vertex not in range(context.n) or label not in range(context.labels):
            problem = "the instance has no such vertex or label"
            raise InputError(f"the sample gives {vertex} the label {label}; {problem}")
    target = context.concepts.realizing(sample_mask(sample, context.n))
    if target is None:
        raise InputError("the sample is not realizable: no concept of the class agrees with it")
    return Trial(context.instance, dict(sorted(sample.items())), target, context.variant)


def attempt(context: Context, trial: Trial, chooser: Chooser) -> Trial:
    """Run the claim on a started trial."""
    sample = sample_mask(trial.sample, context.n)
    chooser.shown = []
    if context.subject.is_lemma:
        failure = state_once(context, sample, chooser)
    else:
        trial, failure = _round_trip(context, trial, sample, chooser)
    choices = (*context.tables.choices.made.values(), *chooser.shown)
    trial = replace(trial, instance=context.tables.annotated, choices=choices)
    return ended(replace(trial, target=_chosen_target(context, sample, chooser) or trial.target), failure)


def _chosen_target(context: Context, sample: int, chooser: Chooser) -> Hypothesis | None:
    """The first ball that the compressor chose, of those that are concepts and realize the sample."""
    for ball in chooser.balls:
        given = set_mask(mask_of(ball), context.n)
        if not sample & ~given and context.concepts.includes(given):
            return Rebuilt(None, given, given, (*ball.ends, ball.radius)).hypothesis(context.n)
    return None


def ended(trial: Trial, failure: Failure | None) -> Trial:
    if failure is None:
        return trial
    return replace(trial, reason=failure.reason, detail=failure.detail, offender=failure.offender)


def attempts(context: Context, trial: Trial, hints: Hints | None = None) -> Iterator[Trial]:
    """The run under every resolution of the free choices, the hinted ones first."""
    try:
        for chooser in every_way(hints):
            yield attempt(context, trial, chooser)
    except Diverged:
        sample = sample_mask(trial.sample, context.n)
        outcomes(context.anew(), first_side(context), sample)  # this may tell which side it was
        raise two_results(context, "reconstruct", sample, "made a choice", "no longer made it") from None


def _round_trip(
    context: Context, trial: Trial, sample: int, chooser: Chooser
) -> tuple[Trial, Failure | None]:
    offered = offer(context, sample, chooser)
    if isinstance(offered, Failure):
        return replace(trial, tried=tuple(_tried(context, trial, sample))), offered
    slots, info = offered
    code = pack(context, slots, sample, info)
    if isinstance(code, Failure):
        shown = slots if context.subject.ordered else sorted(slot for slot in set(slots) if slot is not None)
        return replace(trial, code=tuple(shown), info=info), code
    trial = replace(trial, code=code.vertices, info=info)
    if failure := oversize(context, code):
        return trial, failure
    if context.subject.any_answer:
        return trial, None
    return _reconstruction(context, trial, sample, code, chooser)


def _reconstruction(
    context: Context, trial: Trial, sample: int, code: Compressed, chooser: Chooser
) -> tuple[Trial, Failure | None]:
    cover_tracks(context)
    rebuilt = reconstruct_once(context, code, chooser)
    trial = replace(trial, reconstruction=rebuilt.hypothesis(context.n))
    if rebuilt.given and (wrong := sample & ~rebuilt.tolerated):
        first = min(members_of(wrong), key=lambda bit: bit % context.n)
        return trial, _misclassified(context, first, rebuilt.given)
    return trial, rebuilt.failure


def _tried(context: Context, trial: Trial, sample: int) -> Iterator[Trial]:
    """If there is no compressor, how each of the first codes of the sample fails."""
    for code in islice(codes_within(context, sample), MOST_TRIED if context.subject.any_code else 0):
        offered = replace(trial, code=code.vertices, info=code.info)
        runs = (ended(*_reconstruction(context, offered, sample, code, way)) for way in every_way())
        yield next((run for run in runs if run.reason), offered)


def offer(context: Context, sample: int, chooser: Chooser) -> Offered | Failure:
    """What the compressor gives. With no compressor, the first code that serves the sample."""
    if not context.subject.any_code:
        return compress_once(context, sample, chooser)
    table = CodeTable(context)
    count = 0
    for code in codes_within(context, sample):
        if table.serves(code, sample):
            return Offered(code.vertices, code.info)
        count += 1
    shown = f"; the first {MOST_TRIED} of {count:,} are shown" if count > MOST_TRIED else ""
    return Failure(Reason.STUCK, f"no code within the size serves the sample{shown}")


def _misclassified(context: Context, bit: int, given: int) -> Failure:
    label, vertex = divmod(bit, context.n)
    name = context.instance.name(vertex)
    if context.labels > 2:
        other = sample_labels(given, context.n)[vertex]
        detail = f"{name} has label {label}, and the reconstruction gives it {other}"
    else:
        sign, side = {POSITIVE: ("positive", "outside"), NEGATIVE: ("negative", "inside")}[label]
        detail = f"the {sign} vertex {name} is {side} the reconstruction"
        detail += ", by more than the slack" if context.slack else ""
    return Failure(Reason.INCONSISTENT, detail, vertex)
