"""Re-checking a log of `certify`: its counterexamples are replayed, and its queries are posed again."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ballpress.encodings.checker import Checker
from ballpress.encodings.solver import Undecided
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Instance
from ballpress.schemes.reference.trials import replay
from ballpress.schemes.trial import Trial
from ballpress.verifier import solvers
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.instances.sources import Item
from ballpress.verifier.loading import Loaded
from ballpress.verifier.logs.audit import PROOF, REPLAY, Audit
from ballpress.verifier.logs.files import BadCertificate
from ballpress.verifier.logs.log import versions
from ballpress.verifier.logs.queries import MissingProof, ProofReader, check_stored_proof
from ballpress.verifier.reports.trial_json import decode_trial
from ballpress.verifier.tasks.certify.job import claim_record, make_subject, source_for
from ballpress.verifier.workers.job import Job, Unfinished
from ballpress.verifier.workers.once import once
from ballpress.verifier.workers.progress import Progress
from ballpress.verifier.workers.stream import Stream


def recheck(audit: Audit) -> None:
    record, claim = audit.record, audit.record["claim"]
    refuted = bool(record["counterexamples"])
    certified = not refuted and not record["unfinished"] and bool(record["orders"])
    if record["verdict"] != ("refuted" if refuted else "certified" if certified else None):
        raise BadCertificate(f"its verdict, {record['verdict']!r}, is not what its contents show")
    loaded = audit.load(claim["scheme"])
    now = claim_record(loaded, claim["radius"])
    older = now["encoding"] != claim["encoding"]
    for key, value in claim["declarations"].items():
        if now["declarations"].get(key, value if older else None) != value:
            raise BadCertificate(f"it states {key} = {value}, which is not what the scheme declares")
    listed = record.get("instances", {}).get("family")
    if listed and claim.get("family") not in (None, listed):
        raise BadCertificate(
            f"it states the family {claim['family']}, and its graphs are of the family {listed}"
        )
    if refuted:
        for finding in record["counterexamples"]:
            _replay(audit, loaded, decode_trial(finding["result"]), older)
        count = len(record["counterexamples"])
        audit.confirm(f"{count:,} counterexample{'s' * (count != 1)} replayed, with no solver")
        audit.level = REPLAY
    if "orders" not in record:
        return
    if record["options"]["proof"]:
        _check_proofs(audit, loaded, older or record["versions"] != versions("cadical"))
    elif certified:
        audit.leave_open("the verdict itself, which is the solver's word: the log has no proofs")


def replayed(loaded: Loaded, radius: int | None, trial: Trial) -> Trial:
    """Run a recorded trial again, with the same choices and no solver."""
    indices = [choice.index for choice in trial.choices]
    return replay(make_subject(loaded, radius), trial.instance, dict(trial.sample), trial.variant, indices)


def _replay(audit: Audit, loaded: Loaded, recorded: Trial, older: bool) -> None:
    radius, instance = audit.record["claim"]["radius"], recorded.instance
    family = audit.record.get("instances", {}).get("family") or audit.record["claim"].get("family")

    def again() -> Trial:
        if older:  # it may have numbered the choices otherwise, so all are tried
            checker = Checker(make_subject(loaded, radius), solvers.solver("cadical"))
            return checker.run(instance, dict(recorded.sample))
        return replayed(loaded, radius, recorded)

    what = f"its counterexample on {Item('', instance)}"
    try:
        list(source_for(loaded, Selection(graph=instance, family=family)))
        trial = once(again, instance, audit.settings)
    except InputError as error:
        raise BadCertificate(f"{what} does not replay: {error}") from None
    if trial.reason is None:
        raise BadCertificate(f"{what} does not fail when it is replayed")
    if not older and _outcome(trial) != _outcome(recorded):
        raise BadCertificate(f"{what} fails otherwise than it says: {trial.detail}")


def _outcome(trial: Trial) -> tuple[Any, ...]:
    return trial.reason, trial.code, trial.info, trial.reconstruction, trial.offender


class _ReadProofs(Job[BadCertificate | None]):
    def __init__(self, loaded: Loaded, radius: int | None, proofs: Path) -> None:
        self.loaded, self.radius, self.proofs = loaded, radius, proofs

    def start(self) -> None:
        self.checker = Checker(
            make_subject(self.loaded, self.radius), ProofReader(self.proofs), simplify=False
        )

    def run(self, instances: Sequence[Instance]) -> Iterator[BadCertificate | None]:
        try:
            for instance, holds in zip(instances, self.checker.check(instances), strict=True):
                yield (
                    None
                    if holds
                    else BadCertificate(f"it passes {Item('', instance)}, where the claim fails")
                )
        except BadCertificate as problem:
            yield problem

    def refutes(self, result: BadCertificate | None) -> bool:
        return result is not None


def _check_proofs(audit: Audit, loaded: Loaded, older: bool) -> None:
    items = audit.instances()
    if items is None:
        raise BadCertificate(f"the instances that its proofs are about are missing from {audit.folder}")
    job = _ReadProofs(loaded, audit.record["claim"]["radius"], audit.folder)
    missing = False
    with Progress(audit.settings.progress) as progress, Stream(job, items, audit.settings) as stream:
        for done, (item, problem) in enumerate(stream, 1):
            progress.show(done, item.instance.n)
            if isinstance(problem, Unfinished):
                raise Undecided(f"{item} {problem.detail}")
            if missing := older and isinstance(problem, MissingProof):
                break
            if problem:
                raise problem
    if not missing:
        audit.confirm("every query, posed again from the scheme and the instances, has a proof that checks")
        audit.level = PROOF if audit.record["verdict"] == "certified" else audit.level
        return
    audit.confirm_instances()
    queries = sorted(audit.folder.glob("*.cnf.gz"))
    for query in queries:
        check_stored_proof(query)
    audit.confirm(f"each of its {len(queries):,} stored queries has a proof that checks")
    audit.leave_open("that these are the scheme's queries: the log was made by another encoding")
