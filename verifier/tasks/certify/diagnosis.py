"""What is found out about counterexamples after the sweep, to help the author mend the scheme."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from ballpress.encodings.checker import Checker
from ballpress.encodings.solver import Undecided
from ballpress.schemes.errors import InputError
from ballpress.schemes.reference.lines import lines_taken
from ballpress.schemes.trial import Reason, Trial
from ballpress.verifier import solvers
from ballpress.verifier.options import WorkerOptions
from ballpress.verifier.tasks.certify.groups import groups_of
from ballpress.verifier.tasks.certify.subjects import make_subject
from ballpress.verifier.tasks.certify.verdicts import Run
from ballpress.verifier.workers.calls import once

T = TypeVar("T")

# Whether a code has an answer is a question about all the samples of the instance. It is asked up to this
# order, of so many counterexamples, and none is waited for longer than this.
LARGEST_EXPLAINED, MOST_EXPLAINED, SECONDS = 16, 5, 5.0
LONGEST_EXPLAINED = 12  # slots; the ties of more multiply to too many codes on even a tiny graph
SECONDS_PER_REPLAY = 0.2


def diagnosed(runs: list[Run]) -> list[Run]:
    """The counterexamples with their lines, if there are several, and the first of each kind explained."""
    if len(runs) > 1:
        traced = _within(SECONDS + SECONDS_PER_REPLAY * len(runs), runs[0], lambda: _traced(runs))
        runs = [replace(run, lines=lines) for run, lines in zip(runs, traced)] if traced else runs
    firsts = {id(group.first) for group in groups_of(runs)[:MOST_EXPLAINED]}
    return [explained(run) if id(run) in firsts else run for run in runs]


def explained(run: Run) -> Run:
    """An inconsistent run with an answer that serves every sample of its code, or samples that none does."""
    if run.trial.reason is not Reason.INCONSISTENT or run.trial.instance.n > LARGEST_EXPLAINED:
        return run
    if len(run.trial.code or ()) > LONGEST_EXPLAINED:
        return run

    def explain() -> Trial:
        return Checker(make_subject(run.loaded, run.radius), solvers.solver("cadical")).explain(run.trial)

    return replace(run, trial=_within(SECONDS, run, explain) or run.trial)


def _traced(runs: Sequence[Run]) -> list[tuple[str, ...]]:
    subjects = {radius: make_subject(runs[0].loaded, radius) for radius in {run.radius for run in runs}}
    return [tuple(map(str, lines_taken(subjects[run.radius], run.trial))) for run in runs]


def _within(seconds: float, run: Run, work: Callable[[], T]) -> T | None:
    """The counterexample stands, whatever the scheme does on other samples."""
    with suppress(Undecided, InputError):
        return once(work, run.trial.instance, WorkerOptions(jobs=1, timeout=seconds))
    return None
