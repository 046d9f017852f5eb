"""One-line assertions, whose failure message is the verdict with its counterexample."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import msgspec

from ballpress.schemes.errors import InputError
from ballpress.schemes.trial import Trial
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.library import ClaimOptions, certify, keywords_of
from ballpress.verifier.loading import Spec, load_claim
from ballpress.verifier.logs.files import BadCertificate, read_record, well_formed, write_record
from ballpress.verifier.logs.releases import releases
from ballpress.verifier.options import FilePath, Radius, Settings
from ballpress.verifier.tasks.certify.recheck import replayed
from ballpress.verifier.tasks.certify.record import CertifyRecord, claim_of, portable
from ballpress.verifier.tasks.certify.running import as_run, run_sample
from ballpress.verifier.tasks.certify.subjects import radius_of
from ballpress.verifier.tasks.certify.verdicts import Certified, Refuted, Run
from ballpress.verifier.version import __version__

__tracebackhide__ = True  # pytest then shows the user's line


@keywords_of(ClaimOptions)
def assert_certified(scheme: Spec, *, radius: Radius = None, **options: Any) -> Certified:
    """Takes the keywords of `certify`, such as `up_to=8`."""
    verdict = certify(scheme, radius=radius, **options)
    if not isinstance(verdict, Certified):
        raise AssertionError(str(verdict))
    return verdict


def assert_refuted(
    scheme: Spec,
    *,
    reason: str | None = None,
    vertices: int | None = None,
    radius: Radius = None,
    **options: Any,
) -> Refuted:
    """Optionally, the smallest counterexample must have this reason and so many vertices."""
    verdict = certify(scheme, radius=radius, **options)
    if not isinstance(verdict, Refuted):
        raise AssertionError(f"expected a counterexample\n{verdict}")
    trial = verdict.counterexample.trial
    if reason not in (None, trial.reason):
        raise AssertionError(f"expected the reason {reason}\n{verdict}")
    if vertices not in (None, trial.instance.n):
        raise AssertionError(f"expected a smallest counterexample on {vertices} vertices\n{verdict}")
    return verdict


def save_counterexample(result: Refuted | Run, path: FilePath) -> None:
    """Write it as a log. `ballpress check` replays that too, if the scheme has a file."""
    run = result.counterexample if isinstance(result, Refuted) else result
    if not isinstance(run, Run) or run:
        raise InputError("there is no counterexample to save")
    loaded = run.loaded
    if loaded.named:
        claim = msgspec.to_builtins(claim_of(loaded, run.radius, run.family))
    else:
        claim = {"scheme": {"name": loaded.label, "shipped": False, "sha256": None}, "radius": run.radius}
    finding = {"result": msgspec.to_builtins(portable(loaded, run.trial))}
    versions = {"ballpress": __version__, "solver": ""}
    record = {"kind": "certify", "verdict": "refuted", "claim": claim, "versions": versions}
    write_record(Path(path), {**record, "counterexamples": [finding]})


def _saved(path: FilePath) -> tuple[CertifyRecord, list[Trial]]:
    try:
        data = read_record(Path(path))
        if data.get("kind") != CertifyRecord.KIND or not data.get("counterexamples"):
            raise InputError(f"{path} holds no counterexample")
        record = CertifyRecord.parse(data)
        with well_formed():
            return record, [entry.result.trial() for entry in record.counterexamples]
    except BadCertificate as error:
        raise InputError(f"{path}: {error}") from None


def replay_counterexample(scheme: Spec, path: FilePath) -> Run:
    """Run a saved counterexample again, with the same choices and no solver. Assert that it still fails."""
    loaded, (record, trials) = load_claim(scheme), _saved(path)
    radius, selection = record.claim.radius, Selection(family=record.claim.family)
    trial = replayed(loaded, radius, trials[0], renumbered=record.versions.ballpress in releases())
    run = as_run(trial, loaded, radius, selection)
    if run:
        raise AssertionError(f"the counterexample in {path} no longer fails\n{run.steps()}")
    return run


def assert_fixed(scheme: Spec, path: FilePath) -> None:
    """The scheme is right, for every choice, on the samples of the counterexamples in a saved file or log."""
    loaded, (record, trials) = load_claim(scheme), _saved(path)
    radius, selection = record.claim.radius, Selection(family=record.claim.family)
    for trial in trials:
        run = run_sample(
            loaded, trial.instance, trial.sample, radius_of(trial, loaded, radius), selection, Settings()
        )
        if not run:
            raise AssertionError(str(run))
