"""What a verdict says beyond yes or no: the largest code, the half to mend, and the groups of failures."""

from pathlib import Path

from command_line import KEEP_ALL, POSITIVES

from ballpress.verifier import certify

TWO_FAULTS = """\
from ballpress.schemes import Scheme

class TwoFaults(Scheme):
    family = "tree"
    size = 9
    proper = False

    def compress(self, sample):
        if self.graph.n % 2:
            return sample.negative
        return sample.positive

    def reconstruct(self, code):
        if self.graph.n == 5:
            raise ValueError("five")
        return []
"""
WHOLE = "keeping the whole sample would pass too"


def test_the_largest_code_survives_a_log(ballpress):
    for resumed in (0, 8):
        result = ballpress("certify tree --up-to 5 --jobs 1 --log logs --json").json
        assert (result["largest_code"], result["resumed"], result["notes"]) == (2, resumed, [])


def test_a_size_that_no_instance_exceeds_is_remarked_on(ballpress):
    Path("all.py").write_text(KEEP_ALL)
    assert WHOLE in ballpress("certify all.py --up-to 3 --jobs 1").out
    assert WHOLE not in str(certify("tree", up_to=3, jobs=1))
    assert WHOLE not in str(certify("metric-tree", up_to=2, jobs=1))  # it could not pass on the labels


def test_the_compressor_is_blamed_if_no_answer_serves_the_code(ballpress):
    Path("mine.py").write_text(POSITIVES.replace("[:2]", "[:0]"))
    [found] = ballpress("certify mine.py --order 2 --jobs 1 --json").json["counterexamples"]
    assert found["reason"] == "inconsistent" and "serving" not in found
    first, second = found["samples"]
    assert first["negative"] == second["positive"] != []
    assert "what to mend    compress" in ballpress(found["command"]).out


def test_the_reconstructor_is_blamed_if_some_answer_does(ballpress):
    Path("mine.py").write_text(KEEP_ALL.replace("return code.positive", "return []"))
    [found] = ballpress("certify mine.py --order 5 --jobs 1 --json").json["counterexamples"]
    assert [v for v, label in enumerate(found["serving"]["labels"]) if label] == found["positive"]
    assert "what to mend    reconstruct" in ballpress(found["command"]).out


def test_failures_are_grouped_by_reason_and_lines(ballpress):
    Path("mine.py").write_text(TWO_FAULTS)
    result = ballpress("certify mine.py --up-to 6 --jobs 1 --keep-going --json").json
    groups = [
        (group["reason"], group["lines"][1], len(group["counterexamples"])) for group in result["groups"]
    ]
    assert groups == [
        ("inconsistent", "mine.py:10", 2),
        ("inconsistent", "mine.py:11", 9),
        ("raised", "mine.py:10", 3),
    ]
    assert len(result["counterexamples"]) == 14
    text = ballpress("certify mine.py --up-to 6 --jobs 1 --keep-going").out
    assert text.count("Counterexample") == 3 and "the smallest of 9" in text and "mine.py: 11, 16" in text
