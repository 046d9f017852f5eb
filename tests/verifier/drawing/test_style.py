"""The parts of a picture that can be left out, and the places of its vertices."""

import json
from dataclasses import dataclass
from pathlib import Path

import networkx as nx
import pytest

from ballpress.schemes import Scheme
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.verifier import run
from ballpress.verifier.drawing.style import LAYOUTS, Style

PLACES = {"a": (0.0, 0.0), "b": (1.0, 0.0), "c": (1.0, 2.0)}
PATH = nx.path_graph("abc")
COMMAND = "run tree --graph Bg --names a,b,c --positive a --draw out.tex"


def test_the_legend_and_the_caption_can_be_left_out(ballpress):
    for option, parts in {
        "": (True, True),
        "--no-legend": (False, True),
        "--no-caption": (True, False),
    }.items():
        ballpress(f"{COMMAND} {option}")
        text = Path("out.tex").read_text()
        assert ("not in the sample" in text, "This run passes" in text) == parts


def test_positions_from_a_map_a_graph_and_each_kind_of_file(tmp_path):
    def placed(attributes):
        graph = PATH.copy()
        nx.set_node_attributes(graph, {v: attributes(*place) for v, place in PLACES.items()})
        return graph

    (tmp_path / "p.json").write_text(json.dumps(PLACES))
    nx.write_graphml(placed(lambda x, y: {"x": x, "y": y}), tmp_path / "p.graphml")
    nx.write_gml(placed(lambda x, y: {"graphics": {"x": x, "y": y}}), tmp_path / "p.gml")
    nx.write_gexf(placed(lambda x, y: {"viz": {"position": {"x": x, "y": y, "z": 0}}}), tmp_path / "p.gexf")
    for positions in PLACES, placed(lambda x, y: {"pos": (x, y)}), *tmp_path.iterdir():
        assert list(Style(positions=positions).places(Graph.from_networkx(PATH))) == [0, 1, 1 + 2j]


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_layout_of_networkx(name, ballpress):
    ballpress(COMMAND)
    before = Path("out.tex").read_text()
    assert ballpress(f"{COMMAND} --positions {name}").err == "" and Path("out.tex").read_text() != before


@pytest.mark.parametrize(
    ("positions", "problem"),
    [({"a": (0, 0)}, "vertex b"), (dict.fromkeys("abc", (1, 1)), "the same"), ("none.gml", "cannot be read")],
)
def test_bad_positions(positions, problem):
    with pytest.raises(InputError, match=problem):
        Style(positions=positions).places(Graph.from_networkx(PATH))


@dataclass(frozen=True)
class Guess:
    centre: int
    radius: int


class Choosing(Scheme):
    size = 0

    def compress(self, sample):
        self.any([Guess(1, 2), Guess(2, 2)])
        self.balls.realizing(sample).where(lambda ball: ball.centre == 2).any()
        return []

    def reconstruct(self, code):
        return self.graph.ball(0, 0)


def test_a_run_shows_a_dataclass_and_the_ball_that_was_chosen():
    failing = run(Choosing, PATH, positive="b")
    assert "took Guess(centre=1, radius=2)" in str(failing)
    assert (failing.trial.target.centre, failing.trial.target.radius) == ((2,), 1)
