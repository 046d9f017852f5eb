"""Ordinary Python gets as few paths and picks as the operations of the language do."""

import runpy
from pathlib import Path

import pytest

from ballpress.encodings.python.terms.tracing import Trace
from ballpress.schemes.balls.interval import Interval
from ballpress.schemes.balls.tree import Tree
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.context import Context
from ballpress.schemes.language.subject import Subject

TWINS = runpy.run_path(str(Path(__file__).parents[3] / "benchmarks" / "ordinary" / "twins.py"))


def trace_of(claim):
    return Trace(Context(Subject(claim), Graph.from_graph6("Ch")), frees_ties=True)


@pytest.mark.parametrize("lazy", [Tree, Interval])
def test_a_twin_has_no_more_paths_and_no_longer_ones(lazy):
    ours, theirs = trace_of(TWINS[lazy.__name__]), trace_of(lazy)
    assert len(ours.code_paths) <= len(theirs.code_paths)
    assert len(ours.walks()) <= len(theirs.walks())
    longest = [max(len(walk.reached.steps) for walk in trace.walks()) for trace in (ours, theirs)]
    assert longest[0] <= longest[1]
