"""`shared_any`: every choice is checked, both sides see the same one, and a failure shows it."""

from functools import cached_property
from itertools import product
from pathlib import Path

import networkx as nx
import pytest
from engine import checker, first_failure

from ballpress.schemes import Geometry, Lemma, Scheme, relation, vertex
from ballpress.schemes.errors import SchemeError
from ballpress.schemes.geometry.cactus import Blocks
from ballpress.schemes.geometry.tree import Spheres
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.trials import replay
from ballpress.verifier.families import family

PATH = Graph.from_edges(6, [(v, v + 1) for v in range(5)])


class Root(Geometry):
    def __init__(self, graph):
        super().__init__(graph)
        self.chosen = self.shared_any(range(graph.n))

    @vertex
    def root(self):
        return self.chosen


class Omitting(Scheme):
    """The root is never kept, and a bit says whether it is positive. The root `bad` is forgotten."""

    size = 9
    bits = 1
    proper = False
    bad = None

    def compress(self, sample):
        return self.code(sample.positive - {self.root}, int(self.root in sample.positive))

    def reconstruct(self, code):
        return code.positive | {self.root} if code.info and self.root != self.bad else code.positive


class Cached(Omitting):
    @cached_property
    def root(self):
        return self.shared_any(self.graph.vertices)


class OnEachCall(Omitting):
    @property
    def root(self):
        return self.shared_any(self.graph.vertices)


class OnEachSide(Omitting):
    def compress(self, sample):
        root = self.shared_any(self.graph.vertices)
        return self.code(sample.positive - {root}, int(root in sample.positive))

    def reconstruct(self, code):
        root = self.shared_any(self.graph.vertices)
        return code.positive | {root} if code.info and root != self.bad else code.positive


class Initialized(Omitting):
    def __init__(self):
        self.root = self.shared_any(self.graph.vertices)


class InAGeometry(Omitting):
    @property
    def root(self):
        return Root.root()


@pytest.mark.parametrize("simplify", [True, False])
@pytest.mark.parametrize("claim", [Cached, OnEachCall, OnEachSide, Initialized, InAGeometry])
def test_a_scheme_that_fails_for_one_root_only(claim, simplify):
    assert first_failure(claim, ["Bg", PATH], simplify=simplify) is None
    for bad in (0, 4):
        wrong = type("Wrong", (claim,), {"bad": bad})
        trial = first_failure(wrong, [PATH], simplify=simplify)
        assert [(c.side, c.value, c.options) for c in trial.choices] == [("shared", str(bad), 6)]
        assert trial.positive == (bad,) and replay(Subject(wrong), trial) == trial
        assert checker(wrong).run(PATH, trial.sample) == trial


def test_each_graph_of_a_batch_gets_its_own_verdict():
    class NearTheRoot(Lemma):
        def statement(self, sample):
            return self.graph.distance(Root.root(), self.vertices.each()) <= 3

    trees = list(family("tree").members(7))
    assert list(checker(NearTheRoot).check(trees)) == [tree.distances.max() <= 3 for tree in trees]


@pytest.mark.parametrize("walk", list(product([1, 4], [-1, 1])))
def test_candidates_may_depend_on_the_graph_and_on_earlier_choices(walk):
    start, step = walk

    class NotThisEdge(Lemma):
        @cached_property
        def edge(self):
            u = self.shared_any([v for v in self.graph.vertices if len(self.graph.neighbours(v)) == 2])
            return u, self.shared_any(self.graph.neighbours(u))

        def statement(self, sample):
            return self.edge != (start, start + step)

    trial = first_failure(NotThisEdge, [PATH])
    assert [(c.value, c.options) for c in trial.choices] == [(str(start), 4), (str(start + step), 2)]


class TwoRootings(Geometry):
    def __init__(self, graph):
        self.roots = Root(graph).chosen, Root(graph).chosen

    @relation
    def agree(self):
        return self.roots[0] == self.roots[1]


class InNestedGeometries(Lemma):
    def statement(self, sample):
        return TwoRootings.agree()


class TwiceInOneMethod(Lemma):
    def statement(self, sample):
        first, second = self.shared_any(range(3)), self.shared_any(range(3))
        return first == second


class InTwoHelpers(Lemma):
    def statement(self, sample):
        def first():
            return self.shared_any(range(3))

        return first() == self.shared_any(range(3))


class TwiceInPreprocessing(Lemma):
    def pick(self):
        return self.shared_any(range(3))

    @cached_property
    def agree(self):
        return self.pick() == self.pick()

    def statement(self, sample):
        self.note = 1
        return self.agree


@pytest.mark.parametrize("claim", [TwiceInOneMethod, InTwoHelpers, TwiceInPreprocessing, InNestedGeometries])
def test_two_choices_among_the_same_options_are_independent(claim):
    assert first_failure(claim, [PATH]).reason == "violated"


class Block:
    def __init__(self, scheme, vertices):
        self.scheme, self.vertices = scheme, vertices

    @cached_property
    def sense(self):
        return self.scheme.shared_any([1, -1])


def pick(claim, *arguments, **keywords):
    return claim.shared_any([1, -1])


def sense_of(claim, v):
    return pick(claim)


class Senses(Geometry):
    @relation
    def first(self):
        return pick(self) == 1

    @relation
    def second(self):
        return pick(self) == 1


def agreeing(first, second):
    class Agree(Lemma):
        def statement(self, sample):
            return first(self) == second(self)

    return Agree


