"""A claim on one instance: its concept class, its tables, its declared numbers and its running objects."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from numbers import Real
from typing import Any, NamedTuple, TypeVar

import numpy as np

from ballpress.schemes.bits import mask_of
from ballpress.schemes.errors import InputError, SchemeError
from ballpress.schemes.graph import Instance
from ballpress.schemes.language.concept_classes import BallClass, ConceptClass, ListedClass
from ballpress.schemes.language.declarations import MOST_SLOTS, is_computed, natural
from ballpress.schemes.language.geometry import Metric, Table
from ballpress.schemes.language.run import DECLARATION, Run
from ballpress.schemes.language.shared_choices import SharedChoices
from ballpress.schemes.language.sides import Sides
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.language.tables import Tables
from ballpress.schemes.language.values import as_vertex
from ballpress.schemes.logic.evaluate import Values
from ballpress.schemes.logic.terms import Sort
from ballpress.schemes.set_system import SetSystem

T = TypeVar("T")


class Slack(NamedTuple):
    """Positives must lie within r + `rho` of the centre, and negatives beyond r - `mu`."""

    rho: Any
    mu: Any


class Context:
    """The variants of one instance may share their `tables`, and with them the choices of `shared_any`."""

    def __init__(
        self, subject: Subject, instance: Instance, variant: int = 0, tables: Tables | None = None
    ) -> None:
        self.subject = subject
        self.instance = instance
        self.variant = variant
        self.tables = tables or tables_for(subject, instance)
        self.n = instance.n
        self.labels = 2
        self.is_listed = isinstance(instance, SetSystem) or subject.claim.concept_class is not None
        if isinstance(instance, SetSystem):
            self.labels = instance.labels
            if subject.claim.family or subject.radius is not None or subject.claim.mid_edge:
                raise InputError(f"{subject.name} is about the balls of a graph, and this is a set system")
            if self.labels > 2 and not subject.claim.multilabel:
                raise InputError(f"the class has {self.labels} labels, and {subject.name} is not multilabel")

    def anew(self) -> Context:
        """The same claim with the same shared choices, before any of its code has run."""
        tables = tables_for(self.subject, self.instance, SharedChoices(self.tables.choices.indices))
        return Context(self.subject, self.instance, self.variant, tables)

    def with_new_objects(self) -> Context:
        """The same claim on the same tables, before any of its own methods has run."""
        return Context(self.subject, self.instance, self.variant, self.tables)

    @cached_property
    def sides(self) -> Sides:
        return Sides(self.subject, self.variant, self.tables, self._concept_class)

    def bits_of(self, vertices: Iterable[int | None]) -> int:
        """The bits of a sample that speak of these vertices."""
        return mask_of(k * self.n + v for v in vertices if v is not None for k in range(self.labels))

    # The instance, as terms see it.

    def apply(self, table: Table, arguments: Sequence[Values]) -> Values:
        return self.tables.apply(table, arguments)

    def tabulate(self, table: Table) -> np.ndarray:
        return self.tables.tabulate(table)

    def domain(self, sort: Sort) -> range:
        if sort.stop is not None:
            return range(sort.low, sort.stop)
        if sort.extent == "radii":
            return range(sort.low, self._largest_radius + 1)
        return range(sort.low, self.labels if sort.extent == "labels" else self.n)

    @cached_property
    def _largest_radius(self) -> int:
        return int(self.apply(Metric.largest_radius, []))

    # The concept class.

    @cached_property
    def concepts(self) -> ConceptClass:
        """The checker's own copy, which the scheme never sees."""
        return self._concept_class()

    def _concept_class(self) -> ConceptClass:
        if self.subject.claim.concept_class is not None:
            rows = ([v in concept for v in range(self.n)] for concept in self._own_class)
            return ListedClass(SetSystem(rows))
        if isinstance(self.instance, SetSystem):
            return ListedClass(SetSystem(self.instance.rows, self.instance.names))
        return BallClass(self.instance, self.subject.radius, self.subject.claim.mid_edge)

    @cached_property
    def _own_class(self) -> list[set[int]]:
        listed = self._listed()
        for other in set(range(len(self.subject.claim.variants))) - {self.variant}:
            if Context(self.subject, self.instance, other, self.tables)._listed() != listed:
                raise SchemeError(f"the concept class of {self.subject.name} must not depend on its variant")
        return listed

    def _listed(self) -> list[set[int]]:
        def read(claim: Any) -> list[set[int]]:
            return [{as_vertex(v, self.n) for v in concept} for concept in claim.concept_class()]

        return self._declared(read)

    # The declared numbers.

    def _declared(self, read: Callable[[Any], T]) -> T:
        """Evaluate a declaration, which may read the instance but no sample, and makes no free choice."""
        run = Run(self.tables, DECLARATION)
        value: Any = run.perform(lambda: read(self.sides.claim(DECLARATION)))
        if run.failure is not None:
            raise SchemeError(f"a declaration of {self.subject.name} fails: {run.failure.detail}")
        return value

    def _quantity(self, name: str) -> int:
        declared = getattr(self.subject.claim, name)
        if is_computed(declared):
            declared = self._declared(lambda claim: getattr(claim, name))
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
        def read(claim: Any) -> Slack:
            slack = Slack(*claim.slack)
            if not all(isinstance(length, Real) for length in slack):
                raise TypeError("the slack must be two numbers")
            return slack

        return None if self.subject.claim.slack is None else self._declared(read)


def tables_for(subject: Subject, instance: Instance, choices: SharedChoices | None = None) -> Tables:
    return Tables(instance, subject.files, subject.program.caches, choices)


def variants_of(subject: Subject, instance: Instance, choices: SharedChoices | None = None) -> list[Context]:
    tables = tables_for(subject, instance, choices)
    return [Context(subject, instance, variant, tables) for variant in range(len(subject.claim.variants))]
