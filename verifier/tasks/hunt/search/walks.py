"""Metropolis walks on the members of a family. Once a walk has a find, it looks for smaller ones."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from random import Random

from ballpress.schemes.structure.medians import half_spaces
from ballpress.verifier.tasks.hunt.measuring import as_number
from ballpress.verifier.tasks.hunt.search.aims import Traces
from ballpress.verifier.tasks.hunt.search.candidates import Candidate
from ballpress.verifier.tasks.hunt.search.drafts import NoMove
from ballpress.verifier.tasks.hunt.search.moves import (
    GRAPH_MOVES,
    MEDIAN_MOVES,
    PATH_MOVES,
    TREE_MOVES,
    Move,
    changed,
    with_point_moved,
)
from ballpress.verifier.tasks.hunt.search.rules import Measured, SearchRules

# These figures were found by trial.
LEAST_WEIGHT = 0.03  # of a move that keeps leaving the family, where the others have 1
LOSS_SHARE = 0.15  # for a score of unknown scale, the temperature is this share of a usual loss
TEMPERATURES = (0.17, 0.4)  # in traces, for a goal of 16; it rises slowly with the goal
VERTEX_COST = 0.1  # in traces; without it, a graph fills up with vertices that serve nothing
STEPS_PER_TRACE = 150  # a walk above its limit may give up one more trace after so many steps
ATTEMPTS = 4  # at a smaller find
MOST_UNTESTED = 1000
WARM_UP = 1000  # steps, in which a new best comes too often to be tested each time


class Walk(ABC):
    """It has at most `limit` vertices, and gives up after about `patience` steps without progress."""

    def __init__(self, start: Candidate, limit: int, patience: int, rng: Random) -> None:
        self.current, self.limit, self.patience, self.rng = start, limit, patience, rng
        self.steps = self.last_progress = 0
        self.is_over = False
        self._choose_moves()

    @abstractmethod
    def step(self, rules: SearchRules) -> None:
        """Try one move."""

    def _choose_moves(self) -> None:
        """Each move gets a weight, which then follows the share of its results that stay in the family."""
        self.weights: dict[Move, float] = dict.fromkeys(GRAPH_MOVES, 1.0)
        if len(self.current.factors) > 1:
            # A grid stays one, since it is planar and few other products are.
            is_grid = all(near.bit_count() <= 2 for factor in self.current.factors for near in factor)
            self.weights = dict.fromkeys(PATH_MOVES if is_grid else TREE_MOVES, 1.0)
        elif self.current.symmetry is None and half_spaces(self.current.built()[0]) is not None:
            self.weights = dict.fromkeys(GRAPH_MOVES, 0.1) | dict.fromkeys(MEDIAN_MOVES, 1.0)

    def _any_move(self) -> Move:
        return self.rng.choices(list(self.weights), list(self.weights.values()))[0]

    def _learn(self, move: Move, is_member: bool) -> None:
        self.weights[move] = max(LEAST_WEIGHT, 0.9 * self.weights[move] + 0.1 * is_member)

    def _allowance(self, temperature: float) -> float:
        """How much of the score this step may lose."""
        return -temperature * math.log(1 - self.rng.random())


class ByMeasure(Walk):
    """The score is the question's own, or else its measure. `best` is the best graph that was measured.

    After a find the walk stays among the counterexamples and never grows. It ends with a graph from which
    no vertex can be deleted and no edge contracted.
    """

    def __init__(self, rules: SearchRules, start: Candidate, limit: int, patience: int, rng: Random) -> None:
        super().__init__(start, limit, patience, rng)
        self.best = rules.measured(start.built()[0])
        self.score = rules.job.score(self.best.graph) if rules.job.has_score else as_number(self.best.value)
        self.best_score, self.temperature = self.score, 0.0

    def step(self, rules: SearchRules) -> None:
        self.steps += 1
        has_find = rules.job.refutes(self.best.value)
        if self.steps - self.last_progress > self.patience:
            self.is_over = not (has_find and self._delete_any(rules))
            return
        move = self._any_move()
        try:
            trial = changed(self.current, move, self.rng)
        except NoMove:
            return
        if trial.order > (self.best.graph.n if has_find else self.limit):
            return
        is_member = rules.admits(graph := trial.built()[0])
        self._learn(move, is_member)
        if not is_member:
            return
        score = rules.job.score(graph) if rules.job.has_score and not has_find else None
        if score is None or score >= self.best_score:
            measured = rules.measured(graph)
            score = as_number(measured.value) if score is None else score
            self._note(rules, trial, measured)
        if not rules.job.refutes(self.best.value):
            self._consider(trial, score)

    def _note(self, rules: SearchRules, trial: Candidate, measured: Measured) -> None:
        is_better = rules.better(self.best, measured) is measured
        if is_better:
            self.best = measured
        if rules.job.refutes(measured.value):
            self.current = trial
            self.last_progress = self.steps if is_better else self.last_progress

    def _consider(self, trial: Candidate, score: float) -> None:
        loss = self.score - score if score != self.score else 0.0
        if 0 < loss < math.inf:
            self.temperature += (LOSS_SHARE * loss - self.temperature) / 20
        if loss <= self._allowance(self.temperature):
            self.current, self.score = trial, score
        if score > self.best_score:
            self.best_score, self.last_progress = score, self.steps

    def _delete_any(self, rules: SearchRules) -> bool:
        for smaller in filter(rules.admits, rules.families[0].smaller(self.best.graph)):
            if rules.job.refutes((measured := rules.measured(smaller)).value):
                self.best = measured
                return True
        return False


class ByTraces(Walk):
    """The score is the number of traces on the points. `best` is a member with the most, up to the goal.

    After a find the limit is set below its order, and the walk climbs again. When that has failed a few
    times, the walk drops its factors or its symmetry and goes on as a plain graph.

    Counting traces takes far less time than a test of membership. Moves of points, and moves in a product
    of trees, seldom leave a family, so these are tested ever more rarely. When such a test fails, the walk
    goes back to the last candidate that passed.
    """

    def __init__(
        self, rules: SearchRules, start: Candidate, limit: int, patience: int, rng: Random, aim: Traces
    ) -> None:
        super().__init__(start, limit, patience, rng)
        self.aim, self.failures = aim, 0
        self.temperature = rng.uniform(*TEMPERATURES) * (aim.goal / 16) ** 0.4
        self.traces = self.best_traces = self.peak = start.traces(rules.job.radius)
        self.best, self._tested = start, (start, self.traces)
        self._untested = self._trust = 0
        if self.has_find:
            self._aim_below_best()

    @property
    def has_find(self) -> bool:
        return self.best_traces >= self.aim.goal

    def step(self, rules: SearchRules) -> None:
        self.steps += 1
        nearness = (self.peak / self.aim.goal) ** 16  # a walk that is near its goal gets more time
        if self.steps - self.last_progress > self.patience * (1 + 8 * nearness):
            self._give_up()
            return
        is_product = len(self.current.factors) > 1
        move = None if self.rng.random() < (0.7 if is_product else 0.2) else self._any_move()
        try:
            trial = (
                changed(self.current, move, self.rng) if move else with_point_moved(self.current, self.rng)
            )
        except NoMove:
            return
        order, growth = trial.order, trial.order - self.current.order
        if order > self.limit and growth > 0:
            return
        allowance = self._allowance(self.temperature) - (0 if is_product else VERTEX_COST * growth)
        if growth < 0 and order - growth > self.limit:
            allowance += (self.steps - self.last_progress) / STEPS_PER_TRACE
        traces = min(trial.traces(rules.job.radius), self.aim.goal)
        if self.traces - traces <= allowance:
            self._go_to(rules, trial, traces, None if is_product else move)

    def _go_to(self, rules: SearchRules, trial: Candidate, traces: int, risky: Move | None) -> None:
        is_peak = traces > self.peak and trial.order <= self.limit
        if self.has_find:
            is_best = traces == self.aim.goal and trial.order < self.best.order
        else:
            is_best = traces > self.best_traces
        must_test = is_best and (self.steps > WARM_UP or traces == self.aim.goal)
        if risky or must_test or self._untested >= self._trust:
            if not self._passes(rules, trial, risky):
                return
            self._tested = trial, traces
        else:
            self._untested, is_best = self._untested + 1, False
        self.current, self.traces = trial, traces
        if is_peak:
            self.peak, self.last_progress = traces, self.steps
        if is_best:
            self.best, self.best_traces = trial, traces
            if self.has_find:
                self.failures = 0
                self._aim_below_best()

    def _passes(self, rules: SearchRules, trial: Candidate, risky: Move | None) -> bool:
        graph = trial.built()[0]
        passes = rules.admits(graph) and self.aim.would_refute(rules.job, graph)
        if risky:
            self._learn(risky, passes)
        elif passes:
            self._trust = min(2 * self._trust + 1, MOST_UNTESTED)
        else:
            self._trust = 0
            self.current, self.traces = self._tested
        if passes or not risky:
            self._untested = 0
        return passes

    def _aim_below_best(self) -> None:
        self.current, self.traces = self._tested = self.best, self.aim.goal
        order = self.best.order
        self.limit = order - (self.rng.randint(1, 1 + order // 6) if len(self.best.factors) > 1 else 1)
        self.peak, self.last_progress = 0, self.steps

    def _give_up(self) -> None:
        self.failures += 1
        if not self.has_find:
            self.is_over = True
        elif self.failures < ATTEMPTS:
            self._aim_below_best()
        elif (flat := self.best.flattened()) != self.best:
            self.best, self.failures = flat, 0
            self._aim_below_best()
            self._choose_moves()
        else:
            self.is_over = True
