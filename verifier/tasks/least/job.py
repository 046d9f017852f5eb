"""`least` as a run: one answer for each instance, and in a log the evidence for each."""

from __future__ import annotations

import gzip
import hashlib
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ballpress.encodings.least.problem import Obstruction, Rules
from ballpress.encodings.least.search import Bounds
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Instance
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.instances.codec import encode_instance, fingerprint
from ballpress.verifier.instances.selection import split_options
from ballpress.verifier.instances.sources import Item, Source
from ballpress.verifier.logs.records import Entry, Fields, Natural, Order, Positive, Record
from ballpress.verifier.options import Settings
from ballpress.verifier.sweeps.roles import Observer, SweepJob, Topic
from ballpress.verifier.sweeps.sweep import sweep
from ballpress.verifier.tasks.learning.classes import AnswerJson, ConceptClass
from ballpress.verifier.tasks.least.bounds import CheckedBounds, conclusion, find_bounds
from ballpress.verifier.tasks.least.evidence import refute_obstruction
from ballpress.verifier.tasks.least.scheme_file import scheme_source
from ballpress.verifier.workers.job import Report, Unfinished

ENCODING = 1
"""Raise this when an obstruction's clauses change, since older proofs then no longer fit them."""


class LeastClaim(Fields):
    rules: Rules
    size: Natural | None
    radius: Natural | None
    encoding: int


class LeastRecord(Record):
    KIND, PASSED, FAILED = "least", "decided", "inconclusive"

    claim: LeastClaim
    orders: dict[Positive, Order[dict[str, AnswerJson]]]  # the answers, by `key_of`
    counterexamples: list[Entry[None]]
    state: None = None


def key_of(instance: Instance) -> str:
    """The name of the instance's answer in a log, and of its files."""
    return hashlib.sha256(fingerprint(instance)).hexdigest()[:16]


@dataclass
class LeastJob(SweepJob[AnswerJson]):
    rules: Rules
    size: int | None
    radius: int | None
    settings: Settings
    with_scheme: bool = False
    _files: dict[str, bytes] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.size is not None and self.size < 0:
            raise InputError("--size must not be negative")

    def run(self, instances: Sequence[Instance], report: Report) -> Iterator[AnswerJson]:
        return (self._answer(instance, report) for instance in instances)

    def _answer(self, instance: Instance, report: Report) -> AnswerJson:
        system = ConceptClass(instance, self.radius).system

        def watch(bounds: CheckedBounds) -> None:
            report(conclusion(system, self.size, bounds))

        bounds = find_bounds(system, self.rules, self.size, watch)
        answer = conclusion(system, self.size, bounds)
        if self.settings.log is not None:
            self._keep_evidence(key_of(instance), system, bounds)
        if self.with_scheme and bounds.yes:
            answer["scheme"] = scheme_source(instance, system, self.rules, bounds.yes, self.radius)
        return answer

    def _keep_evidence(self, key: str, system: SetSystem, bounds: Bounds) -> None:
        evidence = {"table": vars(bounds.yes)} if bounds.yes else {}
        if bounds.no:
            evidence[type(bounds.no).__name__.lower()] = vars(bounds.no)
        if self.settings.proof and isinstance(bounds.no, Obstruction):
            proof = refute_obstruction(system, self.rules, bounds.no)
            self._files[f"{key}.lrat.gz"] = gzip.compress(proof, mtime=0)
        self._files[f"{key}.json.gz"] = gzip.compress(json.dumps(evidence).encode(), mtime=0)

    def byproducts(self) -> dict[str, bytes] | None:
        files, self._files = self._files, {}
        return files or None


def _topic(job: LeastJob) -> Topic[AnswerJson]:
    words = [] if job.rules.labeled else ["unlabeled"]
    words += [] if job.rules.proper else ["improper"]
    numbers = {"bits": job.rules.bits or None, "size": job.size, "radius": job.radius}
    words += [f"{name}-{value}" for name, value in numbers.items() if value is not None]
    return Topic(LeastRecord, words, LeastClaim(job.rules, job.size, job.radius, ENCODING), rerun=False)


@dataclass
class _Answers(Observer[AnswerJson]):
    """Shows each answer as it comes, or else gathers them for the log."""

    job: LeastJob
    show: Callable[[Item, AnswerJson], None]

    def absorb(self, byproducts: Mapping[str, bytes]) -> Mapping[str, bytes]:
        return byproducts

    def see(self, item: Item, result: AnswerJson | Unfinished) -> None:
        if self.job.settings.log is None:
            self.show(item, self.so_far(result) if isinstance(result, Unfinished) else result)

    def summarize(self, summary: Any, instance: Instance, result: AnswerJson) -> Any:
        if self.job.settings.log is not None:
            summary = summary or {}
            summary[key_of(instance)] = result
        return summary

    def so_far(self, result: Unfinished) -> AnswerJson:
        unknown = {"least": None} if self.job.size is None else {"size": self.job.size, "enough": None}
        known = result.partial or {"at_least": 0, "at_most": None}
        return {**unknown, **known, "unfinished": result.detail}


def answer_all(job: LeastJob, source: Source, show: Callable[[Item, AnswerJson], None]) -> None:
    """Shows each answer, in the source's order. With a log, that is when the run has ended."""
    answers, is_logged = _Answers(job, show), job.settings.log is not None
    seen: list[Item] = []
    if is_logged:
        source.watchers.append(seen.append)  # the sweep does not pass on the instances that it resumes
    settings = replace(job.settings, keep_going=True, progress=job.settings.progress and is_logged)
    outcome = sweep(job, source, settings, lambda: _topic(job), answers)
    results = {
        key_of(finding.item.instance): answers.so_far(finding.result) for finding in outcome.unfinished
    }
    for summary in outcome.summaries.values():
        results.update(summary)
    for item in seen[source.shard[0] :: source.shard[1]]:
        show(item, results[key_of(item.instance)])


def least(
    *,
    labeled: bool = True,
    proper: bool = True,
    bits: int = 0,
    size: int | None = None,
    radius: int | None = None,
    **options: Any,
) -> list[AnswerJson]:
    """What `ballpress least --json` prints, one dict for each instance. `options` are those of `certify`."""
    selection, settings = split_options(options)
    answers: list[AnswerJson] = []

    def gather(item: Item, answer: AnswerJson) -> None:
        answers.append(encode_instance(item.instance) | answer)

    answer_all(LeastJob(Rules(labeled, proper, bits), size, radius, settings), selection.source(), gather)
    return answers
