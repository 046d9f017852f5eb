"""Measure ballpress against its alternatives, and write results.md and growth.png. See README.md."""

import argparse
import contextlib
import os
import platform
import secrets
import subprocess
import sys
import tempfile
from datetime import date
from importlib.metadata import version
from pathlib import Path

from sections import comparisons, growth, older, ordinary, reach, wide
from sections.bench import COMPILER, HERE, Bench

SECTIONS = {
    "comparisons": comparisons.section,
    "reach": reach.section,
    "older": older.section,
    "ordinary": ordinary.section,
    "growth": growth.section,
    "wide": wide.section,
    "prove": comparisons.prove_section,
}
DEFAULT = ["comparisons", "reach", "older", "ordinary", "growth", "wide"]
PACKAGES = ("ballpress", "z3-solver", "numpy", "networkx", "hypothesis")
CROSSHAIR_VERSION = "import crosshair; print('CrossHair', crosshair.__version__)"


def first_line(*command: object) -> str:
    with contextlib.suppress(OSError, subprocess.CalledProcessError):
        done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True, cwd=HERE)
        return done.stdout.partition("\n")[0]
    return "unknown"


def processor() -> str:
    if sys.platform == "darwin":
        return first_line("sysctl", "-n", "machdep.cpu.brand_string")
    name = first_line("grep", "-m1", "model name", "/proc/cpuinfo").partition(":")[2]
    return name.strip() or platform.machine()


def preamble(bench: Bench) -> list[str]:
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    versions = [f"Python {platform.python_version()}", *(f"{name} {version(name)}" for name in PACKAGES)]
    if bench.crosshair:
        versions.append(first_line(bench.crosshair, "-c", CROSSHAIR_VERSION))
    return [
        "# Benchmark" + (" (quick: tiny inputs, so the figures mean nothing)" if bench.quick else ""),
        "",
        f"- {date.today()}, commit {first_line('git', 'describe', '--always', '--dirty')}, seed {bench.seed}",
        f"- {processor()}, {os.cpu_count()} cores, {memory:.0f} GB, {platform.system()}, "
        f"load {os.getloadavg()[0]:.1f} at the start",
        f"- {', '.join(versions)}, {first_line(COMPILER, '--version')}",
        "- Times are CPU seconds of whole processes with one worker; memory is the largest process's peak.",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    names = f"{', '.join(SECTIONS)}; default: {' '.join(DEFAULT)}"
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=names)
    parser.add_argument("--quick", action="store_true", help="tiny inputs, to try the benchmark itself")
    parser.add_argument("--out", type=Path, default="build/benchmark", metavar="DIR", help="%(default)s")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="default: a fresh one")
    parser.add_argument("--crosshair", type=Path, metavar="PYTHON", help="a Python that has crosshair-tool")
    parser.add_argument("--older", type=Path, metavar="PYTHON", help="a Python that has an older ballpress")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"no section {', '.join(sorted(unknown))}; there are {', '.join(SECTIONS)}")
    pythons = [python and python.absolute() for python in (options.crosshair, options.older)]
    for python in pythons:
        if python and not python.is_file():
            parser.error(f"there is no file {python}")
    options.out.mkdir(parents=True, exist_ok=True)
    bench = Bench(options.seed, options.quick, options.out.absolute(), *pythons)
    with (
        open(bench.out / "results.md", "w", encoding="utf-8") as page,
        tempfile.TemporaryDirectory() as folder,
        contextlib.chdir(folder),
    ):
        parts = [preamble(bench), *(SECTIONS[name](bench) for name in options.sections or DEFAULT)]
        for part in parts:
            for line in part:
                print(line, flush=True)
                print(line, file=page, flush=True)
    if bench.faults:
        sys.exit("\n".join(["", "These runs did not end as they should:", *bench.faults]))


if __name__ == "__main__":
    main()
