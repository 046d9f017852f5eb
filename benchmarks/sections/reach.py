"""How large a graph each scheme is certified on, in three times what the C++ takes on the 5x5 grid."""

from collections.abc import Iterator

from ballpress.schemes.graph import Graph
from ballpress.verifier.loading import load_claim
from sections.bench import Bench, figure, graph6_file, grid, heading, row, seconds

LIMIT = 120  # seconds for the C++
SIDES = {"cube-free-median": (6, 7, 9), "cube-free-median-small": (5, 6, 7, 9)}  # of square grids
ORDERS = {
    "cactus": (20, 40, 80),
    "interval": (75, 150, 300),
    "interval-plain": (50, 75, 100, 150),
    "tree": (100, 200, 300),
    "cycle": (50, 75, 100, 150),
    "split": (15, 20, 30),
}


def section(bench: Bench) -> Iterator[str]:
    side = bench.size(5, 3)
    budget = bench.size(3 * bench.measure(bench.cpp, LIMIT, graph6_file([grid(side, side)])).cpu, 3)
    text = (
        f"Each graph gets {figure(budget)} s, three times what the C++ takes on the {side}x{side} grid. The "
        "graphs are square grids for the two median schemes, and random members for the others."
    )
    yield from heading("Reach", text, "scheme", "vertices reached", "s", "MB", "the next graph")
    for scheme, sides in SIDES.items():
        yield climb(bench, scheme, [grid(k, k) for k in bench.size(sides, (2,))], budget)
    for scheme, orders in ORDERS.items():
        family = load_claim(scheme).cls.family
        yield climb(bench, scheme, [bench.members(family, n)[0] for n in bench.size(orders, (5,))], budget)


def climb(bench: Bench, scheme: str, ladder: list[Graph], budget: float) -> str:
    """It stops at the first graph that is not certified within the budget."""
    reached = ["none", "", ""]
    for graph in ladder:
        cost = bench.certify(scheme, graph6_file([graph]), budget)
        if cost.status != 0 or cost.cpu > budget:
            return row(f"`{scheme}`", *reached, f"{graph.n} vertices: {seconds(cost)}")
        reached = [str(graph.n), seconds(cost), figure(cost.megabytes)]
    return row(f"`{scheme}`", *reached, "not tried")
