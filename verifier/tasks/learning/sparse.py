"""Approximations and sparse equilibria of each chosen instance, as JSON."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from ballpress.schemes.errors import InputError
from ballpress.schemes.learning.approximations import (
    Multiset,
    approximate_concepts,
    approximate_points,
    sparse_equilibrium,
)
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.tasks.learning.classes import AnswerJson, ConceptClass


@dataclass(frozen=True)
class Approximation:
    keys: ClassVar[tuple[str, ...]] = ("size", "members")
    epsilon: Fraction
    of_concepts: bool = False
    weights: Sequence[str] | None = None  # numbers for points, ROW=NUMBER for concepts

    def __call__(self, concepts: ConceptClass, report: Callable[[AnswerJson], None]) -> AnswerJson:
        system = concepts.system
        if self.of_concepts:
            weights = None if self.weights is None else _row_weights(system, self.weights)
            found = _multiset(approximate_concepts(system, self.epsilon, weights), concepts)
        else:
            found = _multiset(approximate_points(system, self.epsilon, self.weights))
        return {"epsilon": str(self.epsilon), **found}


@dataclass(frozen=True)
class SparseEquilibrium:
    keys: ClassVar[tuple[str, ...]] = ("value", "rows", "columns")
    epsilon: Fraction

    def __call__(self, concepts: ConceptClass, report: Callable[[AnswerJson], None]) -> AnswerJson:
        found = sparse_equilibrium(concepts.system, self.epsilon)
        return {
            "epsilon": str(self.epsilon),
            "value": str(found.value),
            "rows": _multiset(found.rows, concepts),
            "columns": _multiset(found.columns),
        }


def _multiset(found: Multiset, rows_of: ConceptClass | None = None) -> AnswerJson:
    return {
        "size": found.size,
        "members": rows_of.concepts(found.members) if rows_of else list(found.members),
        "error": str(found.error),
        "least_confirmed": found.least_confirmed,
        "at_least": found.at_least,
    }


def _row_weights(system: SetSystem, entries: Sequence[str]) -> list[str]:
    """Concepts are named, since a class does not keep the order or the repeats of its file."""
    rows = dict.fromkeys("".join(map(str, row)) for row in system.rows)
    given: dict[str, str] = {}
    for entry in entries:
        row, equals, weight = map(str.strip, entry.partition("="))
        if not equals or row not in rows:
            raise InputError(
                f"--weights: expected a concept and its weight, as in {next(iter(rows))}=2, not {entry!r}"
            )
        if row in given:
            raise InputError(f"--weights: the concept {row} is given twice")
        given[row] = weight
    return [given.get(row, "0") for row in rows]
