"""Generated Python, with aliases and changes: the engine must fail on the same samples as Python."""

from collections import Counter

import pytest
from failing_sets import Found, claim_in, compare
from generated_declarations import declared_schemes
from generated_programs import programs, write_first_order_program, write_program, write_set_loop
from hypothesis import Phase, given, seed, settings
from hypothesis import strategies as st

from ballpress.schemes.graph import Graph
from ballpress.schemes.set_system import SetSystem

GRAPHS = [Graph.from_graph6(text) for text in ("Ch", "Cl", "Cx", "CF")]
WRITERS = {
    "any": (write_program, ("diagrams", "gates")),
    "set loops": (write_set_loop, ("diagrams", "gates")),
    "first order": (write_first_order_program, ("terms", "diagrams")),
}
ROUNDS = [(0, 20), *(pytest.param(number, 150, marks=pytest.mark.slow) for number in range(1, 4))]


@pytest.mark.parametrize(("number", "count"), ROUNDS)
@pytest.mark.parametrize("kind", WRITERS)
def test_the_failing_samples_are_those_of_python(kind, number, count):
    (write, back_ends), tally = WRITERS[kind], Counter()

    @seed(number)
    @settings(max_examples=count, phases=[Phase.generate])
    @given(programs(write), st.sampled_from(GRAPHS))
    def check(source, graph):
        results = compare(claim_in(source), graph, back_ends)
        tally.update(["programs", *(name for name in back_ends if isinstance(results[name], Found))])
        tally["telling"] += 0 < results["share"] < 1

    check()
    assert all(tally[name] > tally["programs"] / 4 for name in ("telling", *back_ends)), tally


THREE_LABELS = SetSystem([[0, 1, 2], [2, 2, 0], [1, 0, 0], [0, 0, 0], [2, 1, 1]])


@pytest.mark.parametrize(("number", "count"), ROUNDS)
@pytest.mark.parametrize("multilabel", [False, True])
def test_so_are_they_with_tables_and_other_declarations(multilabel, number, count):
    instances, tally = [THREE_LABELS] if multilabel else GRAPHS, Counter()

    @seed(number)
    @settings(max_examples=count, phases=[Phase.generate])
    @given(declared_schemes(multilabel), st.sampled_from(instances), st.sampled_from([0, 1]))
    def check(source, instance, variant):
        results = compare(claim_in(source), instance, variant=variant)
        tally.update(["programs", *(name for name, result in results.items() if isinstance(result, Found))])
        tally["telling"] += 0 < results["share"] < 1

    check()
    assert all(tally[name] > tally["programs"] / 4 for name in ("telling", "diagrams", "gates")), tally
