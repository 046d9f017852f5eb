"""Deciding obligations on small instances, by following every realizable sample and every choice in turn.

It is exact, and needs no planning.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ballpress.encodings.blocks import blocks
from ballpress.encodings.kernel.consequences import Consequences, Reduction
from ballpress.encodings.kernel.join import LARGEST_ORDER, Join
from ballpress.encodings.kernel.ledger import Ledger
from ballpress.encodings.obligations import Obligation, Pick
from ballpress.encodings.proposals import Guess, Level, Solution, formula_of
from ballpress.encodings.tactics.budgets import REMEMBERED_OBLIGATIONS
from ballpress.encodings.tactics.ordering import DEEPEST_ON_ARRAYS
from ballpress.schemes.language.context import Context
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.evaluate import stages
from ballpress.schemes.logic.terms import Term

SUBSETS_AT_ONCE = 1 << 18  # of the vertices, over all instances; their samples take some 100 MB
MOST_STEPS = 100  # each takes a frame of the stack
RARE = 4  # an obligation that is open on this many times fewer instances than another is taken apart
MOST_PICKS = 16  # with more, the ties multiply to too many runs on even a tiny graph


def fits(obligation: Obligation, context: Context) -> bool:
    short = len(obligation.steps) <= MOST_STEPS and obligation.formula.depth <= DEEPEST_ON_ARRAYS
    return short and len(obligation.picks) <= MOST_PICKS and context.n <= LARGEST_ORDER


def enumerate_runs(
    ledger: Ledger, obligations: Sequence[Obligation], guesses: dict[int, Guess], rows: float
) -> bool:
    """Adds a guess for each instance that has none and fails, and closes the obligations on the others.

    False if it gave up, at so many rows for each instance."""
    taken = [obligation for obligation in obligations if fits(obligation, ledger.contexts[0])]
    while True:
        unbroken = without_guess(ledger, guesses)
        left = {o: wanted for o in taken if (wanted := ledger.unrefuted(o.formula) & unbroken).any()}
        if not left:
            return True
        most = max(wanted.sum() for wanted in left.values())
        common = [obligation for obligation in left if left[obligation].sum() * RARE >= most]
        taken = [obligation for obligation in left if obligation not in common]
        if not _enumerate(ledger, common, np.any([left[o] for o in common], axis=0), guesses, rows):
            return False


def _enumerate(
    ledger: Ledger, taken: Sequence[Obligation], wanted: np.ndarray, guesses: dict[int, Guess], rows: float
) -> bool:
    lists, reductions = zip(*map(_levels, taken))
    solutions = search_samples(ledger, Join(lists), wanted, rows)
    for reduction in reductions:
        ledger.conclude(reduction)
    formulas = [reduction.cases[0] for reduction in reductions]
    for position, (formula, sample, values) in (solutions or {}).items():
        broken = taken[formulas.index(formula)]
        guesses[position] = Guess(broken, broken.witness(ledger.sample or sample, values))
    return solutions is not None


def search_samples(ledger: Ledger, join: Join, wanted: np.ndarray, rows: float) -> dict[int, Solution] | None:
    """A few instances at a time, since the kernel lists their samples. None if it gave up on some."""
    solutions: dict[int, Solution] = {}
    for group in blocks(np.flatnonzero(wanted), SUBSETS_AT_ONCE >> ledger.contexts[0].n):
        found = ledger.search(join, np.isin(np.arange(len(wanted)), group), rows * len(group))
        if found is None:
            return None
        solutions |= found
    return solutions


def without_guess(ledger: Ledger, guesses: dict[int, Guess]) -> np.ndarray:
    unbroken = np.ones(len(ledger.contexts), dtype=bool)
    unbroken[list(guesses)] = False
    return unbroken


def in_stages(variables: Sequence[Term], formula: Term) -> list[Level]:
    """A level for each variable, with the conjuncts that can be tested there."""
    levels = [
        Level(variable, t.conjoin(ready)) for variable, ready in stages(variables, t.conjuncts(formula))
    ]
    return levels or [Level(None, formula)]


@lru_cache(maxsize=REMEMBERED_OBLIGATIONS)
def _levels(obligation: Obligation) -> tuple[list[Level], Reduction]:
    """The steps in the order of the run."""
    levels = []
    for step, formula in zip((*obligation.steps, obligation.goal), obligation.formulas):
        variables = (
            [v for v in step.variables if v in obligation.formula.free] if isinstance(step, Pick) else []
        )
        levels += in_stages(variables, formula)
    return levels, Consequences(obligation.formula).keep([formula_of(levels)])
