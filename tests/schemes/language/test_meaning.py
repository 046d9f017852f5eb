"""A verdict means what the Python means: each case gets the verdict in its docstring."""

import re
from pathlib import Path

import networkx as nx
import pytest

from ballpress.schemes.errors import SchemeError
from ballpress.verifier import Certified, Proved, Refuted, certify, prove, run

CASES = Path(__file__).parents[2] / "cases" / "meaning"
IDIOMS = re.findall(r"^class ((?:Right|Wrong)\w+)", (CASES / "idioms.py").read_text(), re.MULTILINE)
WRONG = {
    **{
        f"idioms.py:{name}": ("inconsistent", 1) for name in ("WrongIsNone", "WrongMatch", "WrongExceptHides")
    },
    "idioms.py:WrongUsedGenerator": ("inconsistent", 2),
    "geometry_subclass.py": ("inconsistent", 3),
    "overwritten_distances.py": ("inconsistent", 2),
    "parent_first.py": ("inconsistent", 3),
}
RIGHT = [f"idioms.py:{name}" for name in IDIOMS if name.startswith("Right")]
LONG = ["long_terms.py:Status", "long_terms.py:Counter"]


def failure(verdict):
    assert isinstance(verdict, Refuted), str(verdict)
    return verdict.counterexample.trial.reason, verdict.counterexample.trial.instance.n


def test_every_idiom_has_a_verdict():
    assert {f"idioms.py:{name}" for name in IDIOMS} <= {*RIGHT, *WRONG} and RIGHT


@pytest.mark.parametrize("simplify", [True, False])
@pytest.mark.parametrize("case", RIGHT + LONG)
def test_a_right_scheme_is_certified(case, simplify):
    verdict = certify(f"{CASES}/{case}", up_to=5, simplify=simplify, numberings="one", jobs=1)
    assert isinstance(verdict, Certified), str(verdict)


@pytest.mark.parametrize("simplify", [True, False])
@pytest.mark.parametrize("case", WRONG)
def test_a_wrong_scheme_is_refuted(case, simplify):
    assert failure(certify(f"{CASES}/{case}", up_to=8, simplify=simplify, jobs=1)) == WRONG[case]


@pytest.mark.parametrize("case", WRONG)
def test_a_wrong_scheme_is_refuted_when_a_proof_is_asked_for(case):
    assert failure(prove(f"{CASES}/{case}", jobs=1)) == WRONG[case]


def test_a_scheme_in_ordinary_python_is_proved():
    assert isinstance(prove(f"{CASES}/idioms.py:RightRound", jobs=1), Proved)


@pytest.mark.parametrize("command", [certify, prove])
def test_a_cached_choice_is_refused(command):
    with pytest.raises(SchemeError, match="shared_any"):
        command(f"{CASES}/choice_made_once.py", up_to=5, jobs=1)


@pytest.mark.parametrize("instances", [{"up_to": 8}, pytest.param({}, marks=pytest.mark.slow)])
def test_a_false_lemma_proves_nothing(instances):
    assert failure(prove(f"{CASES}/false_lemma.py:Middle", jobs=1, **instances))[1] == 8


@pytest.mark.parametrize("case", LONG)
def test_long_sums_and_counts(case):
    assert run(f"{CASES}/{case}", nx.path_graph(500), [3, 250, 400], [499])
