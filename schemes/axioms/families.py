"""Which axioms hold in which family."""

from collections.abc import Iterable

from ballpress.schemes import Lemma
from ballpress.schemes.axioms import cactus, cycle, exits, interval, median, metric, outerplanar
from ballpress.schemes.catalog import Entry

CONNECTED = (
    metric.Distance,
    metric.Triangle,
    metric.LargestRadius,
    metric.Middle,
    metric.Successor,
    metric.HyperbolicFourPoints,
)
CACTUS = (
    cactus.ArcsAreEdges,
    cactus.OneArcLeaves,
    cactus.GoodToBad,
    cactus.Levels,
    cactus.Gates,
    cactus.ThroughGate,
    cactus.ThroughHinge,
    cactus.ChainArcs,
    cactus.ArcInBlock,
    cactus.BlockOfArc,
    cactus.GoodToBadInBlock,
)
GRID = (median.GridDistance, median.GridCorners)
ROWS = (median.FirstOfRow, median.RowIsALine, median.RowHasNoGap, median.RowIsConvex, median.TightPair)
EXITS = (exits.ExitsInOrder, exits.ByWayOfGates, exits.NearerInterval)

AXIOMS: dict[str, tuple[type[Lemma], ...]] = {
    "tree": (metric.FourPoints, metric.Bipartite, *CACTUS, *GRID),
    "cycle": (cycle.Places, cycle.ShorterWayRound, cycle.MiddleOfArc, *CACTUS),
    "spider": CACTUS,
    "cactus": CACTUS,
    "interval": (interval.Segments, interval.Adjacency, interval.Leftwards, interval.Rightwards),
    "outerplanar": (outerplanar.LeavingABall, outerplanar.PlacesDiffer, outerplanar.NoInterlacing),
    "median": (median.Median,),
    "cube-free-median": (median.CubeFree, *GRID, *ROWS, *EXITS),
}
"""Besides those of every connected graph."""


def axioms_of(families: Iterable[str]) -> list[type[Lemma]]:
    """The axioms of the graphs that are in all these families."""
    return list(dict.fromkeys([*CONNECTED, *(axiom for name in families for axiom in AXIOMS.get(name, ()))]))


def statement_of(lemma: type[Lemma]) -> str:
    """The first paragraph of its own docstring."""
    return " ".join((lemma.__doc__ or "see its source").strip().split("\n\n")[0].split())


CATALOG = {
    axiom.__name__: Entry(f"{axiom.__module__}:{axiom.__name__}", statement_of(axiom))
    for axiom in axioms_of(AXIOMS)
}
