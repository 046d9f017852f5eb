"""Lazy sets of vertices, which also do all that a frozenset does."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from typing import Any

from ballpress.schemes.language.candidates import Candidates, Function, placeholders, tuples
from ballpress.schemes.language.events import IfNone
from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.language.run import current
from ballpress.schemes.language.values import Condition, Lazy, as_slot
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import at_least
from ballpress.schemes.logic.terms import EMPTY, VERTEX, Term

(MEMBER,) = placeholders(VERTEX)
"""The variable in which a set of vertices states its condition."""


def _combination(
    lazily: Callable[[Term, Term], Term],
    member: Callable[[bool, Callable[[], bool]], bool],
    plainly: Callable[[Any, Any], Any],
) -> Any:
    """An operator that stays lazy between two lazy sets, and gives a frozenset with a plain one."""

    def combine(self: Vertices, other: Any) -> Any:
        if isinstance(other, Vertices):
            condition = lazily(self.condition, other.condition)
            return _Combined(condition, lambda v: member(self._member(v), lambda: other._member(v)))
        return plainly(self, other) if isinstance(other, Set) else NotImplemented

    return combine


def _reflected(plainly: Callable[[Any, Any], frozenset[int]]) -> Any:
    """An operator with a plain set on its left. As in Python, a `set` there gives a `set`."""

    def combine(self: Vertices, other: Any) -> Any:
        if not isinstance(other, Set):
            return NotImplemented
        return set(plainly(self, other)) if isinstance(other, set) else plainly(self, other)

    return combine


class Vertices(Candidates, Set[int]):
    """A set of vertices. Reading it as plain Python does (`in`, `for`, `len`) gives plain integers, in
    increasing order, and makes the checker explore each outcome apart. The other methods stay lazy."""

    variables = (MEMBER,)
    _members: frozenset[int] | None = None  # once all are read; the set may then outlive its run

    def __init__(self, condition: Term) -> None:
        self.condition = self.inhabited = condition

    def has(self, vertex: Lazy | int | None) -> Condition:
        """`vertex in self`, kept lazy. False of an empty pick."""
        slot = as_slot(vertex)
        member = self._at([slot])
        return Condition(
            member if member.args == (slot,) and member.op == "has" else t.conjoin((t.filled(slot), member))
        )

    def without(self, *vertices: Lazy | int | None) -> Vertices:
        return self._narrowed(t.conjoin(t.negate(t.eq(MEMBER, as_slot(vertex))) for vertex in vertices))

    def at_least(self, number: int) -> Condition:
        """`len(self) >= number`, kept lazy."""
        return Condition(at_least(number, lambda vertex: self._at([vertex])))

    def any_or_none(self) -> Lazy:
        """Any member, or an empty pick if there is none."""
        return self._pick(IfNone.EMPTY)

    def argmin(self, key: Function) -> Lazy:
        """Any member with the least key, or an empty pick if there is none."""
        return self.minimizing(key).any_or_none()

    def argmax(self, key: Function) -> Lazy:
        """Any member with the greatest key, or an empty pick if there is none."""
        return self.maximizing(key).any_or_none()

    def pairs(self) -> Candidates:
        """The ordered pairs of members, which may be equal."""
        return tuples(self, self)

    def diametral_pairs(self) -> Candidates:
        return self.pairs().maximizing(Metric.distance)

    def diametral_pair(self) -> tuple[Lazy, Lazy]:
        """Any ordered pair of members at the greatest distance, or two empty picks if there is no member."""
        if not self:
            return Lazy(EMPTY), Lazy(EMPTY)
        return self.diametral_pairs()._pick(IfNone.IMPOSSIBLE)

    def _element(self, terms: Sequence[Term]) -> Lazy:
        return Lazy(terms[0])

    def _plain(self, values: Sequence[int]) -> int:
        return values[0]

    def _blank(self) -> Any:
        return Vertices(t.TRUE)

    def _scan(self, among: Iterable[int] | None = None) -> Iterator[int]:
        """The members, or those among the given vertices, read one by one."""
        return filter(self._member, range(current().context.order) if among is None else among)

    def _member(self, vertex: int) -> bool:
        return bool(current().value(self._at([t.const(vertex, VERTEX)])))

    def _known(self) -> frozenset[int] | None:
        return self._members

    def _frozen(self) -> frozenset[int]:
        if self._known() is None:
            self._members = frozenset(self._scan())
        assert self._members is not None
        return self._members

    def _split(self, other: Iterable[Any], inside: bool) -> Iterator[int]:
        """The members that are, or are not, in a plain collection. No other vertex is read."""
        other = other if isinstance(other, Set) else frozenset(other)
        return self._scan([v for v in range(current().context.order) if (v in other) == inside])

    def __iter__(self) -> Iterator[int]:
        return self._scan() if self._members is None else iter(sorted(self._members))

    def __contains__(self, vertex: object) -> bool:
        if isinstance(vertex, Lazy) and t.is_vertex(vertex.term) and vertex.term.op != "const":
            return bool(self.has(vertex))
        if self._members is not None:
            return vertex in self._members
        vertices = range(current().context.order)
        return vertex in vertices and self._member(vertices.index(vertex))  # type: ignore[arg-type]

    def __bool__(self) -> bool:
        if self._members is not None:
            return bool(self._members)
        if current().plain and not self.condition.free - {MEMBER} and not self.condition.height:
            return next(self._scan(), None) is not None
        return bool(self.exists())

    def __len__(self) -> int:
        return len(self._frozen())

    def __hash__(self) -> int:
        return hash(self._frozen())

    def __repr__(self) -> str:
        return "{" + ", ".join(map(str, self)) + "}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Set) and self.issubset(other) and self.issuperset(other)

    def __le__(self, other: Set[Any]) -> bool:
        return self.issubset(other) if isinstance(other, Set) else NotImplemented

    def __ge__(self, other: Set[Any]) -> bool:
        return self.issuperset(other) if isinstance(other, Set) else NotImplemented

    def issubset(self, other: Iterable[Any]) -> bool:
        members = self._known()
        if isinstance(other, Vertices) and (members is None or other._known() is None):
            return not self - other
        return next(self._split(other, False), None) is None if members is None else members.issubset(other)

    def issuperset(self, other: Iterable[Any]) -> bool:
        return other.issubset(self) if isinstance(other, Vertices) else all(v in self for v in other)

    def isdisjoint(self, other: Iterable[Any]) -> bool:
        members = self._known()
        if isinstance(other, Vertices) and (members is None or other._known() is None):
            return not self & other
        return next(self._split(other, True), None) is None if members is None else members.isdisjoint(other)

    def intersection(self, *others: Iterable[Any]) -> frozenset[int]:
        members = self._known()
        if members is None and others:
            members = frozenset(self._split(others[0], True))
            others = others[1:]
        return (self._frozen() if members is None else members).intersection(*others)

    def difference(self, *others: Iterable[Any]) -> frozenset[int]:
        members = self._known()
        return (
            frozenset(self._split(set().union(*others), False))
            if members is None
            else members.difference(*others)
        )

    def union(self, *others: Iterable[Any]) -> frozenset[int]:
        return self._frozen().union(*others)

    def symmetric_difference(self, other: Iterable[Any]) -> frozenset[int]:
        return self._frozen().symmetric_difference(other)

    def copy(self) -> frozenset[int]:
        return self._frozen()

    __and__ = _combination(lambda a, b: t.conjoin((a, b)), lambda a, b: a and b(), intersection)
    __or__ = _combination(lambda a, b: t.disjoin((a, b)), lambda a, b: a or b(), union)
    __xor__ = _combination(lambda a, b: t.negate(t.iff(a, b)), lambda a, b: a != b(), symmetric_difference)
    __sub__ = _combination(lambda a, b: t.conjoin((a, t.negate(b))), lambda a, b: a and not b(), difference)

    __rand__ = _reflected(intersection)
    __ror__ = _reflected(union)
    __rxor__ = _reflected(symmetric_difference)
    __rsub__ = _reflected(lambda self, other: frozenset(v for v in other if v not in self))


class _Combined(Vertices):
    """Two lazy sets under an operator. Its members are read from theirs, which is quicker than
    through terms."""

    def __init__(self, condition: Term, member: Callable[[int], bool]) -> None:
        super().__init__(condition)
        self._read = member

    def _member(self, vertex: int) -> bool:
        return self._read(vertex)
