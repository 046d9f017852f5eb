"""What a solver's model says, cut down to the part that makes the facts true.

It is a few vertices and some entries of the tables: the beginning of a counterexample.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from ballpress.schemes.logic.operators import BINDERS, MEANING, Op
from ballpress.schemes.logic.terms import Term, is_vertex, negate, subterms

LEAVES = (Op.VAR, Op.TABLE, Op.HAS, Op.FORALL)
"""The terms whose values are read from the solver."""


@lru_cache(maxsize=4096)
def ground_vertices(quantified: Term) -> list[Term]:
    """Its free variables, and the vertices that it builds from them alone."""
    parts = (part for part in subterms([quantified]) if part.free and part.free <= quantified.free)
    return [part for part in parts if part.op is Op.VAR or (part.op is Op.TABLE and is_vertex(part))]


class Situation:
    """`consequences` has, for a quantified formula, the facts that were stated on condition that it holds."""

    def __init__(
        self,
        leaves: Mapping[Term, int],
        premises: Iterable[Term],
        consequences: Mapping[Term, Sequence[Term]],
    ) -> None:
        self.values = dict(leaves)
        self.terms: dict[Term, None] = {}  # those whose values matter
        self.quantified: list[Term] = []  # those that must be true
        self._justified: set[Term] = set()
        for premise in premises:
            self._justify(premise)
        for formula in self.quantified:  # it grows on the way
            for vertex in ground_vertices(formula):
                self._need(vertex)
            for fact in consequences.get(formula, ()):
                self._justify(fact)

    def value(self, term: Term) -> int:
        if term not in self.values:
            self.values[term] = self._compute(term)
        return self.values[term]

    def vertices(self) -> list[Term]:
        """Those that are named, or that a table or the sample is asked about."""
        named = [term for term in self.terms if term.op is Op.VAR]
        named += [term for formula in self.quantified for term in ground_vertices(formula) if formula.asks]
        asked = [argument for term in self.terms if term.op in (Op.TABLE, Op.HAS) for argument in term.args]
        return [term for term in dict.fromkeys(named + asked) if is_vertex(term) and self.value(term) >= 0]

    def _compute(self, term: Term) -> int:
        match term.op:
            case Op.CONST:
                return term.data
            case Op.EXISTS:
                return not self.values[negate(term)]
            case Op.AND | Op.OR:
                return (all if term.op is Op.AND else any)(map(self.value, term.args))
            case Op.ITE:
                return self.value(term.args[1 if self.value(term.args[0]) else 2])
        return MEANING[term.op](*map(self.value, term.args))

    def _justify(self, formula: Term) -> None:
        """Note why a true formula is true. Of several reasons, one without a quantifier is the simplest."""
        if formula in self._justified:
            return
        self._justified.add(formula)
        if formula.op is Op.AND:
            for part in formula.args:
                self._justify(part)
        elif formula.op is Op.OR:
            self._justify(min(filter(self.value, formula.args), key=lambda case: case.height))
        elif formula.op in BINDERS:
            self.quantified.append(formula)
        else:
            self._need(formula)

    def _need(self, term: Term) -> None:
        if term in self.terms:
            return
        self.terms[term] = None
        if term.op is Op.ITE:
            condition, then, otherwise = term.args
            self._justify(condition if self.value(condition) else negate(condition))
            self._need(then if self.value(condition) else otherwise)
        else:
            for argument in term.args:
                self._need(argument)
