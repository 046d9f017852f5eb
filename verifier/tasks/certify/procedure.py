"""`certify` and `run` from start to end."""

from __future__ import annotations

import linecache
import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ballpress.encodings.checker import Checker
from ballpress.schemes import Lemma
from ballpress.schemes.graph import Instance
from ballpress.schemes.trial import Trial
from ballpress.verifier import solvers
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.loading import Loaded
from ballpress.verifier.logs.files import keep
from ballpress.verifier.options import Settings
from ballpress.verifier.reports.spelling import reproducing_command
from ballpress.verifier.reports.trial_json import decode_trial
from ballpress.verifier.sweeps.roles import Observer, Topic
from ballpress.verifier.sweeps.sweep import sweep
from ballpress.verifier.tasks.certify.advice import Adviser
from ballpress.verifier.tasks.certify.job import Byproducts, Certify, make_subject, source_for
from ballpress.verifier.tasks.certify.record import CertifyRecord, CertifyState, claim_of, portable, title_of
from ballpress.verifier.tasks.certify.verdicts import Certified, Inconclusive, Refuted, Run, Verdict
from ballpress.verifier.workers.calls import once


class _Gathering(Observer[Trial | None]):
    """Gathers the by-products of a `Certify`."""

    state: CertifyState | None

    def __init__(self, job: Certify, adviser: Adviser) -> None:
        self._job, self._adviser = job, adviser
        self.state = CertifyState([]) if job.probing else None

    def hear(self, partial: str) -> None:
        if not self._job.timeout:  # with one, the advice comes with the verdict
            self._adviser.give(partial)

    def absorb(self, byproducts: Byproducts) -> Mapping[str, bytes]:
        if not self._job.loaded.shipped:
            self._adviser.count(byproducts.instances, byproducts.forks)
        if self.state and self._job.probing:
            self.state = CertifyState(sorted(byproducts.reached.union(self.state.reached_lines)))
        else:
            self.state = None  # some instances ran with no probe, so nothing is known
        if self._job.smtlib:
            keep(self._job.smtlib, byproducts.scripts)
        return byproducts.refutations

    def unreached(self) -> list[tuple[int, str]] | None:
        loaded = self._job.loaded
        if not self.state or not loaded.file:
            return None
        lines = loaded.unreached(self.state.reached_lines)
        return [(line, linecache.getline(loaded.file.filename, line).strip()) for line in lines]


def _topic(loaded: Loaded, radius: int | None, family: str | None) -> Topic[Any]:
    claim = claim_of(loaded, radius, family)
    return Topic(CertifyRecord, title_of(loaded, radius), claim, partial(portable, loaded), decode_trial)


def certify_claim(
    loaded: Loaded,
    selection: Selection,
    settings: Settings,
    radius: int | None = None,
    smtlib: str | os.PathLike[str] | None = None,
    advise: Callable[[str], None] | None = None,
) -> Verdict:
    """Advice on a slow scheme goes to `advise` as soon as there is any, or else into the verdict's notes."""
    subject = make_subject(loaded, radius)
    source = source_for(loaded, selection)
    if smtlib is not None:
        settings = replace(settings, simplify=False)
    job = Certify(loaded, radius, settings, None if smtlib is None else Path(smtlib))
    notes: list[str] = []
    gathering = _Gathering(job, Adviser(advise or notes.append))
    found = sweep(job, source, settings, partial(_topic, loaded, radius, selection.family), gathering)
    notes += [finding.result.partial for finding in found.unfinished if finding.result.partial][:1]
    if smtlib is not None and found.resumed:
        notes.append("the queries of the instances resumed from the log were not exported")
    if found.failures and source.shrinks_in:
        notes.append(
            "a counterexample from a random graph is shrunk within the family, and may not be a smallest"
        )
    only_set_systems = source.set_systems == source.selected
    numbering = [] if only_set_systems else ["Each graph was taken in one numbering of its vertices."]
    runs = [
        as_run(f.result, loaded, radius, selection, f.item.place)
        for f in found.failures
        if f.result is not None
    ]
    kind = Refuted if runs else Inconclusive if found.unfinished else Certified
    return kind(
        scheme=loaded.label,
        claim=subject.describe(only_set_systems),
        declarations=subject.declarations(),
        scope=source.describe(),
        covers=numbering + subject.covers(),
        family=selection.family or loaded.cls.family,
        by_order=found.by_order,
        resumed=found.resumed,
        left_out=source.left_out,
        counterexamples=sorted(runs, key=lambda run: run.trial.instance.n),
        unfinished=[(finding.item, finding.result) for finding in found.unfinished],
        unreached=gathering.unreached() if kind is Certified else None,
        notes=source.notes + notes,
        log=found.log,
    )


def as_run(trial: Trial, loaded: Loaded, radius: int | None, selection: Selection, place: str = "") -> Run:
    family = selection.family if issubclass(loaded.cls, Lemma) else None
    concepts = selection.concepts
    in_file = isinstance(concepts, str | os.PathLike) and os.path.isfile(concepts)
    options = {"concepts": concepts if in_file else None, "radius": radius, "family": family}
    command = reproducing_command(trial, loaded.label, options) if loaded.named else None
    return Run(trial, loaded, radius, family, command, place)


def run_sample(
    loaded: Loaded,
    instance: Instance,
    sample: Mapping[int, int],
    radius: int | None,
    selection: Selection,
    settings: Settings,
) -> Run:
    """Try every choice. Raises `Undecided` if time runs out."""

    def attempt() -> Trial:
        return Checker(make_subject(loaded, radius), solvers.solver(settings.solver)).run(
            instance, dict(sample)
        )

    return as_run(once(attempt, instance, settings), loaded, radius, selection)
