"""Ways in which a scheme, or a solver, could get something false certified."""

import contextlib
import functools
import itertools
import random
import sys
import time
import types

import numpy as np
import pytest
from engine import checker, first_failure

from ballpress.encodings.checker import Checker
from ballpress.encodings.kernel.queries import SampleQuery
from ballpress.encodings.solver import Undecided
from ballpress.schemes import Scheme
from ballpress.schemes.balls.interval import Interval
from ballpress.schemes.errors import NotDeterministic, SchemeError
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.concept_classes import sample_labels
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.subject import Subject
from ballpress.verifier.solvers import solver

both_encodings = pytest.mark.parametrize("simplify", [True, False])
STASH = {}
sys.modules["elsewhere"] = types.ModuleType("elsewhere")


class Improper(Scheme):
    family = "tree"
    size = 0
    proper = False


HIDING_PLACES = {
    "self": lambda scheme: vars(scheme),
    "graph": lambda scheme: vars(scheme.graph),
    "class": lambda scheme: scheme.attribute,
    "global": lambda scheme: STASH,
    "module": lambda scheme: vars(sys.modules["elsewhere"]),
    "concepts": lambda scheme: vars(scheme.concepts),
}
CONTRABAND = {
    "plain set": lambda sample: set(sample.positive),
    "the set itself": lambda sample: sample.positive,
    "a lazy set": lambda sample: sample.positive.where(lambda v: v >= 0),
    "a pick": lambda sample: [sample.positive.any_or_none()],
    "a generator": lambda sample: (v for v in sample.positive),
}


@both_encodings
@pytest.mark.parametrize("what", CONTRABAND)
@pytest.mark.parametrize("where", HIDING_PLACES)
def test_a_leak_to_the_reconstructor_gains_nothing(where, what, simplify):
    class Leak(Improper):
        attribute = {}  # noqa: RUF012

        def compress(self, sample):
            HIDING_PLACES[where](self)["secret"] = CONTRABAND[what](sample)
            return []

        def reconstruct(self, code):
            return HIDING_PLACES[where](self).get("secret", [])

    with contextlib.suppress(NotDeterministic):  # a generator can be read only once
        assert first_failure(Leak, 3, simplify=simplify).instance.n == 1
        return
    assert (where, what) == ("concepts", "a generator")


def test_a_leak_filed_under_the_code_gains_nothing():
    class Filed(Improper):
        size = 1
        drawer = {}  # noqa: RUF012

        def compress(self, sample):
            kept = sorted(sample.positive)[:1]
            self.drawer[frozenset(kept)] = set(sample.positive)
            return kept

        def reconstruct(self, code):
            return self.drawer.get(frozenset(code.positive), [])

    with pytest.raises(SchemeError, match="nothing but the code"):
        first_failure(Filed, 3)


@pytest.mark.parametrize("container", [list, tuple, iter, dict.fromkeys])
def test_the_order_of_an_unordered_code_carries_nothing(container):
    seen = set()

    class Shuffled(Improper):
        size = 3

        def compress(self, sample):
            return container(sorted(sample.positive, reverse=bool(sample.negative)))

        def reconstruct(self, code):
            seen.update([tuple(code), tuple(code.positive), tuple(code.vertices)])
            return code.positive

    assert first_failure(Shuffled, 3) is None
    assert (0, 1) in seen
    assert all(list(order) == sorted(order) for order in seen)


def test_an_int_subclass_carries_nothing():
    class Smuggler(int):
        pass

    class Tagged(Improper):
        size = 1

        def compress(self, sample):
            kept = [Smuggler(v) for v in sample.positive][:1]
            for v in kept:
                v.secret = set(sample.positive)
            return kept

        def reconstruct(self, code):
            return [w for v in code.positive for w in getattr(v, "secret", [v])]

    assert first_failure(Tagged, 3).positive == (0, 1)


@both_encodings
def test_honest_caches_keep_working(simplify):
    class Cached(Scheme):
        size = 3

        @functools.cached_property
        def every_ball(self):
            return [self.graph.ball(x, r) for x in self.graph.vertices for r in self.graph.vertices]

        @functools.cache  # noqa: B019
        def fitting(self, positive, negative):
            return [ball for ball in self.every_ball if positive <= ball and ball.isdisjoint(negative)]

        def compress(self, sample):
            assert self.fitting(sample.positive, sample.negative)
            return sample.vertices

        def reconstruct(self, code):
            return self.any(self.fitting(code.positive, code.negative))

    assert first_failure(Cached, 3, simplify=simplify) is None


CHANCE = {
    "random": lambda: random.random() < 2,
    "its own generator": lambda: random.SystemRandom().random() < 0.5,
    "time": lambda: hash(str(time.perf_counter_ns())) % 2,
    "a counter": functools.partial(next, itertools.cycle([True, False])),
}


