"""The base classes that a user subclasses: `Scheme` and `Lemma`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from ballpress.schemes.language.balls import Balls, Concepts
from ballpress.schemes.language.candidates import Vertices
from ballpress.schemes.language.choices import in_order
from ballpress.schemes.language.concept_classes import ConceptClass
from ballpress.schemes.language.geometry import Sharing
from ballpress.schemes.language.labeled import Code, Sample
from ballpress.schemes.language.run import current
from ballpress.schemes.language.view import GraphView
from ballpress.schemes.set_system import SetSystem

T = TypeVar("T")


def ANY_CODE(self: Any, sample: Sample) -> Any:
    """`compress = ANY_CODE` declares that every sample has some code within the size that serves it."""
    raise TypeError("ANY_CODE is a declaration, not a compressor to call")


def ANY_ANSWER(self: Any, code: Code) -> Any:
    """`reconstruct = ANY_ANSWER` declares that every code has one answer that serves all its samples."""
    raise TypeError("ANY_ANSWER is a declaration, not a reconstructor to call")


class Kept(NamedTuple):
    """What `compress` returns when there is side information."""

    vertices: Iterable[int | None]
    info: int


class Setting(Protocol):
    """What a running claim is told of its concept class."""

    @property
    def balls(self) -> Balls: ...

    @property
    def hypotheses(self) -> Concepts[Any]: ...

    @property
    def concepts(self) -> ConceptClass: ...

    def shared(self, function: Callable[[SetSystem], T]) -> T: ...


class Claim(Sharing):
    """Something said of every realizable sample of an instance."""

    family: str | Callable[..., object] | None = None
    """The graphs that it speaks of. None means every connected graph and every set system."""

    radius: int | None = None
    """Balls of this radius only. On a running claim, it is the radius of `--radius` if that was given."""

    mid_edge: bool = False
    """Balls may also be centred in the middle of an edge."""

    multilabel: bool = False
    """Samples may have more than two labels."""

    variants: Sequence[Any] = (None,)
    """Choices that both sides share, such as an orientation. Each is checked, as `self.variant`."""

    concept_class: Callable[[Any], Iterable[Iterable[int]]] | None = None
    """A method that lists the claim's own concepts, as sets of vertices, in place of the balls."""

    graph: GraphView
    variant: Any
    _setting: Setting

    @property
    def vertices(self) -> Vertices:
        """All the vertices."""
        return Vertices(self.graph.vertices)  # type: ignore[arg-type]

    @property
    def balls(self) -> Balls:
        """The balls of the graph, of the claim's radius if it has one."""
        return self._setting.balls

    @property
    def hypotheses(self) -> Concepts[Any]:
        """The concept class as a collection, whether of balls or not."""
        return self._setting.hypotheses

    @property
    def concepts(self) -> ConceptClass:
        """The concept class as plain data: `rows`, and `system` for a `SetSystem`."""
        return self._setting.concepts

    def shared(self, function: Callable[[SetSystem], T]) -> T:
        """`function` of the concept class, computed once for both sides."""
        return self._setting.shared(function)

    def any(self, candidates: Iterable[T]) -> T:
        """Any of the candidates. Every choice is checked; with none, the run is stuck."""
        return current().choose(in_order(candidates))


class Scheme(Claim):
    """A sample compression scheme. Give it a `size`, `compress(sample)` and `reconstruct(code)`."""

    size: Any
    """The most vertices in a code, or the number of slots. It may be a property that reads the graph."""

    bits: Any = 0
    """Bits of side information, besides the positions of an ordered code. It may be a property."""

    slack: Any = None
    """(rho, mu) for an approximate scheme: positives lie within r + rho, negatives beyond r - mu."""

    proper: bool = True
    labeled: bool = True
    ordered: bool = False

    empty_set: bool = False
    """A proper scheme may answer the empty set, which is not a ball."""

    def compress(self, sample: Sample) -> Iterable[int | None] | Kept:
        """The vertices of the sample to keep, with None for an empty slot; or `self.code(...)`."""
        raise NotImplementedError

    def reconstruct(self, code: Code) -> Iterable[int | None] | Mapping[int, int]:
        """The positive vertices of the answer; or for several labels, the label of every vertex."""
        raise NotImplementedError

    def code(self, vertices: Iterable[int | None], info: int) -> Kept:
        """A code with the side information `info`, where 0 <= info < 2 ** bits."""
        return Kept(vertices, info)


class Lemma(Claim):
    """A statement about graphs, samples and balls. Give it `statement(sample)`, which returns its truth."""

    def statement(self, sample: Sample) -> int:
        """A condition: whether the lemma holds of this sample."""
        raise NotImplementedError
