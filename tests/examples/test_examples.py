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


def test_degenerate():
    status, result = verdict(ROOT / "examples/degenerate.py")
    assert (status, result["largest_code"], result["unreached_lines"]) == (0, 4, [])


@pytest.mark.slow
def test_treewidth2_on_its_own_family_with_a_log(tmp_path):
    certify = f"ballpress certify examples/treewidth2.py --up-to 6 --numberings one --log {tmp_path} --json"
    status, output = shell(certify, ROOT)
    result = json.loads(output)
    assert (status, list(result["by_order"].values())) == (0, [1, 1, 2, 5, 15, 56])
    assert shell(f"ballpress check {tmp_path} --scheme examples/treewidth2.py", ROOT)[0] == 0


def test_treewidth2_is_checked_for_every_root(tmp_path):
    source = (ROOT / "examples/treewidth2.py").read_text(encoding="utf-8")
    right = "if code.info == NO_POSITIVE:"
    (tmp_path / "wrong.py").write_text(source.replace(right, f"{right[:-1]} or self.td.root == 1:"))
    status, output = shell("ballpress certify wrong.py --up-to 4 --json", tmp_path)
    [run] = json.loads(output)["counterexamples"]
    assert (status, run["choices"][0]["side"], run["choices"][0]["value"]) == (1, "shared", "1")
