"""The engine without the command line around it."""

import contextlib

import pytest

from ballpress.encodings.checker import Checker
from ballpress.encodings.tactics import enumeration, simplifier
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.subject import Subject
from ballpress.verifier.families import family
from ballpress.verifier.solvers import solver


def checker(claim, radius=None, simplify=True, **options):
    return Checker(Subject(claim, radius), solver("z3"), simplify, **options)


def first_failure(claim, instances, **options):
    """The counterexample on the first of these instances that has one, or None. A number means the claim's
    family up to that order."""
    if isinstance(instances, int):
        members = family(claim.family or "connected").members
        instances = [graph for n in range(1, instances + 1) for graph in members(n)]
    instances = [Graph.from_graph6(item) if isinstance(item, str) else item for item in instances]
    assert instances
    engine = checker(claim, **options)
    failing = next((item for item, holds in zip(instances, engine.check(instances)) if not holds), None)
    return None if failing is None else engine.counterexample(failing)


@contextlib.contextmanager
def simplifying_by(way):
    """On small graphs enumeration forestalls the relaxations, so tests take each of the two alone."""
    with pytest.MonkeyPatch.context() as patch:
        if way == "relaxation":
            patch.setattr(enumeration, "MOST_STEPS", -1)
        else:
            patch.setattr(simplifier, "PLANNING_PER_STEP", 1e12)
        yield
