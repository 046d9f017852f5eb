"""Lean files of claims, made in this process, and Lean's word on them."""

from functools import cache

from proving import theorem

from ballpress.encodings.lean.export import lean_file
from ballpress.encodings.lean.statement import Statement
from ballpress.verifier.solvers import lean

SECONDS = 900  # Lean has hung if it takes longer


@cache
def file_of(claim, radius=None):
    stated = theorem(claim, radius)
    return lean_file(stated.prover(), stated.families, "a heading")


def statement_of(claim, radius=None):
    """It needs no proof, so the claim may be false."""
    stated = theorem(claim, radius)
    return Statement(stated.prover(), [], stated.families)


def problem_with(text):
    """None if Lean accepts `theorem main` and prints no axiom but its own."""
    return lean.check(text, SECONDS).problem
