"""Multicovers: `total` sets, repeats allowed, of which at least needs[j] hold each element j.

A strict majority, an epsilon-approximation and a sparse strategy are all of this form. An exhaustive
search in integers comes first, and proves it when there is no cover. If that search grows too long,
HiGHS takes over: a cover from it is recounted in integers, but its "none" is only floating point.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.learning.masks import lowest, maximal, transpose, unpack

# The exhaustive search gives up after about this many operations on masks, which is under a second.
SEARCH_STEPS = 1_000_000
# The search recurses once for each set chosen, and must stay clear of Python's recursion limit.
SEARCH_DEPTH = 200


@dataclass(frozen=True)
class Answer:
    """The sorted indices of a cover, or None. `exact` is false if a None rests on HiGHS alone."""

    chosen: tuple[int, ...] | None
    exact: bool = True


class _TooLong(Exception):
    pass


class Covers:
    """Cover problems over the same sets, each a bitmask of the elements 0..width-1."""

    def __init__(self, sets: Sequence[int], width: int) -> None:
        self.indices = maximal(sets)
        self.sets = [sets[i] for i in self.indices]
        self.width = width
        self.holders = transpose(self.sets, width)
        self.steps_left = 0

    def find(self, total: int, needs: Sequence[int]) -> Answer:
        if max(needs) > total:
            return Answer(None)
        try:
            chosen, exact = self._exhaustively(total, needs), True
        except _TooLong:
            chosen = self._by_highs(total, needs)
            exact = chosen is not None
        if chosen is None:
            return Answer(None, exact)
        counts = [sum(self.sets[i] >> j & 1 for i in chosen) for j in range(self.width)]
        if len(chosen) != total or any(count < need for count, need in zip(counts, needs)):
            raise ArithmeticError("a cover fails when it is recounted in integers")
        return Answer(tuple(sorted(self.indices[i] for i in chosen)))

    def _exhaustively(self, total: int, needs: Sequence[int]) -> list[int] | None:
        if total > SEARCH_DEPTH:
            raise _TooLong
        self.steps_left = SEARCH_STEPS
        wanting = [mask_of(j for j, need in enumerate(needs) if need > times) for times in range(total)]
        return self._search(wanting, (1 << len(self.sets)) - 1, 0)

    def _search(self, wanting: list[int], allowed: int, enforced: int) -> list[int] | None:
        """len(wanting) of the `allowed` sets. wanting[i] holds the elements that need over i more.

        Every allowed set is already known to hold the elements of `enforced`.
        """
        left = len(wanting)
        if not left or not wanting[0]:
            return [0] * left
        for j in members_of(wanting[-1] & ~enforced):
            self.steps_left -= 1
            allowed &= self.holders[j]
            if not allowed:
                return None
        self.steps_left -= left + wanting[0].bit_count()
        if self.steps_left < 0:
            raise _TooLong
        # Some set must hold the scarcest element. Once a set has failed, later branches do without it.
        scarcest = min((allowed & self.holders[j] for j in members_of(wanting[0])), key=int.bit_count)
        demand = sum(map(int.bit_count, wanting))
        for i in members_of(scarcest):
            if left * self.sets[lowest(allowed)].bit_count() < demand:
                return None
            held = self.sets[i]
            rest = [more | some & ~held for some, more in pairwise(wanting)]
            if (found := self._search(rest, allowed, wanting[-1])) is not None:
                return [i, *found]
            allowed ^= 1 << i
        return None

    def _by_highs(self, total: int, needs: Sequence[int]) -> list[int] | None:
        import numpy as np
        from scipy.optimize import LinearConstraint, milp

        ones = np.ones(len(self.sets))
        covering = LinearConstraint(unpack(self.holders, len(self.sets)).astype(float), lb=needs)
        result = milp(
            0 * ones, integrality=ones, constraints=[covering, LinearConstraint(ones, total, total)]
        )
        if result.status == 2:  # infeasible
            return None
        if not result.success:
            raise ArithmeticError(f"HiGHS gave no answer: {result.message}")
        return [i for i, count in enumerate(result.x) for _ in range(round(count))]
