"""`hunt --search`: checks the options, resumes from the log, runs the climbs, and reports."""

from __future__ import annotations

import contextlib
import time
from dataclasses import replace
from pathlib import Path

from ballpress.schemes.errors import InputError
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.logs.files import BadCertificate, write_record
from ballpress.verifier.logs.records import INCOMPLETE, Origin
from ballpress.verifier.options import MAX_TIMEOUT, Settings
from ballpress.verifier.sweeps.log import (
    SAVE_SECONDS,
    blank_record,
    locked,
    read_same_run,
    record_path,
    resuming,
)
from ballpress.verifier.sweeps.sweep import Interrupted
from ballpress.verifier.tasks.hunt.measuring import HuntJob
from ballpress.verifier.tasks.hunt.outcome import Search
from ballpress.verifier.tasks.hunt.record import topic
from ballpress.verifier.tasks.hunt.search.climbs import LARGEST_ORDER
from ballpress.verifier.tasks.hunt.search.findings import Findings
from ballpress.verifier.tasks.hunt.search.rules import SearchRules
from ballpress.verifier.tasks.hunt.search.schedule import Schedule
from ballpress.verifier.workers.progress import Progress


def run_search(job: HuntJob, selection: Selection, settings: Settings, seconds: float, seed: int) -> Search:
    if not isinstance(seconds, int | float) or not 0 < seconds <= MAX_TIMEOUT:
        raise InputError(f"--search must be a positive number of seconds, at most {MAX_TIMEOUT:.0f}")
    findings = Findings(_rules(job, selection, seed))
    with contextlib.ExitStack() as stack:
        log = None if settings.log is None else _Log(findings.rules, settings)
        is_settled = False
        if log:
            stack.enter_context(locked(log.path))
            if log.path.exists():
                findings, is_settled = log.resume()
        progress = stack.enter_context(Progress(settings.progress))

        def tick() -> None:
            progress.show(findings.state.moves, None)
            if log and time.monotonic() >= log.due:
                log.save(findings)

        try:
            if not is_settled:
                Schedule(findings, settings, seconds).run(tick)
                _confirm_afresh(findings, settings)
        except KeyboardInterrupt:
            if log:
                log.save(findings)
            advice = "; the same command resumes from the log" if log else ""
            raise Interrupted(_how_far(findings) + advice) from None
        if log:
            log.save(findings, is_final=True)
        return _outcome(findings, log.path if log else None)


def _confirm_afresh(findings: Findings, settings: Settings) -> None:
    """A user's measure might remember a supposed value, so a worker that has seen none runs it again."""
    loaded = findings.rules.job.loaded
    try:
        if not loaded.shipped:
            findings.confirm(settings)
    except BadCertificate as error:
        raise InputError(
            f"{loaded.label} must not keep values between calls, or depend on chance: {error}"
        ) from None


def _rules(job: HuntJob, selection: Selection, seed: int) -> SearchRules:
    question = job.loaded.cls
    if selection.up_to is None:
        raise InputError("--search needs --up-to N, the most vertices that a graph may have")
    if selection.shard or selection.filter:
        raise InputError("--search takes neither --shard nor --filter; give each machine its own --seed")
    if selection.family is None and (question.family is None or question.labels is not None):
        raise InputError("--search looks among graphs, and needs --family NAME for this question")
    return SearchRules(job, selection.family, selection.up_to, seed)


class _Log:
    """Each family, bound on the order and seed has its own record. More time may be given to it later."""

    def __init__(self, rules: SearchRules, settings: Settings) -> None:
        assert settings.log is not None
        self._rules, self._settings = rules, settings
        about, family = topic(rules.job), rules.families[0].name
        seed = f"seed-{rules.seed}" if rules.seed >= 0 else f"seed-minus{rules.seed}"
        words = [*about.title, family, "search", f"up-to-{rules.up_to}", seed]
        self.path = record_path(settings.log, [about.record.KIND, *words])
        origin = Origin("search", family=family, up_to=rules.up_to, seed=rules.seed)
        self._blank = blank_record(about, origin, replace(settings, keep_going=False))
        self.due = 0.0

    def resume(self) -> tuple[Findings, bool]:
        """What the record holds, and whether that is already the answer."""
        record = read_same_run(self.path, self._blank)
        with resuming(self.path):
            findings = Findings.of_record(record, self._rules)
            findings.confirm(self._settings)
        was_shrunk = findings.is_refuted and record.verdict != INCOMPLETE
        return findings, was_shrunk and not self._settings.keep_going

    def save(self, findings: Findings, is_final: bool = False) -> None:
        record = findings.as_record(self._blank)
        if is_final:
            record.verdict = record.verdict_shown()
        write_record(self.path, record.to_json())
        self.due = time.monotonic() + SAVE_SECONDS


def _how_far(findings: Findings) -> str:
    text = f"interrupted after {findings.state.seconds:.0f} s of search"
    if findings.best and findings.is_refuted:
        return f"{text}; the smallest counterexample so far is {findings.best.graph.graph6}"
    return f"{text}, with no verdict"


def _outcome(findings: Findings, log: Path | None) -> Search:
    rules, state, job = findings.rules, findings.state, findings.rules.job
    covered = (
        f"a local search in the family {rules.families[0].name}, on at most {rules.up_to:,} vertices "
        f"(seed {rules.seed}, {state.moves:,} moves tried in {state.seconds:.1f} s)"
    )
    notes = []
    if findings.best is None:
        notes.append("no member of the family was found and measured in that time")
    if state.abandoned and not findings.is_refuted:
        notes.append(
            f"climbs given up at a graph that could not be measured: {state.abandoned:,}; see --timeout"
        )
    if rules.up_to > LARGEST_ORDER and not findings.is_refuted:
        notes.append(f"a search tries no graph with more than {LARGEST_ORDER:,} vertices")
    sweep = findings.as_sweep(log)
    return Search(
        job.loaded.label, job.loaded.cls.quantity(), job.bound, job.radius, covered, notes, sweep, state
    )
