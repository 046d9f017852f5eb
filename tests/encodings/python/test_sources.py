"""The engine reads a function's source wherever there is one, and only if it is the code that runs."""

import importlib
import linecache
import pickle
import subprocess
import sys

import pytest
from failing_sets import Found, claim_in, compare

from ballpress.encodings.python.control import CannotFollow
from ballpress.schemes.graph import Graph
from ballpress.verifier.loading.loaded import Loaded

PATH = Graph.from_graph6("Ch")
SOURCE = """\
from functools import cache, cached_property
from ballpress.schemes import Lemma

@cache
def depth(claim, v): return claim.graph.distance(claim.root, v)

class Program(Lemma):
    @cached_property
    def root(self):
        return 0

    def statement(self, sample):
        near, far = (lambda v: depth(self, v) < 2), (lambda v: depth(self, v) >= 2)
        return ~(any(map(near, sample.positive)) and any(map(far, sample.negative)))
"""
IN_A_WORKER = """\
import pickle, sys
from ballpress.encodings.python.terms.tracing import Trace
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.subject import Subject
__file__ = pickle.__file__  # the script of a worker is an installed one
claim = pickle.load(sys.stdin.buffer).cls
print(len(Trace(Context(Subject(claim), Graph.from_graph6("Ch"))).walks()) > 1)
"""
IN_A_SCRIPT = """
import pickle, sys
from ballpress.schemes.language.subject import Subject
from ballpress.verifier.loading.loaded import Loaded
Subject(Program)  # which rewrites its code
sys.stdout.buffer.write(pickle.dumps(Loaded(Program, "Program", named=False)))
"""


def is_followed_in_a_worker(pickled):
    return subprocess.check_output([sys.executable, "-c", IN_A_WORKER], input=pickled) == b"True\n"


def test_a_class_from_a_notebook_is_followed_here_and_in_a_worker():
    claim = claim_in(SOURCE)
    assert isinstance(compare(claim, PATH)["diagrams"], Found)
    assert is_followed_in_a_worker(pickle.dumps(Loaded(claim, "Program", named=False)))


@pytest.mark.parametrize("is_a_file", [True, False])
def test_a_class_from_a_script_is_followed_in_a_worker(tmp_path, is_a_file):
    script = tmp_path / "script.py"
    script.write_text(SOURCE + IN_A_SCRIPT)
    pickled = subprocess.check_output(
        [sys.executable, *([script] if is_a_file else ["-c", script.read_text()])]
    )
    script.unlink()
    assert is_followed_in_a_worker(pickled)


@pytest.mark.parametrize(("old", "new"), [("< 2", "< 3"), (" and ", " or  "), ("near, far =", "far, near =")])
def test_a_file_that_was_edited_is_read_only_once_it_is_imported_again(tmp_path, monkeypatch, old, new):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    file = tmp_path / "edited_later.py"
    file.write_text(SOURCE)
    module = importlib.import_module("edited_later")
    try:
        file.write_text(SOURCE.replace(old, new))
        results = compare(module.Program, PATH)
        assert all(isinstance(results[name], CannotFollow) for name in ("diagrams", "gates", "terms"))
        assert linecache.getlines(str(file))
        file.write_text(SOURCE.replace(old, new).replace("\n", "\n\n", 1))
        assert isinstance(compare(importlib.reload(module).Program, PATH)["terms"], Found)
    finally:
        del sys.modules["edited_later"]
