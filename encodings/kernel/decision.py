"""The verdict on each instance: a witness that the kernel has confirmed, or none if it refuted everything."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Protocol

import numpy as np

from ballpress.encodings.blocks import blocks
from ballpress.encodings.kernel.ledger import ByOrder, Ledger
from ballpress.encodings.obligations import Obligation, Witness
from ballpress.encodings.proposals import Guess
from ballpress.encodings.solver import Solver
from ballpress.schemes.language.concept_classes import sample_labels
from ballpress.schemes.language.context import Context
from ballpress.schemes.logic.evaluate import Evaluator

OBLIGATIONS_PER_QUERY = 16
Obligations = Sequence[Obligation]
Verdicts = Iterator[Witness | None]


class Tactic(Protocol):
    """It may take any steps on the ledger. If `canonical`, its guesses depend on nothing but the instance."""

    def simplify(self, ledger: Ledger, left: Obligations, canonical: bool, /) -> Mapping[int, Guess]:
        """Called once for a batch. The guesses are by the position of their instance."""

    def guess(self, ledger: Ledger, left: Obligations, at: int, canonical: bool, /) -> Iterable[Guess]:
        """Called before these obligations go to the solver, on the instance at this position."""


class Kernel:
    def __init__(self, solver: Solver, tactic: Tactic | None = None) -> None:
        self.solver = solver
        self.tactic = tactic
        self._last: Ledger | None = None
        self._by_order: ByOrder = {}

    def witnesses(
        self,
        obligations: Obligations,
        contexts: Sequence[Context],
        sample: int | None = None,
        canonical: bool = False,
    ) -> Verdicts:
        """For each instance, a sample that breaks an obligation, or None if they all hold.

        With a realizable `sample`, only that one is tried. A `canonical` witness depends on nothing but the
        instance. With no tactic, so do the queries.
        """
        alike = all(c.subject is contexts[0].subject and c.n == contexts[0].n for c in contexts)
        for batch in blocks(contexts, len(contexts) if alike and self.tactic else 1):
            # The variants of a claim come in turn, and share a ledger. Mere questions about paths do not.
            if canonical or not all(obligation.reason for obligation in obligations):
                ledger = Ledger(batch, self.solver, sample, self._by_order)
            elif self._last is not None and self._last.is_about(batch, sample):
                ledger = self._last
            else:
                ledger = self._last = Ledger(batch, self.solver, sample, self._by_order)
            yield from self._decide(ledger, tuple(obligations), canonical)

    def _decide(self, ledger: Ledger, obligations: Obligations, canonical: bool) -> Verdicts:
        guesses = self.tactic.simplify(ledger, obligations, canonical) if self.tactic else {}
        remaining: list[list[Obligation]] = [[] for _ in ledger.contexts]
        for obligation in obligations:
            for position in np.flatnonzero(ledger.unrefuted(obligation.formula)).tolist():
                remaining[position].append(obligation)
        for position, left in enumerate(remaining):
            witness = _confirm(guesses[position], left, ledger, position) if position in guesses else None
            yield witness or self._solve(ledger, left, position, canonical)

    def _solve(self, ledger: Ledger, left: list[Obligation], at: int, canonical: bool) -> Witness | None:
        still_open = (obligation for obligation in left if ledger.unrefuted(obligation.formula)[at])
        for block in blocks(still_open, 1 if canonical else OBLIGATIONS_PER_QUERY):
            for guess in self.tactic.guess(ledger, tuple(block), at, canonical) if self.tactic else ():
                if witness := _confirm(guess, left, ledger, at):
                    return witness
            if witness := ledger.solve(block, at):
                return witness
        return None


def _confirm(guess: Guess, obligations: Obligations, ledger: Ledger, position: int) -> Witness | None:
    """The witness, if its sample is one of those in question, and its picks do break the obligation."""
    context, (sample, preferred) = ledger.contexts[position], guess.witness
    if not any(guess.obligation is own for own in obligations) or ledger.sample not in (None, sample):
        return None
    if not any(sample & concept == sample for concept in context.concepts.masks):
        return None
    formula = guess.obligation.formula
    values = {variable: preferred.get(variable.data, variable.sort.low) for variable in formula.free}
    if any(value not in context.domain(variable.sort) for variable, value in values.items()):
        return None
    evaluator = Evaluator(context, sample_labels(sample, context.n))
    return guess.obligation.witness(sample, values) if evaluator.value(formula, values) else None
