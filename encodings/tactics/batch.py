"""The tables of several instances of one order, stacked so that the instance is one more index."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

import numpy as np

from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Metric, Table
from ballpress.schemes.logic.evaluate import Values
from ballpress.schemes.logic.operators import (
    MEANING,
    Op,
)
from ballpress.schemes.logic.terms import BOOL, Sort, Term


class Batch:
    def __init__(self, contexts: Sequence[Context]) -> None:
        self.contexts = contexts
        self._stacks: dict[Table, np.ndarray] = {}
        self._domains: dict[Sort, range] = {}
        self._bounds: dict[Term | Table, range] = {}

    def domain(self, sort: Sort) -> range:
        """The widest range of the sort. Wherever instances differ in it, a formula bounds its variable."""
        if sort not in self._domains:
            if sort.extent == "radii":
                self._domains[sort] = range(sort.low, int(self._stack(Metric.largest_radius).max()) + 1)
            else:
                self._domains[sort] = self.contexts[0].domain(sort)
        return self._domains[sort]

    def _stack(self, table: Table) -> np.ndarray:
        if table not in self._stacks:
            self._stacks[table] = np.array([context.tabulate(table) for context in self.contexts])
        return self._stacks[table]

    def apply(self, table: Table, instance: Values, arguments: Sequence[Values]) -> Values:
        stack = self._stack(table)
        index = instance if len(stack) > 1 else None
        for extent, argument in zip(stack.shape[1:], arguments):
            index = argument if index is None else index * extent + argument
        return stack.reshape(-1).take(0 if index is None else index, mode="clip")

    def bounds(self, term: Term) -> range:
        """A range that holds every value of a number; 0 and 1 for a formula."""
        key = term.data if term.op is Op.TABLE else term
        if key not in self._bounds:
            values = self._extremes(term)
            self._bounds[key] = range(int(min(values)), int(max(values)) + 1)
        return self._bounds[key]

    def _extremes(self, term: Term) -> Sequence[int]:
        if term.sort is BOOL:
            return 0, 1
        if term.op is Op.CONST:
            return (term.data,)
        if term.op is Op.LOOKUP:
            return term.data
        if term.op is Op.VAR:
            return term.sort.low, self.domain(term.sort)[-1]
        if term.op is Op.TABLE:
            return self._stack(term.data).min(), self._stack(term.data).max()
        a, b = ((bounds[0], bounds[-1]) for bounds in map(self.bounds, term.args[-2:]))
        if term.op is Op.MOD:
            return 0, b[1] - 1
        return (*a, *b) if term.op is Op.ITE else [MEANING[term.op](x, y) for x, y in product(a, b)]
