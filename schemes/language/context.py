"""A claim on one instance: its concept class, its geometry, and a note of what the claim has read of them."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from numbers import Integral, Real
from typing import Any, TypeVar

import numpy as np

from ballpress.schemes.bits import mask_of
from ballpress.schemes.errors import InputError, SchemeError
from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.language.balls import Ball, Balls, Concepts, GraphView
from ballpress.schemes.language.concept_classes import BallClass, ConceptClass, ListedClass, Rows
from ballpress.schemes.language.geometry import Geometry, Metric, Numbering, Table
from ballpress.schemes.language.places import Place, calling_place, describe_error
from ballpress.schemes.language.run import DECLARATION, Run
from ballpress.schemes.language.subject import MOST_SLOTS, Subject, is_computed, natural
from ballpress.schemes.language.values import TABLE_LIMIT, Lazy, plain
from ballpress.schemes.logic.evaluate import Evaluator, Values
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import BOOL, VERTEX, Sort, Term, arithmetic, const
from ballpress.schemes.set_system import SetSystem

T = TypeVar("T")
ORDER = Numbering.order.term()
LARGEST_TABLE = 1 << 27  # a gigabyte: a table of three vertices on 512


@lru_cache(maxsize=64)
def _grid(domains: tuple[range, ...]) -> tuple[Sequence[np.ndarray], tuple[int, ...]]:
    return np.ix_(*domains), tuple(map(len, domains))


@dataclass(frozen=True)
class Slack:
    """Positives must lie within r + `rho` of the centre, and negatives beyond r - `mu`."""

    rho: Any
    mu: Any

    def reaches(self, ball: Ball) -> tuple[Term, Term]:
        """The whole parts of r - mu and of r + rho."""

        def shifted(sign: int, length: Any) -> Term:
            if isinstance(length, Lazy):
                return arithmetic(Op.ADD if sign > 0 else Op.SUB, ball.reach, length.term)
            shift = max(-TABLE_LIMIT, min(ball.fraction + sign * length, TABLE_LIMIT))
            return arithmetic(Op.ADD, ball.reach, const(math.floor(shift)))

        return shifted(-1, self.mu), shifted(1, self.rho)


class Context:
    """A claim whose code has learnt of the instance only the values in `reads` behaves in the same way on
    every instance that gives those values. Once it is `touched`, it may have learnt anything."""

    def __init__(self, subject: Subject, instance: Instance, variant: int = 0) -> None:
        self.subject = subject
        self.instance = instance
        self.variant = variant
        self.n = instance.n
        self.reads: dict[Term, int] = {}
        self.first_read: Place | None = None
        self.own_tables: dict[Table, None] = {}  # the user's, of those that terms were built on
        self._made: dict[Any, Any] = {}
        self.labels = 2
        self.is_listed = isinstance(instance, SetSystem) or subject.claim.concept_class is not None
        self.touched = self.is_listed
        if isinstance(instance, SetSystem):
            self.labels = instance.labels
            if subject.claim.family or subject.radius is not None or subject.claim.mid_edge:
                raise InputError(f"{subject.name} is about the balls of a graph, and this is a set system")
            if self.labels > 2 and not subject.claim.multilabel:
                raise InputError(f"the class has {self.labels} labels, and {subject.name} is not multilabel")

    # What the claim has read.

    def touch(self) -> None:
        if not self.touched:
            self._note_read()
            self.touched = True

    def _note_read(self) -> None:
        self.first_read = self.first_read or calling_place(self.subject.files)

    def constant(self, term: Term) -> int:
        """The value of a term that depends on the instance alone."""
        if term not in self.reads:
            self._note_read()
            self.reads[term] = self.n if term is ORDER else int(Evaluator(self).value(term, {}))
        return self.reads[term]

    def agrees_with(self, other: Context) -> bool:
        """Would the claim have read the same here as it did there?"""
        return all(self.constant(term) == value for term, value in other.reads.items())

    @property
    def order(self) -> int:
        return self.n if self.touched else self.constant(ORDER)

    def vertex(self, value: Any) -> int:
        vertex = operator.index(value)
        if not 0 <= vertex < self.order:
            raise ValueError(f"{vertex} is not a vertex")
        return vertex

    def look_up(self, table: Table, vertices: Sequence[Any]) -> int:
        key = (table, *vertices)
        if key not in self._made:
            self.touch()
            value = self.apply(table, [self.vertex(vertex) for vertex in vertices])
            self._made[key] = bool(value) if table.returns is BOOL else int(value)
        return self._made[key]

    # The instance, for the interpreters.

    @property
    def graph(self) -> Graph:
        if not isinstance(self.instance, Graph):
            raise InputError(f"{self.subject.name} uses the edges of a graph, and this is a set system")
        return self.instance

    def bits_of(self, vertices: Iterable[int | None]) -> int:
        """The bits of a sample that speak of these vertices."""
        return mask_of(k * self.n + v for v in vertices if v is not None for k in range(self.labels))

    def shared(self, function: Callable[[Any], T], argument: Any) -> T:
        if function not in self._made:
            self._made[function] = function(argument)
        return self._made[function]

    def geometry(self, kind: type[Geometry]) -> Any:
        if kind is ListedClass:
            return self.concepts
        return self.shared(kind, self.instance if kind is Numbering else self.graph)

    @property
    def geometries(self) -> list[type[Geometry]]:
        """Those that have been built for this instance."""
        return [type(made) for made in self._made.values() if isinstance(made, Geometry)]

    @property
    def annotated(self) -> Instance:
        """The instance, with the interval model or embedding that was used."""
        instance = self.instance
        for made in self._made.values():
            if isinstance(made, Geometry) and isinstance(instance, Graph):
                instance = made.annotate(instance)
        return instance

    def apply(self, table: Table, arguments: Sequence[Values]) -> Values:
        """The shipped tables take whole arrays. A user's is asked for one entry at a time, since code that is
        right on vertices can be silently wrong on arrays."""
        kind = bool if table.returns is BOOL else np.int64
        if table.is_shipped:
            return np.asarray(table.function(self.geometry(table.owner), *arguments)).astype(kind, copy=False)
        entry = partial(self._entry, table)
        return np.asarray(
            np.frompyfunc(entry, table.arity, 1)(*arguments) if arguments else entry(), dtype=kind
        )

    def _entry(self, table: Table, *vertices: int) -> int:
        entries = self._made.setdefault(table, {})
        if vertices not in entries:
            try:
                value = table.function(self.geometry(table.owner), *map(int, vertices))
                value = bool(value) if table.returns is BOOL else np.asarray(value)[()]
            except (InputError, MemoryError):
                raise
            except Exception as error:
                problem = describe_error(error, [table.function.__code__.co_filename])
                raise SchemeError(
                    f"the table `{table.name}` fails on {list(map(int, vertices))}: {problem}"
                ) from None
            low, high = (0, self.n) if table.returns is VERTEX else (-TABLE_LIMIT, TABLE_LIMIT)
            if not isinstance(value, Integral) or not low <= int(value) < high:
                raise SchemeError(
                    f"the table `{table.name}` must give whole numbers from {low} to {high - 1}"
                )
            entries[vertices] = value
        return entries[vertices]

    def validate(self, tables: Iterable[Table]) -> None:
        """Terms take every entry of a table to be of its kind, even one that they then never look at."""
        for table in tables:
            self.tabulate(table)

    def tabulate(self, table: Table) -> np.ndarray:
        """All its values."""
        grid, shape = _grid(tuple(map(self.domain, table.parameters)))
        if math.prod(shape) > LARGEST_TABLE:
            raise InputError(f"the table `{table.name}` would have more than {LARGEST_TABLE:,} entries here")
        values = self.apply(table, grid)
        return values if values.shape == shape else np.broadcast_to(values, shape)

    def domain(self, sort: Sort) -> range:
        if sort.extent == "radii":
            return range(sort.low, self._largest_radius + 1)
        if sort.extent == "subsets":
            return range(1 << self.n)
        if sort.extent == "concepts":
            return range(len(self.concepts.masks))
        return range(sort.low, self.labels if sort.extent == "labels" else self.n)

    @cached_property
    def _largest_radius(self) -> int:
        return int(self.apply(Metric.largest_radius, []))

    @cached_property
    def concepts(self) -> ConceptClass:
        claim = self.subject.claim
        if claim.concept_class is not None:
            listed = self._listed()
            for other in set(range(len(claim.variants))) - {self.variant}:
                if Context(self.subject, self.instance, other)._listed() != listed:
                    raise SchemeError(
                        f"the concept class of {self.subject.name} must not depend on its variant"
                    )
            return ListedClass(SetSystem([v in concept for v in range(self.n)] for concept in listed))
        if isinstance(self.instance, SetSystem):
            return ListedClass(self.instance)
        return BallClass(self.instance, self.subject.radius, claim.mid_edge)

    def _listed(self) -> list[set[int]]:
        return self._declared(
            lambda: [set(map(self.vertex, c)) for c in self.claim(DECLARATION).concept_class()]
        )

    @property
    def hypotheses(self) -> Concepts:
        if self.is_listed and isinstance(self.concepts, ListedClass):
            return Rows(self.concepts)
        return Balls(self.subject.radius, self.subject.claim.mid_edge)

    # The claim's own objects and numbers.

    def view(self, side: str) -> GraphView:
        return self.claim(side).graph

    def claim(self, side: str) -> Any:
        """The object whose methods run on this side. The two sides share no object that they can see."""
        if side not in self._made:
            kind = self.subject.claim
            claim = kind.__new__(kind)
            given = {"_context": self, "graph": GraphView(self), "radius": self.subject.radius}
            vars(claim).update(given, variant=kind.variants[self.variant])
            claim.__init__()
            self._made[side] = claim
        return self._made[side]

    def _declared(self, read: Callable[[], T]) -> T:
        """Evaluate a declaration, which may read the instance but no sample, and makes no choice."""
        run = Run(self, DECLARATION)
        value = run.perform(lambda run: (read(),))
        if value is None or run.events:
            problem = run.failure.detail if not run.events and run.failure else "it makes a choice"
            raise SchemeError(f"a declaration of {self.subject.name} fails: {problem}")
        return value[0]

    def _quantity(self, name: str) -> int:
        declared = getattr(self.subject.claim, name)
        if is_computed(declared):
            declared = self._declared(lambda: plain(getattr(self.claim(DECLARATION), name)))
        return natural(declared, f"{self.subject.name}.{name}")

    @cached_property
    def size(self) -> int:
        size = self._quantity("size")
        if self.subject.ordered and size > MOST_SLOTS:
            raise SchemeError(f"an ordered code has at most {MOST_SLOTS} slots, not {size}")
        return size

    @cached_property
    def bits(self) -> int:
        return self._quantity("bits")

    @cached_property
    def slack(self) -> Slack | None:
        def read() -> Slack:
            rho, mu = self.claim(DECLARATION).slack
            if not all(isinstance(length, Lazy | Real) for length in (rho, mu)):
                raise TypeError("the slack must be two numbers")
            return Slack(rho, mu)

        return None if self.subject.claim.slack is None else self._declared(read)
