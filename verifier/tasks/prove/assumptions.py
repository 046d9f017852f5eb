"""Checking the assumptions of a proof on graphs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import Any

from ballpress.encodings.checker import Checker
from ballpress.encodings.python.terms.tracing import Trace
from ballpress.encodings.reading import Dependence
from ballpress.schemes.graph import Instance
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Table
from ballpress.schemes.language.subject import Subject
from ballpress.verifier import solvers
from ballpress.verifier.instances.numberings import Numberings
from ballpress.verifier.instances.sources import Source
from ballpress.verifier.options import Settings
from ballpress.verifier.sweeps.roles import Observer, SweepJob, Topic
from ballpress.verifier.sweeps.sweep import Sweep, sweep
from ballpress.verifier.tasks.certify.radii import ClaimChecker
from ballpress.verifier.tasks.certify.subjects import stated_subject
from ballpress.verifier.tasks.prove.attempt import FalseAssumption, Found, Theorem
from ballpress.verifier.workers.job import Report


class CheckAssumptions(SweepJob[FalseAssumption | None]):
    """It checks those that Lean does not prove. If one is the user's own, it checks the claim as well."""

    def __init__(self, theorem: Theorem, found: Found, source: Source, settings: Settings) -> None:
        self.theorem = theorem
        self.positions = [i for i, assumed in zip(found.proof.used, found.assumptions) if not assumed.in_lean]
        self.checks_claim = not all(assumed.shipped for assumed in found.assumptions)
        self.numberings, self.largest = Numberings.chosen(settings.numberings, source), source.largest
        self.solver, self.simplify = settings.solver, settings.simplify

    def start(self) -> None:
        axioms = self.theorem.axioms()
        self.subject = stated_subject(self.theorem.loaded, self.theorem.radius)
        subjects = [axioms[i] for i in self.positions] + [self.subject] * self.checks_claim
        self.checkers = [(subject.name, self._checker(subject)) for subject in subjects]
        self.tables = [] if self.theorem.loaded.shipped else self._own_tables()

    def _own_tables(self) -> list[Table]:
        """The proof also assumes that the user's tables are total."""
        tables: dict[Table, None] = {}
        for variant in range(len(self.subject.claim.variants)):
            trace = Trace(Context(self.subject, self.theorem.small_graphs[0], variant))
            trace.walks()
            tables |= trace.reads.tables
        return list(tables)

    def _checker(self, subject: Subject) -> ClaimChecker:
        def make_checker(radius: int | None) -> Checker:
            return Checker(Subject(subject.claim, radius), solvers.solver(self.solver), self.simplify)

        return ClaimChecker(make_checker, subject.radius, self.numberings, self.largest)

    def run(self, instances: Sequence[Instance], report: Report) -> Iterator[FalseAssumption | None]:
        if self.tables:
            for group in self.numberings.presentations(instances, Dependence(numbering=True)):
                for presentation in group:
                    context = Context(self.subject, presentation)
                    for table in self.tables:
                        context.tabulate(table)
        results = (checker.counterexamples(instances) for _, checker in self.checkers)
        for _, *trials in zip(instances, *results, strict=True):
            false = (FalseAssumption(name, trial) for (name, _), trial in zip(self.checkers, trials) if trial)
            yield next(false, None)

    def byproducts(self) -> Dependence:
        return reduce(or_, (checker.dependence for _, checker in self.checkers), Dependence())

    def refutes(self, result: FalseAssumption | None) -> bool:
        return result is not None


class _DependenceObserver(Observer[FalseAssumption | None]):
    """Gathers what the assumptions depend on."""

    dependence = Dependence()

    def absorb(self, byproducts: Dependence) -> Mapping[str, bytes]:
        self.dependence |= byproducts
        return {}

    def state(self) -> Dependence:
        return self.dependence

    def restore(self, state: Dependence | None) -> None:
        self.dependence = state or Dependence(numbering=True)


def check_assumptions(
    theorem: Theorem, found: Found, source: Source, settings: Settings
) -> tuple[Sweep[FalseAssumption | None], list[str]]:
    """The sweep, which stops at a failure, and the sentences on the presentations that it covers."""
    job, observer = CheckAssumptions(theorem, found, source, settings), _DependenceObserver()

    def topic() -> Topic[Any]:
        from ballpress.verifier.tasks.prove import record  # a run with no log needs no records

        return record.topic(theorem, found, job.numberings)

    swept = sweep(job, source, replace(settings, keep_going=False), topic, observer)
    return swept, job.numberings.sentences(observer.dependence, swept.by_order)
