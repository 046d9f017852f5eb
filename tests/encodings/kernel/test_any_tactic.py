"""Whatever a tactic does, each entry of the ledger is true, each reduction valid, and no verdict changes."""

from random import Random

import pytest
from meaning import assignments, meaning
from mutants import MUTANTS
from nonsense import Nonsense
from random_obligations import SOLVER, SUBJECT, is_satisfiable, random_contexts, random_obligation

from ballpress.encodings import decider
from ballpress.encodings.checker import Checker
from ballpress.encodings.kernel import rows, samples
from ballpress.encodings.kernel.consequences import Reduction
from ballpress.encodings.kernel.decision import Kernel
from ballpress.encodings.kernel.ledger import Ledger
from ballpress.encodings.tactics import enumeration, probing, searches, shortcuts
from ballpress.encodings.tactics.simplifier import Simplifier
from ballpress.schemes.balls.interval import Interval
from ballpress.schemes.balls.tree import Tree
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.subject import Subject
from ballpress.schemes.logic import terms as t
from ballpress.schemes.logic.binding import exists
from ballpress.verifier.families import family

MOST_NEW_VARIABLES = 4  # of a reduction that is checked; each multiplies the query by n


def seeds(quick, slow):
    """Ten seeds to a test."""
    marks = [[] if start < quick else [pytest.mark.slow] for start in range(0, slow, 10)]
    cases = [pytest.param(range(10 * i, 10 * i + 10), marks=mark, id=str(i)) for i, mark in enumerate(marks)]
    return pytest.mark.parametrize("block", cases)


class Audit:
    """It watches the ledger, and has the solver check every step."""

    def __init__(self, monkeypatch):
        self.ledgers, self.reductions = {}, {}
        conclude, refute = Ledger.conclude, Ledger._refute

        def noting_reduction(ledger, reduction):
            if type(reduction) is Reduction and reduction.target in (None, ledger.target):
                self.reductions[reduction] = ledger.contexts[0]
            conclude(ledger, reduction)

        def noting_entry(ledger, formula, instances):
            self.ledgers.setdefault(ledger, {})[formula] = None
            refute(ledger, formula, instances)

        monkeypatch.setattr(Ledger, "conclude", noting_reduction)
        monkeypatch.setattr(Ledger, "_refute", noting_entry)

    def check(self):
        for ledger, formulas in self.ledgers.items():
            for formula in formulas:
                for context, is_open in zip(ledger.contexts, ledger.unrefuted(formula)):
                    assert is_open or not is_satisfiable(formula, context, ledger.sample), formula
        for reduction, context in self.reductions.items():
            some_case = t.disjoin(reduction.cases)
            new = sorted(some_case.free - reduction.premise.free, key=repr)
            if len(new) <= MOST_NEW_VARIABLES:
                lost = t.conjoin((reduction.premise, t.negate(exists(new, some_case))))
                assert not is_satisfiable(lost, context), reduction


def check_verdicts(kernel, seed, n):
    obligation, contexts = random_obligation(seed), random_contexts(seed, n)
    for context, witness in zip(contexts, kernel.witnesses([obligation], contexts), strict=True):
        assert (witness is not None) == is_satisfiable(obligation.formula, context), seed
        if witness:
            values = {v: witness.preferred.get(v.data, v.sort.low) for v in obligation.formula.free}
            assert context.concepts.realizing(witness.sample)
            assert all(value in context.domain(variable.sort) for variable, value in values.items())
            assert meaning(obligation.formula, context, values, witness.sample)


@seeds(30, 300)
def test_the_solver_alone_agrees_with_the_meaning_of_the_operators(block):
    for seed in block:
        formula, (context,) = random_obligation(seed).formula, random_contexts(seed, 3, 1)
        for sample in context.concepts.masks[seed % 3] & 0b110_110, context.concepts.masks[-1 - seed % 3]:
            truths = (
                meaning(formula, context, values, sample) for values in assignments(formula.free, context)
            )
            assert is_satisfiable(formula, context, sample) == any(truths), seed


@seeds(60, 1000)
def test_a_tactic_that_proposes_nonsense(block, monkeypatch):
    audit, kernel = Audit(monkeypatch), Kernel(SOLVER, Nonsense(block[0]))
    for seed in block:
        check_verdicts(kernel, seed, 3 + seed % 2)
    audit.check()


@seeds(60, 1000)
@pytest.mark.parametrize("way", ["relaxation", "shortcuts", "enumeration"])
def test_the_shipped_tactics(way, block, monkeypatch):
    if way != "enumeration":
        monkeypatch.setattr(enumeration, "MOST_STEPS", -1)
    if way == "shortcuts":  # every search counts as long, and probing misses most solutions
        monkeypatch.setattr(searches, "LONG_ON_ONE", -1)
        monkeypatch.setattr(shortcuts, "LONG_SEARCH", 0)
        monkeypatch.setattr(shortcuts, "ROWS_PER_PROBE", 0)
        monkeypatch.setattr(probing, "ROWS_FOLLOWED", 1)
    if block[0] % 20:  # as on large graphs, where rows come in slices
        for module in rows, samples:
            monkeypatch.setattr(module, "ROWS_AT_ONCE", 4)
    audit, kernel = Audit(monkeypatch), Kernel(SOLVER, Simplifier(SOLVER))
    for seed in block:
        check_verdicts(kernel, seed, 3 + seed % 2 + (way == "enumeration"))
    audit.check()


@seeds(40, 400)
def test_the_samples_of_an_instance_in_many_blocks(block, monkeypatch):
    monkeypatch.setattr(samples, "BLOCKS_AT_ONCE", 3)
    for seed in block:
        obligation, random = random_obligation(seed), Random(seed)
        contexts = [Context(SUBJECT, family("cactus").random(7 + seed % 3, random)) for _ in range(2)]
        ledger, guesses = Ledger(contexts, SOLVER, None, {}), {}
        assert enumeration.enumerate_runs(ledger, [obligation], guesses, 1e9)
        expected = [is_satisfiable(obligation.formula, context) for context in contexts]
        assert ledger.unrefuted(obligation.formula).tolist() == expected, seed
        assert all(guess.confirmed([obligation], contexts[i], None) for i, guess in guesses.items())


SMALL_MUTANTS = [mutant for mutant in MUTANTS if mutant.graph.n <= 4]


@pytest.mark.parametrize(
    "mutant",
    [
        pytest.param(m, id=m.name, marks=[pytest.mark.slow] * (i % 12 > 0))
        for i, m in enumerate(SMALL_MUTANTS)
    ],
)
def test_nonsense_does_not_certify_a_mutant(mutant, monkeypatch):
    monkeypatch.setattr(decider, "Simplifier", lambda solver: Nonsense(0))
    checker = Checker(mutant.subject, SOLVER)
    assert list(checker.check([mutant.graph])) == [False]
    assert checker.counterexample(mutant.graph).reason is not None


@pytest.mark.parametrize("scheme", [Interval, pytest.param(Tree, marks=pytest.mark.slow)])
def test_nonsense_does_not_refute_a_right_scheme(scheme, monkeypatch):
    monkeypatch.setattr(decider, "Simplifier", lambda solver: Nonsense(0))
    graphs = [graph for n in (2, 3, 4) for graph in family(scheme.family).members(n)]
    assert list(Checker(Subject(scheme), SOLVER).check(graphs)) == [True] * len(graphs)
