from fractions import Fraction
from itertools import combinations_with_replacement

import pytest
from concept_classes import NAMED, set_systems
from hypothesis import given
from hypothesis import strategies as st

from ballpress.schemes.errors import InputError
from ballpress.schemes.learning.approximations import (
    approximate_concepts,
    approximate_points,
    sparse_equilibrium,
)
from ballpress.schemes.learning.exact import covers
from ballpress.schemes.set_system import SetSystem


@pytest.mark.parametrize(
    ("name", "points", "concepts", "value", "equilibria"),
    [
        ("singletons-5", [2, 3, 5], [2, 3, 5], "1/5", [(1, 3), (5, 4)]),
        ("warmuth", [3, 4, 5], [1, 3, 4], "3/5", [(2, 3), (2, 3)]),
        ("fano-lines", [3, 5, 6], [3, 5, 6], "3/7", [(3, 3), (3, 4)]),
    ],
)
def test_known_sizes(name, points, concepts, value, equilibria):
    system, epsilons = NAMED[name], ["1/2", "1/4", "1/8"]
    assert [approximate_points(system, epsilon).size for epsilon in epsilons] == points
    assert [approximate_concepts(system, epsilon).size for epsilon in epsilons] == concepts
    for epsilon, sizes in zip(map(Fraction, epsilons[1:]), equilibria):
        found = sparse_equilibrium(system, epsilon)
        assert (found.value, found.rows.size, found.columns.size) == (Fraction(value), *sizes)
        wins = system.matrix[list(found.rows.members)].sum(axis=0).min()
        losses = system.matrix[:, list(found.columns.members)].sum(axis=1).max()
        assert found.value - Fraction(int(wins), sizes[0]) == found.rows.error <= epsilon
        assert Fraction(int(losses), sizes[1]) - found.value == found.columns.error <= epsilon


@given(set_systems(), st.lists(st.integers(1, 5), min_size=5, max_size=5), st.integers(2, 9))
def test_approximations_are_least(system, weights, denominator):
    weights, epsilon = weights[: system.n], Fraction(1, denominator)

    def error(points):
        return max(
            abs(
                Fraction(sum(w * label for w, label in zip(weights, row)), sum(weights))
                - Fraction(sum(row[x] for x in points), len(points))
            )
            for row in system.rows
        )

    found = approximate_points(system, epsilon, weights)
    assert found.least_confirmed
    assert found.error == error(found.members) <= epsilon
    for size in range(1, found.size):
        assert min(map(error, combinations_with_replacement(range(system.n), size))) > epsilon


def test_feasibility_is_not_monotone():
    assert approximate_points(SetSystem(["01", "10"]), "1/8").members == (0, 1)  # and 3 points fail


def test_a_refusal_by_highs_alone_is_not_called_exact(monkeypatch):
    monkeypatch.setattr(covers, "SEARCH_DEPTH", 3)
    found = approximate_points(NAMED["fano-lines"], "1/8")
    assert (found.size, found.at_least, found.least_confirmed) == (6, 4, False)


@pytest.mark.parametrize("weights", [[1], [1, 2, 3], [0, 0], [2, -1], [1, "x"]])
def test_bad_weights(weights):
    with pytest.raises(InputError, match="weight"):
        approximate_points(SetSystem(["01"]), "1/8", weights)
