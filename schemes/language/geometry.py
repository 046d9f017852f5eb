"""Geometry: what both sides of a scheme know of their graph, as tables."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np

from ballpress.schemes.graph import Graph
from ballpress.schemes.language.choices import in_order
from ballpress.schemes.language.run import current
from ballpress.schemes.language.values import Condition, Lazy
from ballpress.schemes.logic.evaluate import Values
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import BOOL, INT, VERTEX, Sort, Term, node

T = TypeVar("T")


class Table(Generic[T]):
    """A function of some vertices and small indices, defined by a method of a `Geometry`."""

    owner: type[Geometry]
    is_shipped: bool

    def __init__(self, function: Callable[..., Values], returns: Sort) -> None:
        self.function = function
        self.returns = returns
        self.name = function.__name__
        self.arity = function.__code__.co_argcount - 1
        self.__doc__ = function.__doc__

    def __set_name__(self, owner: type[Geometry], name: str) -> None:
        if not hasattr(self, "owner"):  # another class may borrow the table
            self._belong_to(owner)

    def _belong_to(self, owner: type[Geometry]) -> None:
        self.owner, self.is_shipped = owner, owner.__module__.startswith("ballpress.")
        self._inherited: dict[type, Table[T]] = {}  # its copies for the subclasses of the owner

    def __get__(self, geometry: object, kind: type) -> Table[T]:
        """An inherited table runs on the subclass. Inside a geometry, a table is one of its methods."""
        if (kind is self.owner and geometry is None) or not issubclass(kind, self.owner):
            return self
        if geometry is not None:
            return partial(self.function, geometry)  # type: ignore[return-value]
        if kind is not self.owner and kind not in self._inherited:
            self._inherited[kind] = table = copy.copy(self)
            table._belong_to(kind)
        return self._inherited.get(kind, self)

    def term(self, *vertices: Term) -> Term:
        return node(Op.TABLE, self.returns, vertices, self)

    def __call__(self, *arguments: int) -> T:
        entry: Any = current().shared.look_up(self, arguments)
        return entry


def number(function: Callable[..., Values]) -> Table[Lazy]:
    """Make a method of a `Geometry` a table of integers."""
    return Table(function, INT)


def vertex(function: Callable[..., Values]) -> Table[Lazy]:
    """Make a method of a `Geometry` a table of vertices."""
    return Table(function, VERTEX)


def relation(function: Callable[..., Values]) -> Table[Condition]:
    """Make a method of a `Geometry` a table of truth values."""
    return Table(function, BOOL)


class Sharing:
    """A scheme or a geometry, either of which may make a choice for both sides."""

    def shared_any(self, candidates: Iterable[T]) -> T:
        """Any of the candidates, the same for both sides and for every sample. Every choice is checked.

        Call it in `__init__` or in a cached property. Each call there is a choice of its own.
        """
        return current().shared.shared_choice(in_order(candidates))


class Geometry(Sharing):
    """Preprocessing that both sides of a scheme share. One is built for each graph that needs it.

    The tables of the shipped geometries are called on numpy arrays of vertices, which broadcast.
    """

    covers: ClassVar[str] = ""
    """A sentence for the verdict, if the geometry fixes something that the graph leaves open."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph

    def annotate(self, graph: Graph) -> Graph:
        """The graph, carrying whatever was fixed, so that a counterexample can be reproduced."""
        return graph


class Numbering(Geometry):
    """What depends on nothing but the number of vertices."""

    @number
    def order(self) -> Values:
        return self.graph.n

    @vertex
    def successor(self, v: Values) -> Values:
        """v + 1 mod n."""
        return (v + 1) % self.graph.n


class Metric(Geometry):
    @number
    def distance(self, u: Values, v: Values) -> Values:
        return self.graph.distances[u, v]

    @number
    def largest_radius(self) -> Values:
        """The diameter, or 1 for a single vertex. No ball needs more."""
        return np.maximum(1, self.graph.distances.max())
