"""Re-checking a log of `certify`: its counterexamples are replayed, and its queries are posed again."""

from __future__ import annotations

from contextlib import closing, nullcontext, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from ballpress.encodings.checker import Checker
from ballpress.schemes.errors import InputError
from ballpress.schemes.reference.replays import replay
from ballpress.schemes.trial import Trial
from ballpress.verifier import solvers
from ballpress.verifier.instances.codec import decode_instance
from ballpress.verifier.instances.numberings import Numberings
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.instances.sources import in_words
from ballpress.verifier.loading import Loaded, claims
from ballpress.verifier.logs.audit import PROOF, REPLAY, Audit
from ballpress.verifier.logs.files import BadCertificate, well_formed
from ballpress.verifier.logs.queries import MissingRefutation, check_stored_refutation
from ballpress.verifier.logs.records import Entry, Versions
from ballpress.verifier.logs.trials import LoggedTrial
from ballpress.verifier.names import plural
from ballpress.verifier.options import Radius
from ballpress.verifier.tasks.certify.encoding import ENCODING
from ballpress.verifier.tasks.certify.record import CertifyRecord, SchemeClaim
from ballpress.verifier.tasks.certify.refutations import ReadRefutations
from ballpress.verifier.tasks.certify.subjects import make_subject, radius_of, source_for, stated_subject
from ballpress.verifier.workers.calls import all_results, once
from ballpress.verifier.workers.progress import Progress

_NUMBERINGS = {Numberings.ONE: "in one numbering", Numberings.ALL: "in every numbering"}


def recheck(audit: Audit[CertifyRecord]) -> None:
    record = audit.record
    loaded = confirm_claim(audit, record.claim)
    if record.counterexamples:
        _replay_all(audit, loaded)
    if record.options.proof:
        _check_refutations(audit, loaded)
    elif not record.counterexamples:
        audit.leave_open("the verdict itself, which is the solver's word: the log has no proofs")


def confirm_claim(audit: Audit[Any], claim: SchemeClaim) -> Loaded:
    """The scheme of a log, once its source, its declarations and its family are as the log says."""
    loaded = audit.load(claim.scheme, claims())
    subject = stated_subject(loaded, claim.radius)
    then, now = claim.declarations, subject.declarations()
    for key in then.keys() & now.keys() if audit.earlier else then.keys() | now.keys():
        if then.get(key) == now.get(key):
            continue
        stated = f"{key} = {then.get(key)}"
        if not (audit.earlier and audit.edited and then[key] in audit.earlier.declared(loaded.cls, key)):
            raise BadCertificate(f"it states {stated}, which is not what the scheme declares")
        audit.leave_open(f"its declaration {stated}, as shipped then: today it is {now[key]}")
    listed = audit.record.instances.family
    if listed and claim.family not in (None, listed):
        raise BadCertificate(
            f"it states the family {claim.family}, and its graphs are of the family {listed}"
        )
    audit.claim = f"{subject.describe()}; {_NUMBERINGS.get(claim.numberings, 'in the default numberings')}"
    return loaded


def replayed(loaded: Loaded, radius: Radius, recorded: Trial, renumbered: bool) -> Trial:
    """Run a recorded trial again, with the same choices and no solver.

    If another release may have `renumbered` the choices, and those do not fail as recorded, all are tried.
    """
    subject, sample = make_subject(loaded, radius_of(recorded, loaded, radius)), dict(recorded.sample)
    with suppress(InputError) if renumbered else nullcontext():
        trial = replay(subject, recorded)
        if not renumbered or _outcome(trial) == _outcome(recorded):
            return replace(trial, radius=recorded.radius)
    return Checker(subject, solvers.solver("cadical")).run(recorded.instance, sample)


def _trial_of(entry: Entry[LoggedTrial]) -> Trial:
    """A trial states some things twice, and a reader may look at either."""
    with well_formed():
        trial, instance = entry.result.trial(), decode_instance(entry.instance)
        agrees = LoggedTrial.of(trial) == entry.result
        is_realized = all(
            run.target.labels[v] == label
            for run in (trial, *trial.samples)
            for v, label in run.sample.items()
        )
    if not (agrees and is_realized and instance.n == trial.instance.n):
        raise BadCertificate(f"its counterexample on {in_words(trial.instance)} contradicts itself")
    return trial


def _replay_all(audit: Audit[CertifyRecord], loaded: Loaded) -> None:
    record, otherwise = audit.record, 0
    family = audit.family(record.instances.family or record.claim.family)
    for entry in record.counterexamples:
        recorded = _trial_of(entry)
        again = partial(replayed, loaded, record.claim.radius, recorded, audit.earlier is not None)
        what = f"its counterexample on {in_words(recorded.instance)}"
        try:
            list(source_for(loaded, Selection(graph=recorded.instance, family=family)))
            trial = once(again, recorded.instance, audit.settings)
        except InputError as error:
            raise BadCertificate(f"{what} does not replay: {error}") from None
        if trial.reason is None:
            raise BadCertificate(f"{what} does not fail when it is replayed")
        otherwise += _outcome(trial) != _outcome(recorded)
        if otherwise and not audit.earlier:
            raise BadCertificate(f"{what} fails otherwise than it says: {trial.detail}")
    audit.confirm(f"{plural(len(record.counterexamples), 'counterexample')} replayed, in plain Python")
    if otherwise:
        audit.leave_open(
            f"the code and the answer of {otherwise:,} of them: other choices fail on the sample"
        )
    audit.level = REPLAY


def _outcome(trial: Trial) -> tuple[Any, ...]:
    return trial.reason, trial.code, trial.info, trial.reconstruction, trial.offender, len(trial.samples)


def _is_older(record: CertifyRecord) -> bool:
    """Whether its run may have posed other queries."""
    return record.claim.encoding != ENCODING or record.versions != Versions.installed("cadical")


def _check_refutations(audit: Audit[CertifyRecord], loaded: Loaded) -> None:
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
            if missing := isinstance(problem, MissingRefutation) and _is_older(audit.record):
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
