"""The part of a file that a referee reads: the definitions, the scheme, the hypotheses and the claim."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ballpress.encodings.abstract.proof import Prover
from ballpress.encodings.abstract.theory import Assumption, Uniform, tables_in
from ballpress.encodings.lean import library
from ballpress.encodings.lean.claims import SAMPLE_PARAMETER, LemmaText, SchemeText, concept_text
from ballpress.encodings.lean.lemmas import define_lemmas
from ballpress.encodings.lean.readable import Readable
from ballpress.encodings.lean.relations import terms_of
from ballpress.encodings.lean.setting import Parameter, Setting
from ballpress.encodings.lean.text import comment, indented, joined, wrapped
from ballpress.schemes.logic.terms import Term

OPTIONS = [
    "set_option autoImplicit false",
    "set_option linter.unusedVariables false",
    "open scoped Classical",
]
OF_SCHEME = "The scheme. A line that starts with `∃` is a free choice."
OF_HYPOTHESES = "The hypotheses, which this file does not prove."


def _section(title: str) -> str:
    return f"/-! ## {title} -/"


class Statement:
    """It needs no proof: the `axioms` are the lemmas that a proof may use."""

    def __init__(self, prover: Prover, axioms: Sequence[Assumption], families: Sequence[str]) -> None:
        self.subject, claims = prover.subject, prover.claims
        terms = [formula for axiom in axioms for each in axiom.obligations for formula in each.formulas]
        terms += [term for claim in claims for term in self._terms(claim)]
        self.setting = setting = Setting(families, tables_in(terms))
        self.lemmas = define_lemmas(axioms, families, setting)
        unproved = [lemma for lemma in self.lemmas.values() if lemma.is_hypothesis]
        self.hypotheses = [lemma.definition for lemma in unproved]

        self.variants: list[SchemeText | LemmaText] = []
        for number, claim in enumerate(claims, 1):
            suffix = f"_{number}" if len(claims) > 1 else ""
            if self.subject.is_lemma:
                self.variants.append(LemmaText(self.subject, claim, suffix, setting))
            else:
                self.variants.append(SchemeText(self.subject, claim, suffix, setting, prover.solvers.search))

        concepts = concept_text(self.subject, claims[0], Readable(setting))
        concepts = f"({concepts})" if " " in concepts else concepts
        realizable = Parameter("realizable", f"G.Realizable {concepts} X")
        assumed = [Parameter(lemma.proof, lemma.definition.applied) for lemma in unproved]
        self.parameters = [*setting.parameters, SAMPLE_PARAMETER, realizable, *assumed]
        self._generated = list(self._paragraphs())
        self.definitions = library.needed(library.paragraphs(library.DEFINITIONS), self._generated)

    def _terms(self, claim: Uniform) -> Iterator[Term]:
        outline = claim.outline
        yield from (claim.ball[1], *(outline.slack or ()))
        yield from (formula for obligation in claim.obligations for formula in obligation.formulas)
        if not self.subject.is_lemma:
            yield from terms_of([*outline.sample_paths, *outline.code_paths])

    @property
    def binders(self) -> str:
        return " ".join(map(str, self.parameters))

    def conclusion(self) -> list[str]:
        parts = [variant.claim_lines() for variant in self.variants]
        return parts[0] if len(parts) == 1 else ["(", *joined(parts, "∧"), ")"]

    def _paragraphs(self) -> Iterator[str]:
        yield _section("The lemma." if self.subject.is_lemma else OF_SCHEME)
        for variant, value in zip(self.variants, self.subject.claim.variants):
            if len(self.variants) > 1 and isinstance(value, str | int):
                yield "\n".join(comment(f"The variant {value}."))
            yield from (definition.text for definition in variant.definitions)
        if self.hypotheses:
            yield _section(OF_HYPOTHESES)
            yield from (hypothesis.text for hypothesis in self.hypotheses)
        yield _section("What `theorem main` says.")
        claim = [*wrapped(f"∀ {self.binders},"), *self.conclusion()]
        yield "\n".join(["def Claim : Prop :=", *indented(claim)])

    def text(self, heading: str) -> str:
        """The heading says in words what is claimed."""
        head = "\n".join([*comment(heading), *OPTIONS])
        return "\n\n".join([head, _section("Definitions."), *self.definitions, *self._generated])
