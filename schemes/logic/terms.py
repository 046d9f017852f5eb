"""Terms and their quantifier-free constructors.

Equal terms are one object, so `is` compares them and they serve as dictionary keys. Formulas are in
negation normal form: `not` stands only on atoms. No term mentions an instance; it reaches one through
tables (`distance`, `start`, ...) and reaches the sample through `has`.

An empty slot has the value -1. A table gives rubbish there, so the language guards each such use.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary


@dataclass(frozen=True, eq=False)
class Sort:
    """A type of term. A variable ranges from `low` up to, but not including, the instance's `extent`."""

    name: str
    extent: str = ""
    low: int = 0


BOOL = Sort("bool")
INT = Sort("int")
VERTEX = Sort("vertex", "vertices")
SLOT = Sort("slot", "vertices", -1)
RADIUS = Sort("radius", "radii")
EDGE_RADIUS = Sort("edge-radius", "radii", -1)
CONCEPT = Sort("concept", "concepts")
LABEL = Sort("label", "labels", -1)
SUBSET = Sort("subset", "subsets")  # of the vertices, as a bitmask

SAMPLE, CODE = 1, 2
"""The two labeled sets that `has` can ask about, as bits of `Term.sources`."""

NO_VARIABLES: frozenset[Term] = frozenset()


class Term:
    """A node. `free` is its free variables, and `height` the depth to which its quantifiers nest."""

    __slots__ = ("__weakref__", "args", "data", "free", "height", "negation", "op", "sort", "sources")

    def __init__(self, op: str, sort: Sort, args: tuple[Term, ...], data: Any) -> None:
        self.op = op
        self.sort = sort
        self.args = args
        self.data = data
        self.negation: Term | None = None
        free, height, sources = NO_VARIABLES, 0, 0
        for arg in args:
            if not arg.free <= free:
                free = free | arg.free if free else arg.free
            if arg.height > height:
                height = arg.height
            sources |= arg.sources
        if op == "var":
            free = frozenset((self,))
        elif op == "has":
            sources |= data[0]
        elif op in BINDERS:
            free, height = free - {data}, height + 1
        self.free: frozenset[Term] = free
        self.height: int = height
        self.sources: int = sources

    def __deepcopy__(self, memo: object) -> Term:
        return self

    def __repr__(self) -> str:
        if not self.args and self.op != "table":
            return str(self.data)
        head = (
            self.op
            if self.data is None
            else self.data.name
            if self.op == "table"
            else f"{self.op} {self.data}"
        )
        return f"({' '.join([head, *map(repr, self.args)])})"


BINDERS = frozenset(("exists", "forall", "least"))
_terms: WeakValueDictionary[tuple[Any, ...], Term] = WeakValueDictionary()


def node(op: str, sort: Sort, args: tuple[Term, ...] = (), data: Any = None) -> Term:
    """The one term with these parts, not simplified."""
    key = (op, sort, args, data)
    term = _terms.get(key)
    if term is None:
        term = _terms[key] = Term(op, sort, args, data)
    return term


def const(value: int, sort: Sort = INT) -> Term:
    return node("const", sort, (), value)


def var(name: str, sort: Sort) -> Term:
    return node("var", sort, (), name)


TRUE, FALSE = const(True, BOOL), const(False, BOOL)
TRUE.negation, FALSE.negation = FALSE, TRUE
EMPTY = const(-1, SLOT)
ZERO, ONE = const(0), const(1)

ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": operator.floordiv,
    "mod": operator.mod,
    "min": min,
    "max": max,
}
_DUAL = {"and": "or", "or": "and", "exists": "forall", "forall": "exists"}


def truth(value: bool) -> Term:
    return TRUE if value else FALSE


def is_vertex(term: Term) -> bool:
    """Is it a vertex or an empty slot by construction?"""
    return term.sort is VERTEX or term.sort is SLOT


def negate(formula: Term) -> Term:
    if formula.negation is None:
        if formula.op in _DUAL:
            negation = node(_DUAL[formula.op], BOOL, tuple(map(negate, formula.args)), formula.data)
        else:
            negation = formula.args[0] if formula.op == "not" else node("not", BOOL, (formula,))
        formula.negation, negation.negation = negation, formula
    return formula.negation


def _connect(op: str, neutral: Term, parts: Iterable[Term]) -> Term:
    decisive = negate(neutral)
    kept: dict[Term, None] = {}
    for part in parts:
        if part is decisive:
            return decisive
        for arg in part.args if part.op == op else () if part is neutral else (part,):
            kept[arg] = None
    if len(kept) < 2:
        return next(iter(kept), neutral)
    for arg in kept:
        if arg.op == "not" and arg.args[0] in kept:
            return decisive
    return node(op, BOOL, tuple(kept))


def conjoin(parts: Iterable[Term]) -> Term:
    return _connect("and", TRUE, parts)


def disjoin(parts: Iterable[Term]) -> Term:
    return _connect("or", FALSE, parts)


def implies(premise: Term, conclusion: Term) -> Term:
    return disjoin((negate(premise), conclusion))


def iff(a: Term, b: Term) -> Term:
    return conjoin((implies(a, b), implies(b, a)))


