"""Deciding obligations on small instances, by following every realizable sample and every choice on arrays.

It is exact, and needs no plan. Obligations that begin with the same steps share the rows that take them.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from ballpress.encodings.obligations import Obligation, Step, Witness
from ballpress.encodings.tactics.masks import Masks, OverBudget, separate
from ballpress.encodings.tactics.rows import Rows
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.events import Pick
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.operators import (
    Op,
)
from ballpress.schemes.logic.terms import BOOL, SUBSET, Term

LARGEST_ORDER = 14
SAMPLE_BITS = 62  # a sample is one machine integer
SAMPLES_AT_ONCE = 4096
MOST_STEPS = 100  # each takes a frame of the stack
MOST_PICKS = 16  # with more, the ties multiply to too many runs on even a tiny graph


def fits(obligation: Obligation, context: Context) -> bool:
    small = context.n <= LARGEST_ORDER and context.n * context.labels <= SAMPLE_BITS
    steps = obligation.steps
    return small and len(steps) <= MOST_STEPS and sum(isinstance(step, Pick) for step in steps) <= MOST_PICKS


class Enumeration:
    """With a `sample`, only that one is followed."""

    def __init__(self, masks: Masks, sample: int | None = None) -> None:
        self.masks, self.sample = masks, sample
        self.contexts = masks.batch.contexts
        self.witnesses: dict[int, Witness] = {}  # by instance

    def settle(self, left: dict[Obligation, np.ndarray], rows_each: float) -> bool:
        """Gathers witnesses, and clears what it decides from the instances that are `left` of each
        obligation. False if it gave up, at so many rows for each instance."""
        taken = [o for o, wanted in left.items() if wanted.any() and fits(o, self.contexts[0])]
        if not taken:
            return True
        instances = np.flatnonzero(np.any([left[obligation] for obligation in taken], axis=0))
        tree = _Tree()
        for obligation in taken:
            tree.add(obligation)
        self.masks.budget, self.masks.spent = rows_each * len(instances), 0
        try:
            for rows in self._samples(instances):
                before = self.masks.spent
                self._follow(tree, self.masks.spend(rows))
                if (self.masks.spent - before) * rows.weight / rows.count > self.masks.budget:
                    raise OverBudget  # as the other slices would be
        except OverBudget:
            taken = []
        unbroken = np.ones(len(self.contexts), dtype=bool)
        unbroken[list(self.witnesses)] = False
        left.update({obligation: wanted & unbroken for obligation, wanted in left.items()})
        left.update(dict.fromkeys(taken, np.zeros_like(unbroken)))
        return bool(taken)

    def _samples(self, instances: np.ndarray) -> Iterator[Rows]:
        n, labels = self.contexts[0].n, self.contexts[0].labels
        lists = [self._realizable(self.contexts[i]) for i in instances]
        owners, samples = np.repeat(instances, list(map(len, lists))), np.concatenate(lists)
        root = Rows(len(self.contexts))
        slices = -(-len(samples) // SAMPLES_AT_ONCE)
        for start in range(slices):
            part = slice(start, None, slices)  # strided, so that all cost alike
            columns = {_members(label): samples[part] >> label * n & (1 << n) - 1 for label in range(labels)}
            columns[_members(None)] = np.bitwise_or.reduce(list(columns.values()))
            rows = Rows(len(owners[part]), root, owners[part])
            rows.columns.update(columns.items())
            rows.bound, rows.weight = frozenset(columns), len(samples)
            yield rows

    def _realizable(self, context: Context) -> np.ndarray:
        if self.sample is not None:
            return np.array([self.sample])
        supports = np.arange(1 << context.n) * context.bits_of([0])
        samples = np.sort(np.array(context.concepts.masks)[:, None] & supports, axis=None)
        return samples[np.diff(samples, prepend=-1) != 0]

    def _follow(self, tree: _Tree, rows: Rows) -> None:
        if len(self.witnesses) == len(self.contexts):
            return
        if tree.broken:
            instances, first = np.unique(rows.instances, return_index=True)
            for instance, row in zip(instances.tolist(), first):
                if instance not in self.witnesses:
                    self.witnesses[instance] = self._witness(tree.broken, rows, row)
        for (variable, formula), subtree in tree.next.items():
            simple, nested = separate(formula, variable)
            if variable is None:
                slices, nested = iter([rows]), (simple, *nested)
            else:
                slices = rows.extend(variable, self.masks.mask(simple, variable, rows))
            for extended in slices:
                if (after := self.masks.passing(nested, self.masks.spend(extended))).count:
                    self._follow(subtree, after)

    def _witness(self, obligation: Obligation, rows: Rows, row: int) -> Witness:
        values = {variable: int(self.masks.value(variable, rows)[row]) for variable in rows.bound}
        n, labels = self.contexts[0].n, self.contexts[0].labels
        sample = sum(values[_members(label)] << label * n for label in range(labels))
        picks: dict[object, int] = {v.data: value for v, value in values.items() if v.sort is not SUBSET}
        return Witness(sample, picks | dict(obligation.branches))


_Level = tuple[Term | None, Term]
"""A formula for the rows to pass, with each value of the variable if there is one."""


class _Tree:
    def __init__(self) -> None:
        self.next: defaultdict[_Level, _Tree] = defaultdict(_Tree)
        self.broken: Obligation | None = None  # by a row that gets here

    def add(self, obligation: Obligation) -> None:
        node = self
        for step in (*obligation.steps, obligation.goal):
            for level in _levels(step):
                node = node.next[level]
        node.broken = node.broken or obligation


@lru_cache(maxsize=1 << 12)
def _levels(step: Step) -> list[_Level]:
    if not isinstance(step, Pick):
        return [(None, _on_columns(step))]
    levels: list[_Level] = []
    parts = list(t.conjuncts(_on_columns(step.definition)))
    for position, variable in enumerate(step.variables, 1):
        ready = [part for part in parts if part.free.isdisjoint(step.variables[position:])]
        parts = [part for part in parts if part not in ready]
        levels.append((variable, t.conjoin(ready)))
    return levels


def _members(label: int | None) -> Term:
    """The variable for the sample's vertices with this label, or with any."""
    return t.var(f"members{label}", SUBSET)


@lru_cache(maxsize=1 << 14)
def _on_columns(term: Term) -> Term:
    if not term.sources:
        return term
    args = tuple(map(_on_columns, term.args))
    if term.op is Op.HAS:
        return t.node(Op.IN, BOOL, (*args, _members(term.data[1])))
    return t.node(term.op, term.sort, args, term.data)
