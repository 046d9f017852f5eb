"""`check`: finds the records, audits each, and confirms that shards add up."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from ballpress.encodings.solver import Undecided
from ballpress.schemes.errors import InputError
from ballpress.verifier import exits
from ballpress.verifier.instances.selection import Selection
from ballpress.verifier.loading import Spec
from ballpress.verifier.logs.audit import LEVELS, RECORD, Audit
from ballpress.verifier.logs.files import BadCertificate, attachments_of, read_record
from ballpress.verifier.logs.records import Record
from ballpress.verifier.names import resolve
from ballpress.verifier.options import Settings

# For each task, the class of its record. A task is imported only if there is a log of it.
RECORDS = {
    "certify": "ballpress.verifier.tasks.certify.record:CertifyRecord",
    "prove": "ballpress.verifier.tasks.prove.record:ProveRecord",
    "least": "ballpress.verifier.tasks.least.job:LeastRecord",
    "hunt": "ballpress.verifier.tasks.hunt.record:HuntRecord",
}
# From the best to the worst, with their exit codes.
STATUSES = {
    "checked": exits.OK,
    "inconclusive": exits.INCONCLUSIVE,
    "not checked": exits.BAD_INPUT,
    "failed": exits.REFUTED,
}
_LEVEL_WORDS = {"record": "as a record", "replay": "by replay", "proof": "as a proof", "lean": "by Lean"}


@dataclass(frozen=True)
class Inspection:
    """What became of one record, or of one set of shards."""

    path: str
    status: str
    level: str | None = None
    verdict: str | None = None  # the record's own
    confirmed: list[str] = field(default_factory=list)
    unconfirmed: list[str] = field(default_factory=list)
    problem: str | None = None
    claim: str | None = None

    def __str__(self) -> str:
        if self.level is None:
            return f"{self.status.upper()}: {self.path}: {self.problem}"
        lines = [
            f"{self.status.upper()} {_LEVEL_WORDS[self.level]}: {self.path} (its verdict: {self.verdict})"
        ]
        lines += [f"  claim: {self.claim}"] if self.claim else []
        lines += [f"  confirmed: {sentence}" for sentence in self.confirmed]
        lines += [f"  not confirmed: {sentence}" for sentence in self.unconfirmed]
        return "\n".join(lines + ([f"  {self.problem}"] if self.problem else []))


@dataclass(frozen=True, repr=False)
class CheckReport:
    """True if all that the logs hold was confirmed. `level` is the lowest that any of them reached."""

    logs: list[Inspection]

    @property
    def status(self) -> str:
        return max((log.status for log in self.logs), key=list(STATUSES).index)

    @property
    def level(self) -> str | None:
        return min((log.level for log in self.logs), key=[None, *LEVELS].index)

    @property
    def exit_code(self) -> int:
        return STATUSES[self.status]

    def to_json(self) -> dict[str, Any]:
        return {"verdict": self.status, "level": self.level, "logs": [vars(log) for log in self.logs]}

    def __bool__(self) -> bool:
        return self.status == "checked"

    def __repr__(self) -> str:
        return "\n".join(map(str, self.logs))


def check_logs(
    paths: Iterable[str | os.PathLike[str]],
    schemes: Sequence[Spec],
    given: Selection,
    settings: Settings,
    need_proof: bool = False,
    each: Callable[[Inspection], None] = lambda inspection: None,
) -> CheckReport:
    logs: list[Inspection] = []
    shards: list[tuple[Record, Inspection]] = []
    for path in _records(paths):
        try:
            audit = Audit(path, _read(path), schemes, given, settings)
            logs.append(_inspect(audit, need_proof))
            if logs[-1].level and audit.record.instances.shard:
                shards.append((audit.record, logs[-1]))
        except BadCertificate as error:
            logs.append(Inspection(str(path), "failed", problem=str(error)))
        each(logs[-1])
    for inspection in _unions(shards):
        logs.append(inspection)
        each(inspection)
    return CheckReport(logs)


def _records(paths: Iterable[str | os.PathLike[str]]) -> list[Path]:
    found: dict[Path, Path] = {}
    for path in map(Path, paths):
        if not path.exists():
            raise InputError(f"there is no file or folder {path}")
        records = sorted(_records_in(path)) if path.is_dir() else [path]
        if not records:
            raise InputError(f"nothing was checked, since {path} holds no log")
        found.update((record.resolve(), record) for record in records)
    if not found:
        raise InputError("nothing was checked, since no log was named")
    return list(found.values())


def _records_in(folder: Path) -> set[Path]:
    """Attachments stand for their record too, so that a missing one is noticed."""
    records = set()
    for path in folder.glob("[!.]*"):
        if path.suffix == ".json" or path == attachments_of(path):
            records.add(path.with_suffix(".json"))
        elif path.is_dir() and not path.is_symlink():
            records |= _records_in(path)
    return records


def _read(path: Path) -> Record:
    data = read_record(path)
    kind = data.get("kind")
    if not isinstance(kind, str) or kind not in RECORDS:
        raise BadCertificate(f"this ballpress knows no log of the kind {kind!r}")
    return resolve(RECORDS[kind]).parse(data)


def _inspect(audit: Audit[Any], need_proof: bool) -> Inspection:
    path = str(audit.path)
    recheck = resolve(f"ballpress.verifier.tasks.{audit.record.KIND}.recheck:recheck")
    try:
        audit.run(recheck)
    except InputError as error:
        return Inspection(path, "not checked", problem=str(error))
    except Undecided as error:
        return Inspection(path, "inconclusive", problem=str(error))
    except (KeyError, TypeError, ValueError, AttributeError, IndexError) as error:
        raise BadCertificate(f"its contents are not as its format requires ({error!r})") from None
    lacking = need_proof and audit.level == RECORD
    return Inspection(
        path,
        "inconclusive" if lacking else "checked",
        audit.level,
        audit.record.verdict,
        audit.confirmed,
        audit.unconfirmed,
        "--proof asks for more than a record" if lacking else None,
        audit.claim,
    )


def _unions(shards: list[tuple[Record, Inspection]]) -> Iterable[Inspection]:
    """One inspection for the shards of each claim, unless one of them settles it with a counterexample."""
    groups = defaultdict(list)
    for record, inspection in shards:
        whole = msgspec.structs.replace(record.instances, shard=None)
        key = [record.kind, record.claim, whole, _shard(record)[1]]
        groups[msgspec.json.encode(key, order="sorted")].append((record, inspection))
    for group in groups.values():
        if not any(record.counterexamples for record, _ in group):
            for digest in {repr(record.all_shards): record.all_shards for record, _ in group}.values():
                yield _union([(record, log) for record, log in group if record.all_shards == digest])


def _shard(record: Record) -> tuple[int, int]:
    return record.instances.shard or (0, 1)


def _union(group: list[tuple[Record, Inspection]]) -> Inspection:
    first, inspection = group[0]
    assert first.all_shards
    parts, total = _shard(first)[1], first.all_shards.count
    name = f"the {parts} shards that {inspection.path} is one of"
    counts = {_shard(record)[0]: record.total() for record, _ in group}
    for part in range(min(parts, total)):  # any further ones are empty
        if counts.get(part) != len(range(part, total, parts)):
            problem = f"they do not cover the claim: no complete log of shard {part}/{parts} was given"
            return Inspection(name, "failed", problem=problem)
    level = CheckReport([inspection for _, inspection in group]).level
    return Inspection(name, "checked", level, first.verdict, [f"together they cover all {total:,} instances"])
