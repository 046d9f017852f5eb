"""The scheme of baselines/interval.py as a contract for CrossHair, on the model given on standard input.

CrossHair is spared all that it can be: the graph is concrete, the balls are listed beforehand, only one
choice is taken at each tie, and each path is a different realizable sample.
"""

import json
import runpy
import sys
from pathlib import Path

BASELINE = runpy.run_path(str(Path(__file__).parents[1] / "baselines" / "interval.py"))
[ENDS] = json.load(sys.stdin)
BALLS, HOLDS = BASELINE["prepare"](ENDS), BASELINE["holds"]
Bits = tuple[(bool,) * len(ENDS)]


def scheme_is_right(sampled: Bits, signs: Bits) -> bool:
    """
    post: _
    """
    realizing, positive, negative = BALLS, [], []
    for v in range(len(ENDS)):
        if sampled[v]:
            inside = [(centre, ball) for centre, ball in realizing if ball >> v & 1]
            outside = [(centre, ball) for centre, ball in realizing if not ball >> v & 1]
            if inside and (not outside or signs[v]):
                realizing, positive = inside, [*positive, v]
            else:
                realizing, negative = outside, [*negative, v]
    return HOLDS(ENDS, BALLS, realizing[0][0], positive, negative)
