"""The reconstructor as a table: one set of answers for each code, however the compressor arrived at it."""

from __future__ import annotations

from ballpress.schemes.language.context import Context
from ballpress.schemes.language.run import RECONSTRUCT
from ballpress.schemes.reference.codes import Compressed, oversize
from ballpress.schemes.reference.outcomes import outcomes
from ballpress.schemes.reference.steps import cover_tracks


class CodeTable:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.entries: dict[Compressed, int | None] = {}
        self.largest = 0  # the most vertices in a code that has served a sample

    def served(self, code: Compressed) -> int | None:
        """The bitmask of the largest sample that every answer to the code serves. None if the code fails
        whatever the sample."""
        if code not in self.entries:
            self.entries[code] = None if oversize(self.context, code) else self._reconstruct(code)
        return self.entries[code]

    def serves(self, code: Compressed, sample: int) -> bool:
        served = self.served(code)
        if served is None or sample & ~served:
            return False
        if len(code.vertices) > self.largest:
            self.largest = max(self.largest, len(set(code.vertices) - {None}))
        return True

    def _reconstruct(self, code: Compressed) -> int | None:
        served = -1
        if self.context.subject.any_answer:  # no sample fails by itself; see `overloads`
            return served
        cover_tracks(self.context)
        for rebuilt in outcomes(self.context, RECONSTRUCT, code):
            if rebuilt.failure is not None:
                return None
            served &= rebuilt.tolerated
        return served
