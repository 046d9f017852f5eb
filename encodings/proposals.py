"""What passes between the tactics and the kernel. These are plain records, which vouch for nothing."""

from collections.abc import Iterable
from typing import NamedTuple

from ballpress.encodings.obligations import Obligation, Witness
from ballpress.schemes.logic.terms import Term, conjoin


class Guess(NamedTuple):
    """A tactic's belief that the witness breaks the obligation."""

    obligation: Obligation
    witness: Witness


class Level(NamedTuple):
    """In a search, each row takes each value of the variable, if any, and must then satisfy the formula."""

    variable: Term | None
    formula: Term


class Solution(NamedTuple):
    formula: Term
    sample: int  # 0 if the search never asked about it
    values: dict[Term, int]


def formula_of(levels: Iterable[Level]) -> Term:
    return conjoin(level.formula for level in levels)
