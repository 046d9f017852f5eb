"""The log of `prove`."""

from __future__ import annotations

from typing import Any

import msgspec

from ballpress.encodings.reading import Dependence
from ballpress.verifier import solvers
from ballpress.verifier.instances.numberings import Numberings
from ballpress.verifier.loading import dependencies
from ballpress.verifier.logs.records import INCONCLUSIVE, Entry, Fields, Order, Positive, Record
from ballpress.verifier.logs.trials import LoggedTrial
from ballpress.verifier.sweeps.roles import Topic
from ballpress.verifier.tasks.certify.record import SchemeClaim, claim_of, portable, title_of
from ballpress.verifier.tasks.prove.attempt import FalseAssumption, Found, Theorem

LEAN_FILE = "theorem.lean"  # among the files of a log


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


def axioms_digest() -> str:
    modules = dependencies.closure(["ballpress.schemes.axioms.families"], {}, dependencies.engine())
    return dependencies.digest(modules.values())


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
        evidence=found.query_files() | ({LEAN_FILE: found.lean.encode()} if found.lean else {}),
    )
