"""Numbers, vertices and conditions as terms. An empty pick, which Python sees as None, has the value -1."""

from __future__ import annotations

import operator
from functools import lru_cache
from typing import Any

from ballpress.encodings.python.control import CannotFollow, Guard, Value
from ballpress.encodings.python.operations import NOT_IN_PLACE
from ballpress.encodings.python.values import Entries, Symbolic, kind_of
from ballpress.schemes.language.run import EmptyPick
from ballpress.schemes.language.tables import TABLE_LIMIT
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.operators import ARITHMETIC, DIVISIONS, Op
from ballpress.schemes.logic.terms import BOOL, EMPTY, FALSE, SLOT, TRUE, Term

Terms = Any  # the machine of `terms.machine`, which is built on this module
NUMBER_LIMIT = 1 << 60  # terms are evaluated in 64 bits
LARGEST_VALUE = 2000  # nodes of a term, counted as a tree
DEEPEST_VALUE = 40  # an obligation puts values into each other, and has to stay within `DEEPEST_TERM`

_ARITHMETIC = {operator.add: Op.ADD, operator.sub: Op.SUB, operator.mul: Op.MUL}
_ARITHMETIC |= {operator.floordiv: Op.DIV, operator.mod: Op.MOD, min: Op.MIN, max: Op.MAX}
INEQUALITIES = {
    operator.le: t.le,
    operator.lt: t.lt,
    operator.ge: lambda a, b: t.le(b, a),
    operator.gt: lambda a, b: t.lt(b, a),
}
_CONNECTIVES = {
    operator.and_: lambda a, b: t.conjoin((a, b)),
    operator.or_: lambda a, b: t.disjoin((a, b)),
    operator.xor: lambda a, b: t.negate(t.iff(a, b)),
    operator.ne: lambda a, b: t.negate(t.iff(a, b)),
    operator.eq: t.iff,
}


def formula(guard: Guard) -> Term:
    return TRUE if guard is True else FALSE if guard is False else guard


def guard_of(term: Term) -> Guard:
    return True if term is TRUE else False if term is FALSE else term


def value_of(term: Term) -> Value:
    """A constant is plain."""
    if term.op is Op.CONST:
        return None if term is EMPTY else bool(term.data) if term.sort is BOOL else term.data
    if term.depth > DEEPEST_VALUE or (term.sort is not BOOL and term.size > LARGEST_VALUE):
        raise CannotFollow("builds a very long formula")
    return Lazy(term)


@lru_cache(maxsize=1 << 12)
def _magnitude(term: Term) -> int:
    if term.op is Op.CONST:
        return abs(term.data)
    if term.op not in ARITHMETIC and term.op is not Op.ITE:
        return NUMBER_LIMIT // 2 if term.op is Op.VAR and term.sort is t.INT else TABLE_LIMIT
    a, b = map(_magnitude, term.args[-2:])
    return a * b if term.op is Op.MUL else a + b if term.op in (Op.ADD, Op.SUB) else max(a, b)


def is_number(value: Value) -> bool:
    return isinstance(value, Lazy) or (type(value) in (int, bool) and abs(value) <= NUMBER_LIMIT)


def is_integer(value: Value) -> bool:
    return is_number(value) and kind_of(value) is int


def may_be_none(value: Value) -> bool:
    return isinstance(value, Lazy) and not value.is_filled


def is_test_for_none(formula: Term) -> bool:
    """Does it say that a pick is empty, or that it is not?"""
    atom = formula.args[0] if formula.op is Op.NOT else formula
    return atom.op is Op.LE and atom.args[0] is t.ZERO and atom.args[1].sort is SLOT


def as_number(m: Terms, value: Value) -> Term:
    """The claim raises where it is an empty pick."""
    if not is_number(value):
        raise CannotFollow("computes with something that is not a whole number")
    if not isinstance(value, Lazy):
        return t.const(int(value))
    if value.term.sort is BOOL:
        return t.ite(value.term, t.ONE, t.ZERO)
    if not value.is_filled:
        m.throw(TypeError("an empty pick is used"), guard_of(t.negate(t.filled(value.term))))
    return value.term


def is_slot(value: Value) -> bool:
    return value is None or (isinstance(value, Lazy) and t.is_vertex(value.term))


def as_slot(m: Terms, value: Value) -> Term:
    if is_slot(value):
        return EMPTY if value is None else value.term
    if type(value) is int and 0 <= value < m.order():
        return t.const(value, t.VERTEX)
    raise CannotFollow("computes a vertex from numbers")


