"""The reconstructor as a table: one answer for each code, however the compressor arrived at it."""

from __future__ import annotations

from collections.abc import Sequence

from ballpress.encodings.python.explorer import Path, repeat, worth_repeating
from ballpress.schemes.errors import NotDeterministic
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.events import Failure
from ballpress.schemes.reference.codes import Compressed, oversize, pack
from ballpress.schemes.reference.steps import cover_tracks, reconstructions

Slots = tuple[int | None, ...]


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
        self._bits: dict[Slots, int] = {}
        self._offered: dict[tuple[Slots, int, int], int | None] = {}
        self._served: dict[Compressed, int | None] = {}

    def offered(self, slots: Slots, sample: int, info: int) -> int | None:
        """What `served` says of the code that keeps these vertices of the sample."""
        if slots not in self._bits:
            self._bits[slots] = self.context.bits_of(slots)
        key = slots, sample & self._bits[slots], info
        if key not in self._offered:
            code = pack(self.context, *key)
            self._offered[key] = None if isinstance(code, Failure) else self.served(code)
        return self._offered[key]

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
            repeat(runs, lambda: list(reconstructions(context, code, plain)))
        served = -1
        for run in runs:
            if run.failure is not None:
                return None
            if self.traces is not None and run.trace not in self.traces:
                raise NotDeterministic
            served &= run.tolerated
        return served
