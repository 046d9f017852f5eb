"""A question is a claim that one finite instance can refute: some measure never exceeds a bound."""

from __future__ import annotations

import math
from typing import Any

from ballpress.encodings.least.problem import Rules
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.learning.dimensions import vc_dimension
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.options import FamilyLike
from ballpress.verifier.tasks.learning.classes import ConceptClass
from ballpress.verifier.tasks.least.finding import find_bounds


class Question:
    """Subclasses give `measure`, whose docstring names the quantity, and `bound`."""

    bound: int
    family: FamilyLike | None = None
    """Where `--up-to` looks, and which graphs are accepted."""
    labels: int | None = None
    """If set, `--up-to N` means the set systems with so many labels on at most N points."""

    def __init__(self, radius: int | None = None, trust_solver: bool = True) -> None:
        self.radius, self._trust_solver = radius, trust_solver

    def measure(self, instance: Any) -> float:
        """An integer, or `math.inf`."""
        raise NotImplementedError

    def concepts(self, instance: Instance) -> SetSystem:
        """The set system itself, or the balls of a graph: all, or those of the radius that the user gave."""
        return ConceptClass(instance, self.radius if isinstance(instance, Graph) else None).system

    def vc_dimension(self, instance: Instance) -> int:
        return vc_dimension(self.concepts(instance)).value

    def least(self, instance: Instance, labeled: bool = True, proper: bool = True, bits: int = 0) -> float:
        """The least size of a scheme, or `math.inf` if there is none."""
        rules = Rules(labeled, proper, bits)
        table = find_bounds(self.concepts(instance), rules, trust_solver=self._trust_solver).yes
        return table.size if table else math.inf

    @classmethod
    def quantity(cls) -> str:
        """What reports call the measure."""
        if cls.measure is Question.measure:
            raise InputError(f"the question {cls.__name__} has no method measure(self, instance)")
        return (cls.measure.__doc__ or "the measure").strip().partition("\n")[0].rstrip(".")