def as_vertex(m: Terms, value: Value) -> Term:
    slot = as_slot(m, value)
    if value is None or may_be_none(value):
        m.throw(EmptyPick(), guard_of(t.negate(t.filled(slot))))
    return slot


def arithmetic(m: Terms, function: Any, a: Value, b: Value) -> Value:
    op, x, y = _ARITHMETIC[function], as_number(m, a), as_number(m, b)
    if op in DIVISIONS and not (y.op is Op.CONST and y.data > 0):
        return NotImplemented
    term = t.arithmetic(op, x, y)
    return value_of(term) if _magnitude(term) <= NUMBER_LIMIT else NotImplemented


def _equal(m: Terms, a: Value, b: Value) -> Term:
    if is_slot(a) and is_slot(b):
        return t.eq(as_slot(m, a), as_slot(m, b))
    if a is None or b is None:
        return FALSE
    x, y = (as_slot(m, value) if is_slot(value) else as_number(m, value) for value in (a, b))
    return t.conjoin((t.filled(x), t.filled(y), t.eq(x, y)))


class Lazy(Symbolic):
    """An `int`, a `bool`, or a pick that may be None unless it `is_filled`."""

    is_scalar = True

    def __init__(self, term: Term, is_filled: bool = False) -> None:
        self.term = term
        self.kind = bool if term.sort is BOOL else int
        self.is_filled = is_filled or term.sort is not SLOT

    def cases(self, m: Terms) -> Entries:
        if self.is_filled:
            return [(True, self)]
        filled = m.decide(guard_of(t.filled(self.term)))
        cases = (filled, Lazy(self.term, True)), (m.negate(filled), None)
        return [case for case in cases if case[0] is not False]

    def plain_cases(self, m: Terms) -> Entries:
        if self.term.sort is BOOL and type(truth := m.decide(self.term)) is bool:
            return [(True, truth)]
        if self.term.free or self.term.asks:
            raise CannotFollow("does more with a number than +, -, *, //, %, min, max and comparing")
        number = m.read_of_the_graph(self.term)
        return [(True, None if self.term.sort is SLOT and number < 0 else number)]

    def truth(self, m: Terms) -> Guard:
        if self.term.sort is BOOL:
            return self.term
        return guard_of(t.conjoin((t.filled(self.term), t.negate(t.eq(self.term, t.ZERO)))))

    def collect(self, m: Terms) -> Any:
        m.refuse(TypeError("a number is not iterable"))

    def unary(self, m: Terms, op: Any) -> Value:
        if op is operator.invert:
            return value_of(t.negate(self.term)) if self.kind is bool else m.operate(operator.sub, -1, self)
        if op is operator.neg:
            return m.operate(operator.sub, 0, self)
        if op is abs and self.kind is int:
            return arithmetic(m, max, self, m.unary(operator.neg, self))
        if op in (int, round, operator.index, operator.pos):
            return Lazy(as_number(m, self), True)
        return NotImplemented

    def operate(self, m: Terms, op: Any, other: Value, reflected: bool) -> Value:
        op, (a, b) = NOT_IN_PLACE.get(op, op), (other, self) if reflected else (self, other)
        if op in _CONNECTIVES and self.kind is bool and is_number(other) and kind_of(other) is bool:
            return value_of(_CONNECTIVES[op](formula(m.truth(a)), formula(m.truth(b))))
        if op in (operator.eq, operator.ne) and (other is None or is_number(other)):
            same = _equal(m, a, b)
            return value_of(same if op is operator.eq else t.negate(same))
        if other is None and (op in INEQUALITIES or op in _ARITHMETIC):
            m.refuse(TypeError("an empty pick is used"))
        if not is_number(other):
            return NotImplemented
        if op in INEQUALITIES:
            return value_of(INEQUALITIES[op](as_number(m, a), as_number(m, b)))
        return arithmetic(m, op, a, b) if op in _ARITHMETIC else NotImplemented


def if_then_else(m: Terms, condition: Term, then: Value, otherwise: Value) -> Value:
    """NotImplemented unless the two are scalars of one class."""
    branches = then, otherwise
    if all(is_number(branch) and kind_of(branch) is bool for branch in branches):
        return value_of(t.ite(condition, *(formula(m.truth(branch)) for branch in branches)))
    if all(map(is_slot, branches)):
        return value_of(t.ite(condition, as_slot(m, then), as_slot(m, otherwise)))
    if all(is_integer(branch) and not may_be_none(branch) for branch in branches):
        return value_of(t.ite(condition, as_number(m, then), as_number(m, otherwise)))
    return NotImplemented
