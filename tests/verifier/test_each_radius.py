"""Claims about each fixed radius."""

from pathlib import Path

import pytest

from ballpress.schemes.errors import InputError
from ballpress.verifier import certify
from ballpress.verifier.logs import files
from ballpress.verifier.testing import (
    assert_fixed,
    assert_refuted,
    replay_counterexample,
    save_counterexample,
)

SCHEMES = """\
from ballpress.schemes import EACH_RADIUS, Lemma, Scheme

class Small(Scheme):
    "Right for the radii 0 and 1 only."
    family = "tree"
    radius = EACH_RADIUS
    size = 9
    proper = False

    def compress(self, sample):
        return sample.positive if self.radius < 2 else []

    def reconstruct(self, code):
        return code.positive

class Mended(Small):
    def compress(self, sample):
        return sample.positive

class WithinTheDiameter(Lemma):
    family = "tree"

    def statement(self, sample):
        return self.vertices.pairs().exists(lambda u, v: self.graph.distance(u, v) >= self.radius)
"""


@pytest.fixture
def schemes(ballpress):
    Path("mine.py").write_text(SCHEMES)


def test_a_counterexample_carries_its_radius(ballpress, schemes):
    outcome = ballpress("certify mine.py:Small --up-to 5 --log logs --json")
    (counterexample,) = outcome.json["counterexamples"]
    assert (outcome.status, outcome.json["by_order"]) == (1, {"1": 1, "2": 1, "3": 1})
    assert counterexample["radius"] == 2
    assert "--radius 2" in counterexample["command"]
    assert ballpress(counterexample["command"]).status == 1
    assert ballpress("check logs --scheme mine.py").status == 0
    assert "  radius          2\n" in ballpress("certify mine.py:Small --up-to 5 --log logs").out


def test_the_radii_end_at_the_diameter(ballpress, schemes):
    status, out, _ = ballpress("certify mine.py:WithinTheDiameter --radius each --up-to 6")
    assert status == 0
    assert "balls of each fixed radius from 0 to the diameter" in out


def test_a_scheme_that_trips_on_having_no_radius_is_told_what_to_give(ballpress, schemes):
    status, out, _ = ballpress("certify mine.py:WithinTheDiameter --up-to 3")
    assert status == 1
    assert "give --radius R or --radius each" in out


def test_one_radius_may_be_asked_for(ballpress, schemes):
    assert [ballpress(f"certify mine.py:Small --up-to 3 --radius {r}").status for r in (1, 2)] == [0, 1]


def test_a_command_that_takes_one_radius_asks_for_it(ballpress, schemes):
    status, _, err = ballpress("run mine.py:Small --graph Ch")
    assert status == 2
    assert "give --radius R" in err


def test_proofs_cover_every_radius(ballpress):
    assert ballpress("certify tree --up-to 3 --radius 1 --log one --proof").status == 0
    assert ballpress("certify tree --up-to 3 --radius each --log each --proof").status == 0
    assert ballpress("check each --proof").status == 0
    (path,), (complete,) = Path("one").glob("*.json"), Path("each").glob("*.json")
    files.write_record(path, files.read_record(path) | {"claim": files.read_record(complete)["claim"]})
    assert ballpress("check one").status == 1


def test_a_saved_counterexample_keeps_its_radius(ballpress, schemes):
    save_counterexample(assert_refuted("mine.py:Small", up_to=3), "saved.json")
    assert replay_counterexample("mine.py:Small", "saved.json").radius == 2
    assert_fixed("mine.py:Mended", "saved.json")


def test_claims_with_no_radius_to_vary_are_refused():
    with pytest.raises(InputError, match="takes no radius"):
        certify("metric-tree", up_to=3, radius="each")
    with pytest.raises(InputError, match="set system"):
        certify("halving", concepts=["01"], radius="each")
