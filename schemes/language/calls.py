"""Calling a claim's methods, and reading what they return. Every interpreter goes through these."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ballpress.schemes.bits import mask_of
from ballpress.schemes.language.balls import Ball, PlainBall
from ballpress.schemes.language.claims import Kept
from ballpress.schemes.language.concept_classes import Row, sample_mask, set_mask
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.events import Failure
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.language.labeled import Code, Sample
from ballpress.schemes.language.run import Run
from ballpress.schemes.language.values import Condition, Lazy, as_number, as_slot, plain
from ballpress.schemes.language.vertices import MEMBER, Vertices
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.terms import Term
from ballpress.schemes.trial import Reason


class Offer(NamedTuple):
    """What `compress` returned: plain vertices, None and the terms of lazy picks, and the side
    information."""

    slots: tuple[int | Term | None, ...]
    info: int | Term


@dataclass(frozen=True)
class Answer:
    """What `reconstruct` returned. For each label, a formula in `MEMBER` says which vertices get it, and
    another which may have it in the sample; those differ only for an approximate scheme."""

    gives: tuple[Term, ...]
    tolerates: tuple[Term, ...]
    ball: tuple[Term, Term, Term] | None = None  # the ends of the centre, and the radius
    fraction: Any = 0  # of the radius, beyond that whole part


class PlainAnswer(NamedTuple):
    """An exact answer made of plain vertices, as the bitmask of a concept."""

    mask: int
    ball: PlainBall | None


def statement(run: Run) -> Term:
    truth = run.context.claim(run.side).statement(Sample(run))
    if not isinstance(truth, Condition | bool | np.bool_):
        raise TypeError(f"statement must return True, False or a condition, not {type(truth).__name__}")
    formula = truth.term if isinstance(truth, Condition) else t.truth(bool(truth))
    run.admit(formula)
    return formula


def compress(run: Run) -> Offer:
    kept = run.context.claim(run.side).compress(Sample(run))
    info: int | Term = 0
    if isinstance(kept, Kept):
        given, kept = kept.info, kept.vertices
        info = (as_number(given) or 0) if isinstance(given, Lazy) else operator.index(given)
    slots = tuple(_entries(kept, "compress"))
    for entry in slots:
        if entry is not None and not (type(entry) is int and run.plain and 0 <= entry < run.context.n):
            slots = tuple([_slot(run, entry) for entry in slots])
            break
    if isinstance(info, Term):
        run.admit(info)
    return Offer(slots, info)


def _entries(result: Any, method: str) -> Iterable[Any]:
    if not hasattr(result, "__iter__"):
        found = "None" if result is None else "a single value"
        raise TypeError(f"{method} must return an iterable of vertices, and it returned {found}")
    return result


def _slot(run: Run, entry: Any) -> int | Term | None:
    if isinstance(entry, Lazy):
        if t.is_vertex(entry.term) and entry.term.op != "const":
            run.admit(entry.term)
            return entry.term
        entry = entry.value
    if entry is None:
        return None
    if not hasattr(entry, "__index__") or not 0 <= (vertex := operator.index(entry)) < run.context.order:
        shown = entry if isinstance(entry, int | float | str) else f"a {type(entry).__name__}"
        run.stop(Failure(Reason.NOT_A_SUBSAMPLE, f"the code holds {shown}, which is not a vertex"))
    return vertex


def reconstruct(run: Run) -> Answer | PlainAnswer:
    context = run.context
    result = context.claim(run.side).reconstruct(Code(run))
    if isinstance(result, PlainBall) and (context.slack or not run.plain):
        result = context.view(run.side).edge_ball(result.centre, result.centre, result.radius)
    if isinstance(result, Vertices):
        answer = _lazy_answer(run, result)
    elif isinstance(result, Mapping) and context.subject.claim.multilabel:
        answer = _labeling(run, result)
    else:
        answer = _listed_answer(run, result)
    if context.slack and not isinstance(result, Ball) and not _is_nothing(answer, context.n):
        raise TypeError("an approximate scheme must return self.graph.ball(centre, radius)")
    return answer


def other_kind_of_ball(context: Context, answer: Answer | PlainAnswer) -> Term:
    """An approximate answer is a centre and a radius. To be proper it must be a ball of the class as such,
    and not only as a set."""
    subject = context.subject
    if subject.claim.slack is None or context.is_listed or not isinstance(answer, Answer) or not answer.ball:
        return t.FALSE
    a, b, reach = answer.ball
    fits = [t.TRUE if subject.claim.mid_edge else t.eq(a, b)]
    if subject.radius is not None:
        fits += [t.eq(reach, t.const(subject.radius)), t.truth(not answer.fraction)]
    return t.negate(t.conjoin(fits))


def _is_nothing(answer: Answer | PlainAnswer, n: int) -> bool:
    return answer.mask == set_mask(0, n) if isinstance(answer, PlainAnswer) else answer.gives[1] is t.FALSE


def _lazy_answer(run: Run, result: Vertices) -> Answer | PlainAnswer:
    if result._members is not None and not isinstance(result, Ball | Row):
        return _listed_answer(run, result._members)
    run.admit(result.condition, [MEMBER])
    labels = run.context.labels
    if isinstance(result, Row):
        gives = tuple(result.gives(label) for label in range(labels))
        return Answer(gives, gives)
    gives = (t.negate(result.condition), result.condition, *[t.FALSE] * (labels - 2))
    if not isinstance(result, Ball):
        return Answer(gives, gives)
    tolerates = gives
    if slack := run.context.slack:
        a, b = result.ends
        if a is not b and not run.value(t.le(Metric.distance.term(a, b), t.ONE)):
            raise ValueError("the centre of the answer is neither a vertex nor the middle of an edge")
        inner, outer = slack.reaches(result)
        tolerates = (t.negate(result.within(inner)), result.within(outer))
    return Answer(gives, tolerates, (*result.ends, result.reach), result.fraction)


def _listed_answer(run: Run, result: Any) -> Answer | PlainAnswer:
    context = run.context
    if not run.plain:
        slots = [as_slot(entry) for entry in _entries(result, "reconstruct")]
        return _lazy_answer(run, Vertices(t.disjoin(t.eq(MEMBER, slot) for slot in slots)))
    if isinstance(result, PlainBall) and max(result, default=0) < context.n:
        return PlainAnswer(set_mask(mask_of(result), context.n), result)
    vertices = [plain(entry) for entry in _entries(result, "reconstruct")]
    return PlainAnswer(
        set_mask(mask_of(context.vertex(v) for v in vertices if v is not None), context.n), None
    )


def _labeling(run: Run, result: Mapping[Any, Any]) -> Answer | PlainAnswer:
    context = run.context
    labels = {context.vertex(vertex): operator.index(label) for vertex, label in result.items()}
    if len(labels) < context.order or not set(labels.values()) <= set(range(context.labels)):
        raise ValueError(f"reconstruct must give every vertex a label from 0 to {context.labels - 1}")
    if run.plain:
        return PlainAnswer(sample_mask(labels, context.n), None)
    gives = tuple(
        t.select(MEMBER, [t.truth(labels[v] == label) for v in range(context.n)])
        for label in range(context.labels)
    )
    return Answer(gives, gives)
