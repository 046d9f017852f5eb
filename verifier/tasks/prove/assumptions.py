"""Checking the assumptions of a proof on graphs, with a log; and re-checking that log."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ballpress.encodings.abstract.proof import Proof
from ballpress.encodings.checker import Checker
from ballpress.encodings.python.tracing import Trace
from ballpress.encodings.solver import Undecided
from ballpress.schemes.graph import Instance
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.geometry import Table
from ballpress.schemes.trial import Trial
from ballpress.verifier import solvers
from ballpress.verifier.loading import dependencies
from ballpress.verifier.logs.files import BadCertificate, keep
from ballpress.verifier.reports.trial_json import decode_trial
from ballpress.verifier.reports.trial_text import plural
from ballpress.verifier.tasks.certify.job import claim_record, make_subject, portable
from ballpress.verifier.tasks.prove.attempt import Assumed, Obstacle, Theorem, attempt
from ballpress.verifier.workers.job import Job, Json
from ballpress.verifier.workers.settings import Settings

if TYPE_CHECKING:
    from ballpress.verifier.logs.audit import Audit


class FalseAssumption(NamedTuple):
    name: str
    trial: Trial


def write_queries(folder: Path, proof: Proof) -> None:
    keep(folder, {f"{name}.smt2": script.encode() for name, script in proof.queries.items()})


def _axioms_digest() -> str:
    modules = dependencies.closure(["ballpress.schemes.axioms.families"], {}, dependencies.engine())
    return dependencies.digest(modules.values())


class CheckAssumptions(Job[FalseAssumption | None]):
    kind = "prove"

    def __init__(self, theorem: Theorem, proof: Proof, settings: Settings) -> None:
        self.theorem, self.proof = theorem, proof
        self.solver, self.simplify = settings.solver, settings.simplify

    def start(self) -> None:
        axioms = self.theorem.axioms()
        self.checkers = [
            Checker(axioms[i], solvers.solver(self.solver), self.simplify) for i in self.proof.used
        ]
        self.subject = make_subject(self.theorem.loaded, self.theorem.radius)
        self.tables: dict[Table, None] = {}  # the proof also assumes that the user's tables are total
        for variant in range(len(self.subject.claim.variants)):
            context = Context(self.subject, self.theorem.small_graphs()[0], variant)
            Trace(context).walks()
            self.tables |= context.own_tables

    def run(self, instances: Sequence[Instance]) -> Iterator[FalseAssumption | None]:
        for instance in instances if self.tables else ():
            Context(self.subject, instance).validate(self.tables)
        for instance, *verdicts in zip(instances, *(c.check(instances) for c in self.checkers), strict=True):
            failing = next((checker for checker, holds in zip(self.checkers, verdicts) if not holds), None)
            yield FalseAssumption(failing.subject.name, failing.counterexample(instance)) if failing else None

    def refutes(self, result: FalseAssumption | None) -> bool:
        return result is not None

    def title(self) -> list[str]:
        radius = self.theorem.radius
        return [self.theorem.loaded.title(), *([] if radius is None else [f"radius-{radius}"])]

    def claim(self) -> dict[str, Json]:
        theorem = self.theorem
        return {
            **claim_record(theorem.loaded, theorem.radius, theorem.chosen),
            "axioms": _axioms_digest(),
            "assumptions": [assumed._asdict() for assumed in theorem.assumed(self.proof.used)],
        }

    def encode(self, result: FalseAssumption | None) -> Json:
        return result and {"assumption": result.name, "trial": portable(result.trial, self.theorem.loaded)}

    def decode(self, data: Json) -> FalseAssumption:
        return FalseAssumption(data["assumption"], decode_trial(data["trial"]))

    def conclude(self, record: dict[str, Json]) -> None:
        record["verdict"] = "proved" if record["verdict"] == "certified" else "inconclusive"
        if record["verdict"] == "proved" and self.folder:
            write_queries(self.folder, self.proof)


def recheck(audit: Audit) -> None:
    """The proof is found again from the scheme. The stored queries are for other solvers, and are not run."""
    record, claim = audit.record, audit.record["claim"]
    if (
        record["verdict"] != "proved"
        or record["counterexamples"]
        or record["unfinished"]
        or not record["orders"]
    ):
        raise BadCertificate(f"its verdict, {record['verdict']!r}, is not what its contents show")
    theorem = Theorem(audit.load(claim["scheme"]), claim["radius"], claim["family"])
    if claim["declarations"] != claim_record(theorem.loaded, theorem.radius)["declarations"]:
        raise BadCertificate("its declarations are not those of the scheme")
    known = theorem.assumed(range(len(theorem.axioms())))
    stated = [Assumed(**assumed) for assumed in claim["assumptions"]]
    if unknown := [assumed.name for assumed in stated if assumed not in known]:
        raise BadCertificate(f"its assumption {unknown[0]} is not one of the scheme's or of its family's")
    outcome = attempt(theorem, audit.settings, [known.index(assumed) for assumed in stated])
    if isinstance(outcome, Obstacle):
        if outcome.graph is not None:
            raise BadCertificate(f"it is not a theorem: {outcome.text}")
        raise Undecided(f"no proof was found from its assumptions: {outcome.text}")
    families, assumptions = " and ".join(theorem.families), plural(len(stated), "assumption")
    audit.confirm(f"z3 proves it again from its {assumptions}, for the family {families}")
    if claim["axioms"] != _axioms_digest():
        audit.leave_open(
            "that the assumptions it checked are today's: it was made with another source of them"
        )
    audit.leave_open("that the assumptions hold on its instances, which is the checker's word")
