"""A question is a claim that one finite instance can refute: some measure never exceeds a bound."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, Literal

from ballpress.encodings.least.problem import Rules
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.learning.dimensions import vc_dimension
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.options import FamilyLike
from ballpress.verifier.tasks.learning.classes import ConceptClass
from ballpress.verifier.tasks.least.bounds import find_bounds

Quantity = Rules | Literal["vc"]
"""The least size under these rules, or the VC-dimension."""


class Question:
    """Subclasses give `measure`, whose docstring names the quantity, and `bound`."""

    bound: int
    family: FamilyLike | None = None
    """Where `--up-to` looks, and which graphs are accepted."""
    labels: int | None = None
    """If set, `--up-to N` means the set systems with so many labels on at most N points."""
    score: Callable[..., float] | None = None
    """An optional method: a number for each graph, finer than the measure, which a search raises."""
    monotone = False
    """Whether the measure never falls as `self.least` or `self.vc_dimension` of the instance rises.

    A search may then report a lower bound on it, where the graph is too large to measure.
    """
    _stand_in: tuple[Instance, Callable[[Quantity], int]] | None = None

    def __init__(self, radius: int | None = None, trust_solver: bool = True) -> None:
        self.radius, self._trust_solver = radius, trust_solver

    def measure(self, instance: Any) -> float:
        """An integer, or `math.inf`."""
        raise NotImplementedError

    def concepts(self, instance: Instance) -> SetSystem:
        """The set system itself, or the balls of a graph: all, or those of the radius that the user gave."""
        return ConceptClass(instance, self.radius if isinstance(instance, Graph) else None).system

    def vc_dimension(self, instance: Instance) -> int:
        if (given := self._given(instance, "vc")) is not None:
            return given
        return vc_dimension(self.concepts(instance)).value

    def least(self, instance: Instance, labeled: bool = True, proper: bool = True, bits: int = 0) -> float:
        """The least size of a scheme, or `math.inf` if there is none."""
        rules = Rules(labeled, proper, bits)
        if (given := self._given(instance, rules)) is not None:
            return given
        table = find_bounds(self.concepts(instance), rules, trust_solver=self._trust_solver).yes
        return table.size if table else math.inf

    def _given(self, instance: Instance, quantity: Quantity) -> int | None:
        """The value that a search has put in the place of the true one, if any."""
        return self._stand_in[1](quantity) if self._stand_in and self._stand_in[0] is instance else None

    @classmethod
    def quantity(cls) -> str:
        """What reports call the measure."""
        if cls.measure is Question.measure:
            raise InputError(f"the question {cls.__name__} has no method measure(self, instance)")
        return (cls.measure.__doc__ or "the measure").strip().partition("\n")[0].rstrip(".")
