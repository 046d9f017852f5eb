"""Checks a table, a counting argument, a weighing or an obstruction against the definitions.

The first three share no code with the search. An obstruction's clauses come from the encoder, and their
refutation goes to the proof checker.
"""

from collections import Counter, defaultdict
from itertools import combinations
from math import lcm

from ballpress.encodings.least.formula import obstruction_clauses
from ballpress.encodings.least.problem import (
    Counting,
    Labeling,
    Obstruction,
    Problem,
    Reconstructor,
    Rules,
    Weighing,
)
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.logs.lrat import BadRefutation, check_refutation
from ballpress.verifier.solvers import refutation, solver


class BadEvidence(Exception):
    """The evidence does not show what it is said to."""


def check_table(system: SetSystem, rules: Rules, table: Reconstructor, trust_solver: bool = False) -> None:
    """For each concept, refutes that some sample of it is served by no code.

    Variable x + 1 says that the point x is in the sample. A code fails to serve it if one of the code's
    points is outside it, or one of the hypothesis's errors is inside.
    """
    concepts = set(system.rows)
    by_points: defaultdict[tuple[int, ...], dict[tuple[int, ...], dict[int, tuple[int, ...]]]]
    by_points = defaultdict(lambda: defaultdict(dict))
    for points, labels, info, hypothesis in table.entries:
        if len(points) > table.size or not 0 <= info < 1 << rules.bits:
            raise BadEvidence(f"the code on the points {list(points)} is too large")
        if list(points) != sorted(set(points) & set(range(system.n))) or info in by_points[points][labels]:
            raise BadEvidence(f"the code on the points {list(points)} is repeated, or is not a set of points")
        if len(hypothesis) != system.n or (rules.proper and hypothesis not in concepts):
            raise BadEvidence(f"the hypothesis of the code on the points {list(points)} is not allowed")
        by_points[points][labels][info] = hypothesis
    hypotheses = {entry[3] for entry in table.entries}
    outside = {points: [-x - 1 for x in points] for points in by_points}
    for row in system.rows:
        errors = {h: [x + 1 for x in range(system.n) if h[x] != row[x]] for h in hypotheses}
        clauses = [
            outside[points] + errors[hypothesis]
            for points, by_labels in by_points.items()
            for hypothesis in by_labels[tuple([row[x] for x in points]) if rules.labeled else ()].values()
        ]
        if not _is_refuted(clauses, trust_solver):
            raise BadEvidence(f"the table does not serve every sample of the concept {list(row)}")


def _is_refuted(clauses: list[list[int]], trust_solver: bool) -> bool:
    if trust_solver:
        query = solver("cadical")()
        query.add(clauses)
        return query.solve([]) is None
    if (proof := refutation(clauses)) is not None:
        check_refutation(clauses, proof)
    return proof is not None


def check_counting(system: SetSystem, rules: Rules, counting: Counting) -> tuple[int, int]:
    """Returns the numbers of traces and of codes."""
    if not set(counting.points) <= set(range(system.n)):
        raise BadEvidence("the counting argument names a point that is not there")
    traces = {tuple((x, row[x]) for x in set(counting.points)) for row in system.rows}
    subsamples = {
        part for trace in traces for j in range(counting.size + 1) for part in combinations(trace, j)
    }
    codes = len(subsamples if rules.labeled else {tuple(x for x, _ in part) for part in subsamples})
    if len(traces) <= codes << rules.bits:
        raise BadEvidence(f"the points {counting.points} have no more traces than codes")
    return len(traces), codes << rules.bits


def check_weighing(system: SetSystem, rules: Rules, weighing: Weighing) -> tuple[int, int, int]:
    """Returns the number of samples, their weight, and the most weight that a table serves."""
    if not rules.proper or not all(type(weight) is int and weight > 0 for _, weight in weighing.weighted):
        raise BadEvidence("a weighing needs positive whole weights, and speaks of proper schemes only")
    orbits = [_orbit(system, sample, weighing.symmetries) for sample, _ in weighing.weighted]
    unit = lcm(*map(len, orbits))
    served: defaultdict[object, Counter[int]] = defaultdict(Counter)
    for orbit, (_, weight) in zip(orbits, weighing.weighted):
        share = weight * unit // len(orbit)
        for sample, concepts in orbit.items():
            kept = sample if rules.labeled else [x for x, _ in sample]
            for code in (part for j in range(weighing.size + 1) for part in combinations(kept, j)):
                by_concept = served[code]
                for concept in concepts:
                    by_concept[concept] += share
    whole = unit * sum(weight for _, weight in weighing.weighted)
    most = sum(max(by_concept.values()) for by_concept in served.values()) << rules.bits
    if most >= whole:
        raise BadEvidence("the codes can serve the whole weight of the samples")
    return sum(map(len, orbits)), whole, most


def _orbit(system: SetSystem, first: Labeling, symmetries: list[list[int]]) -> dict[Labeling, list[int]]:
    """Realizable samples, each with the concepts that agree with it. The symmetries are not trusted."""
    orbit: dict[Labeling, list[int]] = {}
    waiting = [tuple(sorted(first))]
    while waiting:
        if (sample := waiting.pop()) not in orbit:
            orbit[sample] = _agreeing(system, sample)
            waiting += [tuple(sorted((moved[x], label) for x, label in sample)) for moved in symmetries]
    return orbit


def _agreeing(system: SetSystem, sample: Labeling) -> list[int]:
    concepts, rows = list(range(len(system.rows))), system.rows
    for x, label in sample:
        concepts = [i for i in concepts if rows[i][x] == label] if 0 <= x < system.n else []
    if not concepts or len(dict(sample)) < len(sample):
        raise BadEvidence(f"the sample {list(sample)} is not realizable")
    return concepts


def refute_obstruction(system: SetSystem, rules: Rules, obstruction: Obstruction) -> bytes:
    proof = refutation(_clauses(system, rules, obstruction))
    if proof is None:
        raise BadEvidence(f"a table of size {obstruction.size} serves all samples of the obstruction")
    return proof


def check_obstruction(system: SetSystem, rules: Rules, obstruction: Obstruction, proof: bytes) -> None:
    try:
        check_refutation(_clauses(system, rules, obstruction), proof)
    except BadRefutation as error:
        raise BadEvidence(str(error)) from None


def _clauses(system: SetSystem, rules: Rules, obstruction: Obstruction) -> list[list[int]]:
    for sample in obstruction.samples:
        _agreeing(system, sample)
    return obstruction_clauses(Problem(system, rules, obstruction.size), obstruction.samples)
