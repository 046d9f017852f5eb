"""One climb: it draws a start, walks from there, and measures what it has found.

A climb counts steps and reads no clock, so the arguments that it is made with determine all that it does.
It can be paused after any step, and goes to and from the workers as a pickle.
"""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from ballpress.encodings.least.problem import Rules
from ballpress.schemes.graph import Graph
from ballpress.verifier.families.growth import scale
from ballpress.verifier.tasks.hunt.record import Nearest
from ballpress.verifier.tasks.hunt.search import starts
from ballpress.verifier.tasks.hunt.search.aims import quantities, traces_aim
from ballpress.verifier.tasks.hunt.search.candidates import Candidate
from ballpress.verifier.tasks.hunt.search.rules import Measured, SearchRules
from ballpress.verifier.tasks.hunt.search.walks import ByMeasure, ByTraces

STARTS = {"symmetric": starts.symmetric, "product": starts.product, "member": starts.member}
LEVELS = range(2, 12)


class Kind(NamedTuple):
    """A climb from such a start counts traces, to raise the VC-dimension or a least size to the level."""

    start: str
    level: int

    def __str__(self) -> str:
        return f"{self.start}-{self.level}" if self.level else self.start


DIRECT = Kind("any", 0)
"""This kind scores by the question's own `score` or `measure` instead."""
KINDS = (DIRECT, *(Kind(start, level) for level in LEVELS for start in STARTS))

PATIENCE = {"any": 100, "product": 800, "symmetric": 200, "member": 500}
"""The steps without progress after which the shortest walks end."""
START_DRAWS = {"any": 20, "product": 12, "symmetric": 100, "member": 8}
"""The draws after which a climb is given up for want of a start."""
LARGEST_ORDER = 2000  # a step takes some hundredths of a second there
LARGEST_PRODUCT = 1000
SMALL_ORDER = 24  # up to here, the VC-dimension and the least size are mostly quick to measure


class _Start(NamedTuple):
    candidate: Candidate
    graph: Graph
    limit: int


