"""Growing a random graph one vertex at a time."""

from random import Random

from ballpress.schemes.bits import members_of
from ballpress.schemes.graph import Graph


class Growth:
    """A graph under construction. Each one draws its own habit: long and thin, bushy, or with hubs."""

    def __init__(self, n: int, rng: Random, seed: Graph | None = None) -> None:
        self.n = n
        self.rng = rng
        self.neighbours = [0] if seed is None else list(seed.neighbours)
        self._window = scale(2, 2 * n, rng)
        self._hubs = rng.choice([0, 0, 0.5])

    @property
    def room(self) -> int:
        """How many vertices are still to come."""
        return self.n - len(self.neighbours)

    def anchor(self) -> int:
        """A vertex to grow from: a recent one, or its neighbour, which favours high degrees."""
        v = self.rng.randrange(max(0, len(self.neighbours) - self._window), len(self.neighbours))
        if self.neighbours[v] and self.rng.random() < self._hubs:
            return self.rng.choice(members_of(self.neighbours[v]))
        return v

    def add(self, near: int) -> int:
        """Add a vertex joined to the mask `near`, and return it."""
        v = len(self.neighbours)
        for u in members_of(near):
            self.neighbours[u] |= 1 << v
        self.neighbours.append(near)
        return v

    def add_path(self, start: int, length: int, closed: bool = False) -> None:
        """Hang `length` new vertices from `start`, as a path, or as a cycle through it."""
        last = start
        for _ in range(length - 1):
            last = self.add(1 << last)
        self.add(1 << last | closed << start)

    def graph(self) -> Graph:
        return Graph(self.neighbours)


def scale(low: int, high: int, rng: Random) -> int:
    """An integer from `low` to `high`, each order of magnitude about as likely as any other."""
    return rng.randint(low, min(high, low + (1 << rng.randint(0, (high - low).bit_length()))))
