from fractions import Fraction
from itertools import product
from math import comb

import pytest

from ballpress.schemes.errors import InputError
from ballpress.schemes.learning.pac import PacBound, failure_bound, pac_bound


def test_known_bounds():
    assert pac_bound(1, "1/3", "1/3") == PacBound(101, 10)
    assert pac_bound(2, 0.1, 0.05) == PacBound(1038, 114)
    assert pac_bound(2, 0.5, 0.5) == PacBound(80, 9)


@pytest.mark.parametrize(("kernel", "bits"), list(product([0, 1, 5], [0, 7])))
def test_both_numbers_are_least(kernel, bits):
    for eps, delta in product(map(Fraction, ["9/10", "1/2", "1/7"]), map(Fraction, ["9/10", "1/4", "1/100"])):
        found = pac_bound(kernel, eps, delta, bits)
        # m >= 8 log2(R) / eps, with no logarithm
        power = ((2 / eps) ** (kernel + bits) / delta) ** (8 * eps.denominator)
        assert 2 ** ((found.examples - 1) * eps.numerator) < power <= 2 ** (found.examples * eps.numerator)
        union = [
            2**bits * sum(comb(m, j) * (1 - eps) ** (m - j) for j in range(kernel + 1))
            for m in range(found.union_examples + 1)
        ]
        assert min(union[:-1]) > delta >= union[-1] == failure_bound(found.union_examples, kernel, eps, bits)
        assert failure_bound(found.examples, kernel, eps, bits) <= delta


def test_rounding_cannot_move_the_bound():
    assert pac_bound(2, "1/2", Fraction(1, 2) - Fraction(1, 10**60)).examples == 81
    assert pac_bound(2, "1/2", Fraction(1, 2) + Fraction(1, 10**60)).examples == 80


def test_an_unconfirmed_union_bound_is_left_out():
    assert pac_bound(1, Fraction(1, 2**30), "1/2") == PacBound(2**38, None)


@pytest.mark.parametrize("kernel", [-1, 10**9])
def test_bad_sizes(kernel):
    with pytest.raises(InputError, match="size"):
        pac_bound(kernel, 0.1, 0.1)
