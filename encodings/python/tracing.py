"""Exploring a claim on one instance, lazily as far as it allows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from ballpress.encodings.python.explorer import Explorer, NotLazy, Path, PossibleValues
from ballpress.encodings.python.obligations import Walk
from ballpress.schemes.language import calls
from ballpress.schemes.language.calls import Offer
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.places import Place
from ballpress.schemes.language.run import COMPRESS, RECONSTRUCT, STATEMENT, Run
from ballpress.schemes.reference.steps import cover_tracks


class Trace:
    """Without `possible`, a side that needs the value of a pick is not lazy."""

    def __init__(
        self,
        context: Context,
        possible: PossibleValues | None = None,
        probe: set[int] | None = None,
        forks: Counter[Place] | None = None,
    ) -> None:
        self.context = context
        side, call = (STATEMENT, calls.statement) if context.subject.is_lemma else (COMPRESS, _compress)
        self._explorer = Explorer(context, side, call, possible, probe, forks)
        self._code_explorer = Explorer(context, RECONSTRUCT, calls.reconstruct, probe=probe)

    @cached_property
    def sample_paths(self) -> list[Path] | None:
        """The paths of `compress` or `statement`, if it never reads the sample plainly."""
        return None if self.context.subject.any_code else self._explorer.lazy_paths()

    @cached_property
    def code_paths(self) -> list[Path] | None:
        """The paths of `reconstruct`, if it never reads the code plainly. A lemma has none."""
        context = self.context
        if context.subject.is_lemma:
            return []
        cover_tracks(Context(context.subject, context.instance, context.variant))
        return self._code_explorer.lazy_paths()

    @property
    def obstacle(self) -> NotLazy | None:
        """What was found to keep a side from being lazy."""
        return self._explorer.obstacle or self._code_explorer.obstacle

    def plain_paths(self, sample: int | None) -> Iterator[Path]:
        return self._explorer.plain_paths(sample)

    def walk(self, path: Path) -> Walk:
        """The obligations of one path of `compress` or `statement`, with a lazy reconstructor if
        there is one."""
        walk = Walk(self.context, path)
        if walk.reached is not None:
            if self.context.subject.is_lemma:
                walk.state(path.result)
            else:
                walk.offer(path.result)
                walk.reconstruct(self.code_paths or ())
        return walk

    def walks(self) -> list[Walk] | None:
        """Those of every path, if both sides are lazy."""
        if self.sample_paths is None or self.code_paths is None:
            return None
        return [self.walk(path) for path in self.sample_paths]


def _compress(run: Run) -> Offer:
    offer = calls.compress(run)
    if run.plain:  # the code carries the labels of its vertices, so the path must know them
        for slot in offer.slots:
            if type(slot) is int:
                run.holds(None, slot)
    return offer
