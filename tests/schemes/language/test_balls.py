"""`Balls` filters by distances alone, and must keep what `Concepts` keeps by looking into each ball."""

import pytest

from ballpress.schemes.graph import Graph
from ballpress.schemes.language.balls import Balls, BallStore, Concepts
from ballpress.schemes.language.candidates import Vertices
from ballpress.schemes.language.labeled import Sample

GRAPH = Graph.from_edges(6, [(0, 1), (1, 2), (2, 3), (3, 0), (3, 4), (4, 5)])
each_class = pytest.mark.parametrize(("radius", "mid_edge"), [(None, False), (None, True), (1, False)])


@each_class
@pytest.mark.parametrize("negative", [(), (5,), (1, 5), (2,)])
@pytest.mark.parametrize("positive", [(), (3,), (0, 4)])
def test_realizing(positive, negative, radius, mid_edge):
    sample = Sample(Vertices(positive + negative), (Vertices(negative), Vertices(positive)))
    balls = Balls(BallStore(GRAPH), radius, mid_edge)
    assert balls.realizing(sample).coordinates() == Concepts.realizing(balls, sample).coordinates()


@each_class
@pytest.mark.parametrize("inside", [True, False])
@pytest.mark.parametrize("parts", [(), (None, 2), (Vertices([0, 4]), 3), ([1, None],), (-1,), (6,), ({2},)])
def test_containing_and_avoiding(parts, inside, radius, mid_edge):
    balls = Balls(BallStore(GRAPH), radius, mid_edge)
    assert (
        balls._placing(parts, inside).coordinates() == Concepts._placing(balls, parts, inside).coordinates()
    )


def test_no_ball_is_made_for_that(monkeypatch):
    balls = Balls(BallStore(GRAPH), None, False)
    monkeypatch.delattr(BallStore, "ball")
    sample = Sample(Vertices([0, 1, 2, 3]), (Vertices([2]), Vertices([0, 1, 3])))
    assert balls.realizing(sample).containing(0).avoiding(5).coordinates() == ((0, 0, 1),)
