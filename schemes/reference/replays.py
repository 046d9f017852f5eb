"""Running a recorded trial again, with the choices that it made."""

from __future__ import annotations

from dataclasses import replace

from ballpress.schemes.errors import InputError
from ballpress.schemes.language.concept_classes import sample_mask
from ballpress.schemes.language.context import Context, tables_for
from ballpress.schemes.language.run import COMPRESS
from ballpress.schemes.language.shared_choices import SharedChoices
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.choices import Chooser
from ballpress.schemes.reference.codes import Compressed, oversize, pack
from ballpress.schemes.reference.overloads import Answers
from ballpress.schemes.reference.trials import attempt, ended, start
from ballpress.schemes.trial import SHARED, Choice, Failure, Trial


def recorded_context(subject: Subject, recorded: Trial) -> Context:
    """A context on which `rerun` meets the shared choices of the trial."""
    if recorded.variant not in range(len(subject.claim.variants)):
        raise InputError(f"{subject.name} has no variant {recorded.variant}")
    shared = SharedChoices(recorded=[choice.index for choice in recorded.choices if choice.side == SHARED])
    tables = tables_for(subject, recorded.instance, shared)
    return Context(subject, recorded.instance, recorded.variant, tables)


def replay(subject: Subject, recorded: Trial) -> Trial:
    """Run a recorded trial again."""
    trial = rerun(recorded_context(subject, recorded), recorded)
    if len(trial.choices) != len(recorded.choices):
        made, expected = len(trial.choices), len(recorded.choices)
        raise InputError(f"the run makes {made} choices, and {expected} were recorded")
    return trial


def rerun(context: Context, recorded: Trial) -> Trial:
    """The run with the same sample and free choices, under the shared choices of the context.

    Its `samples` are kept if they all get its code, and no answer serves them.
    """
    trial, *runs = (
        attempt(context, start(context, run.sample), Chooser([choice.index for choice in _free(run)]))
        for run in (recorded, *recorded.samples)
    )
    code = code_of(context, trial) if runs else None
    if code is None or any(code_of(context, run) != code for run in runs):
        return trial
    overload = Answers(context).overload([sample_mask(run.sample, context.n) for run in runs])
    if overload is None:
        return trial
    trial = replace(
        trial,
        instance=context.tables.annotated,
        choices=(*context.tables.choices.made.values(), *_free(trial)),
        samples=tuple(_compression(run) for run in runs),
    )
    return trial if trial.reason else ended(trial, overload)


def _free(trial: Trial) -> tuple[Choice, ...]:
    return tuple(choice for choice in trial.choices if choice.side != SHARED)


def _compression(run: Trial) -> Trial:
    """The run up to its code."""
    choices = tuple(choice for choice in run.choices if choice.side == COMPRESS)
    return Trial(run.instance, run.sample, run.target, run.variant, choices, run.code, run.info)


def code_of(context: Context, trial: Trial) -> Compressed | None:
    """What the compressor passed on, unless it failed."""
    if trial.code is None:
        return None
    code = pack(context, trial.code, sample_mask(trial.sample, context.n), trial.info)
    return None if isinstance(code, Failure) or oversize(context, code) else code
