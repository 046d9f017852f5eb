"""The base classes that a user subclasses: `Scheme` and `Lemma`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from ballpress.schemes.language.balls import Balls, Concepts, GraphView
from ballpress.schemes.language.candidates import Candidates
from ballpress.schemes.language.concept_classes import ConceptClass
from ballpress.schemes.language.run import current
from ballpress.schemes.language.values import Lazy, plain
from ballpress.schemes.language.vertices import Vertices
from ballpress.schemes.logic.terms import TRUE
from ballpress.schemes.set_system import SetSystem

if TYPE_CHECKING:
    from ballpress.schemes.language.context import Context

T = TypeVar("T")


def ANY_CODE(self: Scheme, sample: object) -> None:
    """`compress = ANY_CODE` declares that every sample has some code within the size that serves it."""
    raise TypeError("ANY_CODE is a declaration, not a compressor to call")


@dataclass(frozen=True)
class Kept:
    """What `compress` returns when there is side information."""

    vertices: Iterable[Any]
    info: Any


class Claim:
    """Something said of every realizable sample of an instance."""

    family: str | None = None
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
    _context: Context

    @property
    def vertices(self) -> Vertices:
        """All the vertices, as a lazy set."""
        return Vertices(TRUE)

    @property
    def balls(self) -> Balls:
        """The balls of the graph, of the claim's radius if it has one, as a lazy collection."""
        return Balls(self.radius, self.mid_edge)

    @property
    def hypotheses(self) -> Concepts:
        """The concept class as a lazy collection, whether of balls or not."""
        return self._context.hypotheses

    @property
    def concepts(self) -> ConceptClass:
        """The concept class as plain data: `rows`, and `system` for a `SetSystem`."""
        self._context.touch()
        return self._context.concepts

    def shared(self, function: Callable[[SetSystem], T]) -> T:
        """`function` of the concept class, computed once for both sides."""
        return self._context.shared(function, self.concepts.system)

    def any(self, candidates: Iterable[T]) -> T:
        """Any of the candidates, as a plain value. Every choice is checked; with none, the run is stuck."""
        run = current()
        if isinstance(candidates, Candidates) and candidates.condition.free - set(candidates.variables):
            picked = candidates.any()
            return tuple(map(plain, picked)) if isinstance(picked, tuple) else plain(picked)  # type: ignore[return-value]
        options = list(candidates)
        if isinstance(candidates, set | frozenset):
            options.sort(
                key=lambda option: (0, option, "") if type(option) is int else (1, 0, _spelling(option))
            )
        return options[run.branch(len(options), lambda index: _spelling(options[index]))]


def _spelling(option: object) -> str:
    """A text for a plain value, the same in every process. It reads no lazy value."""
    if isinstance(option, Lazy | Candidates):
        return "a lazy value"
    if isinstance(option, tuple | list):
        return f"({', '.join(map(_spelling, option))})"
    if hasattr(option, "centre") and isinstance(option, frozenset):
        return f"B_{option.radius}({option.centre})"  # type: ignore[attr-defined]
    if isinstance(option, set | frozenset):
        return "{" + ", ".join(sorted(map(_spelling, option), key=lambda text: (len(text), text))) + "}"
    return repr(option) if isinstance(option, int | float | str | None) else f"a {type(option).__name__}"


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

    def code(self, vertices: Iterable[Any], info: Any) -> Kept:
        """A code with the side information `info`, where 0 <= info < 2 ** bits."""
        return Kept(vertices, info)


class Lemma(Claim):
    """A statement about graphs, samples and balls. Give it `statement(sample)`, which returns its truth."""
