"""The two halves of a scheme, each run once on plain data."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ballpress.schemes.bits import mask_of
from ballpress.schemes.language import calls
from ballpress.schemes.language.calls import Answer, PlainAnswer
from ballpress.schemes.language.concept_classes import ball_hypothesis, sample_labels, set_mask
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.events import Event, Failure
from ballpress.schemes.language.labeled import INFO, slot_variable
from ballpress.schemes.language.run import COMPRESS, RECONSTRUCT
from ballpress.schemes.language.vertices import MEMBER
from ballpress.schemes.logic.terms import Term
from ballpress.schemes.reference.codes import Compressed
from ballpress.schemes.reference.interpreter import Chooser, ConcreteRun
from ballpress.schemes.trial import Hypothesis, Reason


class Rebuilt(NamedTuple):
    """One run of the reconstructor. `tolerated` is the bitmask of the largest sample that it serves."""

    failure: Failure | None
    given: int = 0
    tolerated: int = 0
    ball: tuple[int, int, float] | None = None
    trace: tuple[tuple[Event, ...], Answer | PlainAnswer | None] = ((), None)

    def hypothesis(self, n: int) -> Hypothesis | None:
        if not self.given:
            return None
        labels = tuple(sample_labels(self.given, n).values())
        return (
            Hypothesis(labels) if self.ball is None else ball_hypothesis(labels, self.ball[:2], self.ball[2])
        )


def compress_once(context: Context, sample: int, chooser: Chooser) -> tuple[list[int | None], int] | Failure:
    """The slots and the side information, as the compressor gives them."""
    run = ConcreteRun(context, COMPRESS, sample, chooser, {})
    offer = run.perform(calls.compress)
    if offer is None:
        assert run.failure is not None
        return run.failure
    slots = [int(run.evaluate(slot)) if isinstance(slot, Term) else slot for slot in offer.slots]
    info = int(run.evaluate(offer.info)) if isinstance(offer.info, Term) else offer.info
    return [None if slot == -1 else slot for slot in slots], info


def cover_tracks(context: Context) -> None:
    """Compress the empty sample, so that whatever a compressor leaves behind says nothing of the last one."""
    if not context.subject.any_code:
        compress_once(context, 0, Chooser())


def reconstruct_once(
    context: Context, code: Compressed, chooser: Chooser, plain: bool = True, slack: bool = True
) -> Rebuilt:
    """Without `slack`, which may be costly to compute, the answer is taken to be exact."""
    n, claim = context.n, context.subject.claim
    labels: Sequence[int | None] = code.labels or [0] * len(code.vertices)
    kept = mask_of(
        (label or 0) * n + vertex for vertex, label in zip(code.vertices, labels) if vertex is not None
    )
    values = {INFO: code.info}
    if context.subject.ordered:
        values |= {
            slot_variable(i): -1 if vertex is None else vertex for i, vertex in enumerate(code.vertices)
        }
    run = ConcreteRun(context, RECONSTRUCT, kept, chooser, values, plain)
    answer = run.perform(calls.reconstruct)
    trace = (tuple(run.events), answer)
    if answer is None:
        return Rebuilt(run.failure, trace=trace)
    if isinstance(answer, PlainAnswer):
        given = tolerated = answer.mask
        ball = None if answer.ball is None else (answer.ball.centre, answer.ball.centre, answer.ball.radius)
    else:
        given = _mask(run, answer.gives)
        tolerated = given if answer.tolerates == answer.gives or not slack else _mask(run, answer.tolerates)
        ball = None
        if answer.ball is not None:
            a, b, reach = (int(run.evaluate(part)) for part in answer.ball)
            ball = a, b, reach + float(answer.fraction) if answer.fraction else reach
    failure = None
    if claim.proper and not context.concepts.includes(given):
        if given != set_mask(0, n):
            failure = Failure(Reason.IMPROPER, "the reconstruction is not in the concept class")
        elif not claim.empty_set:
            detail = "the reconstruction is empty, and the empty set is not in the concept class"
            failure = Failure(Reason.IMPROPER, f"{detail} (empty_set = True allows it)")
    if claim.proper and claim.slack is not None and run.evaluate(calls.other_kind_of_ball(context, answer)):
        failure = Failure(Reason.IMPROPER, "the class has no ball with this centre and radius")
    return Rebuilt(failure, given, tolerated, ball, trace)


def reconstructions(context: Context, code: Compressed, plain: bool = True) -> Iterator[Rebuilt]:
    """The reconstructor's run under every choice."""
    chooser: Chooser | None = Chooser()
    while chooser is not None:
        yield reconstruct_once(context, code, chooser, plain)
        chooser = chooser.following()


def _mask(run: ConcreteRun, formulas: Sequence[Term]) -> int:
    vertices = np.arange(run.context.n)
    rows = [np.broadcast_to(run.evaluate(formula, {MEMBER: vertices}), len(vertices)) for formula in formulas]
    return int.from_bytes(np.packbits(np.concatenate(rows), bitorder="little").tobytes(), "little")
