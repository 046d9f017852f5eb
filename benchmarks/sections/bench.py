"""What the sections share: the settings of a run, its inputs, the two baselines and the table's cells."""

import json
import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TypeVar

from timing import BALLPRESS, Cost, measure, succeed

from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.intervals import interval_model
from ballpress.verifier.families import family

T = TypeVar("T")
HERE = Path(__file__).resolve().parents[1]
COMPILER = os.environ.get("CXX", "c++")
ENUMERATION = (sys.executable, HERE / "baselines" / "interval.py")
COLUMNS = ("work", "against", "ballpress, s", "other, s", "ratio", "ballpress, MB", "other, MB")
RATIO = "A ratio is the other's time over that of ballpress. Both sides must give the same verdict."


@dataclass
class Bench:
    """One run. Inputs are written to the current folder, which is temporary."""

    seed: int
    quick: bool
    out: Path
    crosshair: Path | None
    older: Path | None
    faults: list[str] = field(default_factory=list)

    def size(self, full: T, quick: T) -> T:
        return quick if self.quick else full

    def members(self, name: str, order: int, count: int = 1) -> list[Graph]:
        """Random members, which depend on the seed and not on which sections run."""
        rng = Random(f"{self.seed} {name} {order}")
        return [family(name).random(order, rng) for _ in range(count)]

    def measure(
        self, command: Sequence[object], limit: float, stdin: object = os.devnull, expected: int = 0
    ) -> Cost:
        """The exit code of the right verdict becomes the status 0. Any other is recorded as a fault."""
        cost = measure(command, limit, stdin)
        if cost.status == expected:
            return cost._replace(status=0)
        if not cost.timed_out:
            line, said = " ".join(map(str, command)), (cost.errors or cost.output)[-600:]
            self.faults.append(f"{line}: exit code {cost.status}\n{said}")
            return cost._replace(status=cost.status or expected)
        return cost

    def certify(self, scheme: object, path: Path, limit: float) -> Cost:
        return self.measure([*BALLPRESS, "certify", scheme, "--graphs", path, "--jobs", 1], limit)

    @cached_property
    def cpp(self) -> list[Path]:
        """The command of the C++ baseline, compiled on first use."""
        program = Path("median").absolute()
        succeed([COMPILER, "-O3", "-march=native", "-o", program, HERE / "baselines" / "median.cpp"])
        return [program]


def grid(rows: int, columns: int) -> Graph:
    n = rows * columns
    across = [(v, v + 1) for v in range(n) if (v + 1) % columns]
    return Graph.from_edges(n, across + [(v, v + columns) for v in range(n - columns)])


def write(name: str, text: str) -> Path:
    Path(name).write_text(text)
    return Path(name)


def graph6_file(graphs: Iterable[Graph]) -> Path:
    return write("input.g6", "".join(f"{graph.graph6}\n" for graph in graphs))


def models_file(graphs: Iterable[Graph]) -> Path:
    """Interval models, in a form that both ballpress and the enumeration read."""
    return write("input.intervals", json.dumps([interval_model(graph) for graph in graphs]))


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def heading(title: str, text: str, *columns: str) -> list[str]:
    return ["", f"## {title}", "", text, "", row(*columns), "|---" * len(columns) + "|"]


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 9.95 else f"{value:#.2g}"


def seconds(cost: Cost) -> str:
    if cost.timed_out:
        return f"over {figure(cost.cpu)} (timed out)"
    return f"FAILED (exit code {cost.status})" if cost.status else figure(cost.cpu)


def compare(work: str, against: str, ours: Cost, theirs: Cost) -> str:
    """A row under `COLUMNS`."""
    ratio = f"{figure(theirs.cpu / ours.cpu)}x"
    if ours.status or theirs.status or (ours.timed_out and theirs.timed_out):
        ratio = "none"
    elif ours.timed_out or theirs.timed_out:
        ratio = f"{'under' if ours.timed_out else 'over'} {ratio}"
    peaks = round(ours.megabytes), round(theirs.megabytes)
    return row(work, against, seconds(ours), seconds(theirs), ratio, *peaks)
