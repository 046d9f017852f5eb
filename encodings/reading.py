"""What a claim has read of its instances, from which follows what a verdict covers."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ballpress.encodings.invariance import depends_on_numbering, is_contradictory
from ballpress.encodings.obligations import Obligation
from ballpress.schemes.language.geometry import Geometry
from ballpress.schemes.language.reachable import names_used_by
from ballpress.schemes.logic.operators import Op
from ballpress.schemes.logic.terms import Term, subterms

MODEL, EMBEDDING = "interval model", "planar embedding"
"""The structures that a graph leaves open, and that a claim may read."""

_NAMES = {
    MODEL: {"IntervalModel", "interval_model", "intervals"},
    EMBEDDING: {"Embedding", "rotation_system", "rotation"},
}
REMEMBERED = 4096  # a claim comes down to the same obligations batch after batch


@dataclass(frozen=True)
class Dependence:
    """What a claim may depend on, besides the shape of the graph."""

    numbering: bool = False
    structures: tuple[str, ...] = ()
    jointly: bool = False  # whether one run may depend both on the numbering and on a structure
    caveats: tuple[str, ...] = ()  # the sentences of the geometries that fix something else

    def __or__(self, other: Dependence) -> Dependence:
        return Dependence(
            self.numbering or other.numbering,
            tuple(sorted({*self.structures, *other.structures})),
            self.jointly or other.jointly,
            tuple(sorted({*self.caveats, *other.caveats})),
        )


class Reading:
    """It only grows, and holds what an instance has read by the time that its result is given."""

    def __init__(self) -> None:
        self.dependence = Dependence()
        self._steered = False  # whether a numbering or a structure may decide which obligations there are

    def note_terms(self, obligations: Iterable[Obligation]) -> None:
        """The claim came down to these obligations."""
        for obligation in obligations:
            self._add(_of_obligation(obligation))

    def note_reads(self, terms: Iterable[Term]) -> None:
        """On the way to its obligations, the claim asked for the values of these terms on the instance."""
        for term in terms:
            read = _dependence(depends_on_numbering([term]), _geometries_in([term]))
            self._steered |= read.numbering or bool(read.structures)
            self._add(read)

    def note_plain(self, geometries: Iterable[type[Geometry]]) -> None:
        """The claim ran on plain vertices, and built these geometries."""
        self._steered = True
        self._add(_dependence(True, geometries))

    def _add(self, read: Dependence) -> None:
        grown = self.dependence | read
        if self._steered and grown.numbering and grown.structures:
            grown |= Dependence(jointly=True)
        if grown != self.dependence:
            self.dependence = grown


@lru_cache(maxsize=REMEMBERED)
def _of_obligation(obligation: Obligation) -> Dependence:
    formulas = obligation.formulas
    if is_contradictory(formulas):
        return Dependence()
    picks = [step.variables for step in obligation.steps if not isinstance(step, Term)]
    return _dependence(depends_on_numbering(formulas, picks), _geometries_in(formulas))


def _geometries_in(terms: Iterable[Term]) -> set[type[Geometry]]:
    return {term.data.owner for term in subterms(terms) if term.op is Op.TABLE}


def _dependence(numbering: bool, geometries: Iterable[type[Geometry]]) -> Dependence:
    kinds: set[Any] = set(geometries)
    structures = sorted({structure for kind in kinds for structure in _structures_of(kind)})
    caveats = sorted({kind.covers for kind in kinds if kind.covers})
    return Dependence(numbering, tuple(structures), numbering and bool(structures), tuple(caveats))


@lru_cache(maxsize=REMEMBERED)
def _structures_of(geometry: type) -> list[str]:
    """A geometry may read a structure if it, or the user's code that it calls, names a way to get one."""
    names = names_used_by(geometry)
    return [structure for structure, ways in _NAMES.items() if names & ways]
