"""Checking the assumptions of a proof on graphs, and the log of that check."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

import msgspec

from ballpress.encodings.abstract.proof import Proof
from ballpress.encodings.checker import Checker
from ballpress.encodings.python.terms.tracing import Trace
from ballpress.encodings.reading import Dependence
from ballpress.schemes.graph import Instance
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Table
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.trial import Trial
from ballpress.verifier import solvers
from ballpress.verifier.instances.numberings import Numberings
from ballpress.verifier.instances.sources import Source
from ballpress.verifier.loading import dependencies
from ballpress.verifier.logs.records import INCONCLUSIVE, Entry, Fields, Order, Positive, Record
from ballpress.verifier.logs.trials import LoggedTrial
from ballpress.verifier.options import Settings
from ballpress.verifier.sweeps.roles import Observer, SweepJob, Topic
from ballpress.verifier.tasks.certify.checking import ClaimChecker
from ballpress.verifier.tasks.certify.record import SchemeClaim, claim_of, portable, title_of
from ballpress.verifier.tasks.certify.subjects import stated_subject
from ballpress.verifier.tasks.prove.attempt import Found, Theorem
from ballpress.verifier.workers.job import Report

LEAN_FILE = "theorem.lean"  # among the files of a log


class FalseAssumption(NamedTuple):
    """A lemma that fails, or else the claim itself."""

    name: str
    trial: Trial


class LoggedAssumption(Fields):
    name: str
    statement: str
    shipped: bool
    in_lean: bool = False


class LoggedFailure(Fields):
    assumption: str
    trial: LoggedTrial


class TheoremClaim(SchemeClaim, kw_only=True):
    axioms: str
    assumptions: list[LoggedAssumption]
    z3: str | None = None  # the version that found the proofs of the Lean file, if there is one


class ProveRecord(Record):
    KIND, PASSED, FAILED = "prove", "proved", INCONCLUSIVE

    claim: TheoremClaim
    orders: dict[Positive, Order[None]]
    counterexamples: list[Entry[LoggedFailure]]
    state: Dependence | None = None  # release 0.1.0 kept none


def query_files(proof: Proof) -> dict[str, bytes]:
    return {f"{name}.smt2": script.encode() for name, script in proof.queries.items()}


def axioms_digest() -> str:
    modules = dependencies.closure(["ballpress.schemes.axioms.families"], {}, dependencies.engine())
    return dependencies.digest(modules.values())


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
        self.tables: dict[Table, None] = {}  # the proof also assumes that the user's tables are total
        for variant in range(len(self.subject.claim.variants)):
            context = Context(self.subject, self.theorem.small_graphs()[0], variant)
            (trace := Trace(context)).walks()
            self.tables |= trace.reads.tables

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


class DependenceObserver(Observer[FalseAssumption | None]):
    """Gathers what the assumptions depend on."""

    dependence = Dependence()

    def absorb(self, byproducts: Dependence) -> Mapping[str, bytes]:
        self.dependence |= byproducts
        return {}

    def state(self) -> Dependence:
        return self.dependence

    def restore(self, state: Dependence | None) -> None:
        self.dependence = state or Dependence(numbering=True)


def topic(theorem: Theorem, found: Found, numberings: Numberings) -> Topic[Any]:
    loaded = theorem.loaded
    claim = TheoremClaim(
        **msgspec.structs.asdict(claim_of(loaded, theorem.radius, theorem.chosen, numberings)),
        axioms=axioms_digest(),
        assumptions=[LoggedAssumption(*assumed) for assumed in found.assumptions],
        z3=found.lean and solvers.solver_version("z3"),
    )
    return Topic(
        ProveRecord,
        title_of(loaded, theorem.radius),
        claim,
        encode=lambda false: LoggedFailure(false.name, portable(loaded, false.trial)),
        decode=lambda logged: FalseAssumption(logged.assumption, logged.trial.trial()),
        evidence=query_files(found.proof) | ({LEAN_FILE: found.lean.encode()} if found.lean else {}),
    )
