"""Balls and the concepts of a set system, and collections of them."""

from __future__ import annotations

import copy
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from itertools import chain, groupby
from math import inf
from operator import itemgetter
from typing import Any, NamedTuple, Self, TypeVar

import numpy as np

from ballpress.schemes.graph import Graph
from ballpress.schemes.language.candidates import Candidates, Vertices
from ballpress.schemes.language.labeled import Labeled
from ballpress.schemes.language.reachable import reads_only
from ballpress.schemes.language.values import Condition, Lazy, all_of, as_vertex
from ballpress.schemes.set_system import SetSystem
from ballpress.schemes.trial import POSITIVE

MOST_KEPT_MEMBERS = 1 << 22  # of all the balls that are kept for one graph


class Concept(Vertices):
    """A set of vertices that may realize a sample."""

    __slots__ = ()

    def realizes(self, sample: Labeled) -> Condition:
        """It holds the positives of the sample, or of the code, and misses the negatives."""
        return Condition(sample.positive <= self) & Condition(sample.negative.isdisjoint(self))

    def fits(self, sample: Labeled, vertex: int | None) -> Condition:
        """It does not misclassify this one vertex."""
        inside = self.has(vertex)
        is_positive, is_negative = sample.positive.has(vertex), sample.negative.has(vertex)
        return Condition(((not is_positive) | inside) & ((not is_negative) | (not inside)))


class Ball(Concept):
    """The vertices within `radius` of the centre. With two different `ends`, of either end: that is the ball
    about the middle of their edge, whose true radius is one half more."""

    __slots__ = ("_ends", "_radius")
    _ends: tuple[Any, Any]
    _radius: Any

    @property
    def ends(self) -> tuple[Lazy, Lazy]:
        return self._ends

    @property
    def centre(self) -> Lazy:
        return self._ends[0]

    @property
    def radius(self) -> Lazy:
        return self._radius


class Position(NamedTuple):
    """It stands for a ball in a function that reads nothing else of it."""

    centre: int
    radius: int
    ends: tuple[int, int]


