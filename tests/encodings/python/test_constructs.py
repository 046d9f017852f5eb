"""One short program for each construct. The engine must fail on exactly the samples that Python does.

In each, P, N and S are the positive, the negative and all the vertices of the sample, and d is the distance.
"""

from pathlib import Path

import pytest
from failing_sets import Found, claim_in, compare
from generated_programs import CONDITION, LEMMA, PRELUDE, SCHEME, sections_of, source_of

from ballpress.encodings.python.control import CannotFollow
from ballpress.schemes.graph import Graph

PATH = Graph.from_graph6("Ch")


def programs_in(name):
    return [pytest.param(body, id=title) for title, body in sections_of(Path(__file__).parent / name).items()]


def lemma(program):
    """What stands before a line of dashes is defined at the top level."""
    definitions, _, body = program.rpartition("---\n")
    return claim_in(source_of(LEMMA, body).replace(PRELUDE, PRELUDE + definitions))


@pytest.mark.parametrize("program", programs_in("followed.txt"))
def test_summaries_follow(program):
    results = compare(lemma(program), PATH)
    assert 0 < results["share"] < 1
    for name in "diagrams", "gates":
        assert isinstance(results[name], Found), results[name]


@pytest.mark.parametrize("program", programs_in("first_order.txt"))
def test_terms_follow(program):
    if "\n---\n" in program:
        source = source_of(SCHEME, *program.split("\n---\n"), ordered=True)
    else:
        source = source_of(CONDITION, program)
    results = compare(claim_in(source), PATH)
    assert 0 < results["share"] < 1
    assert isinstance(results["terms"], Found), results["terms"]


@pytest.mark.parametrize("program", programs_in("delicate.txt"))
def test_it_is_followed_exactly_or_not_at_all(program):
    assert compare(lemma(program), PATH)["share"] > 0


@pytest.mark.parametrize("program", programs_in("unfollowed.txt"))
def test_frames_identities_and_lasting_changes_are_left_to_python(program):
    results = compare(lemma(program), PATH)
    assert all(isinstance(results[name], CannotFollow) for name in ("diagrams", "gates", "terms"))


@pytest.mark.parametrize(
    "call",
    ["f(self.graph.ball(S.each(), 3))", "f(bool(P))", "f((1, bool(P)))", "f(lambda: P)"],
)
def test_terms_leave_to_python_a_cache_whose_equal_keys_may_differ(call):
    source = source_of(CONDITION, f"return {call}")
    cached = "from functools import cache\n@cache\ndef f(key): return True\n"
    results = compare(claim_in(source.replace(PRELUDE, PRELUDE + cached)), PATH, ["terms"])
    assert "calls a cached function" in str(results["terms"])


def test_the_keys_of_a_dictionary_are_a_set():
    program = (
        "import collections.abc as abc\nreturn isinstance({u: 0 for u in S}.keys(), abc.Set) and 0 < len(P)"
    )
    assert 0 < compare(claim_in(source_of(CONDITION, program)), PATH)["share"] < 1


def test_a_key_that_is_none_fails_only_if_it_is_compared():
    program = "p = P.argmax(lambda v: v)\nreturn max(N, key=lambda v: p, default=0) > 0"
    assert isinstance(compare(claim_in(source_of(CONDITION, program)), PATH)["terms"], Found)


def test_what_init_makes_is_not_new_for_each_sample():
    source = source_of(CONDITION, "self.seen.append(bool(P))\nreturn self.seen[0]")
    source += "\n    def __init__(self):\n        self.seen = []\n"
    assert isinstance(compare(claim_in(source), PATH, ["terms"])["terms"], CannotFollow)


@pytest.mark.parametrize(
    "program",
    [
        "n = 0\nfor z in S:\n    n += 1\n    if n == 2: return z in P\nreturn True",
        "for z in S:\n    if z > 2: break\nlast = z\nreturn True",
        "z = 0\nfor z in S:\n    if z > 2: break\nreturn z in P",
        "L = []\nfor z in S:\n    if z in P: break\n    L.append(z)\nreturn len(L) < 2",
        "def f():\n    for z in S:\n        yield z\n        if z in P: return\nreturn sum(f()) < 3",
        "m = 0\nfor z in N:\n  if z:\n    m = z\n    if z < 3: continue\n    break\nreturn m < 2",
        "try:\n  for z in S:\n    assert z < 2\n    if z in P: break\nexcept: return False\nreturn True",
    ],
)
def test_a_loop_whose_rounds_leave_something_behind_is_no_search(program):
    results = compare(claim_in(source_of(CONDITION, program)), PATH, ["terms"])
    assert 0 < results["share"] < 1 and isinstance(results["terms"], CannotFollow)
