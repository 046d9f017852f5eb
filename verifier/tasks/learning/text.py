"""The answers of `dimension`, `approximate` and `equilibrium` in words."""

from __future__ import annotations

from collections.abc import Iterable

from ballpress.schemes.graph import Instance
from ballpress.verifier.tasks.learning.classes import AnswerJson, BallJson

_TITLES = {"vc": "VC-dimension", "dual_vc": "dual VC-dimension", "distinguishing": "distinguishing dimension"}


def dimension_text(instance: Instance, answer: AnswerJson) -> str:
    multilabel = "pivot" in answer
    parts = []
    for key in ["distinguishing"] if multilabel else ["vc", "dual_vc"]:
        value = f"at least {answer[f'{key}_at_least']}" if f"{key}_at_least" in answer else answer.get(key)
        if value is None:
            continue
        text = f"{_TITLES[key]} {value}"
        if key == "dual_vc":
            text += f" (Assouad's bound is {answer['assouad_bound']})"
        text += (
            f", shattering {_listed(instance, answer['dual_shattered' if key == 'dual_vc' else 'shattered'])}"
        )
        parts.append(text + (f" by agreement with {answer['pivot']}" if multilabel else ""))
    if "clique_number" in answer:
        parts.append(f"clique number {answer['clique_number']}")
    if "median_dimension" in answer:
        cube = answer["median_dimension"]
        parts.append("not median" if cube is None else f"median, of dimension {cube}")
    return "; ".join(parts)


def approximation_text(instance: Instance, answer: AnswerJson) -> str:
    return _multiset_text(instance, answer) if answer["size"] else ""


def equilibrium_text(instance: Instance, answer: AnswerJson) -> str:
    if answer["value"] is None:
        return ""
    sides = (f"\n  {side}: {_multiset_text(instance, answer[side])}" for side in ("rows", "columns"))
    return f"value {answer['value']}" + "".join(sides)


def _multiset_text(instance: Instance, answer: AnswerJson) -> str:
    least = (
        "the least"
        if answer["least_confirmed"]
        else f"the least by floating point; at least {answer['at_least']} by exact search"
    )
    return f"size {answer['size']} ({least}), error {answer['error']}: {_listed(instance, answer['members'])}"


def _listed(instance: Instance, members: Iterable[int | str | BallJson]) -> str:
    def name(member: int | str | BallJson) -> str:
        if isinstance(member, dict):
            return f"B({instance.name(member['centre'])}, {member['radius']})"
        return instance.name(member) if isinstance(member, int) else member

    return "{" + ", ".join(map(name, members)) + "}"
