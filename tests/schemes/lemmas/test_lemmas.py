"""The lemmas on cacti, interval graphs and thin intervals hold, and their false neighbours are refuted."""

import pytest
from small_graphs import checker, failing, presentations, shipped, up_to

from ballpress.encodings.python.terms.tracing import Trace
from ballpress.schemes import Geometry, number
from ballpress.schemes.balls.cactus_printed import CactusPrinted
from ballpress.schemes.geometry.hyperbolicity import Hyperbolicity
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.lemmas import cactus, hyperbolic, interval

NAMES = [*(f"lemma-{k}" for k in (1, 2, 3, 4, 5, 6, 11, 12, 13)), "thin-intervals"]


@pytest.mark.parametrize("most", [4, pytest.param(7, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", NAMES)
def test_certified(name, most):
    lemma = shipped(name)
    assert not failing(lemma, up_to(lemma.family, most), simplify=most > 4)


@pytest.mark.parametrize("name", NAMES)
def test_one_trace_serves_every_graph(name):
    context = Context(Subject(shipped(name)), Graph.from_graph6("Ch"))
    assert Trace(context).walks()


class AnyTwoPositives:
    def chain(self, sample):
        return cactus.Chain(*sample.positive.pairs().where(lambda u, v: u != v).each())


class CentreInAnyChain(AnyTwoPositives, cactus.CentreInChain):
    pass


class AnyEndsGiveRadius(AnyTwoPositives, cactus.EndsGiveRadius):
    pass


class NearestBoundersSuffice(cactus.NearestNegativesSuffice):
    bounders = CactusPrinted.bounders


class AnyNegativeHasFourCases(cactus.FourCases):
    def intruder(self, sample, y, s):
        return sample.negative.any()


class RemarkOnCase4(cactus.FourCases):
    """The sentence after Lemma 4: in case (4), every t has d(x, t) = d(y, t) + 1."""

    def statement(self, sample):
        d = self.graph.distance
        x, y = self.edge(sample)
        s, t = self.farthest(sample, y), self.farthest(sample, x)
        return ((d(y, s) == d(x, t)) & (d(y, s) == d(x, s) + 1)).implies(d(x, t) == d(y, t) + 1)


class MiddleEdgeOfAnInterval(cactus.MiddleEdge):
    family = "cactus"


class RouteWithFreeT(cactus.MiddleEdgeOfRoute):
    locators = CactusPrinted.locators


class RadiusZeroToo(interval.FarthestPairSuffices):
    def statement(self, sample):
        u = sample.positive.minimizing(self.model.end).each()
        v = sample.positive.maximizing(self.model.start).each()
        return sample.positive.all(self.balls.containing(u, v).each().has)


class Halved(Geometry):
    @number
    def twice_delta(self):
        return Hyperbolicity.twice_delta.function(self) // 2


class DeltaThin(hyperbolic.ThinIntervals):
    geometry = Halved


@pytest.mark.slow
@pytest.mark.parametrize(
    ("statement", "least"),
    [
        (CentreInAnyChain, 4),
        (AnyEndsGiveRadius, 3),
        (NearestBoundersSuffice, 6),
        (AnyNegativeHasFourCases, 5),
        (RemarkOnCase4, 4),
        (MiddleEdgeOfAnInterval, 5),
        (RouteWithFreeT, 4),
        (RadiusZeroToo, 2),
        (DeltaThin, 4),
    ],
)
def test_a_false_statement_is_refuted(statement, least):
    graphs = [graph for n in range(1, least + 1) for graph in presentations(statement.family, n)]
    graph = failing(statement, graphs)[0]
    assert graph.n == least
    assert checker(statement).counterexample(graph).reason == "violated"
