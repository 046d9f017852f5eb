"""Time against the number of vertices, for each right scheme for balls and for the two baselines."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from timing import Cost

from ballpress.schemes.catalog import SCHEMES
from ballpress.verifier.loading import load_claim
from sections.bench import ENUMERATION, Bench, graph6_file, heading, models_file, row, seconds

Curve = dict[int, Cost]
FIRST = 6  # vertices
TICKS = (6, 10, 20, 30, 50, 100, 200, 300, 500, 1000)
RISEN = 1.3  # times the start-up; below this, a time is mostly start-up and noise
ENOUGH, LIMIT = 2.5, 5.0  # seconds: a curve ends after a point that takes the first, or at the second
TEXT = (
    "One random member of each order. The exponent is the slope of log time against log n, less start-up "
    f"(the least time), over the last four orders that take over {RISEN} times the start-up. Random members "
    "vary widely in shape, so it is rough. The schemes as printed are refuted, and left out."
)


def climb(cost_at: Callable[[int], Cost], last: int, step: int | None = None) -> Curve:
    """With no fixed step, the order grows by half until the time has risen, and then by a quarter."""
    curve, n = {}, FIRST
    while n <= last:
        cost = curve[n] = cost_at(n)
        if cost.status != 0 or cost.cpu > ENOUGH:
            break
        n += step or n // (4 if cost.cpu > RISEN * curve[FIRST].cpu else 2)
    return curve


def finished(curve: Curve) -> dict[int, float]:
    return {n: cost.cpu for n, cost in curve.items() if cost.status == 0}


def exponent(curve: Curve) -> str:
    times = finished(curve)
    start_up = min(times.values(), default=0)
    points = [(n, time - start_up) for n, time in times.items() if time > RISEN * start_up][-4:]
    return f"{np.polyfit(*np.log(points).T, 1)[0]:.1f}" if len(points) > 1 else "too few points"


def summary(name: str, curve: Curve, growth: str) -> str:
    times = ", ".join(f"{n}: {seconds(cost)}" for n, cost in curve.items())
    return row(name, times, growth, round(max(cost.megabytes for cost in curve.values())))


def section(bench: Bench) -> Iterator[str]:
    def certify(scheme: str, family: str, n: int) -> Cost:
        return bench.certify(scheme, graph6_file(bench.members(family, n)), LIMIT)

    def enumeration(n: int) -> Cost:
        return bench.measure(ENUMERATION, LIMIT, models_file(bench.members("interval", n)))

    def cpp(n: int) -> Cost:
        return bench.measure(bench.cpp, LIMIT, graph6_file(bench.members("cube-free-median", n)))

    yield from heading("Growth", TEXT, "scheme", "vertices: seconds", "exponent", "peak MB")
    schemes, baselines = {}, {}
    for name, entry in SCHEMES.items():
        if ".balls." in entry.target and not name.endswith("-printed"):
            family = load_claim(name).cls.family or "connected"
            schemes[name] = climb(partial(certify, name, family), bench.size(1000, FIRST))
            yield summary(f"`{name}`", schemes[name], exponent(schemes[name]))
    for name, cost_at in (("interval, enumerated in Python", enumeration), ("cube-free-median, in C++", cpp)):
        baselines[name] = climb(cost_at, bench.size(40, 10), step=2)
        yield summary(name, baselines[name], "exponential")
    plot(schemes, baselines, bench.out / "growth.png")
    yield from ("", "![CPU time against the number of vertices](growth.png)")


def plot(schemes: dict[str, Curve], baselines: dict[str, Curve], path: Path) -> None:
    from matplotlib import colormaps
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 5.5), layout="constrained")
    axes = figure.subplots()
    colours = [*colormaps["tab10"].colors, *colormaps["tab20b"].colors[::4]]
    styles = [{"color": colour, "marker": "osD"[i % 3]} for i, colour in enumerate(colours[: len(schemes)])]
    styles += [{"color": "black", "linestyle": dashes, "marker": "."} for dashes in ("--", ":")]
    for (name, curve), style in zip((schemes | baselines).items(), styles, strict=True):
        times = finished(curve)
        axes.plot(list(times), list(times.values()), label=name, markersize=4, **style)
        if curve[last := max(curve)].timed_out:
            tail = list(curve)[-2:]
            axes.plot(tail, [curve[n].cpu for n in tail], color=style["color"], alpha=0.25)
            axes.plot(last, curve[last].cpu, "^", color=style["color"], fillstyle="none")
    axes.plot([], [], "^", color="grey", fillstyle="none", label="timed out: a lower bound")
    axes.set(xscale="log", yscale="log", xlabel="vertices", ylabel="CPU seconds, start-up included")
    axes.set_title("Certifying a scheme on one random graph")
    axes.set_xticks([n for n in TICKS if n <= axes.get_xlim()[1]])
    axes.set_xticks([], minor=True)
    axes.set_ylim(bottom=0.02)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter("{x:g}")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(path, dpi=130)
