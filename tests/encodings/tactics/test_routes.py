"""The route depends on nothing but the input, and the verdict not even on the route."""

import itertools
import math
import os
import subprocess
import sys
import time
from collections import Counter
from random import Random

import engine
import pytest
import routes
from mutants import MUTANTS

from ballpress.encodings.checker import Checker
from ballpress.encodings.kernel.ledger import Ledger
from ballpress.encodings.tactics import searches, shortcuts
from ballpress.schemes import Lemma
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.trial import Reason
from ballpress.verifier.families import family
from ballpress.verifier.loading import load_claim
from ballpress.verifier.solvers import solver

# Guessing starts at 6 vertices and enumeration ends at 14. A mask of vertices outgrows its word at 9 and 17,
# and one of slots at 8 and 16.
ORDERS = (6, 8, 9, 14, 15, 16, 17, 20)
LARGEST = {  # the order up to which the solver alone takes seconds
    "interval": 20,
    "interval-plain": 15,
    "cactus": 15,
    "cactus-3": 17,
    "cycle": 20,
    "metric-tree": 20,
    "tree": 20,
    "hyperbolic": 20,
    "cube-free-median": 9,
    "cube-free-median-small": 15,
    "split": 9,
    "planar-unit": 15,
    "chordal": 8,
}


def test_another_process_with_another_clock_takes_the_same_route(monkeypatch):
    elsewhere = subprocess.run(
        [sys.executable, routes.__file__],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    with monkeypatch.context() as patch:
        for clock in "time", "monotonic", "perf_counter", "process_time", "thread_time":
            patch.setattr(time, clock, itertools.count(step=1000.0).__next__)  # a very slow machine
        here = routes.route()
    assert len(here.splitlines()) > 100
    assert here.splitlines() == elsewhere.stdout.splitlines()


def no_solver():
    raise AssertionError("the solver was called")


def verdicts_by_both_routes(subject, orders):
    """The default route is taken with one checker for all orders, and with a new one for each."""
    members = family(subject.claim.family or "connected")
    graphs = [members.random(n, Random(n)) for n in orders]
    plain = list(Checker(subject, solver("cadical"), simplify=False).check(graphs))
    assert list(Checker(subject, solver("cadical")).check(graphs)) == plain
    assert [next(Checker(subject, solver("cadical")).check([graph])) for graph in graphs] == plain
    return plain


def test_both_routes_certify_a_small_scheme():
    assert all(verdicts_by_both_routes(Subject(load_claim("hyperbolic").cls), (6, 9, 14, 15, 17)))


@pytest.mark.parametrize("name", ["cycle/any-z", "cycle/diametral-pair"])
def test_both_routes_refute_a_mutant(name):
    (mutant,) = (mutant for mutant in MUTANTS if mutant.name == name)
    assert not any(verdicts_by_both_routes(mutant.subject, (6, 9, 14, 15, 20)))


@pytest.mark.slow
@pytest.mark.parametrize("name", LARGEST)
def test_both_routes_certify_a_shipped_scheme(name):
    assert all(
        verdicts_by_both_routes(Subject(load_claim(name).cls), [n for n in ORDERS if n <= LARGEST[name]])
    )


@pytest.mark.slow
@pytest.mark.parametrize("position", range(len(MUTANTS)), ids=[mutant.name for mutant in MUTANTS])
def test_both_routes_agree_on_a_mutant(position):
    """Each mutant takes two of the orders, so that those of one scheme cover them all."""
    mutant = MUTANTS[position]
    largest = LARGEST.get(mutant.scheme.family, 15)
    orders = [n for n in ORDERS if n <= largest]
    verdicts_by_both_routes(mutant.subject, sorted({orders[position % len(orders)], orders[position % 2]}))


@pytest.mark.parametrize(
    ("name", "radius"),
    [
        ("metric-tree", None),
        ("cube-free-median", None),
        ("outerplanar-one-radius", 2),
        ("cube-free-median-one-radius", 2),
    ],
)
def test_relaxations_alone_certify(name, radius):
    """The kernel passes over a wrong step in silence, so a fault in a tactic shows only as slowness."""
    subject = Subject(load_claim(name).cls, radius)
    with engine.simplifying_by("relaxation"):
        assert all(Checker(subject, no_solver).check([family(subject.claim.family).random(16, Random(0))]))


@pytest.mark.parametrize("among", ["vertices", "positives"])
def test_a_sample_of_named_vertices_refutes_with_no_solver(among):
    class NeverSoFar(Lemma):
        def statement(self, sample):
            u, v = (self.vertices if among == "vertices" else sample.positive).pairs().each()
            return self.graph.distance(u, v) != 39

    path = Graph.from_edges(40, [(v, v + 1) for v in range(39)])
    checker = Checker(Subject(NeverSoFar), no_solver)
    assert list(checker.check([path])) == [False]
    assert checker.counterexample(path).positive == (() if among == "vertices" else (0, 39))


def test_the_solver_is_asked_only_about_the_case_that_relaxations_leave(monkeypatch):
    (mutant,) = (mutant for mutant in MUTANTS if mutant.name == "cube-free-median/nearest-s")
    grid = Graph.from_edges(6, [(0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)])
    asked, solve = [], Ledger.solve

    def noting(ledger, questions, position):
        asked.append([question.reason for question in questions])
        return solve(ledger, questions, position)

    monkeypatch.setattr(Ledger, "solve", noting)
    assert list(Checker(mutant.subject, solver("cadical")).check([grid, mutant.graph])) == [True, False]
    assert [None] in asked  # one case, which has no reason of its own
    assert [Reason.INCONSISTENT] not in asked


def rows_to_certify(monkeypatch, subject, graphs):
    """How many rows the searches on arrays make, and on how many instances they follow samples."""
    rows, search = Counter(), Ledger.search

    def counting(ledger, join, wanted, budget):
        solutions = search(ledger, join, wanted, budget)
        rows["all"] += ledger.meter.spent
        rows["instances with samples"] += int(wanted.sum()) * any(formula.asks for formula in join.formulas)
        return solutions

    with monkeypatch.context() as patch:
        patch.setattr(Ledger, "search", counting)
        assert all(Checker(subject, solver("cadical")).check(graphs))
    return rows


def test_shortcuts_shorten_long_searches(monkeypatch):
    subject, graphs = Subject(load_claim("interval-plain").cls), [family("interval").random(36, Random(5))]
    monkeypatch.setattr(searches, "LONG_ON_ONE", 2e5)
    monkeypatch.setattr(shortcuts, "LONG_SEARCH", 1e6)
    monkeypatch.setattr(shortcuts, "ROWS_PER_PROBE", 1e5)
    with_shortcuts = rows_to_certify(monkeypatch, subject, graphs)
    monkeypatch.setattr(searches, "LONG_ON_ONE", math.inf)
    assert 2 * with_shortcuts["all"] < rows_to_certify(monkeypatch, subject, graphs)["all"]


def test_samples_are_followed_for_one_root_of_a_tree_and_not_for_each(monkeypatch):
    trees = [family("tree").random(11, Random(seed)) for seed in range(8)]
    rows = rows_to_certify(monkeypatch, Subject(load_claim("tree").cls, 2), trees)
    assert 0 < rows["instances with samples"] <= 4 * len(trees)
