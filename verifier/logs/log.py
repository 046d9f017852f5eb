"""The log of a sweep: a record that is rewritten as the run goes, and from which the same run resumes.

The record says "incomplete" until the run ends. One that differs in anything but the bound `up_to` is
neither resumed nor replaced.
"""

from __future__ import annotations

import contextlib
import fcntl
import hashlib
import json
import math
import os
import re
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from ballpress.schemes.errors import InputError
from ballpress.verifier import __version__
from ballpress.verifier.instances.codec import encode_instance, fingerprint
from ballpress.verifier.instances.selection import SOURCES
from ballpress.verifier.instances.sources import Item, Source
from ballpress.verifier.logs import files
from ballpress.verifier.workers.job import Job
from ballpress.verifier.workers.ledger import Ledger
from ballpress.verifier.workers.settings import Settings

SAVE_SECONDS = 1.0  # the work that a crash may lose
SAVE_SHARE = 0.02  # a record that has grown large is saved less often, to stay under this share of the time
INSTANCES_FILE = "instances.jsonl.gz"
MAX_NAME = 180  # file systems allow 255 bytes

_DIFFERENCES = {"scheme": "another source of the scheme", "encoding": "another version of the encoding"}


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
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                ours = os.path.samestat(os.fstat(file.fileno()), lock.stat())  # or its holder just removed it
            except (BlockingIOError, PermissionError, FileNotFoundError):
                ours = False
        if not ours:
            raise InputError(f"another run is writing {path}; wait for it, or give another --log folder")
        stack.callback(lock.unlink, missing_ok=True)
        yield


class Log:
    def __init__(self, job: Job[Any], source: Source, settings: Settings, ledger: Ledger[Any]) -> None:
        assert settings.log is not None
        self._job, self._source, self._ledger = job, source, ledger
        part, parts = source.shard
        shard = [f"shard-{part}-of-{parts}"] if parts > 1 else []
        self.path = record_path(settings.log, [job.kind, *job.title(), *source.title(), *shard])
        job.folder = self._folder = files.attachments_of(self.path)
        options = {name: getattr(settings, name) for name in ("solver", "simplify", "proof", "keep_going")}
        header = {"kind": job.kind, "claim": job.claim(), "instances": source.record(), "options": options}
        self._header = json.loads(json.dumps({**header, "versions": versions(settings.solver)}))
        self._saved, self._due = 0, 0.0
        self._stack = contextlib.ExitStack()
        self._copy: IO[str] | None = None
        self._whole = hashlib.sha256()
        if parts > 1:
            source.watchers.append(lambda item: self._whole.update(fingerprint(item.instance)))

    def __enter__(self) -> Log:
        with contextlib.ExitStack() as stack:
            stack.enter_context(locked(self.path))
            if self.path.exists():
                self._resume(stack)
            if self._header["options"]["proof"] and SOURCES[self._header["instances"]["source"]] is None:
                self._start_copy(stack)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def refusal(self, difference: str) -> InputError:
        return InputError(
            f"{self.path} is the log of a run with {difference}, so it is neither resumed nor overwritten; "
            "remove it, or give another --log folder"
        )

    def _resume(self, stack: contextlib.ExitStack) -> None:
        old = self._read_same_run()
        self._ledger.restore(old, self._source.orders)
        self._job.state = old.get("state")
        bound = self._header["instances"].get("up_to", math.inf)
        if any(int(n) > bound for n in old["orders"]):  # that record stays, and this run gets its own
            self.path = self.path.with_stem(f"{self.path.stem}-up-to-{bound}")
            stack.enter_context(locked(self.path))
            if self.path.exists():
                self._read_same_run()
            self._job.folder = files.attachments_of(self.path)
            if self._folder.is_dir():
                import shutil

                with files.writing(self._job.folder):
                    shutil.copytree(self._folder, self._job.folder, dirs_exist_ok=True)
            self._folder = self._job.folder

    def _read_same_run(self) -> dict[str, Any]:
        try:
            old = files.read_record(self.path)
        except files.BadCertificate as error:
            raise InputError(f"cannot resume from {self.path}: {error}; remove it to start again") from None
        for part in ("claim", "instances", "options", "versions"):
            then, now = old.get(part, {}), self._header[part]
            for key in {**then, **now}:
                if key != "up_to" and then.get(key) != now.get(key):
                    raise self.refusal(_DIFFERENCES.get(key) or f"another {key!r} in its {part}")
        return old

    def _start_copy(self, stack: contextlib.ExitStack) -> None:
        """Proofs are about instances, so those that `check` cannot generate are kept beside them."""
        import gzip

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

    def saw(self, item: Item) -> None:
        """Tell of each item of the source, whether it is resumed or not."""
        if self._copy:
            with files.writing(self._folder / INSTANCES_FILE):
                self._copy.write(json.dumps(encode_instance(item.instance)) + "\n")

    def checkpoint(self, now: bool = False) -> None:
        ledger, began = self._ledger, time.monotonic()
        if ledger.settled == self._saved:
            return
        if (now or began >= self._due) and ledger.consistent and ledger.confirmed():
            files.write_record(self.path, self._record("incomplete"))
            self._saved = ledger.settled
            self._due = began + max(SAVE_SECONDS, (time.monotonic() - began) / SAVE_SHARE)

    def finish(self) -> None:
        ledger = self._ledger
        if self._copy:
            with files.writing(self._folder / INSTANCES_FILE):
                self._copy.close()
                os.replace(self._folder / (INSTANCES_FILE + files.PARTIAL), self._folder / INSTANCES_FILE)
        record = self._record(
            "refuted" if ledger.failures else "inconclusive" if ledger.unfinished else "certified"
        )
        if self._source.shard[1] > 1 and record["verdict"] == "certified":
            record["all_shards"] = {"count": self._source.selected, "sha256": self._whole.hexdigest()}
        self._job.conclude(record)
        if self._folder.is_dir():
            record["files"] = files.inventory(self._folder)
        files.write_record(self.path, record)

    def _record(self, verdict: str) -> dict[str, Any]:
        record = {"kind": self._job.kind, "verdict": verdict, **self._header, **self._ledger.save()}
        if self._job.state is not None:
            record["state"] = self._job.state
        return record


def versions(solver: str) -> dict[str, str]:
    from ballpress.verifier.solvers import solver_version

    return {"ballpress": __version__, "solver": solver_version(solver)}
