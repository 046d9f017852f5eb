"""The lemmas of linear arithmetic in one file. Each is about any integers, and is stated only once."""

from __future__ import annotations

from collections.abc import Sequence

from ballpress.encodings.lean.models import unknowns_in
from ballpress.encodings.lean.plain import Plain
from ballpress.encodings.lean.setting import Setting
from ballpress.encodings.lean.sums import Row
from ballpress.encodings.lean.text import Texts
from ballpress.schemes.logic.terms import Term


class Arithmetic:
    """Each method gives the name of a lemma, and the unknowns that it takes."""

    def __init__(self, setting: Setting, stated: Texts) -> None:
        self.setting, self._stated = setting, stated

    def _general(self, comparisons: Sequence[Term]) -> Plain:
        plain = self.setting.plain()
        plain.names = {unknown: f"a{i}" for i, unknown in enumerate(dict.fromkeys(unknowns_in(comparisons)))}
        return plain

    def impossible(self, comparisons: Sequence[Term]) -> tuple[str, list[Term]]:
        """That the comparisons cannot all hold."""
        plain = self._general(comparisons)
        binders = "".join(f"({name} : Int) " for name in plain.names.values())
        statement = f"{binders}: {' → '.join([*map(plain.text, comparisons), 'False'])}"
        return self._stated.name_of("linear", f"{statement} := by linear"), list(plain.names)

    def as_row(self, comparison: Term, row: Row) -> tuple[str, list[Term]]:
        """That the comparison gives the row. For each unknown it takes a proof of which number it has."""
        plain = self._general([comparison])
        names = plain.names.values()
        binders = "".join(f"{{i{a} : Nat}} {{{a} : Int}} (_ : value i{a} = {a}) " for a in names)
        pairs = ", ".join(f"(i{plain.text(unknown)}, {k})" for unknown, k in row.coefficients.items())
        conclusion = f"Nonnegative value [{pairs}] ({row.constant})"
        statement = f"{{value : Nat → Int}} {binders}(_ : {plain.text(comparison)}) : {conclusion}"
        return self._stated.name_of("as_row", f"{statement} := by as_row"), list(plain.names)
