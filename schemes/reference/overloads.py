"""What `reconstruct = ANY_ANSWER` means: no code is overloaded.

A sample has a code if some run of the compressor gives it that code. A code is overloaded if nothing that a
reconstructor may return serves all the samples that have it. An answer serves several samples exactly if it
serves their union, which may give one vertex two labels.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, reduce
from itertools import pairwise
from operator import or_
from typing import Any

from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.language.balls import BallStore
from ballpress.schemes.language.concept_classes import sample_labels, set_mask
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.run import COMPRESS
from ballpress.schemes.reference.answers import Rebuilt, read_answer
from ballpress.schemes.reference.choices import Hints
from ballpress.schemes.reference.codes import Compressed, oversize, pack
from ballpress.schemes.reference.exhaustive import realizable_samples
from ballpress.schemes.reference.outcomes import outcomes
from ballpress.schemes.trial import NEGATIVE, POSITIVE, Failure, Hypothesis, Reason


class Answers:
    """All that a reconstructor may return on one instance. If that is any labeling, they `are_free`."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.are_free = not context.subject.claim.proper and context.slack is None

    @cached_property
    def listed(self) -> list[Rebuilt]:
        """Unless they are free: one answer for each set of samples that some answer serves."""
        context, claim = self.context, self.context.subject.claim
        if context.slack is None:
            masks = [*context.concepts.masks, *[set_mask(0, context.n)] * claim.empty_set]
            return [Rebuilt(None, mask, mask) for mask in masks]
        read = (read_answer(context, answer) for answer in ((), *_balls(context)))
        return list({answer.tolerated: answer for answer in read if answer.failure is None}.values())

    @cached_property
    def _holders(self) -> list[int]:
        return [
            mask_of(i for i, answer in enumerate(self.listed) if answer.tolerated >> bit & 1)
            for bit in range(self.context.n * self.context.labels)
        ]

    def serving(self, union: int) -> int:
        """The listed answers that serve the union, as a bitmask of their positions."""
        found = (1 << len(self.listed)) - 1
        for bit in members_of(union):
            found &= self._holders[bit]
        return found

    def can_serve(self, union: int) -> bool:
        if self.are_free:
            return len(sample_labels(union, self.context.n)) == union.bit_count()
        return self.serving(union) != 0

    def one_for(self, union: int) -> Hypothesis:
        """An answer that serves the union. There must be one."""
        n = self.context.n
        if self.are_free:
            labels = sample_labels(union, n)
            return Hypothesis(tuple(labels.get(v, NEGATIVE) for v in range(n)))
        answer = self.listed[members_of(self.serving(union))[0]]
        concept = None if answer.ball else self.context.concepts.realizing(answer.given)
        hypothesis = concept or answer.hypothesis(n)
        assert hypothesis is not None
        return hypothesis

    def conflict(self, union: int) -> int:
        """A part of an unserved union that no answer serves either, and from which nothing can be dropped."""
        for bit in reversed(members_of(union)):
            if not self.can_serve(union ^ 1 << bit):
                union ^= 1 << bit
        return union

    def overload(self, samples: list[int]) -> Failure | None:
        """The failure of a code that all these samples have, unless one answer serves them."""
        union, n = reduce(or_, samples), self.context.n
        if self.can_serve(union):
            return None
        words = {NEGATIVE: "negative", POSITIVE: "positive"} if self.context.labels == 2 else {}
        needs = [
            f"{self.context.instance.name(bit % n)} {words.get(bit // n, f'labeled {bit // n}')}"
            for bit in sorted(members_of(self.conflict(union)), key=lambda bit: bit % n)
        ]
        these = f"these {len(samples)} samples share the code" if samples[1:] else "this sample has the code"
        return Failure(Reason.OVERLOADED, f"{these}, and no answer allows {', '.join(needs)}")


def _balls(context: Context) -> Iterator[Any]:
    """An approximate answer may have any real radius, and what it serves changes only at these."""
    assert context.slack is not None
    graph, store = context.tables.graph, BallStore(context.tables.graph)
    whole = [*range(-1, store.largest_radius + 2), *{context.subject.radius} - {None}]
    shifts = 0, -context.slack.rho, context.slack.mu
    steps = sorted({radius + shift for radius in whole for shift in shifts})
    radii = [*((low + high) / 2 for low, high in pairwise(steps)), *steps, *reversed(whole)]
    for a, b in [*graph.edges(), *((v, v) for v in range(graph.n))]:
        yield from (store.ball(a, b, radius) for radius in radii)


class Sharers:
    """The samples that have one code."""

    code: Compressed

    @cached_property
    def union(self) -> int:
        raise NotImplementedError

    def has(self, bits: int, without: int = 0) -> bool:
        """Whether one of them has all these bits, and none of the others."""
        raise NotImplementedError

    def hints(self, sample: int) -> Hints:
        """The choices to try first, to get from one of them to the code."""
        return {}


class ListedSharers(Sharers):
    def __init__(self, code: Compressed, samples: list[int]) -> None:
        self.code, self.samples = code, samples

    @cached_property
    def union(self) -> int:
        return reduce(or_, self.samples)

    def has(self, bits: int, without: int = 0) -> bool:
        return any(sample & (bits | without) == bits for sample in self.samples)


def sharers_by_code(context: Context) -> list[Sharers]:
    """Every run on every sample is made. One that fails gives no code."""
    found = defaultdict(list)
    for sample in realizable_samples(context.concepts):
        runs = dict.fromkeys(outcomes(context, COMPRESS, sample))
        codes = (pack(context, run.slots, sample, run.info) for run in runs if not isinstance(run, Failure))
        for code in dict.fromkeys(codes):
            if isinstance(code, Compressed) and not oversize(context, code):
                found[code].append(sample)
    return [ListedSharers(code, samples) for code, samples in found.items()]
