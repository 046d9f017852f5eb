"""A graph that a move is changing. Under a symmetry, each change is made to a whole orbit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from ballpress.schemes.bits import mask_of, members_of
from ballpress.verifier.families.symmetry import image
from ballpress.verifier.tasks.hunt.search.candidates import Factor


class NoMove(Exception):
    """The move does not fit the place that it has drawn."""


class Draft:
    """`marked` has the vertex of each point, and follows it through the changes."""

    def __init__(
        self, factor: Factor, marked: list[int], symmetry: Sequence[int] | None, rng: Random
    ) -> None:
        self.original, self.neighbours = factor, list(factor)
        self.marked, self.rng = marked, rng
        self.symmetry = list(symmetry or range(len(factor)))

    def any_vertex(self) -> int:
        """Changes near the points matter most, so those are drawn oftener."""
        if self.marked and self.rng.random() < 0.4:
            return self.rng.choice(self.marked)
        return self.rng.randrange(len(self.neighbours))

    def any_of(self, vertices: int) -> int:
        if not vertices:
            raise NoMove
        return self.rng.choice(members_of(vertices))

    def any_edge(self) -> tuple[int, int]:
        u = self.any_vertex()
        return u, self.any_of(self.neighbours[u])

    def any_wedge(self) -> tuple[int, int, int]:
        """A path of two edges whose ends are not adjacent."""
        a, middle = self.any_edge()
        return a, middle, self.any_of(self.neighbours[middle] & ~self.neighbours[a] & ~(1 << a))

    def _orbit(self, vertices: int) -> Iterator[int]:
        yield vertices
        moved = vertices
        while (moved := image(moved, self.symmetry)) != vertices:
            yield moved

    def set_edge(self, u: int, v: int, present: bool) -> None:
        if u == v:
            raise NoMove
        for a, b in map(members_of, self._orbit(1 << u | 1 << v)):
            self.neighbours[a] = self.neighbours[a] & ~(1 << b) | present << b
            self.neighbours[b] = self.neighbours[b] & ~(1 << a) | present << a

    def add(self, near: int) -> int:
        """Add a vertex that is joined to the mask `near`, and return it."""
        first = len(self.neighbours)
        for v, joined in enumerate(list(self._orbit(near)), first):
            for u in members_of(joined):
                self.neighbours[u] |= 1 << v
            self.neighbours.append(joined)
            self.symmetry.append(v + 1)
        self.symmetry[-1] = first
        return first

    def merge(self, heirs: dict[int, int]) -> None:
        """Identify each key with its value."""
        for v, heir in heirs.items():
            for u in members_of(self.neighbours[v] & ~(1 << heir)):
                self.set_edge(heir, u, True)
        self.marked = [heirs.get(v, v) for v in self.marked]
        self.delete(mask_of(heirs))

    def delete(self, vertices: int) -> None:
        """A point on a deleted vertex goes to one of its neighbours."""
        for moved in list(self._orbit(vertices)):
            vertices |= moved
        if vertices.bit_count() == len(self.neighbours):
            raise NoMove
        marked = [
            self.any_of(self.neighbours[v] & ~vertices) if vertices >> v & 1 else v for v in self.marked
        ]
        kept = [v for v in range(len(self.neighbours)) if not vertices >> v & 1]
        number = {v: i for i, v in enumerate(kept)}
        self.marked = [number[v] for v in marked]
        self.symmetry = [number[self.symmetry[v]] for v in kept]
        self.neighbours = [self.neighbours[v] for v in kept]
        for v in reversed(members_of(vertices)):
            below = (1 << v) - 1
            self.neighbours = [near & below | near >> 1 & ~below for near in self.neighbours]
