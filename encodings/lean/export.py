"""Putting a file together: the statement first, then the proofs, then an example and `theorem main`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ballpress.encodings.abstract.proof import Argument, Prover
from ballpress.encodings.abstract.theory import Assumption, picked
from ballpress.encodings.lean import derivation, library
from ballpress.encodings.lean import formulas as f
from ballpress.encodings.lean.example import example, example_graph
from ballpress.encodings.lean.readable import Readable
from ballpress.encodings.lean.relations import terms_of
from ballpress.encodings.lean.setting import Parameter, Setting, structures, tables_in
from ballpress.encodings.lean.statement import (
    Definition,
    SchemeText,
    concept_text,
    define_lemma,
    lemma_formula,
)
from ballpress.encodings.lean.tactics import Tactics
from ballpress.encodings.lean.text import comment, indented, word, wrapped
from ballpress.encodings.lean.theorems import Theorems
from ballpress.schemes.axioms.families import axioms_of, statement_of
from ballpress.schemes.language.context import Context
from ballpress.schemes.logic.operators import Op

END_OF_STATEMENT = "/-! ## The proofs, which nobody needs to read. `theorem main` is at the end. -/"
SCHEME_TITLE = "The scheme. A line that starts with `∃` is a free choice"
OPTIONS = """set_option linter.unusedSimpArgs false
set_option maxRecDepth 10000
set_option maxHeartbeats 4000000"""


class Lemma(NamedTuple):
    """An assumption in Lean. Its `proof` is that of the library, or else the name of a hypothesis."""

    definition: Definition
    proof: str
    is_hypothesis: bool


def _name(axiom: Assumption, shipped: Collection[type]) -> str:
    stem = axiom.lemma.name if axiom.lemma.claim in shipped else f"Own_{word(axiom.lemma.name)}"
    return f"{stem}_{axiom.variant + 1}" if axiom.variant else stem


def library_proof(axiom: Assumption, families: Sequence[str]) -> str | None:
    """The library's proof of an assumption, for the graphs that are in all these families."""
    shipped = axioms_of(families)
    found = library.proof_of(_name(axiom, shipped)) if axiom.lemma.claim in shipped else None
    at_hand = {"G", "X", *structures(families, tables_in([axiom.formula]))}
    return f"({' '.join([found[0], *found[1]])})" if found and at_hand.issuperset(found[1]) else None


def define_lemmas(
    axioms: Iterable[Assumption], families: Sequence[str], setting: Setting
) -> dict[Assumption, Lemma]:
    lemmas: dict[Assumption, Lemma] = {}
    for axiom in axioms:
        name = _name(axiom, axioms_of(families))
        while any(lemma.definition.name == name for lemma in lemmas.values()):
            name += "'"
        definition = define_lemma(name, statement_of(axiom.lemma.claim), axiom.obligations, setting)
        proof = library_proof(axiom, families)
        lemmas[axiom] = Lemma(definition, proof or f"h_{name}", proof is None)
    return lemmas


def unfolding(definitions: Iterable[str]) -> str:
    """The tactic `same`, which sees through these paragraphs of definitions."""
    opaque = (
        "Walk",
        "Always",
        "Subsample",
        "Graph.Realizable",
        "Graph.IsTree",
        "Graph.IsCactus",
        "Ring.steps",
    )
    lines = (line for text in definitions for line in text.splitlines() if line.startswith("def "))
    names = [name for line in lines for name in library.declared(line) if name not in opaque]
    return "\n".join(wrapped(f'macro "same" : tactic => `(tactic| same_form [{", ".join(names)}])'))


