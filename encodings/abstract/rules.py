"""A clause of a universal formula, with what its shape says about where it is worth stating."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ballpress.encodings.abstract.facts import Clause
from ballpress.schemes.language.geometry import Metric, Table
from ballpress.schemes.logic.operators import BINDERS, Op
from ballpress.schemes.logic.terms import VERTEX, Term, subterms

FEW_VARIABLES = 4  # so many can range over all the vertices at hand


def is_geometry(term: Term) -> bool:
    return term.op is Op.TABLE and bool(term.args) and term.data.owner is not Metric


def compared_with(variable: Term, formula: Term, comparisons: tuple[Op, ...]) -> list[Term]:
    """The other sides of those comparisons in the formula that have the variable on one side."""
    atoms = (atom for atom in subterms([formula]) if atom.op in comparisons and variable in atom.args)
    return [atom.args[atom.args[0] is variable] for atom in atoms]


class Rule:
    """`delay` puts off the new vertices that it brings."""

    def __init__(self, universal: Term, clause: Clause, is_axiom: bool, delay: float) -> None:
        self.universal, self.clause, self.is_axiom, self.delay = universal, clause, is_axiom, delay
        self.stated: dict[tuple[Term, ...], None] = {}
        self._existentials: dict[Term, list[Term]] = {}
        self.created = 0  # how often it has brought new vertices
        parts = [part for part in subterms([clause.body]) if not part.free.isdisjoint(clause.variables)]
        self.has_witness = any(part.op is Op.EXISTS for part in parts)

        # The entries of tables that the values of the variables settle, and those that it takes as vertices.
        self.entries = [part for part in parts if part.op is Op.TABLE and part.free <= clause.body.free]
        arguments = {argument for part in parts if part.op in (Op.TABLE, Op.HAS) for argument in part.args}
        self.vertex_entries = [entry for entry in self.entries if entry.sort is VERTEX and entry in arguments]
        self.special = np.array([is_geometry(entry) for entry in self.entries], dtype=bool)

        # A table of three vertices describes the third as seen from the first two, which are parameters.
        wide = [entry for entry in self.entries if len(entry.args) > 2 and is_axiom]
        parameters = {argument for entry in wide for argument in entry.args[:2]}
        self.has_one_view = len(parameters) == 2

        def is_trigger(entry: Term) -> bool:
            """An axiom should not be first to relate two vertices by its table, or beside its parameters."""
            beside = bool(wide) and entry.free.isdisjoint(parameters)
            return is_axiom and len(entry.args) == 2 and (is_geometry(entry) or beside)

        self.triggers = np.array([is_trigger(entry) for entry in self.entries], dtype=bool)

        # These variables take only the values that they have in known entries, by table and position.
        self.confined: dict[Term, list[tuple[Table, int]]] = {}
        many = is_axiom and len(clause.variables) > FEW_VARIABLES
        for entry in filter(is_geometry, self.entries) if many and not wide else wide:
            for position, argument in enumerate(entry.args[:2]):
                if argument in clause.variables:
                    self.confined.setdefault(argument, []).append((entry.data, position))

    def existentials(self, vertex: Term) -> list[Term]:
        """For a rule with one variable: the parts that bring witnesses if it is stated at the vertex."""
        if vertex not in self._existentials:
            self._existentials[vertex] = list(_outermost(self.clause.at([vertex])))
        return self._existentials[vertex]


def _outermost(formula: Term) -> Iterator[Term]:
    """The outermost quantified parts that are existential or hold such a part."""
    if formula.op not in BINDERS:
        for part in formula.args if formula.height else ():
            yield from _outermost(part)
    elif any(part.op is Op.EXISTS for part in subterms([formula])):
        yield formula
