"""Schemes that lack a side, through the commands."""

import json
from pathlib import Path

import pytest

from ballpress import verifier
from ballpress.schemes.errors import InputError

ENDS = """\
from ballpress.schemes import ANY_ANSWER, Scheme

class Ends(Scheme):
    family = "tree"
    size = 2
    reconstruct = ANY_ANSWER

    def compress(self, sample):
        return sample.positive.diametral_pair() if sample.positive else []
"""

NO_COMPRESSOR = """\
from ballpress.schemes import ANY_CODE, Scheme

class Kept(Scheme):
    family = "tree"
    size = 1
    proper = False
    compress = ANY_CODE

    def reconstruct(self, code):
        return code.positive
"""


@pytest.fixture(autouse=True)
def files(ballpress):
    Path("ends.py").write_text(ENDS)
    Path("mid.py").write_text(ENDS.replace("size = 2", "size = 2\n    mid_edge = True"))
    Path("kept.py").write_text(NO_COMPRESSOR)


def test_an_overloaded_code_is_reported_drawn_and_reproduced(ballpress):
    outcome = ballpress("certify ends.py --up-to 5 --jobs 1 --json --draw out.tex")
    [found] = outcome.json["counterexamples"]
    assert (outcome.status, found["reason"], found["graph6"], found["code"]) == (1, "overloaded", "A_", [])
    assert [(run["positive"], run["negative"]) for run in found["samples"]] == [([], [0]), ([], [1])]
    assert "sample 2" in Path("out.tex").read_text()
    again = ballpress(found["command"])
    assert again.status == 1 and "no answer allows 0 negative, 1 negative" in again.out


def test_a_log_holds_the_samples_and_check_replays_them(ballpress):
    ballpress("certify ends.py --up-to 5 --jobs 1 --log logs")
    assert ballpress("check logs --scheme ends.py").status == 0
    [path] = Path("logs").glob("*.json")
    record = json.loads(path.read_text())
    samples = record["counterexamples"][0]["result"]["samples"]
    samples[1] = samples[0]
    path.write_text(json.dumps(record))
    assert ballpress("check logs --scheme ends.py").status == 1


def test_a_compressor_that_has_answers_is_certified(ballpress):
    assert ballpress("certify mid.py --order 7 --jobs 1").status == 0
    assert ballpress("certify mid.py --up-to 4 --jobs 1 --log logs --proof").status == 0
    assert ballpress("check logs --scheme mid.py").status == 0


def test_a_run_gives_an_answer_that_serves_every_sample_of_its_code():
    assert verifier.run("mid.py", "DhC", positive=[1, 3]).trial.serving.vertices == (1, 2, 3)
    code = verifier.compress("mid.py", "DhC", positive=[1, 3])
    assert verifier.reconstruct("mid.py", "DhC", code).vertices == (1, 2, 3)
    with pytest.raises(InputError, match="no answer serves"):
        verifier.reconstruct("ends.py", "DhC", verifier.compress("ends.py", "DhC"))


def test_with_no_compressor_each_code_is_shown_with_its_fault(ballpress):
    [found] = ballpress("certify kept.py --up-to 3 --jobs 1 --json").json["counterexamples"]
    tried = [(run["code"], run["reason"], run["offender"]) for run in found["tried"]]
    assert tried == [([], "inconsistent", 0), ([0], "inconsistent", 1), ([1], "inconsistent", 0)]
    assert "[1] gives {1}; inconsistent: the positive vertex 0" in ballpress(found["command"]).out
