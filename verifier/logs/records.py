"""The fields of a record, as types. Reading a record validates every field, and refuses unknown ones.

Each task subclasses `Record`, and narrows the fields that are `Any` here. A new field needs a default that
says what earlier logs meant. It is then left out of the file whenever it has that value.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

import msgspec

from ballpress.schemes.graph import Instance
from ballpress.verifier.instances.codec import fingerprint
from ballpress.verifier.logs.files import BadCertificate, well_formed
from ballpress.verifier.solvers import solver_version
from ballpress.verifier.version import __version__
from ballpress.verifier.workers.job import Unfinished

T = TypeVar("T")
Natural = Annotated[int, msgspec.Meta(ge=0)]
Positive = Annotated[int, msgspec.Meta(ge=1)]
Declarations = dict[str, str | int | bool | None]
EncodedInstance = dict[str, Any]  # see `instances.codec`

INCOMPLETE, INCONCLUSIVE = "incomplete", "inconclusive"


class Fields(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A part of a record."""


class Identity(Fields):
    """A scheme, lemma or question. See `Loaded.identity`."""

    name: str
    shipped: bool
    sha256: str | None  # None in a saved counterexample to a class that has no file
    sources: list[str] = msgspec.field(default_factory=list)
    values: dict[str, str] | None = None  # release 0.1.0 kept none


class Origin(Fields):
    """Which instances a run was to take. See `Source.record`."""

    source: Literal["family", "random", "single", "systems", "file", "search"]
    family: str | None = None
    labels: Positive | None = None
    up_to: Positive | None = None
    random: Positive | None = None
    order: Positive | None = None
    seed: int | None = None
    name: str | None = None
    instance: EncodedInstance | None = None
    filter: list[str] | None = None
    shard: tuple[Natural, Positive] | None = None

    def __post_init__(self) -> None:
        if self.shard and self.shard[0] >= self.shard[1]:
            raise ValueError(f"there is no shard {self.shard[0]}/{self.shard[1]}")


class RunOptions(Fields):
    """The fields of `Settings` that bear on the result."""

    solver: Literal["z3", "cadical"]
    simplify: bool
    proof: bool
    keep_going: bool


class Versions(Fields):
    ballpress: str
    solver: str

    @classmethod
    def installed(cls, solver: str) -> Versions:
        return cls(__version__, solver_version(solver))


class Digest(Fields):
    """How many instances or files there are, and which."""

    count: Natural
    sha256: str


class Digester:
    """Takes the digest of instances, one at a time."""

    def __init__(self, instances: Iterable[Instance] = ()) -> None:
        self.count, self._hash = 0, hashlib.sha256()
        for instance in instances:
            self.add(instance)

    def add(self, instance: Instance) -> None:
        self.count += 1
        self._hash.update(fingerprint(instance))

    def digest(self) -> Digest:
        return Digest(self.count, self._hash.hexdigest())


class Order(Digest, Generic[T]):
    """The instances of one order that a run has taken. They are the first of that order in the source."""

    summary: T | None = None


class Entry(Fields, Generic[T]):
    """An instance that did not pass. `index` counts from 0 among those of its `order`."""

    order: Positive
    index: Natural
    instance: EncodedInstance
    result: T


class Record(Fields):
    KIND: ClassVar[str]
    PASSED: ClassVar[str] = "certified"
    FAILED: ClassVar[str] = "refuted"

    kind: str
    verdict: str
    claim: Any
    instances: Origin
    options: RunOptions
    versions: Versions
    orders: dict[Positive, Order[Any]]
    counterexamples: list[Entry[Any]]
    unfinished: list[Entry[Unfinished]]
    state: Any = None
    all_shards: Digest | None = None
    files: Digest | None = None

    def __post_init__(self) -> None:
        listed = self.not_passed()
        if len(listed) < len(self.counterexamples) + len(self.unfinished):
            raise ValueError("an instance is listed twice")
        if any(n not in self.orders or index >= self.orders[n].count for n, index in listed):
            raise ValueError("an instance is listed that is not among those counted")

    @classmethod
    def parse(cls, data: dict[str, Any]) -> Self:
        """The record that `files.read_record` has read."""
        fields = {key: value for key, value in data.items() if key not in ("ballpress_log", "checksum")}
        with well_formed():
            record = msgspec.convert(fields, cls, str_keys=True)
        if record.kind != cls.KIND or record.verdict not in (INCOMPLETE, record.verdict_shown()):
            raise BadCertificate(f"its verdict, {record.verdict!r}, is not what its contents show")
        return record

    def to_json(self) -> dict[str, Any]:
        return msgspec.to_builtins(self, str_keys=True)

    def total(self) -> int:
        return sum(order.count for order in self.orders.values())

    def not_passed(self) -> set[tuple[int, int]]:
        """The order and the index of each counterexample and each unfinished instance."""
        return {(entry.order, entry.index) for entry in [*self.counterexamples, *self.unfinished]}

    def verdict_shown(self) -> str:
        """The verdict of a finished run with these contents."""
        if self.counterexamples:
            return self.FAILED
        return INCONCLUSIVE if self.unfinished or not self.total() else self.PASSED
