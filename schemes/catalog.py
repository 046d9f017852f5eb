"""The shipped schemes and lemmas by name. Reading this imports none of them."""

from typing import NamedTuple


class Entry(NamedTuple):
    target: str  # module:Class
    summary: str


_BALLS = "ballpress.schemes.balls"
_LEARNING = "ballpress.schemes.learning.schemes"

SCHEMES = {
    "interval": Entry(f"{_BALLS}.interval:Interval", "interval graphs, size 4"),
    "interval-printed": Entry(
        f"{_BALLS}.interval_printed:IntervalPrinted", "the same, read literally; refuted"
    ),
    "tree": Entry(f"{_BALLS}.tree:Tree", "trees, size 2"),
    "hyperbolic": Entry(f"{_BALLS}.hyperbolic:Hyperbolic", "any graph, size 2, approximate"),
    "majority-vote": Entry(f"{_LEARNING}:MajorityVote", "any class, by a vote of few hypotheses"),
    "boosting": Entry(f"{_LEARNING}:Boosting", "any class, size logarithmic in the sample"),
    "halving": Entry(f"{_LEARNING}:Halving", "any class C, size log2 |C|"),
    "maximum": Entry(f"{_LEARNING}:Maximum", "maximum classes, size the VC-dimension"),
}

LEMMAS: dict[str, Entry] = {}
