"""Tuples of vertices are counted and taken by position without being listed."""

from itertools import product

import pytest

from ballpress.schemes import tuples


@pytest.mark.parametrize("sets", [[], [{3}], [{2, 0}, set()], [{5, 1}, {0, 9, 4}, {7, 2}]])
def test_the_positions_are_those_of_the_list(sets):
    members = tuples(*sets).coordinates()
    assert [members[i] for i in range(len(members))] == list(members) == list(product(*map(sorted, sets)))


def test_a_product_too_large_to_list():
    assert tuples(*[range(1000)] * 6).coordinates()[123_456_789] == (0, 0, 0, 123, 456, 789)
