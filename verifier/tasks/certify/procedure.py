"""`certify` from start to end."""

from __future__ import annotations

import linecache
import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ballpress.encodings.code_sizes import CodeSizes
from ballpress.encodings.reading import Dependence
from ballpress.schemes.language.reachable import lines_used_by, names_used_by
from ballpress.schemes.trial import Reason, Trial
from ballpress.verifier.instances.numberings import Numberings
from ballpress.verifier.instances.selection import Selection, name_of_family
from ballpress.verifier.loading import Loaded
from ballpress.verifier.options import Radius, Settings
from ballpress.verifier.sweeps.roles import Observer, Topic
from ballpress.verifier.sweeps.sweep import sweep
from ballpress.verifier.tasks.certify.advice import Adviser
from ballpress.verifier.tasks.certify.diagnosis import diagnosed
from ballpress.verifier.tasks.certify.job import Byproducts, Certify
from ballpress.verifier.tasks.certify.running import as_run
from ballpress.verifier.tasks.certify.subjects import source_for, stated_subject
from ballpress.verifier.tasks.certify.verdicts import Certified, Inconclusive, Refuted, Run, Verdict

if TYPE_CHECKING:
    from ballpress.verifier.tasks.certify.record import CertifyState


class _Gathering(Observer[Trial | None]):
    """Gathers the by-products of a `Certify`. The lines and the sizes are None if they are not known."""

    def __init__(self, job: Certify, adviser: Adviser) -> None:
        self._job, self._adviser = job, adviser
        self.reached: set[int] | None = set() if job.probing else None
        self.dependence = Dependence()
        self.sizes: CodeSizes | None = CodeSizes()

    def hear(self, partial: str) -> None:
        if not self._job.timeout:  # with one, the advice comes with the verdict
            self._adviser.give(partial)

    def absorb(self, byproducts: Byproducts) -> Mapping[str, bytes]:
        if not self._job.loaded.shipped:
            self._adviser.count(byproducts.instances, byproducts.unfollowed)
        if self._job.probing and self.reached is not None:
            self.reached |= byproducts.reached
        else:
            self.reached = None
        self.dependence |= byproducts.dependence
        self.sizes = self.sizes and self.sizes | byproducts.sizes
        if self._job.smtlib:
            from ballpress.verifier.logs.files import keep

            keep(self._job.smtlib, byproducts.scripts)
        return byproducts.refutations

    def state(self) -> CertifyState:
        from ballpress.verifier.tasks.certify.record import CertifyState

        return CertifyState(
            None if self.reached is None else sorted(self.reached), self.dependence, self.sizes
        )

    def restore(self, state: CertifyState) -> None:
        self.reached = None if state.reached_lines is None else set(state.reached_lines)
        self.dependence, self.sizes = state.dependence, state.sizes

    def unreached(self, selection: Selection) -> list[tuple[int, str]] | None:
        loaded = self._job.loaded
        if self.reached is None or not loaded.file:
            return None
        of_families = lines_used_by([loaded.cls.family, selection.family], loaded.file.filename)
        lines = [line for line in loaded.unreached(self.reached) if line not in of_families]
        return [(line, linecache.getline(loaded.file.filename, line).strip()) for line in lines]


def _topic(job: Certify, family: str | None) -> Topic[Any]:
    from ballpress.verifier.tasks.certify.record import topic  # a run with no log needs no records

    return topic(job.loaded, job.radius, family, job.numberings)


def certify_claim(
    loaded: Loaded,
    selection: Selection,
    settings: Settings,
    radius: Radius = None,
    smtlib: str | os.PathLike[str] | None = None,
    advise: Callable[[str], None] | None = None,
) -> Verdict:
    """Advice on a slow scheme goes to `advise` as soon as there is any, or else into the verdict's notes."""
    subject = stated_subject(loaded, radius)
    source = source_for(loaded, selection)
    if smtlib is not None:
        settings = replace(settings, simplify=False)
    job = Certify(loaded, radius, source, settings, None if smtlib is None else Path(smtlib))
    notes: list[str] = []
    gathering = _Gathering(job, Adviser(advise or notes.append))
    found = sweep(job, source, settings, partial(_topic, job, selection.family_name), gathering)
    notes += [finding.result.partial for finding in found.unfinished if finding.result.partial][:1]
    if smtlib is not None and found.resumed:
        notes.append("the queries of the instances resumed from the log were not exported")
    if found.failures and source.shrinks_in:
        notes.append(
            "a counterexample from a random graph is shrunk within the family, and may not be a smallest"
        )
    only_set_systems = source.set_systems == source.selected
    covers = job.numberings.sentences(gathering.dependence, found.by_order, not only_set_systems)
    if job.numberings is Numberings.ALL:  # a file would give the points in their old order
        selection = replace(selection, concepts=None)
    runs = [
        as_run(f.result, loaded, radius, selection, f.item.place)
        for f in found.failures
        if f.result is not None
    ]
    if subject.radius is None and any(_lacked_a_radius(run) for run in runs):
        notes.append("self.radius was None; if the scheme needs a radius, give --radius R or --radius each")
    kind = Refuted if runs else Inconclusive if found.unfinished else Certified
    sizes = gathering.sizes if kind is Certified and not subject.is_lemma else None
    if sizes and not sizes.size_binds and subject.labeled:
        notes.append(
            "no instance has more vertices than the size, so keeping the whole sample would pass too"
        )
    return kind(
        scheme=loaded.label,
        claim=subject.describe(only_set_systems),
        declarations=subject.declarations(),
        scope=source.describe(),
        covers=covers + subject.covers(),
        family=name_of_family(selection.family or loaded.cls.family),
        by_order=found.by_order,
        resumed=found.resumed,
        left_out=source.left_out,
        counterexamples=diagnosed(sorted(runs, key=lambda run: run.trial.instance.n)),
        sizes=sizes,
        unfinished=[(finding.item, finding.result) for finding in found.unfinished],
        unreached=gathering.unreached(selection) if kind is Certified else None,
        notes=source.notes + notes,
        log=found.log,
    )


def _lacked_a_radius(run: Run) -> bool:
    tripped_on_none = run.trial.reason is Reason.RAISED and "None" in run.trial.detail
    return tripped_on_none and "radius" in names_used_by(run.loaded.cls)
