"""The exact value and optimal strategies of a 0/1 zero-sum game (von Neumann's minimax theorem).

Any two strategies, tested in integers against every reply, bound the value from both sides. HiGHS
gives the first pair. While the bounds differ, the best replies join the supports, and the game on
the supports is solved by the simplex method in integers. So the answer is exact whatever HiGHS returned.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from ballpress.schemes.learning.masks import unpack

# A game with at most this many entries is solved exactly in less time than a call to HiGHS takes.
SMALL_GAME = 400
# HiGHS's probabilities are rounded to multiples of one over this, which is past their accuracy.
RESOLUTION = 1 << 40

Weights = dict[int, int]
"""A mixed strategy, in proportion to positive integers."""


@dataclass(frozen=True)
class Solution:
    """`rows` wins at least `value` against every column, and `columns` holds every row to `value`."""

    value: Fraction
    rows: dict[int, Fraction]
    columns: dict[int, Fraction]


def solve_game(wins: Sequence[int], width: int) -> Solution:
    """Row i wins against column j if bit j of wins[i] is set. The row player maximises."""
    *_, (value, _, p, q) = _brackets(wins, width)
    return Solution(value, _normalised(p), _normalised(q))


def holding_below(wins: Sequence[int], width: int, threshold: Fraction) -> Weights | None:
    """A column strategy that holds every row below `threshold`, or None if the value reaches it."""
    settled = (bracket for bracket in _brackets(wins, width) if not bracket[0] < threshold <= bracket[1])
    _, upper, _, q = next(settled)
    return q if upper < threshold else None


def row_gains(wins: Sequence[int], q: Weights) -> list[int]:
    """For each row, the weight of the columns that it wins against."""
    return [sum(weight for j, weight in q.items() if row >> j & 1) for row in wins]


def _brackets(wins: Sequence[int], width: int) -> Iterator[tuple[Fraction, Fraction, Weights, Weights]]:
    """Lower and upper bounds on the value, with the strategies that prove them, until they meet."""
    if len(wins) * width <= SMALL_GAME:
        rows, columns = list(range(len(wins))), list(range(width))
        p, q = _solve_part(wins, rows, columns)
    else:
        p, q = _by_highs(wins, width)
        rows, columns = list(p), list(q)
    while True:
        against = [sum(weight for i, weight in p.items() if wins[i] >> j & 1) for j in range(width)]
        gains = row_gains(wins, q)
        lower, upper = Fraction(min(against), sum(p.values())), Fraction(max(gains), sum(q.values()))
        yield lower, upper, p, q
        if lower == upper:
            return
        rows = sorted({*rows, gains.index(max(gains))})
        columns = sorted({*columns, against.index(min(against))})
        p, q = _solve_part(wins, rows, columns)


def _solve_part(wins: Sequence[int], rows: list[int], columns: list[int]) -> tuple[Weights, Weights]:
    p, q = _simplex([[1 + (wins[i] >> j & 1) for j in columns] for i in rows])
    return _support(rows, p), _support(columns, q)


def _support(keys: Iterable[int], weights: Iterable[int]) -> Weights:
    return {key: weight for key, weight in zip(keys, weights) if weight > 0}


def _normalised(weights: Weights) -> dict[int, Fraction]:
    total = sum(weights.values())
    return {key: Fraction(weight, total) for key, weight in weights.items()}


def _by_highs(wins: Sequence[int], width: int) -> tuple[Weights, Weights]:
    import numpy as np
    from scipy.optimize import linprog

    # With 1 added to each payoff, the row strategy is the least x >= 0 that earns 1 in every column.
    payoffs = 1.0 + unpack(wins, width).T
    result = linprog(np.ones(len(wins)), A_ub=-payoffs, b_ub=-np.ones(width), options={"presolve": False})
    if not result.success:
        return {0: 1}, {0: 1}
    p, q = ([round(share * RESOLUTION) for share in x] for x in (result.x, -result.ineqlin.marginals))
    return _support(range(len(wins)), p), _support(range(width), q)


def _simplex(payoffs: list[list[int]]) -> tuple[list[int], list[int]]:
    """Optimal row and column strategies, as integer weights, for positive payoffs.

    Maximises sum(y) subject to payoffs @ y <= 1. Pivots are fraction-free, so every division is
    exact. The steepest column is tried first, and Bland's rule takes over where that would stall.
    """
    height, width = len(payoffs), len(payoffs[0])
    tableau = [[*row, 1] for row in payoffs] + [[-1] * width + [0]]
    free, basic = list(range(width)), list(range(width, width + height))
    scale, stalled = 1, False
    while improving := [j for j in range(width) if tableau[-1][j] < 0]:
        c = min(improving, key=(free if stalled else tableau[-1]).__getitem__)
        ratios = [(Fraction(row[-1], row[c]), basic[i], i) for i, row in enumerate(tableau) if row[c] > 0]
        step, _, r = min(ratios)
        pivot_row, pivot = tableau[r], tableau[r][c]
        for i, row in enumerate(tableau):
            if i != r:
                tableau[i] = [(pivot * a - row[c] * b) // scale for a, b in zip(row, pivot_row)]
                tableau[i][c] = -row[c]
        pivot_row[c], scale, stalled = scale, pivot, step == 0
        free[c], basic[r] = basic[r], free[c]
    prices = dict(zip(free, tableau[-1]))
    amounts = {variable: row[-1] for variable, row in zip(basic, tableau)}
    return [prices.get(width + i, 0) for i in range(height)], [amounts.get(j, 0) for j in range(width)]