class Climb:
    """`best` is the best graph that it has measured. It has at most `largest` vertices."""

    def __init__(self, kind: Kind, number: int, seed: int, largest: int) -> None:
        self.kind, self.number, self.largest = kind, number, min(largest, LARGEST_ORDER)
        self.rng = Random(f"{seed} {kind} {number}")
        self.walk: ByMeasure | ByTraces | None = None
        self.best: Measured | None = None
        self.nearest: Nearest | None = None
        self.moves = 0  # that it has tried
        self.is_over = False
        # Most climbs are short. One in 2^i is about 1.6^i times as patient.
        self._length = round(((number + 1) & -(number + 1)) ** 0.7)

    def has_find(self, rules: SearchRules) -> bool:
        """Whether it has a counterexample, or a graph that should turn out to be one."""
        if isinstance(self.walk, ByTraces) and self.walk.has_find:
            return True
        return self.best is not None and rules.job.refutes(self.best.value)

    def unmeasured_find(self) -> Graph | None:
        return self.walk.best.built()[0] if isinstance(self.walk, ByTraces) and self.walk.has_find else None

    @property
    def is_measuring(self) -> bool:
        """Whether the next step is to measure its last graph in full, which may take any time."""
        return isinstance(self.walk, ByTraces) and self.walk.is_over

    def advance(self, rules: SearchRules) -> None:
        """Draw the start, or try one move, or measure the last graph."""
        if self.walk is None:
            self.walk = self._walk_by_measure(rules) if self.kind == DIRECT else self._walk_by_traces(rules)
        elif isinstance(self.walk, ByTraces) and self.walk.is_over:
            self.walk = self._measure_last(rules, self.walk)
        elif not self.walk.is_over:
            self.walk.step(rules)
            self.moves += 1
        if isinstance(self.walk, ByMeasure):
            self.best = rules.better(self.best, self.walk.best)
        self.is_over = self.walk is None or (isinstance(self.walk, ByMeasure) and self.walk.is_over)

    def take_stock(self, rules: SearchRules) -> None:
        """Bring `best` and `nearest` up to date, as far as that is quick."""
        if isinstance(walk := self.walk, ByTraces):
            graph, points = walk.best.built()
            if self.best and self.best.graph == graph and walk.has_find:
                return
            if not walk.has_find:
                self.nearest = Nearest(graph.graph6, sorted(set(points)), walk.best_traces, walk.aim.goal)
            elif rules.job.loaded.cls.monotone:
                self.best = rules.better(self.best, rules.measured(graph, points))

    def stop_walking(self) -> None:
        """Leave only the measuring to be done."""
        if self.walk:
            self.walk.is_over = True

    def _measure_last(self, rules: SearchRules, walk: ByTraces) -> ByMeasure | None:
        """Returns a walk that tries every deletion in a small counterexample."""
        graph, is_size = walk.best.built()[0], isinstance(walk.aim.quantity, Rules)
        is_out_of_reach = is_size and self.has_find(rules) and rules.job.loaded.cls.monotone
        if graph.n > SMALL_ORDER and (is_out_of_reach or not walk.has_find):
            return None
        last = ByMeasure(rules, Candidate.of(graph), graph.n, 0, self.rng)
        self.best = rules.better(self.best, last.best)
        return last if graph.n <= 2 * SMALL_ORDER and rules.job.refutes(last.best.value) else None

    def _walk_by_measure(self, rules: SearchRules) -> ByMeasure | None:
        largest, patience = self.largest, PATIENCE[self.kind.start] * self._length
        for start in self._starts(rules):
            if rules.job.has_score:
                return ByMeasure(rules, start.candidate, largest, 5 * patience, self.rng)
            limit = min(largest, SMALL_ORDER) if quantities(rules.job, start.graph) else largest
            if start.graph.n <= limit:
                return ByMeasure(rules, start.candidate, limit, patience, self.rng)
        return None

    def _walk_by_traces(self, rules: SearchRules) -> ByTraces | None:
        job, rng = rules.job, self.rng
        for start in () if job.has_score else self._starts(rules):
            aim = traces_aim(job, start.graph, self.kind.level, rng)
            if aim and (fitted := starts.fitted(start.candidate, aim.points, rng)):
                marked = starts.with_points(fitted, aim.points, rng)
                patience = PATIENCE[self.kind.start] * self._length
                if self.kind.start == "product":  # its steps are cheap, and a large goal takes many
                    patience *= min(1 + aim.goal // 100, 4)
                return ByTraces(rules, marked, start.limit, patience, rng, aim)
            if not aim and not quantities(job, start.graph):
                break
        return None

    def _starts(self, rules: SearchRules) -> Iterator[_Start]:
        family = rules.families[0]
        for _ in range(START_DRAWS[self.kind.start]):
            kind = self.rng.choice([*STARTS, "member"]) if self.kind == DIRECT else self.kind.start
            limit, order = self._orders()
            candidate = STARTS[kind](family, min(order, family.max_random_order), self.rng)
            if candidate and rules.admits(graph := candidate.built()[0]):
                yield _Start(candidate, graph, limit)

    def _orders(self) -> tuple[int, int]:
        """The most vertices for the walk, and for its start. Small graphs are quick, so they come oftener."""
        rng, largest = self.rng, self.largest
        if self.kind.start == "product":
            limit = min(largest, round(LARGEST_PRODUCT * 0.1 ** rng.random()))
            return limit, limit
        if self.kind == DIRECT:
            return largest, min(largest, scale(4, 8 + self.number**2, rng))
        limit = min(largest, rng.choice((30, 50, 30 + scale(0, self.number, rng))))
        return limit, rng.randint(min(limit, 5), min(limit, rng.choice((12, 20, limit))))
