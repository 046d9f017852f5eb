"""Random members of a family of which nothing is known but a test of membership."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.graph import Graph
from ballpress.verifier.families.cacti import CACTUS, CYCLE, TREE
from ballpress.verifier.families.chordal import CHORDAL, SPLIT
from ballpress.verifier.families.connected import CONNECTED, PLANAR, removable_vertices
from ballpress.verifier.families.definition import NoMember
from ballpress.verifier.families.growth import Growth, scale
from ballpress.verifier.families.intervals import INTERVAL
from ballpress.verifier.families.medians import MEDIAN
from ballpress.verifier.families.minors import without

LISTED_ORDER = 6  # up to this order, a member is drawn from the list of all
ROUNDS = 12  # of growing and of guessing, before a draw is given up
GUESSES = 20  # in each round
PATIENCE = 40  # failed steps in a row, after which a growing graph has a vertex taken back
SETBACKS = 5  # vertices taken back, after which it is given up

_GUESSED_FROM = (TREE, CACTUS, CYCLE, CHORDAL, SPLIT, INTERVAL, PLANAR, MEDIAN, CONNECTED)


@dataclass(frozen=True)
class Sampler:
    """A member is grown from a small one, or else found among random graphs of many kinds."""

    name: str
    holds: Callable[[Graph], bool]
    members: Callable[[int], Iterator[Graph]]
    hereditary: bool

    def draw(self, n: int, rng: Random) -> Graph:
        if n <= LISTED_ORDER:
            if listed := list(self.members(n)):
                return rng.choice(listed)
            raise NoMember(f"the family {self.name} has no graph of order {n}")
        for _ in range(ROUNDS):
            if graph := self._grown(n, rng) or self._guessed(n, rng):
                return graph if self.hereditary else self._mixed(graph, rng)
        raise NoMember(
            f"no random member of the family {self.name} with {n} vertices was found; give some with --graphs"
        )

    def _grown(self, n: int, rng: Random) -> Graph | None:
        orders = [1] if self.hereditary else range(1, LISTED_ORDER + 1)
        seeds = [graph for order in orders for graph in self.members(order)]
        if not seeds:
            return None
        growth = Growth(n, rng, rng.choice(seeds))
        habit = [rng.random() ** 3 for _ in _STEPS]  # so that one draw is sparse, and another dense
        failures = setbacks = 0
        while growth.room and setbacks <= SETBACKS:
            before = list(growth.neighbours)
            (step,) = rng.choices(_STEPS, habit if failures < PATIENCE // 4 else None)
            step(growth)
            if self.holds(growth.graph()):
                failures = 0
                continue
            growth.neighbours, failures = before, failures + 1
            if failures >= PATIENCE:
                _take_back(growth)
                failures, setbacks = 0, setbacks + 1
        return None if growth.room else growth.graph()

    def _guessed(self, n: int, rng: Random) -> Graph | None:
        guesses = (_guess(n, rng) for _ in range(GUESSES))
        return next((graph for graph in guesses if graph.is_connected() and self.holds(graph)), None)

    def _mixed(self, graph: Graph, rng: Random) -> Graph:
        """Add or remove a few edges, where that leaves a member."""
        for _ in range(graph.n):
            u, v = sorted(rng.sample(range(graph.n), 2))
            changed = Graph.from_edges(graph.n, set(graph.edges()) ^ {(u, v)})
            if changed.is_connected() and self.holds(changed):
                graph = changed
        return graph


def _guess(n: int, rng: Random) -> Graph:
    import networkx as nx

    kind = rng.random()
    if kind < 0.25:
        return Graph.from_networkx(nx.gnp_random_graph(n, rng.random(), rng))
    if kind < 0.5:
        degree = rng.choice([degree for degree in (3, 4, 5, 6) if degree * n % 2 == 0])
        return Graph.from_edges(n, nx.random_regular_graph(degree, n, rng).edges)
    return Graph(rng.choice(_GUESSED_FROM).random(n, rng).neighbours)


def _take_back(growth: Growth) -> None:
    graph = growth.graph()
    if graph.n > 1:
        v = growth.rng.choice(removable_vertices(graph))
        growth.neighbours = list(without(graph, v).neighbours)


def _add_leaf(growth: Growth) -> None:
    growth.add(1 << growth.anchor())


def _add_twin(growth: Growth) -> None:
    v = growth.anchor()
    growth.add(growth.neighbours[v] | growth.rng.getrandbits(1) << v or 1 << v)


def _add_over_a_clique(growth: Growth) -> None:
    clique = [growth.anchor()]
    common = growth.neighbours[clique[0]]
    for _ in range(scale(1, growth.n, growth.rng) if growth.rng.random() < 0.5 else 1):
        if common:
            clique.append(growth.rng.choice(members_of(common)))
            common &= growth.neighbours[clique[-1]]
    growth.add(mask_of(clique))


def _close_a_cycle(growth: Growth) -> None:
    start = end = growth.anchor()
    for _ in range(scale(2, growth.n, growth.rng)):
        end = growth.rng.choice(members_of(growth.neighbours[end]) or [end])
    growth.add(1 << start | 1 << end)


def _add_anywhere(growth: Growth) -> None:
    growth.add(mask_of(growth.anchor() for _ in range(scale(1, growth.n, growth.rng))))


def _subdivide(growth: Growth) -> None:
    u = growth.anchor()
    v = growth.rng.choice(members_of(growth.neighbours[u]) or [u])
    growth.neighbours[u] &= ~(1 << v)
    growth.neighbours[v] &= ~(1 << u)
    growth.add(1 << u | 1 << v)


_STEPS = (_add_leaf, _add_twin, _add_over_a_clique, _close_a_cycle, _add_anywhere, _subdivide)
