"""The objects on which a claim's methods run. Each side has its own, and they share none that can change."""

from __future__ import annotations

import copy
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from ballpress.schemes.language.balls import Balls, Concepts, Rows
from ballpress.schemes.language.concept_classes import BallClass, ConceptClass
from ballpress.schemes.language.run import preprocess
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.language.tables import Tables
from ballpress.schemes.language.view import GraphView
from ballpress.schemes.set_system import SetSystem

T = TypeVar("T")


class Sides:
    def __init__(
        self, subject: Subject, variant: int, tables: Tables, concept_class: Callable[[], ConceptClass]
    ) -> None:
        self.subject, self.variant, self.tables = subject, variant, tables
        self.concept_class = concept_class
        self.computed: dict[Callable[..., Any], Any] = {}  # by `Claim.shared`
        self._claims: dict[str, Any] = {}

    @property
    def made(self) -> list[Any]:
        """The claim's objects so far, and what they have computed for each other."""
        return [*self._claims.values(), *self.computed.values()]

    def claim(self, side: str) -> Any:
        """Call this while a run is being performed, since the claim's `__init__` may fail."""
        if side not in self._claims:
            kind, view = self.subject.claim, GraphView(self.tables)
            claim = kind.__new__(kind)
            vars(claim).update(_setting=_Setting(self, view), graph=view)
            vars(claim).update(radius=self.subject.radius, variant=kind.variants[self.variant])
            preprocess(self.tables, self.tables.choices.initialize, claim)
            self._claims[side] = claim
        return self._claims[side]


class _Setting:
    def __init__(self, sides: Sides, view: GraphView) -> None:
        self._sides, self._view = sides, view

    @cached_property
    def balls(self) -> Balls:
        subject = self._sides.subject
        return Balls(self._view._balls, subject.radius, subject.claim.mid_edge)

    @cached_property
    def hypotheses(self) -> Concepts[Any]:
        return self.balls if isinstance(self.concepts, BallClass) else Rows(self.concepts.system)

    @cached_property
    def concepts(self) -> ConceptClass:
        concepts = self._sides.concept_class()
        if isinstance(concepts, BallClass):
            concepts.graph = copy.copy(concepts.graph)
        return concepts

    def shared(self, function: Callable[[SetSystem], T]) -> T:
        computed = self._sides.computed
        if function not in computed:
            computed[function] = preprocess(self._sides.tables, function, self.concepts.system)
        return computed[function]
