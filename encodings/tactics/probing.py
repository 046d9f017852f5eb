"""Following a few random rows of a search, to foresee how long it is and whether it will find a solution."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from ballpress.encodings.kernel.batch import Batch
from ballpress.encodings.kernel.masks import Masks
from ballpress.encodings.kernel.rows import Rows
from ballpress.encodings.meter import Meter
from ballpress.encodings.proposals import Level
from ballpress.schemes.language.context import Context
from ballpress.schemes.logic.elimination import with_plain_quantifiers
from ballpress.schemes.logic.templates import separate
from ballpress.schemes.logic.terms import Term

MOST_INSTANCES = 32
ROWS_FOLLOWED = 1 << 13  # at each level


class Prober:
    """It takes a few of the instances."""

    def __init__(self, contexts: Sequence[Context]) -> None:
        few = contexts[:: -(-len(contexts) // MOST_INSTANCES)]
        self._meter = Meter()
        self._masks = Masks(Batch(few), self._meter)
        self._share = len(few) / len(contexts)

    def rows_to_refute(self, levels: Sequence[Level]) -> float:
        """About how many rows the search makes on all the instances. Infinite if it has a solution."""
        rows, share, total = Rows(len(self._masks.batch.contexts)), self._share, 0.0
        rows.at_once = ROWS_FOLLOWED
        for variable, formula in levels:
            simple, tests = separate(with_plain_quantifiers(formula), variable)
            if variable is None:
                tests = (simple, *tests)
            else:
                self._meter.start(math.inf)
                rows, part = self._extend(rows, variable, simple)
                total += self._meter.spent / share
                share *= part
            self._meter.start(math.inf)
            self._meter.spend(rows)
            for test in tests:
                rows = rows.keep(self._masks.value(test, rows)) if rows.count else rows
            total += self._meter.spent / share
            if not rows.count:
                return total
        return math.inf

    def _extend(self, rows: Rows, variable: Term, formula: Term) -> tuple[Rows, float]:
        """Some of the rows with each value that the formula allows, and what part those are of all."""
        shuffled = rows.select(np.array(Random(0).sample(range(rows.count), rows.count)))
        allowed = self._masks.mask(formula, variable, shuffled)
        some = next(shuffled.extend(variable, allowed), None)
        if some is None:
            return Rows(0), 1.0
        some.weight = some.count * 4  # so that small tables of masks are made, but no large ones
        return some, some.count / int(np.bitwise_count(allowed).sum())
