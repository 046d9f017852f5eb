import random

import pytest
from engine import first_failure

from ballpress.encodings.abstract.theory import assumption
from ballpress.schemes.axioms import cactus, median, metric
from ballpress.schemes.axioms.families import AXIOMS, CONNECTED, axioms_of, statement_of
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.logic.evaluate import Evaluator
from ballpress.verifier.families import family

PAIRS = [
    pytest.param(name, axiom, id=f"{name}-{axiom.__name__}")
    for name, axioms in {"connected": CONNECTED, **AXIOMS}.items()
    for axiom in axioms
]


@pytest.mark.parametrize(("name", "axiom"), PAIRS)
def test_it_holds_on_the_small_members(name, axiom):
    assert first_failure(axiom, [graph for n in (1, 2, 6) for graph in family(name).members(n)]) is None


@pytest.mark.slow
@pytest.mark.parametrize(("name", "axiom"), PAIRS)
def test_it_holds_on_larger_members_in_any_numbering(name, axiom):
    rng = random.Random(0)
    assert first_failure(axiom, [family(name).random(n, rng) for n in (9, 12, 18) for _ in range(8)]) is None


@pytest.mark.parametrize(
    ("axiom", "graph6"),
    [
        (metric.FourPoints, "Cl"),  # the 4-cycle
        (metric.Bipartite, "Bw"),  # the triangle
        (median.Median, "EhEG"),  # the 6-cycle
        (median.CubeFree, "Gs@ipo"),  # the cube
    ],
)
def test_outside_its_family_both_the_check_and_the_assumed_formula_fail(axiom, graph6):
    assert first_failure(axiom, [graph6]) is not None
    path, other = Graph.from_graph6("Ch"), Graph.from_graph6(graph6)
    formula = assumption(Subject(axiom), 0, [path]).formula
    truths = [bool(Evaluator(Context(Subject(axiom), graph)).value(formula, {})) for graph in (path, other)]
    assert truths == [True, False]


def test_only_the_steps_by_induction_mention_the_sample():
    path = [Graph.from_graph6("Ch")]
    about_samples = {a for a in axioms_of(AXIOMS) if assumption(Subject(a), 0, path).formula.asks}
    assert about_samples == {metric.Successor, cactus.GoodToBad, cactus.GoodToBadInBlock, median.TightPair}


def test_each_has_its_own_name_and_statement():
    axioms = axioms_of(AXIOMS)
    assert len({a.__name__ for a in axioms}) == len({statement_of(a) for a in axioms}) == len(axioms)
