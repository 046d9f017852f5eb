"""Joining the repeated entries of a series leaves its items as they are on every run."""

from functools import reduce

import networkx as nx
import pytest
from failing_sets import Found, by_diagrams, claim_in, compare
from generated_programs import LEMMA, source_of
from hypothesis import example, given, seed, settings
from hypothesis import strategies as st

from ballpress.encodings.python.containers import sequences
from ballpress.encodings.python.control import CannotFollow
from ballpress.encodings.python.summaries.repeats import without_repeats
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.subject import Subject

RUNS = range(4)


class Masks:
    """A guard is a set of runs, as a bit mask."""

    def both(self, a, b):
        return a & b or False

    def either(self, a, b):
        return a | b

    def negate(self, guard):
        return 15 & ~guard

    def any(self, guards):
        return reduce(self.either, guards)

    def merge(self, cases):
        return cases


def items(entries, run):
    values = [value for guard, value in entries if guard >> run & 1]
    return [item for value in values for item in (items(value, run) if type(value) is list else [value])]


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


def test_runs_with_different_orders_get_one_entry_for_each_position():
    joined = without_repeats(Masks(), [(1, "a"), (3, "b"), (2, "a"), (4, "b")], 7)
    assert joined == [(7, [(1, "a"), (2, "b"), (4, "b")]), (3, [(1, "b"), (2, "a")])]


REPLACED = """\
kept = sorted(S)
for v in list(range(6)) * 2:
    fewer = [u for u in kept if u != v]
    kept = fewer if len(fewer) % 2 else kept
return kept"""
INSERTED = """\
best, start = [], min(S, default=0)
for v in S:
    best.insert(sum(d(start, w) > d(start, v) for w in best), v)
    del best[2:]
return best"""


@pytest.mark.parametrize("program", [REPLACED, INSERTED], ids=["replaced", "inserted"])
def test_a_list_that_changes_in_each_round_does_not_double(monkeypatch, program):
    monkeypatch.setattr(sequences, "MOST_ENTRIES", 100)
    results = compare(claim_in(source_of(LEMMA, program)), Graph.from_graph6("EhCG"), ["diagrams"])
    assert isinstance(results["diagrams"], Found), results["diagrams"]


def test_two_numbers_with_a_case_for_each_set_are_not_paired():
    program = "mask = sum(1 << v for v in S)\nreturn mask & -mask"
    context = Context(Subject(claim_in(source_of(LEMMA, program))), Graph.from_networkx(nx.path_graph(11)))
    with pytest.raises(CannotFollow, match="running each sample is quicker"):
        by_diagrams(context, [])