class BallStore:
    """The balls of one graph, each made when it is first asked for."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._balls: dict[tuple[int, int, Any, type], Ball] = {}
        self._spheres: dict[tuple[int, int], tuple[list[int], np.ndarray]] = {}

    def ball(self, a: int, b: int, radius: Any) -> Ball:
        key = a, b, radius, type(radius)
        ball = self._balls.get(key)
        if ball is None:
            if (a, b) not in self._spheres:
                depths = self.depths(a, b)
                nearest_first = np.argsort(depths, kind="stable")
                self._spheres[a, b] = nearest_first.tolist(), depths[nearest_first]
            vertices, depths = self._spheres[a, b]
            ball = Ball(vertices[: np.count_nonzero(depths <= radius)])  # type: ignore[arg-type]
            ball._ends, ball._radius = (a, b), radius
            if len(self._balls) * self.graph.n < MOST_KEPT_MEMBERS:
                self._balls[key] = ball
        return ball

    def depths(self, a: Any, b: Any) -> np.ndarray:
        """The distance of each vertex from the nearer of a and b."""
        return np.minimum(self.graph.distances[a], self.graph.distances[b])

    @cached_property
    def largest_radius(self) -> int:
        return max(1, int(self.graph.distances.max()))


C = TypeVar("C", bound=Concept)


class Concepts(Candidates[C, Callable[[C], object]]):
    """A collection of concepts."""

    _coordinates: Sequence[Any]

    def coordinates(self) -> Sequence[Any]:
        return self._coordinates

    def keeping(self, coordinates: Sequence[Any]) -> Self:
        result = copy.copy(self)
        result._coordinates = tuple(coordinates)
        return result

    def realizing(self, sample: Labeled) -> Self:
        return self.where(lambda concept: concept.realizes(sample))

    def containing(self, *vertices: int | Vertices | None) -> Self:
        """Those that hold all these vertices and sets of vertices. An empty pick imposes nothing."""
        return self._placing(vertices, inside=True)

    def avoiding(self, *vertices: int | Vertices | None) -> Self:
        """Those that hold none of them."""
        return self._placing(vertices, inside=False)

    def _placing(self, parts: Sequence[Any], inside: bool) -> Self:
        def placed(concept: Concept, vertex: int) -> Condition:
            return concept.has(vertex) if inside else Condition(not concept.has(vertex))

        def place(concepts: Self, part: Any) -> Self:
            if isinstance(part, Vertices):
                return concepts.where(lambda c: part.all(lambda v: placed(c, v)))
            if isinstance(part, set | frozenset | list | tuple):
                return concepts.where(lambda c: all_of(placed(c, v) for v in part))
            return concepts.where(part, placed)

        result = self
        for part in parts:
            result = place(result, part)
        return result


class Balls(Concepts[Ball]):
    """Balls as (centre, radius) pairs, so that one set may be several balls. Radii go up to the diameter.

    The coordinates of one are the two ends of its centre, and its radius.
    """

    def __init__(self, store: BallStore, radius: int | None, mid_edge: bool) -> None:
        self._store = store
        radii = range(store.largest_radius + 1) if radius is None else [radius]
        found = [(v, v, r) for v in range(store.graph.n) for r in radii]
        if mid_edge:
            found = sorted([*found, *((a, b, r) for a, b in store.graph.edges() for r in (-1, *radii))])
        self._coordinates = tuple(found)

    def member(self, coordinates: Any) -> Ball:
        return self._store.ball(*coordinates)

    # A large graph has too many balls to make each as a set. These methods give what those of `Concepts` do.

    def _values(self, function: Callable[..., object]) -> Iterator[Any]:
        are_many = len(self) * self._store.graph.n > MOST_KEPT_MEMBERS
        if are_many and reads_only(function, Position._fields):
            return (function(Position(a, radius, (a, b))) for a, b, radius in self._coordinates)
        return super()._values(function)

    def realizing(self, sample: Labeled) -> Self:
        return self._separating(sample.positive, sample.negative) if self._coordinates else self

    def _placing(self, parts: Sequence[Any], inside: bool) -> Self:
        sets = (part if isinstance(part, Vertices) else [part] for part in parts if part is not None)
        vertices = list(chain.from_iterable(sets))
        if not all(type(vertex) is int and 0 <= vertex < self._store.graph.n for vertex in vertices):
            return super()._placing(parts, inside)
        return self._separating(vertices, ()) if inside else self._separating((), vertices)

    def _separating(self, inside: Collection[int], outside: Collection[int]) -> Self:
        kept = []
        for ends, balls in groupby(self._coordinates, itemgetter(0, 1)):
            depth = self._store.depths(*ends).tolist().__getitem__
            low, high = max(map(depth, inside), default=-1), min(map(depth, outside), default=inf)
            kept += [ball for ball in balls if low <= ball[2] < high]
        return self.keeping(kept)

    def largest(self) -> Self:
        """Those that have the greatest radius among the ones with their centre."""
        greatest = {(a, b): radius for a, b, radius in self._coordinates}
        return self.keeping([(*ends, radius) for ends, radius in greatest.items()])

    def _show(self, coordinates: Any) -> str:
        *ends, radius = coordinates
        names = [self._store.graph.name(end) for end in dict.fromkeys(ends)]
        return f"B_{max(0, radius + 0.5) if len(names) > 1 else radius}({'-'.join(names)})"


class Row(Concept):
    """A concept of a set system. As a set it is the points with label 1."""

    __slots__ = ("_labels",)
    _labels: tuple[int, ...]

    @property
    def labels(self) -> tuple[int, ...]:
        return self._labels

    def label(self, vertex: int) -> int:
        return self._labels[as_vertex(vertex, len(self._labels))]

    def realizes(self, sample: Labeled) -> Condition:
        return sample.vertices.all(lambda vertex: self.fits(sample, vertex))

    def fits(self, sample: Labeled, vertex: Any) -> Condition:
        return Condition(vertex not in sample.vertices or vertex in sample.with_label(self.label(vertex)))


class Rows(Concepts[Row]):
    """The concepts of a set system. The coordinate of one is its position among the rows."""

    def __init__(self, system: SetSystem) -> None:
        self._rows = []
        for labels in system.rows:
            row = Row(v for v, label in enumerate(labels) if label == POSITIVE)  # type: ignore[misc]
            row._labels = labels
            self._rows.append(row)
        self._coordinates = range(len(self._rows))

    def member(self, coordinates: Any) -> Row:
        return self._rows[coordinates]

    def _show(self, coordinates: Any) -> str:
        return "".join(map(str, self._rows[coordinates].labels))
