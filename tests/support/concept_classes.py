"""Named and enumerated concept classes, and definitions to test against by brute force."""

import json
from itertools import combinations, product
from pathlib import Path

from hypothesis import strategies as st

from ballpress.schemes.graph import Graph
from ballpress.schemes.set_system import SetSystem

CASES = json.loads((Path(__file__).parents[1] / "cases" / "dimensions.json").read_text())
NAMED = {
    case["name"]: Graph.from_graph6(case["graph6"]).balls()
    if "graph6" in case
    else SetSystem(case["concepts"])
    for case in CASES
}
NAMED["permutations"] = SetSystem(["012", "021", "102", "120", "201", "210"])


def all_classes(n):
    rows = list(product((0, 1), repeat=n))
    return [SetSystem(chosen) for size in range(1, len(rows) + 1) for chosen in combinations(rows, size)]


def set_systems(points=5, labels=2, concepts=12):
    def on(n):
        return st.lists(st.tuples(*[st.integers(0, labels - 1)] * n), min_size=1, max_size=concepts)

    return st.integers(1, points).flatmap(on).map(SetSystem)


def subsets(points, most=None):
    """By size, then lexicographically."""
    points = sorted(points)
    return [
        part
        for size in range(1 + (len(points) if most is None else most))
        for part in combinations(points, size)
    ]


def samples_of(system):
    found = {tuple((x, row[x]) for x in part) for row in system.rows for part in subsets(range(system.n))}
    return [dict(sample) for sample in sorted(found)]


def vc_by_definition(rows):
    size, points = 0, range(len(rows[0]))
    while any(
        len({tuple(row[x] for x in part) for row in rows}) == 2 << size
        for part in combinations(points, size + 1)
    ):
        size += 1
    return size


def write_class(folder, system):
    path = folder / "class.txt"
    path.write_text("".join("".join(map(str, row)) + "\n" for row in system.rows))
    return str(path)
