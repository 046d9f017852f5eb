"""Certifying a scheme or a lemma on a selection of instances, and running it on one sample."""

from __future__ import annotations

import json
import linecache
import math
import os
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ballpress.encodings.checker import Checker
from ballpress.schemes import Lemma
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Instance
from ballpress.schemes.language.places import Place
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.trial import Trial
from ballpress.verifier import solvers
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.instances.sources import Source
from ballpress.verifier.loading import Loaded, dependencies
from ballpress.verifier.loading.user_code import blamed_on
from ballpress.verifier.logs.files import keep
from ballpress.verifier.reports.advice import fork_advice
from ballpress.verifier.reports.spelling import reproducing_command
from ballpress.verifier.reports.trial_json import decode_trial, encode_trial
from ballpress.verifier.tasks.certify.verdicts import Certified, Inconclusive, Refuted, Run, Verdict
from ballpress.verifier.workers.job import Job, Json
from ballpress.verifier.workers.once import once
from ballpress.verifier.workers.settings import Settings
from ballpress.verifier.workers.sweep import sweep

# A user's scheme gets advice once a run has lasted this long, if it forks this often on an average instance.
SLOW_SECONDS = 3.0
MANY_FORKS = 100


def make_subject(loaded: Loaded, radius: int | None) -> Subject:
    with blamed_on(loaded.label):
        return Subject(loaded.cls, radius)


def source_for(loaded: Loaded, selection: Selection) -> Source:
    """A lemma may be tried on any family. A scheme takes only graphs of its own."""
    return selection.source(loaded.cls.family, binding=not issubclass(loaded.cls, Lemma))


def claim_record(loaded: Loaded, radius: int | None, family: str | None = None) -> dict[str, Json]:
    """What a log says was claimed."""
    subject = make_subject(loaded, radius)
    return {
        "scheme": loaded.identity(),
        "radius": radius,
        "family": family or loaded.cls.family,
        "declarations": json.loads(json.dumps(subject.declarations())),
        "encoding": dependencies.digest(dependencies.engine().values()),
    }


def portable(trial: Trial, loaded: Loaded) -> Json:
    """The trial for a log. The message of an exception may name the scheme's folder, and a log must not."""
    filename = loaded.file.filename if loaded.file else loaded.label
    folder = os.path.dirname(os.path.abspath(filename)).rstrip(os.sep)
    return encode_trial(replace(trial, detail=trial.detail.replace(folder + os.sep, "")) if folder else trial)


@dataclass
class _Harvest:
    instances: int
    reached: set[int]
    forks: Counter[Place]
    proofs: dict[str, bytes]
    scripts: dict[str, bytes]


class Certify(Job[Trial | None]):
    """The result for an instance is its counterexample, or None."""

    kind = "certify"

    def __init__(
        self, loaded: Loaded, radius: int | None, family: str | None, settings: Settings, smtlib: Path | None
    ) -> None:
        self.loaded, self.radius, self.family, self.smtlib = loaded, radius, family, smtlib
        self.solver, self.proof = settings.solver, settings.proof
        self.simplify, self.timeout = settings.simplify, settings.timeout
        # Finding the lines reached takes further queries, which `check` could not pose again.
        self.probing = loaded.probe is not None and not self.proof and smtlib is None
        self.state = {"reached_lines": []} if self.probing else None
        self.forks: Counter[Place] = Counter()
        self.checked = 0
        self.advise: Callable[[str], None] | None = None
        self.advice_due = time.monotonic() + SLOW_SECONDS

    def start(self) -> None:
        solver, self.prover, self.exporter = solvers.solver(self.solver), None, None
        if self.proof or self.smtlib:
            from ballpress.verifier.logs.queries import ExportingSolver, ProvingSolver

            if self.proof:
                solver = self.prover = ProvingSolver()
            if self.smtlib:
                solver = self.exporter = ExportingSolver(solver)
        probe = self.loaded.probe.hits if self.loaded.probe and self.probing else None
        self.checker = Checker(make_subject(self.loaded, self.radius), solver, self.simplify, probe)
        self.forks, self.checked = Counter(), 0

    def run(self, instances: Sequence[Instance]) -> Iterator[Trial | None]:
        if not self.loaded.shipped:  # one slow instance gives no harvest to advise from
            period = self.timeout / 4 if self.timeout else SLOW_SECONDS
            signal.signal(signal.SIGVTALRM, self._report_advice)
            signal.setitimer(signal.ITIMER_VIRTUAL, period, period)
        for instance, holds in zip(instances, self.checker.check(instances), strict=True):
            self.checked += 1
            yield None if holds else self.checker.counterexample(instance)

    def _report_advice(self, *_: object) -> None:
        if self.checker.forks.total() >= MANY_FORKS:
            self.report(fork_advice(self.checker.forks))

    def harvest(self) -> _Harvest:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        checked, forks = self.checked, self.checker.forks - self.forks
        self.checked, self.forks = 0, Counter(self.checker.forks)
        proofs, scripts = (wrapper.take() if wrapper else {} for wrapper in (self.prover, self.exporter))
        return _Harvest(checked, self.checker.reached, forks, proofs, scripts)

    def absorb(self, harvest: _Harvest) -> None:
        self.checked += harvest.instances
        self.forks += harvest.forks
        if self.state and self.probing:
            self.state = {"reached_lines": sorted(harvest.reached.union(self.state["reached_lines"]))}
        else:
            self.state = None  # some instances ran with no probe, so nothing is known
        if self.folder:
            keep(self.folder, harvest.proofs)
        if self.smtlib:
            keep(self.smtlib, harvest.scripts)

    def refutes(self, result: Trial | None) -> bool:
        return result is not None

    def title(self) -> list[str]:
        return [self.loaded.title(), *([] if self.radius is None else [f"radius-{self.radius}"])]

    def claim(self) -> dict[str, Json]:
        return claim_record(self.loaded, self.radius, self.family)

    def encode(self, result: Trial | None) -> Json:
        return result and portable(result, self.loaded)

    def decode(self, data: Json) -> Trial:
        return decode_trial(data)

    def hear(self, partial: Json) -> None:
        if not self.timeout:  # with one, the advice comes with the verdict
            self._advise(partial)

    def consider_advice(self, *_: object) -> None:
        if time.monotonic() >= self.advice_due and self.forks.total() >= MANY_FORKS * max(1, self.checked):
            self._advise(fork_advice(self.forks))

    def _advise(self, advice: str | None) -> None:
        if advice and self.advise:
            self.advise(advice)
            self.advise, self.advice_due = None, math.inf

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"advise": None}  # it belongs to the main process

    def unreached(self) -> list[tuple[int, str]] | None:
        if not self.state or not self.loaded.file:
            return None
        lines = self.loaded.unreached(self.state["reached_lines"])
        return [(line, linecache.getline(self.loaded.file.filename, line).strip()) for line in lines]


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
    job = Certify(loaded, radius, selection.family, settings, None if smtlib is None else Path(smtlib))
    notes: list[str] = []
    job.advise = advise or notes.append
    found = sweep(job, source, settings, None if loaded.shipped else job.consider_advice)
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
        unreached=job.unreached() if kind is Certified else None,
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


def only_instance(loaded: Loaded, selection: Selection) -> Instance:
    items = iter(source_for(loaded, selection))
    first = next(items)
    if second := next(items, None):
        raise InputError(f"{second.place}: a sample is taken on one graph, and this is a second")
    return first.instance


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
