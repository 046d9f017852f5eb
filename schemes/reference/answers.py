"""What `reconstruct` returned, held to the concept class and turned into the samples that it serves."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from ballpress.schemes.bits import mask_of
from ballpress.schemes.language.balls import Ball, Row
from ballpress.schemes.language.concept_classes import ball_hypothesis, sample_labels, sample_mask, set_mask
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.values import as_vertex
from ballpress.schemes.trial import Failure, Hypothesis, Reason


class Rebuilt(NamedTuple):
    """One run of the reconstructor. `given` is the bitmask of its answer, and `tolerated` that of the largest
    sample that it serves; the two differ only for an approximate scheme."""

    failure: Failure | None
    given: int = 0
    tolerated: int = 0
    ball: tuple[int, int, Any] | None = None  # the ends of the centre, and the radius

    def hypothesis(self, n: int) -> Hypothesis | None:
        if not self.given:
            return None
        labels = tuple(sample_labels(self.given, n).values())
        if self.ball is None:
            return Hypothesis(labels)
        a, b, radius = self.ball
        return ball_hypothesis(labels, (a, b), int(radius) if hasattr(radius, "__index__") else float(radius))


def entries(result: Any, method: str) -> Iterable[Any]:
    if not hasattr(result, "__iter__"):
        found = "None" if result is None else "a single value"
        raise TypeError(f"{method} must return an iterable of vertices, and it returned {found}")
    return result


def read_answer(context: Context, result: Any, slack: bool = True) -> Rebuilt:
    """Raises an error of the scheme if that is no answer. Without `slack`, which may be costly to compute,
    the answer is taken to be exact."""
    n, claim = context.n, context.subject.claim
    if isinstance(result, Row):
        given = _labeling(context, dict(enumerate(result.labels)))
    elif isinstance(result, Mapping) and claim.multilabel:
        given = _labeling(context, result)
    else:
        members = [as_vertex(v, n) for v in entries(result, "reconstruct") if v is not None]
        given = set_mask(mask_of(members), n)
    ball = (*result.ends, result.radius) if isinstance(result, Ball) else None
    tolerated = given
    if claim.slack is not None and slack:
        if ball is not None:
            tolerated = _within_slack(context, *ball)
        elif given != set_mask(0, n):
            raise TypeError("an approximate scheme must return self.graph.ball(centre, radius)")
    return Rebuilt(_improper(context, given, ball) if claim.proper else None, given, tolerated, ball)


def _labeling(context: Context, result: Mapping[Any, Any]) -> int:
    labels = {as_vertex(vertex, context.n): operator.index(label) for vertex, label in result.items()}
    if len(labels) < context.n or not set(labels.values()) <= set(range(context.labels)):
        raise ValueError(f"reconstruct must give every vertex a label from 0 to {context.labels - 1}")
    return sample_mask(labels, context.n)


def _within_slack(context: Context, a: int, b: int, radius: Any) -> int:
    assert context.slack is not None
    distances = context.tables.graph.distances
    if distances[a, b] > 1:
        raise ValueError("the centre of the answer is neither a vertex nor the middle of an edge")
    depths = np.minimum(distances[a], distances[b]).tolist()
    positive = mask_of(v for v, depth in enumerate(depths) if depth <= radius + context.slack.rho)
    negative = mask_of(v for v, depth in enumerate(depths) if depth > radius - context.slack.mu)
    return positive << context.n | negative


def _improper(context: Context, given: int, ball: tuple[int, int, Any] | None) -> Failure | None:
    subject = context.subject
    if subject.claim.slack is not None and ball is not None and not context.is_listed:
        # An approximate answer is a centre and a radius, and must be in the class as such.
        a, b, radius = ball
        if (a != b and not subject.claim.mid_edge) or subject.radius not in (None, radius):
            return Failure(Reason.IMPROPER, "the class has no ball with this centre and radius")
    if context.concepts.includes(given):
        return None
    if given != set_mask(0, context.n):
        return Failure(Reason.IMPROPER, "the reconstruction is not in the concept class")
    if subject.claim.empty_set:
        return None
    detail = "the reconstruction is empty, and the empty set is not in the concept class"
    return Failure(Reason.IMPROPER, f"{detail} (empty_set = True allows it)")
