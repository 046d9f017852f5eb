"""The operators of terms, and the one table of what they mean.

To add an operator, give it a member and a meaning here. `tests/encodings/test_operators.py` then fails until
every evaluator agrees with that meaning.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from typing import Any

INFINITY = 2**63 - 1


class Op(StrEnum):
    CONST = auto()
    VAR = auto()
    TABLE = auto()  # an entry of a table of the instance
    HAS = auto()  # whether the sample, or the code, holds a vertex

    ADD = auto()
    SUB = auto()
    MUL = auto()
    DIV = auto()  # the divisor is a positive constant, here and for MOD
    MOD = auto()
    MIN = auto()
    MAX = auto()

    LE = auto()
    EQ = auto()
    NOT = auto()
    AND = auto()
    OR = auto()
    ITE = auto()

    EXISTS = auto()
    FORALL = auto()
    LEAST = auto()  # the least key of a value that satisfies a condition


def _least(cases: Iterable[tuple[bool, int]]) -> int:
    return min((key for eligible, key in cases if eligible), default=INFINITY)


MEANING: dict[Op, Callable[..., Any]] = {
    Op.ADD: operator.add,
    Op.SUB: operator.sub,
    Op.MUL: operator.mul,
    Op.DIV: operator.floordiv,
    Op.MOD: operator.mod,
    Op.MIN: min,
    Op.MAX: max,
    Op.LE: operator.le,
    Op.EQ: operator.eq,
    Op.NOT: operator.not_,
    Op.AND: lambda *parts: all(parts),
    Op.OR: lambda *parts: any(parts),
    Op.ITE: lambda condition, then, otherwise: then if condition else otherwise,
    Op.EXISTS: any,
    Op.FORALL: all,
    Op.LEAST: _least,
}
"""Each is a function of the plain values of the arguments. A binder takes what its body gives for each value
of its variable. The `INPUTS` are missing, since their values come from the term itself, the picks, the
instance and the sample."""

INPUTS = frozenset((Op.CONST, Op.VAR, Op.TABLE, Op.HAS))
ARITHMETIC = frozenset((Op.ADD, Op.SUB, Op.MUL, Op.DIV, Op.MOD, Op.MIN, Op.MAX))
DIVISIONS = frozenset((Op.DIV, Op.MOD))
CONNECTIVES = frozenset((Op.AND, Op.OR))
QUANTIFIERS = frozenset((Op.EXISTS, Op.FORALL))
BINDERS = QUANTIFIERS | {Op.LEAST}
