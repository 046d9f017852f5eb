"""`prove --lean`, and the Lean file of a log. Most of these put a small script in the place of Lean."""

import os
import re
from pathlib import Path

import pytest
from manual import ROOT

from ballpress.verifier.logs import files

ACCEPTS = "'main' depends on axioms: [propext, Classical.choice, Quot.sound]"


def stand_in(monkeypatch, printed, version="4.33.0"):
    """With nothing to print, there is no Lean on the path."""
    Path("bin").mkdir()
    monkeypatch.setenv("PATH", os.path.abspath("bin"))
    if printed is not None:
        Path("bin/lean").write_text(
            f'#!/bin/sh\nif [ "$1" = --version ]; then echo "Lean (version {version})"; exit; fi\n'
            f'/bin/cat > given.lean\necho "{printed}"\n'
        )
        Path("bin/lean").chmod(0o755)


def from_readme(start):
    return re.search(rf"{start}.*?(?=```)", (ROOT / "README.md").read_text(), re.DOTALL)[0]


def logged(ballpress):
    assert ballpress("prove interval --radius 2 --up-to 3 --log logs --lean out.lean").status == 0
    [path] = Path("logs").glob("*/theorem.lean")
    return path


def test_a_log_keeps_the_file_and_check_gives_it_to_lean(ballpress, monkeypatch):
    stand_in(monkeypatch, ACCEPTS)
    path = logged(ballpress)
    outcome = ballpress("check logs --json")
    assert (outcome.status, outcome.json["level"], outcome.json["logs"][0]["unconfirmed"]) == (0, "lean", [])
    assert path.read_text() == Path("out.lean").read_text() == Path("given.lean").read_text()


@pytest.mark.parametrize(
    ("printed", "version", "status", "words"),
    [
        (None, None, 0, "`lean` is not on the path"),
        (ACCEPTS.replace("propext", "sorryAx"), "4.33.0", 3, "sorryAx"),
        (f"error: oh\n{ACCEPTS}", "4.33.0", 3, "error: oh"),
        ("", "4.33.0", 3, "printed nothing"),
        ("error: oh", "4.9.0", 0, "written for Lean 4.33"),
    ],
)
def test_only_leans_plain_yes_raises_the_level(ballpress, monkeypatch, printed, version, status, words):
    stand_in(monkeypatch, printed, version)
    logged(ballpress)
    outcome = ballpress("check logs")
    assert outcome.status == status and words in outcome.out and "by Lean" not in outcome.out


@pytest.mark.parametrize(("old", "new"), [("G.Consistent X answer ∧", ""), (":= by linear", ":= sorry")])
def test_a_file_that_the_source_does_not_give_fails_and_is_never_run(ballpress, monkeypatch, old, new):
    stand_in(monkeypatch, ACCEPTS)
    path = logged(ballpress)
    path.write_text(path.read_text().replace(old, new))
    [record] = Path("logs").glob("*.json")
    files.write_record(record, {**files.read_record(record), "files": files.inventory(path.parent)})
    outcome = ballpress("check logs")
    assert outcome.status == 1 and "not the file that this source gives" in outcome.out
    assert not Path("given.lean").exists()


def test_each_radius_is_proved_at_once_unless_the_scheme_fails_for_one(ballpress):
    assert ballpress("prove interval --radius each --up-to 3 --lean out.lean").status == 0
    assert "(radius : Int)" in Path("out.lean").read_text()
    assert ballpress("prove interval-printed --radius each --up-to 3 --lean other.lean").status == 1
    assert not Path("other.lean").exists()


def test_a_file_that_is_not_lean_is_not_overwritten(ballpress):
    Path("mine.py").write_text("precious")
    outcome = ballpress("prove interval --lean mine.py")
    assert outcome.status == 2 and Path("mine.py").read_text() == "precious"


@pytest.mark.lean
def test_the_scheme_of_the_readme_reaches_the_level_lean(ballpress):
    Path("mine.py").write_text(from_readme("# mine.py"))
    assert ballpress("prove mine.py --log logs --json").json["unproved"] == []
    assert ballpress("check logs --scheme mine.py --json").json["level"] == "lean"


def test_the_readme_shows_the_theorem_of_its_scheme(ballpress):
    Path("mine.py").write_text(from_readme("# mine.py"))
    assert ballpress("prove mine.py --lean mine.lean").status == 0
    assert from_readme("theorem main").rstrip() + " :=" in Path("mine.lean").read_text()
