"""The samples that have each code, found by taking all samples through the compressor at once."""

from __future__ import annotations

from functools import cached_property

from ballpress.encodings.python.control import Guard
from ballpress.encodings.python.summaries.failures import offer, run_where
from ballpress.encodings.python.summaries.machine import Summaries
from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.reference.choices import Hints
from ballpress.schemes.reference.codes import Compressed
from ballpress.schemes.reference.overloads import Sharers


class GuardedSharers(Sharers):
    def __init__(self, m: Summaries, guard: Guard, code: Compressed) -> None:
        self.m, self.guard, self.code = m, guard, code

    @cached_property
    def union(self) -> int:
        guards = self.m.guards
        return mask_of(bit for bit, guard in enumerate(guards.bits) if guards.possible(self.guard, guard))

    def has(self, bits: int, without: int = 0) -> bool:
        return self.m.guards.possible(self.guard, self._pattern(bits, without))

    def hints(self, sample: int) -> Hints:
        m = self.m
        exactly = self._pattern(sample, self.union & ~sample)
        witness = run_where(m, m.all([self.guard, exactly, m.negate(m.any(m.failures))]))
        assert witness is not None
        return witness.preferred

    def _pattern(self, bits: int, without: int) -> Guard:
        m, guards = self.m, self.m.guards.bits
        absent = m.negate(m.any([guards[bit] for bit in members_of(without)]))
        return m.all([absent, *(guards[bit] for bit in members_of(bits))])


def summarized_sharers(m: Summaries) -> list[Sharers]:
    """The machine must have exact guards, and go on after a failure. A run that fails gives no code."""
    codes = m.perform(lambda: list(offer(m).codes(m))) or []
    return [GuardedSharers(m, m.both(m.whole(m.path), guard), code) for guard, code in codes]
