"""The reconstructor as a table: one answer for each code, however the compressor arrived at it."""

from __future__ import annotations

from collections.abc import Sequence

from ballpress.encodings.paths.explorer import Path, repeat, worth_repeating
from ballpress.schemes.concrete.codes import Compressed, oversize, pack
from ballpress.schemes.concrete.interpreter import not_deterministic
from ballpress.schemes.concrete.steps import cover_tracks, reconstructions
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.events import Failure
from ballpress.schemes.language.run import RECONSTRUCT


class CodeTable:
    """`lazy_paths` are the reconstructor's, if it has them. Every answer must then be one of those."""

    def __init__(
        self, context: Context, lazy_paths: Sequence[Path] | None, probe: set[int] | None, reached: set[int]
    ) -> None:
        self.context = context
        self.traces = None if lazy_paths is None else {(path.events, path.result) for path in lazy_paths}
        self.probe = probe
        self.reached = reached
        self.compressor_has_run = True
        self._served: dict[Compressed, int | None] = {}

    def offered(self, slots: Sequence[int | None], sample: int, info: int) -> int | None:
        """What `served` says of the code that keeps these vertices of the sample."""
        code = pack(self.context, slots, sample, info)
        return None if isinstance(code, Failure) else self.served(code)

    def served(self, code: Compressed) -> int | None:
        """The bitmask of the largest sample that every answer to the code serves. None if the code fails
        whatever the sample."""
        if code not in self._served:
            self._served[code] = None if oversize(self.context, code) else self._reconstruct(code)
        return self._served[code]

    def _reconstruct(self, code: Compressed) -> int | None:
        context, plain = self.context, self.traces is None
        if self.compressor_has_run:
            cover_tracks(context)
            self.compressor_has_run = False
        if self.probe is not None:
            self.probe.clear()
        runs = list(reconstructions(context, code, plain))
        self.reached.update(self.probe or ())
        if worth_repeating(len(self._served)):
            repeat(context, RECONSTRUCT, runs, lambda: list(reconstructions(context, code, plain)))
        served = -1
        for run in runs:
            if run.failure is not None:
                return None
            if self.traces is not None and run.trace not in self.traces:
                raise not_deterministic(context, RECONSTRUCT)
            served &= run.tolerated
        return served
