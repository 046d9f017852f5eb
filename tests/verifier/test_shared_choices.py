"""`shared_any`: every choice is checked, both sides see the same one, and a failure shows it."""

from contextlib import suppress
from functools import cache, cached_property
from itertools import product
from pathlib import Path

import pytest
from engine import checker, first_failure

from ballpress.schemes import Geometry, Lemma, Scheme, relation, vertex
from ballpress.schemes.errors import InputError, SchemeError
from ballpress.schemes.geometry.cactus import Blocks
from ballpress.schemes.geometry.tree import Spheres
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.replays import replay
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


class CachedMethod(Omitting):
    root = property(cache(lambda self: self.shared_any(self.graph.vertices)))


class AfterAnotherChoice(Omitting):
    """The sides come to the two choices in opposite orders."""

    other = cached_property(lambda self: self.shared_any([0]))
    root = cached_property(lambda self: self.shared_any(self.graph.vertices))

    def compress(self, sample):
        return super().compress(sample) if self.other == 0 else None

    def reconstruct(self, code):
        return super().reconstruct(code) if self.root + self.other >= 0 else None


class Initialized(Omitting):
    def __init__(self):
        self.root = self.shared_any(self.graph.vertices)


class InAGeometry(Omitting):
    @property
    def root(self):
        return Root.root()


@pytest.mark.parametrize("simplify", [True, False])
@pytest.mark.parametrize("claim", [Cached, CachedMethod, Initialized, InAGeometry])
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


def pick(chooser, *unused):
    return chooser.shared_any([1, -1])


def passing_on(function):
    return lambda self: function(self)


def comparing(first, second):
    """A lemma that says that these two attributes are equal."""

    def statement(self, sample):
        return self.first == self.second

    return type("Agree", (Lemma,), {"first": first, "second": second, "statement": statement})


class Senses(Geometry):
    sense = cached_property(pick)

    @relation
    def kept(self):
        return self.sense == 1

    @relation
    def unkept(self):
        return pick(self) == 1


class OtherSenses(Senses):
    pass


class Block:
    def __init__(self, scheme):
        self.scheme = scheme

    @cached_property
    def sense(self):
        return pick(self.scheme)


def cached_pick():
    return property(cache(lambda self: pick(self)))


@cache
def sense_at(self, v):
    return pick(self)


INDEPENDENT = {
    "on one line": comparing(cached_property(lambda self: pick(self) == pick(self)), True),
    "in a loop": comparing(cached_property(lambda self: len({pick(self) for _ in range(2)})), 1),
    "of one function": comparing(cached_property(pick), cached_property(pick)),
    "under one decorator": comparing(cached_property(passing_on(pick)), cached_property(passing_on(pick))),
    "in two geometries": comparing(property(lambda _: Senses.kept()), property(lambda _: OtherSenses.kept())),
    "in nested geometries": InNestedGeometries,
}
MISPLACED = {
    "in a property": comparing(property(pick), 1),
    "in a table": comparing(property(lambda self: Senses.unkept()), True),
    "in a table that is read once": comparing(cached_property(lambda self: Senses.unkept()), True),
    "in a cache with arguments": comparing(cached_property(lambda self: sense_at(self, 0)), 1),
    "in two caches of one function": comparing(cached_pick(), cached_pick()),
    "in another object": comparing(cached_property(lambda self: Block(self).sense), 1),
    "in a geometry of its own": comparing(cached_property(lambda self: Senses(self.graph).sense), 1),
    "in what both sides share": comparing(cached_property(lambda self: self.shared(lambda _: pick(self))), 1),
}


@pytest.mark.parametrize("simplify", [True, False])
@pytest.mark.parametrize("where", INDEPENDENT)
def test_each_call_is_a_choice_of_its_own(where, simplify):
    trial = first_failure(INDEPENDENT[where], [PATH], simplify=simplify)
    assert trial.reason == "violated" and len(trial.choices) == 2


@pytest.mark.parametrize("simplify", [True, False])
@pytest.mark.parametrize("where", MISPLACED)
def test_a_call_outside_preprocessing_is_refused(where, simplify):
    with pytest.raises(SchemeError, match="shared_any belongs in `__init__` or a cached property"):
        first_failure(MISPLACED[where], [PATH], simplify=simplify)


@pytest.mark.parametrize("simplify", [True, False])
def test_so_is_one_that_one_sample_reaches_and_whose_error_is_caught(simplify):
    class Late(Omitting):
        root = 0

        def compress(self, sample):
            if sample.positive == {1, 2} and sample.negative == {4, 5}:
                with suppress(Exception):
                    pick(self)
            return super().compress(sample)

    with pytest.raises(SchemeError, match="shared_any belongs in"):
        first_failure(Late, [PATH], simplify=simplify)


def test_the_sides_may_come_to_their_choices_in_any_order():
    assert first_failure(AfterAnotherChoice, [PATH]) is None
    assert first_failure(type("Wrong", (AfterAnotherChoice,), {"bad": 4}), [PATH]).positive == (4,)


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


def test_a_scheme_with_a_shared_choice_is_followed_on_all_samples_at_once():
    engine = checker(Cached)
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


class RootAlone(Scheme):
    """The class has one concept, the root. The answer is wrong if that is 5."""

    size = 1
    proper = False

    @cached_property
    def root(self):
        return self.shared_any(self.graph.vertices)

    def concept_class(self):
        return [{self.root}]

    def compress(self, sample):
        return sample.positive

    def reconstruct(self, code):
        return code.positive - {5}


def test_the_concept_class_may_depend_on_a_shared_choice():
    assert checker(RootAlone).counterexample(PATH).sample == {5: 1}
    assert checker(RootAlone).run(PATH, {5: 1, 0: 0}).reason is not None
    assert checker(RootAlone).run(PATH, {4: 1}).reason is None
    with pytest.raises(InputError, match="not realizable"):
        checker(RootAlone).run(PATH, {4: 1, 5: 1})
