"""Closed terms as SMT-LIB 2 text, in linear integer arithmetic with uninterpreted functions.

A vertex is an integer, a table is a function about which nothing is known, and a quantified formula is a
Boolean constant. What they mean is said by other facts, so the text can only have too many models.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Protocol

from ballpress.schemes.logic.operators import DIVISIONS, Op
from ballpress.schemes.logic.terms import BOOL, SAMPLE, Term, is_vertex, negate
from ballpress.schemes.trial import NEGATIVE, POSITIVE

LOGIC = "(set-logic QF_UFLIA)"
LONGEST_INLINE = 120  # a longer term gets a name, so that the text is as small as the term's graph

_SYMBOLS = {
    Op.ADD: "+",
    Op.SUB: "-",
    Op.MUL: "*",
    Op.LE: "<=",
    Op.EQ: "=",
    Op.AND: "and",
    Op.OR: "or",
    Op.NOT: "not",
    Op.ITE: "ite",
}
_LABELS = {POSITIVE: "positive", NEGATIVE: "negative"}


class Session(Protocol):
    """A solver that reads SMT-LIB 2."""

    def run(self, commands: str) -> str:
        """What the commands print. An error in them raises."""


Smt = Callable[[], Session]
"""Starts a session that knows nothing."""


class NotLinear(Exception):
    """A term that linear arithmetic cannot express."""


class Script:
    """Commands, each after the declarations that it needs."""

    def __init__(self) -> None:
        self._lines = [LOGIC]
        self._texts: dict[Term, str] = {}
        self._names: dict[object, str] = {}

    def write(self, command: str) -> None:
        self._lines.append(command)

    def take(self) -> str:
        """What was written since the last call."""
        lines, self._lines = self._lines, []
        return "".join(f"{line}\n" for line in lines)

    def text(self, term: Term) -> str:
        if term not in self._texts:
            text = self._spell(term)
            self._texts[term] = self.define(term, "term", text) if len(text) > LONGEST_INLINE else text
        return self._texts[term]

    def define(self, term: Term, stem: str, text: str) -> str:
        name = self._name((stem, term), stem)
        self.write(f"(define-fun {name} () {_sort(term)} {text})")
        return name

    def _name(self, key: object, stem: str) -> str:
        """A simple symbol. Its number keeps it apart from every other, whatever a user calls a table."""
        self._names[key] = f"{re.sub('^[^A-Za-z]*|[^A-Za-z0-9_]', '', stem) or 'table'}.{len(self._names)}"
        return self._names[key]

    def _apply(self, key: object, stem: str, term: Term, arguments: Iterable[Term] = ()) -> str:
        texts = [self.text(argument) for argument in arguments]
        if key not in self._names:
            sorts = " ".join(["Int"] * len(texts))
            self.write(f"(declare-fun {self._name(key, stem)} ({sorts}) {_sort(term)})")
        return f"({self._names[key]} {' '.join(texts)})" if texts else self._names[key]

    def _spell(self, term: Term) -> str:
        match term.op:
            case Op.CONST if term.sort is BOOL:
                return "true" if term.data else "false"
            case Op.CONST:
                return str(term.data) if term.data >= 0 else f"(- {-term.data})"
            case Op.VAR:
                return self._apply(term, term.data, term)
            case Op.TABLE:
                return self._apply(term.data, term.data.name, term, term.args)
            case Op.HAS if term.data[0] == SAMPLE:
                labels = list(_LABELS) if term.data[1] is None else [term.data[1]]
                atoms = [self._apply(_LABELS[k], _LABELS[k], term, term.args) for k in labels]
                return atoms[0] if len(atoms) == 1 else f"(or {' '.join(atoms)})"
            case Op.FORALL:
                return self._apply(term, "forall", term)
            case Op.EXISTS:
                return f"(not {self.text(negate(term))})"
        return self._operation(term)

    def _operation(self, term: Term) -> str:
        op, texts = term.op, [self.text(argument) for argument in term.args]
        if op in (Op.MIN, Op.MAX):
            a, b = texts
            return f"(ite ({'<=' if op is Op.MIN else '>='} {a} {b}) {a} {b})"
        if op is Op.EQ and not all(map(is_vertex, term.args)):  # solvers do much extra work for each `=`
            return "(<= {0} {1} {0})".format(*texts)
        if op is Op.MUL and not any(argument.op is Op.CONST for argument in term.args):
            raise NotLinear("it multiplies two unknown numbers")
        if op in DIVISIONS:
            quotient = self._quotient(*texts)
            return quotient if op is Op.DIV else f"(- {texts[0]} (* {texts[1]} {quotient}))"
        if op not in _SYMBOLS:
            raise NotLinear(f"it uses the operation `{op}` in a way that is not linear")
        return f"({_SYMBOLS[op]} {' '.join(texts)})"

    def _quotient(self, dividend: str, divisor: str) -> str:
        """The logic has no division, so the quotient, rounded down, is a constant with its definition."""
        if (dividend, divisor) not in self._names:
            name = self._name((dividend, divisor), "quotient")
            self.write(f"(declare-fun {name} () Int)")
            self.write(f"(assert (<= 0 (- {dividend} (* {divisor} {name})) (- {divisor} 1)))")
        return self._names[dividend, divisor]


def _sort(term: Term) -> str:
    return "Bool" if term.sort is BOOL else "Int"
