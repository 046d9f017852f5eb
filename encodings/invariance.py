"""Whether formulas mean the same in every numbering of the vertices.

They do if vertices occur in them only under equality, `has`, tests for an empty slot, and tables that follow
the vertices when those are renumbered. Two uses of the order of vertices are harmless too: counting them, as
`at_least` does, and taking each unordered pair once, as the balls about edges do. Every other use may depend
on the numbering. The answer errs only in that direction.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ballpress.schemes.language.geometry import Metric, Numbering, Table
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.operators import QUANTIFIERS, Op
from ballpress.schemes.logic.terms import ANY_ORDER, EMPTY, ZERO, Term, is_vertex

Pair = tuple[Term, Term]

_COMMUTATIVE = frozenset((Op.AND, Op.OR, Op.EQ, Op.ADD, Op.MUL, Op.MIN, Op.MAX))


def is_invariant(table: Table) -> bool:
    """Whether renumbering the graph, with its model and embedding, only renumbers the table.

    A shipped geometry lists such tables in `invariant`. A subclass may change them, so it inherits no list.
    """
    if table in (Metric.distance, Metric.largest_radius, Numbering.order):
        return True
    return table.is_shipped and table.name in vars(table.owner).get("invariant", ())


def depends_on_numbering(formulas: Sequence[Term], picks: Iterable[Sequence[Term]] = ()) -> bool:
    """Whether it may depend on the numbering that the formulas can all be satisfied.

    `picks` holds the free variables, in the groups in which they were picked.
    """
    pairs = [pair for variables in picks for pair in pairwise(variables)]
    harmless = _harmless_orders(formulas, pairs)
    pending = [(formula, harmless) for formula in formulas]
    seen = set(pending)
    while pending:
        term, harmless = pending.pop()
        if term in harmless:
            continue
        if _reads_numbers(term):
            return True
        if term.op in QUANTIFIERS:
            harmless |= _harmless_below(term if term.op is Op.EXISTS else t.negate(term))
        below = {(arg, harmless) for arg in term.args} - seen
        seen |= below
        pending += below
    return False


def _reads_numbers(term: Term) -> bool:
    """Whether this one operation treats a vertex as a number, or a number as a vertex."""
    vertices = [is_vertex(arg) for arg in term.args]
    if term.op is Op.CONST:
        return is_vertex(term) and term is not EMPTY
    if term.op is Op.VAR:
        return False
    if term.op is Op.TABLE:
        return not (is_invariant(term.data) and all(vertices))
    if term.op is Op.HAS:
        return not all(vertices)
    if term.op is Op.EQ:
        return vertices[0] != vertices[1]
    if term.op is Op.ITE:
        return any(branch != is_vertex(term) for branch in vertices[1:])
    if term.op is Op.LE and (term.data == ANY_ORDER or term.args[0] is ZERO):
        return False
    return is_vertex(term) or any(vertices)


def _harmless_orders(formulas: Sequence[Term], pairs: Iterable[Pair]) -> frozenset[Term]:
    """The comparisons within these pairs of variables that only take an unordered pair once.

    That is so if the formulas treat the two variables alike in everything but that comparison.
    """
    harmless = set()
    for a, b in pairs:
        if a.sort is b.sort is t.VERTEX:
            orders = {t.le(a, b), t.le(b, a)}.intersection(t.subterms(formulas))
            harmless |= {order for order in orders if _is_symmetric(formulas, (a, b), order)}
    return frozenset(harmless)


def _harmless_below(outer: Term) -> frozenset[Term]:
    """Those between the variable of an `exists` and that of the deepest `exists` just inside it."""
    *others, inner = sorted(t.conjuncts(outer.args[0]), key=lambda part: part.height)
    if inner.op is not Op.EXISTS or any(other.height == inner.height for other in others):
        return frozenset()  # a quantifier that is as deep would have a variable of the same name
    return _harmless_orders([*others, *inner.args], [(outer.data, inner.data)])


def _is_symmetric(formulas: Sequence[Term], pair: Pair, kept: Term) -> bool:
    """Whether exchanging the pair everywhere but in `kept` changes at most the order of arguments."""
    numbers: dict[object, int] = {}  # terms that differ only in the order of arguments get one number

    def numbered(images: Pair) -> set[int]:
        replaced = dict(zip(pair, images)) | {kept: kept}
        number: dict[Term, int] = {}
        for term in _from_the_leaves(formulas):
            arguments = [number[arg] for arg in term.args]
            if term.op in _COMMUTATIVE or term.data is Metric.distance:
                arguments.sort()
            shape = replaced.get(term, (term.op, term.sort, term.data, *arguments))
            number[term] = numbers.setdefault(shape, len(numbers))
        return {number[part] for formula in formulas for part in t.conjuncts(formula)}

    return numbered(pair) == numbered((pair[1], pair[0]))


def _from_the_leaves(terms: Iterable[Term]) -> Iterator[Term]:
    """Each distinct subterm once, after its arguments. Long terms would overflow a recursion."""
    pending = [(term, False) for term in terms]
    seen = set()
    while pending:
        term, is_ready = pending.pop()
        if is_ready:
            yield term
        elif term not in seen:
            seen.add(term)
            pending += [(term, True), *((arg, False) for arg in term.args)]


def is_contradictory(formulas: Iterable[Term]) -> bool:
    """Whether unit propagation shows that the formulas hold together on no instance at all."""
    facts = {part for formula in formulas for part in t.conjuncts(formula)}
    while not any(t.negate(fact) in facts for fact in facts):
        derived: set[Term] = set()
        for fact in facts:
            open_cases = [case for case in t.disjuncts(fact) if not _is_excluded(case, facts)]
            if not open_cases:
                return True
            if len(open_cases) == 1:
                derived.update(t.conjuncts(open_cases[0]))
        if derived <= facts:
            return False
        facts |= derived
    return True


def _is_excluded(case: Term, facts: set[Term]) -> bool:
    return any(t.negate(part) in facts for part in (case, *t.conjuncts(case)))
