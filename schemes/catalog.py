"""The shipped schemes and lemmas by name. Reading this imports none of them."""

from typing import NamedTuple


class Entry(NamedTuple):
    target: str  # module:Class
    summary: str


_BALLS = "ballpress.schemes.balls"
_LEMMAS = "ballpress.schemes.lemmas"
_LEARNING = "ballpress.schemes.learning.schemes"

SCHEMES = {
    "interval": Entry(f"{_BALLS}.interval:Interval", "interval graphs, size 4"),
    "interval-printed": Entry(
        f"{_BALLS}.interval_printed:IntervalPrinted", "the same, read literally; refuted"
    ),
    "interval-plain": Entry(f"{_BALLS}.interval_plain:IntervalPlain", "the same, no side information"),
    "cactus": Entry(f"{_BALLS}.cactus:Cactus", "cacti, size 6"),
    "cactus-printed": Entry(f"{_BALLS}.cactus_printed:CactusPrinted", "the same, read literally; refuted"),
    "cactus-3": Entry(f"{_BALLS}.cactus_3:Cactus3", "cacti, size 3, no side information"),
    "cycle": Entry(f"{_BALLS}.cycle:Cycle", "cycles, size 3"),
    "metric-tree": Entry(f"{_BALLS}.metric_tree:MetricTree", "metric trees, size 2, unlabeled"),
    "tree": Entry(f"{_BALLS}.tree:Tree", "trees, size 2"),
    "hyperbolic": Entry(f"{_BALLS}.hyperbolic:Hyperbolic", "any graph, size 2, approximate"),
    "cube-free-median": Entry(
        f"{_BALLS}.cube_free_median:CubeFreeMedian", "cube-free median graphs, size 22"
    ),
    "cube-free-median-small": Entry(
        f"{_BALLS}.cube_free_median_small:CubeFreeMedianSmall", "the same with 3 slots; not in the paper"
    ),
    "hyperbolic-printed": Entry(
        f"{_BALLS}.hyperbolic_printed:HyperbolicPrinted", "the same, under one reading; refuted"
    ),
    "split": Entry(f"{_BALLS}.split:Split", "split graphs, size max(2, omega)"),
    "planar-unit": Entry(f"{_BALLS}.planar_unit:PlanarUnit", "planar graphs, radius 1, size 4"),
    "outerplanar-one-radius": Entry(
        f"{_BALLS}.outerplanar_one_radius:OuterplanarOneRadius", "outerplanar graphs, one radius, size 2"
    ),
    "cube-free-median-one-radius": Entry(
        f"{_BALLS}.cube_free_median_one_radius:CubeFreeMedianOneRadius",
        "cube-free median graphs, one radius, size 13 and 3 bits",
    ),
    "chordal": Entry(f"{_BALLS}.chordal:Chordal", "chordal graphs, size 7 and 2 omega + 6 bits"),
    "majority-vote": Entry(f"{_LEARNING}:MajorityVote", "any class, by a vote of few hypotheses"),
    "boosting": Entry(f"{_LEARNING}:Boosting", "any class, size logarithmic in the sample"),
    "halving": Entry(f"{_LEARNING}:Halving", "any class C, size log2 |C|"),
    "maximum": Entry(f"{_LEARNING}:Maximum", "maximum classes, size the VC-dimension"),
}

LEMMAS = {
    "lemma-1": Entry(f"{_LEMMAS}.cactus:CentreInChain", "in a cactus, C(u, v) holds a centre"),
    "lemma-2": Entry(f"{_LEMMAS}.cactus:EndsGiveRadius", "where a diametral pair gives the radius"),
    "lemma-3": Entry(f"{_LEMMAS}.cactus:NearestNegativesSuffice", "z1 and z2 stand for every negative"),
    "lemma-4": Entry(f"{_LEMMAS}.cactus:FourCases", "the four cases at an edge from good to bad"),
    "lemma-5": Entry(f"{_LEMMAS}.cactus:MiddleEdge", "a path has one middle edge"),
    "lemma-6": Entry(f"{_LEMMAS}.cactus:MiddleEdgeOfRoute", "the middle edge of P gives centre and radius"),
    "lemma-9": Entry(f"{_LEMMAS}.median:CentreInInterval", "the interval of a diametral pair holds a centre"),
    "lemma-11": Entry(
        f"{_LEMMAS}.interval:BallsAreConvex", "a ball holds the segments between two of its own"
    ),
    "lemma-12": Entry(
        f"{_LEMMAS}.interval:FarthestPairSuffices", "the farthest pair stands for every positive"
    ),
    "lemma-13": Entry(f"{_LEMMAS}.interval:BoundersSuffice", "the bounders stand for every negative"),
    "thin-intervals": Entry(f"{_LEMMAS}.hyperbolic:ThinIntervals", "intervals are 2 delta-thin"),
    "median-hull": Entry(f"{_LEMMAS}.median:CentreInHull", "the convex hull of 2d positives holds a centre"),
}
