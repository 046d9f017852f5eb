"""Each mutant fails on its witness, and on no graph with fewer vertices."""

import engine
import pytest
from mutants import HARMLESS, MUTANTS
from small_graphs import checker, failing, presentations, up_to

each_mutant = pytest.mark.parametrize("mutant", MUTANTS, ids=lambda mutant: mutant.name)


@each_mutant
def test_a_run_on_the_witness_fails(mutant):
    reason = checker(mutant.scheme, mutant.radius, simplify=False).run(mutant.graph, mutant.sample).reason
    assert reason not in (None, "raised")


@pytest.mark.parametrize("way", ["relaxation", "enumeration"])
@each_mutant
def test_the_simplifier_does_not_hide_the_failure(mutant, way):
    with engine.simplifying_by(way):
        assert list(engine.checker(mutant.scheme, mutant.radius).check([mutant.graph])) == [False]


@pytest.mark.slow
@each_mutant
def test_the_solver_alone_finds_the_failure(mutant):
    assert failing(mutant.scheme, [mutant.graph], mutant.radius, simplify=False)


@pytest.mark.slow
@each_mutant
def test_nothing_smaller_fails(mutant):
    smaller = [graph for n in range(1, mutant.least) for graph in presentations(mutant.scheme.family, n)]
    assert not failing(mutant.scheme, smaller, mutant.radius)


@pytest.mark.slow
@pytest.mark.parametrize("scheme", HARMLESS, ids=lambda scheme: scheme.__name__)
def test_a_harmless_change_is_certified(scheme):
    assert not failing(scheme, up_to(scheme.family, 6))
