"""What the machinery around the engine costs: logging, workers, proofs and memory, as ratios from one run.

    python benchmarks/runs.py [--quick]

Each figure is for whole processes. CPU time includes the workers'; memory is the largest process's peak.
"""

import os
import shutil
import sys
import tempfile

from timing import BALLPRESS, Cost, succeed

REPEATS = 3  # the least of so many, taken in turns so that a busy machine affects all alike


def ballpress(line: str) -> Cost:
    return succeed([*BALLPRESS, *line.split()])


def compare(lines: list[str], repeats: int) -> list[Cost]:
    rounds = []
    for _ in range(repeats):
        shutil.rmtree("logs", ignore_errors=True)
        rounds.append([ballpress(line) for line in lines])
    return [Cost(*map(min, zip(*costs))) for costs in zip(*rounds)]


def report(what: str, part: float, whole: float, unit: str, target: str) -> None:
    print(
        f"{what:<46}{part:8.2f} /{whole:8.2f} {unit:<7}= {part / whole:5.2f}   (target: {target})", flush=True
    )


def main(quick: bool) -> None:
    repeats = 1 if quick else REPEATS
    line = f"certify interval --up-to {9 if quick else 10}"
    alone, logged, pair = compare(
        [f"{line} --jobs 1", f"{line} --jobs 1 --log logs", f"{line} --jobs 2"], repeats
    )
    report("with a log / without", logged.cpu, alone.cpu, "s CPU", "under 1.05")
    report("one worker / two", alone.wall, pair.wall, "s wall", "at least 1.8")

    proving = f"certify interval --up-to {6 if quick else 7} --jobs 1 --log logs --proof"
    made, checked = compare([proving, "check logs --proof --jobs 1"], repeats)
    report("checking proofs / making them", checked.cpu, made.cpu, "s CPU", "at most 3")

    many = 20_000 if quick else 100_000
    few, all_ = (ballpress(f"certify hyperbolic --random {n} --order 7 --jobs 1") for n in (many // 10, many))
    report(f"memory, {many:,} graphs / {many // 10:,}", all_.megabytes, few.megabytes, "MB", "flat")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main("--quick" in sys.argv[1:])
