"""Time against the number of vertices, for each right scheme for balls and for the two baselines."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from timing import Cost

from ballpress.schemes.catalog import SCHEMES
from ballpress.verifier.loading import load_claim
from sections.bench import ENUMERATION, Bench, graph6_file, heading, models_file, row, seconds

Curve = dict[int, Cost]
ORDERS = (6, 10, 16, 24, 36, 54, 80, 120, 180, 270, 400, 600)
ENOUGH, LIMIT = 2.0, 5.0  # seconds: a curve ends after a point that takes the first, or at the second
TEXT = (
    "One random member of each order. The exponent is the slope of log time against log n, less start-up "
    "(the least time), over the last three orders that take 1.5 times the start-up or more. Random members "
    "vary widely in shape, so it is rough. The schemes as printed are refuted, and left out."
)


def climb(cost_at: Callable[[int], Cost], orders: Iterable[int]) -> Curve:
    curve = {}
    for n in orders:
        curve[n] = cost_at(n)
        if curve[n].status != 0 or curve[n].cpu > ENOUGH:
            break
    return curve


def finished(curve: Curve) -> dict[int, float]:
    return {n: cost.cpu for n, cost in curve.items() if cost.status == 0}


def exponent(curve: Curve) -> str:
    times = finished(curve)
    start_up = min(times.values(), default=0)
    points = [(n, time - start_up) for n, time in times.items() if time > 1.5 * start_up][-3:]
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
            schemes[name] = climb(partial(certify, name, family), bench.size(ORDERS, (3, 5)))
            yield summary(f"`{name}`", schemes[name], exponent(schemes[name]))
    for name, cost_at in (("interval, enumerated in Python", enumeration), ("cube-free-median, in C++", cpp)):
        baselines[name] = climb(cost_at, range(6, bench.size(32, 12), 2))
        yield summary(name, baselines[name], "exponential")
    plot(schemes, baselines, bench.out / "growth.png")
    yield from ("", "![CPU time against the number of vertices](growth.png)")


def plot(schemes: dict[str, Curve], baselines: dict[str, Curve], path: Path) -> None:
    from matplotlib import colormaps
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 5.5), layout="constrained")
    axes = figure.subplots()
    colours = [*colormaps["tab10"].colors, *colormaps["Dark2"].colors[::-1]]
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
    axes.set_xticks([n for n in ORDERS if n <= axes.get_xlim()[1]])
    axes.set_xticks([], minor=True)
    axes.set_ylim(bottom=0.02)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter("{x:g}")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right center", frameon=False)
    figure.savefig(path, dpi=130)
