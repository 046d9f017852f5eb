import functools
import importlib
import sys
from pathlib import Path

import pytest
from command_line import KEEP_ALL, POSITIVES

from ballpress.schemes import Scheme
from ballpress.schemes.catalog import SCHEMES
from ballpress.verifier import InputError, certify
from ballpress.verifier.loading import dependencies, load_claim
from ballpress.verifier.workers import local

BOTH = POSITIVES + KEEP_ALL


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def source_hash(spec="mine.py"):
    return load_claim(spec).identity()["sha256"]


@pytest.mark.parametrize("spec", ["both.py:KeepAll", "both:KeepAll"])
def test_a_class_is_named_in_a_file_or_a_module(spec):
    Path("both.py").write_text(BOTH)
    loaded = load_claim(spec)
    assert (loaded.cls.__name__, loaded.label) == ("KeepAll", spec)


def test_a_file_with_one_scheme_and_its_lemmas_means_the_scheme():
    lemma = "from ballpress.schemes import Lemma\nclass Step(Lemma):\n    statement = len\n"
    Path("mine.py").write_text(lemma + KEEP_ALL)
    assert load_claim("mine.py").label == "mine.py:KeepAll"


def test_bytecode_is_cached_for_a_library_and_not_for_the_users_modules(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    monkeypatch.setattr(sys, "pycache_prefix", str(tmp_path / "cache"))
    monkeypatch.delitem(sys.modules, "json.tool", raising=False)
    Path("neighbour.py").write_text("import json.tool\nimport second_neighbour\n")
    Path("second_neighbour.py").write_text("")
    Path("mine.py").write_text("import neighbour\n" + KEEP_ALL)
    assert set(load_claim("mine.py").imported) >= {"neighbour", "second_neighbour"}
    cached = {path.name.partition(".")[0] for path in tmp_path.rglob("*.pyc")}
    assert "tool" in cached and not cached & {"neighbour", "second_neighbour"}
    assert not sys.dont_write_bytecode


def test_a_shipped_class_goes_by_its_name():
    assert load_claim(load_claim("tree").cls).label == "tree"


@pytest.mark.parametrize(
    ("source", "spec", "message"),
    [
        (BOTH, "mine.py", r"several schemes \(Positives, KeepAll\)"),
        (BOTH, "mine.py:Positive", "did you mean 'Positives'"),
        (BOTH, "mine", r"did you mean 'mine\.py'"),
        (BOTH, "other.py", "cannot read .*other.py"),
        (BOTH, "nowhere:Scheme", "No module named 'nowhere'"),
        ("x = 1\n", "mine.py", "defines no scheme"),
        ("x = 1\n", "mine.py:x", "is not a scheme"),
        ("x = 1\ndef f(:\n", "mine.py", r"^mine\.py:2: SyntaxError"),
        ("import json\n\njson.loads('{')\n", "mine.py", r"^mine\.py:3: JSONDecodeError.*\n +json\.loads"),
        ("raise SystemExit(0)\n", "mine.py", r"^mine\.py:1: SystemExit"),
        ("\0", "mine.py", r"^mine\.py"),
    ],
)
def test_a_file_that_does_not_load_gets_one_message(source, spec, message):
    Path("mine.py").write_text(source)
    with pytest.raises(InputError, match=message):
        load_claim(spec)


def test_an_exception_in_a_run_points_at_the_users_line():
    Path("mine.py").write_text(KEEP_ALL.replace("return code.positive", "return 1 // 0"))
    trial = certify("mine.py", up_to=2).counterexample.trial
    assert (trial.reason, "mine.py:12" in trial.detail) == ("raised", True)


def test_a_file_from_windows_loads_with_the_same_hash():
    Path("mine.py").write_text(KEEP_ALL)
    Path("crlf.py").write_bytes(KEEP_ALL.replace("\n", "\r\n").encode())
    Path("bom.py").write_bytes(KEEP_ALL.encode("utf-8-sig"))
    assert source_hash("crlf.py") == source_hash()
    assert certify("bom.py", up_to=3)


@pytest.mark.parametrize(
    "importing",
    [
        "import helper\n",
        "def later():\n    from helper import SIZE\n",
        "import importlib\nimportlib.import_module('helper')\n",
        "import importlib\ndef later():\n    return importlib.import_module('helper').SIZE\n",
    ],
)
def test_the_hash_covers_what_a_scheme_imports(importing):
    Path("mine.py").write_text(importing + KEEP_ALL)
    Path("helper.py").write_text("from parts import deep\nSIZE = 1\n")
    Path("parts").mkdir()
    Path("parts/__init__.py").write_text("")
    hashes = set()
    for value in (1, 2, 1):
        Path("parts/deep.py").write_text(f"VALUE = {value}\n")
        hashes.add(source_hash())
    assert len(hashes) == 2


def test_the_hash_covers_a_shipped_base_class():
    base = load_claim("tree").cls
    Path("mine.py").write_text(f"from {base.__module__} import {base.__name__} as B\nclass Mine(B): pass\n")
    assert {"mine.py", base.__module__} <= set(load_claim("mine.py").identity()["sources"])


def test_the_quick_reading_of_shipped_imports_misses_none(monkeypatch):
    roots = [*dependencies.ENGINE, *(entry.target.partition(":")[0] for entry in SCHEMES.values())]
    quick = dependencies.closure(roots, {})
    monkeypatch.setattr(dependencies, "is_shipped", lambda name: False)
    assert dependencies.closure(roots, {}).keys() == quick.keys() >= {*roots, "ballpress.schemes.graph"}


def test_an_edited_helper_is_imported_again():
    Path("mine.py").write_text("import helper\n" + KEEP_ALL.replace("99", "helper.SIZE"))
    for size, verdict in ((9, "certified"), (1, "refuted")):
        Path("helper.py").write_text(f"SIZE = {size}\n")
        assert certify("mine.py", up_to=3).verdict == verdict


def test_a_class_whose_file_has_changed_gets_no_log(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    Path("imported_early.py").write_text(KEEP_ALL)
    scheme = importlib.import_module("imported_early").KeepAll
    try:
        assert certify(scheme, up_to=2, log="first")
        Path("imported_early.py").write_text(KEEP_ALL.replace("return code.positive", "return []"))
        with pytest.raises(InputError, match="has changed since it was imported"):
            certify(scheme, up_to=2, log="second")
    finally:
        del sys.modules["imported_early"]


def test_another_schemes_lines_are_not_reported_as_unreached():
    Path("both.py").write_text(BOTH + "def unused():\n    return 1\n")
    assert certify("both.py:KeepAll", up_to=3).unreached == []


def test_the_probe_keeps_docstrings_and_skips_what_ran_at_import():
    helper = 'def size():\n    """Large."""\n    return 99\nassert size.__doc__\n'
    Path("mine.py").write_text(helper + KEEP_ALL.replace("99", "size()"))
    assert certify("mine.py", up_to=3).unreached == []


def test_a_class_with_no_file_and_a_cached_property_reaches_a_new_interpreter(monkeypatch):
    class Cached(Scheme):
        family, size, proper = "tree", 3, False

        @functools.cached_property
        def most(self):
            return self.graph.n

        def compress(self, sample):
            return sorted(sample.positive)[: self.most]

        def reconstruct(self, code):
            return code.positive

    monkeypatch.setattr(local, "FORK", False)
    assert certify(Cached, up_to=3, jobs=1)
