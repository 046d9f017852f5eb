"""What a family of graphs is: a way to list its members, to recognize, to draw and to shrink them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from random import Random

from ballpress.schemes.errors import InputError
from ballpress.schemes.family import Predicate
from ballpress.schemes.graph import Graph
from ballpress.verifier.families.minors import induced, smaller_minors

# A random member is stored as n masks of n bits and may be dense; no checker reaches this order.
MAX_RANDOM_ORDER = 5000


class NoMember(InputError):
    """A random member of some order was asked for, and there is none, or none was found."""


@dataclass(frozen=True)
class Family:
    """A class of connected graphs.

    `max_order` is the last order that is listed; the next has tens of millions of members or more,
    except for cycles. `parts` names vertex sets worth keeping when a member is shrunk. A user's own
    family has its `predicate`.
    """

    name: str
    summary: str
    max_order: int
    generate: Callable[[int], Iterator[Graph]]
    recognize: Callable[[Graph], bool]
    draw: Callable[[int, Random], Graph]
    min_order: int = 1
    parts: Callable[[Graph], Iterable[int]] | None = None
    max_random_order: int = MAX_RANDOM_ORDER
    predicate: Predicate | None = None
    confirmed_order: int | None = None  # past this order, the listing rests on the user's @hereditary

    def members(self, n: int) -> Iterator[Graph]:
        """One graph of each isomorphism class on n vertices, always in the same order and numbering."""
        if n > self.max_order:
            raise InputError(f"the family {self.name} is listed up to {self.max_order} vertices, not {n}")
        return self.generate(n) if n >= self.min_order else iter(())

    def rests_on_mark(self, n: int) -> bool:
        return self.confirmed_order is not None and n > self.confirmed_order

    def contains(self, graph: Graph) -> bool:
        return graph.is_connected() and self.recognize(graph)

    def random(self, n: int, rng: Random) -> Graph:
        """A member on n vertices, numbered at random. Shapes vary widely; the draw is not uniform."""
        if n < self.min_order:
            raise NoMember(f"the family {self.name} has no graph of order {n}; it starts at {self.min_order}")
        if n > self.max_random_order:
            raise InputError(
                f"the family {self.name} is drawn up to {self.max_random_order} vertices, not {n}"
            )
        return induced(self.draw(n, rng), rng.sample(range(n), n))

    def smaller(self, graph: Graph) -> Iterator[Graph]:
        """Members with fewer vertices, got by deleting vertices or contracting an edge; big steps first."""
        parts = self.parts(graph) if self.parts else ()
        return filter(self.contains, smaller_minors(graph, parts))
