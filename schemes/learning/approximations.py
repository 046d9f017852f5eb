"""Least epsilon-approximations and sparse equilibria (Moran and Yehudayoff, Section 2).

The paper bounds their sizes by O(d / eps^2); here the least size is found. Whether a multiset of
size N exists is not monotone in N, so N = 1, 2, ... are tried in turn.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from math import ceil

from ballpress.schemes.errors import InputError
from ballpress.schemes.learning.exact.covers import Covers
from ballpress.schemes.learning.exact.games import Solution, solve_game
from ballpress.schemes.learning.exact.rationals import Number, fraction, probability
from ballpress.schemes.learning.masks import concept_masks, transpose
from ballpress.schemes.set_system import SetSystem


@dataclass(frozen=True)
class Multiset:
    """A least multiset of points, or of indices into `system.rows`.

    Its `error` is exact. Every size below `at_least` was ruled out in integers; those from there up
    to its own size, if any, only by HiGHS in floating point.
    """

    members: tuple[int, ...]
    error: Fraction
    at_least: int

    @property
    def size(self) -> int:
        return len(self.members)

    @property
    def least_confirmed(self) -> bool:
        return self.at_least == self.size


@dataclass(frozen=True)
class Equilibrium:
    """A uniform choice from `rows` wins at least value - eps, and one from `columns` concedes at most
    value + eps. So neither player gains more than 2 eps by deviating. `optimal` is the exact solution.
    """

    optimal: Solution
    rows: Multiset
    columns: Multiset

    @property
    def value(self) -> Fraction:
        return self.optimal.value


def approximate_points(
    system: SetSystem, epsilon: Number, weights: Iterable[Number] | None = None
) -> Multiset:
    """Theorem 2.1: fewest points that give every concept its measure to within `epsilon`.

    `weights` has one entry for each point, is scaled to sum 1, and is uniform by default.
    """
    concepts = concept_masks(system, "an approximation")
    return _approximate(concepts, _distribution(weights, system.n, "point"), epsilon)


def approximate_concepts(
    system: SetSystem, epsilon: Number, weights: Iterable[Number] | None = None
) -> Multiset:
    """Lemma 2.2: fewest concepts whose mean is within `epsilon` of the weighted mean at every point."""
    points = transpose(concept_masks(system, "an approximation"), system.n)
    return _approximate(points, _distribution(weights, len(system.rows), "concept"), epsilon)


def sparse_equilibrium(system: SetSystem, epsilon: Number) -> Equilibrium:
    """Least multisets of rows and of columns within `epsilon` of the value. Rows win at a 1."""
    slack = probability(epsilon, "epsilon")
    wins = concept_masks(system, "a game")
    optimal = solve_game(wins, system.n)
    columns = transpose(wins, system.n)
    losses = [((1 << system.n) - 1) ^ row for row in wins]
    return Equilibrium(
        optimal,
        _least_multiset(columns, [optimal.value] * system.n, len(wins), slack),
        _least_multiset(losses, [1 - optimal.value] * len(wins), system.n, slack),
    )


def _distribution(weights: Iterable[Number] | None, length: int, item: str) -> list[Fraction]:
    given = [Fraction(1)] * length if weights is None else [fraction(w, "a weight") for w in weights]
    if len(given) != length:
        raise InputError(f"one weight is needed for each {item}: expected {length}, found {len(given)}")
    total = sum(given)
    if min(given) < 0 or not total:
        raise InputError("weights must not be negative, nor all zero")
    return [weight / total for weight in given]


def _approximate(tests: list[int], distribution: list[Fraction], epsilon: Number) -> Multiset:
    """Not too high on a test means not too low on its complement."""
    measures = [sum((p for i, p in enumerate(distribution) if test >> i & 1), Fraction()) for test in tests]
    everything = (1 << len(distribution)) - 1
    return _least_multiset(
        tests + [everything ^ test for test in tests],
        measures + [1 - measure for measure in measures],
        len(distribution),
        probability(epsilon, "epsilon"),
    )


def _least_multiset(
    tests: Sequence[int], shares: Sequence[Fraction], items: int, slack: Fraction
) -> Multiset:
    """Fewest items such that each test holds its share of them, less `slack`."""
    covers = Covers(transpose(tests, items), len(tests))
    unconfirmed = []
    for size in count(1):
        answer = covers.find(size, [ceil(size * (share - slack)) for share in shares])
        if answer.chosen is not None:
            break
        if not answer.exact:
            unconfirmed.append(size)
    assert answer.chosen is not None
    held = (Fraction(sum(test >> i & 1 for i in answer.chosen), size) for test in tests)
    error = max(share - mean for share, mean in zip(shares, held))
    return Multiset(answer.chosen, error, min(unconfirmed, default=size))
