"""`least` as a run: one answer for each instance, and in a log the evidence for each."""

from __future__ import annotations

import gzip
import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from ballpress.encodings.least.problem import Obstruction, Rules
from ballpress.encodings.least.search import Bounds
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Instance
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.instances.codec import encode_instance, fingerprint
from ballpress.verifier.instances.sources import Item, Source
from ballpress.verifier.library import split_options
from ballpress.verifier.logs.files import keep
from ballpress.verifier.tasks.learning.classes import ConceptClass, Record
from ballpress.verifier.tasks.least.evidence import prove_obstruction
from ballpress.verifier.tasks.least.finding import conclusion, find_bounds
from ballpress.verifier.tasks.least.scheme_file import scheme_source
from ballpress.verifier.workers.job import Job, Json, Unfinished
from ballpress.verifier.workers.settings import Settings
from ballpress.verifier.workers.sweep import sweep

ENCODING = 1
"""Raise this when an obstruction's clauses change, since older proofs then no longer fit them."""


def key_of(instance: Instance) -> str:
    """The name of the instance's answer in a log, and of its files."""
    return hashlib.sha256(fingerprint(instance)).hexdigest()[:16]


@dataclass
class LeastJob(Job[Record]):
    rules: Rules
    size: int | None
    radius: int | None
    settings: Settings
    with_scheme: bool = False
    _files: dict[str, bytes] = field(default_factory=dict)

    kind = "least"

    def __post_init__(self) -> None:
        if self.size is not None and self.size < 0:
            raise InputError("--size must not be negative")

    def run(self, instances: Sequence[Instance]) -> Iterator[Record]:
        return map(self._answer, instances)

    def _answer(self, instance: Instance) -> Record:
        system = ConceptClass(instance, self.radius).system

        def report(bounds: Bounds) -> None:
            self.report(conclusion(system, self.rules, self.size, bounds))

        bounds = find_bounds(system, self.rules, self.size, report)
        record = conclusion(system, self.rules, self.size, bounds)
        if self.settings.log is not None:
            self._keep_evidence(key_of(instance), system, bounds)
        if self.with_scheme and bounds.yes:
            record["scheme"] = scheme_source(system, self.rules, bounds.yes, self.radius)
        return record

    def _keep_evidence(self, key: str, system: SetSystem, bounds: Bounds) -> None:
        evidence = {"table": vars(bounds.yes)} if bounds.yes else {}
        if bounds.no:
            evidence[type(bounds.no).__name__.lower()] = vars(bounds.no)
        if self.settings.proof and isinstance(bounds.no, Obstruction):
            proof = prove_obstruction(system, self.rules, bounds.no)
            self._files[f"{key}.lrat.gz"] = gzip.compress(proof, mtime=0)
        self._files[f"{key}.json.gz"] = gzip.compress(json.dumps(evidence).encode(), mtime=0)

    def harvest(self) -> dict[str, bytes] | None:
        files, self._files = self._files, {}
        return files or None

    def absorb(self, harvest: dict[str, bytes]) -> None:
        assert self.folder
        keep(self.folder, harvest)

    def fold(self, summary: Json, instance: Instance, result: Record) -> Json:
        if self.settings.log is not None:
            summary = summary or {}
            summary[key_of(instance)] = result
        return summary

    def title(self) -> list[str]:
        words = ["unlabeled"] * (not self.rules.labeled) + ["improper"] * (not self.rules.proper)
        numbers = {"bits": self.rules.bits or None, "size": self.size, "radius": self.radius}
        return words + [f"{name}-{value}" for name, value in numbers.items() if value is not None]

    def claim(self) -> dict[str, Json]:
        return {"rules": asdict(self.rules), "size": self.size, "radius": self.radius, "encoding": ENCODING}

    def conclude(self, record: dict[str, Json]) -> None:
        if record["verdict"] == "certified":
            record["verdict"] = "decided"


def answer_all(job: LeastJob, source: Source, show: Callable[[Item, Record], None]) -> None:
    """Shows each answer, in the source's order. With a log, that is when the run has ended."""

    def record_of(result: Record | Unfinished) -> Record:
        if not isinstance(result, Unfinished):
            return result
        unknown = {"least": None} if job.size is None else {"size": job.size, "enough": None}
        known = result.partial or {"at_least": 0, "at_most": None}
        return {**unknown, **known, "unfinished": result.detail}

    settings = replace(job.settings, keep_going=True)
    if settings.log is None:
        sweep(job, source, replace(settings, progress=False), lambda item, r: show(item, record_of(r)))
        return
    seen: list[Item] = []
    source.watchers.append(seen.append)  # the sweep does not pass on the instances that it resumes
    outcome = sweep(job, source, settings)
    results = {key_of(finding.item.instance): record_of(finding.result) for finding in outcome.unfinished}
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
) -> list[Record]:
    """What `ballpress least --json` prints, one dict for each instance. `options` are those of `certify`."""
    selection, settings = split_options(options)
    records: list[Record] = []
    job = LeastJob(Rules(labeled, proper, bits), size, radius, settings)
    answer_all(
        job, selection.source(), lambda item, r: records.append({**encode_instance(item.instance), **r})
    )
    return records
