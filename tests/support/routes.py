"""The steps that a few checks take, and the work that each counts. Run as a script, it prints them."""

from random import Random
from unittest import mock

from ballpress.encodings.checker import Checker
from ballpress.encodings.kernel.ledger import Ledger
from ballpress.encodings.least.problem import Rules
from ballpress.schemes.balls.cycle import Cycle
from ballpress.schemes.balls.tree import Tree
from ballpress.schemes.graph import Graph
from ballpress.schemes.language.subject import Subject
from ballpress.verifier.families import family
from ballpress.verifier.solvers import solver
from ballpress.verifier.tasks.least.bounds import find_bounds


def route():
    lines, refute = [], Ledger._refute

    def noting(ledger, formula, instances):
        refute(ledger, formula, instances)
        lines.append(f"{formula.size} {ledger.unrefuted(formula).sum()} {ledger.meter.cells} {ledger.gates}")

    with mock.patch.object(Ledger, "_refute", noting):
        for scheme, radius in (Cycle, None), (Tree, 1):
            graphs = [family(scheme.family).random(n, Random(n)) for n in (3, 4, 5, 6, 8, 10, 12, 15)]
            assert all(Checker(Subject(scheme, radius), solver("cadical")).check(graphs))
    for graph6 in "FhCKG", "C^":
        lines.append(repr(find_bounds(Graph.from_graph6(graph6).balls(), Rules())))
    return "\n".join(lines)


if __name__ == "__main__":
    print(route())
