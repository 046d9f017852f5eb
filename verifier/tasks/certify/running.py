"""`run`: one sample through every choice."""

from __future__ import annotations

import os
from collections.abc import Mapping

from ballpress.encodings.checker import Checker
from ballpress.schemes import Lemma
from ballpress.schemes.graph import Instance
from ballpress.schemes.trial import Trial
from ballpress.verifier import solvers
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.loading import Loaded
from ballpress.verifier.options import Radius, Settings
from ballpress.verifier.reports.spelling import reproducing_command
from ballpress.verifier.tasks.certify.diagnosis import explained
from ballpress.verifier.tasks.certify.subjects import make_subject, radius_of
from ballpress.verifier.tasks.certify.verdicts import Run
from ballpress.verifier.workers.calls import once


def as_run(trial: Trial, loaded: Loaded, radius: Radius, selection: Selection, place: str = "") -> Run:
    radius = radius_of(trial, loaded, radius)
    family = selection.family_name if issubclass(loaded.cls, Lemma) else None
    if family and ":" in family:  # one run has no need of the user's predicate
        family = "connected"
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
    make_subject(loaded, radius)

    def attempt() -> Trial:
        return Checker(make_subject(loaded, radius), solvers.solver(settings.solver)).run(
            instance, dict(sample)
        )

    return explained(as_run(once(attempt, instance, settings), loaded, radius, selection))
