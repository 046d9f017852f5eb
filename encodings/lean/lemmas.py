"""The lemmas that a proof assumes. Each is proved in the library, or else is a hypothesis of the theorem."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ballpress.encodings.abstract.theory import Assumption, tables_in
from ballpress.encodings.lean import library
from ballpress.encodings.lean.claims import Definition, define_lemma
from ballpress.encodings.lean.setting import Setting, structures
from ballpress.encodings.lean.text import primed, word
from ballpress.schemes.axioms.families import axioms_of, statement_of


class Lemma(NamedTuple):
    definition: Definition
    proof: str  # a theorem of the library with its arguments, or the name of a hypothesis
    is_hypothesis: bool


def _name(axiom: Assumption, families: Sequence[str]) -> str:
    is_shipped = axiom.lemma.claim in axioms_of(families)
    stem = axiom.lemma.name if is_shipped else f"Own_{word(axiom.lemma.name)}"
    return f"{stem}_{axiom.variant + 1}" if axiom.variant else stem


def library_proof(axiom: Assumption, families: Sequence[str]) -> str | None:
    """The library's proof of an assumption, for the graphs that are in all these families."""
    found = library.proof_of(_name(axiom, families))
    at_hand = {"G", "X", *structures(families, tables_in([axiom.formula]))}
    return f"({' '.join([found[0], *found[1]])})" if found and at_hand.issuperset(found[1]) else None


def _about(axiom: Assumption, families: Sequence[str]) -> str:
    """A shipped lemma that Lean does not prove comes with the reason that its docstring gives."""
    claim = axiom.lemma.claim
    is_cited = claim in axioms_of(families) and not library_proof(axiom, families)
    return claim.__doc__ if is_cited else statement_of(claim)


def define_lemmas(
    axioms: Iterable[Assumption], families: Sequence[str], setting: Setting
) -> dict[Assumption, Lemma]:
    lemmas: dict[Assumption, Lemma] = {}
    for axiom in axioms:
        name = primed(_name(axiom, families), [lemma.definition.name for lemma in lemmas.values()])
        definition = define_lemma(name, _about(axiom, families), axiom.obligations, setting)
        proof = library_proof(axiom, families)
        lemmas[axiom] = Lemma(definition, proof or f"h_{name}", proof is None)
    return lemmas
