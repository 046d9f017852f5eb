"""The sample that `compress` is given, and the code that `reconstruct` is given."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import Any

from ballpress.schemes.bits import frozen_members, mask_of
from ballpress.schemes.language.run import Run, current
from ballpress.schemes.language.values import Condition, Lazy
from ballpress.schemes.language.vertices import MEMBER, Vertices
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.terms import INT, SLOT, Term
from ballpress.schemes.trial import NEGATIVE, POSITIVE

INFO = t.var("info", INT)


@cache
def slot_variable(position: int) -> Term:
    return t.var(f"slot{position}", SLOT)


class _Part(Vertices):
    """The vertices with one label, or with any. A plain scheme makes these by the million."""

    _sorted: tuple[int, ...]

    def __init__(self, run: Run, label: int | None) -> None:
        self._run = run
        self._label = label

    @property
    def condition(self) -> Term:  # type: ignore[override]
        return t.has(self._run.source, self._label, MEMBER)

    inhabited = condition

    def _live(self) -> Run:
        if self._run.is_over:
            raise RuntimeError(f"{current().side} reads the input of another call")
        return self._run

    def _member(self, vertex: int) -> bool:
        return self._live().holds(self._label, vertex) if self._members is None else vertex in self._members

    def _scan(self, among: Iterable[int] | None = None) -> Iterator[int]:
        return self._live().scan(self._label, -1 if among is None else mask_of(among))

    def _known(self) -> frozenset[int] | None:
        return self._frozen() if self._members is None and self._live().reads_freely else self._members

    def _frozen(self) -> frozenset[int]:
        if self._members is None:
            self._members, self._sorted = frozen_members(self._live().read(self._label))
        return self._members

    def __iter__(self) -> Iterator[int]:
        return self._live().scan(self._label) if self._members is None else iter(self._sorted)

    def __contains__(self, vertex: object) -> bool:
        if type(vertex) is int and 0 <= vertex < self._run.context.n and self._run.plain:
            return self._member(vertex)
        return super().__contains__(vertex)

    def __bool__(self) -> bool:
        if self._members is None and self._run.plain:
            return next(self._scan(), None) is not None
        return super().__bool__()


class Labeled:
    """Some vertices, each with a label. In a binary class, the labels 1 and 0 are positive and negative."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._negative, self._positive = _Part(run, NEGATIVE), _Part(run, POSITIVE)

    def with_label(self, label: int | None) -> Vertices:
        if label in (NEGATIVE, POSITIVE):
            return self.positive if label else self.negative
        is_label = label is None or label in range(self._run.context.labels)
        return _Part(self._run, label) if is_label else Vertices(t.FALSE)

    @property
    def positive(self) -> Vertices:
        return self._positive

    @property
    def negative(self) -> Vertices:
        return self._negative

    @cached_property
    def vertices(self) -> Vertices:
        return self.with_label(None)

    def label(self, vertex: int) -> int | None:
        """The label of one vertex, or None if it is absent."""
        return next((k for k in range(self._run.context.labels) if vertex in self.with_label(k)), None)

    @property
    def labels(self) -> dict[int, int]:
        """Every vertex with its label, in increasing order."""
        return dict(sorted((v, k) for k in range(self._run.context.labels) for v in self.with_label(k)))


class Sample(Labeled):
    """A realizable sample."""


class Code(Labeled):
    """What the reconstructor knows of the sample. It is built anew from integers, and holds nothing else."""

    def with_label(self, label: int | None) -> Vertices:
        return super().with_label(label) if label is None else self._signed(super().with_label(label))

    @property
    def positive(self) -> Vertices:
        return self._signed(self._positive)

    @property
    def negative(self) -> Vertices:
        return self._signed(self._negative)

    def _signed(self, part: Vertices) -> Vertices:
        if not self._run.context.subject.labeled:
            raise TypeError("the code of a scheme with labeled = False has no signs, only `vertices`")
        return part

    @cached_property
    def _variables(self) -> tuple[Term, ...]:
        if not self._run.context.subject.ordered:
            raise TypeError("a code has positions only if the scheme declares ordered = True")
        variables = tuple(map(slot_variable, range(self._run.context.size)))
        self._run.own |= frozenset(variables)
        return variables

    @property
    def slots(self) -> tuple[Lazy, ...]:
        """The slots of an ordered code, as lazy picks."""
        return tuple(map(Lazy, self._variables))

    def __getitem__(self, position: Any) -> Any:
        """The plain vertex in a slot of an ordered code, or None."""
        variables = self._variables[position]
        return (
            Lazy(variables).value if isinstance(variables, Term) else tuple(Lazy(v).value for v in variables)
        )

    def __iter__(self) -> Iterator[int | None]:
        return iter(self[:] if self._run.context.subject.ordered else self.vertices)

    def __len__(self) -> int:
        return len(self._variables if self._run.context.subject.ordered else self.vertices)

    @property
    def info(self) -> int:
        """The side information."""
        return int(self._info())

    def bit(self, position: int) -> Condition:
        """One bit of the side information, kept lazy."""
        return self._info() // 2**position % 2 == 1

    def _info(self) -> Lazy:
        self._run.own |= {INFO}
        return Lazy(INFO if self._run.context.bits else t.ZERO)