@pytest.mark.parametrize("simplify", [True, False])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        (pick, pick),
        (lambda self: pick(self, {0: 1}), lambda self: pick(self, {1: 2})),
        (lambda self: sense_of(self, 0), lambda self: 1),
        (lambda self: pick(self, [0, 1]), lambda self: pick(self, [0, 1])),
        (lambda self: pick(self, nx.path_graph(2)), lambda self: pick(self, nx.path_graph(3))),
        (lambda self: Block(self, [0, 1]).sense, lambda self: Block(self, [1, 2]).sense),
    ],
)
def test_what_may_be_one_choice_or_two_is_refused(first, second, simplify):
    with pytest.raises(SchemeError, match="Make the choices in a cached property"):
        first_failure(agreeing(first, second), [PATH], simplify=simplify)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (lambda self: pick(self, (0, 1)), lambda self: pick(self, (1, 2))),
        (lambda self: pick(self, block=0), lambda self: pick(self, block=1)),
        (lambda self: Senses.first(), lambda self: Senses.second()),
    ],
)
def test_other_arguments_or_another_table_make_another_choice(first, second):
    assert first_failure(agreeing(first, second), [PATH]).reason == "violated"


class Climbing(Geometry):
    @relation
    def sense(self, v):
        v = 0
        return pick(self) == 1 + v


def any_sense():
    return cached_property(lambda self: pick(self))


def passing_on(function):
    return lambda self: function(self)


class Decorated(Geometry):
    first, second = relation(passing_on(lambda self: pick(self) == 1)), relation(passing_on(pick))


class UnderOneDecorator(Lemma):
    def statement(self, sample):
        return Decorated.first() == Decorated.second()


class AfterAnAssignment(Lemma):
    def statement(self, sample):
        return Climbing.sense(0) == Climbing.sense(1)


class FromAFactory(Lemma):
    first, second = any_sense(), any_sense()

    def statement(self, sample):
        return self.first == self.second


class TwiceInOneSide(OnEachSide):
    def compress(self, sample):
        _, root = self.shared_any(self.graph.vertices), self.shared_any(self.graph.vertices)
        return self.code(sample.positive - {root}, int(root in sample.positive))


class AlsoInTheBaseClass(OnEachSide):
    def compress(self, sample):
        self.shared_any(self.graph.vertices)
        return super().compress(sample)


@pytest.mark.parametrize("simplify", [True, False])
@pytest.mark.parametrize(
    "claim", [UnderOneDecorator, AfterAnAssignment, FromAFactory, TwiceInOneSide, AlsoInTheBaseClass]
)
def test_two_choices_never_get_one_key(claim, simplify):
    with pytest.raises(SchemeError, match="Make the choices in a cached property"):
        first_failure(claim, [PATH], simplify=simplify)


def test_each_side_may_build_a_geometry_of_its_own():
    class Building(Omitting):
        @cached_property
        def root(self):
            return Root(self.graph).chosen

    assert first_failure(Building, [PATH]) is None
    assert first_failure(type("Wrong", (Building,), {"bad": 4}), [PATH]).positive == (4,)


def test_preprocessing_that_raises_for_one_root_is_refuted():
    class Dividing(Lemma):
        @cached_property
        def ratio(self):
            return 1 / (self.shared_any(self.graph.vertices) - 3)

        def statement(self, sample):
            return self.ratio != 0

    assert first_failure(Dividing, [PATH]).reason == "raised"


def test_a_choice_in_each_side_is_followed_on_all_samples_at_once():
    engine = checker(OnEachSide)
    assert all(engine.check([PATH])) and not engine.unfollowed


def test_the_spheres_of_a_tree_are_taken_from_every_root():
    class NotFromFour(Lemma):
        def statement(self, sample):
            return Spheres.depth(4) > 0

    assert [choice.value for choice in first_failure(NotFromFour, [PATH]).choices] == ["4"]


@pytest.mark.parametrize("senses", list(product([1, 2], repeat=2)))
def test_the_cycles_of_a_cactus_get_their_senses_independently(senses):
    class NotTheseSenses(Lemma):
        def statement(self, sample):
            return (Blocks.steps(0, 1), Blocks.steps(0, 3)) != senses

    bowtie = Graph.from_edges(5, [(0, 1), (1, 2), (2, 0), (0, 3), (3, 4), (4, 0)])
    assert [choice.side for choice in first_failure(NotTheseSenses, [bowtie]).choices] == ["shared"] * 2


@pytest.mark.parametrize("steps", [1, 2])
def test_each_of_many_cycles_gets_both_senses(steps):
    class NotThisSense(Lemma):
        def statement(self, sample):
            return Blocks.steps(0, 9) != steps

    edges = [edge for v in range(1, 11, 2) for edge in ((0, v), (v, v + 1), (v + 1, 0))]
    assert first_failure(NotThisSense, [Graph.from_edges(11, edges)]).reason == "violated"


def test_no_candidates_is_an_error_and_no_verdict():
    class Nothing(Omitting):
        @cached_property
        def root(self):
            return self.shared_any([])

    with pytest.raises(SchemeError, match="nothing to choose from"):
        first_failure(Nothing, [PATH])


def test_the_commands_show_the_choice_and_replay_it(ballpress):
    Path("mine.py").write_text(
        "from functools import cached_property\n"
        "from ballpress.schemes import Lemma\n"
        "class NotTwo(Lemma):\n"
        "    family = 'tree'\n"
        "    @cached_property\n"
        "    def root(self):\n"
        "        return self.shared_any(self.graph.vertices)\n"
        "    def statement(self, sample):\n"
        "        return self.root != 2\n"
    )
    [found] = ballpress("certify mine.py --up-to 4 --jobs 1 --log logs --json").json["counterexamples"]
    again = ballpress(found["command"])
    assert again.status == 1 and "shared          took 2 (one of 3) at mine.py:7" in again.out
    assert ballpress("check logs --scheme mine.py").status == 0
