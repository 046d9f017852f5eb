"""The tables of several instances of one order, stacked so that the instance is one more index."""

from collections.abc import Sequence

import numpy as np

from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Table
from ballpress.schemes.logic.evaluate import Values, bounds, operate
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import Sort, Term


class Batch:
    def __init__(self, contexts: Sequence[Context]) -> None:
        self.contexts = contexts
        self._stacks: dict[Table, np.ndarray] = {}
        self._bounds: dict[Term | Table | Sort, range] = {}

    def domain(self, sort: Sort) -> range:
        """The widest range of the sort. Wherever instances differ in it, a formula bounds its variable."""
        if sort not in self._bounds:
            self._bounds[sort] = max((context.domain(sort) for context in self.contexts), key=len)
        return self._bounds[sort]

    def _stack(self, table: Table) -> np.ndarray:
        if table not in self._stacks:
            self._stacks[table] = np.array([context.tabulate(table) for context in self.contexts])
        return self._stacks[table]

    def operate(self, term: Term, instance: Values, arguments: Sequence[Values]) -> Values:
        if term.op is not Op.TABLE:
            return operate(term, arguments)
        stack = self._stack(term.data)
        index = instance if len(stack) > 1 else None
        for extent, argument in zip(stack.shape[1:], arguments):
            index = argument if index is None else index * extent + argument
        return stack.reshape(-1).take(0 if index is None else index, mode="clip")

    def bounds(self, term: Term) -> range:
        """A range that holds every value of a number; 0 and 1 for a formula."""
        key = term.data if term.op is Op.TABLE else term
        if key not in self._bounds:
            if term.op is Op.TABLE:
                stack = self._stack(term.data)
                self._bounds[key] = range(int(stack.min()), int(stack.max()) + 1)
            else:
                self._bounds[key] = self.domain(term.sort) if term.op is Op.VAR else bounds(term, self.bounds)
        return self._bounds[key]
