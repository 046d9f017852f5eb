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


KEYS = {
    "position": lambda ball: (ball.radius - ball.centre, ball.ends),
    "members": lambda ball: ball.radius - len(ball),
    "method": lambda ball: (ball.radius, ball.has(2)),
    "closure": lambda ball: sum(v in ball for v in range(ball.centre)),
    "alias": lambda ball: ball.radius - len(same := ball) * len(same),
    "choice": lambda ball, other=0: len(ball if other == 0 else ()),
    "built in": len,
}


@each_class
@pytest.mark.parametrize("key", KEYS.values(), ids=KEYS)
def test_a_function_gets_the_members_of_a_ball_if_it_may_need_them(key, radius, mid_edge, monkeypatch):
    balls = Balls(BallStore(GRAPH), radius, mid_edge)
    expected = [key(ball) for ball in balls]
    monkeypatch.setattr("ballpress.schemes.language.balls.MOST_KEPT_MEMBERS", 0)
    assert list(balls._values(key)) == expected


def test_no_ball_is_made_for_that(monkeypatch):
    balls = Balls(BallStore(GRAPH), None, False)
    monkeypatch.delattr(BallStore, "ball")
    sample = Sample(Vertices([0, 1, 2, 3]), (Vertices([2]), Vertices([0, 1, 3])))
    monkeypatch.setattr("ballpress.schemes.language.balls.MOST_KEPT_MEMBERS", 0)
    wide = balls.where(lambda ball: ball.radius >= 1)
    assert wide.realizing(sample).containing(0).avoiding(5).coordinates() == ((0, 0, 1),)
