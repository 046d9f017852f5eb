"""Searching for solutions on arrays, one variable after another, on a batch of instances at once.

A formula that asks about the sample is tried on every realizable sample. That is exact, but only for small
instances. Formulas that begin with the same levels share the rows that pass those.
"""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from ballpress.encodings.kernel.masks import Masks
from ballpress.encodings.kernel.rows import Rows, only_extreme
from ballpress.encodings.meter import OverBudget
from ballpress.encodings.proposals import Level, Solution, formula_of
from ballpress.schemes.language.context import Context
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.normal_forms import rises_with
from ballpress.schemes.logic.templates import members, separate, with_members
from ballpress.schemes.logic.terms import Term
from ballpress.schemes.trial import NEGATIVE, POSITIVE

LARGEST_ORDER = 14  # on which the samples are listed
SAMPLES_AT_ONCE = 1 << 15
SAMPLE = "sample"  # the key of its column


class _Node:
    """A level. Its `simple` part gives the values of its variable, and the rows then face its tests."""

    def __init__(self, level: Level) -> None:
        self.variable = level.variable
        self.simple, nested = separate(with_members(level.formula), level.variable)
        tests = nested if level.variable else (*t.conjuncts(self.simple), *nested)
        self.tests = {test: 0.5 * test.height for test in tests}  # those that lately passed least go first
        self.next: dict[Level, _Node] = {}
        self.solved: Term | None = None  # by a row that gets here

    def best_value(self) -> bool | None:
        """Whether the greatest value of the last variable is as good as any (True), or the least (False)."""
        wants = {rises_with(test, self.variable) for test in self.tests if self.variable in test.free}
        return None if self.next or len(wants) != 1 else wants.pop()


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

    def solutions(self, masks: Masks, instances: np.ndarray, sample: int | None) -> dict[int, Solution]:
        """The first solution of any of the formulas, for each of these instances that has one."""
        contexts = masks.batch.contexts
        search = _Search(masks)
        if not self._reads_sample or not len(instances):
            search.visit(self._root, Rows(len(instances), Rows(len(contexts)), instances))
        elif contexts[0].n > LARGEST_ORDER:
            raise OverBudget
        else:
            for rows in _sample_rows(contexts, instances, sample):
                before = masks.meter.spent
                search.visit(self._root, masks.spend(rows))
                masks.meter.expect((masks.meter.spent - before) * rows.weight / rows.count)  # for all slices
        return search.solutions


class _Search:
    def __init__(self, masks: Masks) -> None:
        self.masks = masks
        self.solutions: dict[int, Solution] = {}
        self.solved = np.zeros(len(masks.batch.contexts), dtype=bool)

    def visit(self, node: _Node, rows: Rows) -> None:
        """Follow the rows that have taken the node's variable."""
        for test in sorted(node.tests, key=node.tests.__getitem__):
            if before := rows.count:
                rows = rows.keep(self.masks.value(test, rows))
                node.tests[test] = rows.count / before + test.height // 2
        if rows.count and node.solved:
            self._record(node.solved, rows)
        for child in node.next.values() if rows.count else ():
            for extended in self._extend(child, rows):
                unsolved = extended.keep(~self.solved[extended.instances]) if self.solutions else extended
                self.visit(child, self.masks.spend(unsolved))
                if self.solutions and self.solved[rows.instances].all():
                    return

    def _extend(self, node: _Node, rows: Rows) -> Iterable[Rows]:
        if node.variable is None:
            return [rows]
        allowed = self.masks.mask(node.simple, node.variable, rows)
        if (greatest := node.best_value()) is not None:
            allowed = only_extreme(allowed, greatest)
        return rows.extend(node.variable, allowed)

    def _record(self, formula: Term, rows: Rows) -> None:
        instances, first = np.unique(rows.instances, return_index=True)
        columns = {variable: rows.values(variable)[first].tolist() for variable in formula.free}
        samples = rows.values(SAMPLE)[first] if members(None) in rows.bound else np.zeros_like(first)
        for i, instance in enumerate(instances.tolist()):
            values = {variable: column[i] for variable, column in columns.items()}
            self.solutions[instance] = Solution(formula, int(samples[i]), values)
        self.solved[instances] = True


def _is_well_scoped(levels: Sequence[Level]) -> bool:
    bound: set[Term] = set()
    for variable, formula in levels:
        if variable in bound or not formula.free <= bound | {variable}:
            return False
        bound.update([variable] if variable else [])
    return bound == formula_of(levels).free


def _sample_rows(contexts: Sequence[Context], instances: np.ndarray, sample: int | None) -> Iterator[Rows]:
    """A row for each realizable sample of each instance, in slices."""
    n = contexts[0].n
    lists = [_realizable(contexts[i]) if sample is None else np.array([sample]) for i in instances]
    owners, samples = np.repeat(instances, list(map(len, lists))), np.concatenate(lists)
    root = Rows(len(contexts))
    slices = -(-len(samples) // SAMPLES_AT_ONCE)
    for start in range(slices):
        part = slice(start, None, slices)  # strided, so that all cost alike
        positive, negative = samples[part] >> n, samples[part] & (1 << n) - 1
        columns = {
            members(POSITIVE): positive,
            members(NEGATIVE): negative,
            members(None): positive | negative,
        }
        rows = Rows(len(owners[part]), root, owners[part])
        rows.columns.update([*columns.items(), (SAMPLE, samples[part])])
        rows.bound, rows.weight = frozenset(columns), len(samples)
        yield rows


def _realizable(context: Context) -> np.ndarray:
    supports = np.arange(1 << context.n) * context.bits_of([0])
    samples = np.sort(np.array(context.concepts.masks)[:, None] & supports, axis=None)
    return samples[np.diff(samples, prepend=-1) != 0]
