"""Sharing the workers among the climbs.

A climb runs for a short turn and comes back, so that a search can stop on time and lose little to a crash.
"""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ballpress.verifier.options import Settings
from ballpress.verifier.tasks.hunt.search.climbs import KINDS, Climb, Kind
from ballpress.verifier.tasks.hunt.search.findings import Findings
from ballpress.verifier.tasks.hunt.search.rules import SearchRules
from ballpress.verifier.tasks.hunt.search.shares import Shares
from ballpress.verifier.workers.job import Job, Report, Unfinished
from ballpress.verifier.workers.stream import TICK_SECONDS, start_workers
from ballpress.verifier.workers.worker import Assignment, Reply

TURN_SECONDS = 0.25
LEAST_TIMEOUT, TIMEOUT_SHARE = 5.0, 0.02  # a turn's time limit, in seconds and as a share of the search
LEAST_OVERTIME, OVERTIME_SHARE = 2.0, 0.1  # for measuring a find, or any graph, when time is up


@dataclass
class _Turns(Job[Climb]):
    """Its instances are climbs, and each comes back after one turn."""

    rules: SearchRules

    def run(self, instances: Sequence[Any], report: Report) -> Iterator[Climb]:
        for climb in instances:
            end, known = time.monotonic() + TURN_SECONDS, climb.best
            while True:
                climb.advance(self.rules)
                # A find is handed back before the next measurement, which may never end.
                has_news = climb.is_measuring or (climb.best is not known and climb.has_find(self.rules))
                if climb.is_over or has_news or time.monotonic() >= end:
                    break
            climb.take_stock(self.rules)
            yield climb


class Schedule:
    """Runs climbs until `findings.state.seconds` reaches `seconds`, or a counterexample has been shrunk."""

    def __init__(self, findings: Findings, settings: Settings, seconds: float) -> None:
        self.findings, self.rules, self.settings, self.seconds = findings, findings.rules, settings, seconds
        self.shares = Shares()
        self.begun = {kind: findings.state.climbs.get(str(kind), 0) for kind in KINDS}
        self.waiting: list[Climb] = []
        self.running: list[Climb] = []
        self.is_settled = findings.state.seconds >= seconds
        self.has_moved = False

    def run(self, tick: Callable[[], None]) -> None:
        state, began = self.findings.state, time.monotonic() - self.findings.state.seconds
        timeout = self.settings.timeout or max(LEAST_TIMEOUT, TIMEOUT_SHARE * self.seconds)
        workers = start_workers(Assignment(_Turns(self.rules), timeout, None), self.settings)
        try:
            while not self._is_done():
                while len(self.running) < workers.capacity() and (climb := self._next_climb()):
                    self.running.append(climb)
                    turn: list[Any] = [climb]
                    workers.submit(climb, turn)
                for climb, reply in workers.wait(TICK_SECONDS):
                    self._settle(climb, reply)
                state.seconds = round(time.monotonic() - began, 3)
                tick()
        finally:
            workers.close()
        for climb in self._finders():
            self._lose(climb, Unfinished("timeout", "was not measured before the search ended"))

    def _finders(self) -> list[Climb]:
        return [climb for climb in [*self.running, *self.waiting] if climb.has_find(self.rules)]

    def _is_done(self) -> bool:
        late = self.findings.state.seconds - self.seconds
        overtime = max(LEAST_OVERTIME, OVERTIME_SHARE * self.seconds)
        return self.is_settled or late >= (overtime if self._finders() or not self.has_moved else 0)

    def _next_climb(self) -> Climb | None:
        finders, is_late = self._finders(), self.has_moved and self.findings.state.seconds >= self.seconds
        if is_late or (finders and not self.settings.keep_going):
            climb = next((climb for climb in self.waiting if climb in finders), None)
            if climb and is_late:
                climb.stop_walking()
        else:
            running = Counter(climb.kind for climb in self.running)
            kind = self.shares.next_kind({kind: count * TURN_SECONDS for kind, count in running.items()})
            if not any(climb.kind == kind for climb in self.waiting):
                self.waiting.append(Climb(kind, self.begun[kind], self.rules.seed, self._largest(kind)))
                self.begun[kind] += 1
            climb = next(climb for climb in self.waiting if climb.kind == kind)
        if climb:
            self.waiting.remove(climb)
        return climb

    def _largest(self, kind: Kind) -> int:
        """Only smaller counterexamples are of interest, but a product shrinks a lot after it is found."""
        best = self.findings.best
        if best and self.findings.is_refuted and kind.start != "product":
            return max(1, best.graph.n - 1)
        return self.rules.up_to

    def _settle(self, sent: Climb, reply: Reply) -> None:
        self.running.remove(sent)
        findings, kind = self.findings, sent.kind
        if isinstance(reply.trouble, Exception):
            raise reply.trouble
        if reply.trouble:
            climb = sent
            findings.state.abandoned += 1
            self._lose(climb, reply.trouble)
        else:
            (climb,) = reply.results
            findings.state.moves += climb.moves - sent.moves
            findings.add(climb.best, climb.nearest)
            self.has_moved |= climb.moves > 0 and findings.best is not None
            if not climb.is_over:
                self.waiting.append(climb)
        has_find = climb.has_find(self.rules)
        self.shares.charge(climb, max(reply.seconds, LEAST_TIMEOUT * bool(reply.trouble)), has_find)
        if has_find and climb not in self.waiting and findings.is_refuted:
            self.is_settled = not self.settings.keep_going
            if climb.best == findings.best:  # another kind may do better below this order
                self.shares = Shares()
        under_way = [other.number for other in [*self.running, *self.waiting] if other.kind == kind]
        findings.state.climbs[str(kind)] = min(under_way, default=self.begun[kind])

    def _lose(self, climb: Climb, why: Unfinished) -> None:
        """A likely counterexample that gets no value is reported, and makes the search inconclusive."""
        if graph := climb.unmeasured_find():
            known = self.findings.unmeasured
            if known is None or graph.n < known[0].n:
                self.findings.unmeasured = graph, why
