"""The CPU seconds that `hunt --search` takes to refute a claim and to shrink its counterexample.

A time is that of the search and its one worker together. The seeds are fresh unless they are given.
"""

import argparse
import os
import random
import statistics

from ballpress.verifier import hunt

HUNTS = [("helly-vc", 0, 30), ("bridged-vc", 0, 30), ("cube-free-median-vc", 3, 30), ("median-vc", 2, 300)]


def cpu_seconds():
    return sum(os.times()[:4])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=random.sample(range(1000, 10**6), 5))
    parser.add_argument("--search", type=float, default=60, help="raise it on a busy machine")
    chosen = parser.parse_args()
    print("seeds:", *chosen.seeds)
    for question, bound, up_to in HUNTS:
        times, orders = [], []
        for seed in chosen.seeds:
            began = cpu_seconds()
            outcome = hunt(question, bound=bound, up_to=up_to, search=chosen.search, seed=seed, jobs=1)
            times.append(cpu_seconds() - began)
            orders.append(outcome.sweep.failures[0].order if outcome.sweep.failures else "none found")
        print(
            f"{question} --bound {bound} --up-to {up_to}: median {statistics.median(times):.1f} s, "
            f"longest {max(times):.1f} s; orders {orders}",
            flush=True,
        )


if __name__ == "__main__":
    main()
