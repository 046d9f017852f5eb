"""A log vouches only for the code and the values that ran."""

import importlib
import os
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import KEEP_ALL, POSITIVES, started
from forging import rewrite

from ballpress.schemes import Scheme
from ballpress.schemes.catalog import LEMMAS, SCHEMES
from ballpress.verifier import InputError, certify, check, compress, hunt, reconstruct
from ballpress.verifier.loading import load_claim, user_code
from ballpress.verifier.workers import local

RUN = {"up_to": 3, "log": "logs", "jobs": 1}


@pytest.fixture(autouse=True)
def importable_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(user_code, "_imported", [])
    yield
    for name in ("helper", "mine"):
        sys.modules.pop(name, None)


def keeping(count, before=""):
    """Write a scheme that keeps so many positives. It is right on three vertices if that is 3 or more."""
    Path("mine.py").write_text(f"{before}\n" + KEEP_ALL.replace("positive)", f"positive)[:{count}]"))
    importlib.invalidate_caches()
    return "mine.py"


@pytest.mark.parametrize(
    ("helper", "count", "before"),
    [
        ("def most():\n    return 9", "helper.most()", "import helper"),
        ("def most():\n    return 9", "most()", "from helper import most"),
        ("def most():\n    return 9", "late()", "def late():\n    import helper\n    return helper.most()"),
        ("import functools\n@functools.cache\ndef most():\n    return 9", "helper.most()", "import helper"),
        (
            "class A:\n    @property\n    def most(self):\n        return 9",
            "a.most",
            "import helper\na = helper.A()",
        ),
        ("TABLE = {'most': lambda: 9}", "helper.TABLE['most']()", "import helper"),
    ],
)
def test_a_function_that_was_imported_before_an_edit_gets_no_log(helper, count, before):
    Path("helper.py").write_text(helper)
    importlib.import_module("helper")
    Path("helper.py").write_text(helper.replace("9", "1"))
    with pytest.raises(InputError, match=r"helper\.py has changed since it was imported"):
        certify(keeping(count, before), **RUN)
    assert not Path("logs").exists()


@pytest.mark.parametrize(
    ("helper", "count"), [("MOST = 9", "helper.MOST"), ("def most(k=9):\n    return k", "helper.most()")]
)
def test_a_constant_that_was_imported_before_an_edit_neither_resumes_nor_checks(helper, count):
    Path("helper.py").write_text(helper)
    importlib.import_module("helper")
    Path("helper.py").write_text(helper.replace("9", "1"))
    assert certify(keeping(count, "import helper"), **RUN)
    del sys.modules["helper"]
    with pytest.raises(InputError, match=r"(?i)another value of most"):
        certify("mine.py", **RUN)
    assert check("logs", scheme="mine.py").exit_code == 1


@pytest.mark.parametrize(
    ("change", "name"),
    [
        (lambda mine: setattr(mine.KeepAll, "most", 8), "KeepAll.most"),
        (lambda mine: setattr(mine.KeepAll, "reconstruct", lambda self, code: code.positive), "reconstruct"),
        (lambda mine: mine.OPTIONS["less"].append(1), "OPTIONS"),
    ],
)
def test_a_value_that_was_changed_between_two_runs_does_not_resume(change, name):
    keeping("self.most - len(OPTIONS['less'])", "OPTIONS = {'less': []}")
    Path("mine.py").write_text(Path("mine.py").read_text() + "    most = 9\n")
    mine = importlib.import_module("mine")
    assert [certify(mine.KeepAll, **RUN).resumed for _ in range(2)] == [0, 3]
    change(mine)
    with pytest.raises(InputError, match=f"another value of .*{name}"):
        certify(mine.KeepAll, **RUN)


def test_a_worker_that_would_run_other_values_than_the_log_states_is_refused(monkeypatch):
    monkeypatch.setattr(local, "FORK", False)
    keeping("MOST", "MOST = 9")
    mine = importlib.import_module("mine")
    assert certify(mine.KeepAll, **RUN)
    mine.MOST = 1
    with pytest.raises(InputError, match="another value of MOST"):
        certify(mine.KeepAll, **RUN | {"log": "other"})


@pytest.mark.parametrize(
    ("count", "before"),
    [
        ("MOST", "MOST = int(os.environ['MOST_KEPT'])"),
        ("int(os.getenv('MOST_KEPT'))", ""),
        ("int(os.environ[NAME])", "NAME = 'MOST_KEPT'"),
        ("int(read('MOST_KEPT'))", "from os import getenv as read"),
    ],
)
def test_another_environment_does_not_resume(monkeypatch, count, before):
    monkeypatch.setenv("MOST_KEPT", "987654")
    verdict = certify(keeping(count, f"import os\n{before}"), **RUN)
    assert "987654" not in verdict.log.read_text()
    monkeypatch.setenv("MOST_KEPT", "8")
    with pytest.raises(InputError, match=r"another value of \$?MOST"):
        certify("mine.py", **RUN)


def test_a_value_that_is_read_by_getattr_is_bound_too(monkeypatch):
    Path("read_by_name.py").write_text("import os\nMOST = int(os.environ['MOST_KEPT'])")
    monkeypatch.setenv("MOST_KEPT", "9")
    assert certify(keeping("getattr(read_by_name, 'MOST')", "import read_by_name"), **RUN)
    monkeypatch.setenv("MOST_KEPT", "8")
    monkeypatch.delitem(sys.modules, "read_by_name", raising=False)
    with pytest.raises(InputError, match="another value of MOST"):
        certify("mine.py", **RUN)


