"""ballpress against the best other ways to the same verdict."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from timing import BALLPRESS, Cost

from ballpress.schemes.graph import Graph
from ballpress.verifier import graphs
from sections.bench import (
    COLUMNS,
    ENUMERATION,
    HERE,
    RATIO,
    Bench,
    compare,
    graph6_file,
    grid,
    heading,
    models_file,
    row,
    seconds,
)

LIMIT = 120  # seconds for one side of a row
CPP, PYTHON = "tuned C++", "enumeration in Python"


def section(bench: Bench) -> Iterator[str]:
    yield from heading("Against other ways to the same verdict", RATIO, *COLUMNS)
    for rows in (intervals, medians, whole_family, mutants):
        yield from rows(bench)


def intervals(bench: Bench) -> Iterator[str]:
    for count, order in bench.size([(300, 10), (2, 17)], [(5, 5), (2, 9)]):
        members = bench.members("interval", order, count)
        path = models_file(members)
        ours, theirs = bench.certify("interval", path, LIMIT), bench.measure(ENUMERATION, LIMIT, path)
        work = f"`interval`, {count} graphs of {order} vertices"
        yield compare(work, PYTHON, ours, theirs)
        if count > 2 and bench.crosshair:
            yield crosshair(bench, members[0])


def crosshair(bench: Bench, graph: Graph) -> str:
    path, harness = models_file([graph]), HERE / "rivals" / "crosshair_interval.py"
    options = ["--report_all", "--per_condition_timeout", bench.size(20, 3)]
    theirs = bench.measure([bench.crosshair, "-m", "crosshair", "check", *options, harness], LIMIT, path)
    if not theirs.status and "Confirmed over all paths" not in theirs.output:
        theirs = theirs._replace(status=None)
    work = "`interval`, the first of those graphs"
    return compare(work, "CrossHair", bench.certify("interval", path, LIMIT), theirs)


def medians(bench: Bench) -> Iterator[str]:
    side, order = bench.size((5, 26), (3, 12))
    cases = {
        f"the {side}x{side} grid": [grid(side, side)],
        f"a random graph of {order} vertices": bench.members("cube-free-median", order),
    }
    for name, members in cases.items():
        path = graph6_file(members)
        ours, theirs = bench.certify("cube-free-median", path, LIMIT), bench.measure(bench.cpp, LIMIT, path)
        yield compare(f"`cube-free-median`, {name}", CPP, ours, theirs)


def against_cpp_on_family(bench: Bench, command: str, order: int, limit: float) -> str:
    """ballpress lists the family itself, and the C++ is handed the list."""
    members = list(graphs("cube-free-median", up_to=order))
    line = [*BALLPRESS, command, "cube-free-median", "--up-to", order, "--jobs", 1, "--json"]
    ours, theirs = bench.measure(line, limit), bench.measure(bench.cpp, limit, graph6_file(members))
    if ours.status == 0 and json.loads(ours.output)["instances"] != len(members):
        bench.faults.append(f"{command} cube-free-median did not cover all {len(members)} graphs")
    work = f"`{command} cube-free-median`, all {len(members):,} graphs to {order} vertices"
    return compare(work, CPP, ours, theirs)


def whole_family(bench: Bench) -> Iterator[str]:
    yield against_cpp_on_family(bench, "certify", bench.size(12, 5), LIMIT)


def prove_section(bench: Bench) -> Iterator[str]:
    yield from heading("Proving", RATIO, *COLUMNS)
    yield against_cpp_on_family(bench, "prove", bench.size(13, 5), 5 * LIMIT)


def mutants(bench: Bench) -> Iterator[str]:
    """One process for each mutant and side. A miss counts for the time that it was given."""
    search, limit = [sys.executable, HERE / "rivals" / "refute_mutant.py"], bench.size(10, 3)
    names = bench.measure(search, LIMIT).output.split()[:: bench.size(1, 20)]
    sides = {
        side: {name: bench.measure([*search, side, name, bench.seed], limit) for name in names}
        for side in ("ballpress", "hypothesis")
    }
    details = [row(name, *(seconds(costs[name]) for costs in sides.values())) for name in names]
    table = heading(
        "Mutants", f"Seconds to the first counterexample, with seed {bench.seed}.", "mutant", *sides
    )
    Path(bench.out / "mutants.md").write_text("\n".join([*table[1:], *details, ""]))
    totals, missed = [], []
    for costs in sides.values():
        cpu, wall, peaks, statuses, *_ = zip(*costs.values())
        totals.append(Cost(sum(cpu), sum(wall), max(peaks), next(filter(None, statuses), 0)))
        missed.append(sum(status != 0 for status in statuses))
    yield compare(f"first counterexample, {len(names)} mutants in all", "Hypothesis", *totals)
    counts = (f"{count} missed" for count in missed)
    yield row(f"the same, within {limit} s each", "Hypothesis", *counts, "", "", "")
