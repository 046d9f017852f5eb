"""What an editor or a type checker sees of the language."""

import os
import re
import subprocess
import sys

import pytest
from manual import ROOT

HEADER = """\
from typing import assert_type

from ballpress.schemes import *
from ballpress.schemes.geometry.cycle import Ring


class Probe(Scheme):
    def probe(self, sample: Sample, code: Code) -> None:
"""
TYPES = {
    "sample.positive.any()": "Lazy",
    "sample.positive & sample.negative": "Vertices",
    "sample.positive - self.graph.ball(0, 1)": "Vertices",
    "sample.positive.where(lambda v: v > 0)": "Vertices",
    "sample.positive.exists(lambda v: assert_type(v, Lazy) > 0)": "Condition",
    "sample.positive.pairs().argmax(self.graph.distance)": "tuple[Lazy, Lazy]",
    "max(sample.positive)": "Lazy",
    "self.graph.distance(0, 1)": "Lazy",
    "self.graph.distance(0, 1) <= 2": "Condition",
    "self.graph.ball(0, 1)": "Ball",
    "self.balls.argmin(lambda ball: assert_type(ball, Ball).radius)": "Ball",
    "self.any([(0, 'left')])": "tuple[int, str]",
    "self.shared_any(self.graph.vertices)": "int",
    "Ring.steps(0, 1)": "Lazy",
    "code[0]": "Lazy",
    "code.bit(0)": "Condition",
}
MISTAKES = {
    "from ballpress.schemes import Nonsense": "attr-defined",
    "sample.positives": "attr-defined",
    "self.graph.distance(0)": "call-arg",
    "self.graph.ball(sample.positive, 1)": "arg-type",
    "sample.positive.where(lambda v: v.centre)": "attr-defined",
    "sample.positive.argmin(self.graph.distance)": "arg-type",
}
EXAMPLES = sorted((ROOT / "examples").rglob("*.py"))


def annotated(source):
    """The examples have no annotations, so mypy would not know what their methods are given."""
    return re.sub(r"\(self, (sample|code)\)", lambda m: f"(self, {m[1]}: 'language.{m[1].title()}')", source)


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    """For each file, the line and the code of each error. One run of mypy serves all the tests."""
    folder = tmp_path_factory.mktemp("typed")
    assertions = [f"assert_type({expression}, {kind})" for expression, kind in TYPES.items()]
    for name, lines in ("right", assertions), ("wrong", MISTAKES):
        (folder / f"{name}.py").write_text(HEADER + "".join(f"        {line}\n" for line in lines))
    for example in EXAMPLES:
        source = annotated(example.read_text()) + "import ballpress.schemes as language\n"
        (folder / f"{example.parent.name}_{example.name}").write_text(source)
    options = ["--check-untyped-defs", "--follow-imports=silent", "--ignore-missing-imports"]
    done = subprocess.run(
        [sys.executable, "-m", "mypy", *options, "--explicit-package-bases", "."],
        cwd=folder,
        env=os.environ | {"MYPYPATH": str(ROOT / ".typing"), "PYTHONPATH": ""},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1, done.stdout + done.stderr
    found = {file.stem: [] for file in folder.glob("*.py")}
    for name, line, code in re.findall(
        r"^(\w+)\.py:(\d+): error: .*\[([\w-]+)\]$", done.stdout, re.MULTILINE
    ):
        found[name].append(((folder / f"{name}.py").read_text().splitlines()[int(line) - 1].strip(), code))
    return found


def test_expressions_have_their_types(errors):
    assert errors["right"] == []


def test_mistakes_are_errors(errors):
    assert dict(errors["wrong"]) == MISTAKES


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.name)
def test_the_examples_have_no_errors(errors, example):
    assert errors[f"{example.parent.name}_{example.stem}"] == []
