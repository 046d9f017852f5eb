"""What a search has found so far, and the record of it, from which the same command resumes."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from ballpress.schemes.graph import Graph
from ballpress.verifier.instances.codec import decode_instance, encode_instance
from ballpress.verifier.instances.sources import Item, in_words
from ballpress.verifier.logs.files import BadCertificate, well_formed
from ballpress.verifier.logs.records import Digester, Order, Record
from ballpress.verifier.options import WorkerOptions
from ballpress.verifier.sweeps.results import Finding
from ballpress.verifier.sweeps.resuming import entry_of
from ballpress.verifier.sweeps.sweep import Sweep
from ballpress.verifier.tasks.hunt.measuring import Value
from ballpress.verifier.tasks.hunt.record import Extreme, Nearest, SearchState
from ballpress.verifier.tasks.hunt.search.rules import Measured, SearchRules
from ballpress.verifier.tasks.hunt.search.shares import shortfall
from ballpress.verifier.workers.calls import once
from ballpress.verifier.workers.job import Unfinished


@dataclass
class Findings:
    rules: SearchRules
    state: SearchState = field(default_factory=SearchState)
    best: Measured | None = None
    unmeasured: tuple[Graph, Unfinished] | None = None  # a likely counterexample that got no value
    resumed: int = 0

    @property
    def is_refuted(self) -> bool:
        return self.best is not None and self.rules.job.refutes(self.best.value)

    def add(self, measured: Measured | None, nearest: Nearest | None) -> None:
        self.best = self.rules.better(self.best, measured)
        self.state.points = self.best.points if self.best else None
        self.state.nearest = None if self.is_refuted else min(self.state.nearest, nearest, key=shortfall)

    def as_sweep(self, log: Path | None) -> Sweep[Value]:
        sweep: Sweep[Value] = Sweep({}, [], [], {}, self.resumed, log)
        if self.best:
            graph, value, _ = self.best
            sweep.by_order[graph.n] = 1
            sweep.summaries[graph.n] = Extreme(greatest=value, attained=1, witnesses=[encode_instance(graph)])
            if self.is_refuted:
                sweep.failures.append(Finding(graph.n, 0, Item(graph), value))
        if self.unmeasured and not self.is_refuted:
            graph, why = self.unmeasured
            sweep.unfinished.append(Finding(graph.n, sweep.by_order.get(graph.n, 0), Item(graph), why))
        return sweep

    def as_record(self, blank: Record) -> Record:
        sweep = self.as_sweep(None)
        graphs = [*([self.best.graph] if self.best else []), *(one.item.instance for one in sweep.unfinished)]
        digests = {n: Digester(g for g in graphs if g.n == n).digest() for n in sorted(g.n for g in graphs)}
        return msgspec.structs.replace(
            blank,
            orders={n: Order(one.count, one.sha256, sweep.summaries.get(n)) for n, one in digests.items()},
            counterexamples=[entry_of(finding, finding.result) for finding in sweep.failures],
            unfinished=[entry_of(finding, finding.result) for finding in sweep.unfinished],
            state=self.state,
        )

    @classmethod
    def of_record(cls, record: Record, rules: SearchRules) -> Findings:
        """Raises `BadCertificate` unless a search could have written the record."""
        if record.state is None:
            raise BadCertificate("it does not say what its search did")
        findings = cls(rules, record.state)
        with well_formed():
            for summary in filter(None, (order.summary for order in record.orders.values())):
                graph = _as_graph(summary["witnesses"][0])
                findings.best, findings.resumed = Measured(graph, summary["greatest"], record.state.points), 1
            for entry in record.unfinished:
                findings.unmeasured = _as_graph(entry.instance), entry.result
        if findings.as_record(record) != record:
            raise BadCertificate(f"its verdict, {record.verdict!r}, is not what its contents show")
        return findings

    def confirm(self, options: WorkerOptions) -> None:
        """Test and measure the best graph again. Raises `BadCertificate` if it is not as stated."""
        if self.best is None:
            return
        (graph, value, points), rules = self.best, self.rules
        if not rules.admits(graph):
            raise BadCertificate(f"{in_words(graph)} is not among those that it searched")
        if points is not None and not (rules.job.loaded.cls.monotone and all(v < graph.n for v in points)):
            raise BadCertificate("it bounds a value by points that cannot bound it")
        found = once(lambda: rules.measured(graph, points), graph, options).value
        if found != value:
            raise BadCertificate(f"it gives {in_words(graph)} the value {value}, and its value is {found}")


def _as_graph(encoded: dict[str, object]) -> Graph:
    instance = decode_instance(encoded)
    if not isinstance(instance, Graph):
        raise BadCertificate("it holds a set system, and a search finds graphs")
    return instance
