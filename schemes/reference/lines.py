"""Which lines of a claim a recorded run takes."""

from __future__ import annotations

import sys
from dataclasses import replace
from types import FrameType
from typing import Any

from ballpress.schemes.language.places import Place
from ballpress.schemes.language.run import running
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.choices import ChoosingRun
from ballpress.schemes.reference.replays import recorded_context, rerun
from ballpress.schemes.trial import Trial


def lines_taken(subject: Subject, trial: Trial) -> list[Place]:
    """Each once, in order. Preprocessing is left out, since a first run has done it."""
    context, taken = recorded_context(subject, trial), set()
    rerun(context, trial)

    def note(frame: FrameType, event: str, argument: object) -> Any:
        if event == "line":
            taken.add(Place(frame.f_code.co_filename, frame.f_lineno))
        return note

    def enter(frame: FrameType, event: str, argument: object) -> Any:
        run = running.get()
        is_shown = isinstance(run, ChoosingRun) and run.chooser.shown is not None
        # Whether a comprehension or a lambda is entered says nothing of the case that the run is in.
        is_named = not frame.f_code.co_name.startswith("<")
        return note if is_shown and is_named and frame.f_code.co_filename in subject.files else None

    before = sys.gettrace()
    sys.settrace(enter)
    try:
        rerun(context, replace(trial, samples=()))
    finally:
        sys.settrace(before)
    return sorted(taken)
