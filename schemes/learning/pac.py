"""Compression implies learnability (Littlestone and Warmuth; Theorem 1.2 of Moran and Yehudayoff).

Compress m independent examples and reconstruct. With a kernel of at most k points and side
information from a set I, the error exceeds eps with probability at most

    U(m) = |I| * sum over j <= k of binom(m, j) * (1 - eps)^(m - j).

The theorem gives a closed form for an m with U(m) <= delta. The least such m is much smaller.
"""

from bisect import bisect_left
from dataclasses import dataclass
from decimal import Decimal, localcontext
from fractions import Fraction
from math import ceil, comb, exp, log, log1p

from ballpress.schemes.errors import InputError
from ballpress.schemes.learning.exact.rationals import Number, probability

# U(m) is a fraction of about m * log2(denominator of eps) bits. This many take a few seconds.
EXACT_BITS = 4_000_000
# (2 / eps)^size is written out in full. Past this size it is slow, and the bound is of no use.
SIZE_LIMIT = 100_000


@dataclass(frozen=True)
class PacBound:
    """`examples` is the bound of Theorem 1.2. `union_examples` is the least m with U(m) <= delta,
    or None where the fractions are too long to confirm it.
    """

    examples: int
    union_examples: int | None


def pac_bound(kernel: int, epsilon: Number, delta: Number, bits: int = 0) -> PacBound:
    """How many examples give error at most `epsilon`, except with probability `delta`."""
    eps, risk = probability(epsilon, "epsilon"), probability(delta, "delta")
    if min(kernel, bits) < 0 or kernel + bits > SIZE_LIMIT:
        raise InputError(f"the size and the bits must not be negative, nor above {SIZE_LIMIT} together")
    examples = _ceil_times_log2(8 / eps, (2 / eps) ** (kernel + bits) / risk)
    return PacBound(examples, _least_examples(kernel, bits, eps, risk, examples))


def failure_bound(examples: int, kernel: int, epsilon: Number, bits: int = 0) -> Fraction:
    """U(m), exactly."""
    return Fraction(*_failure_bound(examples, kernel, bits, probability(epsilon, "epsilon")))


def _failure_bound(m: int, kernel: int, bits: int, eps: Fraction) -> tuple[int, int]:
    """Numerator and denominator, left unreduced because their gcd costs more than all the rest."""
    a, b = (1 - eps).as_integer_ratio()
    k = min(kernel, m)
    head = sum(comb(m, j) * a ** (k - j) * b**j for j in range(k + 1))
    return (head * a ** (m - k)) << bits, b**m


def _least_examples(kernel: int, bits: int, eps: Fraction, delta: Fraction, enough: int) -> int | None:
    """U is log-concave and starts above delta, so it crosses delta once. Floats say about where."""

    def seems_enough(m: int) -> bool:
        terms = [m * log1p(-eps)]
        for j in range(min(kernel, m)):
            terms.append(terms[-1] + log((m - j) / (j + 1)) - log1p(-eps))
        top = max(terms)
        total = bits * log(2) + top + log(sum(exp(term - top) for term in terms))
        return total <= log(delta.numerator) - log(delta.denominator)

    def is_enough(m: int) -> bool:
        numerator, denominator = _failure_bound(m, kernel, bits, eps)
        return numerator * delta.denominator <= denominator * delta.numerator

    reach = EXACT_BITS // eps.denominator.bit_length()
    if float(eps) == 1 or (m := bisect_left(range(min(enough, reach)), True, key=seems_enough)) == reach:
        return None
    while not is_enough(m):
        m += 1
    while is_enough(m - 1):
        m -= 1
    return m


def _ceil_times_log2(factor: Fraction, number: Fraction) -> int:
    """The ceiling of factor * log2(number), for number > 1.

    Unless `number` is a power of two the product is irrational, so enough digits always settle it.
    """
    if number.denominator == 1 and number.numerator.bit_count() == 1:
        return ceil(factor * (number.numerator.bit_length() - 1))
    digits = 40
    while True:
        with localcontext(prec=digits, Emax=10**15):  # ln is correctly rounded
            above, below, two = (Fraction(Decimal(x).ln()) for x in (*number.as_integer_ratio(), 2))
        estimate, doubt = (above - below) / two, (above + below) / 10 ** (digits - 3)
        if ceil(factor * (estimate - doubt)) == (result := ceil(factor * (estimate + doubt))):
            return result
        digits *= 2
