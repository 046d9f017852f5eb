"""A code as plain integers, which is all that passes from the compressor to the reconstructor."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from ballpress.schemes.bits import members_of
from ballpress.schemes.language.context import Context
from ballpress.schemes.trial import Failure, Reason


class Compressed(NamedTuple):
    """`vertices` is sorted, unless the code is ordered; then None is an empty slot. `labels` has the label of
    each, and is empty for an unlabeled scheme."""

    vertices: tuple[int | None, ...]
    labels: tuple[int | None, ...]
    info: int = 0


def pack(context: Context, slots: Sequence[int | None], sample: int, info: int) -> Compressed | Failure:
    """The code that keeps these vertices of the sample, stripped of all that the scheme may not pass on."""
    subject, n = context.subject, context.n
    if subject.ordered:
        slots = [*slots, *[None] * (context.size - len(slots))]
    else:
        slots = sorted({vertex for vertex in slots if vertex is not None})
    labels: list[int | None] = []
    for vertex in slots:
        label = None
        if vertex is not None:
            for label in range(context.labels):
                if sample >> label * n + vertex & 1:
                    break
            else:
                detail = f"the code holds {context.instance.name(vertex)}, which is not in the sample"
                return Failure(Reason.NOT_A_SUBSAMPLE, detail, vertex)
        labels.append(label)
    return Compressed(tuple(slots), tuple(labels) if subject.labeled else (), info)


def oversize(context: Context, code: Compressed) -> Failure | None:
    if len(code.vertices) > context.size:
        unit = "slots" if context.subject.ordered else "vertices"
        detail = f"the code has {len(code.vertices)} {unit}, and the size is {context.size}"
        return Failure(Reason.TOO_LARGE, detail)
    if code.info < 0 or code.info >> context.bits:
        detail = f"the side information {code.info} does not fit in {context.bits} bits"
        return Failure(Reason.TOO_LARGE, detail)
    return None


def codes_within(context: Context, sample: int) -> Iterator[Compressed]:
    """Every code within the size that the sample could have, those with the fewest vertices first."""
    vertices = sorted(bit % context.n for bit in members_of(sample))
    for count in range(min(context.size, len(vertices)) + 1):
        for part in combinations(vertices, count):
            for slots in _arrangements(part, context.size) if context.subject.ordered else [part]:
                code = pack(context, slots, sample, 0)
                assert isinstance(code, Compressed)
                yield from (code._replace(info=info) for info in range(1 << context.bits))


def _arrangements(vertices: Sequence[int], size: int) -> Iterator[Sequence[int | None]]:
    """The ways to fill so many slots with all these vertices and no other."""
    return (slots for slots in product([None, *vertices], repeat=size) if set(vertices) <= set(slots))
