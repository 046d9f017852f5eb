"""What each proof costs, in CPU seconds of the whole command: python benchmarks/prove.py"""

from timing import BALLPRESS, succeed

THEOREMS = [
    "interval",
    "interval --radius 2",
    "interval-plain",
    "hyperbolic",
    "metric-tree",
    "tree",
    "cycle",
    "cactus-3",
    "cactus",
    "cube-free-median",
    "cube-free-median-small",
]


if __name__ == "__main__":
    for theorem in THEOREMS:
        cost = succeed([*BALLPRESS, "prove", *theorem.split(), "--jobs", "1"])
        print(f"prove {theorem:<28}{cost.cpu:6.1f} s", flush=True)
