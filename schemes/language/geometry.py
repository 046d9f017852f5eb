"""Geometry: what a scheme knows of its graph, as tables that take lazy and plain vertices alike."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np

from ballpress.schemes.graph import Graph
from ballpress.schemes.language.run import current
from ballpress.schemes.language.values import Lazy, as_vertex, lazy
from ballpress.schemes.logic.evaluate import Values
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import BOOL, INT, VERTEX, Sort, Term, node


class Table:
    """A function of some vertices, defined by a method of a `Geometry`.

    Given a lazy vertex, or no argument, it gives a lazy value; given plain vertices, a plain one.
    """

    owner: type[Geometry]

    def __init__(self, function: Callable[..., Values], returns: Sort) -> None:
        self.function = function
        self.returns = returns
        self.name = function.__name__
        self.arity = function.__code__.co_argcount - 1
        self.parameters: tuple[Sort, ...] = (VERTEX,) * self.arity
        self.__doc__ = function.__doc__

    def __set_name__(self, owner: type[Geometry], name: str) -> None:
        vars(self).setdefault("owner", owner)  # another class may borrow the table

    @property
    def is_shipped(self) -> bool:
        return self.owner.__module__.startswith("ballpress.")

    def term(self, *vertices: Term) -> Term:
        return node(Op.TABLE, self.returns, vertices, self)

    def __call__(self, *vertices: Any) -> Any:
        if len(vertices) != self.arity:
            raise TypeError(f"{self.name} takes {self.arity} vertices, not {len(vertices)}")
        if not vertices or any(isinstance(vertex, Lazy) for vertex in vertices):
            if not self.is_shipped:
                current().context.own_tables[self] = None
            return lazy(self.term(*map(as_vertex, vertices)))
        return current().context.look_up(self, vertices)


def number(function: Callable[..., Values]) -> Table:
    """Make a method of a `Geometry` a table of integers."""
    return Table(function, INT)


def vertex(function: Callable[..., Values]) -> Table:
    """Make a method of a `Geometry` a table of vertices."""
    return Table(function, VERTEX)


def relation(function: Callable[..., Values]) -> Table:
    """Make a method of a `Geometry` a table of truth values."""
    return Table(function, BOOL)


class Geometry:
    """Preprocessing that both sides of a scheme share. One is built for each graph that needs it.

    The methods marked as tables must give some value for all vertices. Those of the shipped geometries are
    called on numpy arrays of vertices, which broadcast.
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
