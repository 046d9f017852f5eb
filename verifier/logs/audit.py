"""The re-checking of one record: the steps that all tasks share, and the means for each task's own."""

from __future__ import annotations

import gzip
import json
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from ballpress.schemes.errors import InputError
from ballpress.verifier.families import Family, family
from ballpress.verifier.instances.codec import decode_instance
from ballpress.verifier.instances.selection import Selection, rebuild
from ballpress.verifier.instances.sources import Item, Members, Source
from ballpress.verifier.loading import Kind, Loaded, Spec, load
from ballpress.verifier.loading.values import SHIPPED, differences
from ballpress.verifier.logs import files
from ballpress.verifier.logs.files import INSTANCES_FILE, BadCertificate
from ballpress.verifier.logs.records import (
    INCOMPLETE,
    INCONCLUSIVE,
    Digest,
    Digester,
    Identity,
    Origin,
    Record,
)
from ballpress.verifier.logs.releases import releases
from ballpress.verifier.options import Settings

LEVELS = RECORD, REPLAY, PROOF, LEAN = ("record", "replay", "proof", "lean")
T = TypeVar("T", bound=Record)


class Audit(Generic[T]):
    """A task's `recheck` raises `BadCertificate`, or says what it confirmed and raises `level` if it can."""

    def __init__(
        self, path: Path, record: T, schemes: Sequence[Spec], given: Selection, settings: Settings
    ) -> None:
        self.path, self.record, self.settings = path, record, settings
        self.folder = files.attachments_of(path)
        self.level = RECORD
        self.claim = ""  # in words
        self.earlier = releases().get(record.versions.ballpress)  # the release that wrote it, if not this one
        self.edited = False  # whether shipped modules among its sources have changed since
        self.confirmed: list[str] = []
        self.unconfirmed: list[str] = []
        self._schemes, self._given = schemes, given
        self._covered = False
        self._families: dict[str, Family] = {}  # the user's own, by their names in the log

    def confirm(self, sentence: str) -> None:
        self.confirmed.append(sentence)

    def leave_open(self, sentence: str) -> None:
        """Say what the log gives no means to confirm."""
        self.unconfirmed.append(sentence)

    def run(self, recheck: Callable[[Audit[T]], None]) -> None:
        record = self.record
        if record.verdict == INCOMPLETE:
            raise BadCertificate("it is incomplete: its run did not finish; the same command resumes it")
        if record.verdict == INCONCLUSIVE:
            raise BadCertificate("it is incomplete: its run was inconclusive; the same command tries again")
        if record.instances.shard and not (record.counterexamples or record.all_shards):
            raise BadCertificate("it does not say what its shard is a part of")
        if record.files:
            files.check_inventory(self.folder, record.files.sha256)
        recheck(self)
        origin = record.instances
        if not self._covered and not (origin.source == "search" and record.kind == "hunt"):
            self.confirm_instances()  # a search claims to cover none
        largest = max(record.orders, default=0)
        if origin.source == "family" and self.family(origin.family).rests_on_mark(largest):
            self.leave_open("the mark @hereditary on the larger graphs, whose listing rests on it")

    def load(self, identity: Identity, kind: Kind) -> Loaded:
        """The class of this `Loaded.identity`, shipped or named by the user, if its source is the same."""
        name = identity.name
        wanted = name.rpartition(":")[2]
        if identity.shipped:
            if name not in kind.catalog:
                raise BadCertificate(f"it is about {name!r}, which this ballpress does not ship")
        elif not self._schemes:
            raise InputError(
                f"it is about {name}, and a log never loads code by itself; name it with --scheme"
            )
        for spec in [name] if identity.shipped else self._schemes:
            loaded = load(spec, kind, wanted)
            if loaded.label.rpartition(":")[2] == wanted and self._has_source(identity, loaded):
                if callable(loaded.cls.family):
                    self._note_family(loaded, identity)
                return loaded
        origin = "the shipped one" if identity.shipped else "the one given with --scheme"
        raise BadCertificate(f"it is about another source of {name} than {origin}")

    def _note_family(self, loaded: Loaded, identity: Identity) -> None:
        """The class's own predicate. Their file may have had another name when the log was written."""
        own = family(loaded.cls.family)
        place, _, function = own.name.rpartition(":")
        if place == loaded.short_label.rpartition(":")[0]:
            place = identity.name.rpartition(":")[0]
        self._families[f"{place}:{function}"] = replace(own, name=f"{place}:{function}")

    def family(self, name: str | None) -> Any:
        """The `Family` of a name in the log: a shipped one, or one whose predicate the user has named."""
        if name is None or ":" not in name:
            with files.well_formed():
                return name and family(name)
        if name not in self._families:
            named = self._given.family and family(self._given.family)
            if not named or named.name.rpartition(":")[1:] != name.rpartition(":")[1:]:
                raise InputError(
                    f"it is about the family {name}, and a log never loads code by itself; "
                    "name it with --family"
                )
            self._families[name] = replace(named, name=name)
        return self._families[name]

    def _has_source(self, recorded: Identity, loaded: Loaded) -> bool:
        now, name = Identity(**loaded.identity()), recorded.name
        if recorded.sha256 == now.sha256:
            self.confirm(f"the source of {name} has the recorded hash")
        elif self.earlier and self.earlier.had_source(recorded, loaded):
            self.edited, version = True, self.record.versions.ballpress
            self.confirm(
                f"the source of {name} has the recorded hash, with the modules that {version} shipped"
            )
            self.leave_open(f"that {name} means today what it meant then: those modules have changed since")
        else:
            return False
        if recorded.values is None and self.earlier:
            return True
        then, today = (
            {k: v for k, v in (one.values or {}).items() if k != SHIPPED or not self.edited}
            for one in (recorded, now)
        )
        if names := differences(then, today):
            raise BadCertificate(f"its run of {name} had another value of {names} than the source gives here")
        return True

    def _source(self, given: Source | None = None) -> Source | None:
        origin = msgspec.to_builtins(self.record.instances)
        families = {name: self.family(name) for name in [origin.get("family"), *origin.get("filter", ())]}
        with files.well_formed():
            source = rebuild(origin, given, families)
        if (
            source
            and source is not given
            and msgspec.convert(source.record(), Origin) != self.record.instances
        ):
            raise BadCertificate(f"its instances are described as no run describes them: {origin}")
        return source

    def confirm_instances(self) -> None:
        """That the recorded instances are those of the claim. Logs of one family share its listing."""
        source = self._source()
        if isinstance(source, Members) and source.record() == source.origin() and self._is_whole():
            for n in source.orders:  # one at a time, since a false bound may be far too large to list
                self._compare_count(n, _members(source.family, n).count)
            self._compare({n: _members(source.family, n) for n in source.orders}, source.describe())
        else:
            for _ in self.instances() or ():
                pass

    def instances(self) -> Iterator[Item] | None:
        """The instances that passed, or None if they were in a file that is not at hand.

        At its end, the iterator has confirmed that the recorded instances are those of the claim.
        """
        self._covered = True
        given = replace(self._given, family=None).source() if self._given.given() else None
        source = self._source(given)
        if source is not None:
            return self._compared(self._counted(source), source.describe)
        name = self.record.instances.name
        self.leave_open(f"that the instances are those of {name}: give them with --graphs")
        if (self.folder / INSTANCES_FILE).exists():
            return self._compared(self._stored(), lambda: f"those kept in {INSTANCES_FILE}")
        return None

    def _counted(self, source: Source) -> Iterator[Item]:
        yield from source
        if self.record.all_shards and self.record.all_shards.count != source.selected:
            raise BadCertificate(f"its count of the instances in all shards is not {source.selected:,}")

    def _stored(self) -> Iterator[Item]:
        try:
            with gzip.open(self.folder / INSTANCES_FILE) as lines:
                for line in lines:
                    yield Item(decode_instance(json.loads(line)))
        except (OSError, EOFError, zlib.error) as error:
            raise BadCertificate(f"{self.folder / INSTANCES_FILE} cannot be read ({error})") from None

    def _is_whole(self) -> bool:
        """Whether the run claims to have taken all its instances."""
        return self.record.options.keep_going or not self.record.not_passed()

    def _compared(self, items: Iterator[Item], describe: Callable[[], str]) -> Iterator[Item]:
        recorded, not_passed, whole = self.record.orders, self.record.not_passed(), self._is_whole()
        found: defaultdict[int, Digester] = defaultdict(Digester)
        awaited = self.record.total()
        for item in items:
            n = item.instance.n
            if n in recorded and (index := found[n].count) < recorded[n].count:
                found[n].add(item.instance)
                awaited -= 1
                if (n, index) not in not_passed:
                    yield item
                if not whole and not awaited:
                    break
            elif whole:
                raise BadCertificate(f"it does not cover its claim: it has no result for {item}")
        self._compare({n: digester.digest() for n, digester in found.items()}, describe())

    def _compare_count(self, n: int, count: int) -> None:
        stated = self.record.orders[n].count if n in self.record.orders else 0
        if stated != count:
            fault = "it does not cover its claim: " if stated < count else ""
            raise BadCertificate(f"{fault}it counts {stated} instances of order {n}, but there are {count}")

    def _compare(self, found: dict[int, Digest], described: str) -> None:
        record = self.record
        for n in sorted(record.orders.keys() | found.keys()):
            self._compare_count(n, found[n].count if n in found else 0)
        others = [n for n, order in record.orders.items() if order.count and order.sha256 != found[n].sha256]
        if not others:
            first = "" if self._is_whole() else "the first of "
            self.confirm(f"its instances, {record.total():,} in all, are {first}{described}")
        elif not self.earlier or record.instances.source != "family":
            raise BadCertificate(f"its instances of order {others[0]} are not those of {described}")
        else:
            self.leave_open(
                "the digests: its counts are right, but its version numbered the graphs otherwise"
            )


@cache
def _members(family: Family, order: int) -> Digest:
    return Digester(family.members(order)).digest()
