"""What a claim is found to depend on."""

from functools import cached_property
from random import Random

import engine
import numpy as np
import pytest
from small_graphs import shipped, up_to

from ballpress.encodings.reading import EMBEDDING, MODEL
from ballpress.schemes import Geometry, Lemma, if_else, minimum, number, vertex
from ballpress.schemes.geometry.cactus import Blocks
from ballpress.schemes.geometry.grid import Cubes
from ballpress.schemes.geometry.hyperbolicity import Hyperbolicity
from ballpress.schemes.geometry.interval import IntervalModel
from ballpress.schemes.geometry.planar import Embedding
from ballpress.schemes.geometry.split import Clique
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.logic.terms import VERTEX
from ballpress.schemes.structure.embeddings import rotation_system
from ballpress.verifier.families import family
from ballpress.verifier.families.minors import induced
from ballpress.verifier.instances.renumbering import renumberings


def dependence(claim, radius=None):
    checker = engine.checker(claim, radius)
    list(checker.check(up_to(claim.family or "connected", 4)))
    return checker.reading.dependence


def about_positives(condition, **declarations):
    """A lemma that says something of any two positives. Whether it holds does not matter here."""

    def statement(self, sample):
        return condition(self, sample, sample.positive.each(), sample.positive.each())

    return type("About", (Lemma,), {"statement": statement, "family": "tree", **declarations})


class Own(Geometry):
    invariant = ("first",)

    @vertex
    def first(self):
        return 0

    @number
    def degree(self, v):
        return self.graph.neighbours[v].bit_count()


FREE = {
    "distances": lambda self, sample, u, v: (u == v) | (self.graph.distance(u, v) >= 2),
    "emptiness": lambda self, sample, u, v: sample.negative.any_or_none().exists,
    "a choice of vertices": lambda self, sample, u, v: if_else(sample.negative.exists(), u, v) != u,
    "counting": lambda self, sample, u, v: sample.negative.at_least(3),
    "counting picks": lambda self, sample, u, v: self.vertices.where(lambda w: (w == u) | (w == v)).at_least(
        2
    ),
    "hyperbolicity": lambda self, sample, u, v: self.graph.distance(u, v) <= Hyperbolicity.twice_delta(),
    "the order": lambda self, sample, u, v: self.graph.distance(u, v) < self.graph.n - 1,
    "unordered pairs": lambda self, sample, u, v: sample.negative.pairs().exists(
        lambda a, b: (a < b) & (self.graph.distance(a, b) == 1)
    ),
}
DEPENDENT = {
    "order": lambda self, sample, u, v: u <= v,
    "a constant": lambda self, sample, u, v: u != 0,
    "a constant in the sample": lambda self, sample, u, v: sample.negative.has(0),
    "a constant in a table": lambda self, sample, u, v: self.graph.distance(u, 0) <= 1,
    "arithmetic": lambda self, sample, u, v: u + v != 1,
    "a minimum": lambda self, sample, u, v: minimum(u, v) == u,
    "a number as a key": lambda self, sample, u, v: sample.positive.argmin(lambda w: w) == u,
    "a vertex as a distance": lambda self, sample, u, v: self.graph.distance(u, v) == u,
    "the successor": lambda self, sample, u, v: self.graph.successor(u) != v,
    "a user's table": lambda self, sample, u, v: Own.first() == u,
    "a tie in a shipped table": lambda self, sample, u, v: Blocks.steps(u, v) >= 1,
    "plain Python": lambda self, sample, u, v: len(sample.positive) != 2 or max(sample.positive) > 1,
    "ordered pairs": lambda self, sample, u, v: sample.vertices.pairs().exists(
        lambda a, b: (a < b) & sample.negative.has(a)
    ),
    "a test that leaves no trace in the obligations": lambda self, sample, u, v: (
        u == v
        if self.vertices.exists(lambda w: self.graph.distance(w, self.graph.successor(w)) > 1)
        else u != v
    ),
}


@pytest.mark.parametrize("name", [*FREE, *DEPENDENT])
def test_whether_a_statement_depends_on_the_numbering(name):
    assert dependence(about_positives((FREE | DEPENDENT)[name])).numbering == (name in DEPENDENT)


@pytest.mark.parametrize("name", FREE)
def test_a_statement_found_free_of_the_numbering_has_one_verdict_in_all(name):
    checker = engine.checker(about_positives(FREE[name]))
    for graph in family("connected").members(4):
        assert len(set(checker.check(renumberings(graph)))) == 1


def test_the_ends_of_an_edge_are_ordered_only_for_a_claim_that_tells_them_apart():
    def as_a_set(self, sample, u, v):
        return self.balls.realizing(sample).minimizing(lambda ball: ball.radius).each().has(u)

    def by_its_centre(self, sample, u, v):
        return self.balls.realizing(sample).each().centre != u

    assert not dependence(about_positives(as_a_set, mid_edge=True)).numbering
    assert dependence(about_positives(by_its_centre, mid_edge=True)).numbering


@pytest.mark.parametrize(
    ("name", "radius", "numbering", "structures"),
    [
        ("metric-tree", None, False, set()),
        ("thin-intervals", None, False, set()),
        ("tree", None, True, set()),
        ("planar-unit", None, False, {EMBEDDING}),
        ("lemma-12", None, False, {MODEL}),
        ("interval", 1, False, {MODEL}),
        ("interval", None, True, {MODEL}),
        ("interval-plain", None, True, {MODEL}),
    ],
)
def test_the_shipped_claims(name, radius, numbering, structures):
    found = dependence(shipped(name), radius)
    assert (found.numbering, set(found.structures), found.jointly) == (numbering, structures, False)


def test_numbers_and_a_model_in_one_statement_are_read_jointly():
    def condition(self, sample, u, v):
        return (u < v).implies(IntervalModel.start(u) < IntervalModel.start(v))

    assert dependence(about_positives(condition, family="interval")).jointly


def _turns(graph):
    return rotation_system(graph)


def test_a_users_geometry_reads_a_structure_only_if_its_code_names_one():
    class Lengths(Geometry):
        @number
        def of(self, v):
            return self.graph.intervals[v][1] - self.graph.intervals[v][0]

    class Turns(Geometry):
        @cached_property
        def turns(self):
            return _turns(self.graph)

        @number
        def of(self, v):
            return len(self.turns[v])

    def structures(table):
        claim = about_positives(lambda self, sample, u, v: table(u) <= table(v), family="interval")
        return set(dependence(claim).structures)

    assert [structures(table) for table in (Own.degree, Lengths.of, Turns.of)] == [
        set(),
        {MODEL},
        {EMBEDDING},
    ]


@pytest.mark.parametrize(
    ("geometry", "name"),
    [
        (Blocks, "cactus"),
        (Clique, "split"),
        (Cubes, "median"),
        (Embedding, "planar"),
        (Hyperbolicity, "connected"),
        (IntervalModel, "interval"),
    ],
)
def test_the_tables_declared_invariant_follow_the_vertices(geometry, name):
    subject, rng = Subject(about_positives(None, family=name)), Random(0)
    for _ in range(20):
        graph = family(name).random(9, rng)
        if geometry is Embedding:
            graph = Graph(graph.neighbours, rotation=rotation_system(graph))
        order = rng.sample(range(9), 9)
        for table in (getattr(geometry, each) for each in geometry.invariant):
            before = Context(subject, graph).tabulate(table)[np.ix_(*[order] * table.arity)]
            after = Context(subject, induced(graph, order)).tabulate(table)
            assert np.array_equal(before, np.array(order)[after] if table.returns is VERTEX else after)
