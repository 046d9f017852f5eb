"""Collections of anything that a scheme can pick: vertices, tuples of them, balls, concepts.

A function that is given to one of their methods is called on the members only, in increasing order.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Self, TypeAlias, TypeVar, overload

from ballpress.schemes.language.geometry import Metric
from ballpress.schemes.language.places import callers
from ballpress.schemes.language.products import Product
from ballpress.schemes.language.run import STATEMENT, current
from ballpress.schemes.language.values import Condition, Lazy, as_condition

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., object])  # a function of one member


class Uncalled(partial[Condition], Generic[F]):
    """A pick's `exists` takes no parentheses, so a set's is easily left without. It must not pass
    for true."""

    if TYPE_CHECKING:

        def __call__(self, function: F | None = None, /) -> Condition: ...

    def __bool__(self) -> bool:
        raise TypeError("on a collection, `exists` is a method: write exists()")


class Candidates(Generic[T, F]):
    """Each member is stored as its `coordinates`: a vertex, or a tuple of integers."""

    __slots__ = ()

    def coordinates(self) -> Sequence[Any]:
        """Those of the members, in increasing order."""
        raise NotImplementedError

    def member(self, coordinates: Any) -> T:
        return coordinates

    def keeping(self, coordinates: Sequence[Any]) -> Self:
        """A collection of the same kind with only these members."""
        raise NotImplementedError

    def _values(self, function: Callable[..., object]) -> Iterator[Any]:
        return map(function, self)

    def _show(self, coordinates: Any) -> str:
        raise NotImplementedError

    def __iter__(self) -> Iterator[T]:
        return map(self.member, self.coordinates())

    def __len__(self) -> int:
        return len(self.coordinates())

    @overload
    def where(self, function: F, /) -> Self: ...
    @overload
    def where(self, pick: int | None, /, *rest: int | Callable[..., object] | None) -> Self: ...
    def where(self, *arguments: Any) -> Self:
        """`where(f)` keeps the members c with f(c). `where(p, q, f)` keeps those with f(c, p, q), for
        picks p and q, or all of them if one of the picks is empty."""
        *picks, function = arguments
        if any(pick is None for pick in picks):
            return self.keeping(self.coordinates())
        truths = self._values((lambda *parts: function(*parts, *picks)) if picks else function)
        return self.keeping([c for c, truth in zip(self.coordinates(), truths) if as_condition(truth)])

    def minimizing(self, key: F) -> Self:
        """The members with the least key. Tuples compare lexicographically."""
        keys = list(self._values(key))
        least = min(keys, default=None)
        return self.keeping([c for c, value in zip(self.coordinates(), keys) if not least < value])

    def maximizing(self, key: F) -> Self:
        """The members with the greatest key."""
        keys = list(self._values(key))
        greatest = max(keys, default=None)
        return self.keeping([c for c, value in zip(self.coordinates(), keys) if not value < greatest])

    def any(self) -> T:
        """Any member; every one is checked. The run is stuck if there is none."""
        return self.member(current().choose(self.coordinates(), self._show))

    def each(self) -> T:
        """In a lemma, an arbitrary member. The lemma holds if there is none."""
        run = current()
        if run.side != STATEMENT:
            raise TypeError("each() is for lemmas; a scheme takes any()")
        if _inside_a_condition():
            raise TypeError("each() cannot stand inside a condition; use all() there")
        if not len(self):
            run.stop()
        return self.any()

    def argmin(self, key: F) -> T:
        return self.minimizing(key).any()

    def argmax(self, key: F) -> T:
        return self.maximizing(key).any()

    @property
    def exists(self) -> Uncalled[F]:
        """`exists()`: there is a member. `exists(f)`: one satisfies the function."""
        return Uncalled(self.some)

    def some(self, function: F | None = None) -> Condition:
        if function is None:
            return Condition(len(self) > 0)
        return Condition(any(map(as_condition, self._values(function))))

    def all(self, function: F) -> Condition:
        """Every member satisfies the function."""
        return Condition(all(map(as_condition, self._values(function))))


def _inside_a_condition() -> bool:
    """Is a function running that was given to a collection?"""
    codes = {vars(Candidates)[name].__code__ for name in ("where", "minimizing", "maximizing", "some", "all")}
    return any(frame.f_code in codes for frame, _ in callers())


class Tuples(Candidates[T, F]):
    """Tuples of vertices. A function on them takes their parts as separate arguments."""

    __slots__ = ("_members",)

    def __init__(self, members: Sequence[tuple[int, ...]]) -> None:
        self._members = members if isinstance(members, Product) else tuple(members)

    def coordinates(self) -> Sequence[Any]:
        return self._members

    def keeping(self, coordinates: Sequence[Any]) -> Self:
        return type(self)(coordinates)

    def _values(self, function: Callable[..., object]) -> Iterator[Any]:
        return (function(*parts) for parts in self._members)

    def _show(self, coordinates: Any) -> str:
        return f"({', '.join(map(current().shared.instance.name, coordinates))})"


Pairs: TypeAlias = Tuples[tuple[Lazy, Lazy], Callable[[Lazy, Lazy], object]]


@overload
def tuples(first: Iterable[int], second: Iterable[int], /) -> Pairs: ...
@overload
def tuples(*sets: Iterable[int]) -> Tuples[tuple[Lazy, ...], Callable[..., object]]: ...
def tuples(*sets: Iterable[int]) -> Tuples:
    """The tuples with one vertex from each of these sets."""
    return Tuples(Product(sets))


class Vertices(frozenset[Lazy], Candidates[Lazy, Callable[[Lazy], object]]):
    """A frozenset of vertices that iterates in increasing order, and has the operations of a collection."""

    __slots__ = ("_sorted",)
    _sorted: tuple[Any, ...]

    def coordinates(self) -> Sequence[Any]:
        try:
            return self._sorted
        except AttributeError:
            self._sorted = tuple(sorted(super().__iter__()))
            return self._sorted

    def keeping(self, coordinates: Iterable[Any]) -> Any:
        return Vertices(coordinates)

    def _show(self, coordinates: Any) -> str:
        return "none" if coordinates is None else current().shared.instance.name(coordinates)

    def __iter__(self) -> Iterator[Lazy]:
        return iter(self.coordinates())

    def __repr__(self) -> str:
        return "{" + ", ".join(map(str, self)) + "}"

    def has(self, vertex: int | None) -> Condition:
        """`vertex in self`. False of an empty pick."""
        return Condition(vertex in self)

    def without(self, *vertices: int | None) -> Vertices:
        return self.difference(vertices)

    def at_least(self, number: int) -> Condition:
        return Condition(len(self) >= number)

    def any_or_none(self) -> Lazy:
        """Any member, or an empty pick if there is none."""
        return current().choose(self.coordinates() or [None], self._show)

    def argmin(self, key: Callable[[Lazy], object]) -> Lazy:
        """Any member with the least key, or an empty pick if there is none."""
        return self.minimizing(key).any_or_none()

    def argmax(self, key: Callable[[Lazy], object]) -> Lazy:
        """Any member with the greatest key, or an empty pick if there is none."""
        return self.maximizing(key).any_or_none()

    def pairs(self) -> Pairs:
        """The ordered pairs of members, which may be equal."""
        return tuples(self, self)

    def diametral_pairs(self) -> Pairs:
        return self.pairs().maximizing(Metric.distance)

    def diametral_pair(self) -> tuple[Lazy, Lazy]:
        """Any ordered pair of members at the greatest distance, or two empty picks if there is no member."""
        pair: Any = self.diametral_pairs().any() if self else (None, None)
        return pair

    # A subset of a set of vertices is one too, and so is any combination of two such sets. Each is built
    # in increasing order, so that the order of a `set` that is copied from it depends on its members alone.

    def intersection(self, *others: Iterable[object]) -> Vertices:
        return Vertices(filter(super().intersection(*others).__contains__, self))

    def difference(self, *others: Iterable[object]) -> Vertices:
        return Vertices(sorted(super().difference(*others)))

    def __and__(self, other: Set[Any]) -> Vertices:
        return self.intersection(other) if isinstance(other, Set) else NotImplemented

    def __sub__(self, other: Any) -> Vertices:
        return self.difference(other) if isinstance(other, Set) else NotImplemented

    if TYPE_CHECKING:  # a type checker asks the right operand first when that is a ball

        def __rsub__(self, other: Vertices) -> Vertices: ...  # type: ignore[override]
        def __rand__(self, other: Vertices) -> Vertices: ...  # type: ignore[override]
        def __ror__(self, other: Vertices) -> Vertices: ...  # type: ignore[override]

    def __or__(self, other: Any) -> Vertices:
        result: Any = super().__or__(other)
        return Vertices(sorted(result)) if isinstance(other, Vertices) else result

    def __xor__(self, other: Any) -> Vertices:
        result: Any = super().__xor__(other)
        return Vertices(sorted(result)) if isinstance(other, Vertices) else result
