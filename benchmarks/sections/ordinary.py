"""Schemes in ordinary Python, against calling them on every sample and against their lazy twins."""

import sys
from collections.abc import Iterator
from pathlib import Path

from timing import BALLPRESS, Cost

from sections.bench import COLUMNS, HERE, RATIO, Bench, compare, graph6_file, heading, row, seconds

LIMIT = 240  # seconds for one side of a row
BRUTE_FORCE = (sys.executable, HERE / "baselines" / "brute_force.py")
TREEWIDTH = (HERE / "baselines" / "treewidth2.py", "Treewidth2")
DEGENERATE = (HERE / "baselines" / "degenerate.py", "Degenerate")
TUTORIAL = (HERE.parent / "examples" / "sound" / "arcs.py", "Arcs")
STYLES = ("Loops", "Search", "Arrays", "Paths", "Recursion", "Pruning", "Tables", "Votes", "Records")
TWINS = {"interval": ("Interval", 9), "tree": ("Tree", 13), "cactus-3": ("Cactus3", 9)}
Source = tuple[Path, str]  # a file, and the name of a class in it


def section(bench: Bench) -> Iterator[str]:
    yield from heading("Ordinary Python", RATIO, *COLUMNS)
    for count, order in bench.size([(100, 6), (50, 8), (20, 10), (1, 14)], [(2, 5)]):
        for source in (TREEWIDTH, DEGENERATE):
            yield against_brute_force(bench, source, "treewidth-2", order, count)
    for style in STYLES[:: bench.size(1, len(STYLES))]:
        yield against_brute_force(bench, (HERE / "ordinary" / "styles.py", style), "tree", bench.size(14, 5))
    for scheme, (twin, order) in TWINS.items():
        yield against_lazy_twin(bench, scheme, twin, bench.size(order, 3))
    large = [(TREEWIDTH, "treewidth-2", 40), (DEGENERATE, "treewidth-2", 200), (TUTORIAL, "cycle", 60)]
    for source, family, order in large:
        order = bench.size(order, 5)
        ours = certify(bench, source, graph6_file(bench.members(family, order)))
        yield row(f"`{source[1]}`, {order} vertices", "", seconds(ours), "", "", round(ours.megabytes), "")


def certify(bench: Bench, source: Source, path: Path) -> Cost:
    return bench.certify(f"{source[0]}:{source[1]}", path, LIMIT)


def against_brute_force(bench: Bench, source: Source, family: str, order: int, count: int = 1) -> str:
    path = graph6_file(bench.members(family, order, count))
    ours, theirs = certify(bench, source, path), bench.measure([*BRUTE_FORCE, *source], LIMIT, path)
    graphs = "one graph" if count == 1 else f"{count} graphs"
    return compare(f"`{source[1]}`, {graphs} of {order} vertices", "brute force", ours, theirs)


def against_lazy_twin(bench: Bench, scheme: str, twin: str, order: int) -> str:
    ours, theirs = (
        bench.measure([*BALLPRESS, "certify", name, "--up-to", order, "--jobs", 1], LIMIT)
        for name in (f"{HERE / 'ordinary' / 'twins.py'}:{twin}", scheme)
    )
    return compare(f"`{scheme}` in ordinary Python, to {order} vertices", "the shipped one", ours, theirs)
