import json
from pathlib import Path

import pytest
from command_line import KEEP_ALL, POSITIVES
from proving import cvc5_answer, shorten

from ballpress import verifier
from ballpress.verifier.logs.files import read_record, write_record

HEADER = "from ballpress.schemes import Lemma\nfrom ballpress.schemes.balls.interval import Interval\n"

SMALL_ONLY = f"""{HEADER}
class _Small(Lemma):
    '''There are at most six vertices.'''

    def statement(self, sample):
        return self.vertices.all(lambda v: v < 6)

class Mine(Interval):
    radius = 1
    axioms = (_Small,)

    def farthest_pair(self, sample):
        u, v = super().farthest_pair(sample)
        return u.when(u.holds(lambda u: u < 6)), v
"""
"""Right only on graphs with up to six vertices, as its own axiom says that they all are."""


NEAR = """
from ballpress.schemes import Lemma

class Near(Lemma):
    family = "tree"

    def statement(self, sample):
        u = sample.positive.each()
        v = sample.negative.each()
        return self.graph.distance(u, v) <= 4
"""

SHORT_CYCLES = """
from ballpress.schemes import Lemma

class Short(Lemma):
    '''A cycle has few vertices.'''

    def statement(self, sample):
        return self.vertices.all(lambda v: v < LIMIT)

class Mine(Lemma):
    family, axioms = "cycle", (Short,)

    def statement(self, sample):
        return self.vertices.all(lambda v: v <= LIMIT)
"""


def test_a_proof_lists_its_assumptions_and_how_far_they_were_checked(ballpress):
    outcome = ballpress("prove interval --radius 2 --up-to 5 --json --smtlib queries")
    result = outcome.json
    assert (outcome.status, result["verdict"], result["counterexamples"]) == (0, "proved", [])
    assert result["by_order"] == {"1": 1, "2": 1, "3": 2, "4": 5, "5": 15}
    assert result["unproved"] == [] and all(assumed["in_lean"] for assumed in result["assumptions"])
    names = {assumed["name"] for assumed in result["assumptions"]}
    assert {"Leftwards", "Rightwards"} <= names and "Successor" not in names
    scripts = [path.read_text() for path in Path("queries").glob("*.smt2")]
    assert len(scripts) == result["queries"] and set(map(cvc5_answer, scripts)) == {"unsat"}


def test_the_library_proves_a_lemma_with_a_quick_default():
    verdict = verifier.prove("lemma-13")
    assert verdict and isinstance(verdict, verifier.Proved) and verdict.instances == 330
    assert "every graph of the family interval, of any size" in str(verdict)


def test_a_wrong_scheme_is_refuted_by_a_real_counterexample(ballpress):
    Path("mine.py").write_text(POSITIVES)
    outcome = ballpress("prove mine.py --json")
    assert (outcome.status, outcome.json["verdict"], outcome.json["assumptions"]) == (1, "refuted", [])
    assert outcome.json["counterexamples"][0]["positive"] == [0, 1, 2]
    assert isinstance(verifier.prove("mine.py"), verifier.Refuted)


def test_a_failure_on_a_small_graph_is_found_whatever_the_instances(ballpress):
    outcome = ballpress("prove interval-printed --up-to 2 --json")
    assert outcome.status == 1 and max(outcome.json["by_order"]) == "5"


def test_a_failure_beyond_the_small_graphs_is_sought_on_the_instances(ballpress, monkeypatch):
    shorten(monkeypatch, 10)
    assert ballpress("prove interval-printed --radius 2 --up-to 5").status == 3
    assert ballpress("prove interval-printed --radius 2 --up-to 6").status == 1


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("self.graph.edges", "reads the graph"),
        ("self.model.start(0)", "reads the graph"),
    ],
)
def test_plain_python_is_inconclusive_and_its_line_is_named(ballpress, line, words):
    body = f"class Mine(Interval):\n    def compress(self, sample):\n        {line}\n"
    Path("mine.py").write_text(f"{HEADER}{body}        return super().compress(sample)\n")
    outcome = ballpress("prove mine.py --radius 1 --up-to 2 --json")
    obstacle = outcome.json["obstacle"]
    assert (outcome.status, outcome.json["verdict"], obstacle["line"]) == (3, "inconclusive", 5)
    assert words in obstacle["reason"] and line in obstacle["reason"]


def test_a_scheme_that_is_right_on_all_small_graphs_is_not_proved(ballpress):
    Path("mine.py").write_text(KEEP_ALL)
    outcome = ballpress("prove mine.py --up-to 4")
    assert outcome.status == 3 and outcome.out.startswith("INCONCLUSIVE") and "mine.py:9" in outcome.out


