"""The re-checking of one record: the steps that all kinds share, and the means for each kind's own."""

from __future__ import annotations

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from ballpress.schemes.errors import InputError
from ballpress.verifier import __version__
from ballpress.verifier.families import Family
from ballpress.verifier.instances.codec import decode_instance, fingerprint
from ballpress.verifier.instances.selection import Selection, rebuild
from ballpress.verifier.instances.sources import Item, Members, Source
from ballpress.verifier.loading import Loaded, Spec, load, load_claim
from ballpress.verifier.logs import files
from ballpress.verifier.logs.files import BadCertificate
from ballpress.verifier.logs.kinds import KINDS
from ballpress.verifier.logs.log import INSTANCES_FILE
from ballpress.verifier.names import resolve
from ballpress.verifier.workers.settings import Settings

RECORD, REPLAY, PROOF = LEVELS = ("record", "replay", "proof")


class Audit:
    """A kind's function raises `BadCertificate`, or says what it confirmed and raises `level` if it can."""

    def __init__(
        self,
        path: Path,
        record: dict[str, Any],
        schemes: Sequence[Spec],
        given: Selection,
        settings: Settings,
    ) -> None:
        self.path, self.record, self.settings = path, record, settings
        self.folder = files.attachments_of(path)
        self.level = RECORD
        self.confirmed: list[str] = []
        self.unconfirmed: list[str] = []
        self._schemes, self._given = schemes, given
        self._covered = False

    def confirm(self, sentence: str) -> None:
        self.confirmed.append(sentence)

    def leave_open(self, sentence: str) -> None:
        """Say what the log gives no means to confirm."""
        self.unconfirmed.append(sentence)

    def run(self) -> None:
        record = self.record
        if record["kind"] not in KINDS:
            raise BadCertificate(f"this ballpress knows no log of the kind {record['kind']!r}")
        if record["verdict"] == "incomplete":
            raise BadCertificate("it is incomplete: its run did not finish; the same command resumes it")
        if record["verdict"] == "inconclusive":
            raise BadCertificate("it is incomplete: its run was inconclusive; the same command tries again")
        if "shard" in record.get("instances", ()) and not (
            record["counterexamples"] or "all_shards" in record
        ):
            raise BadCertificate("it does not say what its shard is a part of")
        if "files" in record:
            files.check_inventory(self.folder, record["files"])
        resolve(KINDS[record["kind"]])(self)
        if "orders" in record and not self._covered:
            self.confirm_instances()

    def load(self, identity: dict[str, Any], *where: Any) -> Loaded:
        """The class of this `Loaded.identity`, shipped or named by the user, if its source is the same.

        `where` is the base, the catalog and the noun that `loading.load` takes; the default is schemes.
        """
        name = identity["name"]
        wanted = name.rpartition(":")[2]

        def find(spec: Spec) -> Loaded:
            return load(spec, where[0], where[1], where[2], wanted) if where else load_claim(spec, wanted)

        if identity["shipped"]:
            from ballpress.schemes.catalog import LEMMAS, SCHEMES

            if name not in (where[1] if where else {**SCHEMES, **LEMMAS}):
                raise BadCertificate(f"it is about {name!r}, which this ballpress does not ship")
        elif not self._schemes:
            raise InputError(
                f"it is about {name}, and a log never loads code by itself; name it with --scheme"
            )
        for spec in [name] if identity["shipped"] else self._schemes:
            loaded = find(spec)
            if (
                loaded.label.rpartition(":")[2] == wanted
                and loaded.identity()["sha256"] == identity["sha256"]
            ):
                self.confirm(f"the source of {name} has the recorded hash")
                return loaded
        origin = "the shipped one" if identity["shipped"] else "the one given with --scheme"
        raise BadCertificate(f"it is about another source of {name} than {origin}")

    def confirm_instances(self) -> None:
        """That the recorded instances are those of the claim. Logs of one family share its listing."""
        source = rebuild(self.record["instances"])
        if isinstance(source, Members) and source.record() == source.origin() and self._is_whole():
            tallies = {}
            for n in source.orders:
                if (tally := _listed(source.family, n))["count"]:
                    tallies[n] = tally
                    if str(n) not in self.record["orders"]:
                        break
            self._compare(tallies, source.describe())
        else:
            for _ in self.instances() or ():
                pass

    def instances(self) -> Iterator[Item] | None:
        """The instances that passed, or None if they were in a file that is not at hand.

        At its end, the iterator has confirmed that the recorded instances are those of the claim.
        """
        self._covered = True
        given = self._given.source() if self._given.given() else None
        source = rebuild(self.record["instances"], given)
        if source is not None:
            return self._compared(self._counted(source), source.describe)
        name = self.record["instances"]["name"]
        self.leave_open(f"that the instances are those of {name}: give them with --graphs")
        if (self.folder / INSTANCES_FILE).exists():
            return self._compared(self._stored(), lambda: f"those kept in {INSTANCES_FILE}")
        return None

    def _counted(self, source: Source) -> Iterator[Item]:
        yield from source
        if "all_shards" in self.record and self.record["all_shards"]["count"] != source.selected:
            raise BadCertificate(f"its count of the instances in all shards is not {source.selected:,}")

    def _stored(self) -> Iterator[Item]:
        import gzip
        import zlib

        try:
            with gzip.open(self.folder / INSTANCES_FILE) as lines:
                for line in lines:
                    yield Item("", decode_instance(json.loads(line)))
        except (OSError, EOFError, zlib.error) as error:
            raise BadCertificate(f"{self.folder / INSTANCES_FILE} cannot be read ({error})") from None

    def _exceptions(self) -> set[tuple[int, int]]:
        return {(f["order"], f["index"]) for f in self.record["counterexamples"] + self.record["unfinished"]}

    def _is_whole(self) -> bool:
        """Whether the run claims to have taken all its instances."""
        return bool(self.record["options"]["keep_going"]) or not self._exceptions()

    def _compared(self, items: Iterator[Item], describe: Callable[[], str]) -> Iterator[Item]:
        recorded = Counter({int(n): order["count"] for n, order in self.record["orders"].items()})
        exceptions, whole = self._exceptions(), self._is_whole()
        counts: Counter[int] = Counter()
        digests: dict[int, Any] = defaultdict(hashlib.sha256)
        for item in items:
            n = item.instance.n
            if counts[n] < recorded[n]:
                digests[n].update(fingerprint(item.instance))
                counts[n] += 1
                if (n, counts[n] - 1) not in exceptions:
                    yield item
                if not whole and counts[n] == recorded[n] and counts == recorded:
                    break
            elif whole:
                raise BadCertificate(f"it does not cover its claim: it has no result for {item}")
        self._compare({n: {"count": counts[n], "sha256": digests[n].hexdigest()} for n in counts}, describe())

    def _compare(self, tallies: dict[int, dict[str, Any]], described: str) -> None:
        record = self.record
        recorded = {int(n): order for n, order in record["orders"].items() if order["count"]}
        for n in sorted(recorded.keys() | tallies.keys()):
            stated, count = (orders.get(n, {"count": 0})["count"] for orders in (recorded, tallies))
            if stated != count:
                fault = "it does not cover its claim: " * (stated < count)
                raise BadCertificate(
                    f"{fault}it counts {stated} instances of order {n}, but there are {count}"
                )
        if others := [n for n, order in recorded.items() if tallies[n]["sha256"] != order["sha256"]]:
            if record["versions"]["ballpress"] == __version__ or record["instances"]["source"] != "family":
                raise BadCertificate(f"its instances of order {others[0]} are not those of {described}")
            self.leave_open(
                "the digests: its counts are right, but its version numbered the graphs otherwise"
            )
        else:
            total = sum(order["count"] for order in recorded.values())
            first = "" if self._is_whole() else "the first of "
            self.confirm(f"its instances, {total:,} in all, are {first}{described}")


@cache
def _listed(family: Family, order: int) -> dict[str, Any]:
    digest, count = hashlib.sha256(), 0
    for graph in family.members(order):
        digest.update(fingerprint(graph))
        count += 1
    return {"count": count, "sha256": digest.hexdigest()}
