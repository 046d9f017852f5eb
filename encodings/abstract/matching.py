"""A clause at every tuple of a situation's vertices, in three-valued logic.

An entry that the situation leaves open is NaN, and a truth value is 0, 1/2 or 1.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from math import prod
from typing import NamedTuple

import numpy as np

from ballpress.encodings.abstract.rules import Rule
from ballpress.encodings.abstract.situation import Situation
from ballpress.schemes.language.geometry import Table
from ballpress.schemes.logic.evaluate import ON_ARRAYS, Values
from ballpress.schemes.logic.operators import BINDERS, Op
from ballpress.schemes.logic.terms import BOOL, INT, SAMPLE, VERTEX, Term, has

UNKNOWN = 0.5
_READ = (Op.TABLE, Op.HAS)
MOST_CELLS = 1 << 19  # a clause or a table with more tuples is tried on the first vertices only


class Gaps(NamedTuple):
    """The tuples at which a clause is not known to hold, one a row, as positions among the vertices."""

    tuples: np.ndarray
    false: np.ndarray
    missing: np.ndarray  # a column for each of the rule's entries: whether it is unknown
    creates: np.ndarray  # whether it would bring a new vertex


class Matcher:
    """`vertices` keeps the first of the given terms for each vertex."""

    def __init__(self, situation: Situation, terms: Iterable[Term]) -> None:
        self.situation = situation
        first: dict[int, Term] = {}
        for term in terms:
            first.setdefault(situation.value(term), term)
        self.vertices = list(first.values())
        self._positions = {value: i for i, value in enumerate(first)}
        self._numbers = np.array(list(first), dtype=float)
        self._entries: dict[Table, dict[tuple[int, ...], int]] = {}
        for term in situation.terms:
            if term.op is Op.TABLE and (at := self._locate(term.args)) is not None:
                self._entries.setdefault(term.data, {})[at] = situation.value(term)
        self._tables: dict[object, np.ndarray] = {}
        self._width = 0  # how many vertices a variable of the present clause ranges over

    def gaps(self, rule: Rule) -> Gaps:
        """They leave out where the rule has been stated, and where nothing is known of an axiom's tables."""
        variables, body = rule.clause.variables, rule.clause.body
        confined = {variable: self._confined(rule, variable) for variable in rule.confined}
        dimensions = len(variables) - len(confined) + body.height
        self._width = self._reach(dimensions, copies=prod(map(len, confined.values())))
        domains = [confined.get(variable, range(self._width)) for variable in variables]
        axes = dict(zip(variables, np.ix_(*(np.array(domain, dtype=int) for domain in domains))))
        known: dict[Term, Values] = {}
        truth = np.broadcast_to(self._value(body, axes, known), tuple(map(len, domains)))
        wanting = np.array(truth < 1)
        for at in map(self._locate, rule.stated if wanting.any() else ()):
            if at is not None and all(i in domain for i, domain in zip(at, domains)):
                wanting[tuple(domain.index(i) for i, domain in zip(at, domains))] = False

        def column(values: Values) -> np.ndarray:
            return np.broadcast_to(values, truth.shape)[wanting]

        tuples = np.argwhere(wanting)
        missing = np.zeros((len(tuples), len(rule.entries)), dtype=bool)
        creates = np.full(len(tuples), rule.has_witness)
        if len(tuples):
            for i, variable in enumerate(variables):
                tuples[:, i] = column(axes[variable])
            for i, entry in enumerate(rule.entries):
                self._value(entry, axes, known)
                missing[:, i] = column(np.isnan(known[entry]))
            for entry in rule.vertex_entries:
                creates |= column(self._position(entry, axes, known) == len(self.vertices))
        gaps = Gaps(tuples, column(truth == 0), missing, creates)
        if not (rule.is_axiom and rule.entries):
            return gaps
        anchors = missing[:, rule.special] if rule.special.any() else missing
        anchored = gaps.false | ~anchors.all(axis=1) | (creates & bool(confined))
        return Gaps(*(part[anchored] for part in gaps))

    def _confined(self, rule: Rule, variable: Term) -> list[int]:
        """A view of the graph is worth describing if it has coordinates, and not just a table of vertices."""
        uses = rule.confined[variable]
        coordinates = [table for table in self._entries if table.arity > 2 and table.returns is INT]
        if coordinates and (rule.has_one_view or any(table in coordinates for table, _ in uses)):
            uses = [(table, position) for table in coordinates for _, position in uses]
        return sorted({at[position] for table, position in set(uses) for at in self._entries.get(table, ())})

    def positions(self, terms: Iterable[Term]) -> list[int]:
        """Where those of the terms stand that matter in the situation."""
        located = (self._locate([term]) for term in terms if term in self.situation.terms)
        return [at[0] for at in located if at is not None]

    def _reach(self, dimensions: int, copies: int = 1) -> int:
        return min(len(self.vertices), int((MOST_CELLS / max(1, copies)) ** (1 / max(1, dimensions))))

    def _locate(self, terms: Sequence[Term]) -> tuple[int, ...] | None:
        at = tuple([self._positions.get(self.situation.value(term), -1) for term in terms])
        return None if -1 in at else at

    def _table(self, term: Term) -> np.ndarray:
        """The known entries. The last position on each axis stands for any other vertex."""
        if term.data not in self._tables:
            size = self._reach(len(term.args))
            table = self._tables[term.data] = np.full((size + 1,) * len(term.args), np.nan)
            if term.op is Op.HAS:
                table[:size] = [self.situation.value(has(SAMPLE, term.data[1], v)) for v in self.vertices]
            for at, value in self._entries.get(term.data, {}).items():
                if max(at, default=0) < size:
                    table[at] = value
        return self._tables[term.data]

    def _position(self, term: Term, axes: Mapping[Term, Values], known: dict[Term, Values]) -> Values:
        if term in axes:
            return axes[term]
        equal = np.asarray(self._value(term, axes, known))[..., None] == self._numbers
        return np.where(equal.any(axis=-1), equal.argmax(axis=-1), len(self.vertices))

    def _value(self, term: Term, axes: Mapping[Term, Values], known: dict[Term, Values]) -> Values:
        if term not in known:
            known[term] = self._compute(term, axes, known)
        value = known[term]
        return np.where(np.isnan(value), UNKNOWN, value) if term.sort is BOOL and term.op in _READ else value

    def _compute(self, term: Term, axes: Mapping[Term, Values], known: dict[Term, Values]) -> Values:
        if term.op is Op.CONST:
            return float(term.data)
        if term.op is Op.VAR:
            return self._numbers[axes[term]] if term in axes else float(self.situation.value(term))
        if term.op in BINDERS:
            return self._quantified(term, axes)
        if term.op in _READ:
            table = self._table(term)
            at = [np.minimum(self._position(argument, axes, known), len(table) - 1) for argument in term.args]
            return table[tuple(at)]
        parts = [self._value(argument, axes, known) for argument in term.args]
        match term.op:
            case Op.AND | Op.OR:
                return reduce(np.minimum if term.op is Op.AND else np.maximum, sorted(parts, key=np.size))
            case Op.NOT:
                return 1 - parts[0]
            case Op.ITE:
                return np.where(parts[0] == UNKNOWN, np.nan, np.where(*parts))
            case Op.LE | Op.EQ:
                return np.where(np.isnan(parts[0] + parts[1]), UNKNOWN, ON_ARRAYS[term.op](*parts))
        return ON_ARRAYS[term.op](*parts)

    def _quantified(self, term: Term, axes: Mapping[Term, Values]) -> Values:
        """The vertices at hand can show that some vertex has a property, and never that none has."""
        if term.data.sort is not VERTEX:
            return UNKNOWN
        inner = {variable: axis[..., None] for variable, axis in axes.items()}
        truth = np.atleast_1d(self._value(term.args[0], {**inner, term.data: np.arange(self._width)}, {}))
        if term.op is Op.EXISTS:
            return np.maximum(UNKNOWN, truth.max(axis=-1))
        return np.minimum(UNKNOWN, truth.min(axis=-1))
