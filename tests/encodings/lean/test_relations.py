"""The relations of a statement, evaluated by Lean on a small graph, against the reference interpreter."""

import json
import re
from random import Random

import pytest
from lean_files import SECONDS, statement_of
from unusual_claims import Highest, Singletons

from ballpress.encodings.lean import example, library
from ballpress.encodings.lean.export import unfolded_names
from ballpress.schemes.bits import members_of
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.run import COMPRESS, RECONSTRUCT
from ballpress.schemes.reference.codes import pack
from ballpress.schemes.reference.exhaustive import realizable_samples
from ballpress.schemes.reference.outcomes import outcomes
from ballpress.verifier.instances.selection import as_instance
from ballpress.verifier.solvers import lean

pytestmark = pytest.mark.lean

SAMPLES = 12
# Every quantifier of a relation is confined to vertices, radii and the empty slot, so a window decides it.
# Here Lean only computes, and proves nothing of the graph.
COMPUTING = """
def window : List Int := [-1, 0, 1, 2, 3, 4, 5]
instance (P : Int → Prop) [DecidablePred P] : Decidable (∀ v, P v) :=
  decidable_of_iff (∀ v ∈ window, P v) sorry
instance (P : Int → Prop) [DecidablePred P] : Decidable (∃ v, P v) :=
  decidable_of_iff (∃ v ∈ window, P v) sorry
theorem same_set {A B : Set} : A = B ↔ ∀ v, A v ↔ B v :=
  ⟨fun h _ => h ▸ .rfl, fun h => funext fun v => propext (h v)⟩
theorem by_cases {c A B : Prop} {how : Decidable c} : @ite _ c how A B ↔ c ∧ A ∨ ¬ c ∧ B := sorry
def listed (vertices : List Int) : Set := fun v => v ∈ vertices
def words (letters : List Int) : Nat → List (List Int)
  | 0 => [[]]
  | k + 1 => letters.flatMap fun v => (words letters k).map (v :: ·)
"""


def python_and_lean(statement, context, variant):
    """Questions to Lean, each with the list that the reference interpreter says it must print."""
    n, scheme = context.n, statement.variants[variant]
    samples = list(realizable_samples(context.concepts))
    longest = context.size + (scheme.too_many is not None)
    subsets = [members_of(mask) for mask in range(1 << n)]
    lists = f"(List.range {longest + 1}).flatMap (words {list(range(-1, n))})"
    yield f"def lists : List (List Int) := {lists}\ndef subsets : List (List Int) := {subsets}", None
    for sample in Random(0).sample(samples, min(SAMPLES, len(samples))):
        signs = f"{members_of(sample >> n)} {members_of(sample % (1 << n))}"
        codes = {pack(context, each.slots, sample, each.info) for each in outcomes(context, COMPRESS, sample)}
        kept = {code: [-1 if v is None else v for v in code.vertices] for code in codes}
        question = f"#eval! [0, 1].flatMap fun i => (lists.filter (compresses {signs} i)).map (i :: ·)"
        yield question, {(code.info, *kept[code]) for code in codes}
        for code in sorted(codes, key=kept.get)[:2]:
            answers = {tuple(members_of(each.given >> n)) for each in outcomes(context, RECONSTRUCT, code)}
            yield f"#eval! subsets.filter (answers {signs} {code.info} {kept[code]})", answers


def decidable_relations(statement, context, variant):
    scheme, outline = statement.variants[variant], statement.variants[variant].outline
    values = example.values_of(statement.setting, context, "small", 1)
    types = {parameter.name: parameter.type for parameter in statement.parameters}
    given = [f"abbrev {name} : {types[name]} := {value}" for name, value in values.items()]
    given = [line for line in given if "IsTree" not in line and "IsCactus" not in line]
    text = "\n".join([f"abbrev small : Graph := {example.graph_text(context)}", *given])
    text = text.replace(example.COMPUTED, "sorry").replace("_of rfl", "_of sorry")
    names = [*unfolded_names(statement.definitions), scheme.compress.name, scheme.reconstruct.name, "listed"]
    decide = (
        f"(by simp only [{', '.join(names)}, mem_set, same_set, by_cases, ite_eq_either, Answer.about.injEq]"
        "; (try simp only [either_eq_ite]); infer_instance)"
    ).replace(", Answer.about.injEq", ", Answer.about.injEq" * bool(outline.slack))
    sample = "(Sample.mk (listed pos) (listed neg))"
    seen = f"({sample}.restrict kept)" if statement.subject.labeled else "(unlabeled kept)"
    seen += (
        "".join(f" (kept.getD {i} 0)" for i in range(outline.size * outline.ordered)) + " i" * outline.bits
    )
    compress = f"{re.sub(' X$', f' {sample}', scheme.compress.applied)} "
    compress += "(kept, i)" if outline.bits else "kept ∧ i = 0"
    reconstruct = f"{scheme.reconstruct.applied} {seen} (listed answer)"
    if outline.slack:
        reconstruct = f"∃ c r, {scheme.reconstruct.applied} {seen} (.about c r) ∧ listed answer = G.ball c r"
    head = "(pos neg : List Int) (i : Int) (kept : List Int)"
    return f"""{text}
def compresses {head} : Bool := @decide ({compress}) {decide}
def answers {head} (answer : List Int) : Bool := @decide ({reconstruct}) {decide}"""


@pytest.mark.parametrize(
    ("claim", "graph6", "variant"),
    [
        ("interval", "Ch", 0),
        ("interval-plain", "Ch", 0),
        ("tree", "DhC", 0),
        ("metric-tree", "Ch", 0),
        ("hyperbolic", "Dhc", 0),
        ("cycle", "Dhc", 0),
        ("cactus-3", "Dl_", -1),
        (Singletons, "Bg", 0),
        (Highest, "Bg", 0),
    ],
)
def test_the_relations_give_what_the_reference_interpreter_does(claim, graph6, variant):
    statement, graph = statement_of(claim), as_instance(graph6)
    context = Context(statement.subject, graph, variant % len(statement.variants))
    (lists, _), *cases = python_and_lean(statement, context, variant)
    text = "\n\n".join([COMPUTING, decidable_relations(statement, context, variant), lists, *dict(cases)])
    unstated = [each for each in library.paragraphs(library.DEFINITIONS) if each not in statement.definitions]
    helpers = library.needed([*unstated, *library.paragraphs(library.LEMMAS + library.EXAMPLES)], [text])
    options = (
        "set_option warn.sorry false\nset_option linter.unusedSimpArgs false\nset_option maxRecDepth 9999"
    )
    options += "\nset_option synthInstance.maxSize 9999\nset_option synthInstance.maxHeartbeats 999999"
    printed = lean.run("\n\n".join([statement.text(""), options, *helpers, text]), SECONDS)
    assert "error" not in printed, printed
    results = json.loads("[" + re.sub(r"\]\n\[", "],[", printed) + "]")
    for (question, expected), result in zip(dict(cases).items(), results, strict=True):
        if "compresses" in question and not statement.subject.ordered:
            result = [[info, *sorted(set(kept) - {-1})] for info, *kept in result]
        assert set(map(tuple, result)) == expected, question
