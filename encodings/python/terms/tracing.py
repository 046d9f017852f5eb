"""Finding every path through each side of a claim."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cached_property
from numbers import Real
from typing import Any

from ballpress.encodings.balls import MEMBER, radius_term, within
from ballpress.encodings.obligations import Obligation
from ballpress.encodings.python.containers.unpacking import unpack
from ballpress.encodings.python.control import CannotFollow, Value
from ballpress.encodings.python.objects import Record, is_ordinary
from ballpress.encodings.python.terms.comprehensions import tuple_of
from ballpress.encodings.python.terms.events import INFO, Answer, Offer, Path, slot_variable
from ballpress.encodings.python.terms.machine import Stopped, Terms
from ballpress.encodings.python.terms.reads import Reads
from ballpress.encodings.python.terms.scalars import (
    Lazy,
    as_number,
    as_slot,
    formula,
    guard_of,
    is_number,
    value_of,
)
from ballpress.encodings.python.terms.sets import LazyBall, SlotSet, VertexSet, vertices_in
from ballpress.encodings.python.terms.shortening import shortened
from ballpress.encodings.python.terms.vocabulary import TERM_MODELS, LazyGraph
from ballpress.encodings.python.terms.walks import Limits, Walk
from ballpress.encodings.python.values import kind_of
from ballpress.schemes.errors import SchemeError
from ballpress.schemes.language.claims import Kept
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.declarations import MOST_SLOTS, natural
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.language.labeled import Code, Sample
from ballpress.schemes.language.run import COMPRESS, DECLARATION, RECONSTRUCT, STATEMENT
from ballpress.schemes.language.tables import TABLE_LIMIT
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import CODE, DEEPEST_TERM, SAMPLE, Term
from ballpress.schemes.trial import NEGATIVE, POSITIVE

MOST_PATHS = 400  # of one side
MOST_PAIRS = 4000  # of a path of each side
MOST_BITS = 58  # side information is a number in a term


class Trace:
    """Each attribute raises `CannotFollow` unless terms can say what the claim does.

    It is `exact` unless it has runs that Python does not have, so that a failure may not be real. If it
    `frees_ties`, that is so wherever Python takes the first of several ties.
    """

    def __init__(self, context: Context, frees_ties: bool = False) -> None:
        self.context, self.subject, self.frees_ties = context, context.subject, frees_ties
        self.reads = Reads(context)
        self.exact = True
        self.declared_lines: frozenset[int] = frozenset()  # those that `size`, `bits` and `slack` ran

    def _paths(self, side: str, call: Callable[[Terms, Value], Any]) -> list[Path]:
        subject = self.subject
        if self.context.is_listed or subject.any_code or subject.any_answer or not is_ordinary(subject.claim):
            raise CannotFollow("is not about balls, or lacks one of its sides")
        paths: list[Path] = []
        todo: list[tuple[int, ...]] = [()]
        read, written = set[str](), set[str]()
        while todo:
            m = Terms(self.reads, side, todo.pop(), self.frees_ties)
            m.models = TERM_MODELS
            try:
                result = m.perform(lambda: call(m, self._claim(m)))  # noqa: B023
            except Stopped:
                result = None
            paths.append(Path(m.named_events(), result, m.failure, frozenset(m.lines)))
            todo += m.untaken
            found, changed = m.names_read_and_set
            read, written = read | found, written | changed
            if read & written:
                raise m.obstacle("sets an attribute that a later call reads")
            self.exact &= m.exact
            if len(paths) + len(todo) > MOST_PATHS:
                raise m.obstacle("has too many paths")
        return paths

    def _claim(self, m: Terms) -> Value:
        kind, radius = self.subject.claim, radius_term(self.subject)
        variant = kind.variants[self.context.variant]
        claim = Record(m, kind, graph=LazyGraph(), radius=radius and value_of(radius), variant=variant)
        if kind.__init__ is not object.__init__:
            m.call(kind.__init__, [claim])
        if m.choices:
            raise CannotFollow("makes a choice in __init__")
        m.outlive(claim)
        return claim

    # The declared numbers.

    def _declared(self, read: Callable[[Terms, Value], Any]) -> Any:
        first, *others = self._paths(DECLARATION, lambda m, claim: (read(m, claim),))
        if others or first.events or first.result is None:
            raise CannotFollow("has a `size`, `bits` or `slack` that branches, fails or chooses")
        self.declared_lines |= first.lines
        return first.result[0]

    def _quantity(self, name: str) -> int:
        value = self._declared(lambda m, claim: m.concretize([m.attribute(claim, name)])[0][1][0])
        try:
            return natural(value, name)
        except SchemeError:
            raise CannotFollow(f"declares a `{name}` that is no whole number") from None

    @cached_property
    def limits(self) -> Limits:
        limits = Limits(self._quantity("size"), self._quantity("bits"))
        if limits.bits > MOST_BITS or (self.subject.ordered and limits.size > MOST_SLOTS):
            raise CannotFollow("has a very large code")
        return limits

    @cached_property
    def slack(self) -> tuple[Any, Any] | None:
        """rho and mu, each a term or a plain number."""

        def read(m: Terms, claim: Value) -> tuple[Any, ...]:
            lengths = unpack(m, m.attribute(claim, "slack"), 2)
            if not all(isinstance(length, Lazy | Real) and length == length for length in lengths):
                raise CannotFollow("declares a slack that is not two numbers")
            return tuple(as_number(m, length) if isinstance(length, Lazy) else length for length in lengths)

        return None if self.subject.claim.slack is None else self._declared(read)

    # The two sides.

    @cached_property
    def sample_paths(self) -> list[Path]:
        """The paths of `compress`, or of a lemma's `statement`."""
        if self.subject.is_lemma:
            return self._paths(STATEMENT, _statement)
        return self._paths(COMPRESS, self._offer)

    @cached_property
    def code_paths(self) -> list[Path]:
        """The paths of `reconstruct`, on slots that stand for nothing yet. A lemma has none."""
        if self.subject.is_lemma:
            return []
        _ = self.limits, self.slack  # they take machines of their own
        return self._paths(RECONSTRUCT, self._answer)

    def _offer(self, m: Terms, claim: Value) -> Offer:
        kept, info = m.call(m.attribute(claim, COMPRESS), [_sample(m)]), 0
        if issubclass(kind_of(kept), Kept):
            kept, info = unpack(m, kept, 2)
        ordered = self.subject.ordered
        if not ordered and isinstance(kept, SlotSet | VertexSet) and kept.slots is not None:
            kept = kept.slots
        entries = m.collect(_iterable(m, kept)).known_entries(m, any_order=not ordered)
        slots = tuple(as_slot(m, value) for guard, value in entries if m.decide(guard))
        return Offer(slots, as_number(m, info))

    def _code(self, m: Terms) -> Value:
        vertices, parts = _labeled(m, CODE)
        slots = None
        if self.subject.ordered:
            slots = tuple_of(m, [Lazy(slot_variable(i)) for i in range(self.limits.size)])
        parts, info = parts if self.subject.labeled else None, Lazy(INFO) if self.limits.bits else 0
        return Record(m, Code, _vertices=vertices, _parts=parts, _slots=slots, _info=info)

    def _answer(self, m: Terms, claim: Value) -> Answer:
        result = _iterable(m, m.call(m.attribute(claim, RECONSTRUCT), [self._code(m)]))
        if hasattr(kind_of(result), "keys") and self.subject.claim.multilabel:
            raise CannotFollow("answers a label for each vertex")
        inside = vertices_in(m, result)[0]
        gives = tolerates = t.negate(inside), inside
        if not isinstance(result, LazyBall):
            if self.slack is not None:
                m.throw(TypeError("an approximate answer must be a ball"), VertexSet(inside).truth(m))
            return Answer(gives, tolerates)
        if self.slack is not None:
            (a, b), (rho, mu) = result.ends, self.slack
            if a is not b and not m.decide(guard_of(t.le(Metric.distance.term(a, b), t.ONE))):
                m.refuse(ValueError("the centre is neither a vertex nor the middle of an edge"))
            tolerates = (
                t.negate(within((a, b), _shifted(result, -1, mu))),
                within((a, b), _shifted(result, 1, rho)),
            )
        return Answer(gives, tolerates, (*result.ends, result.reach), result.fraction)

    # Obligations.

    def _walk(self, path: Path) -> Walk:
        """The obligations of one path of `compress` or `statement`."""
        walk = Walk(self.subject, path)
        if walk.reached is not None and self.subject.is_lemma:
            walk.state(path.result)
        elif walk.reached is not None:
            walk.offer(path.result, self.limits)
            walk.reconstruct(self.code_paths)
        return walk

    def walks(self, as_written: bool = False) -> list[Walk]:
        """A proof, and a run that may not simplify, take the paths `as_written`."""
        if len(self.sample_paths) * len(self.code_paths) > MOST_PAIRS:
            raise CannotFollow("has too many paths")
        paths = self.sample_paths if as_written else shortened(self.sample_paths)
        walks = [self._walk(path) for path in paths]
        obligations = (obligation for walk in walks for obligation in walk.obligations)
        if any(part.depth > DEEPEST_TERM for obligation in obligations for part in obligation.formulas):
            raise CannotFollow("builds a very long formula")
        return walks

    @cached_property
    def ends(self) -> list[Obligation]:
        """For each path, the steps that lead to its end, and the lines that it runs."""
        return [end for path in self.sample_paths for end in self._walk(path).ends]