def test_a_false_assumption_is_caught_on_the_instances(ballpress):
    Path("mine.py").write_text(SMALL_ONLY)
    assert "_Small (your own): There are at most six vertices." in ballpress("prove mine.py --up-to 6").out
    outcome = ballpress("prove mine.py --up-to 7 --json --log logs")
    assert outcome.status in (1, 3) and outcome.json["false_assumption"]["name"] == "_Small"
    assert ballpress("check logs --scheme mine.py").status == 1


def test_own_lemmas_are_tried_on_8_vertices_by_default(ballpress):
    Path("mine.py").write_text(SMALL_ONLY.replace("< 6", "< 7"))
    outcome = ballpress("prove mine.py --json")
    assert (outcome.status, outcome.json["false_assumption"]["name"]) == (1, "_Small")
    assert max(outcome.json["by_order"]) == "8"


def test_own_lemmas_are_tried_on_large_random_members_and_no_log_says_proved(ballpress):
    Path("mine.py").write_text(SHORT_CYCLES.replace("LIMIT", "35"))
    outcome = ballpress("prove mine.py:Mine --json --log logs --lean mine.lean")
    assert (outcome.status, outcome.json["false_assumption"]["name"]) == (1, "Short")
    assert not list(Path().rglob("*.json")) and not Path("mine.lean").exists()


def test_the_first_line_says_that_a_proof_rests_on_unproved_lemmas(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(SHORT_CYCLES.replace("LIMIT", "50"))
    verdict = verifier.prove("mine.py:Mine")
    assert str(verdict).splitlines()[0].endswith("but this rests on 1 unproved lemma")
    assert verdict.to_json()["unproved"] == ["Short"] and "with up to 40 vertices" in str(verdict)


def test_the_open_case_has_its_lines_and_a_small_configuration(ballpress, monkeypatch):
    shorten(monkeypatch, 5)
    Path("mine.py").write_text(NEAR)
    outcome = ballpress("prove mine.py --up-to 5 --json")
    case = outcome.json["open_case"]
    assert outcome.status == 3 and [line["line"] for line in case["lines"]] == [8, 9]
    u, v = (next(one for one in case["vertices"] if name in one["names"]) for name in "uv")
    assert (u["sign"], v["sign"]) == ("positive", "negative")
    assert 5 <= u["distances"][case["vertices"].index(v)] <= 6
    assert "mine.py:9: `v = sample.negative.each()` chooses v" in ballpress("prove mine.py --up-to 5").out


def test_the_open_case_ends_at_the_line_that_may_raise(ballpress):
    Path("mine.py").write_text(
        "from ballpress.schemes import Lemma\n"
        "class Asserting(Lemma):\n"
        "    family = 'tree'\n"
        "    def statement(self, sample):\n"
        "        u, v = self.vertices.pairs().each()\n"
        "        assert self.graph.distance(u, v) < 50\n"
        "        return True\n"
    )
    verdict = ballpress("prove mine.py --up-to 2 --json").json
    assert "`raised`" in verdict["obstacle"]["reason"]
    assert [line["line"] for line in verdict["open_case"]["lines"]] == [5, 6]


def test_a_chosen_family_narrows_the_theorem(ballpress, monkeypatch):
    shorten(monkeypatch, 8)
    outcome = ballpress("prove lemma-13 --family tree --graph Bg")
    assert outcome.status == 3  # the axioms of interval models are not those of trees
    headline = ballpress("prove interval --radius 1 --family split").out.splitlines()[0]
    assert "every graph of the families split and interval" in headline


def test_a_time_limit_gives_no_proof(ballpress):
    outcome = ballpress("prove cube-free-median --timeout 0.01 --up-to 1 --json")
    assert outcome.status == 3 and "ran out of time" in outcome.json["obstacle"]["reason"]


@pytest.mark.parametrize("options", ["--graph Cl", "--up-to 0", "--family nonsense"])
def test_bad_instances_give_no_verdict(ballpress, options):
    outcome = ballpress(f"prove interval --radius 1 {options}")
    assert (outcome.status, outcome.out) == (2, "")


def test_axioms_must_be_lemmas(ballpress):
    Path("mine.py").write_text(f"{HEADER}class Mine(Interval):\n    axioms = (Interval,)\n")
    outcome = ballpress("prove mine.py")
    assert outcome.status == 2 and "tuple of subclasses of Lemma" in outcome.err


def test_a_log_is_resumed_and_checked_and_a_forged_one_is_not(ballpress):
    assert ballpress("prove interval --radius 2 --up-to 4 --log logs").status == 0
    assert ballpress("prove interval --radius 2 --up-to 5 --log logs --json").json["resumed"] == 9
    checked = ballpress("check logs")
    assert checked.status == 0 and "z3 proves it again" in checked.out
    [path] = Path("logs").glob("*.json")
    original = json.dumps(read_record(path))
    for old, new in [
        ('"Leftwards"', '"Another"'),
        ('"size": 4', '"size": 3'),
        ('"count": 15', '"count": 14'),
    ]:
        write_record(path, json.loads(original.replace(old, new)))
        assert ballpress("check logs").status == 1
