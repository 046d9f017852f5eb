"""Lazy collections of anything that a scheme can pick: vertices, pairs, balls, concepts."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any, Self

from ballpress.schemes.language.events import IfNone, Pick
from ballpress.schemes.language.run import current
from ballpress.schemes.language.tracing import Convert, trace
from ballpress.schemes.language.values import Condition, Lazy, as_conditions, as_keys, as_slot
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import exists, forall, substitute
from ballpress.schemes.logic.terms import SLOT, VERTEX, Sort, Term

Function = Callable[..., Any]


def placeholders(*sorts: Sort) -> tuple[Term, ...]:
    """The variables in which a collection states its condition."""
    return tuple(t.var(f"${i}", sort) for i, sort in enumerate(sorts))


class _Uncalled(partial[Condition]):
    """A pick's `exists` takes no parentheses, so a set's is easily left without. It must not pass
    for true."""

    def __bool__(self) -> bool:
        raise TypeError("on a collection, `exists` is a method: write exists()")


class Candidates:
    """The values of `variables` that satisfy `condition`; by default, tuples of vertices.

    `inhabited` is a simpler condition, satisfiable exactly when that one is: a set has a least member as
    soon as it has a member. A function on tuples takes their parts as separate arguments.
    """

    def __init__(self, variables: tuple[Term, ...], condition: Term) -> None:
        self.variables = variables
        self.condition = self.inhabited = condition

    def where(self, *arguments: Any) -> Self:
        """`where(f)` keeps the candidates c with f(c). `where(p, q, f)` keeps those with f(c, p, q), for
        picks p and q, or all of them if one of the picks is empty."""
        *picks, function = arguments
        slots = [Lazy(as_slot(pick)) for pick in picks]

        def call(*parts: Any) -> Any:
            given = len(parts) - len(self._arguments(self.variables))
            if given == len(slots):
                return function(*parts)
            return slots[given].holds(lambda vertex: call(*parts, vertex))

        return self._narrowed(self._test(call))

    def minimizing(self, key: Function) -> Self:
        """The candidates with the least key. Tuples compare lexicographically."""
        return self._best(key, largest=False)

    def maximizing(self, key: Function) -> Self:
        """The candidates with the greatest key."""
        return self._best(key, largest=True)

    def any(self) -> Any:
        """Any candidate; every one is checked. The run is stuck if there is none."""
        return self._pick(IfNone.STUCK)

    def each(self) -> Any:
        """In a lemma, an arbitrary candidate. The lemma holds if there is none."""
        return self._pick(IfNone.VACUOUS)

    def argmin(self, key: Function) -> Any:
        return self.minimizing(key).any()

    def argmax(self, key: Function) -> Any:
        return self.maximizing(key).any()

    @property
    def exists(self) -> _Uncalled:
        """`exists()`: there is a candidate. `exists(f)`: one satisfies the function."""
        return _Uncalled(self._exists)

    def _exists(self, function: Function | None = None) -> Condition:
        return Condition(
            exists(self.variables, (self if function is None else self.where(function)).inhabited)
        )

    def all(self, function: Function) -> Condition:
        """Every candidate satisfies the function."""
        return Condition(forall(self.variables, t.implies(self.condition, self._test(function))))

    def __bool__(self) -> bool:
        return bool(self.exists())

    def __iter__(self) -> Iterator[Any]:
        run = current()
        run.context.touch()
        for values in product(*(run.context.domain(variable.sort) for variable in self.variables)):
            terms = [t.const(value, variable.sort) for value, variable in zip(values, self.variables)]
            if run.value(self._at(terms)):
                yield self._plain(values)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _element(self, terms: Sequence[Term]) -> Any:
        return tuple(map(Lazy, terms))

    def _plain(self, values: Sequence[int]) -> Any:
        return tuple(values)

    def _show(self, values: Sequence[int]) -> str:
        names = [current().context.instance.name(value) if value >= 0 else "none" for value in values]
        return names[0] if len(names) == 1 else f"({', '.join(names)})"

    def _arguments(self, terms: Sequence[Term]) -> tuple[Any, ...]:
        element = self._element(terms)
        return element if isinstance(element, tuple) else (element,)

    def _at(self, terms: Sequence[Term], formula: Term | None = None) -> Term:
        return substitute(formula or self.condition, dict(zip(self.variables, terms)))

    def _trace(self, function: Function, convert: Convert) -> tuple[Term, ...]:
        return trace(lambda terms: function(*self._arguments(terms)), self.variables, self.condition, convert)

    def _test(self, function: Function) -> Term:
        return self._trace(function, as_conditions)[0]

    def _blank(self) -> Self:
        """A collection of the same kind, whose condition is about to be set."""
        return copy.copy(self)

    def _narrowed(self, condition: Term) -> Self:
        result = self._blank()
        result.condition = result.inhabited = t.conjoin((self.condition, condition))
        return result

    def _best(self, key: Function, largest: bool, fixed: int = 0) -> Self:
        """Those that no rival beats. A rival shares the first `fixed` variables."""
        keys = self._trace(key, as_keys)
        rival = [v if i < fixed else t.var(f"?rival{i}", v.sort) for i, v in enumerate(self.variables)]
        rival_keys = [self._at(rival, part) for part in keys]
        unbeaten = t.lexicographic_le(rival_keys, keys) if largest else t.lexicographic_le(keys, rival_keys)
        result = self._narrowed(forall(rival[fixed:], t.implies(self._at(rival), unbeaten)))
        result.inhabited = self.inhabited
        return result

    def _pick(self, if_none: IfNone) -> Any:
        run = current()
        if if_none is not IfNone.VACUOUS and run.knows(exists(self.variables, self.inhabited)):
            if_none = IfNone.IMPOSSIBLE
        sorts = [SLOT] if if_none is IfNone.EMPTY else [variable.sort for variable in self.variables]
        variables = run.new_variables(sorts)
        eligible, inhabited = self._at(variables), self._at(variables, self.inhabited)
        run.pick(Pick(variables, eligible, inhabited, if_none, run.place()), self._show)
        return self._element(variables)


def tuples(*sets: Any) -> Candidates:
    """The tuples with one vertex from each of these lazy sets."""
    variables = placeholders(*[VERTEX] * len(sets))
    return Candidates(variables, t.conjoin(part._at([variable]) for part, variable in zip(sets, variables)))
