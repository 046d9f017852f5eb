"""What passes between the tactics and the kernel. None of it can close an obligation."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

import numpy as np

from ballpress.encodings.obligations import Obligation, Witness
from ballpress.schemes.language.concept_classes import sample_labels
from ballpress.schemes.language.context import Context
from ballpress.schemes.logic.evaluate import Evaluator
from ballpress.schemes.logic.terms import Term, conjoin

L = TypeVar("L", contravariant=True)  # the kernel's ledger


class Guess(NamedTuple):
    """A tactic's belief that the witness breaks the obligation."""

    obligation: Obligation
    witness: Witness

    def confirmed(self, among: Sequence[Obligation], context: Context, only: int | None) -> Witness | None:
        """The witness, if its sample is one of those in question, and its picks do break the obligation."""
        sample, preferred = self.witness
        if not any(self.obligation is own for own in among) or only not in (None, sample):
            return None
        if not any(sample & concept == sample for concept in context.concepts.masks):
            return None
        formula = self.obligation.formula
        values = {variable: preferred.get(variable.data, variable.sort.low) for variable in formula.free}
        if any(value not in context.domain(variable.sort) for variable, value in values.items()):
            return None
        evaluator = Evaluator(context, sample_labels(sample, context.n))
        return self.obligation.witness(sample, values) if evaluator.value(formula, values) else None


class Tactic(Protocol[L]):
    """It may take any steps on the ledger. If `canonical`, its guesses depend on nothing but the instance."""

    def simplify(self, ledger: L, left: Sequence[Obligation], canonical: bool, /) -> Mapping[int, Guess]:
        """Called once for a batch. The guesses are by the position of their instance."""

    def guess(self, ledger: L, left: Sequence[Obligation], at: int, canonical: bool, /) -> Iterable[Guess]:
        """Called before these obligations go to the solver, on the instance at this position."""


class Level(NamedTuple):
    """In a search, each row takes each value of the variable, if any, and must then satisfy the formula."""

    variable: Term | None
    formula: Term


class Solution(NamedTuple):
    formula: Term
    sample: int  # 0 if the search never asked about it
    values: dict[Term, int]


def first_solutions(
    formula: Term, instances: np.ndarray, samples: np.ndarray, columns: Mapping[Term, np.ndarray]
) -> dict[int, Solution]:
    """From rows that solve the formula: for each instance, the first of those with the least sample."""
    order = samples.argsort(kind="stable")
    solved, first = np.unique(instances[order], return_index=True)
    return {
        instance: Solution(formula, int(samples[row]), {v: int(column[row]) for v, column in columns.items()})
        for instance, row in zip(solved.tolist(), order[first].tolist())
    }


def formula_of(levels: Iterable[Level]) -> Term:
    return conjoin(level.formula for level in levels)
