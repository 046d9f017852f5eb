"""Each method of a claim, run once on plain data."""

from __future__ import annotations

import operator
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.language.candidates import Vertices
from ballpress.schemes.language.claims import Kept
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.labeled import Code, Sample
from ballpress.schemes.language.run import COMPRESS, RECONSTRUCT, STATEMENT, Run
from ballpress.schemes.reference.answers import Rebuilt, entries, read_answer
from ballpress.schemes.reference.choices import Chooser, ChoosingRun
from ballpress.schemes.reference.codes import Compressed
from ballpress.schemes.trial import Failure, Reason


class Offered(NamedTuple):
    """The slots and the side information, as the compressor gives them."""

    slots: tuple[int | None, ...]
    info: int


@lru_cache(maxsize=1 << 14)
def _vertices(mask: int) -> Vertices:
    members: Any = members_of(mask)
    return Vertices(members)


def _parts(context: Context, labeled: int) -> tuple[Vertices, tuple[Vertices, ...]]:
    """All the vertices of a bitmask, and those with each label."""
    n, everything = context.n, 0
    masks = [labeled >> label * n & (1 << n) - 1 for label in range(context.labels)]
    for mask in masks:
        everything |= mask
    return _vertices(everything), tuple(map(_vertices, masks))


def _perform(
    context: Context, side: str, chooser: Chooser, call: Any, given: Any
) -> tuple[Any, Failure | None]:
    """If the claim imports more code on the way, that code is made ready and the call is made again."""
    start = len(chooser.made)
    run = ChoosingRun(context.tables, side, chooser)
    result = run.perform(call, run, context, given)
    if not context.subject.program.update():
        return result, run.failure
    del chooser.made[start:], (chooser.shown or [])[start:]
    return _perform(context, side, chooser, call, given)


def state_once(context: Context, sample: int, chooser: Chooser) -> Failure | None:
    """How a lemma fails on the sample, if it does."""
    truth, failure = _perform(context, STATEMENT, chooser, _state, sample)
    return Failure(Reason.VIOLATED, "the statement is false") if truth is False else failure


def _state(run: Run, context: Context, sample: int) -> bool:
    truth = context.sides.claim(STATEMENT).statement(Sample(*_parts(context, sample)))
    if not isinstance(truth, bool | np.bool_):
        raise TypeError(f"statement must return True, False or a condition, not {type(truth).__name__}")
    return bool(truth)


def compress_once(context: Context, sample: int, chooser: Chooser) -> Offered | Failure:
    offered, failure = _perform(context, COMPRESS, chooser, _compress, sample)
    return failure or offered


def _compress(run: Run, context: Context, sample: int) -> Offered:
    result = context.sides.claim(COMPRESS).compress(Sample(*_parts(context, sample)))
    kept, info = result if isinstance(result, Kept) else (result, 0)
    slots = []
    for entry in entries(kept, "compress"):
        if entry is not None and not (hasattr(entry, "__index__") and 0 <= operator.index(entry) < context.n):
            shown = entry if isinstance(entry, int | float | str) else f"a {type(entry).__name__}"
            run.stop(Failure(Reason.NOT_A_SUBSAMPLE, f"the code holds {shown}, which is not a vertex"))
        slots.append(None if entry is None else int(operator.index(entry)))
    return Offered(tuple(slots), int(operator.index(info)))


def cover_tracks(context: Context) -> None:
    """Compress the empty sample, so that whatever a compressor leaves behind says nothing of the last one."""
    if not context.subject.any_code:
        compress_once(context, 0, Chooser())


def reconstruct_once(context: Context, code: Compressed, chooser: Chooser, slack: bool = True) -> Rebuilt:
    rebuilt, failure = _perform(context, RECONSTRUCT, chooser, _reconstruct, (code, slack))
    return rebuilt or Rebuilt(failure)


def _reconstruct(run: Run, context: Context, given: tuple[Compressed, bool]) -> Rebuilt:
    (code, slack), subject = given, context.subject
    labels = code.labels or [0] * len(code.vertices)
    bits = ((label or 0) * context.n + v for v, label in zip(code.vertices, labels) if v is not None)
    vertices, parts = _parts(context, mask_of(bits))
    slots = code.vertices if subject.ordered else None
    passed = Code(vertices, parts if subject.labeled else None, slots, code.info)
    return read_answer(context, context.sides.claim(RECONSTRUCT).reconstruct(passed), slack)
