import random
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ballpress.schemes.errors import InputError
from ballpress.schemes.learning.exact import covers, games
from ballpress.schemes.learning.exact.rationals import probability


def assert_optimal(solution, wins, width):
    """Two distributions that guarantee the same value prove it."""
    for strategy in (solution.rows, solution.columns):
        assert sum(strategy.values()) == 1 and min(strategy.values()) > 0
    against = (sum(p for i, p in solution.rows.items() if wins[i] >> j & 1) for j in range(width))
    gains = (sum(q for j, q in solution.columns.items() if row >> j & 1) for row in wins)
    assert min(against) == solution.value == max(gains)


@given(st.lists(st.integers(0, 127), min_size=1, max_size=12))
def test_small_games(wins):
    assert_optimal(games.solve_game(wins, 7), wins, 7)


@pytest.mark.parametrize("highs_is_wrong", [False, True])
def test_a_large_game_is_exact_whatever_highs_says(highs_is_wrong, monkeypatch):
    if highs_is_wrong:
        monkeypatch.setattr(games, "_by_highs", lambda wins, width: ({3: 1}, {5: 1}))
    rng = random.Random(0)
    wins = [rng.getrandbits(30) for _ in range(40)]
    solution = games.solve_game(wins, 30)
    assert_optimal(solution, wins, 30)
    assert games.holding_below(wins, 30, solution.value) is None
    assert games.holding_below(wins, 30, solution.value + Fraction(1, 10**30)) is not None


@pytest.mark.parametrize("by_highs", [False, True])
def test_covers_agree_with_trying_every_multiset(by_highs, monkeypatch):
    if by_highs:
        monkeypatch.setattr(covers, "SEARCH_DEPTH", 0)
    rng, outcomes = random.Random(0), set()
    for _ in range(100 if by_highs else 600):
        sets, total = [rng.getrandbits(6) for _ in range(rng.randint(1, 7))], rng.randint(1, 5)
        needs = [rng.randint(-1, (total + 1) // 2) for _ in range(6)]
        good = [
            chosen
            for chosen in combinations_with_replacement(range(len(sets)), total)
            if all(sum(sets[i] >> j & 1 for i in chosen) >= need for j, need in enumerate(needs))
        ]
        answer = covers.Covers(sets, 6).find(total, needs)
        assert answer.chosen in (good or [None])
        assert answer.exact == (bool(good) or not by_highs)
        outcomes.add(bool(good))
    assert outcomes == {False, True}


def test_a_wrong_cover_from_highs_is_not_passed_on(monkeypatch):
    monkeypatch.setattr(covers, "SEARCH_DEPTH", 0)
    monkeypatch.setattr(covers.Covers, "_by_highs", lambda self, total, needs: [0, 0])
    with pytest.raises(ArithmeticError):
        covers.Covers([1, 2], 2).find(2, [1, 1])


@pytest.mark.parametrize("number", [0.1, "0.1", "1/10", " 1e-1 ", Fraction(1, 10)])
def test_numbers_are_read_as_written(number):
    assert probability(number, "epsilon") == Fraction(1, 10)


@pytest.mark.parametrize("number", ["", "a", "1/0", "nan", float("inf"), 0, 1, "-1/2", "1e-999999999"])
def test_bad_probabilities(number):
    with pytest.raises(InputError, match="epsilon must"):
        probability(number, "epsilon")
