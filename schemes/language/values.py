"""Lazy numbers, vertices and conditions.

Arithmetic and comparison build a term. Whatever needs a real value (`if`, `int`, `hash`, an index) asks the
interpreter, so that a lazy value behaves as the `int`, `bool` or `None` that it stands for. Only `is` and
`isinstance` can tell them apart, and they give the same answer under every interpreter.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from typing import Any

import numpy as np

from ballpress.schemes.language.run import current
from ballpress.schemes.language.tracing import trace
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import substitute
from ballpress.schemes.logic.operators import ARITHMETIC, MEANING, Op
from ballpress.schemes.logic.terms import BOOL, EMPTY, SLOT, VERTEX, Term

# Terms are evaluated in 64 bits. Tables stay within TABLE_LIMIT, and arithmetic that could pass
# NUMBER_LIMIT is done on real Python integers instead.
TABLE_LIMIT = 1 << 24
NUMBER_LIMIT = 1 << 60


def _magnitude(term: Term) -> int:
    if term.op in ("const", "lookup"):
        return int(max(map(abs, term.data)) if term.args else abs(term.data))
    if term.op not in ARITHMETIC and term.op != "ite":
        return NUMBER_LIMIT if term.op == "var" and term.sort is t.INT else TABLE_LIMIT
    a, b = map(_magnitude, term.args[-2:])
    return a * b if term.op == "mul" else a + b if term.op in ("add", "sub") else max(a, b)


def as_number(value: object) -> Term | None:
    """The term of a lazy or plain integer, or None for anything else."""
    if isinstance(value, Lazy):
        if value.term.sort is BOOL:
            return t.ite(value.term, t.ONE, t.ZERO)
        current().use(t.filled(value.term))
        return value.term
    if isinstance(value, int | np.integer | np.bool_) and abs(int(value)) <= NUMBER_LIMIT:
        return t.const(int(value))
    return None


def as_slot(value: Any) -> Term:
    """The term of a vertex or an empty slot."""
    if value is None:
        return EMPTY
    if isinstance(value, Lazy) and t.is_vertex(value.term):
        return value.term
    return t.const(current().context.vertex(value), VERTEX)


def as_vertex(value: Any) -> Term:
    if value is None:
        raise TypeError("a vertex is needed here, not None")
    term = as_slot(value)
    current().use(t.filled(term))
    return term


def as_condition(value: object) -> Term:
    """The term of a lazy condition, or of the truth of anything else."""
    if isinstance(value, Condition):
        return value.term
    if isinstance(value, int) and value in (-1, -2):
        raise TypeError(f"a condition is {value}: `~` on a plain bool gives that; write `not`")
    holds_lazy = isinstance(value, list | tuple) and any(isinstance(part, Lazy) for part in value)
    if holds_lazy or callable(value) or isinstance(value, Iterator):
        raise TypeError(f"a {type(value).__name__} is no condition: call it, or use all_of or any_of")
    return t.truth(bool(value))


def as_conditions(results: list[Any], at_once: bool) -> list[tuple[Term, ...]]:
    return [(as_condition(result),) for result in results]


def lazy(term: Term) -> Any:
    return Condition(term) if term.sort is BOOL else Lazy(term)


def plain(value: Any) -> Any:
    """The real value of a lazy one, and anything else as it is."""
    return value.value if isinstance(value, Lazy) else value


def _combine(op: str, a: Any, b: Any) -> Any:
    x, y = as_number(a), as_number(b)
    if x is not None and y is not None and (op not in ("div", "mod") or (y.op == "const" and y.data > 0)):
        term = t.arithmetic(Op(op), x, y)
        if _magnitude(term) <= NUMBER_LIMIT:
            return Lazy(term)
    return MEANING[Op(op)](plain(a), plain(b))


def _arithmetic(op: str) -> tuple[Callable[[Any, Any], Any], Callable[[Any, Any], Any]]:
    return (lambda self, other: _combine(op, self, other)), (lambda self, other: _combine(op, other, self))


def _forced(op: Callable[[Any, Any], Any]) -> tuple[Callable[[Any, Any], Any], Callable[[Any, Any], Any]]:
    return (lambda self, other: op(self.value, plain(other))), (lambda self, other: op(other, self.value))


def _comparison(build: Callable[[Term, Term], Term], op: Callable[[Any, Any], Any]) -> Any:
    def compare(self: Lazy, other: Any) -> Any:
        a, b = as_number(self), as_number(other)
        return Condition(t.truth(op(self.value, other)) if a is None or b is None else build(a, b))

    return compare


class Lazy:
    """A number or a vertex that is not known yet. A picked vertex may be empty, which stands for None."""

    __slots__ = ("term",)
    __array_ufunc__ = None  # numpy leaves mixed arithmetic to the methods below

    def __init__(self, term: Term) -> None:
        self.term = term

    @property
    def value(self) -> Any:
        """The plain value, or None for an empty pick. Each possible value is explored apart."""
        term = self.term
        value = current().value(term) if term.op != "const" else term.data
        if term.sort is BOOL:
            self.term = t.truth(bool(value))
            return bool(value)
        empty = term.sort is SLOT and value < 0
        # From here on it is a constant, so that it may outlive the run as the key of a cache.
        self.term = EMPTY if empty else t.const(value, VERTEX if t.is_vertex(term) else t.INT)
        return None if empty else value

    @property
    def exists(self) -> Condition:
        """The pick is not empty."""
        return Condition(t.filled(self.term))

    def holds(self, condition: Callable[[Lazy], object]) -> Condition:
        """The pick is empty or satisfies the condition."""
        slot, vertex = as_slot(self), t.var("?held", VERTEX)
        if slot is EMPTY:
            return Condition(t.TRUE)
        (body,) = trace(lambda terms: condition(Lazy(terms[0])), [vertex], t.eq(vertex, slot), as_conditions)
        return Condition(t.implies(t.filled(slot), substitute(body, {vertex: slot})))

    def when(self, condition: object) -> Lazy:
        """This vertex if the condition holds, else an empty slot."""
        return Lazy(t.ite(as_condition(condition), as_slot(self), EMPTY))

    def otherwise(self, other: Lazy | int | None) -> Lazy:
        """This pick, or the other if this one is empty."""
        return Lazy(t.ite(t.filled(self.term), as_slot(self), as_slot(other)))

    def __eq__(self, other: object) -> Condition:  # type: ignore[override]
        if other is None:
            return ~self.exists
        if isinstance(other, Lazy) and t.is_vertex(self.term) and t.is_vertex(other.term):
            return Condition(t.eq(self.term, other.term))
        sides = [
            v.term if isinstance(v, Lazy) and v.term.sort is SLOT else as_number(v) for v in (self, other)
        ]
        if sides[0] is None or sides[1] is None:
            return Condition(t.truth(self.value == other))
        return Condition(t.conjoin((t.filled(sides[0]), t.filled(sides[1]), t.eq(sides[0], sides[1]))))

    def __ne__(self, other: object) -> Condition:  # type: ignore[override]
        return ~(self == other)

    __le__ = _comparison(t.le, operator.le)
    __lt__ = _comparison(t.lt, operator.lt)
    __ge__ = _comparison(lambda a, b: t.le(b, a), operator.ge)
    __gt__ = _comparison(lambda a, b: t.lt(b, a), operator.gt)
    __add__, __radd__ = _arithmetic("add")
    __sub__, __rsub__ = _arithmetic("sub")
    __mul__, __rmul__ = _arithmetic("mul")
    __floordiv__, __rfloordiv__ = _arithmetic("div")
    __mod__, __rmod__ = _arithmetic("mod")
    __truediv__, __rtruediv__ = _forced(operator.truediv)
    __pow__, __rpow__ = _forced(operator.pow)
    __divmod__, __rdivmod__ = _forced(divmod)
    __lshift__, __rlshift__ = _forced(operator.lshift)
    __rshift__, __rrshift__ = _forced(operator.rshift)
    __and__, __rand__ = _forced(operator.and_)
    __or__, __ror__ = _forced(operator.or_)
    __xor__, __rxor__ = _forced(operator.xor)

    def __neg__(self) -> Any:
        return 0 - self

    def __invert__(self) -> Any:
        return -1 - self

    def __abs__(self) -> Any:
        return maximum(self, -self)

    def __bool__(self) -> bool:
        return bool(self.exists & (self != 0))

    def __index__(self) -> int:
        as_number(self)
        return int(self.value)

    def __hash__(self) -> int:
        return hash(self.value)

    def __format__(self, spec: str) -> str:
        return format(self.value, spec)

    def __repr__(self) -> str:
        return repr(self.value)


def _connective(build: Callable[[Term, Term], Term]) -> Any:
    def connect(self: Condition, other: object) -> Condition:
        if not isinstance(other, Condition | bool | np.bool_):
            as_condition(other if isinstance(other, int) else None)
            raise TypeError("&, | and ^ join conditions; put each comparison in parentheses")
        return Condition(build(self.term, as_condition(other)))

    return connect


class Condition(Lazy):
    """A truth value that is not known yet. `&`, `|` and `~` keep it so; `if`, `and` and `not` decide it."""

    __slots__ = ()
    __and__ = __rand__ = _connective(lambda a, b: t.conjoin((a, b)))
    __or__ = __ror__ = _connective(lambda a, b: t.disjoin((a, b)))
    __xor__ = __rxor__ = _connective(lambda a, b: t.negate(t.iff(a, b)))
    __hash__ = Lazy.__hash__

    def __invert__(self) -> Condition:
        return Condition(t.negate(self.term))

    def __eq__(self, other: object) -> Condition:  # type: ignore[override]
        return ~(self ^ other) if isinstance(other, Condition | bool) else super().__eq__(other)

    def __bool__(self) -> bool:
        return bool(current().value(self.term))

    def implies(self, conclusion: object) -> Condition:
        return Condition(t.implies(self.term, as_condition(conclusion)))


def all_of(conditions: Iterable[object]) -> Condition:
    """Python's `all`, kept lazy."""
    return Condition(t.conjoin([as_condition(condition) for condition in conditions]))


