"""What a search is about: which graphs count, and what their values are."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ballpress.schemes.graph import Graph
from ballpress.verifier.families import Family, family
from ballpress.verifier.options import FamilyLike
from ballpress.verifier.tasks.hunt.measuring import HuntJob, Value, as_number


class Measured(NamedTuple):
    """A member of the family with its value.

    If there are `points`, the value is a lower bound, which rests on counting the traces on them.
    """

    graph: Graph
    value: Value
    points: list[int] | None = None


@dataclass
class SearchRules:
    job: HuntJob
    family: FamilyLike | None  # if the user gave one; the question's own family is binding too
    up_to: int
    seed: int

    @cached_property
    def families(self) -> list[Family]:
        """The first is the one to draw from."""
        return [family(name) for name in dict.fromkeys([self.family, self.job.loaded.cls.family]) if name]

    def admits(self, graph: Graph) -> bool:
        return graph.n <= self.up_to and all(each.contains(graph) for each in self.families)

    def measured(self, graph: Graph, points: Sequence[int] | None = None) -> Measured:
        if points is None:
            return Measured(graph, self.job.measure(graph))
        return Measured(graph, self.job.counted(graph, points), sorted(set(points)))

    def better(self, old: Measured | None, new: Measured | None) -> Measured | None:
        """The smaller counterexample; failing that, the greater value, and then the smaller graph."""

        def merit(one: Measured) -> tuple[float, int, bool]:
            value = min(as_number(one.value), self.job.bound + 1)
            return value, -one.graph.n, one.points is None

        return max(filter(None, [old, new]), key=merit, default=None)

    def __getstate__(self) -> dict[str, object]:
        """Each worker makes the families again, since they do not pickle."""
        return {key: value for key, value in vars(self).items() if key != "families"}
