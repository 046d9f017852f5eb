"""From paths to obligations: for each way to fail, a formula that must have no realizable sample.

The reconstructor's paths are found with no compressor in sight. Here they are joined to the compressor's,
by putting its picks in the place of their slots. Nothing else passes from one side to the other.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from ballpress.encodings.balls import MEMBER, arbitrary_ball, radius_term, within
from ballpress.encodings.obligations import IfNone, Obligation, Pick
from ballpress.encodings.python.terms.events import (
    INFO,
    Answer,
    Branch,
    Decision,
    Event,
    Offer,
    Path,
    Use,
    slot_variable,
)
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.language.run import COMPRESS, RECONSTRUCT, STATEMENT
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import at_least, exists, forall, map_children, substitute
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import CODE, EMPTY, FALSE, SAMPLE, TRUE, Term
from ballpress.schemes.trial import Reason


class Limits(NamedTuple):
    size: int
    bits: int


def _choices(side: str, events: Iterable[Event], put: Callable[[Term], Term]) -> Iterator[tuple[Any, Any]]:
    """The path's free choices, in the form that steers the reference interpreter."""
    for event in events:
        if isinstance(event, Branch):
            yield (side, event.choice), event.index
        elif isinstance(event, Pick) and event.steering is not None:
            yield (side, event.steering[0]), tuple(map(put, event.steering[1]))


class Walk:
    """Follows paths, gathering the obligations on the way. `reached` says how far it has come."""

    def __init__(self, subject: Subject, path: Path) -> None:
        self.subject = subject
        self.obligations: list[Obligation] = []
        self.ends: list[Obligation] = []  # one for each complete path, with the lines that it ran
        self.slots: list[Term] = []  # of the code, once it is offered
        self.info = t.ZERO
        side = STATEMENT if subject.is_lemma else COMPRESS
        self.reached = self._follow(Obligation((), TRUE), side, path, lambda term: term)

    def _follow(
        self, at: Obligation, side: str, path: Path, put: Callable[[Term], Term]
    ) -> Obligation | None:
        """Where the path leads, or None if no run gets past its end."""
        at = replace(at, branches=(*at.branches, *_choices(side, path.events, put)), lines=path.lines)
        for event in path.events:
            if isinstance(event, Pick):
                pick = replace(event, eligible=put(event.eligible), inhabited=put(event.inhabited))
                if pick.if_none is IfNone.STUCK:
                    self.obligations += at.failing(t.negate(pick.possible), Reason.STUCK, pick)
                at = at.then(pick)
            elif isinstance(event, Decision | Use):
                fact = put(event.fact if isinstance(event, Decision) else event.filled)
                if isinstance(event, Use):
                    self.obligations += at.failing(t.negate(fact), Reason.STUCK)
                if fact is FALSE or t.negate(fact) in at.steps:
                    return None
                at = at if fact is TRUE else at.then(fact)
        self.ends.append(at)
        if path.failure is not None:
            self.obligations += at.failing(TRUE, path.failure)
        return None if path.result is None else at

    def state(self, statement: Term) -> None:
        if self.reached is not None:
            self.obligations += self.reached.failing(t.negate(statement), Reason.VIOLATED)

    def offer(self, offer: Offer, limits: Limits) -> None:
        """Hold the code to its size and to the sample."""
        at, slots, info = self.reached, list(offer.slots), offer.info
        assert at is not None
        for slot in dict.fromkeys(slots):
            stray = t.conjoin((t.filled(slot), t.negate(t.has(SAMPLE, None, slot))))
            self.obligations += at.failing(stray, Reason.NOT_A_SUBSAMPLE)
        if self.subject.ordered:
            too_many = t.truth(len(slots) > limits.size)
            slots += [EMPTY] * (limits.size - len(slots))
        elif len(set(slots) - {EMPTY}) > limits.size:
            too_many = at_least(limits.size + 1, lambda v: t.disjoin(t.eq(v, slot) for slot in slots))
        else:
            too_many = FALSE
        too_large = t.disjoin((too_many, t.lt(info, t.ZERO), t.le(t.const(1 << limits.bits), info)))
        self.obligations += at.failing(too_large, Reason.TOO_LARGE)
        self.slots, self.info = slots, info

    def reconstruct(self, paths: Iterable[Path]) -> None:
        assert self.reached is not None
        put = passing(self.slots, self.info)
        for path in paths:
            at = self._follow(self.reached, RECONSTRUCT, path, put)
            if at is not None:
                self.obligations += at.failing(put(_improper(self.subject, path.result)), Reason.IMPROPER)
                wrong = [
                    exists([MEMBER], t.conjoin((t.has(SAMPLE, label, MEMBER), t.negate(put(tolerated)))))
                    for label, tolerated in enumerate(path.result.tolerates)
                ]
                self.obligations += at.failing(t.disjoin(wrong), Reason.INCONSISTENT)


def passing(slots: Sequence[Term], info: Term) -> Callable[[Term], Term]:
    """The translation of the reconstructor's terms into the compressor's."""
    values = {slot_variable(i): slot for i, slot in enumerate(slots)} | {INFO: info}

    def labeled(slot: Term, label: int | None) -> Term:
        return t.filled(slot) if label is None else t.has(SAMPLE, label, slot)

    @cache
    def put(term: Term) -> Term:
        if not term.asks & CODE:
            return substitute(term, values)
        if term.op is not Op.HAS:
            return map_children(term, put)
        label, vertex = term.data[1], term.args[0]
        if vertex in values:
            return labeled(values[vertex], label)
        return t.disjoin(t.conjoin((t.eq(put(vertex), slot), labeled(slot, label))) for slot in slots)

    return put


def _improper(subject: Subject, answer: Answer) -> Term:
    if not subject.claim.proper:
        return FALSE
    return t.disjoin((_other_kind_of_ball(subject, answer), _no_concept(subject, answer)))


def _other_kind_of_ball(subject: Subject, answer: Answer) -> Term:
    """An approximate answer is a centre and a radius. To be proper it must be a ball of the class as such,
    and not only as a set."""
    if subject.claim.slack is None or answer.ball is None:
        return FALSE
    (a, b, reach), radius = answer.ball, radius_term(subject)
    fits = [TRUE if subject.claim.mid_edge else t.eq(a, b)]
    if radius is not None:
        fits += [t.eq(reach, radius), t.truth(not answer.fraction)]
    return t.negate(t.conjoin(fits))


def _no_concept(subject: Subject, answer: Answer) -> Term:
    evidently = FALSE
    if answer.ball is not None:
        (a, b, reach), radius = answer.ball, radius_term(subject)
        evidently = t.conjoin((t.eq(a, b), t.le(t.ZERO, reach) if radius is None else t.eq(reach, radius)))
        if subject.claim.mid_edge:
            evidently = t.disjoin((evidently, t.eq(Metric.distance.term(a, b), t.ONE)))
    if subject.claim.empty_set:
        evidently = t.disjoin((evidently, forall([MEMBER], answer.gives[0])))
    if evidently is TRUE:
        return FALSE
    variables, condition, ends, reach = arbitrary_ball(subject, "concept")
    same = forall([MEMBER], t.iff(within(ends, reach), answer.gives[1]))
    return t.negate(t.disjoin((evidently, exists(variables, t.conjoin([condition, same])))))
