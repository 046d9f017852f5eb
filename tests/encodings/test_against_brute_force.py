"""Generated schemes, right and wrong, plain and lazy: every interpreter must agree with brute force.

Run `pytest --hypothesis-profile thorough` on this file after a change to the engine.
"""

import networkx as nx
from engine import simplifying_by
from generated_schemes import brute_force, designs, scheme_of
from hypothesis import event, given
from hypothesis import strategies as st

from ballpress.encodings.checker import Checker
from ballpress.encodings.search import Search
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.concept_classes import sample_mask
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.trials import attempts, start
from ballpress.verifier.solvers import solver

ATLAS = [graph for graph in nx.graph_atlas_g()[1:53] if nx.is_connected(graph)]


@st.composite
def batches(draw, most=4):
    """A few connected graphs of one order, in any numbering."""
    n = draw(st.sampled_from([n for n in (1, 2, 3, 3, 4, 4, 4, 5, 5) if n <= most]))
    graphs = draw(
        st.lists(st.sampled_from([graph for graph in ATLAS if len(graph) == n]), min_size=1, max_size=3)
    )
    numbers = draw(st.permutations(range(n)))
    return [Graph.from_edges(n, [(numbers[u], numbers[v]) for u, v in graph.edges]) for graph in graphs]


def labels_of(positive, negative):
    return dict.fromkeys(positive, 1) | dict.fromkeys(negative, 0)


@given(designs(), batches(), st.sampled_from(["z3", "cadical"]))
def test_verdicts_and_counterexamples(design, graphs, name):
    failing = [brute_force(design, graph.to_networkx()) for graph in graphs]
    holds = [not any(samples.values()) for samples in failing]
    event(f"holds: {holds[0]}")
    for simplify, way in (False, "relaxation"), (True, "relaxation"), (True, "enumeration"):
        with simplifying_by(way):
            checker = Checker(Subject(scheme_of(design)), solver(name), simplify)
            assert list(checker.check(graphs)) == holds
            trial = None if holds[0] else checker.counterexample(graphs[0])
        if trial:
            positive, negative = frozenset(trial.positive), frozenset(trial.negative)
            assert failing[0][positive, negative]
            assert not any(failing[0][positive - {v}, negative - {v}] for v in trial.sample)


@given(designs(), batches(), st.randoms())
def test_each_sample_under_each_interpreter(design, graphs, random):
    """A scheme that fails on some sample says little about the others, so ask about each alone."""
    failing = brute_force(design, graphs[0].to_networkx())
    subject = Subject(scheme_of(design))
    for sample in random.sample(list(failing), min(6, len(failing))):
        event(f"fails: {failing[sample]}")
        labels, context = labels_of(*sample), Context(subject, graphs[0])
        assert any(trial.reason for trial in attempts(context, start(context, labels))) == failing[sample]
        for simplify in False, True:
            search = Search(solver("cadical"), simplify)
            leads = search.leads(
                [Context(subject, graphs[0])], sample_mask(labels, context.n), canonical=True
            )
            assert (next(leads) is not None) == failing[sample]