def _shifted(ball: LazyBall, sign: int, length: Any) -> Term:
    """The whole part of the radius, plus or minus a length."""
    if isinstance(length, Term):
        return t.arithmetic(Op.ADD if sign > 0 else Op.SUB, ball.reach, length)
    shift = max(-TABLE_LIMIT, min(ball.fraction + sign * length, TABLE_LIMIT))
    return t.arithmetic(Op.ADD, ball.reach, t.const(math.floor(shift)))


def _labeled(m: Terms, source: int) -> tuple[Value, Value]:
    vertices, *parts = (VertexSet(t.has(source, label, MEMBER)) for label in (None, NEGATIVE, POSITIVE))
    return vertices, tuple_of(m, parts)


def _sample(m: Terms) -> Value:
    vertices, parts = _labeled(m, SAMPLE)
    return Record(m, Sample, _vertices=vertices, _parts=parts)


def _iterable(m: Terms, result: Value) -> Value:
    if result is None or is_number(result):
        m.refuse(TypeError("an iterable of vertices must be returned"))
    if not hasattr(kind_of(result), "__iter__"):
        raise CannotFollow("returns something unusual")
    return result


def _statement(m: Terms, claim: Value) -> Term:
    truth = m.call(m.attribute(claim, STATEMENT), [_sample(m)])
    if truth is None:
        m.refuse(TypeError("a condition must be returned"))
    if kind_of(truth) is not bool:
        raise CannotFollow("returns something that is not a condition")
    return formula(m.truth(truth))
