import pytest
from mutants import MUTANTS
from proving import cvc5_answer, is_proved, proof_of, shorten, theorem

from ballpress.encodings.abstract.theory import Blocked

slow = pytest.mark.slow

THEOREMS = [
    ("interval", None),
    ("interval", 0),
    ("interval", 1),
    ("interval", 7),
    ("hyperbolic", None),
    ("metric-tree", None),
    ("tree", None),
    ("cube-free-median", None),
    pytest.param("interval-plain", None, marks=slow),
    pytest.param("cube-free-median-small", None, marks=slow),
    pytest.param("cycle", None, marks=slow),
    pytest.param("cactus-3", None, marks=slow),
    pytest.param("cactus", None, marks=slow),
]


@pytest.mark.parametrize(("name", "radius"), THEOREMS)
def test_it_is_proved_and_cvc5_agrees(name, radius):
    proof = proof_of(name, radius)
    assert any("inconsistent" in query for query in proof.queries)
    assert {cvc5_answer(script) for script in proof.queries.values()} == {"unsat"}


def test_a_query_without_its_failure_has_a_model():
    [script] = [script for name, script in proof_of("interval", 1).queries.items() if "inconsistent" in name]
    sections = script.split("\n; ")
    kept = [
        "\n".join(line for line in section.split("\n") if not line.startswith("(assert"))
        if section.startswith("the failure")
        else section
        for section in sections
    ]
    assert cvc5_answer("\n; ".join(kept)) == "sat"


def test_the_used_axioms_are_enough_and_the_geometry_is_needed(monkeypatch):
    interval, used = theorem("interval", 7), proof_of("interval", 7).used
    assert interval.prover(used).prove().queries
    shorten(monkeypatch, 25)
    without = [i for i in used if interval.axioms()[i].name != "Leftwards"]
    with pytest.raises(Blocked, match="not enough to rule out the failure `inconsistent`"):
        interval.prover(without).prove()


def test_the_queries_are_the_same_each_time():
    assert theorem("hyperbolic").prover().prove() == proof_of("hyperbolic")


FAULTY = [
    *(
        pytest.param(name, None, id=name)
        for name in ("interval-printed", "hyperbolic-printed", "cactus-printed")
    ),
    *(pytest.param("interval-printed", r, id=f"interval-printed-{r}") for r in (1, 2)),
    *(pytest.param(mutant.scheme, mutant.radius, id=mutant.name) for mutant in MUTANTS),
]


@slow
@pytest.mark.parametrize(("scheme", "radius"), FAULTY)
def test_no_faulty_scheme_is_proved(scheme, radius, monkeypatch):
    shorten(monkeypatch, 30)
    assert not is_proved(scheme, radius)


@pytest.mark.parametrize(
    "mutant", [m for m in MUTANTS if m.name.startswith("hyperbolic")], ids=lambda m: m.name
)
def test_a_short_search_proves_no_mutant(mutant, monkeypatch):
    shorten(monkeypatch, 14)
    assert not is_proved(mutant.scheme, mutant.radius)
