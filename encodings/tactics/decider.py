"""Deciding obligations on a batch of instances, by whichever route is likely to be quickest."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from time import process_time
from typing import TypeVar

from ballpress.encodings.kernel.queries import SampleQuery
from ballpress.encodings.obligations import Obligation, Witness
from ballpress.encodings.solver import Solver
from ballpress.encodings.tactics.sieve import Left, Sieve
from ballpress.schemes.graph import Instance
from ballpress.schemes.language.context import Context

T = TypeVar("T")
OBLIGATIONS_PER_QUERY = 16
SUSPECT_ORDER = 6  # on fewer vertices the whole query is as quick as one with its main picks fixed
FEW_OBLIGATIONS = 3  # more new ones than this mean that the simplifier gave up, not that the claim fails
REMEMBERED_ASKED = 1024


def blocks(items: Iterable[T], size: int) -> Iterator[list[T]]:
    iterator = iter(items)
    return iter(lambda: list(islice(iterator, size)), [])


class Decider:
    """Keep one for many batches: it remembers how each obligation was decided."""

    def __init__(self, solver: Solver, simplify: bool = True) -> None:
        self.solver = solver
        self.sieve = Sieve(solver) if simplify else None
        self._asked: set[Obligation] = set()
        self._settled: tuple[Instance | None, set[Obligation]] = None, set()  # by an earlier variant

    def witnesses(
        self,
        obligations: Sequence[Obligation],
        contexts: Sequence[Context],
        sample: int | None = None,
        canonical: bool = False,
    ) -> Iterator[Witness | None]:
        """For each instance, a sample that breaks an obligation, or None if they all hold.

        With a `sample`, only that one is tried. A `canonical` witness depends on nothing but the instance.
        """
        left: list[Left] = [list(obligations)] * len(contexts)
        if self.sieve is not None:
            left = self.sieve.sift(obligations, contexts, sample, canonical)
        return (self._solve(context, rest, sample, canonical) for context, rest in zip(contexts, left))

    def _solve(self, context: Context, left: Left, sample: int | None, canonical: bool) -> Witness | None:
        if isinstance(left, Witness):
            return left
        if not left:
            return None
        if self._settled[0] is not context.instance:
            self._settled = context.instance, set()
        settled = set() if canonical else self._settled[1]
        unsettled = (obligation for obligation in left if obligation not in settled)
        queries = blocks(unsettled, 1 if canonical else OBLIGATIONS_PER_QUERY)
        found = (
            self._break(context, block, sample, set() if canonical else self._asked) for block in queries
        )
        started = process_time()
        witness = next(filter(None, found), None)
        if self.sieve is not None:
            self.sieve.allowance.earn((process_time() - started) / 2)
        if witness is None and context.variant + 1 < len(context.subject.claim.variants):
            settled.update(left)
        return witness

    def _break(
        self, context: Context, obligations: Sequence[Obligation], sample: int | None, asked: set[Obligation]
    ) -> Witness | None:
        """An obligation that was always simplified away before is likely to be broken, and most quickly
        found so with its main picks fixed where the simplifier got stuck."""
        if self.sieve is None or sample is not None or context.n < SUSPECT_ORDER:
            return SampleQuery(context, self.solver, sample).break_any(obligations)
        new = [obligation for obligation in obligations if obligation not in asked]
        for obligation in new if len(new) <= FEW_OBLIGATIONS else ():
            for picks in self.sieve.suspects(obligation, context):
                if witness := SampleQuery(context, self.solver).break_any([obligation], picks):
                    return witness
        witness = SampleQuery(context, self.solver).break_any(obligations)
        if witness is None and len(asked) < REMEMBERED_ASKED:
            asked.update(new)
        return witness
