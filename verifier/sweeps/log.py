"""The log of a sweep: a record that is rewritten as the run goes, and from which the same run resumes.

The record says "incomplete" until the run ends. One that differs in anything but the bound `up_to` is
neither resumed nor replaced.
"""

from __future__ import annotations

import contextlib
import fcntl
import gzip
import hashlib
import json
import math
import os
import re
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import IO, Any

import msgspec

from ballpress.schemes.errors import InputError
from ballpress.verifier.instances.codec import encode_instance
from ballpress.verifier.instances.sources import Item, Source
from ballpress.verifier.loading.values import differences
from ballpress.verifier.logs import files
from ballpress.verifier.logs.files import INSTANCES_FILE
from ballpress.verifier.logs.records import INCOMPLETE, Digest, Digester, Origin, Record, RunOptions, Versions
from ballpress.verifier.options import Settings
from ballpress.verifier.sweeps.resuming import OtherRun, ResumableResults, entry_of
from ballpress.verifier.sweeps.roles import Topic

SAVE_SECONDS = 1.0  # the work that a crash may lose
SAVE_SHARE = 0.02  # a record that has grown large is saved less often, to stay under this share of the time
MAX_NAME = 180  # file systems allow 255 bytes


def record_path(folder: str | os.PathLike[str], words: list[str]) -> Path:
    name = "-".join(re.sub(r"[^A-Za-z0-9_]+", "-", word).strip("-") for word in dict.fromkeys(words))
    if len(name) > MAX_NAME:
        name = f"{name[:MAX_NAME]}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"
    return Path(folder, f"{name}.json")


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold a record against other runs. The system drops the lock however this process ends."""
    lock = path.with_name(f".{path.stem}.lock")
    with contextlib.ExitStack() as stack:
        with files.writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            file = stack.enter_context(open(lock, "w"))
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)  # `lockf` would not exclude other threads
                ours = os.path.samestat(os.fstat(file.fileno()), lock.stat())  # or its holder just removed it
            except (BlockingIOError, PermissionError, FileNotFoundError):
                ours = False
        if not ours:
            raise InputError(f"another run is writing {path}; wait for it, or give another --log folder")
        stack.callback(lock.unlink, missing_ok=True)
        yield


def _difference(part: str, key: str, then: Any, now: Any) -> str:
    if key in ("scheme", "question"):
        same_source = then["sha256"] == now["sha256"]
        names = same_source and differences(then.get("values", {}), now["values"])
        return f"another value of {names}" if names else f"another source of the {key}"
    return f"another version of the {key}" if key == "encoding" else f"another {key!r} in its {part}"


def _refusal(path: Path, difference: str) -> InputError:
    return InputError(
        f"{path} is the log of a run with {difference}, so it is neither resumed nor overwritten; "
        "remove it, or give another --log folder"
    )


@contextlib.contextmanager
def resuming(path: Path) -> Iterator[None]:
    try:
        yield
    except files.BadCertificate as error:
        raise InputError(f"cannot resume from {path}: {error}; remove it to start again") from None


def read_same_run(path: Path, blank: Record) -> Record:
    """The record in the file, if it is of the run that `blank` describes, but for the bound `up_to`."""
    with resuming(path):
        old = blank.parse(files.read_record(path))
    for part in ("options", "versions", "claim", "instances"):
        then, now = (json.loads(msgspec.json.encode(getattr(one, part))) for one in (old, blank))
        for key in {**then, **now}:
            if key != "up_to" and then.get(key) != now.get(key):
                raise _refusal(path, _difference(part, key, then.get(key), now.get(key)))
    return old


def blank_record(topic: Topic[Any], origin: Origin, settings: Settings) -> Record:
    return topic.record(
        kind=topic.record.KIND,
        verdict=INCOMPLETE,
        claim=topic.claim,
        instances=origin,
        options=msgspec.convert(settings, RunOptions, from_attributes=True),
        versions=Versions.installed(settings.solver),
        orders={},
        counterexamples=[],
        unfinished=[],
    )


class Log:
    """Use it in a `with` block, which holds the record against other runs and resumes from it."""

    def __init__(
        self, topic: Topic[Any], source: Source, settings: Settings, results: ResumableResults[Any]
    ) -> None:
        assert settings.log is not None
        self._topic, self._source, self._settings, self.results = topic, source, settings, results
        part, parts = source.shard
        shard = [f"shard-{part}-of-{parts}"] if parts > 1 else []
        self.path = record_path(settings.log, [topic.record.KIND, *topic.title, *source.title(), *shard])
        self._folder = files.attachments_of(self.path)
        self._blank = blank_record(topic, msgspec.convert(source.record(), Origin), settings)
        self._saved, self._due = 0, 0.0
        self._stack = contextlib.ExitStack()
        self._copy: IO[str] | None = None
        self._all_shards = Digester()
        if parts > 1:
            source.watchers.append(lambda item: self._all_shards.add(item.instance))

    def __enter__(self) -> Log:
        with contextlib.ExitStack() as stack:
            stack.enter_context(locked(self.path))
            if self.path.exists():
                self._resume(stack)
            if self._blank.options.proof and self._blank.instances.source == "file":
                self._start_copy(stack)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._stack.close()
        if isinstance(error, OtherRun):
            raise _refusal(self.path, str(error)) from None

    def _resume(self, stack: contextlib.ExitStack) -> None:
        old = read_same_run(self.path, self._blank)
        with resuming(self.path), files.well_formed():
            self.results.restore(old, self._source.orders, self._topic.decode)
        self.results.observer.restore(old.state)
        bound = self._blank.instances.up_to or math.inf
        if any(n > bound for n in old.orders):  # that record stays, and this run gets its own
            self.path = self.path.with_stem(f"{self.path.stem}-up-to-{bound}")
            stack.enter_context(locked(self.path))
            if self.path.exists():
                read_same_run(self.path, self._blank)
            larger, self._folder = self._folder, files.attachments_of(self.path)
            if larger.is_dir():
                with files.writing(self._folder):
                    shutil.copytree(larger, self._folder, dirs_exist_ok=True)

    def _start_copy(self, stack: contextlib.ExitStack) -> None:
        """Proofs are about instances, so those that `check` cannot generate are kept beside them."""
        partial = self._folder / (INSTANCES_FILE + files.PARTIAL)
        with files.writing(partial):
            self._folder.mkdir(exist_ok=True)
            self._copy = copy = gzip.open(partial, "wt", encoding="ascii")  # noqa: SIM115

        @stack.callback
        def discard() -> None:
            with contextlib.suppress(OSError):
                copy.close()
            partial.unlink(missing_ok=True)
            with contextlib.suppress(OSError):  # only if it is empty; `check` would look for its record
                self._folder.rmdir()

    def to_do(self, on_resumed: Callable[[Item], None]) -> Iterator[Item]:
        """The items of the source that still need a result."""
        results = self.results
        logged = () if self._settings.keep_going else results.failures
        below = min((finding.order for finding in logged), default=math.inf)
        must_rerun = self._topic.rerun
        for item in self._source:
            self._keep_copy(item)
            if is_known := results.knows(item):
                on_resumed(item)
            if must_rerun and results.resumed and results.is_confirmed:
                must_rerun = False
                results.rerun(self._settings)
            if not is_known and item.instance.n < below:
                yield item
            if below < math.inf and self._source.ascending and results.is_confirmed:
                return

    def require_all_logged(self) -> None:
        """At its end, the source must have given every instance that the log holds."""
        if not self.results.is_confirmed:
            raise OtherRun("other instances")

    def _keep_copy(self, item: Item) -> None:
        if self._copy:
            with files.writing(self._folder / INSTANCES_FILE):
                self._copy.write(json.dumps(encode_instance(item.instance)) + "\n")

    def attach(self, attachments: Mapping[str, bytes]) -> None:
        files.keep(self._folder, attachments)

    def checkpoint(self, now: bool = False) -> None:
        results, began = self.results, time.monotonic()
        if results.settled == self._saved:
            return
        if (now or began >= self._due) and results.is_consistent and results.is_confirmed:
            files.write_record(self.path, self._record().to_json())
            self._saved = results.settled
            self._due = began + max(SAVE_SECONDS, (time.monotonic() - began) / SAVE_SHARE)

    def finish(self) -> None:
        if self._copy:
            with files.writing(self._folder / INSTANCES_FILE):
                self._copy.close()
                os.replace(self._folder / (INSTANCES_FILE + files.PARTIAL), self._folder / INSTANCES_FILE)
        record = self._record()
        record.verdict = record.verdict_shown()
        if record.verdict == record.PASSED:
            self.attach(self._topic.evidence)
            record.all_shards = self._all_shards.digest() if record.instances.shard else None
        if self._folder.is_dir():
            record.files = Digest(**files.inventory(self._folder))
        files.write_record(self.path, record.to_json())

    def _record(self) -> Record:
        results = self.results
        return msgspec.structs.replace(
            self._blank,
            orders=results.orders(),
            counterexamples=[entry_of(f, self._topic.encode(f.result)) for f in results.failures],
            unfinished=[entry_of(f, f.result) for f in results.unfinished],
            state=self.results.observer.state(),
        )
