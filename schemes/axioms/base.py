"""A lemma that is written to be assumed."""

from typing import ClassVar

from ballpress.schemes import Condition, Lazy, Lemma, tuples
from ballpress.schemes.language.geometry import Table


class Axiom(Lemma):
    about: ClassVar[tuple[Table, ...]] = ()
    """It is offered only to the queries that use one of these tables, or to all if there is none."""

    unless: ClassVar[tuple[Table, ...]] = ()
    """It is not offered to those that use one of these, where it would only distract the search."""

    for_choices: ClassVar[bool] = False
    """It is offered only to the queries which ask whether a choice has a candidate. The tables that count
    are then those of the whole claim, since a choice may come before any of them is used."""

    @classmethod
    def suits(cls, of_query: set[Table], of_claim: set[Table], is_choice: bool) -> bool:
        """Given the tables that the query uses, and those that its whole claim does."""
        tables = of_claim if cls.for_choices else of_query
        concerned = not cls.about or not tables.isdisjoint(cls.about)
        return concerned and tables.isdisjoint(cls.unless) and (is_choice or not cls.for_choices)

    def arbitrary(self, count: int) -> tuple[Lazy, ...]:
        """Let these be any vertices, not necessarily distinct."""
        return tuples(*[self.vertices] * count).each()

    def d(self, u: Lazy, v: Lazy) -> Lazy:
        return self.graph.distance(u, v)

    def between(self, u: Lazy, x: Lazy, v: Lazy) -> Condition:
        """x is on a shortest path from u to v."""
        return self.d(u, x) + self.d(x, v) == self.d(u, v)
