"""The same commands in this version and in an older one."""

from collections.abc import Iterator, Sequence

from timing import BALLPRESS, Cost

from ballpress.schemes.graph import Graph
from sections.bench import COLUMNS, HERE, RATIO, Bench, compare, graph6_file, heading

LIMIT = 120  # seconds for one side of a row
SWEEPS = [
    ("interval --up-to", 10),
    ("cactus --up-to", 9),
    ("split --up-to", 8),
    ("tree --radius 2 --up-to", 12),
    ("cycle --order", 32),
]
REFUTED = 1  # the exit code
TEXT = (
    f"{RATIO} Each version takes what it takes by default. Unlike 0.1.0, this one takes every numbering of "
    "a small graph, every root of a tree, and both senses of the cycles of a cactus."
)


def section(bench: Bench) -> Iterator[str]:
    if not bench.older:
        yield from ("", "The comparison with an older version was not run: see --older.")
        return
    yield from heading("Against an older version", TEXT, *COLUMNS)
    for arguments, order in SWEEPS:
        line = f"certify {arguments} {bench.size(order, 4)}"
        yield compare(f"`{line}`", "the older version", *both_versions(bench, line.split()))
    path = graph6_file([Graph.from_edges(300, [(v, v + 1) for v in range(299)])])
    costs = both_versions(bench, ["certify", HERE / "far_apart.py", "--graphs", path], REFUTED)
    yield compare('"no two vertices are at distance 256", on a path of 300', "the older version", *costs)


def both_versions(bench: Bench, arguments: Sequence[object], expected: int = 0) -> list[Cost]:
    """With -E, the older Python does not find this version through PYTHONPATH."""
    versions, limit = (BALLPRESS, (bench.older, "-E", *BALLPRESS[1:])), bench.size(LIMIT, 3)
    return [bench.measure([*start, *arguments, "--jobs", 1], limit, expected=expected) for start in versions]
