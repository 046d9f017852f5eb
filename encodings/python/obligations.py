"""From paths to obligations: for each way to fail, a formula that must have no realizable sample.

The reconstructor's paths are found with no compressor in sight. Here they are joined to the compressor's,
by putting its picks in the place of their slots. Nothing else passes from one side to the other.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache

from ballpress.encodings.obligations import Obligation
from ballpress.encodings.python.explorer import Path
from ballpress.schemes.bits import members_of
from ballpress.schemes.language.calls import Answer, Offer, other_kind_of_ball
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.events import Branch, Decision, Event, IfNone, Pick, Use
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.language.labeled import INFO, slot_variable
from ballpress.schemes.language.run import COMPRESS, RECONSTRUCT, STATEMENT
from ballpress.schemes.language.vertices import MEMBER
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import at_least, exists, forall, map_children, substitute
from ballpress.schemes.logic.terms import CODE, EMPTY, FALSE, SAMPLE, TRUE, VERTEX, Term
from ballpress.schemes.trial import Reason


def branches_of(side: str, events: Iterable[Event]) -> tuple[tuple[tuple[str, int], int], ...]:
    """The path's plain choices, in the form that steers a concrete run."""
    taken = [event.index for event in events if isinstance(event, Branch) and event.options > 1]
    return tuple(((side, number), index) for number, index in enumerate(taken, 1))


class Walk:
    """Follows paths, gathering the obligations on the way. `reached` says how far it has come."""

    def __init__(self, context: Context, path: Path) -> None:
        self.context = context
        self.obligations: list[Obligation] = []
        self.ends: list[Obligation] = []  # one for each complete path, with the lines that it ran
        facts = [self._has(bit) for bit in members_of(path.required)]
        facts += [t.negate(self._has(bit)) for bit in members_of(path.forbidden)]
        start = Obligation((t.conjoin(facts),) if facts else (), TRUE)
        side = STATEMENT if context.subject.is_lemma else COMPRESS
        self.reached = self._follow(start, side, path, lambda term: term)

    def _has(self, bit: int) -> Term:
        label, vertex = divmod(bit, self.context.n)
        return t.has(SAMPLE, label, t.const(vertex, VERTEX))

    def _follow(
        self, at: Obligation, side: str, path: Path, put: Callable[[Term], Term]
    ) -> Obligation | None:
        """Where the path leads, or None if no run gets past its end."""
        at = replace(at, branches=at.branches + branches_of(side, path.events), lines=path.lines)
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
            self.obligations += at.failing(TRUE, path.failure.reason)
        return None if path.result is None else at

    def state(self, statement: Term) -> None:
        if self.reached is not None:
            self.obligations += self.reached.failing(t.negate(statement), Reason.VIOLATED)

    def offer(self, offer: Offer) -> None:
        """Hold the code to its size and to the sample."""
        context, at = self.context, self.reached
        assert at is not None
        slots = [
            EMPTY if s is None else s if isinstance(s, Term) else t.const(s, VERTEX) for s in offer.slots
        ]
        info = offer.info if isinstance(offer.info, Term) else t.const(offer.info)
        for slot in dict.fromkeys(slots):
            stray = t.conjoin((t.filled(slot), t.negate(t.has(SAMPLE, None, slot))))
            self.obligations += at.failing(stray, Reason.NOT_A_SUBSAMPLE)
        if context.subject.ordered:
            too_many = t.truth(len(slots) > context.size)
            slots += [EMPTY] * (context.size - len(slots))
        elif len(set(slots) - {EMPTY}) > context.size:
            too_many = at_least(
                context.size + 1, lambda vertex: t.disjoin(t.eq(vertex, slot) for slot in slots)
            )
        else:
            too_many = FALSE
        limit = t.const(1 << (context.bits if info.op == "const" else min(context.bits, 62)))
        self.obligations += at.failing(
            t.disjoin((too_many, t.lt(info, t.ZERO), t.le(limit, info))), Reason.TOO_LARGE
        )
        self.slots, self.info = slots, info

    def reconstruct(self, paths: Iterable[Path]) -> None:
        assert self.reached is not None
        put = _passing(self.slots, self.info)
        for path in paths:
            at = self._follow(self.reached, RECONSTRUCT, path, put)
            if at is not None:
                self.obligations += at.failing(put(_improper(self.context, path.result)), Reason.IMPROPER)
                wrong = [
                    exists([MEMBER], t.conjoin((t.has(SAMPLE, label, MEMBER), t.negate(put(tolerated)))))
                    for label, tolerated in enumerate(path.result.tolerates)
                ]
                self.obligations += at.failing(t.disjoin(wrong), Reason.INCONSISTENT)


def _passing(slots: Sequence[Term], info: Term) -> Callable[[Term], Term]:
    """The translation of the reconstructor's terms into the compressor's."""
    values = {slot_variable(i): slot for i, slot in enumerate(slots)} | {INFO: info}

    def labeled(slot: Term, label: int | None) -> Term:
        return t.filled(slot) if label is None else t.has(SAMPLE, label, slot)

    @cache
    def put(term: Term) -> Term:
        if not term.sources & CODE:
            return substitute(term, values)
        if term.op != "has":
            return map_children(term, put)
        label, vertex = term.data[1], term.args[0]
        if vertex in values:
            return labeled(values[vertex], label)
        return t.disjoin(t.conjoin((t.eq(put(vertex), slot), labeled(slot, label))) for slot in slots)

    return put


def _improper(context: Context, answer: Answer) -> Term:
    if not context.subject.claim.proper:
        return FALSE
    return t.disjoin((other_kind_of_ball(context, answer), _no_concept(context, answer)))


def _no_concept(context: Context, answer: Answer) -> Term:
    subject = context.subject
    evidently = FALSE
    if answer.ball is not None and not context.is_listed:
        a, b, radius = answer.ball
        allowed = t.le(t.ZERO, radius) if subject.radius is None else t.eq(radius, t.const(subject.radius))
        evidently = t.conjoin((t.eq(a, b), allowed))
        if subject.claim.mid_edge:
            evidently = t.disjoin((evidently, t.eq(Metric.distance.term(a, b), t.ONE)))
    if subject.claim.empty_set:
        evidently = t.disjoin((evidently, forall([MEMBER], answer.gives[0])))
    if evidently is TRUE:
        return FALSE
    variables, condition, concept = context.hypotheses.arbitrary("concept")
    same = [forall([MEMBER], t.iff(concept.gives(k), answer.gives[k])) for k in range(1, context.labels)]
    return t.negate(t.disjoin((evidently, exists(variables, t.conjoin([condition, *same])))))
