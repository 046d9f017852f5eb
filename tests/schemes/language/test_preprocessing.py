"""Geometries, their tables, and the choices that both sides share."""

import itertools
from functools import cache, cached_property

import networkx as nx
import pytest
from engine import first_failure

from ballpress.schemes import Geometry, Lemma, Scheme, number, relation, vertex
from ballpress.schemes.errors import NotDeterministic, SchemeError
from ballpress.schemes.geometry.cycle import Ring
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.replays import replay
from ballpress.schemes.trial import SHARED

PATH = "DhC"  # 0-1-2-3-4
both_routes = pytest.mark.parametrize("simplify", [True, False])


def lemma(statement, **members):
    return type("Mine", (Lemma,), {"family": "tree", "statement": statement} | members)


class Scaled(Geometry):
    scale = 1

    @number
    def length(self, u, v):
        return self.scale * self.graph.distances[u, v]

    @relation
    def is_near(self, u, v):
        return self.length(u, v) <= 2


class Doubled(Scaled):
    scale = 2


class Shortened(Scaled):
    @number
    def length(self, u, v):
        return super().length(u, v) - 1


@both_routes
@pytest.mark.parametrize("reach", [1, 2, 3])
@pytest.mark.parametrize(("geometry", "true_reach"), [(Doubled, 1), (Scaled, 2), (Shortened, 3)])
def test_a_table_calls_the_tables_of_its_own_subclass(geometry, true_reach, reach, simplify):
    def statement(self, sample):
        u, v = sample.positive.pairs().each()
        return geometry.is_near(u, v) == (self.graph.distance(u, v) <= reach)

    assert (first_failure(lemma(statement), [PATH], simplify=simplify) is None) == (reach == true_reach)


@both_routes
def test_a_subclass_of_a_shipped_geometry_is_not_ignored(simplify):
    class Backwards(Ring):
        def __init__(self, graph):
            super().__init__(graph)
            self.places = -self.places % graph.n

    def reverses(self, sample):
        u, v = self.vertices.pairs().each()
        return Backwards.steps(u, v) == Ring.steps(v, u)

    def agrees(self, sample):
        u, v = self.vertices.pairs().each()
        return Backwards.steps(u, v) == Ring.steps(u, v)

    assert first_failure(lemma(reverses, family="cycle"), 6, simplify=simplify) is None
    assert first_failure(lemma(agrees, family="cycle"), 6, simplify=simplify).reason == "violated"


@both_routes
def test_a_geometry_writes_only_into_its_own_distances(simplify):
    class Flattened(Geometry):
        def __init__(self, graph):
            self.distances = graph.distances
            self.distances[:] = 0

        @number
        def length(self, u, v):
            return self.distances[u, v]

    def statement(self, sample):
        u, v = self.vertices.pairs().each()
        return Flattened.length(u, v) == 0 and (self.graph.distance(u, v) == 0) == (u == v)

    def balls_are_whole(self, sample):
        return Flattened.length(0, 0) == 0 and not (sample.positive and sample.negative)

    assert first_failure(lemma(statement), [PATH], simplify=simplify) is None
    assert first_failure(lemma(balls_are_whole), [PATH], simplify=simplify).reason == "violated"


class Rooted(Geometry):
    def __init__(self, graph):
        self.paths = nx.shortest_path(graph.to_networkx(), self.shared_any(range(graph.n)))

    @number
    def depth(self, v):
        return len(self.paths[v]) - 1

    @vertex
    def ancestor(self, v, i):
        """It is defined only as far as the root."""
        return self.paths[v][::-1][i]

    @number
    def shifted(self, v, i):
        return self.depth(v) + i


@both_routes
@pytest.mark.parametrize("error", [0, 1])
def test_a_table_is_needed_only_at_the_indices_that_are_asked_for(error, simplify):
    def statement(self, sample):
        v = sample.positive.each()
        half = Rooted.depth(v) // 2
        return self.graph.distance(v, Rooted.ancestor(v, half)) == half + error * (half == 2)

    failure = first_failure(lemma(statement), 5, simplify=simplify)
    assert failure.instance.n == 5 if error else failure is None


@both_routes
@pytest.mark.parametrize("error", [0, 1])
@pytest.mark.parametrize("offset", [-3, -1, 0, 9])
def test_an_index_need_not_be_a_vertex(offset, error, simplify):
    def statement(self, sample):
        u, v = sample.positive.pairs().each()
        i = self.graph.distance(u, v) + offset
        return Rooted.shifted(v, i) == Rooted.depth(v) + i + error * (i == offset + 4)

    assert (first_failure(lemma(statement), [PATH], simplify=simplify) is not None) == error