def any_of(conditions: Iterable[object]) -> Condition:
    """Python's `any`, kept lazy."""
    return Condition(t.disjoin([as_condition(condition) for condition in conditions]))


def minimum(*numbers: Any) -> Any:
    """Python's `min`, kept lazy."""
    return reduce(lambda a, b: _combine("min", a, b), numbers)


def maximum(*numbers: Any) -> Any:
    """Python's `max`, kept lazy."""
    return reduce(lambda a, b: _combine("max", a, b), numbers)


def if_else(condition: object, then: Any, otherwise: Any) -> Any:
    """`then if condition else otherwise`, kept lazy for conditions, vertices, None and integers."""
    branches = (then, otherwise)
    test = as_condition(condition)
    terms: list[Term | None]
    if all(isinstance(branch, Condition | bool) for branch in branches):
        terms = [as_condition(branch) for branch in branches]
    elif all(
        branch is None or (isinstance(branch, Lazy) and t.is_vertex(branch.term)) for branch in branches
    ):
        terms = [as_slot(branch) for branch in branches]
    elif any(
        branch is None or (isinstance(branch, Lazy) and branch.term.sort is SLOT) for branch in branches
    ):
        terms = [None, None]
    else:
        terms = [as_number(branch) for branch in branches]
    if terms[0] is None or terms[1] is None:
        return then if current().value(test) else otherwise
    return lazy(t.ite(test, terms[0], terms[1]))


def as_keys(results: list[Any], at_once: bool) -> list[tuple[Term, ...]]:
    """Sort keys as terms. Keys that are not integers or tuples of them are replaced by their ranks."""
    rows = [[as_number(part) for part in (key if isinstance(key, tuple) else (key,))] for key in results]
    if len({len(row) for row in rows}) == 1 and rows[0] and all(None not in row for row in rows):
        return [tuple(part for part in row if part is not None) for row in rows]
    if at_once:
        raise TypeError("such keys can only be compared with each other")
    keys = [tuple(map(plain, key)) if isinstance(key, tuple) else plain(key) for key in results]
    order = sorted(range(len(keys)), key=keys.__getitem__)
    ranks = [0] * len(keys)
    for previous, i in zip(order, order[1:]):  # noqa: RUF007
        ranks[i] = ranks[previous] + (keys[previous] < keys[i])
    return [(t.const(rank),) for rank in ranks]
