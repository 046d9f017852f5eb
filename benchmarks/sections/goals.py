"""ballpress against the best other ways to the same verdict, each with its goal."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from timing import BALLPRESS, Cost

from ballpress.schemes.graph import Graph
from ballpress.verifier import graphs
from sections.bench import (
    ENUMERATION,
    HERE,
    Bench,
    figure,
    graph6_file,
    grid,
    heading,
    models_file,
    row,
    seconds,
)

LIMIT = 120  # seconds for one side of a row
CPP, PYTHON = "tuned C++", "enumeration in Python"
COLUMNS = (
    "work",
    "against",
    "ballpress, s",
    "other, s",
    "ratio",
    "goal",
    "met",
    "ballpress, MB",
    "other, MB",
)
RATIO = "A ratio is the other's time over that of ballpress. Both sides must give the same verdict."


def compare(work: str, against: str, ours: Cost, theirs: Cost, goal: float, mark: str = "") -> str:
    ratio = theirs.cpu / ours.cpu
    shown, met = f"{mark}{figure(ratio)}x", "yes" if ratio >= goal else "no"
    if ours.status or theirs.status or (ours.timed_out and theirs.timed_out):
        shown, met = "none", "unknown"
    elif theirs.timed_out:
        shown, met = f"over {shown}", "yes" if ratio >= goal else "unknown"
    elif ours.timed_out:
        shown, met = f"under {shown}", "no" if ratio < goal else "unknown"
    if mark:
        met += ", by estimate"
    times = seconds(ours), mark + seconds(theirs)
    return row(
        work,
        against,
        *times,
        shown,
        f"{round(goal, 2):,}x",
        met,
        round(ours.megabytes),
        round(theirs.megabytes),
    )


def section(bench: Bench) -> Iterator[str]:
    yield from heading("Goals", RATIO, *COLUMNS)
    for rows in (intervals, medians, whole_family, mutants):
        yield from rows(bench)


def intervals(bench: Bench) -> Iterator[str]:
    for count, order, goal in bench.size([(300, 10, 4), (2, 17, 50)], [(5, 5, 4), (2, 9, 50)]):
        members = bench.members("interval", order, count)
        path = models_file(members)
        ours, theirs = bench.certify("interval", path, LIMIT), bench.measure(ENUMERATION, LIMIT, path)
        work = f"`interval`, {count} graphs of {order} vertices"
        yield compare(work, PYTHON, ours, theirs, goal)
        if count > 2:
            yield from crosshair(bench, work, members, ours)


def count_samples(graph: Graph) -> int:
    """The realizable samples of the balls of radius 1 or more, which are those that the baseline visits."""
    supports = np.arange(1 << graph.n)
    balls = {mask for x in range(graph.n) for mask in graph.ball_masks(x)[1:]}
    return len(np.unique([supports << graph.n | supports & ball for ball in balls]))


def crosshair(bench: Bench, work: str, members: list[Graph], ours: Cost) -> Iterator[str]:
    """CrossHair gets the first graph. Its time for all is estimated from its time for each sample."""
    goal = 1000
    if not bench.crosshair:
        yield row(work, "CrossHair", "", "not run: see --crosshair", "none", f"{goal:,}x", "unknown", "", "")
        return
    path, harness = models_file(members[:1]), HERE / "rivals" / "crosshair_interval.py"
    options = ["--report_all", "--per_condition_timeout", bench.size(20, 3)]
    theirs = bench.measure([bench.crosshair, "-m", "crosshair", "check", *options, harness], LIMIT, path)
    if not theirs.status and "Confirmed over all paths" not in theirs.output:
        theirs = theirs._replace(status=None)
    first = "`interval`, the first of those graphs"
    yield compare(first, "CrossHair", bench.certify("interval", path, LIMIT), theirs, goal)
    if not theirs.status and (found := re.search(r"^([1-9]\d*) samples in (\S+) s$", theirs.output, re.M)):
        done, total = int(found[1]), sum(map(count_samples, members))
        estimate = theirs._replace(cpu=float(found[2]) / done * total, status=0)
        against = f"CrossHair, estimated from {done:,} of {total:,} samples"
        yield compare(work, against, ours, estimate, goal, mark="about ")


def medians(bench: Bench) -> Iterator[str]:
    side, order = bench.size((5, 26), (3, 12))
    cases = {
        f"the {side}x{side} grid": [grid(side, side)],
        f"a random graph of {order} vertices": bench.members("cube-free-median", order),
    }
    costs = []
    for name, members in cases.items():
        path = graph6_file(members)
        costs.append(bench.measure(bench.cpp, LIMIT, path))
        yield compare(
            f"`cube-free-median`, {name}", CPP, bench.certify("cube-free-median", path, LIMIT), costs[-1], 25
        )
    budget = bench.size(3 * costs[0].cpu, 3)
    ladders = {
        "cube-free-median": [grid(k, k) for k in bench.size((6, 7, 9), (2, 3))],
        "cactus": [bench.members("cactus", n)[0] for n in bench.size((20, 40, 80), (4, 5))],
        "interval": [bench.members("interval", n)[0] for n in bench.size((75, 150, 300), (5, 10))],
    }
    for scheme, ladder in ladders.items():
        yield reach(bench, scheme, ladder, budget, f"3 times the C++ on the {side}x{side} grid")


def reach(bench: Bench, scheme: str, ladder: list[Graph], budget: float, against: str) -> str:
    """The last graph of the ladder is the goal. Climbing to it spends the whole budget at most once."""
    reached, cost, beyond = f"under {ladder[0].n} vertices", None, ""
    for graph in ladder:
        tried = bench.certify(scheme, graph6_file([graph]), budget)
        if tried.status != 0 or tried.cpu > budget:
            beyond = f"; at {graph.n}: {seconds(tried)}"
            break
        reached, cost = f"{graph.n} vertices", tried
    met = "yes" if not beyond else "no" if tried.cpu > budget else "unknown"
    ours, peak = (seconds(cost) if cost else "none") + beyond, round((cost or tried).megabytes)
    return row(
        f"reach of `{scheme}`",
        against,
        ours,
        figure(budget),
        reached,
        f"{ladder[-1].n} vertices",
        met,
        peak,
        "",
    )


def against_cpp_on_family(bench: Bench, command: str, order: int, goal: float, limit: float) -> str:
    """ballpress lists the family itself, and the C++ is handed the list."""
    members = list(graphs("cube-free-median", up_to=order))
    line = [*BALLPRESS, command, "cube-free-median", "--up-to", order, "--jobs", 1, "--json"]
    ours, theirs = bench.measure(line, limit), bench.measure(bench.cpp, limit, graph6_file(members))
    if ours.status == 0 and json.loads(ours.output)["instances"] != len(members):
        bench.faults.append(f"{command} cube-free-median did not cover all {len(members)} graphs")
    work = f"`{command} cube-free-median`, all {len(members):,} graphs to {order} vertices"
    return compare(work, CPP, ours, theirs, goal)


def whole_family(bench: Bench) -> Iterator[str]:
    yield against_cpp_on_family(bench, "certify", bench.size(12, 5), 1 / 10, LIMIT)


def prove_section(bench: Bench) -> Iterator[str]:
    yield from heading("Proving", RATIO, *COLUMNS)
    yield against_cpp_on_family(bench, "prove", bench.size(13, 5), 2, 5 * LIMIT)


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
    yield compare(f"first counterexample, {len(names)} mutants in all", "Hypothesis", *totals, 2)
    counts = (f"{count} missed" for count in missed)
    met = "no" if missed[0] else "yes"
    yield row(f"the same, within {limit} s each", "Hypothesis", *counts, "", "none missed", met, "", "")
