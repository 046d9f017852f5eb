"""One call of a scheme on a given sample or code."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np

from ballpress.schemes.bits import members_of
from ballpress.schemes.errors import InputError, NotDeterministic
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.events import IfNone, Pick, Use
from ballpress.schemes.language.places import Place
from ballpress.schemes.language.run import Run
from ballpress.schemes.logic.evaluate import Evaluator, Values
from ballpress.schemes.logic.terms import Term, conjoin, filled
from ballpress.schemes.trial import Choice


class Chooser:
    """Resolves the choices of one run: by `indices` while they last, then as `preferred`, else the first."""

    def __init__(self, indices: Sequence[int] = (), preferred: Mapping[object, int] | None = None) -> None:
        self.indices = indices
        self.preferred = preferred or {}
        self.made: list[
            tuple[int, int, int]
        ] = []  # for each choice: its index, its options, and the first tried
        self.shown: list[Choice] | None = None  # set it to a list to have the choices described

    def choose(self, options: int, first: int) -> int:
        index = self.indices[len(self.made)] if len(self.made) < len(self.indices) else first
        if not 0 <= index < options:
            raise InputError(f"choice {len(self.made) + 1} has only {options} options")
        self.made.append((index, options, first))
        return index

    def following(self) -> Chooser | None:
        """The chooser for the next run, in an order that visits every run once. None after the last."""
        if len(self.made) < len(self.indices):
            raise NotDeterministic
        for position in reversed(range(len(self.made))):
            index, options, first = self.made[position]
            if (index + 1) % options != first:
                return Chooser(
                    [*(made[0] for made in self.made[:position]), (index + 1) % options], self.preferred
                )
        return None


class ConcreteRun(Run):
    """`given` is the bitmask of the sample or code, and `values` the contents of its slots."""

    def __init__(
        self,
        context: Context,
        side: str,
        given: int,
        chooser: Chooser,
        values: dict[Term, int],
        plain: bool = True,
    ) -> None:
        super().__init__(context, side)
        self.given = given
        self.chooser = chooser
        self.values = values
        self.plain = self.reads_freely = plain
        self._branches = 0

    def read(self, label: int | None) -> int:
        n = self.context.n
        if label is not None:
            return self.given >> label * n & (1 << n) - 1
        mask = 0
        for label in range(self.context.labels):
            mask |= self.read(label)
        return mask

    def holds(self, label: int | None, vertex: int) -> bool:
        return vertex >= 0 and bool(self.read(label) >> vertex & 1)

    def scan(self, label: int | None, among: int = -1) -> Iterator[int]:
        return iter(members_of(self.read(label) & among))

    @cached_property
    def _evaluator(self) -> Evaluator:
        tables: dict[int | None, np.ndarray] = {}

        def holds(label: int | None, vertices: Values) -> Values:
            if label not in tables:
                tables[label] = np.zeros(
                    self.context.n + 1, dtype=bool
                )  # the last entry is for an empty slot
                tables[label][members_of(self.read(label))] = True
            return tables[label][vertices]

        return Evaluator(self.context, holds)

    def evaluate(self, term: Term, more: Mapping[Term, Values] | None = None) -> Values:
        return self._evaluator.value(term, {**self.values, **more} if more else self.values)

    def _answer(self, term: Term) -> int:
        return self.values[term] if term.op == "var" else int(self.aside(lambda: self.evaluate(term)))

    def _use(self, use: Use) -> None:
        if not self._answer(use.filled):
            self.stuck(use.place, "a pick is used although it is empty")

    def _branch(self, options: int, show: Callable[[int], str]) -> int:
        self._branches += 1
        first = self.chooser.preferred.get((self.side, self._branches), 0)
        return self._choose(options, first % options, show, None)

    def _pick(self, pick: Pick, show: Callable[[Sequence[int]], str]) -> None:
        eligible = conjoin((filled(pick.variables[0]), pick.eligible))
        rows = self.aside(lambda: self._evaluator.solutions(pick.variables, eligible, self.values))
        if not len(rows):
            if pick.if_none is IfNone.VACUOUS:
                self.stop()
            if pick.if_none is not IfNone.EMPTY:
                self.stuck(pick.place)
            rows = np.array([[-1]])
        wanted = [self.chooser.preferred.get(variable.data, -2) for variable in pick.variables]
        first = int((rows == wanted).all(axis=1).argmax())
        index = self._choose(len(rows), first, lambda index: show(rows[index].tolist()), pick.place)
        self.values.update(zip(pick.variables, rows[index].tolist()))

    def _choose(self, options: int, first: int, show: Callable[[int], str], place: Place | None) -> int:
        index = self.aside(lambda: self.chooser.choose(options, first))
        if self.chooser.shown is not None:
            place = place or self.place()
            self.chooser.shown.append(
                Choice(self.side, str(place), place.source, show(index), options, index)
            )
        return index
