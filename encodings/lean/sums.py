"""Refuting comparisons by adding them up, each times a weight, to a negative number (Farkas's lemma).

Lean checks such a sum several times as fast as it finds one.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ballpress.encodings.lean.formulas import atom_of
from ballpress.encodings.lean.models import is_unknown
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import ONE, Term


class Row(NamedTuple):
    """A comparison, as the statement that a sum of unknowns and a constant is at least 0."""

    coefficients: dict[Term, int]
    constant: int


def _gather(term: Term, factor: int, total: Counter[Term]) -> bool:
    """Add a multiple of the term to the total, where `ONE` stands for the constant. False if it divides."""
    if term.op is Op.CONST:
        total[ONE] += factor * term.data
    elif is_unknown(term):
        total[term] += factor
    elif term.op is Op.MUL:
        number, other = sorted(term.args, key=lambda part: part.op is not Op.CONST)
        return _gather(other, factor * number.data, total)
    elif term.op in (Op.ADD, Op.SUB):
        (left, right), sign = term.args, 1 if term.op is Op.ADD else -1
        return _gather(left, factor, total) and _gather(right, sign * factor, total)
    else:
        return False
    return True


def _row(comparison: Term, sign: int) -> Row | None:
    """An equation may be read in either direction, which the sign says."""
    total: Counter[Term] = Counter()
    if comparison.op is Op.NOT:
        sign, total[ONE] = -1, -1
    left, right = atom_of(comparison).args
    if not (_gather(left, -sign, total) and _gather(right, sign, total)):
        return None
    constant = total.pop(ONE, 0)
    return Row({unknown: factor for unknown, factor in total.items() if factor}, constant)


def _cancelling(rows: Sequence[Row]) -> list[Fraction] | None:
    """Weights, not all zero, with which the unknowns cancel. They come from Gaussian elimination."""
    reduced: list[tuple[Term, dict[Term | int, Fraction]]] = []  # an integer key has the weight of that row
    for position, row in enumerate(rows):
        vector: dict[Term | int, Fraction] = {key: Fraction(k) for key, k in row.coefficients.items()}
        vector[position] = Fraction(1)
        for pivot, other in reduced:
            if factor := vector.get(pivot, 0) / other[pivot]:
                vector |= {key: vector.get(key, 0) - factor * value for key, value in other.items()}
        left = [key for key, value in vector.items() if value and isinstance(key, Term)]
        if not left:
            return [vector.get(i, Fraction(0)) for i in range(len(rows))]
        reduced.append((left[0], vector))
    return None


def weighted_rows(comparisons: Sequence[Term]) -> list[tuple[Term, Row, int]] | None:
    """Each comparison with its row and a positive weight. None if it takes more than a sum to refute them."""
    rows = [row for comparison in comparisons if (row := _row(comparison, 1)) is not None]
    weights = _cancelling(rows) if len(rows) == len(comparisons) else None
    total = sum(weight * row.constant for weight, row in zip(weights or (), rows))
    if not weights or not total:
        return None
    scale = math.lcm(*(weight.denominator for weight in weights)) * (-1 if total > 0 else 1)
    result = []
    for comparison, weight in zip(comparisons, (int(weight * scale) for weight in weights)):
        row = _row(comparison, -1 if weight < 0 else 1)
        if row is None or (weight < 0 and comparison.op is not Op.EQ):
            return None
        result.append((comparison, row, abs(weight)))
    return result
