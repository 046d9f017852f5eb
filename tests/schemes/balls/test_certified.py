"""The sound schemes hold on the small graphs of their families, and every scheme is lazy."""

import random
from itertools import product

import pytest
from small_graphs import failing, presentations, shipped, up_to

from ballpress.encodings.python.terms.tracing import Trace
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.trials import attempts, start
from ballpress.verifier.families import family

# The scheme, its radius, and the orders up to which it is checked: always, and among the slow tests.
SOUND = [
    ("cactus", None, 4, 7),
    ("cactus-3", None, 5, 8),
    ("cycle", None, 7, 20),
    ("metric-tree", None, 6, 11),
    ("tree", None, 6, 11),
    *(("tree", radius, 5, 9) for radius in range(4)),
    ("interval", None, 4, 8),
    *(("interval", radius, 4, 8) for radius in range(4)),
    ("interval-printed", 0, 4, 7),
    ("interval-printed", 3, 4, 6),
    ("interval-plain", None, 4, 8),
    ("hyperbolic", None, 4, 7),
    ("split", None, 4, 7),
    ("planar-unit", None, 4, 7),
    *(("outerplanar-one-radius", radius, 5, 7) for radius in range(4)),
    *(("cube-free-median-one-radius", radius, 3, 8) for radius in range(4)),
]
ORDINARY = [("chordal", None, 3, 6), ("chordal", 1, 3, 6)]  # these read their graph in plain Python
REFUTED = [("cactus-printed", None), ("hyperbolic-printed", None), ("interval-printed", None)]


@pytest.mark.parametrize(("name", "radius", "most"), [row[:3] for row in SOUND + ORDINARY])
def test_certified(name, radius, most):
    scheme = shipped(name)
    assert not failing(scheme, up_to(scheme.family, most), radius, simplify=False)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "radius", "_", "most"), SOUND + ORDINARY)
def test_certified_further_and_in_every_presentation(name, radius, _, most):
    scheme = shipped(name)
    presented = [graph for n in range(1, 6) for graph in presentations(scheme.family, n)]
    assert not failing(scheme, presented + up_to(scheme.family, most), radius)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "radius"), [row[:2] for row in SOUND + ORDINARY])
def test_every_run_succeeds_without_the_engine(name, radius):
    subject = Subject(shipped(name), radius)
    for graph, variant in product(up_to(subject.claim.family, 4), range(len(subject.claim.variants))):
        context = Context(subject, graph, variant)
        for labels in product((None, 0, 1), repeat=graph.n):
            sample = {v: label for v, label in enumerate(labels) if label is not None}
            if context.concepts.realizing(sum(1 << label * graph.n + v for v, label in sample.items())):
                assert all(trial.reason is None for trial in attempts(context, start(context, sample)))


@pytest.mark.parametrize(("name", "radius"), [row[:2] for row in SOUND] + REFUTED)
def test_one_trace_serves_every_graph(name, radius):
    scheme = shipped(name)
    context = Context(Subject(scheme, radius), family(scheme.family).random(5, random.Random(0)))
    trace = Trace(context)
    assert trace.walks()
    assert [term.data.name for term in trace.reads.values if term.op == "table"] == (
        ["omega"] * (name == "split")
    )
