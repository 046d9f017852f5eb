"""`least` on the known cases and against the eager encoding, and checking proofs against making them.

Times are CPU times in one process.
"""

import argparse
import json
import multiprocessing
import resource
import sys
from functools import partial
from pathlib import Path

from timing import timed

from ballpress.encodings.least.problem import Rules
from ballpress.schemes.graph import Graph
from ballpress.verifier.instances.codec import decode_instance
from ballpress.verifier.tasks.learning.classes import ConceptClass
from ballpress.verifier.tasks.least.bounds import find_bounds
from ballpress.verifier.tasks.least.evidence import check_obstruction, refute_obstruction

TESTS = Path(__file__).parents[1] / "tests"
MODES = {"labeled_proper": Rules(), "labeled": Rules(proper=False), "unlabeled": Rules(False, False)}


def known_cases():
    times, making, checking = {}, 0.0, 0.0
    for case in json.loads((TESTS / "cases" / "dimensions.json").read_text()):
        system = ConceptClass(decode_instance(case)).system
        for mode, size in case["least"].items():
            bounds, seconds = timed(find_bounds, system, MODES[mode])
            times[f"{case['name']}, {mode}"] = seconds
            assert bounds.yes.size == size
            if hasattr(bounds.no, "samples"):
                proof, made = timed(refute_obstruction, system, MODES[mode], bounds.no)
                making += made
                checking += timed(check_obstruction, system, MODES[mode], bounds.no, proof)[1]
    slowest = max(times, key=times.get)
    print(f"{len(times)} known sizes in {sum(times.values()):.1f} s; {times[slowest]:.1f} s for {slowest}")
    print(f"checking their proofs costs {checking / making:.1f} times making them")


def decide_within(seconds, decide, order):
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    m = order // 2
    edges = [(v, (v + 1) % m) for v in range(m)] + [(v, v + m) for v in range(m)]
    assert decide(Graph.from_edges(order, edges).balls())


def reach(decide, order, seconds):
    """The last order, from this one, at which a cycle with a leaf at each vertex is decided in time."""
    while True:
        process = multiprocessing.get_context("fork").Process(
            target=decide_within, args=(seconds, decide, order)
        )
        process.start()
        process.join()
        if process.exitcode > 0:
            sys.exit(f"order {order} failed")
        if process.exitcode < 0:
            return order - 2
        order += 2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=10, help="for each graph")
    seconds = parser.parse_args().seconds
    sys.path.append(str(TESTS / "support"))
    from eager import eager_enough

    known_cases()
    eager = reach(partial(eager_enough, rules=Rules(), size=3), 6, seconds)
    ours = reach(lambda system: find_bounds(system, Rules(), 3).yes, 6, seconds)
    print(f"size 3 in {seconds} s: eager {eager} vertices, least {ours}, ratio {ours / eager:.1f}")


if __name__ == "__main__":
    main()
