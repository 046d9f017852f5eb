"""Searching for solutions on arrays, one variable after another, on a batch of instances at once.

A formula that asks about the sample is tried on every realizable sample. That is exact, but only for small
instances. Formulas that begin with the same levels share the rows that pass those.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from ballpress.encodings.kernel.masks import Masks
from ballpress.encodings.kernel.rows import Rows
from ballpress.encodings.kernel.samples import Samples, all_samples
from ballpress.encodings.meter import OverBudget
from ballpress.encodings.proposals import Level, Solution, first_solutions, formula_of
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.elimination import with_plain_quantifiers
from ballpress.schemes.logic.templates import separate
from ballpress.schemes.logic.terms import Term

LARGEST_ORDER = 14  # on which the samples are listed


class _Node:
    """A level. Its `simple` part gives the values of its variable, and the rows then face its tests."""

    def __init__(self, level: Level) -> None:
        self.variable = level.variable
        self.simple, nested = separate(with_plain_quantifiers(level.formula), level.variable)
        tests = nested if level.variable else (*t.conjuncts(self.simple), *nested)
        self.tests = {test: 0.5 * test.height for test in tests}  # those that lately passed least go first
        self.next: dict[Level, _Node] = {}
        self.solved: Term | None = None  # by a row that gets here


class Join:
    """Each list of levels stands for the conjunction of its formulas. A list is ignored unless it takes each
    of their variables once, before any formula that needs it."""

    def __init__(self, lists: Iterable[Sequence[Level]]) -> None:
        self._root = _Node(Level(None, t.TRUE))
        self._reads_sample = False
        self.formulas: tuple[Term, ...] = ()
        for levels in filter(_is_well_scoped, lists):
            node = self._root
            for level in levels:
                if level not in node.next:
                    node.next[level] = _Node(level)
                    self._reads_sample |= bool(level.formula.asks)
                node = node.next[level]
            node.solved = formula_of(levels)
            self.formulas += (node.solved,)

    def search(self, masks: Masks, instances: np.ndarray, sample: int | None) -> "_Search":
        """Which of these instances are `solved` by one of the formulas, and the first solution of each."""
        contexts = masks.batch.contexts
        search = _Search(masks)
        if not self._reads_sample or not len(instances):
            search.visit(self._root, Rows(len(instances), Rows(len(contexts)), instances))
        elif contexts[0].n > LARGEST_ORDER:
            raise OverBudget
        else:
            for search.samples in all_samples(masks, instances, sample):
                search.visit(self._root, masks.meter.spend(search.samples.rows))
        return search


class _Search:
    def __init__(self, masks: Masks) -> None:
        self.masks = masks
        self.samples: Samples | None = None
        self.solutions: dict[int, Solution] = {}
        self.solved = np.zeros(len(masks.batch.contexts), dtype=bool)

    def visit(self, node: _Node, rows: Rows) -> None:
        """Follow the rows that have taken the node's variable."""
        for test in sorted(node.tests, key=node.tests.__getitem__):
            if before := rows.count:
                samples = self.samples if test.asks else None
                rows = samples.keep(test, rows) if samples else rows.keep(self.masks.value(test, rows))
                node.tests[test] = rows.count / before + test.height // 2
        if rows.count and node.solved:
            self._record(node.solved, rows)
        for child in node.next.values() if rows.count else ():
            for extended in self._extend(child, rows):
                unsolved = extended.keep(~self.solved[extended.instances]) if self.solutions else extended
                self.visit(child, self.masks.meter.spend(unsolved))
                if self.solutions and self.solved[rows.instances].all():
                    return

    def _extend(self, node: _Node, rows: Rows) -> Iterable[Rows]:
        if node.variable is None:
            return [rows]
        return rows.extend(node.variable, self.masks.mask(node.simple, node.variable, rows))

    def _record(self, formula: Term, rows: Rows) -> None:
        samples = self.samples.least(rows) if self.samples else np.zeros(rows.count, dtype=int)
        columns = {variable: rows.values(variable) for variable in formula.free}
        self.solutions |= first_solutions(formula, rows.instances, samples, columns)
        self.solved[rows.instances] = True


def _is_well_scoped(levels: Sequence[Level]) -> bool:
    bound: set[Term] = set()
    for variable, formula in levels:
        if variable in bound or not formula.free <= bound | {variable}:
            return False
        bound.update([variable] if variable else [])
    return bound == formula_of(levels).free
