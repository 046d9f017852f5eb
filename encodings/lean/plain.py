"""Terms as the proofs spell them.

A disjunction is written `¬a → ¬b → False`, and a conjunction or an existential formula as the negation of its
opposite. So Lean sees a formula and its negation as `p` and `¬p`, and each rule of logic is an application.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ballpress.encodings.lean.errors import NotExportable
from ballpress.encodings.lean.formulas import bounds, cases_of, is_positive
from ballpress.schemes.language.geometry import Table
from ballpress.schemes.logic.binding import unbind
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import BOOL, LARGEST_TREE, Sort, Term, negate
from ballpress.schemes.trial import POSITIVE

SYMBOLS = {Op.ADD: "+", Op.SUB: "-", Op.MUL: "*", Op.DIV: "/", Op.MOD: "%", Op.LE: "≤", Op.EQ: "="}
FUNCTIONS = {Op.MIN: "min", Op.MAX: "max", Op.ITE: "either"}


def refuse_large(term: Term) -> None:
    if term.size > LARGEST_TREE:
        raise NotExportable(
            f"one of its formulas has more than {LARGEST_TREE:,} parts when it is written out"
        )


class Plain:
    """Every text is a name or stands in parentheses. Variables get the names x0, x1 and so on.

    `tables` has the name of each table, and `ranges` a proof that a table of vertices gives vertices.
    """

    def __init__(self, tables: Mapping[Table, str], ranges: Mapping[Table, str]) -> None:
        self.tables, self.ranges = tables, ranges
        self.names: dict[Term, str] = {}
        self.bound: list[Term] = []  # the variables of the quantifiers that are being spelt

    def text(self, term: Term) -> str:
        if term in self.bound:
            return f"y{self.bound.index(term)}"
        if term.op is Op.VAR and term not in self.names:
            self.declare(term)
        if term in self.names:
            return self.names[term]
        if term.sort is BOOL and not is_positive(term):
            return f"(¬ {self.text(negate(term))})"
        return self.spell(term)

    def declare(self, variable: Term) -> None:
        self.names[variable] = f"x{len(self.names)}"

    def spell(self, term: Term) -> str:
        refuse_large(term)
        if (cases := cases_of(term)) is not None:
            return f"({' → '.join([*(self.text(negate(case)) for case in cases), 'False'])})"
        if term.op is Op.CONST:
            return f"({term.data} : Int)"
        if term.op is Op.FORALL:
            variable, body = unbind(term)
            name, text = self.under([variable], body)
            domain = f"∈ range {self.limits(variable.sort)}" if variable.sort.extent else ": Int"
            return f"(∀ {name} {domain}, {text})"
        parts = [self.text(argument) for argument in term.args]
        if term.op is Op.HAS:
            return f"({parts[0]} ∈ {_signed(term)})"
        if term.op in SYMBOLS:
            return f"({parts[0]} {SYMBOLS[term.op]} {parts[1]})"
        if term.op is not Op.TABLE and term.op not in FUNCTIONS:
            raise NotExportable(f"it uses the operation `{term.op}`")
        head = self.function(term) if term.op is Op.TABLE else FUNCTIONS[term.op]
        return f"({' '.join([head, *parts])})" if parts else head

    def under(self, variables: list[Term], body: Term) -> tuple[str, str]:
        """The names of some bound variables, and the text of a term in them."""
        self.bound += variables
        texts = " ".join(map(self.text, variables)), self.text(body)
        del self.bound[-len(variables) :]
        return texts

    def limits(self, sort: Sort) -> str:
        return " ".join(map(self.text, bounds(sort) or ()))

    def function(self, term: Term) -> str:
        """What is applied to the arguments of an entry of a table, or of a question to the sample."""
        return f"(· ∈ {_signed(term)})" if term.op is Op.HAS else self.tables[term.data]

    def in_range(self, leaf: Term) -> str:
        """A proof that a variable, or an entry of a table of vertices, is in the range of its sort."""
        if leaf.op is Op.VAR:
            return f"{self.text(leaf)}_in"
        return f"({' '.join([self.ranges[leaf.data], *map(self.text, leaf.args)])})"

    def ranged(self, variables: Iterable[Term]) -> list[str]:
        """The name of each variable, followed by that of the proof that it is in range."""
        return [name for variable in variables for name in (self.text(variable), self.in_range(variable))]


def _signed(question: Term) -> str:
    return "X.pos" if question.data[1] == POSITIVE else "X.neg"
