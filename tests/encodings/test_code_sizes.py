"""The largest code, on each route, against running the compressor on every sample."""

import pytest

from ballpress.encodings import code_sizes, search
from ballpress.encodings.checker import Checker
from ballpress.encodings.python.control import CannotFollow
from ballpress.schemes import ANY_ANSWER, ANY_CODE, Scheme
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.reference.overloads import sharers_by_code
from ballpress.verifier.families import family
from ballpress.verifier.solvers import solver


class Middle(Scheme):
    """Two ends, and a third vertex only where a negative is at distance 4 from the first."""

    family = "tree"
    size = 5
    proper = False

    def compress(self, sample):
        u, v = sample.positive.diametral_pair()
        return u, v, u, self.third(sample, u, v)

    def third(self, sample, u, v):
        far = sample.negative.where(u, lambda z, u: self.graph.distance(u, z) == 4)
        return far.any_or_none()

    def reconstruct(self, code):
        if not code.positive:
            return []
        u, v = code.positive.diametral_pair()
        d = self.graph.distance
        return self.vertices.where(
            lambda x: self.vertices.all(lambda y: (d(x, y) <= d(u, y)) | (d(x, y) <= d(v, y)))
        )


class InSlots(Middle):
    ordered = True


class Tied(Middle):
    """Python breaks both ties in the same way, so the last two vertices are one."""

    def compress(self, sample):
        first, again = (min(sample.negative, key=lambda z: 0, default=None) for _ in range(2))
        return *sample.positive.diametral_pair(), first, again


class NoReconstructor(Middle):
    reconstruct = ANY_ANSWER


def measured(claim, graphs, simplify=True):
    checker = Checker(Subject(claim), solver("z3"), simplify, gauging=solver("z3"))
    assert all(checker.check(graphs))
    return checker.gauge.sizes


def refuse(*_, **keywords):
    raise CannotFollow("is not to be followed in this test")


@pytest.mark.parametrize("route", ["terms", "summaries", "reference", "unsimplified"])
@pytest.mark.parametrize("claim", [Middle, InSlots, Tied, NoReconstructor])
def test_it_is_exact_on_each_graph(claim, route, monkeypatch):
    monkeypatch.setattr(code_sizes, "RANDOM_RUNS", 0)
    if route in ("summaries", "reference"):
        monkeypatch.setattr(search.Trace, "walks", refuse)
    if route == "reference":
        monkeypatch.setattr(search.Search, "_by_summaries", refuse)
    for graph in family("tree").members(5):
        codes = (sharers.code for sharers in sharers_by_code(Context(Subject(claim), graph)))
        largest = max(len(set(code.vertices) - {None}) for code in codes)
        sizes = measured(claim, [graph], simplify=route != "unsimplified")
        assert (sizes.largest, sizes.is_exact, sizes.size_binds) == (largest, True, False)


@pytest.mark.parametrize("ordered", [False, True])
def test_with_no_compressor_it_is_the_most_that_a_sample_needs(ordered):
    claim = type("Any", (Middle,), {"compress": ANY_CODE, "size": 3, "ordered": ordered})
    assert measured(claim, list(family("tree").members(4))).largest == 2


def test_summaries_of_a_large_graph_give_only_what_some_runs_show(monkeypatch):
    monkeypatch.setattr(code_sizes, "MANY_CANDIDATES", 2)
    monkeypatch.setattr(search.Trace, "walks", refuse)
    sizes = measured(type("Roomy", (Middle,), {"size": 5}), list(family("tree").members(6)))
    assert 1 <= sizes.largest < 5 and not sizes.is_exact


def test_when_the_questions_cost_too_much_it_is_not_called_exact(monkeypatch):
    monkeypatch.setattr(code_sizes, "FIRST_BUDGET", -1000)
    sizes = measured(Middle, list(family("tree").members(4)))
    assert sizes.largest <= 2 and not sizes.is_exact
