"""What Lean says of the files."""

from pathlib import Path

import pytest
from lean_files import SECONDS, file_of, problem_with, statement_of
from mutants.interval import LeastStart, NoSides
from proving import theorem
from unusual_claims import Highest, Singletons

from ballpress.encodings.abstract.theory import assumption, tables_in
from ballpress.encodings.lean import library
from ballpress.encodings.lean.export import END_OF_STATEMENT
from ballpress.encodings.lean.lemmas import define_lemmas
from ballpress.encodings.lean.setting import Setting
from ballpress.encodings.lean.statement import OPTIONS
from ballpress.schemes.axioms.families import AXIOMS, axioms_of
from ballpress.schemes.language.subject import Subject
from ballpress.verifier.solvers import lean

pytestmark = pytest.mark.lean

EXAMPLES = Path(__file__).parents[3] / "examples"


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("claim", "radius"),
    [
        ("interval", None),
        ("interval", "each"),
        ("hyperbolic", None),
        ("tree", None),
        ("metric-tree", None),
        ("cactus-3", None),
        pytest.param(str(EXAMPLES / "sound" / "arcs.py"), None, id="tutorial"),
        slow("interval-plain", None),
        slow("cycle", None),
        slow("outerplanar-one-radius", None),
    ],
)
def test_a_scheme_is_proved_outright(claim, radius):
    text = file_of(claim, radius)
    assert "(h_" not in text and problem_with(text) is None


@pytest.mark.parametrize(
    "claim",
    [
        Singletons,
        Highest,
        "lemma-13",
        slow("cube-free-median"),
        slow("cube-free-median-small"),
        slow("cactus"),
    ],
)
def test_other_claims_are_proved_from_their_hypotheses(claim):
    assert problem_with(file_of(claim)) is None


@pytest.mark.parametrize("mutant", [LeastStart, slow(NoSides)])
def test_the_proofs_do_not_fit_the_statement_of_a_mutant(mutant):
    proofs = file_of("interval", 2).partition(END_OF_STATEMENT)[2]
    swapped = statement_of(mutant, 2).text("a mutant") + END_OF_STATEMENT + proofs
    printed = lean.run(swapped, SECONDS)
    lines_of_statement = swapped.partition(END_OF_STATEMENT)[0].count("\n")
    first_error = int(printed.split(":")[1])
    assert first_error > lines_of_statement and "sorryAx" in printed


def test_the_whole_library_is_accepted_with_the_statements_that_the_python_gives():
    graphs, families = theorem("tree").small_graphs[-2:], list(AXIOMS)
    axioms = [
        assumption(Subject(lemma), variant, graphs)
        for lemma in axioms_of(families)
        for variant in range(len(lemma.variants))
    ]
    lemmas = define_lemmas(axioms, families, Setting(families, tables_in(axiom.formula for axiom in axioms)))
    before = library.paragraphs(library.DEFINITIONS + library.LEMMAS)
    after = library.paragraphs(library.SHIPPED_LEMMAS + library.EXAMPLES)
    statements = [lemma.definition.text for lemma in lemmas.values()]
    assert lean.run("\n\n".join([*OPTIONS, *before, *statements, *after]), SECONDS) == ""


def test_a_file_that_leans_on_anything_else_is_not_accepted():
    proof = "theorem main (p : Prop) : p ∨ ¬ p := {}\n#print axioms main\n"
    assert problem_with(proof.format("Classical.em p")) is None
    assert problem_with(proof.format("sorry")) is not None
    assert problem_with("axiom cheat : False\n" + proof.format("cheat.elim")) is not None
