"""The log of `certify`."""

from __future__ import annotations

import os
from dataclasses import replace
from functools import partial
from typing import Any, Literal, Self

import msgspec

from ballpress.encodings.code_sizes import CodeSizes
from ballpress.encodings.reading import Dependence
from ballpress.schemes.trial import Trial
from ballpress.verifier.instances.codec import decode_instance, encode_instance
from ballpress.verifier.instances.numberings import Numberings
from ballpress.verifier.instances.selection import name_of_family
from ballpress.verifier.instances.sources import Single
from ballpress.verifier.loading import Loaded
from ballpress.verifier.logs.files import well_formed
from ballpress.verifier.logs.records import (
    Declarations,
    Digester,
    Entry,
    Fields,
    Identity,
    Natural,
    Order,
    Positive,
    Record,
)
from ballpress.verifier.logs.trials import LoggedTrial
from ballpress.verifier.options import Radius
from ballpress.verifier.sweeps.roles import Topic
from ballpress.verifier.tasks.certify.encoding import ENCODING
from ballpress.verifier.tasks.certify.subjects import stated_subject


class SchemeClaim(Fields):
    """What was claimed of a scheme or a lemma."""

    scheme: Identity
    radius: Natural | Literal["each"] | None
    family: str | None
    declarations: Declarations
    encoding: int | str  # release 0.1.0 gave a hash of its source
    numberings: Numberings = Numberings.ONE


class CertifyState(Fields):
    """What is known of the claim from the instances that the log holds."""

    reached_lines: list[int] | None = None  # None if they are not known
    dependence: Dependence = Dependence(numbering=True)
    sizes: CodeSizes | None = None  # None if they are not known


class CertifyRecord(Record):
    KIND = "certify"

    claim: SchemeClaim
    orders: dict[Positive, Order[None]]
    counterexamples: list[Entry[LoggedTrial]]
    state: CertifyState = msgspec.field(default_factory=CertifyState)

    @classmethod
    def parse(cls, data: dict[str, Any]) -> Self:
        return super().parse(data if "orders" in data else _as_a_run(data))


class _Saved(msgspec.Struct):
    claim: dict[str, Any]
    counterexamples: tuple[dict[str, dict[str, Any]]]


def _as_a_run(data: dict[str, Any]) -> dict[str, Any]:
    """A saved counterexample has only a claim and a trial. It is read as a run on the trial's instance."""
    with well_formed():
        saved = msgspec.convert(data, _Saved)
        trial = saved.counterexamples[0]["result"]
        instance = decode_instance(trial)
    return data | {
        "claim": {"family": None, "declarations": {}, "encoding": "", **saved.claim},
        "instances": Single(instance).record(),
        "options": {"solver": "z3", "simplify": True, "proof": False, "keep_going": False},
        "versions": data.get("versions", {"ballpress": "0.1.0", "solver": ""}),
        "orders": {str(instance.n): msgspec.to_builtins(Digester([instance]).digest())},
        "counterexamples": [
            {"order": instance.n, "index": 0, "instance": encode_instance(instance), "result": trial}
        ],
        "unfinished": [],
    }


def claim_of(
    loaded: Loaded, radius: Radius, family: str | None = None, numberings: Numberings = Numberings.ONE
) -> SchemeClaim:
    return SchemeClaim(
        scheme=Identity(**loaded.identity()),
        radius=radius,
        family=family or name_of_family(loaded.cls.family),
        declarations=stated_subject(loaded, radius).declarations(),
        encoding=ENCODING,
        numberings=numberings,
    )


def title_of(loaded: Loaded, radius: Radius) -> list[str]:
    return [loaded.title(), *([] if radius is None else [f"radius-{radius}"])]


def topic(loaded: Loaded, radius: Radius, family: str | None, numberings: Numberings) -> Topic[Any]:
    claim = claim_of(loaded, radius, family, numberings)
    return Topic(CertifyRecord, title_of(loaded, radius), claim, partial(portable, loaded), LoggedTrial.trial)


def portable(loaded: Loaded, trial: Trial) -> LoggedTrial:
    """The trial for a log, with only what a replay confirms.

    The message of an exception may name the scheme's folder, and a log must not.
    """
    filename = loaded.file.filename if loaded.file else loaded.label
    folder = os.path.dirname(os.path.abspath(filename)).rstrip(os.sep)
    detail = trial.detail.replace(folder + os.sep, "") if folder else trial.detail
    return LoggedTrial.of(replace(trial, detail=detail, serving=None, tried=()))
