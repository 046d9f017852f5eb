"""The tables of several instances of one order, stacked so that the instance is one more index."""

from collections.abc import Sequence

import numpy as np

from ballpress.encodings.kernel.rows import INSTANCE
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Table
from ballpress.schemes.logic.evaluate import Values, bounds, operate
from ballpress.schemes.logic.operators import CONNECTIVES, Op
from ballpress.schemes.logic.templates import flat_index, grouped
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

    def arguments(self, term: Term, newest: Term | None) -> Sequence[Term]:
        """What to `operate` on. As much as possible is in parts that lack the newest variable."""
        if term.op is Op.TABLE:
            spans = tuple(map(range, self._stack(term.data).shape))
            return [flat_index((INSTANCE, *term.args), spans, newest)]
        return grouped(term, newest) if term.op in CONNECTIVES else term.args

    def operate(self, term: Term, arguments: Sequence[Values]) -> Values:
        if term.op is Op.TABLE:
            return self._stack(term.data).take(arguments[0], mode="clip")
        return operate(term, arguments)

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
