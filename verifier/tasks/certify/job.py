"""The work of `certify` in a worker: deciding a scheme or a lemma on each instance."""

from __future__ import annotations

import signal
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ballpress.encodings.code_sizes import CodeSizes
from ballpress.encodings.reading import Dependence
from ballpress.encodings.search import Unfollowed
from ballpress.schemes.graph import Instance
from ballpress.schemes.trial import Trial
from ballpress.verifier import solvers
from ballpress.verifier.instances.numberings import Numberings
from ballpress.verifier.instances.sources import Source
from ballpress.verifier.loading import Loaded
from ballpress.verifier.options import Radius, Settings
from ballpress.verifier.sweeps.roles import SweepJob
from ballpress.verifier.tasks.certify.advice import MANY_SAMPLES, SLOW_SECONDS, advice_on
from ballpress.verifier.tasks.certify.radii import claim_checker
from ballpress.verifier.workers.job import Report


class Byproducts(NamedTuple):
    instances: int
    dependence: Dependence
    reached: set[int]
    sizes: CodeSizes
    unfollowed: Counter[Unfollowed]
    refutations: dict[str, bytes]
    scripts: dict[str, bytes]


class Certify(SweepJob[Trial | None]):
    """The result for an instance is its counterexample, or None."""

    def __init__(
        self, loaded: Loaded, radius: Radius, source: Source, settings: Settings, smtlib: Path | None
    ) -> None:
        self.loaded, self.radius, self.smtlib = loaded, radius, smtlib
        self.numberings, self.largest = Numberings.chosen(settings.numberings, source), source.largest
        self.solver, self.proof = settings.solver, settings.proof
        self.simplify, self.timeout = settings.simplify, settings.timeout
        # Finding the lines reached takes further queries, which `check` could not pose again.
        self.probing = loaded.probe is not None and not self.proof and smtlib is None

    def start(self) -> None:
        solver, self.refuter, self.exporter = solvers.solver(self.solver), None, None
        if self.proof or self.smtlib:
            from ballpress.verifier.logs.queries import ExportingSolver, RefutingSolver

            if self.proof:
                solver = self.refuter = RefutingSolver()
            if self.smtlib:
                solver = self.exporter = ExportingSolver(solver)
        probe = self.loaded.probe.hits if self.loaded.probe and self.probing else None
        self.checker = claim_checker(
            self.loaded,
            self.radius,
            self.numberings,
            self.largest,
            solver=solver,
            simplify=self.simplify,
            probe=probe,
            gauging=solvers.solver(self.solver),
        )
        self.unfollowed: Counter[Unfollowed] = Counter()
        self.checked = 0

    def run(self, instances: Sequence[Instance], report: Report) -> Iterator[Trial | None]:
        if not self.loaded.shipped:  # one slow instance gives no by-products to advise from
            period = self.timeout / 4 if self.timeout else SLOW_SECONDS
            signal.signal(signal.SIGVTALRM, lambda *_: self._report_advice(report))
            signal.setitimer(signal.ITIMER_VIRTUAL, period, period)
        for trial in self.checker.counterexamples(instances):
            self.checked += 1
            yield trial

    def _report_advice(self, report: Report) -> None:
        if self.checker.unfollowed.total() >= MANY_SAMPLES:
            report(advice_on(self.checker.unfollowed))

    def byproducts(self) -> Byproducts:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        checked, unfollowed = self.checked, self.checker.unfollowed - self.unfollowed
        self.checked, self.unfollowed = 0, Counter(self.checker.unfollowed)
        refutations = self.refuter.take() if self.refuter else {}
        scripts = self.exporter.take() if self.exporter else {}
        checker = self.checker
        return Byproducts(
            checked, checker.dependence, checker.reached, checker.sizes, unfollowed, refutations, scripts
        )

    def refutes(self, result: Trial | None) -> bool:
        return result is not None
