"""Generated schemes, right and wrong, plain and lazy: every interpreter must agree with brute force.

Run `pytest --hypothesis-profile thorough` on this file after a change to the engine.
"""

from unittest import mock

import networkx as nx
import numpy as np
import pytest
from engine import simplifying_by
from generated_schemes import brute_force, designs, scheme_of
from hypothesis import event, given
from hypothesis import strategies as st

from ballpress.encodings.checker import Checker
from ballpress.encodings.kernel.queries import SampleQuery
from ballpress.encodings.obligations import Obligation
from ballpress.encodings.python.tracing import Trace
from ballpress.encodings.search import Search
from ballpress.encodings.tactics import masks
from ballpress.encodings.tactics.batch import Batch
from ballpress.encodings.tactics.decider import Decider
from ballpress.encodings.tactics.enumeration import Enumeration
from ballpress.encodings.tactics.parts import by_cases
from ballpress.encodings.tactics.sieve import Sieve
from ballpress.encodings.tactics.strategies import nearby
from ballpress.schemes.balls.cactus import Cactus
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.concept_classes import sample_mask
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.logic.terms import negate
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
            search = Search(
                Decider(solver("cadical"), simplify), sample=sample_mask(labels, context.n), canonical=True
            )
            assert (next(search.witnesses([Context(subject, graphs[0])])) is not None) == failing[sample]


def obligations_on(design, graphs):
    contexts = [Context(Subject(scheme_of(design)), graph) for graph in graphs]
    walks = Trace(contexts[0]).walks() or []
    contexts = contexts[:1] if contexts[0].touched else [c for c in contexts if c.agrees_with(contexts[0])]
    return [obligation for walk in walks for obligation in (*walk.obligations, *walk.ends)], contexts


@given(designs(), batches(most=5), st.sampled_from([4, 1 << 15]))
def test_relaxations_drop_only_what_the_solver_refutes(design, graphs, rows_at_once):
    obligations, contexts = obligations_on(design, graphs)
    with simplifying_by("relaxation"), mock.patch.object(masks, "ROWS_AT_ONCE", rows_at_once):
        sifted = Sieve(solver("cadical")).sift(obligations, contexts)
    for context, left in zip(contexts, sifted):
        dropped = [obligation for obligation in obligations if obligation not in left]
        event(f"dropped some: {bool(dropped)}")
        assert SampleQuery(context, solver("cadical")).break_any(dropped) is None


@given(designs(), batches(most=5), st.randoms(), st.sampled_from([100, 1e9]))
def test_enumeration_decides_each_obligation_as_the_solver_does(design, graphs, random, rows):
    obligations, contexts = obligations_on(design, graphs)
    for obligation in random.sample(obligations, min(4, len(obligations))):
        enumeration = Enumeration(masks.Masks(Batch(contexts)))
        left = {obligation: np.ones(len(contexts), dtype=bool)}
        event(f"finished: {enumeration.settle(left, rows)}")
        for i in np.flatnonzero(~left[obligation]):
            witness = enumeration.witnesses.get(i)
            query = SampleQuery(contexts[i], solver("cadical"), witness and witness.sample)
            assert (query.break_any([obligation]) is None) == (witness is None)
            assert witness is None or contexts[i].concepts.realizing(witness.sample)


@pytest.mark.parametrize("graph6", ["Cl", "DxK", "Dhc"])
def test_splitting_into_the_cases_of_an_edge_changes_no_answer(graph6):
    context, answers = Context(Subject(Cactus), Graph.from_graph6(graph6)), set()
    for stuck in (o for walk in Trace(context).walks() for o in walk.obligations if o.wanted):
        for goal in stuck.goal, negate(stuck.goal):
            part = Obligation(tuple(nearby(stuck.steps, goal, 0)), goal)
            if (cases := by_cases(part, context)) != [part]:
                holds = SampleQuery(context, solver("cadical")).break_any([part]) is None
                assert (SampleQuery(context, solver("cadical")).break_any(cases) is None) == holds
                answers.add(holds)
    assert answers == {True, False}
