"""Terms as the statement spells them, for a reader who knows no Lean.

The proofs rely on one thing: the text has the atoms of the term in their order, and differs from it only in
where the negations stand.
"""

from __future__ import annotations

from collections.abc import Sequence

from ballpress.encodings.abstract.names import Names
from ballpress.encodings.lean.errors import NotExportable
from ballpress.encodings.lean.plain import SYMBOLS, refuse_large
from ballpress.encodings.lean.setting import Setting
from ballpress.encodings.lean.text import identifier
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import unbind
from ballpress.schemes.logic.operators import QUANTIFIERS, Op
from ballpress.schemes.logic.terms import BOOL, EMPTY, SAMPLE, SLOT, ZERO, Sort, Term
from ballpress.schemes.trial import POSITIVE

# How tightly each kind of text binds, by Lean's own numbers.
BINDER, ARROW, OR, AND, NOT = 0, 25, 30, 35, 40
RELATION, SUM, PRODUCT, APPLICATION, NAME = 50, 65, 70, 1023, 1024

BOUND_VERTICES, BOUND_NUMBERS = "zwyxfghijk", "stk"
RANGES = {("vertices", 0): "G.V", ("vertices", -1): "range (-1) (G.n - 1)", ("radii", 0): "G.radii"}
RANGES["radii", -1] = "range (-1) (max 1 G.diameter)"

_Text = tuple[str, int]


def range_of(sort: Sort) -> str:
    return RANGES[sort.extent, sort.low]


class Readable:
    """The sample is X. What the reconstructor sees of it is Y, which is a set unless it is `labeled`."""

    def __init__(self, setting: Setting, labeled: bool = True, names: Names | None = None) -> None:
        self.setting, self.labeled, self.names = setting, labeled, names or setting.names()

    def copy(self) -> Readable:
        return Readable(self.setting, self.labeled, self.names.copy())

    def text(self, term: Term, context: int = BINDER) -> str:
        """It has parentheses unless it binds at least as tightly as the context."""
        refuse_large(term)
        text, strength = self._spell(term)
        return text if strength >= context else f"({text})"

    def _spell(self, term: Term) -> _Text:
        if term.op is Op.VAR:
            return identifier(self.names.given[term]), NAME
        if term is EMPTY:
            return "empty", NAME
        if term.op is Op.CONST:
            value = bool(term.data) if term.sort is BOOL else term.data
            return str(value), NAME if value >= 0 else PRODUCT
        if term.op is Op.TABLE:
            return self._applied(self.setting.tables[term.data], term.args)
        return self._formula(term) if term.sort is BOOL else self._number(term)

    def _applied(self, function: str, arguments: Sequence[Term]) -> _Text:
        text = " ".join([function, *(self.text(argument, NAME) for argument in arguments)])
        return text, APPLICATION if arguments else NAME

    def _number(self, term: Term) -> _Text:
        if term.op is Op.ITE:
            condition, then, otherwise = (self.text(argument, ARROW) for argument in term.args)
            return (
                f"(if {condition} then {then} else {otherwise}{'' if t.is_vertex(term) else ' : Int'})",
                NAME,
            )
        if term.op in (Op.MIN, Op.MAX):
            return self._applied(str(term.op), term.args)
        if term.op not in SYMBOLS:
            raise NotExportable(f"it uses the operation `{term.op}`")
        left, right = term.args
        if term.op is Op.SUB and left is ZERO:
            return f"-{self.text(right, APPLICATION)}", SUM
        strength = SUM if term.op in (Op.ADD, Op.SUB) else PRODUCT
        return f"{self.text(left, strength)} {SYMBOLS[term.op]} {self.text(right, strength + 1)}", strength

    def _formula(self, formula: Term) -> _Text:
        if formula.op in QUANTIFIERS:
            return self._quantified(formula), BINDER
        if formula.op is Op.AND:
            return " ∧ ".join(self.text(part, AND) for part in formula.args), AND
        if formula.op is Op.OR and _is_guard(formula.args[0]):
            rest = " ∨ ".join(self.text(case, OR) for case in formula.args[1:])
            return f"{self.text(t.negate(formula.args[0]), OR)} → {rest}", ARROW
        if formula.op is Op.OR:
            return " ∨ ".join(self.text(case, OR) for case in formula.args), OR
        holds = formula.op is not Op.NOT
        atom = formula if holds else t.negate(formula)
        if atom.op is Op.HAS:
            return self._membership(atom, holds)
        if atom.op is Op.TABLE or _is_filled(atom):
            text = self.text(atom) if atom.op is Op.TABLE else self._applied("filled", atom.args[1:])[0]
            return (text, APPLICATION) if holds else (f"¬ {text}", NOT)
        if atom.op not in SYMBOLS:
            raise NotExportable(f"it uses the operation `{atom.op}`")
        left, right = (self.text(argument, SUM) for argument in atom.args)
        if holds:
            return f"{left} {SYMBOLS[atom.op]} {right}", RELATION
        return f"{right} < {left}" if atom.op is Op.LE else f"{left} ≠ {right}", RELATION

    def _membership(self, question: Term, holds: bool) -> _Text:
        source, label = question.data
        sample = "X" if source == SAMPLE else "Y"
        start = f"{self.text(question.args[0], SUM)} {'∈' if holds else '∉'} {sample}"
        if label is not None:
            return f"{start}.{'pos' if label == POSITIVE else 'neg'}", RELATION
        if source != SAMPLE and not self.labeled:
            return start, RELATION
        return (f"{start}.pos ∨ {start}.neg", OR) if holds else (f"{start}.pos ∧ {start}.neg", AND)

    def bind(self, variable: Term) -> tuple[Readable, str]:
        """A speller that knows one more variable, and its name."""
        inner = self.copy()
        inner.names.give(variable, *(BOUND_VERTICES if t.is_vertex(variable) else BOUND_NUMBERS))
        return inner, inner.text(variable)

    def _quantified(self, formula: Term) -> str:
        variable, body = unbind(formula)
        inner, name = self.bind(variable)
        if formula.op is Op.EXISTS:
            return f"∃ {name} ∈ {range_of(variable.sort)}, {inner.text(body)}"
        return f"∀ {name} ∈ {range_of(variable.sort)}, {inner.as_rule(body)}"

    def as_rule(self, formula: Term) -> str:
        """A disjunction is spelt as an implication of its last part."""
        *others, last = t.disjuncts(formula) or [formula]
        return " → ".join([*(self.text(t.negate(case), OR) for case in others), self.text(last)])


def _is_filled(atom: Term) -> bool:
    return atom.op is Op.LE and atom.args[0] is ZERO and atom.args[1].sort is SLOT


def _is_guard(case: Term) -> bool:
    return case.op is Op.NOT and (case.args[0].op is Op.HAS or _is_filled(case.args[0]))
