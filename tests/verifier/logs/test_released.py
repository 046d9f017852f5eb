"""The logs in released/ were written by release 0.1.0. They check, and forgeries of them do not."""

import shutil
from pathlib import Path

import pytest
from forging import rewrite

from ballpress.verifier.loading import dependencies
from ballpress.verifier.testing import assert_fixed, replay_counterexample

PRINTED = "certify-interval-printed-interval.json"


@pytest.fixture(autouse=True)
def released(ballpress):
    shutil.copytree(Path(__file__).with_name("released"), ".", dirs_exist_ok=True)


@pytest.fixture
def edited(monkeypatch):
    """As if a comment had been added to each of ballpress's modules."""
    read = dependencies._read

    def with_a_comment(name):
        module = read(name)
        is_edited = module and dependencies.is_shipped(name)
        return module._replace(source=module.source + b"# edited\n") if is_edited else module

    dependencies.engine()  # it is cached, and should hold the true text
    monkeypatch.setattr(dependencies, "_read", with_a_comment)


def checked(ballpress, name=""):
    return ballpress(f"check logs/{name} --scheme own.py --jobs 1 --json")


def test_each_log_checks_after_the_shipped_modules_are_edited(ballpress, edited):
    outcome = checked(ballpress)
    assert outcome.status == 0, outcome.out
    logs = {log["path"].removeprefix("logs/").removesuffix(".json"): log for log in outcome.json["logs"]}
    assert len(logs) == 12
    assert all((log["level"] == "replay") == (log["verdict"] == "refuted") for log in logs.values())
    assert logs["least-instance-cd6f9563"]["level"] == "proof"
    for name in ("certify-interval", "certify-Inherited-cycle", "prove-metric-tree-tree"):
        assert "have changed since" in " ".join(logs[name]["unconfirmed"])


def result_of(record):
    return record["counterexamples"][0]["result"]


@pytest.mark.parametrize(
    ("name", "change", "words"),
    [
        ("certify-interval.json", lambda r: r["claim"]["scheme"].update(sha256="0"), "another source"),
        (
            "certify-interval.json",
            lambda r: r["claim"]["scheme"].update(name="interval-printed"),
            "another source",
        ),
        ("certify-interval.json", lambda r: r["claim"]["declarations"].update(size=3), "size = 3"),
        ("certify-interval.json", lambda r: r["claim"].update(radius=1), "not what the scheme declares"),
        ("certify-interval.json", lambda r: r["instances"].update(up_to=3), "does not cover"),
        ("certify-Inherited-cycle.json", lambda r: r["claim"]["declarations"].update(size=2), "size = 2"),
        (PRINTED, lambda r: result_of(r).update(positive=[1], negative=[]), "does not fail"),
        (
            "hunt-tree-vc-bound-1-tree.json",
            lambda r: r["counterexamples"][0].update(result=3),
            "its value is 2",
        ),
    ],
)
def test_a_forgery_fails(ballpress, edited, name, change, words):
    rewrite(Path("logs", name), change)
    outcome = checked(ballpress, name)
    assert (outcome.status, words in outcome.out) == (1, True), outcome.out


def test_an_edit_of_the_users_own_file_is_not_excused(ballpress, edited):
    Path("own.py").write_text(Path("own.py").read_text().replace("pass", "proper = True"))
    assert checked(ballpress, "certify-Inherited-cycle.json").status == 1


def test_a_declaration_that_has_changed_since_is_left_open(ballpress, edited, monkeypatch):
    monkeypatch.setattr("ballpress.schemes.balls.cycle.Cycle.size", 4)
    [log] = checked(ballpress, "certify-Inherited-cycle.json").json["logs"]
    assert (log["status"], "size = 3" in " ".join(log["unconfirmed"])) == ("checked", True)


def test_assumptions_that_are_no_longer_shipped_are_left_open(ballpress):
    name = "prove-metric-tree-tree.json"
    rewrite(Path("logs", name), lambda r: r["claim"]["assumptions"][0].update(name="Renamed"))
    [log] = checked(ballpress, name).json["logs"]
    assert (log["status"], "Renamed" in " ".join(log["unconfirmed"])) == ("checked", True)


@pytest.mark.parametrize(
    "choices", [lambda choices: [], lambda choices: [c | {"index": 99} for c in choices]]
)
def test_a_counterexample_whose_choices_are_numbered_otherwise_still_fails(ballpress, choices):
    rewrite(Path("logs/saved.json"), lambda r: result_of(r).update(choices=choices(result_of(r)["choices"])))
    assert checked(ballpress, "saved.json").json["level"] == "replay"
    assert replay_counterexample("cactus-printed", "logs/saved.json").trial.reason
    assert_fixed("cactus", "logs/saved.json")
    with pytest.raises(AssertionError, match="no longer fails"):
        replay_counterexample("cactus", "logs/saved.json")


def test_a_code_that_does_not_come_again_is_not_confirmed(ballpress):
    rewrite(Path("logs", PRINTED), lambda r: result_of(r).update(code=[0, 0, 0, 0]))
    [log] = checked(ballpress, PRINTED).json["logs"]
    assert "the code and the answer of 1" in " ".join(log["unconfirmed"])
