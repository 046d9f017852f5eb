"""Listing a family one vertex at a time, by McKay's canonical augmentation.

Each member has removable vertices, whose deletion leaves a member. One orbit of them is singled out
by a rule that ignores the numbering, and a graph is kept only when its newest vertex is in that
orbit. So each isomorphism class is reached once, and nothing needs to be remembered.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from ballpress.schemes.bits import members_of
from ballpress.schemes.graph import Graph
from ballpress.verifier.families.symmetry import Symmetry, orbit


@dataclass(frozen=True)
class Augmentation:
    """`attachments` gives the masks to which a new, removable vertex may be joined, closed under
    automorphisms. `removable` tests one vertex. `admits` filters the graphs so made."""

    attachments: Callable[[Graph], Iterable[int]]
    removable: Callable[[Sequence[int], int], bool]
    admits: Callable[[Graph], bool] | None = None

    def members(self, n: int) -> Iterator[Graph]:
        if n == 1:
            yield Graph([0])
            return
        for parent in self.members(n - 1):
            yield from self.children(parent)

    def children(self, parent: Graph) -> Iterator[Graph]:
        generators = Symmetry(parent.neighbours).generators
        new = 1 << parent.n
        seen: set[int] = set()
        for near in self.attachments(parent):
            if near in seen:
                continue
            neighbours = [old | new if near >> v & 1 else old for v, old in enumerate(parent.neighbours)]
            neighbours.append(near)
            rivals = self._rivals(neighbours)
            if rivals is None:
                continue
            if generators:
                seen |= orbit(near, generators)
            child = Graph(neighbours)
            if _wins_tie(neighbours, rivals) and (self.admits is None or self.admits(child)):
                yield child

    def _rivals(self, neighbours: list[int]) -> list[int] | None:
        """The removable vertices that tie with the newest one, or None if one beats it.

        Least degree wins, then the greatest weight of neighbours.
        """
        newest = len(neighbours) - 1
        degrees = [near.bit_count() for near in neighbours]
        degree = degrees[newest]
        tied = []
        for v in range(newest):
            if degrees[v] == degree:
                tied.append(v)
            elif degrees[v] < degree and self.removable(neighbours, v):
                return None
        rivals = []
        own = _weight(neighbours[newest], degrees) if tied else 0
        for v in tied:
            weight = _weight(neighbours[v], degrees)
            if weight >= own and self.removable(neighbours, v):
                if weight > own:
                    return None
                rivals.append(v)
        return rivals


def _weight(vertices: int, degrees: list[int]) -> int:
    """A number that encodes the multiset of these vertices' degrees."""
    weight = 0
    while vertices:
        v = vertices.bit_length() - 1
        vertices ^= 1 << v
        weight += 1 << 4 * degrees[v]
    return weight


def _wins_tie(neighbours: list[int], rivals: list[int]) -> bool:
    newest = len(neighbours) - 1
    if all((neighbours[v] ^ neighbours[newest]) & ~(1 << v | 1 << newest) == 0 for v in rivals):
        return True  # twins lie in one orbit
    symmetry = Symmetry(neighbours)
    first = min([*rivals, newest], key=symmetry.order.index)
    return 1 << newest in orbit(1 << first, symmetry.generators)


def subsets(vertices: int) -> list[int]:
    """All submasks, the empty one first."""
    masks = [0]
    for v in members_of(vertices):
        masks += [mask | 1 << v for mask in masks]
    return masks
