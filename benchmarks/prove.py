"""What a proof costs, and how `prove cube-free-median` compares with the compiled enumeration on one list.

    python benchmarks/prove.py [--quick]

The list is all 28,038 cube-free median graphs of up to 13 vertices, or with --quick those of up to 11. Times
are CPU seconds of whole processes. It needs a C++ compiler.
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

BALLPRESS = [sys.executable, "-m", "ballpress.verifier"]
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


def cpu_seconds(command: list, stdin=None) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdin=stdin, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def against_enumeration(order: int, folder: Path) -> None:
    graphs, baseline = folder / "graphs.g6", folder / "median"
    listing = [*BALLPRESS, "graphs", "--family", "cube-free-median", "--up-to", str(order)]
    graphs.write_bytes(subprocess.run(listing, capture_output=True, check=True).stdout)
    source = Path(__file__).parent / "baselines" / "median.cpp"
    subprocess.run(["c++", "-O3", "-march=native", "-o", baseline, source], check=True)
    proving = cpu_seconds([*BALLPRESS, "prove", "cube-free-median", "--graphs", graphs, "--jobs", "1"])
    with open(graphs) as stream:
        enumerating = cpu_seconds([baseline], stream)
    print(
        f"{len(graphs.read_text().split()):,} graphs: median.cpp {enumerating:.1f} s / prove {proving:.1f} s "
        f"= {enumerating / proving:.2f}   (target for 13 vertices: at least 2)"
    )


def main() -> None:
    for theorem in THEOREMS:
        seconds = cpu_seconds([*BALLPRESS, "prove", *theorem.split(), "--jobs", "1"])
        print(f"prove {theorem:<28}{seconds:6.1f} s", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        against_enumeration(11 if "--quick" in sys.argv else 13, Path(folder))


if __name__ == "__main__":
    main()
