"""Checking the assumptions of a proof on graphs, with a log; and re-checking that log."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

import msgspec

from ballpress.encodings.abstract.proof import Proof
from ballpress.encodings.checker import Checker
from ballpress.encodings.python.tracing import Trace
from ballpress.encodings.reading import Dependence
from ballpress.encodings.solver import Undecided
from ballpress.schemes.graph import Instance
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Table
from ballpress.schemes.trial import Trial
from ballpress.verifier import solvers
from ballpress.verifier.instances.numberings import Numberings
from ballpress.verifier.instances.presenter import Presenter
from ballpress.verifier.instances.sources import Source
from ballpress.verifier.loading import dependencies
from ballpress.verifier.logs.audit import Audit
from ballpress.verifier.logs.files import BadCertificate
from ballpress.verifier.logs.records import INCONCLUSIVE, EncodedTrial, Entry, Fields, Order, Positive, Record
from ballpress.verifier.options import Settings
from ballpress.verifier.reports.trial_json import decode_trial
from ballpress.verifier.reports.trial_text import plural
from ballpress.verifier.sweeps.roles import Observer, SweepJob, Topic
from ballpress.verifier.tasks.certify.job import make_subject
from ballpress.verifier.tasks.certify.recheck import confirm_claim
from ballpress.verifier.tasks.certify.record import SchemeClaim, claim_of, portable, title_of
from ballpress.verifier.tasks.prove.attempt import Assumed, Obstacle, Theorem, attempt
from ballpress.verifier.workers.job import Report


class FalseAssumption(NamedTuple):
    name: str
    trial: Trial


class LoggedAssumption(Fields):
    name: str
    statement: str
    shipped: bool


class LoggedFailure(Fields):
    assumption: str
    trial: EncodedTrial


class TheoremClaim(SchemeClaim, kw_only=True):
    axioms: str
    assumptions: list[LoggedAssumption]


class ProveRecord(Record):
    KIND, PASSED, FAILED = "prove", "proved", INCONCLUSIVE

    claim: TheoremClaim
    orders: dict[Positive, Order[None]]
    counterexamples: list[Entry[LoggedFailure]]
    state: Dependence | None = None


def query_files(proof: Proof) -> dict[str, bytes]:
    return {f"{name}.smt2": script.encode() for name, script in proof.queries.items()}


def _axioms_digest() -> str:
    modules = dependencies.closure(["ballpress.schemes.axioms.families"], {}, dependencies.engine())
    return dependencies.digest(modules.values())


class CheckAssumptions(SweepJob[FalseAssumption | None]):
    def __init__(self, theorem: Theorem, proof: Proof, source: Source, settings: Settings) -> None:
        self.theorem, self.proof = theorem, proof
        self.numberings, self.largest = Numberings.chosen(settings.numberings, source), source.largest
        self.solver, self.simplify = settings.solver, settings.simplify

    def start(self) -> None:
        axioms = self.theorem.axioms()
        checkers = (Checker(axioms[i], solvers.solver(self.solver), self.simplify) for i in self.proof.used)
        self.presenters = [Presenter(checker, self.numberings, self.largest) for checker in checkers]
        self.subject = make_subject(self.theorem.loaded, self.theorem.radius)
        self.tables: dict[Table, None] = {}  # the proof also assumes that the user's tables are total
        for variant in range(len(self.subject.claim.variants)):
            context = Context(self.subject, self.theorem.small_graphs()[0], variant)
            Trace(context).walks()
            self.tables |= context.own_tables

    def run(self, instances: Sequence[Instance], report: Report) -> Iterator[FalseAssumption | None]:
        if self.tables:
            for group in self.numberings.presentations(instances, Dependence(numbering=True)):
                for presentation in group:
                    Context(self.subject, presentation).validate(self.tables)
        for _, *failures in zip(instances, *(p.failures(instances) for p in self.presenters), strict=True):
            false = (
                FalseAssumption(presenter.checker.subject.name, presenter.checker.counterexample(failure))
                for presenter, failure in zip(self.presenters, failures)
                if failure is not None
            )
            yield next(false, None)

    def byproducts(self) -> Dependence:
        return reduce(or_, (presenter.dependence for presenter in self.presenters), Dependence())

    def refutes(self, result: FalseAssumption | None) -> bool:
        return result is not None


class DependenceObserver(Observer[FalseAssumption | None]):
    """Gathers what the assumptions depend on."""

    state: Dependence | None = Dependence()

    @property
    def dependence(self) -> Dependence:
        return self.state or Dependence(numbering=True)  # the log of an earlier release does not say

    def absorb(self, byproducts: Dependence) -> Mapping[str, bytes]:
        self.state = self.dependence | byproducts
        return {}


def topic(theorem: Theorem, proof: Proof, numberings: Numberings) -> Topic[Any]:
    loaded = theorem.loaded
    claim = TheoremClaim(
        **msgspec.structs.asdict(claim_of(loaded, theorem.radius, theorem.chosen, numberings)),
        axioms=_axioms_digest(),
        assumptions=[LoggedAssumption(*assumed) for assumed in theorem.assumed(proof.used)],
    )
    return Topic(
        ProveRecord,
        title_of(loaded, theorem.radius),
        claim,
        encode=lambda false: LoggedFailure(false.name, portable(loaded, false.trial)),
        decode=lambda logged: FalseAssumption(logged.assumption, decode_trial(logged.trial)),
        evidence=query_files(proof),
    )


def recheck(audit: Audit[ProveRecord]) -> None:
    """The proof is found again from the scheme. The stored queries are for other solvers, and are not run."""
    claim = audit.record.claim
    if isinstance(claim.radius, str):
        raise BadCertificate("it states a theorem for each radius, and a proof is for one")
    loaded = confirm_claim(audit, claim)
    theorem = Theorem(loaded, claim.radius, audit.family(claim.family))
    known = theorem.assumed(range(len(theorem.axioms())))
    stated = [Assumed(*msgspec.structs.astuple(assumed)) for assumed in claim.assumptions]
    unknown = ", ".join(assumed.name for assumed in stated if assumed not in known)
    if unknown and not audit.earlier:
        raise BadCertificate(f"it assumes {unknown}, which neither the scheme nor its family offers")
    outcome = attempt(theorem, audit.settings, [known.index(one) for one in stated if one in known])
    if not isinstance(outcome, Obstacle):
        families, assumptions = " and ".join(theorem.families), plural(len(stated), "assumption")
        audit.confirm(f"z3 proves it again from its {assumptions}, for the family {families}")
    elif outcome.graph is not None:
        raise BadCertificate(f"it is not a theorem: {outcome.text}")
    elif unknown or audit.edited or (audit.earlier and claim.axioms != _axioms_digest()):
        audit.leave_open(
            f"the theorem, since today's sources give no proof from its assumptions: {outcome.text}"
        )
    else:
        raise Undecided(f"no proof was found from its assumptions: {outcome.text}")
    if unknown:
        audit.leave_open(f"the assumptions that are no longer stated so: {unknown}")
    if claim.axioms != _axioms_digest():
        audit.leave_open(
            "that the assumptions it checked are today's: it was made with another source of them"
        )
    audit.leave_open("that the assumptions hold on its instances, which is the checker's word")
