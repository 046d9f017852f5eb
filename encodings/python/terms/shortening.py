"""Saying in fewer steps what the paths of a compressor say. Ordinary Python takes more steps than the
operations of the language do, and each of them costs the kernel a variable, a fact or a whole obligation."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import zip_longest

from ballpress.encodings.obligations import IfNone, Pick
from ballpress.encodings.python.terms.events import Decision, Event, Offer, Path, Use
from ballpress.encodings.python.terms.scalars import is_test_for_none
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.terms import Term


def shortened(paths: Iterable[Path]) -> list[Path]:
    """They have the same runs, but no longer the lines of the source."""
    result: list[Path] = []
    for path in paths:
        if result and (joined := _joined(result[-1], path)):
            result[-1] = joined
        else:
            result.append(path)
    return [_without_restated_facts(_without_unused_picks(path)) for path in result]


def _joined(first: Path, second: Path) -> Path | None:
    """One path for two that end by filling a slot with `u if c else v`, where c compares some picks."""
    if not (isinstance(first.result, Offer) and isinstance(second.result, Offer) and first.events):
        return None
    (*before, last), a, b = first.events, first.result, second.result
    if not isinstance(last, Decision) or last.fact.asks or last.fact.height or is_test_for_none(last.fact):
        return None
    if second.events != (*before, last.opposite) or a.info is not b.info or len(a.slots) != len(b.slots):
        return None
    if sum(u is not v for u, v in zip(a.slots, b.slots)) > 1:
        return None
    slots = tuple(t.ite(last.fact, u, v) for u, v in zip(a.slots, b.slots))
    return first._replace(events=tuple(before), result=Offer(slots, a.info))


def _without_unused_picks(path: Path) -> Path:
    """Such is the pick behind a `max` that is then only compared with its rivals."""
    result = [*path.result.slots, path.result.info] if isinstance(path.result, Offer) else [path.result]
    used = {variable for term in result if term is not None for variable in term.free}
    kept: list[Event] = []
    for event in reversed(path.events):
        if not (isinstance(event, Pick) and _is_silent(event) and used.isdisjoint(event.variables)):
            kept.append(event)
            used.update(*(term.free for term in _terms_of(event)))
    return path._replace(events=tuple(reversed(kept)))


def _is_silent(pick: Pick) -> bool:
    """It cannot fail, and is not one of the claim's free choices."""
    return pick.if_none is IfNone.IMPOSSIBLE and pick.steering is None


def _terms_of(event: Event) -> list[Term]:
    if isinstance(event, Pick):
        return [event.eligible, event.inhabited, *(event.steering[1] if event.steering else ())]
    if isinstance(event, Decision):
        return [event.fact]
    return [event.filled] if isinstance(event, Use) else []


def _without_restated_facts(path: Path) -> Path:
    """After `if S: x = self.any(S)`, the pick says that S has a member. Tactics would name a second one."""

    def is_restated(event: Event, following: Event | None) -> bool:
        if not (isinstance(event, Decision) and event.fact.free and isinstance(following, Pick)):
            return False
        return following.if_none is IfNone.IMPOSSIBLE and following.possible is event.fact

    pairs = zip_longest(path.events, path.events[1:])
    return path._replace(events=tuple(event for event, after in pairs if not is_restated(event, after)))