def conjuncts(formula: Term) -> tuple[Term, ...]:
    return formula.args if formula.op == "and" else () if formula is TRUE else (formula,)


def disjuncts(formula: Term) -> tuple[Term, ...]:
    return formula.args if formula.op == "or" else () if formula is FALSE else (formula,)


def arithmetic(op: str, a: Term, b: Term) -> Term:
    if a.op == b.op == "const":
        return const(ARITHMETIC[op](a.data, b.data))
    if b is ZERO and op in ("add", "sub"):
        return a
    return node(op, VERTEX if op in ("min", "max") and a.sort is b.sort is VERTEX else INT, (a, b))


def le(a: Term, b: Term) -> Term:
    if a.op == b.op == "const":
        return truth(a.data <= b.data)
    if a is b or (a is ZERO and b.sort.extent and b.sort.low == 0):
        return TRUE
    if a.op == b.op == "sub" and a.args[0] is b.args[0] is ZERO:
        return le(b.args[1], a.args[1])
    return node("le", BOOL, (a, b))


def lt(a: Term, b: Term) -> Term:
    return negate(le(b, a))


ANY_ORDER = "in any order"
"""The `data` of a comparison of vertices for which any other linear order would serve as well."""


def counted_before(a: Term, b: Term) -> Term:
    """a < b, marked as a comparison that only keeps a vertex from being counted twice."""
    reverse = le(b, a)
    return negate(node("le", BOOL, (b, a), ANY_ORDER) if reverse.op == "le" else reverse)


def eq(a: Term, b: Term) -> Term:
    if a.op == b.op == "const":
        return truth(a.data == b.data)
    if a is EMPTY or b is EMPTY:
        return negate(filled(b if a is EMPTY else a))
    return TRUE if a is b else node("eq", BOOL, (a, b))


def lexicographic_le(a: Sequence[Term], b: Sequence[Term]) -> Term:
    if len(a) == 1:
        return le(a[0], b[0])
    return conjoin((le(a[0], b[0]), implies(le(b[0], a[0]), lexicographic_le(a[1:], b[1:]))))


def ite(condition: Term, then: Term, otherwise: Term) -> Term:
    if condition is TRUE or then is otherwise:
        return then
    if condition is FALSE:
        return otherwise
    if then.sort is BOOL:
        return disjoin((conjoin((condition, then)), conjoin((negate(condition), otherwise))))
    sort = INT
    if is_vertex(then) and is_vertex(otherwise):
        sort = VERTEX if then.sort is otherwise.sort is VERTEX else SLOT
    return node("ite", sort, (condition, then, otherwise))


def filled(slot: Term) -> Term:
    if slot.sort is not SLOT:
        return TRUE
    if slot.op == "ite":
        return ite(slot.args[0], filled(slot.args[1]), filled(slot.args[2]))
    return le(ZERO, slot)


def has(source: int, label: int | None, vertex: Term) -> Term:
    """The sample or code holds `vertex` with this label, or with any if it is None. False of an
    empty slot."""
    if vertex is EMPTY:
        return FALSE
    if vertex.op == "ite":
        condition, then, otherwise = vertex.args
        return ite(condition, has(source, label, then), has(source, label, otherwise))
    return node("has", BOOL, (vertex,), (source, label))


def select(index: Term, options: Sequence[Term]) -> Term:
    """`options[index]`, for an index in range."""
    if index.op == "const":
        return options[index.data]
    if all(option is options[0] for option in options):
        return options[0]
    if all(option.op == "const" for option in options):
        found = node("lookup", INT, (index,), tuple(int(option.data) for option in options))
        return eq(found, ONE) if options[0].sort is BOOL else found
    if options[0].sort is BOOL:
        return disjoin(conjoin((eq(index, const(i)), option)) for i, option in enumerate(options))
    half = len(options) // 2
    upper = select(arithmetic("sub", index, const(half)), options[half:])
    return ite(lt(index, const(half)), select(index, options[:half]), upper)


def rebuild(term: Term, args: Sequence[Term]) -> Term:
    """`term`, which binds no variable, with other arguments."""
    match term.op:
        case "and":
            return conjoin(args)
        case "or":
            return disjoin(args)
        case "not":
            return negate(args[0])
        case "le" if term.data == ANY_ORDER:
            return negate(counted_before(args[1], args[0]))
        case "le":
            return filled(args[1]) if args[0] is ZERO and args[1].sort is SLOT else le(*args)
        case "eq":
            return eq(*args)
        case "ite":
            return ite(*args)
        case "has":
            return has(term.data[0], term.data[1], args[0])
        case "lookup" if args[0].op == "const":
            return const(term.data[max(0, min(args[0].data, len(term.data) - 1))])
        case op if op in ARITHMETIC:
            return arithmetic(op, *args)
    return node(term.op, term.sort, tuple(args), term.data)


def subterms(terms: Iterable[Term], enter: Callable[[Term], object] = lambda term: True) -> Iterator[Term]:
    """Each distinct subterm once, in a fixed order, passing over those that `enter` turns down."""
    seen = set()
    todo = list(terms)[::-1]
    while todo:
        term = todo.pop()
        if term not in seen and enter(term):
            seen.add(term)
            yield term
            todo.extend(reversed(term.args))
