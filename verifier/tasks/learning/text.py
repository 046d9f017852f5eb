"""The answers of `dimension`, `approximate` and `equilibrium` in words."""

from __future__ import annotations

from collections.abc import Iterable

from ballpress.schemes.graph import Instance
from ballpress.verifier.tasks.learning.classes import AnswerJson, Ball

_TITLES = {"vc": "VC-dimension", "dual_vc": "dual VC-dimension", "distinguishing": "distinguishing dimension"}


def dimension_text(instance: Instance, record: AnswerJson) -> str:
    multilabel = "pivot" in record
    parts = []
    for key in ["distinguishing"] if multilabel else ["vc", "dual_vc"]:
        value = f"at least {record[f'{key}_at_least']}" if f"{key}_at_least" in record else record.get(key)
        if value is None:
            continue
        text = f"{_TITLES[key]} {value}"
        if key == "dual_vc":
            text += f" (Assouad's bound is {record['assouad_bound']})"
        text += (
            f", shattering {_listed(instance, record['dual_shattered' if key == 'dual_vc' else 'shattered'])}"
        )
        parts.append(text + (f" by agreement with {record['pivot']}" if multilabel else ""))
    if "clique_number" in record:
        parts.append(f"clique number {record['clique_number']}")
    if "median_dimension" in record:
        cube = record["median_dimension"]
        parts.append("not median" if cube is None else f"median, of dimension {cube}")
    return "; ".join(parts)


def approximation_text(instance: Instance, record: AnswerJson) -> str:
    return _multiset_text(instance, record) if record["size"] else ""


def equilibrium_text(instance: Instance, record: AnswerJson) -> str:
    if record["value"] is None:
        return ""
    sides = (f"\n  {side}: {_multiset_text(instance, record[side])}" for side in ("rows", "columns"))
    return f"value {record['value']}" + "".join(sides)


def _multiset_text(instance: Instance, record: AnswerJson) -> str:
    least = (
        "the least"
        if record["least_confirmed"]
        else f"the least by floating point; at least {record['at_least']} by exact search"
    )
    return f"size {record['size']} ({least}), error {record['error']}: {_listed(instance, record['members'])}"


def _listed(instance: Instance, members: Iterable[int | str | Ball]) -> str:
    def name(member: int | str | Ball) -> str:
        if isinstance(member, dict):
            return f"B({instance.name(member['centre'])}, {member['radius']})"
        return instance.name(member) if isinstance(member, int) else member

    return "{" + ", ".join(map(name, members)) + "}"
