"""Putting a file together: the statement first, then the proofs, then an example and `theorem main`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ballpress.encodings.abstract.proof import Argument, Prover
from ballpress.encodings.lean import derivation, library
from ballpress.encodings.lean.claims import LemmaText, SchemeText, lemma_formula
from ballpress.encodings.lean.example import example
from ballpress.encodings.lean.formulas import all_of
from ballpress.encodings.lean.statement import Statement
from ballpress.encodings.lean.tactics import Tactics
from ballpress.encodings.lean.text import indented, wrapped
from ballpress.encodings.lean.theorems import Theorems

END_OF_STATEMENT = "\n\n/-! ## The proofs, which nobody needs to read. `theorem main` is at the end. -/\n\n"
OPTIONS = """set_option linter.all false
set_option linter.unusedSimpArgs false
set_option maxRecDepth 10000
set_option maxHeartbeats 4000000
set_option synthInstance.maxSize 100000
set_option synthInstance.maxHeartbeats 4000000"""
KEPT_FOLDED = (
    "Walk",
    "Always",
    "Subsample",
    "Graph.Realizable",
    "Graph.IsTree",
    "Graph.IsCactus",
    "Ring.steps",
)


def lean_file(prover: Prover, families: Sequence[str], heading: str) -> str:
    """The prover must have found its proof. The heading says in words what is claimed."""
    axioms = sorted(prover.assumptions, key=lambda axiom: (prover.assumptions[axiom], axiom.variant))
    statement = Statement(prover, axioms, families)
    generated = _proofs(statement, prover)
    ending = [*example(statement, prover.graphs), _main(statement), "#print axioms main"]

    unstated = [text for text in library.paragraphs(library.DEFINITIONS) if text not in statement.definitions]
    proved = [lemma.definition.text for lemma in statement.lemmas.values() if not lemma.is_hypothesis]
    general, shipped = library.paragraphs(library.LEMMAS), library.paragraphs(library.SHIPPED_LEMMAS)
    lemmas = library.needed([*unstated, *general, *proved, *shipped], [*generated, *ending, "same_form"])

    definitions = [*statement.definitions, *(text for text in [*unstated, *proved] if text in lemmas)]
    definitions += [hypothesis.text for hypothesis in statement.hypotheses]
    definitions += [one.definitions[0].text for one in statement.variants if isinstance(one, LemmaText)]
    proofs = "\n\n".join([OPTIONS, *lemmas, _unfolding(definitions), *generated, *ending])
    return f"{statement.text(heading)}{END_OF_STATEMENT}{proofs}\n"


def statement_in(text: str) -> tuple[str, str]:
    """The parts of a file that a referee reads: all before the proofs, and `theorem main`."""
    return text.partition(END_OF_STATEMENT)[0], text.rpartition("\ntheorem main ")[2]


def unfolded_names(definitions: Iterable[str]) -> list[str]:
    """Those of the definitions in these paragraphs that the proofs see through."""
    lines = (line for text in definitions for line in text.splitlines() if line.startswith("def "))
    return [name for line in lines for name in library.declared(line) if name not in KEPT_FOLDED]


def _unfolding(definitions: Iterable[str]) -> str:
    names = ", ".join(unfolded_names(definitions))
    return "\n".join(wrapped(f'macro "same" : tactic => `(tactic| same_form [{names}])'))


def _head(name: str, statement: Statement, conclusion: Sequence[str]) -> str:
    return "\n".join([*wrapped(f"theorem {name} {statement.binders} :"), *indented(indented(conclusion))])


def _arguments(statement: Statement) -> str:
    return " ".join(parameter.name for parameter in statement.parameters)


def _main(statement: Statement) -> str:
    return f"{_head('main', statement, statement.conclusion())} :=\n  claim_holds {_arguments(statement)}"


def _proofs(statement: Statement, prover: Prover) -> list[str]:
    theorems, arguments = Theorems(statement.setting, prover.solvers.search), _arguments(statement)
    variants = []
    for number, (variant, argument) in enumerate(zip(statement.variants, prover.arguments)):
        head = _head(f"variant_{number}", statement, variant.claim_lines())
        variants.append(f"{head} := by\n{_tactics(statement, variant, argument, theorems)}")
    parts = ", ".join(f"variant_{number} {arguments}" for number in range(len(variants)))
    whole = f"theorem claim_holds : Claim := fun {arguments} =>\n  {f'⟨{parts}⟩' if variants[1:] else parts}"
    return [*library.needed(theorems.stated.paragraphs(), variants), *variants, whole]


def _tactics(
    statement: Statement, variant: SchemeText | LemmaText, argument: Argument, theorems: Theorems
) -> str:
    tactics = Tactics(theorems, argument)
    tactics.write("have signs := signs_of realizable")
    for axiom in dict.fromkeys(axiom for refutation in argument.refutations for axiom in refutation.axioms):
        literal = all_of(*map(lemma_formula, axiom.obligations))
        tactics.restate(literal, statement.lemmas[axiom].proof)
        tactics.derive(axiom.formula, [literal])
    derivation.realize(tactics, argument.claim)
    if isinstance(variant, SchemeText):
        derivation.SchemeProof(tactics, variant).write()
    else:
        derivation.prove_lemma(tactics, argument.claim)
    return tactics.text()
