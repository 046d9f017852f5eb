"""Balls, lazy collections of them, and the graph as a scheme sees it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from ballpress.schemes.graph import Graph
from ballpress.schemes.language.candidates import Candidates, placeholders
from ballpress.schemes.language.geometry import Metric, Numbering
from ballpress.schemes.language.labeled import Labeled
from ballpress.schemes.language.run import current
from ballpress.schemes.language.values import TABLE_LIMIT, Condition, Lazy, as_number, as_vertex, plain
from ballpress.schemes.language.vertices import MEMBER, Vertices
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.terms import EDGE_RADIUS, RADIUS, VERTEX, Term
from ballpress.schemes.trial import POSITIVE

if TYPE_CHECKING:
    from ballpress.schemes.language.context import Context


class Concept(Vertices):
    """A set of vertices that may realize a sample."""

    def gives(self, label: int) -> Term:
        """The formula in `MEMBER` for the vertices that get this label."""
        return self.condition if label == POSITIVE else t.negate(self.condition)

    def realizes(self, sample: Labeled) -> Condition:
        """It holds the positives of the sample, or of the code, and misses the negatives."""
        return sample.positive.all(self.has) & sample.negative.all(lambda z: ~self.has(z))

    def fits(self, sample: Labeled, vertex: Lazy | int | None) -> Condition:
        """It does not misclassify this one vertex."""
        inside = self.has(vertex)
        return sample.positive.has(vertex).implies(inside) & sample.negative.has(vertex).implies(~inside)


class Ball(Concept):
    """The vertices within `radius` of the centre. With two different `ends`, of either end: that is the ball
    about the middle of their edge, whose true radius is one half more."""

    def __init__(self, ends: tuple[Term, Term], reach: Term, fraction: Any = 0) -> None:
        self.fraction = fraction  # of the radius, beyond its whole part `reach`; it counts against a slack
        self.ends = ends
        self.reach = reach
        super().__init__(self.within(reach))

    def within(self, reach: Term) -> Term:
        return t.disjoin(t.le(Metric.distance.term(end, MEMBER), reach) for end in self.ends)

    @property
    def centre(self) -> Lazy:
        return Lazy(self.ends[0])

    @property
    def radius(self) -> Any:
        return self.reach.data + self.fraction if self.fraction else Lazy(self.reach)


class PlainBall(frozenset[int]):
    """A ball whose centre and radius are plain numbers."""

    centre: int
    radius: Any


class Concepts(Candidates):
    """A lazy collection of concepts."""

    def arbitrary(self, name: str) -> tuple[tuple[Term, ...], Term, Concept]:
        """For the encodings: new variables, the condition that they describe a member, and that member."""
        variables = tuple(t.var(f"{name}{i}", variable.sort) for i, variable in enumerate(self.variables))
        return variables, self._at(variables), self._element(variables)

    def realizing(self, sample: Labeled) -> Self:
        return self.where(lambda concept: concept.realizes(sample))

    def containing(self, *vertices: Lazy | Vertices | int | None) -> Self:
        """Those that hold all these vertices and sets of vertices. An empty pick imposes nothing."""
        return self._placing(vertices, inside=True)

    def avoiding(self, *vertices: Lazy | Vertices | int | None) -> Self:
        """Those that hold none of them."""
        return self._placing(vertices, inside=False)

    def _placing(self, parts: Sequence[Any], inside: bool) -> Self:
        def placed(concept: Concept, vertex: Lazy) -> Condition:
            return concept.has(vertex) if inside else ~concept.has(vertex)

        result = self
        for part in parts:
            if isinstance(part, Vertices):
                result = result.where(lambda c, part=part: part.all(lambda v: placed(c, v)))
            else:
                result = result.where(part, placed)
        return result


class Balls(Concepts):
    """Balls as (centre, radius) pairs, so that one set may be several balls. Radii go up to the diameter."""

    def __init__(self, radius: int | None, mid_edge: bool = False) -> None:
        ends = [VERTEX, VERTEX] if mid_edge else [VERTEX]
        variables = placeholders(
            *ends, *([] if radius is not None else [EDGE_RADIUS if mid_edge else RADIUS])
        )
        self._radius = radius
        conditions = [] if radius is not None else [t.le(variables[-1], Metric.largest_radius.term())]
        if mid_edge:
            a, b, r = variables
            edge = t.conjoin((t.lt(a, b), t.eq(Metric.distance.term(a, b), t.ONE)))
            conditions = [t.disjoin((t.eq(a, b), edge)), *conditions, t.disjoin((t.le(t.ZERO, r), edge))]
        super().__init__(variables, t.conjoin(conditions))

    def largest(self) -> Self:
        """Those that have the greatest radius among the ones with their centre."""
        return (
            self
            if self._radius is not None
            else self._best(lambda b: b.radius, True, len(self.variables) - 1)
        )

    def _element(self, terms: Sequence[Term]) -> Ball:
        *ends, reach = terms if self._radius is None else (*terms, t.const(self._radius))
        return Ball((ends[0], ends[-1]), reach)

    def _plain(self, values: Sequence[int]) -> Any:
        ball = self._element(
            [t.const(value, variable.sort) for value, variable in zip(values, self.variables)]
        )
        if ball.ends[0] is not ball.ends[1]:
            return ball
        return current().context.view(current().side).ball(values[0], ball.reach.data)

    def _show(self, values: Sequence[int]) -> str:
        *ends, radius = values if self._radius is None else (*values, self._radius)
        names = [current().context.instance.name(end) for end in dict.fromkeys(ends)]
        return f"B_{max(0, radius + 0.5) if len(names) > 1 else radius}({'-'.join(names)})"


class GraphView:
    """`self.graph`. It notes when a scheme reads the graph plainly, since a scheme that never does is
    explored once for all graphs."""

    successor = Numbering.successor

    def __init__(self, context: Context) -> None:
        self._context = context
        self._balls: dict[tuple[int, Any], PlainBall] = {}

    @property
    def n(self) -> int:
        return self._context.order

    @cached_property
    def vertices(self) -> range:
        return range(self.n)

    @cached_property
    def _graph(self) -> Graph:
        self._context.touch()
        return self._context.graph

    @cached_property
    def _distances(self) -> list[list[int]]:
        return self._graph.distances.tolist()

    def distance(self, u: Any, v: Any) -> Any:
        if type(u) is int and type(v) is int and u >= 0 <= v:
            return self._distances[u][v]
        return Metric.distance(u, v)

    def ball(self, centre: Any, radius: Any) -> Any:
        """The vertices within `radius` of `centre`: a frozenset if both are plain, else a lazy `Ball`."""
        if isinstance(centre, Lazy) or isinstance(radius, Lazy):
            return self.edge_ball(centre, centre, radius)
        ball = self._balls.get((centre, radius))
        if ball is None:
            row = self._graph.distances[self._context.vertex(centre)]
            ball = self._balls[centre, radius] = PlainBall(np.flatnonzero(row <= radius).tolist())
            ball.centre, ball.radius = int(centre), radius
        return ball

    def edge_ball(self, a: Any, b: Any, radius: Any) -> Ball:
        """The ball of radius `radius + 1/2` about the middle of the edge ab, or of `radius` about
        a if b is a."""
        ends, reach = (as_vertex(a), as_vertex(b)), as_number(radius)
        if reach is not None:
            return Ball(ends, reach)
        whole, fraction = divmod(max(-TABLE_LIMIT, min(radius, TABLE_LIMIT)), 1)
        return Ball(ends, t.const(int(whole)), fraction)

    def neighbours(self, vertex: Any) -> frozenset[int]:
        return self.ball(plain(vertex), 1) - {plain(vertex)}

    def interval(self, u: Any, v: Any) -> Vertices:
        """The vertices on shortest paths from u to v, as a lazy set."""
        u, v = Lazy(as_vertex(u)), Lazy(as_vertex(v))
        return Vertices(t.TRUE).where(
            lambda z: self.distance(u, z) + self.distance(z, v) == self.distance(u, v)
        )

    @property
    def edges(self) -> list[tuple[int, int]]:
        return self._graph.edges()

    def to_networkx(self) -> Any:
        return self._graph.to_networkx()