@pytest.mark.parametrize(("first", "second", "words"), [("9", "2", "fails now"), ("2", "9", "passes now")])
def test_what_no_hash_sees_is_noticed_by_running_instances_again(first, second, words):
    Path("most.txt").write_text(first)
    log = certify(keeping("most()", "def most():\n    return int(open('most.txt').read())"), **RUN).log
    text = log.read_text()
    Path("most.txt").write_text(second)
    with pytest.raises(InputError, match=words):
        certify("mine.py", **RUN | {"up_to": 4})
    assert log.read_text() == text


QUESTION = """
import os
from ballpress.verifier.hunts import Question

class Mine(Question):
    family, bound = "tree", 9

    def measure(self, graph):
        return len(os.environ['WORD'])
"""


def test_a_question_is_bound_to_its_values_too(monkeypatch):
    Path("mine.py").write_text(QUESTION)
    monkeypatch.setenv("WORD", "a")
    assert hunt("mine.py", **RUN)
    monkeypatch.setenv("WORD", "ab")
    with pytest.raises(InputError, match="WORD"):
        hunt("mine.py", **RUN)


@pytest.mark.parametrize("word", ["a", "abc"])
def test_a_hunt_whose_measure_has_changed_within_the_bound_does_not_resume(word):
    Path("mine.py").write_text(QUESTION.replace("os.environ['WORD']", "open('word.txt').read()"))
    Path("word.txt").write_text("ab")
    assert hunt("mine.py", **RUN) and hunt("mine.py", **RUN).to_json()["resumed"] == 3
    Path("word.txt").write_text(word)
    with pytest.raises(InputError, match="another result"):
        hunt("mine.py", **RUN)


def test_a_resumed_counterexample_is_found_again_and_not_believed():
    Path("mine.py").write_text(POSITIVES)
    first = certify("mine.py", **RUN)
    rewrite(first.log, lambda record: record["counterexamples"][0]["result"].update(positive=[0]))
    assert certify("mine.py", **RUN).counterexample.trial == first.counterexample.trial


@pytest.mark.parametrize(
    "change",
    [
        lambda record: record["orders"]["3"].update(count=-1),
        lambda record: record.update(state={"reached_lines": "all"}),
        lambda record: record["counterexamples"][0].update(index=5),
        lambda record: record["counterexamples"][0].update(result={}),
    ],
)
def test_a_record_with_a_bad_field_is_not_resumed(change):
    Path("mine.py").write_text(POSITIVES)
    rewrite(certify("mine.py", **RUN).log, change)
    with pytest.raises(InputError, match="not as its format requires"):
        certify("mine.py", **RUN)


class Asserting(Scheme):
    family = "tree"
    size = 9
    proper = False

    def compress(self, sample):
        assert self.size == 9
        return sorted(sample.positive)

    def reconstruct(self, code):
        return code.positive


def test_a_scheme_with_an_assert_in_a_test_module_is_not_taken_for_edited():
    assert [certify(Asserting, **RUN).resumed for _ in range(2)] == [0, 3]


MANY_KINDS = """
import dataclasses, enum, fractions, functools, os, pathlib, random, time
import networkx, numpy

class Side(enum.Enum):
    LEFT = "l"

@dataclasses.dataclass
class Options:
    words: frozenset
    owner: object = None

STARTED = time.time()
OPTIONS = Options(frozenset("abcdef"))
OPTIONS.owner = [OPTIONS, Side.LEFT, fractions.Fraction(1, 3), numpy.arange(3), networkx.path_graph(3)]
OTHERS = pathlib.Path(__file__).parent / "data", os.path.dirname(__file__), random.Random()
OTHERS += (functools.partial(min, 9),)

def most():
    return OTHERS[3](9 * len(OPTIONS.words))
"""


def test_the_values_are_the_same_in_another_process_and_another_folder():
    keeping("most()", MANY_KINDS)
    assert certify(importlib.import_module("mine").KeepAll, **RUN)
    Path("moved").mkdir()
    Path("mine.py").rename("moved/mine.py")
    with started("check logs --scheme moved/mine.py", env={**os.environ, "PYTHONHASHSEED": "1"}) as process:
        out, err = process.communicate()
    assert process.returncode == 0, out + err


def test_the_values_of_a_class_in_a_script_are_the_same_in_a_new_interpreter():
    keeping("most()", MANY_KINDS)
    with open("mine.py", "a") as script:
        script.write(
            "from ballpress.verifier import certify\n"
            "from ballpress.verifier.workers import local\n"
            "local.FORK = False\n"
            f"assert certify(KeepAll, **{RUN})\n"
        )
    subprocess.run([sys.executable, "mine.py"], check=True)


def test_running_a_shipped_claim_changes_none_of_its_values():
    before = {name: load_claim(name).identity() for name in {**SCHEMES, **LEMMAS}}
    for name in ("cactus", "interval", "tree", "majority-vote"):
        reconstruct(name, "Ch", compress(name, "Ch", positive=[1], negative=[3]))
    assert before == {name: load_claim(name).identity() for name in before}
