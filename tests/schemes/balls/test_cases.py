"""Every expected verdict on one graph, or on one sample of it."""

import json
from pathlib import Path

import pytest
from mutants import MUTANTS
from small_graphs import checker, failing, shipped

from ballpress.schemes.graph import Graph

FOLDER = Path(__file__).parents[2] / "cases"
TOPICS = ("cactus", "cube-free-median", "hyperbolic", "interval", "trees-and-cycles")
CASES = {
    f"{topic}/{case['name']}": case
    for topic in TOPICS
    for case in json.loads((FOLDER / f"{topic}.json").read_text())
}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_verdict(case):
    name, radius = case["scheme"], case.get("radius")
    name = f"{name}/{case['mutant']}" if "mutant" in case else name
    scheme = next(m.scheme for m in MUTANTS if m.name == name) if "/" in name else shipped(name)
    graph = (
        Graph.from_intervals(case["intervals"]) if "intervals" in case else Graph.from_graph6(case["graph6"])
    )
    assert graph.graph6 == case["graph6"]
    if "positive" in case:
        sample = dict.fromkeys(case["positive"], 1) | dict.fromkeys(case["negative"], 0)
        refuted = checker(scheme, radius, simplify=False).run(graph, sample).reason is not None
    else:
        refuted = bool(failing(scheme, [graph], radius, simplify=graph.n > 8))
    assert refuted == (case["expect"] == "refuted")
