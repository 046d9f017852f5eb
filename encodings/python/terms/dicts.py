"""Dictionaries whose keys are a set of vertices."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ballpress.encodings.balls import MEMBER
from ballpress.encodings.python.containers.unpacking import unpack
from ballpress.encodings.python.control import Guard, Value
from ballpress.encodings.python.terms.comprehensions import Comprehension
from ballpress.encodings.python.terms.scalars import Lazy, Terms, as_slot
from ballpress.encodings.python.terms.sets import VertexSet
from ballpress.encodings.python.values import Items, Symbolic
from ballpress.schemes.logic.terms import Term


class LazyDict(Symbolic):
    """`{v: f(v) for v in S}`, from the comprehension of its pairs."""

    kind = dict

    def __init__(self, m: Terms, pairs: Comprehension) -> None:
        self.m, self.pairs = m, pairs
        variables = m.new_candidates(pairs.variables)
        key = self._part(0, variables)
        if pairs.variables != (MEMBER,) or not isinstance(key, Lazy) or key.term is not variables[0]:
            pairs.refuse("makes a dictionary of")

    def _part(self, position: int, terms: Sequence[Term]) -> Value:
        return unpack(self.m, self.pairs.element(terms), 2)[position]

    def _view(self, position: int | None) -> Comprehension:
        element = self.pairs.element if position is None else lambda terms: self._part(position, terms)
        return self.pairs.changed(kind=View, element=element)

    def collect(self, m: Terms) -> Items:
        return self._view(0)

    def truth(self, m: Terms) -> Guard:
        return self.pairs.truth(m)

    def length(self, m: Terms) -> Value:
        return self.pairs.length(m)

    def contains(self, m: Terms, item: Value) -> Guard:
        return VertexSet(self.pairs.condition).contains(m, item)

    def item(self, m: Terms, index: Value) -> Value:
        m.throw(KeyError("no such key"), m.negate(self.contains(m, index)))
        return self._part(1, [as_slot(m, index)])

    def py_get(self, m: Terms, key: Value, default: Value = None, /) -> Value:
        present = m.decide(self.contains(m, key))
        if present is not True and m.follows_from_the_path(present):
            present = True
        return m.branch(present, lambda _: self._part(1, [as_slot(m, key)]), lambda _: default, None)

    def py_keys(self, m: Terms) -> Value:
        return self._view(0)

    def py_values(self, m: Terms) -> Value:
        return self._view(1)

    def py_items(self, m: Terms) -> Value:
        return self._view(None)


class View:
    """The class of a dictionary's keys, values or items, of which only iteration is followed."""

    def __iter__(self) -> Any:
        raise NotImplementedError
