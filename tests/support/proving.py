"""The prover alone, without the bounded check that `prove` makes first."""

from functools import cache

import cvc5

from ballpress.encodings.abstract import refutation
from ballpress.encodings.abstract.theory import Blocked
from ballpress.verifier.loading import load_claim
from ballpress.verifier.tasks.prove.attempt import Theorem


def shorten(monkeypatch, rounds):
    """A search that must fail uses all that it is allowed."""
    monkeypatch.setattr(refutation, "MOST_ROUNDS", rounds)
    monkeypatch.setattr(refutation, "FIRST_ALLOWANCES", refutation.FIRST_ALLOWANCES[:1])


def theorem(claim, radius=None, family=None):
    return Theorem(load_claim(claim), radius, family)


@cache
def proof_of(claim, radius=None, family=None):
    return theorem(claim, radius, family).prover().prove()


def is_proved(claim, radius=None, family=None):
    try:
        proof_of(claim, radius, family)
    except Blocked:
        return False
    return True


def cvc5_answer(script):
    solver = cvc5.Solver(terms := cvc5.TermManager())
    solver.setOption("strict-parsing", "true")
    parser = cvc5.InputParser(solver, symbols := cvc5.SymbolManager(terms))
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, script, "query")
    printed = ""
    while not (command := parser.nextCommand()).isNull():
        printed += command.invoke(solver, symbols)
    return printed.strip()
