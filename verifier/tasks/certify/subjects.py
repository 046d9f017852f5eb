"""A loaded claim as a subject to run, and the instances that it takes."""

from __future__ import annotations

from ballpress.schemes import EACH_RADIUS, Lemma
from ballpress.schemes.errors import InputError
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.trial import Trial
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.instances.sources import Source
from ballpress.verifier.loading import Loaded
from ballpress.verifier.loading.user_code import blamed_on
from ballpress.verifier.options import Radius


def stated_subject(loaded: Loaded, radius: Radius) -> Subject:
    """The claim as it is stated, which may be for each radius."""
    with blamed_on(loaded.label):
        return Subject(loaded.cls, radius)


def make_subject(loaded: Loaded, radius: Radius) -> Subject:
    """The claim, ready to run."""
    subject = stated_subject(loaded, radius)
    if subject.radius == EACH_RADIUS:
        raise InputError(f"{loaded.label} is claimed for each radius, and this takes one; give --radius R")
    return subject


def radius_of(trial: Trial, loaded: Loaded, claimed: Radius) -> int | None:
    """The radius with which to run a trial again."""
    if isinstance(claimed, int):
        return claimed
    return trial.radius if EACH_RADIUS in (claimed, loaded.cls.radius) else None


def source_for(loaded: Loaded, selection: Selection) -> Source:
    """A lemma may be tried on any family. A scheme takes only graphs of its own."""
    return selection.source(loaded.cls.family, binding=not issubclass(loaded.cls, Lemma))
