"""A product of sets that is never listed, since a lemma may ask for just one of its millions of tuples."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any


class Product(Sequence[tuple[int, ...]]):
    """The tuples with one member of each set, in lexicographic order."""

    def __init__(self, sets: Iterable[Iterable[int]]) -> None:
        self._factors = tuple(tuple(sorted(members)) for members in sets)

    def __len__(self) -> int:
        return math.prod(map(len, self._factors))

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        return itertools.product(*self._factors)

    def __getitem__(self, position: Any) -> Any:
        rest, parts = range(len(self))[position], []
        for factor in reversed(self._factors):
            rest, index = divmod(rest, len(factor))
            parts.append(factor[index])
        return tuple(reversed(parts))