class LeanFile:
    """`heading` says in words what is claimed. The prover must have found its proof."""

    def __init__(self, prover: Prover, families: Sequence[str], heading: str) -> None:
        self.prover, self.subject, self.heading = prover, prover.subject, heading
        self.arguments = prover.arguments
        axioms = sorted(prover.assumptions, key=lambda axiom: (prover.assumptions[axiom], axiom.variant))
        terms = [formula for axiom in axioms for each in axiom.obligations for formula in each.formulas]
        for claim, _ in self.arguments:
            terms += [claim.ball[1], *(claim.outline.slack or ())]
            terms += [formula for each in claim.obligations for formula in each.formulas]
            terms += (
                []
                if self.subject.is_lemma
                else terms_of([*claim.outline.sample_paths, *claim.outline.code_paths])
            )
        self.setting = Setting(families, tables_in(terms))
        self.lemmas = define_lemmas(axioms, families, self.setting)
        self.variants = [self._variant(number, argument) for number, argument in enumerate(self.arguments, 1)]
        concepts = concept_text(
            self.subject, self.arguments[0].claim, Readable(self.setting, self.setting.names())
        )
        realizable = f"G.Realizable {f'({concepts})' if ' ' in concepts else concepts} X"
        self.hypotheses = [lemma for lemma in self.lemmas.values() if lemma.is_hypothesis]
        self.parameters = [
            *self.setting.parameters,
            Parameter("X", "Sample"),
            Parameter("realizable", realizable),
        ]
        self.parameters += [Parameter(lemma.proof, lemma.definition.applied) for lemma in self.hypotheses]

    def _variant(self, number: int, argument: Argument) -> SchemeText | Definition:
        suffix = f"_{number}" if len(self.arguments) > 1 else ""
        if self.subject.is_lemma:
            about = statement_of(self.subject.claim)
            return define_lemma(f"Statement{suffix}", about, argument.claim.obligations, self.setting)
        return SchemeText(self.subject, argument.claim, suffix, self.setting, self.prover.solvers.search)

    def _conclusion(self) -> list[str]:
        parts = [_claim_lines(variant) for variant in self.variants]
        lines = [line for part in parts for line in (") ∧ (", *indented(part))]
        return parts[0] if len(parts) == 1 else ["(", *lines[1:], ")"]

    def statement(self) -> str:
        """All that the meaning of `theorem main` depends on."""
        sections = []
        for variant, value in zip(self.variants, self.subject.claim.variants):
            if len(self.variants) > 1:
                sections.append("\n".join(comment(f"The variant {value}.")))
            sections += (
                [variant.text]
                if isinstance(variant, Definition)
                else [variant.compress.text, variant.reconstruct.text]
            )
        if self.hypotheses:
            sections += ["/-! ## The hypotheses, which this file does not prove -/"]
            sections += [lemma.definition.text for lemma in self.hypotheses]
        binders = wrapped(f"∀ {' '.join(map(str, self.parameters))},")
        claim = "\n".join(["def Claim : Prop :=", *indented([*binders, *self._conclusion()])])
        sections += ["/-! ## What `theorem main` says -/", claim]
        definitions = library.needed(library.paragraphs(library.DEFINITIONS), sections)
        title = "The lemma" if self.subject.is_lemma else SCHEME_TITLE
        head = "\n".join(
            [
                *comment(self.heading),
                "set_option autoImplicit false",
                "set_option linter.unusedVariables false",
                "open scoped Classical",
            ]
        )
        return "\n\n".join([head, "/-! ## Definitions -/", *definitions, f"/-! ## {title} -/", *sections])

    def text(self) -> str:
        statement, theorems = self.statement(), Theorems(self.setting, self.prover.solvers.search)
        variants = [self._proof(number, theorems) for number in range(len(self.variants))]
        arguments = " ".join(parameter.name for parameter in self.parameters)
        proofs = ", ".join(f"variant_{number} {arguments}" for number in range(len(variants)))
        binders = wrapped(f"theorem main {' '.join(map(str, self.parameters))} :")
        proofs = f"⟨{proofs}⟩" if len(variants) > 1 else proofs
        claim = f"theorem claim_holds : Claim := fun {arguments} =>\n  {proofs}"
        main = (
            "\n".join([*binders, *indented(indented(self._conclusion()))]) + f" :=\n  claim_holds {arguments}"
        )
        ending = self._example()
        ending = [
            *library.needed(library.paragraphs(library.EXAMPLES), ending),
            *ending,
            main,
            "#print axioms main",
        ]

        proved = [lemma.definition.text for lemma in self.lemmas.values() if not lemma.is_hypothesis]
        stated = [text for text in library.paragraphs(library.DEFINITIONS) if text in statement]
        further = [text for text in library.paragraphs(library.DEFINITIONS) if text not in stated]
        lemmas = [
            *further,
            *library.paragraphs(library.LEMMAS),
            *proved,
            *library.paragraphs(library.SHIPPED_LEMMAS),
        ]
        generated = [*library.needed(theorems.texts, variants), *variants, claim]
        lemmas = library.needed(lemmas, [*generated, *ending, "same_form"])
        transparent = [*stated, *(text for text in further if text in lemmas), *proved]
        transparent += [lemma.definition.text for lemma in self.hypotheses]
        transparent += [variant.text for variant in self.variants if isinstance(variant, Definition)]
        return (
            "\n\n".join(
                [statement, END_OF_STATEMENT, OPTIONS, *lemmas, unfolding(transparent), *generated, *ending]
            )
            + "\n"
        )

    def _example(self) -> list[str]:
        depths = [
            len(picked(each)) + each.goal.height
            for a, lemma in self.lemmas.items()
            if lemma.is_hypothesis
            for each in a.obligations
        ]
        has_four = any(parameter.name in ("delta", "median") for parameter in self.parameters)
        graph = example_graph(self.prover.graphs, self.setting, max([4 * has_four, *depths]))
        if graph is None:
            return []
        radius = self.arguments[0].claim.ball[1]
        definitions = [lemma.definition for lemma in self.hypotheses]
        context = Context(self.subject, graph)
        return example(
            context, self.setting, self.parameters, definitions, radius.data if radius.op is Op.CONST else 1
        )

    def _proof(self, number: int, theorems: Theorems) -> str:
        argument, variant = self.arguments[number], self.variants[number]
        tactics = Tactics(theorems, argument)
        tactics.write("have signs := signs_of realizable")
        for axiom in dict.fromkeys(
            axiom for refutation in argument.refutations for axiom in refutation.axioms
        ):
            tactics.restate(
                literal := f.all_of(*map(lemma_formula, axiom.obligations)), self.lemmas[axiom].proof
            )
            tactics.derive(axiom.formula, [literal])
        derivation.realize(tactics, argument.claim)
        if isinstance(variant, SchemeText):
            derivation.SchemeProof(tactics, variant).write()
        else:
            derivation.prove_lemma(tactics, argument.claim)
        head = [
            *wrapped(f"theorem variant_{number} {' '.join(map(str, self.parameters))} :"),
            *indented(indented(_claim_lines(variant))),
        ]
        return "\n".join(head) + f" := by\n{tactics.text()}"


def _claim_lines(variant: SchemeText | Definition) -> list[str]:
    return [variant.applied] if isinstance(variant, Definition) else variant.claim_lines()


def statement_in(text: str) -> tuple[str, str]:
    """The parts of a file that a referee reads: all before the proofs, and `theorem main`."""
    return text.partition(END_OF_STATEMENT)[0], text.rpartition("\ntheorem main ")[2]
