"""Whether one answer serves all the samples of a code, by summaries if they can follow the compressor."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import TypeVar

from ballpress.encodings.fewest import Overload, fewest_samples, some_samples
from ballpress.encodings.kernel.guards import Diagrams
from ballpress.encodings.python.control import CannotFollow
from ballpress.encodings.python.summaries.machine import Summaries
from ballpress.encodings.python.summaries.sharers import summarized_sharers
from ballpress.encodings.python.summaries.vocabulary import SUMMARY_MODELS
from ballpress.encodings.search import FEW_VERTICES, MOST_REPLAYS
from ballpress.encodings.tactics.vertex_order import narrow_order
from ballpress.schemes.errors import NotDeterministic
from ballpress.schemes.language.concept_classes import sample_labels, sample_mask
from ballpress.schemes.language.context import Context
from ballpress.schemes.reference.codes import Compressed
from ballpress.schemes.reference.overloads import Answers, Sharers, sharers_by_code
from ballpress.schemes.reference.replays import code_of, rerun
from ballpress.schemes.reference.trials import attempts, start
from ballpress.schemes.trial import Trial

T = TypeVar("T")


class _NoSuchRun(NotDeterministic):
    """Summaries let ties go every way, so they may have runs that Python does not."""


class Overloads:
    """The codes of a compressor on one instance. Unless it may `summarize`, each sample is run."""

    def __init__(self, context: Context, summarize: bool = True) -> None:
        self.context, self.answers = context, Answers(context)
        self._summarize = summarize and context.n > FEW_VERTICES

    def exist(self) -> bool:
        def confirmed() -> bool:
            first = next((sharers for sharers in self._sharers if self._is_overloaded(sharers)), None)
            return first is not None and bool(self._trial(some_samples(self.answers, first)))

        return self._on_some_route(confirmed)

    def counterexample(self, sample: int | None = None) -> Trial | None:
        """The fewest samples that overload a code. With a `sample`, only its own codes count."""

        def has_sample(sharers: Sharers) -> bool:
            return sample is None or sharers.has(
                sample, ~sample & self.context.bits_of(range(self.context.n))
            )

        def find() -> Trial | None:
            overloaded = [s for s in self._sharers if has_sample(s) and self._is_overloaded(s)]
            overloaded.sort(key=lambda sharers: _simplest_first(sharers.code))
            return self._trial(fewest_samples(self.answers, overloaded), sample) if overloaded else None

        return self._on_some_route(find)

    def explain(self, trial: Trial) -> Trial:
        """The trial with an answer that serves every sample of its code, or with samples that none does."""

        def find() -> Trial:
            code = code_of(self.context, trial)
            sharers = next((sharers for sharers in self._sharers if sharers.code == code), None)
            if sharers is None:
                raise self._no_such_run(sample_mask(trial.sample, self.context.n))
            if self._is_overloaded(sharers):
                return replace(trial, samples=self._trial(fewest_samples(self.answers, [sharers])).samples)
            return replace(trial, serving=self.answers.one_for(sharers.union))

        return self._on_some_route(find)

    @cached_property
    def _sharers(self) -> list[Sharers]:
        context = self.context.with_new_objects()
        if not self._summarize:
            return sharers_by_code(context)
        guards = Diagrams(context, narrow_order(context.instance))
        return summarized_sharers(Summaries(context, guards, SUMMARY_MODELS, None, every_failure=True))

    def _on_some_route(self, find: Callable[[], T]) -> T:
        if self._summarize:
            try:
                return find()
            except (CannotFollow, MemoryError, _NoSuchRun):
                self._summarize = False
                vars(self).pop("_sharers", None)
        return find()

    def _is_overloaded(self, sharers: Sharers) -> bool:
        return not self.answers.can_serve(sharers.union)

    def _trial(self, overload: Overload, sample: int | None = None) -> Trial:
        """The overload as the reference interpreter finds it, on objects on which nothing has run."""
        runs = [self._run(overload.sharers, each) for each in overload.samples]
        first = runs[0] if sample is None else self._run(overload.sharers, sample)
        trial = rerun(self.context.anew(), replace(first, samples=tuple(runs)))
        if not trial.samples:
            raise self._no_such_run(overload.samples[0])
        return trial if overload.are_fewest else replace(trial, detail=f"{trial.detail}; fewer may be enough")

    def _run(self, sharers: Sharers, sample: int) -> Trial:
        """A run that gives the sample this code."""
        context = self.context.with_new_objects()
        runs = attempts(context, start(context, sample_labels(sample, context.n)), sharers.hints(sample))
        for run in islice(runs, MOST_REPLAYS if self._summarize else None):
            if code_of(context, run) == sharers.code:
                return run
        raise self._no_such_run(sample)

    def _no_such_run(self, sample: int) -> NotDeterministic:
        return _NoSuchRun(
            f"{self.context.subject.name}.compress gave the sample {sample_labels(sample, self.context.n)} "
            "(vertex: label) a code, and did not give it again. It must be deterministic"
        )


def _simplest_first(code: Compressed) -> tuple[int, str]:
    return len(set(code.vertices) - {None}), repr(code)
