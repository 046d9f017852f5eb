"""The verdict on each instance: a witness against an obligation, or none if all are refuted."""

from collections.abc import Iterator, Sequence

import numpy as np

from ballpress.encodings.blocks import blocks
from ballpress.encodings.kernel.ledger import ByOrder, Ledger
from ballpress.encodings.obligations import Obligation, Witness
from ballpress.encodings.proposals import Tactic
from ballpress.encodings.solver import Solver
from ballpress.schemes.language.context import Context

OBLIGATIONS_PER_QUERY = 16
Obligations = Sequence[Obligation]
Contexts = Sequence[Context]


class Kernel:
    def __init__(self, solver: Solver, tactic: Tactic[Ledger] | None = None) -> None:
        self.solver = solver
        self.tactic = tactic
        self._last: Ledger | None = None
        self._by_order: ByOrder = {}

    def witnesses(
        self, obligations: Obligations, contexts: Contexts, sample: int | None = None, canonical: bool = False
    ) -> Iterator[Witness | None]:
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

    def _decide(self, ledger: Ledger, obligations: Obligations, canonical: bool) -> Iterator[Witness | None]:
        guesses = self.tactic.simplify(ledger, obligations, canonical) if self.tactic else {}
        remaining: list[list[Obligation]] = [[] for _ in ledger.contexts]
        for obligation in obligations:
            for position in np.flatnonzero(ledger.unrefuted(obligation.formula)).tolist():
                remaining[position].append(obligation)
        for at, (left, context) in enumerate(zip(remaining, ledger.contexts)):
            witness = guesses[at].confirmed(left, context, ledger.sample) if at in guesses else None
            yield witness or self._solve(ledger, left, at, canonical)

    def _solve(self, ledger: Ledger, left: list[Obligation], at: int, canonical: bool) -> Witness | None:
        still_open = (obligation for obligation in left if ledger.unrefuted(obligation.formula)[at])
        for block in blocks(still_open, 1 if canonical else OBLIGATIONS_PER_QUERY):
            for guess in self.tactic.guess(ledger, tuple(block), at, canonical) if self.tactic else ():
                if witness := guess.confirmed(left, ledger.contexts[at], ledger.sample):
                    return witness
            if any(ledger.unrefuted(o.formula)[at] for o in block) and (witness := ledger.solve(block, at)):
                return witness
        return None
