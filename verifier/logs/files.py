"""The files of a log: a record in JSON, and perhaps attachments. Each is written whole or not at all."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ballpress.schemes.errors import InputError

FORMAT = 1
PARTIAL = ".partial"  # the suffix of a file that is still being written
INVENTORY = "SHA256SUMS"
INSTANCES_FILE = "instances.jsonl.gz"
LINE_WIDTH = 120


class BadCertificate(Exception):
    """A log that does not check. The message says why, and names the file if it is not the record."""


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    """Report a full disk or a missing permission as the user's to mend."""
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


@contextlib.contextmanager
def well_formed() -> Iterator[None]:
    """Blame the log if what it holds cannot be decoded."""
    try:
        yield
    except (InputError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise BadCertificate(f"its contents are not as its format requires ({error})") from None


def write_whole(path: Path, data: bytes) -> None:
    """The data is on the disk before it gets its name, so not even a power cut leaves half a file."""
    partial = path.with_name(path.name + PARTIAL)
    with writing(path):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with open(partial, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            os.replace(partial, path)
        finally:
            partial.unlink(missing_ok=True)


def keep(folder: Path, files: Mapping[str, bytes]) -> None:
    """Store attachments."""
    for name, data in files.items():
        write_whole(folder / name, data)


def attachments_of(record_path: Path) -> Path:
    return record_path.with_suffix(".files")


def _digests(folder: Path) -> dict[str, str]:
    digests = {}
    for path in sorted(folder.glob("[!.]*")):
        if path.suffix != PARTIAL and path.name != INVENTORY and path.is_file():
            with open(path, "rb") as file:
                digests[path.name] = hashlib.file_digest(file, "sha256").hexdigest()
    return digests


def inventory(folder: Path) -> dict[str, Any]:
    """List the attachments as `sha256sum` does. Returns the record's "files", which pins that list."""
    digests = _digests(folder)
    listing = "".join(f"{digest}  {name}\n" for name, digest in digests.items()).encode()
    write_whole(folder / INVENTORY, listing)
    return {"count": len(digests), "sha256": hashlib.sha256(listing).hexdigest()}


def check_inventory(folder: Path, sha256: str) -> None:
    path = folder / INVENTORY
    if not path.is_file() or hashlib.sha256(listing := path.read_bytes()).hexdigest() != sha256:
        raise BadCertificate(f"{path} is missing or was changed")
    found = _digests(folder)
    for digest, name in (line.split("  ", 1) for line in listing.decode().splitlines()):
        if name not in found:
            raise BadCertificate(f"{folder / name} is missing")
        if found[name] != digest:
            raise BadCertificate(f"{folder / name} was cut off or changed")


def checksum(record: dict[str, Any]) -> str:
    content = {key: value for key, value in record.items() if key != "checksum"}
    return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def write_record(path: Path, record: dict[str, Any]) -> None:
    """Write a record, which has a "kind" and a "verdict", with the format's number and a checksum."""
    record = json.loads(json.dumps({"ballpress_log": FORMAT, **record}))
    record["checksum"] = checksum(record)
    write_whole(path, f"{_layout(record, '')}\n".encode())


def read_record(path: Path) -> dict[str, Any]:
    try:
        record = json.loads(path.read_bytes())
    except OSError as error:
        raise BadCertificate(f"it cannot be read ({error.strerror})") from None
    except (ValueError, RecursionError) as error:
        raise BadCertificate(f"it is cut off or is not JSON ({error})") from None
    if not isinstance(record, dict) or "ballpress_log" not in record:
        raise BadCertificate("it is not a ballpress log")
    if record.get("checksum") != checksum(record):
        raise BadCertificate("it was changed after it was written: its checksum does not match")
    if record["ballpress_log"] != FORMAT:
        raise BadCertificate(
            f"it has format {record['ballpress_log']}, and this ballpress reads format {FORMAT}"
        )
    return record


def _layout(value: Any, indent: str) -> str:
    """JSON with each value on one line if it fits."""
    flat = json.dumps(value)
    if len(indent) + len(flat) <= LINE_WIDTH or not isinstance(value, dict | list):
        return flat
    inner = indent + "  "
    if isinstance(value, dict):
        lines = [f"{inner}{json.dumps(key)}: {_layout(item, inner)}" for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if not any(isinstance(item, dict | list) for item in value):
        return flat
    return "[\n" + ",\n".join(inner + _layout(item, inner) for item in value) + f"\n{indent}]"
