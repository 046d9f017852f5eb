"""Terms and their quantifier-free constructors.

Equal terms are one object, so `is` compares them and they serve as dictionary keys. Formulas are in
negation normal form: `not` stands only on atoms. No term mentions an instance; it reaches one through
tables (`distance`, `start`, ...) and reaches the sample through `has`.

An empty slot has the value -1. A table gives rubbish there, so the language guards each such use.

Subterms are shared, so a term can be exponentially smaller than its text. A function on terms visits each
distinct subterm once, or else leaves alone a term whose `size` is above `LARGEST_TREE`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import Any
from weakref import ref

from ballpress.schemes.logic.operators import (
    ARITHMETIC,
    BINDERS,
    DIVISIONS,
    MEANING,
    Op,
)


@dataclass(frozen=True, eq=False)
class Sort:
    """A type of term. A variable ranges from `low` up to, but not including, the instance's `extent`, or
    else `stop`."""

    name: str
    extent: str = ""
    low: int = 0
    stop: int | None = None


BOOL = Sort("bool")
INT = Sort("int")
VERTEX = Sort("vertex", "vertices")
SLOT = Sort("slot", "vertices", -1)
RADIUS = Sort("radius", "radii")
EDGE_RADIUS = Sort("edge-radius", "radii", -1)
LABEL = Sort("label", "labels", -1)

SAMPLE, CODE = 1, 2
"""The two labeled sets that `has` can ask about, as bits of `Term.asks`."""

NO_VARIABLES: frozenset[Term] = frozenset()

DEEPEST_TERM = 100
"""The greatest `depth` of a formula in an obligation. Functions on terms recurse, with up to six frames a
level, and Python allows a thousand."""
LARGEST_TREE = 20_000
"""The greatest `size` of a term that is worth rewriting branch by branch."""
FEW_OUTCOMES = 16  # a number that is a choice among so few constants is divided case by case
REMEMBERED = 1 << 13  # a scheme is run many times, and builds the same terms each time


class Term:
    """A node, with what is known of everything below it.

    `free` is its free variables, and `asks` has the labeled sets that it looks at. `depth` counts the nodes
    on its longest branch, and `height` only the quantifiers. `size` counts its nodes as if none were shared.
    """

    __slots__ = (
        "__weakref__", "args", "asks", "data", "depth", "free", "height", "negation", "op", "size", "sort",
    )  # fmt: skip

    def __init__(self, op: Op, sort: Sort, args: tuple[Term, ...], data: Any) -> None:
        assert type(op) is Op
        self.op = op
        self.sort = sort
        self.args = args
        self.data = data
        self.negation: Term | None = None
        free, height, asks, depth, size = NO_VARIABLES, 0, 0, 0, 0
        for arg in args:
            if not arg.free <= free:
                free = free | arg.free if free else arg.free
            if arg.height > height:
                height = arg.height
            if arg.depth > depth:
                depth = arg.depth
            asks |= arg.asks
            size += arg.size
        if op in BINDERS:
            free, height = free - {data}, height + 1
        elif data is not None and op is Op.VAR:
            free = frozenset((self,))
        elif data is not None and op is Op.HAS:
            asks |= data[0]
        self.free: frozenset[Term] = free
        self.height: int = height
        self.asks: int = asks
        self.depth: int = depth + 1
        self.size: int = size + 1

    def __deepcopy__(self, memo: object) -> Term:
        return self

    def __repr__(self) -> str:
        if not self.args and self.op is not Op.TABLE:
            return str(self.data)
        head = self.op if self.data is None else f"{self.op} {self.data}"
        if self.op is Op.TABLE:
            head = self.data.name
        parts = map(repr, self.args) if self.size <= LARGEST_TREE and self.depth <= DEEPEST_TERM else ["..."]
        return f"({' '.join([head, *parts])})"


_terms: dict[tuple[Any, ...], ref[Term]] = {}  # twice as quick as a WeakValueDictionary


def node(op: Op, sort: Sort, args: tuple[Term, ...] = (), data: Any = None) -> Term:
    """The one term with these parts, not simplified."""
    key = (op, sort, args, data)
    known = _terms.get(key)
    term = None if known is None else known()
    if term is None:
        term = Term(op, sort, args, data)
        _terms[key] = ref(term, partial(_terms.pop, key))
    return term


@cache
def numbers(span: range) -> Sort:
    return Sort("number", low=span.start, stop=span.stop)


def const(value: int, sort: Sort = INT) -> Term:
    return node(Op.CONST, sort, (), value)


def var(name: str, sort: Sort) -> Term:
    return node(Op.VAR, sort, (), name)


TRUE, FALSE = const(True, BOOL), const(False, BOOL)
TRUE.negation, FALSE.negation = FALSE, TRUE
EMPTY = const(-1, SLOT)
ZERO, ONE = const(0), const(1)

_DUAL = {Op.AND: Op.OR, Op.OR: Op.AND, Op.EXISTS: Op.FORALL, Op.FORALL: Op.EXISTS}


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
            negation = formula.args[0] if formula.op is Op.NOT else node(Op.NOT, BOOL, (formula,))
        formula.negation, negation.negation = negation, formula
    return formula.negation


def _connect(op: Op, neutral: Term, parts: Iterable[Term]) -> Term:
    decisive = negate(neutral)
    kept: dict[Term, None] = {}
    for part in parts:
        if part is decisive:
            return decisive
        for arg in part.args if part.op is op else () if part is neutral else (part,):
            kept[arg] = None
    if len(kept) < 2:
        return next(iter(kept), neutral)
    for arg in kept:
        if arg.op is Op.NOT and arg.args[0] in kept:
            return decisive
    return node(op, BOOL, tuple(kept))


def conjoin(parts: Iterable[Term]) -> Term:
    return _connect(Op.AND, TRUE, parts)


def disjoin(parts: Iterable[Term]) -> Term:
    return _connect(Op.OR, FALSE, parts)


def implies(premise: Term, conclusion: Term) -> Term:
    return disjoin((negate(premise), conclusion))


def iff(a: Term, b: Term) -> Term:
    return conjoin((implies(a, b), implies(b, a)))


def conjuncts(formula: Term) -> tuple[Term, ...]:
    return formula.args if formula.op is Op.AND else () if formula is TRUE else (formula,)


def disjuncts(formula: Term) -> tuple[Term, ...]:
    return formula.args if formula.op is Op.OR else () if formula is FALSE else (formula,)


def arithmetic(op: Op, a: Term, b: Term) -> Term:
    if op in DIVISIONS and not (b.op is Op.CONST and b.data > 0):
        raise ValueError("a term can be divided only by a positive constant")
    if a.op is b.op is Op.CONST:
        return const(MEANING[op](a.data, b.data))
    if b is ZERO and op in (Op.ADD, Op.SUB):
        return a
    if op in DIVISIONS and _outcomes(a) <= FEW_OUTCOMES:  # so one bit of a sum of bits depends on no other
        return _at_each_outcome(a, lambda value: arithmetic(op, value, b))
    return node(op, VERTEX if op in (Op.MIN, Op.MAX) and a.sort is b.sort is VERTEX else INT, (a, b))


@lru_cache(maxsize=REMEMBERED)
def _outcomes(number: Term) -> float:
    """In how many ways its conditions can make it a constant. Infinite if they alone do not."""
    if number.op is Op.ITE:
        return _outcomes(number.args[1]) + _outcomes(number.args[2])
    if number.op in ARITHMETIC:
        return _outcomes(number.args[0]) * _outcomes(number.args[1])
    return 1.0 if number.op is Op.CONST else float("inf")


def _at_each_outcome(number: Term, function: Callable[[Term], Term]) -> Term:
    """The function of the number, as a choice by the conditions of the number."""
    if number.op is Op.CONST:
        return function(number)
    if number.op is Op.ITE:
        return ite(number.args[0], *(_at_each_outcome(branch, function) for branch in number.args[1:]))
    a, b = number.args
    return _at_each_outcome(a, lambda x: _at_each_outcome(b, lambda y: function(arithmetic(number.op, x, y))))


def le(a: Term, b: Term) -> Term:
    if a.op is b.op is Op.CONST:
        return truth(a.data <= b.data)
    if a is b or (a is ZERO and b.sort.extent and b.sort.low == 0):
        return TRUE
    if a.op is b.op is Op.SUB and a.args[0] is b.args[0] is ZERO:
        return le(b.args[1], a.args[1])
    return node(Op.LE, BOOL, (a, b))


def lt(a: Term, b: Term) -> Term:
    return negate(le(b, a))


ANY_ORDER = "in any order"
"""The `data` of a comparison of vertices for which any other linear order would serve as well."""


def counted_before(a: Term, b: Term) -> Term:
    """a < b, marked as a comparison that only keeps a vertex from being counted twice."""
    reverse = le(b, a)
    return negate(node(Op.LE, BOOL, (b, a), ANY_ORDER) if reverse.op is Op.LE else reverse)


def eq(a: Term, b: Term) -> Term:
    if a.op is b.op is Op.CONST:
        return truth(a.data == b.data)
    if a is EMPTY or b is EMPTY:
        return negate(filled(b if a is EMPTY else a))
    return TRUE if a is b else node(Op.EQ, BOOL, (a, b))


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
    return node(Op.ITE, sort, (condition, then, otherwise))


@lru_cache(maxsize=REMEMBERED)
def filled(slot: Term) -> Term:
    if slot.sort is not SLOT:
        return TRUE
    if slot.op is Op.ITE:
        return ite(slot.args[0], filled(slot.args[1]), filled(slot.args[2]))
    return le(ZERO, slot)


@lru_cache(maxsize=REMEMBERED)
def has(labeled_set: int, label: int | None, vertex: Term) -> Term:
    """The sample or code holds `vertex` with this label, or with any if it is None. False of an
    empty slot."""
    if vertex is EMPTY:
        return FALSE
    if vertex.op is Op.ITE:
        condition, then, otherwise = vertex.args
        return ite(condition, has(labeled_set, label, then), has(labeled_set, label, otherwise))
    return node(Op.HAS, BOOL, (vertex,), (labeled_set, label))


def rebuild(term: Term, args: Sequence[Term]) -> Term:
    """`term`, which binds no variable, with other arguments."""
    match term.op:
        case Op.AND:
            return conjoin(args)
        case Op.OR:
            return disjoin(args)
        case Op.NOT:
            return negate(args[0])
        case Op.LE if term.data == ANY_ORDER:
            return negate(counted_before(args[1], args[0]))
        case Op.LE:
            return filled(args[1]) if args[0] is ZERO and args[1].sort is SLOT else le(*args)
        case Op.EQ:
            return eq(*args)
        case Op.ITE:
            return ite(*args)
        case Op.HAS:
            return has(term.data[0], term.data[1], args[0])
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


def mentioned(formulas: Sequence[Term]) -> list[Term]:
    """The vertices that the formulas ask the sample about, unless they depend on a bound variable."""
    free = frozenset().union(*(formula.free for formula in formulas))
    atoms = subterms(formulas, lambda term: term.asks)
    return list(dict.fromkeys(a.args[0] for a in atoms if a.op is Op.HAS and a.args[0].free <= free))
