"""`reconstruct = ANY_ANSWER` against a brute force that shares no code with it."""

from collections import defaultdict
from itertools import combinations, product

import networkx as nx
import pytest
from engine import checker, first_failure

from ballpress.encodings.overloads import Overloads
from ballpress.schemes import ANY_ANSWER, Scheme
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.overloads import sharers_by_code
from ballpress.schemes.reference.replays import replay

GRAPHS = [nx.path_graph(5), nx.cycle_graph(5), nx.star_graph(4), nx.bull_graph(), nx.complete_graph(5)]


def ends(positive, negative):
    return [[min(positive), max(positive)] if positive else []]


def any_positive_and_negative(positive, negative):
    return [[p, q] for p in sorted(positive) or [None] for q in sorted(negative) or [None]]


def all_positives(positive, negative):
    return [sorted(positive)]


def all_but_one(positive, negative):
    return [sorted(positive | negative)[:4]]


def scheme(options, **declared):
    class Compressor(Scheme):
        size = 5
        reconstruct = ANY_ANSWER

        def compress(self, sample):
            kept = self.any(options(sample.positive, sample.negative))
            return self.code(kept, len(sample.negative) % 2) if self.bits else kept

    return type("Compressor", (Compressor,), declared)


def fewest_by_brute_force(G, options, claim):
    """None if no code is overloaded."""
    d, everything = dict(nx.shortest_path_length(G)), frozenset(G)
    radii = range(5) if claim.radius is None else [claim.radius]

    def ball(c, r):
        return frozenset(v for v in G if d[c][v] <= r)

    concepts = {ball(c, r) for c in G for r in radii}
    if claim.concept_class:
        concepts = set(map(frozenset, claim.concept_class(None)))
    answers = [(B, B) for B in concepts | ({frozenset()} if claim.empty_set else set())]
    if claim.slack:
        answers = [(ball(c, r + claim.slack[0]), ball(c, r - claim.slack[1])) for c in G for r in radii]
    elif not claim.proper:
        answers = [(set(B), set(B)) for k in range(6) for B in combinations(G, k)]
    unserved = defaultdict(set)
    for B, mask in product(concepts, range(32)):
        support = {v for v in everything if mask >> v & 1}
        positive, negative = support & B, support - B
        against = frozenset(i for i, (big, small) in enumerate(answers) if positive - big or negative & small)
        for kept in options(positive, negative):
            slots = [(v, claim.labeled and v in positive) for v in kept]
            slots = tuple(slots) if claim.ordered else frozenset(s for s in slots if s[0] is not None)
            unserved[slots, claim.bits and len(negative) % 2].add(against)
    overloaded = [sets for sets in unserved.values() if len(frozenset().union(*sets)) == len(answers)]
    for k in range(1, 6) if overloaded else ():
        if any(len(frozenset().union(*c)) == len(answers) for s in overloaded for c in combinations(s, k)):
            return k
    assert not overloaded
    return None


@pytest.mark.parametrize("options", [ends, any_positive_and_negative, all_positives, all_but_one])
@pytest.mark.parametrize(
    "declared",
    [
        {},
        {"proper": False},
        {"empty_set": True, "radius": 1},
        {"labeled": False, "ordered": True},
        {"bits": 1},
        {"slack": (1, 1), "radius": 1},
        {"concept_class": lambda self: [{0}, {1}, {2}, {0, 3}, {3, 4}]},
    ],
    ids=lambda declared: "-".join(declared),
)
def test_the_verdict_and_the_number_of_samples(options, declared):
    claim = scheme(options, **declared)
    for G in GRAPHS:
        trial = first_failure(claim, [Graph.from_networkx(G)])
        assert (trial and len(trial.samples)) == fewest_by_brute_force(G, options, claim)
        if trial:
            assert trial.reason == "overloaded" and replay(Subject(claim), trial) == trial


@pytest.mark.parametrize("declared", [{}, {"labeled": False, "ordered": True, "bits": 1}, {"size": 1}])
def test_summaries_give_each_code_the_samples_that_python_does(declared):
    context = Context(Subject(scheme(any_positive_and_negative, **declared)), Graph.from_networkx(GRAPHS[3]))
    summarized = {sharers.code: sharers.union for sharers in Overloads(context)._sharers}
    assert summarized == {sharers.code: sharers.union for sharers in sharers_by_code(context)}


def test_three_samples_where_each_two_have_an_answer():
    claim = scheme(lambda positive, negative: [sorted(negative) if len(negative) > 1 else sorted(positive)])
    claim.concept_class = lambda self: [{0}, {1}, {2}]
    claim.radius, claim.size = None, 3
    trial = checker(claim).run(Graph.from_networkx(nx.path_graph(3)), {})
    assert sorted(run.negative for run in trial.samples) == [(0,), (1,), (2,)]


def test_a_fault_of_the_compressor_comes_first():
    trial = first_failure(scheme(all_positives, size=1), ["Ch"])
    assert trial.reason == "too-large" and not trial.samples


def test_an_overload_under_one_shared_choice_only():
    class Rooted(Scheme):
        size = 5
        reconstruct = ANY_ANSWER

        def __init__(self):
            self.root = self.shared_any(self.graph.vertices)

        def compress(self, sample):
            return sample.vertices - {3} if self.root == 3 else sample.vertices

    trial = first_failure(Rooted, [Graph.from_networkx(GRAPHS[0])])
    assert [choice.value for choice in trial.choices] == ["3"]
    assert replay(Subject(Rooted), trial) == trial


def test_a_tie_that_python_always_breaks_one_way_is_no_overload():
    class Tied(Scheme):
        size = 5
        reconstruct = ANY_ANSWER

        def compress(self, sample):
            first = min(set(sample.vertices) | {0}, key=lambda v: 0)
            return sample.vertices if first == 0 else []

    assert first_failure(Tied, [Graph.from_networkx(GRAPHS[0])]) is None
