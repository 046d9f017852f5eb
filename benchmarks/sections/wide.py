"""Every command and its library function, on an input of the usual size and on one ten times as large."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from timing import BALLPRESS, Cost

from sections.bench import Bench, graph6_file, heading, row, seconds, write
from sections.graph_files import WRITERS

LIMIT = 20
TEXT = "Each cell has the seconds and the peak megabytes."


class Job(NamedTuple):
    """In `command` and `call`, {n} is the size, {seed} the seed and {input} what `prepare` returns."""

    work: str
    usual: int
    command: str
    call: str  # an expression in which `b` is ballpress.verifier; it must be true
    prepare: Callable[[Bench, int], object] = lambda bench, n: None


def sweep(command: str, subject: str, family: str, order: int, usual: int, call: str = "{}") -> Job:
    """A job on so many random members."""
    line = f"{command} {subject} --family {family} --order {order} --random {{n}} --seed {{seed}} --jobs 1"
    first = f"{subject!r}, " if subject else ""
    arguments = f"{first}family={family!r}, order={order}, random={{n}}, seed={{seed}}, jobs=1"
    work = f"`{f'{command} {subject}'.strip()}`, n {family} graphs of {order} vertices"
    return Job(work, usual, line, call.format(f"b.{command}({arguments})"))


def one(family: str) -> Callable[[Bench, int], Path]:
    return lambda bench, n: graph6_file(bench.members(family, n))


def proof_log(bench: Bench, n: int) -> str:
    line = f"certify interval --order 6 --random {n} --seed {bench.seed} --jobs 1 --log logs{n} --proof"
    bench.measure([*BALLPRESS, *line.split()], 3 * LIMIT)
    return f"logs{n}"


def concepts(bench: Bench, n: int) -> Path:
    rng = Random(bench.seed)
    return write("class.txt", "".join(f"{bits:020b}\n" for bits in rng.sample(range(2**20), n)))


def reader(name: str) -> Job:
    def prepare(bench: Bench, n: int) -> Path:
        [graph] = bench.members("interval" if name == "intervals" else "planar", n)
        Path("graph").write_bytes(WRITERS[name](graph))
        return Path("graph")

    return Job(
        f"reading {name}, n vertices",
        100,
        "",
        f"list(b.graphs(graphs='{{input}}', format={name!r}))",
        prepare,
    )


def drawing(suffix: str) -> Job:
    command = f"run tree --graphs {{input}} --positive 0,1 --draw run.{suffix}" if suffix == "svg" else ""
    call = f"b.run('tree', open('{{input}}').read().strip(), [0, 1]).draw('run.{suffix}') is None"
    return Job(f"drawing a run as .{suffix}, a tree of n vertices", 20, command, call, one("tree"))


JOBS = [
    sweep("certify", "interval", "interval", 10, 300),
    sweep("prove", "interval", "interval", 10, 100),
    Job(
        "`run cactus`, n vertices",
        30,
        "run cactus --graphs {input} --positive 0,1,2",
        "b.run('cactus', open('{input}').read().strip(), [0, 1, 2])",
        one("cactus"),
    ),
    Job(
        "`check`, proofs for n interval graphs of 6 vertices",
        3,
        "check {input} --proof --jobs 1",
        "b.check('{input}', proof=True, jobs=1)",
        proof_log,
    ),
    sweep("least", "", "cactus", 7, 5),
    sweep("hunt", "cactus-vc", "cactus", 12, 100),
    sweep("dimension", "", "connected", 10, 100, "list({})"),
    Job(
        "`dimension`, n concepts on 20 points",
        50,
        "dimension --concepts {input} --jobs 1",
        "list(b.dimension(concepts='{input}', jobs=1))",
        concepts,
    ),
    Job(
        "`graphs`, n random cacti of 12 vertices",
        1000,
        "graphs --family cactus --order 12 --random {n} --seed {seed}",
        "sum(1 for _ in b.graphs('cactus', order=12, random={n}, seed={seed}))",
    ),
    Job("`dual`, n concepts on 20 points", 500, "dual --concepts {input}", "", concepts),
    Job("`approximate`, the same", 20, "approximate --concepts {input} --epsilon 1/4", "", concepts),
    Job("`equilibrium`, the same", 20, "equilibrium --concepts {input} --epsilon 1/4", "", concepts),
    Job("`reduce`, the same", 50, "reduce --concepts {input}", "", concepts),
    *map(reader, WRITERS),
    *map(drawing, ("svg", "png", "pdf", "tex")),
]
START_UP = {
    '`python -c "import click"`': [sys.executable, "-c", "import click"],
    "`ballpress --help`": [*BALLPRESS, "--help"],
    "`ballpress list`": [*BALLPRESS, "list"],
    "`ballpress pac tree`": [*BALLPRESS, "pac", "tree", "--epsilon", "0.1", "--delta", "0.05"],
    "`ballpress certify interval --up-to 1`": [*BALLPRESS, "certify", "interval", "--up-to", 1],
    "`from ballpress.verifier import certify`": [
        sys.executable,
        "-c",
        "from ballpress.verifier import certify",
    ],
}


def cell(cost: Cost) -> str:
    return f"{seconds(cost)}; {cost.megabytes:.0f} MB"


def cells(bench: Bench, job: Job, n: int) -> tuple[str, str]:
    values = {"n": n, "seed": bench.seed, "input": job.prepare(bench, n)}
    command = [*BALLPRESS, *job.command.format(**values).split()]
    call = [sys.executable, "-c", f"import ballpress.verifier as b; assert {job.call.format(**values)}"]
    return (
        cell(bench.measure(command, LIMIT)) if job.command else "",
        cell(bench.measure(call, LIMIT)) if job.call else "",
    )


def section(bench: Bench) -> Iterator[str]:
    repeats = bench.size(5, 1)
    yield from heading(
        "Start-up", f"The least of {repeats} runs.", "work", "seconds", "over importing click", "peak MB"
    )
    costs = {
        work: min((bench.measure(line, LIMIT) for _ in range(repeats)), key=lambda cost: cost.cpu)
        for work, line in START_UP.items()
    }
    click = next(iter(costs.values()))
    for work, cost in costs.items():
        yield row(work, seconds(cost), f"{cost.cpu / click.cpu:.1f}x", round(cost.megabytes))

    yield from heading(
        "Every command", TEXT, "work", "n", "command", "library", "command, 10 n", "library, 10 n"
    )
    for job in JOBS:
        n = bench.size(job.usual, 3)
        yield row(
            job.work,
            f"{n:,}",
            *cells(bench, job, n),
            *(("", "") if bench.quick else cells(bench, job, 10 * n)),
        )
