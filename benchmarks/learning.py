"""The speed of `dimension` against trying all subsets, and of `majority-vote` on a large class.

Times are CPU times. The plain search is stopped once it has used PATIENCE times as long as ballpress
did, or SHORTEST seconds if that is more; its ratio is then a lower bound.
"""

import argparse
import os
import random
import sys
import time
from collections.abc import Sequence
from itertools import combinations

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command line does

import networkx as nx
import numpy as np
from timing import BALLPRESS, succeed, timed

from ballpress.schemes.learning.dimensions import dual_vc_dimension, vc_dimension
from ballpress.verifier import Graph, SetSystem, compress, graphs, reconstruct

PATIENCE = 12
SHORTEST = 3.0
ORDER = 200


def level_by_level(rows: Sequence[Sequence[int]], seconds: float) -> int | None:
    """The VC-dimension by trying the subsets of each size in turn, or None if time runs out."""
    deadline = time.process_time() + seconds
    masks = {sum(label << x for x, label in enumerate(row)) for row in rows}
    for size in range(1, len(rows[0]) + 1):
        for points in combinations([1 << x for x in range(len(rows[0]))], size):
            subset = sum(points)
            if len({mask & subset for mask in masks}) == 1 << size:
                break
            if time.process_time() > deadline:
                return None
        else:
            return size - 1
    return len(rows[0])


def dimensions(slow: bool) -> None:
    instances = {name: next(graphs(name, random=1, order=ORDER)) for name in ("tree", "interval", "cactus")}
    instances["cycle"] = Graph.from_networkx(nx.cycle_graph(ORDER))
    instances["grid"] = Graph.from_networkx(nx.grid_2d_graph(10, ORDER // 10))
    print(f"{'graph':10}{'balls':>7}  {'dimension':10}{'value':>6}{'seconds':>9}{'faster by':>11}")
    for name, graph in instances.items():
        system = graph.balls()
        sides = [("VC", vc_dimension, system.rows), ("dual", dual_vc_dimension, list(zip(*system.rows)))]
        for side, function, rows in sides if slow or name != "grid" else sides[:1]:
            found, seconds = timed(function, system)
            plain, plain_seconds = timed(level_by_level, rows, max(SHORTEST, PATIENCE * seconds))
            if plain not in (None, found.value):
                sys.exit(f"the two searches disagree on the {name}")
            ratio = f"{'over ' if plain is None else ''}{int(plain_seconds / seconds)}"
            print(
                f"{name:10}{len(system.rows):7}  {side:10}{found.value:6}{seconds:9.2f}{ratio:>11}",
                flush=True,
            )


def stream() -> None:
    command = ["dimension", "--family", "connected", "--order", "8", "--jobs", "1", "--json"]
    cost = succeed([*BALLPRESS, *command])
    print(f"ballpress {' '.join(command)}: {len(cost.output.splitlines()):,} graphs in {cost.cpu:.1f} s")


def halfplanes(points: int, concepts: int) -> SetSystem:
    rng = np.random.default_rng(0)
    plane = rng.uniform(-1, 1, (points, 2))
    rows: set[tuple[bool, ...]] = set()
    while len(rows) < concepts:
        angle = rng.uniform(0, 2 * np.pi)
        rows.add(tuple((plane @ [np.cos(angle), np.sin(angle)] > rng.uniform(-1, 1)).tolist()))
    return SetSystem(rows)


def majority_vote(samples: int = 8) -> None:
    system, rng = halfplanes(400, 2000), random.Random(0)
    print(f"majority-vote on 2,000 halfplanes over 400 points; the worst of {samples} samples of each size")
    print(f"{'sample':>6}{'kept':>6}{'bits':>6}{'seconds':>9}")
    for m in (25, 50, 100, 200, 400):
        measures = []
        for target in rng.sample(system.rows, samples):
            sample = {x: target[x] for x in rng.sample(range(system.n), m)}
            code, seconds = timed(compress, "majority-vote", system, sample=sample)
            labels = reconstruct("majority-vote", system, code).labels
            if any(labels[x] != label for x, label in sample.items()):
                sys.exit("a sample did not come back")
            measures.append((len(code.vertices), code.info.bit_length(), seconds))
        kept, bits, seconds = map(max, zip(*measures))
        print(f"{m:6}{kept:6}{bits:6}{seconds:9.2f}", flush=True)


def main() -> None:
    parts = {"dimensions": lambda: dimensions(options.slow), "stream": stream, "majority-vote": majority_vote}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slow", action="store_true", help="also the dual of the grid: about half an hour")
    parser.add_argument("--only", choices=list(parts), help="one part of the benchmark")
    options = parser.parse_args()
    for name in [options.only] if options.only else parts:
        parts[name]()
        print()


if __name__ == "__main__":
    main()
