"""Joining the repeated entries of a series leaves its items as they are on every run."""

from failing_sets import Found, claim_in, compare
from generated_programs import LEMMA, source_of
from hypothesis import example, given, seed, settings
from hypothesis import strategies as st

from ballpress.encodings.python.containers import sequences
from ballpress.encodings.python.summaries.repeats import without_repeats
from ballpress.schemes.graph import Graph

RUNS = range(4)


class Masks:
    """A guard is a set of runs, as a bit mask."""

    def both(self, a, b):
        return a & b or False

    def either(self, a, b):
        return a | b


def items(entries, run):
    return [value for guard, value in entries if guard >> run & 1]


guards = st.sampled_from([1, 2, 4, 8, 1, 2, 4, 8, 3, 12, 15])


@seed(0)
@settings(max_examples=500)
@given(st.lists(st.tuples(guards, st.integers(0, 2)), min_size=4, max_size=8), st.integers(1, 15))
@example([(1, 0), (1, 1), (2, 1), (2, 0)], 3)
@example([(1, 0), (1, 1), (3, 0), (2, 1)], 3)
def test_each_run_keeps_its_items(entries, within):
    joined = without_repeats(Masks(), entries, within)
    assert all(items(joined, run) == items(entries, run) for run in RUNS if within >> run & 1)


def test_a_value_that_comes_late_still_gets_its_place():
    entries = [(1, "a"), (1, "c"), (2, "a"), (2, "b"), (2, "c"), (4, "b")]
    assert without_repeats(Masks(), entries, 7) == [(3, "a"), (6, "b"), (3, "c")]


def test_a_list_that_is_replaced_in_each_round_does_not_double(monkeypatch):
    monkeypatch.setattr(sequences, "MOST_ENTRIES", 100)
    program = (
        "kept = sorted(S)\n"
        "for v in list(range(6)) * 2:\n"
        "    fewer = [u for u in kept if u != v]\n"
        "    kept = fewer if len(fewer) % 2 else kept\n"
        "return kept"
    )
    results = compare(claim_in(source_of(LEMMA, program)), Graph.from_graph6("EhCG"), ["diagrams"])
    assert isinstance(results["diagrams"], Found), results["diagrams"]
