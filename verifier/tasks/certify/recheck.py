"""Re-checking a log of `certify`: its counterexamples are replayed, and its queries are posed again."""

from __future__ import annotations

from contextlib import closing
from dataclasses import replace
from typing import Any

from ballpress.encodings.checker import Checker
from ballpress.schemes.errors import InputError
from ballpress.schemes.reference.trials import replay
from ballpress.schemes.trial import Trial
from ballpress.verifier import solvers
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.instances.sources import Item
from ballpress.verifier.loading import Loaded
from ballpress.verifier.logs.audit import PROOF, REPLAY, Audit
from ballpress.verifier.logs.files import BadCertificate
from ballpress.verifier.logs.queries import MissingRefutation, check_stored_refutation
from ballpress.verifier.logs.records import Versions
from ballpress.verifier.options import Radius
from ballpress.verifier.reports.trial_json import decode_trial
from ballpress.verifier.reports.trial_text import plural
from ballpress.verifier.tasks.certify.job import make_subject, radius_of, source_for
from ballpress.verifier.tasks.certify.record import CertifyRecord, claim_of
from ballpress.verifier.tasks.certify.refutations import ReadRefutations
from ballpress.verifier.workers.calls import all_results, once
from ballpress.verifier.workers.progress import Progress


def recheck(audit: Audit[CertifyRecord]) -> None:
    record, claim = audit.record, audit.record.claim
    loaded = audit.load(claim.scheme)
    now = claim_of(loaded, claim.radius)
    older = now.encoding != claim.encoding
    for key, value in claim.declarations.items():
        if now.declarations.get(key, value if older else None) != value:
            raise BadCertificate(f"it states {key} = {value}, which is not what the scheme declares")
    listed = record.instances.family
    if listed and claim.family not in (None, listed):
        raise BadCertificate(
            f"it states the family {claim.family}, and its graphs are of the family {listed}"
        )
    if record.counterexamples:
        for entry in record.counterexamples:
            _replay(audit, loaded, decode_trial(entry.result), older)
        audit.confirm(f"{plural(len(record.counterexamples), 'counterexample')} replayed, with no solver")
        audit.level = REPLAY
    if record.options.proof:
        _check_refutations(audit, loaded, older or record.versions != Versions.installed("cadical"))
    elif not record.counterexamples:
        audit.leave_open("the verdict itself, which is the solver's word: the log has no proofs")


def replayed(loaded: Loaded, radius: Radius, trial: Trial) -> Trial:
    """Run a recorded trial again, with the same choices and no solver."""
    indices = [choice.index for choice in trial.choices]
    subject = make_subject(loaded, radius_of(trial, loaded, radius))
    again = replay(subject, trial.instance, dict(trial.sample), trial.variant, indices)
    return replace(again, radius=trial.radius)


def _replay(audit: Audit[CertifyRecord], loaded: Loaded, recorded: Trial, older: bool) -> None:
    radius, instance = radius_of(recorded, loaded, audit.record.claim.radius), recorded.instance
    family = audit.record.instances.family or audit.record.claim.family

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


def _check_refutations(audit: Audit[CertifyRecord], loaded: Loaded, older: bool) -> None:
    items = audit.instances()
    if items is None:
        raise BadCertificate(f"the instances that its proofs are about are missing from {audit.folder}")
    job = ReadRefutations(loaded, audit.record.claim, audit.folder)
    missing = False
    with (
        Progress(audit.settings.progress) as progress,
        closing(all_results(job, items, audit.settings, bool)) as stream,
    ):
        for done, (item, problem) in enumerate(stream, 1):
            progress.show(done, item.instance.n)
            if missing := older and isinstance(problem, MissingRefutation):
                break
            if problem:
                raise problem
    if not missing:
        audit.confirm("every query, posed again from the scheme and the instances, has a proof that checks")
        audit.level = PROOF if audit.record.verdict == "certified" else audit.level
        return
    audit.confirm_instances()
    queries = sorted(audit.folder.glob("*.cnf.gz"))
    for query in queries:
        check_stored_refutation(query)
    audit.confirm(f"each of its {len(queries):,} stored queries has a proof that checks")
    audit.leave_open("that these are the scheme's queries: the log was made by another encoding")