def test_a_geometry_has_its_graph_whatever_its_init_does():
    class Sized(Geometry):
        def __init__(self, graph):
            self.spare = 1

        @number
        def total(self):
            return self.graph.n + self.spare

    assert first_failure(lemma(lambda self, sample: Sized.total() == self.graph.n + 1), [PATH]) is None


def test_a_table_that_fails_names_itself_and_its_arguments():
    with pytest.raises(SchemeError, match=r"the table `ancestor` fails on \[0, 7\]"):
        first_failure(lemma(lambda self, sample: Rooted.ancestor(0, 7) >= 0), [PATH])


def holders_of_a_choice(choose):
    """Members for a claim whose `root` is chosen in each of the places that run only once."""

    def initialize(self):
        self.root = choose(self)

    return {
        "__init__": {"__init__": initialize},
        "cached_property": {"root": cached_property(lambda self: choose(self))},
        "cache": {"root": property(cache(lambda self: choose(self)))},
    }


PLACES = list(holders_of_a_choice(None))


@both_routes
@pytest.mark.parametrize("place", PLACES)
def test_a_free_choice_in_preprocessing_is_refused(place, simplify):
    members = holders_of_a_choice(lambda self: self.any(self.graph.vertices))[place]
    with pytest.raises(SchemeError, match="shared_any"):
        first_failure(lemma(lambda self, sample: self.root != 3, **members), [PATH], simplify=simplify)


@both_routes
@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("points", [0, 1, 8])
def test_so_is_one_that_few_samples_reach(points, place, simplify):
    def statement(self, sample):
        return sample.vertices != set(range(points)) or bool(sample.negative) or self.root != 1

    members = holders_of_a_choice(lambda self: self.any(self.graph.vertices))[place]
    with pytest.raises(SchemeError, match="shared_any"):
        first_failure(lemma(statement, **members), [Graph.from_networkx(nx.path_graph(8))], simplify=simplify)


@both_routes
@pytest.mark.parametrize("place", PLACES)
def test_every_shared_choice_is_checked_and_replayed(place, simplify):
    members = holders_of_a_choice(lambda self: self.shared_any(self.graph.vertices))[place]
    claim = lemma(lambda self, sample: self.root != 3, **members)
    failure = first_failure(claim, [PATH], simplify=simplify)
    assert [(choice.side, choice.index) for choice in failure.choices] == [(SHARED, 3)]
    assert replay(Subject(claim), failure).reason == "violated"


@both_routes
def test_a_shared_choice_may_depend_on_an_earlier_one(simplify):
    def edge(self):
        u = self.shared_any(self.graph.vertices)
        return u, self.shared_any(self.graph.neighbours(u))

    for pair, is_edge in ((3, 4), True), ((4, 3), True), ((2, 4), False):
        claim = lemma(lambda self, sample: self.edge != self.pair, edge=cached_property(edge), pair=pair)
        assert (first_failure(claim, [PATH], simplify=simplify) is not None) == is_edge


@both_routes
@pytest.mark.parametrize("is_shared", [True, False])
def test_the_sides_agree_only_on_a_shared_choice(is_shared, simplify):
    class Masked(Scheme):
        """Keeps nothing, and tells the sign of vertex 0 in one bit, which a choice may flip."""

        size, bits, proper = 0, 1, False

        @cached_property
        def shared_flip(self):
            return self.shared_any([0, 1])

        def flip(self):
            return self.shared_flip if is_shared else self.any([0, 1])

        def compress(self, sample):
            return self.code([], info=len(sample.positive) ^ self.flip())

        def reconstruct(self, code):
            return [0] * (code.info ^ self.flip())

    assert (first_failure(Masked, ["@"], simplify=simplify) is None) == is_shared


def test_the_refusal_of_chance_names_the_function_the_graph_and_both_results():
    turns = itertools.cycle([[], [0]])

    class Fickle(Scheme):
        size, proper = 1, False

        def compress(self, sample):
            return sample.vertices

        def reconstruct(self, code):
            return code.positive if code.vertices else next(turns)

    with pytest.raises(NotDeterministic) as refusal:
        first_failure(Fickle, ["@"])
    for part in "Fickle.reconstruct", "the graph @", "returned {}", "returned {0}":
        assert part in str(refusal.value)
