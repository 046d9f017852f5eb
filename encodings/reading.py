"""What a claim has read of its instances, from which follows what a verdict covers."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from ballpress.encodings.obligations import Obligation
from ballpress.schemes.language.geometry import Geometry
from ballpress.schemes.logic.terms import subterms


@dataclass
class Reading:
    """It only grows, as more instances are checked."""

    numbering: bool = False  # whether the claim may depend on the numbers of the vertices
    geometries: set[type[Geometry]] = field(default_factory=set)

    def note_terms(self, obligations: Iterable[Obligation]) -> None:
        """The claim came down to these obligations."""
        terms = subterms(formula for obligation in obligations for formula in obligation.formulas)
        self.note_plain(term.data.owner for term in terms if term.op == "table")

    def note_plain(self, geometries: Iterable[type[Geometry]]) -> None:
        """The claim ran on plain vertices, and built these geometries."""
        self.numbering = True
        self.geometries.update(geometries)
