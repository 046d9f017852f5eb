"""Each example gives its verdict, by the command in its own docstring."""

import json
import re

import pytest
from manual import ROOT, shell

from ballpress.verifier import Graph

# The reason, and the order of a smallest counterexample.
FAULTS = {
    "every_positive.py": ("too-large", 3),
    "not_a_ball.py": ("improper", 4),
    "smallest_ball.py": ("inconsistent", 3),
}


def examples(folder):
    return pytest.mark.parametrize("file", sorted(ROOT.glob(f"examples/{folder}/*.py")), ids=lambda f: f.name)


def verdict(file):
    [command] = re.findall(r"^ *(ballpress certify .*)", file.read_text(encoding="utf-8"), flags=re.MULTILINE)
    assert str(file.relative_to(ROOT)) in command
    status, output = shell(f"{command} --json", ROOT)
    assert status in (0, 1), output
    return status, json.loads(output)


@examples("sound")
def test_sound_schemes_are_certified_with_every_line_reached(file):
    status, result = verdict(file)
    assert (status, result["verdict"], result["unreached_lines"]) == (0, "certified", [])


@examples("broken")
def test_broken_schemes_are_refuted_reproducibly(file):
    status, result = verdict(file)
    [run] = result["counterexamples"]
    assert (status, run["reason"], Graph.from_graph6(run["graph6"]).n) == (1, *FAULTS[file.name])
    status, output = shell(run["command"], ROOT)
    assert status == 1 and output.startswith("FAILED")