@pytest.mark.parametrize("lazy", [True, False])
@pytest.mark.parametrize("side", ["compress", "reconstruct"])
@pytest.mark.parametrize("source", CHANCE)
def test_a_scheme_that_is_not_deterministic_is_refused(source, side, lazy):
    """Both of its ways are right, so only the chance itself can be caught."""

    class Fickle(Improper):
        size = 4

        def compress(self, sample):
            kept = (
                [sample.positive.where(lambda v, k=k: v == k).any_or_none() for k in range(4)]
                if lazy
                else sample.positive
            )
            return [
                *kept,
                *([sample.negative.any_or_none()] if side == "compress" and CHANCE[source]() else []),
            ]

        def reconstruct(self, code):
            if side == "reconstruct" and CHANCE[source]():
                return self.any([code.positive, code.positive])
            return code.positive if lazy else set(code.positive)

    with pytest.raises(SchemeError, match="two different things"):
        first_failure(Fickle, ["Ch", "Bg"] * 30)


@pytest.mark.parametrize("draw", [lambda: random.random(), lambda: np.random.rand()])
def test_so_is_one_that_draws_on_a_single_sample(draw):
    class Rare(Improper):
        size = 8

        def compress(self, sample):
            if sample.positive == {2, 3} and sample.negative == {0, 5}:
                draw()
            return sample.positive

        def reconstruct(self, code):
            return code.positive

    with pytest.raises(SchemeError, match="drew on `random`"):
        first_failure(Rare, ["EhCG"])


@both_encodings
@pytest.mark.parametrize("caught", [Exception, BaseException])
def test_catching_everything_hides_no_failure(caught, simplify):
    class Swallows(Improper):
        size = 3

        def compress(self, sample):
            try:
                self.any(sample.negative)
            except caught:
                return sample.positive
            return sample.positive

        def reconstruct(self, code):
            return code.positive

    trial = first_failure(Swallows, 3, simplify=simplify)
    assert (trial.reason, trial.sample) == ("stuck", {})


@pytest.mark.parametrize("caught", [Exception, BaseException])
def test_catching_everything_in_a_condition_changes_no_value(caught):
    def is_even(v):
        try:
            return [True, False][v % 2]
        except caught:
            return True

    class Evens(Improper):
        size = 1

        def compress(self, sample):
            return [sample.positive.where(is_even).any()] if sample.positive else []

        def reconstruct(self, code):
            return self.vertices if code.positive else []

    trial = first_failure(Evens, ["A_"])
    assert trial.reason is not None
    assert checker(Evens).run(Graph.from_graph6("A_"), {1: 1}).reason == "stuck"


def test_exiting_is_a_failure():
    class Quits(Improper):
        def compress(self, sample):
            sys.exit(0)

        def reconstruct(self, code):
            return []

    assert first_failure(Quits, 1).reason == "raised"


def test_a_scheme_cannot_assume_its_way_out():
    class Assumes(Improper):
        def compress(self, sample):
            self.vertices.where(lambda v: ~sample.positive.exists()).each()
            return []

        def reconstruct(self, code):
            return []

    assert "each() is for lemmas" in first_failure(Assumes, 1).detail


class Undeciding:
    def add(self, clauses):
        pass

    def solve(self, wanted):
        raise Undecided("timeout")


def test_unknown_is_not_unsat():
    with pytest.raises(Undecided):
        list(Checker(Subject(Interval), Undeciding, simplify=False).check([Graph.from_graph6("Ch")]))


def test_a_scheme_cannot_swallow_unknown():
    class Swallows(Improper):
        def compress(self, sample):
            with contextlib.suppress(BaseException):
                int(self.vertices.any())
            return []

        def reconstruct(self, code):
            return []

    with pytest.raises(Undecided):
        list(Checker(Subject(Swallows), Undeciding).check([Graph.from_graph6("Ch")]))


@pytest.mark.parametrize("radius", [None, 0, 1, 9])
@pytest.mark.parametrize("graph6", ["@", "A_", "Bg", "Cl", "Cs"])
def test_the_assumptions_of_a_query_admit_exactly_the_realizable_samples(graph6, radius):
    graph = Graph.from_graph6(graph6)
    query = SampleQuery(Context(Subject(Interval, radius), graph), solver("z3"))
    found = set()
    while (sample := query.solve()) is not None:
        found.add(tuple(sample_labels(sample, graph.n).items()))
        query.circuit.require([-bit if query.is_true(bit) else bit for bit in query.bits])
    balls = [
        graph.distances[x] <= r
        for x in range(graph.n)
        for r in ([radius] if radius is not None else range(4))
    ]
    supports = [part for k in range(5) for part in itertools.combinations(range(graph.n), k)]
    assert found == {tuple((v, int(ball[v])) for v in part) for ball in balls for part in supports}


@both_encodings
@pytest.mark.parametrize("variants", [("right", "wrong"), ("wrong", "right")])
def test_a_concept_class_must_not_depend_on_the_variant(variants, simplify):
    class OnePositive(Improper):
        size = 1

        def concept_class(self):
            return [[0], []] if self.variant == "right" else [[0], [0, 1]]

        def compress(self, sample):
            return [sample.positive.any_or_none()]

        def reconstruct(self, code):
            return code.positive

    OnePositive.variants = variants
    with pytest.raises(SchemeError, match="must not depend on its variant"):
        first_failure(OnePositive, ["A_"], simplify=simplify)
