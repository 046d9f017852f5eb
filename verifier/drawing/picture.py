"""A trial's whole picture: its views, a legend of the marks that occur, and what is wrong."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph, Instance
from ballpress.schemes.trial import NEGATIVE, POSITIVE, Hypothesis, Reason, Trial
from ballpress.verifier.drawing import marks, panels
from ballpress.verifier.drawing.scene import Scene, Text, bounds, printable, stacked
from ballpress.verifier.drawing.style import Style

# Beyond these nothing can be read in a picture, and laying it out takes minutes.
MAX_VERTICES = 1_000
MAX_EDGES = 10_000
# A small interval graph is also drawn as a graph. A larger one is too dense for that to help.
_BOTH_VIEWS_UP_TO = 12
_LINE_HEIGHT = 12


def scene_of(trial: Trial, style: Style) -> Scene:
    if trial.reason is Reason.OVERLOADED:
        runs = [replace(run, target=Hypothesis(run.target.labels)) for run in trial.samples]
        views: list[Scene] = []
        for number, run in enumerate(runs, 1):
            views += [_paragraph(f"sample {number}", 0, width=76), *_views(run, style)]
        legend = _legend(runs[0])
    else:
        views, legend = _views(trial, style), _legend(trial)
    caption = _paragraph(_caption(trial), 0, width=76)
    return stacked([*views, legend if style.legend else [], caption if style.caption else []], gap=14)


def _views(trial: Trial, style: Style) -> list[Scene]:
    instance = trial.instance
    _check_size(instance.n, MAX_VERTICES, "vertices or points")
    if not isinstance(instance, Graph):
        return [panels.table_panel(trial, instance)]
    views = []
    if instance.intervals is None or instance.n <= _BOTH_VIEWS_UP_TO or style.positions is not None:
        _check_size(len(instance.edges()), MAX_EDGES, "edges")
        views.append(panels.graph_panel(trial, instance, style.places(instance)))
    if instance.intervals is not None:
        views.append(panels.interval_panel(trial, instance, instance.intervals))
    return views


def _check_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise InputError(f"a picture shows at most {limit:,} {what}, and this one would have {size:,}")


def _legend(trial: Trial) -> Scene:
    """Two columns, each entry a row or more high."""
    entries = list(_entries(trial))
    scene: Scene = []
    for part in (entries[:4], entries[4:]):
        rows = [mark + _paragraph(words, marks.RADIUS + 6, width=30) + marks.room() for mark, words in part]
        scene += stacked(rows, gap=2, left=bounds(scene)[1].real + 16 if scene else 0)
    return scene


def _entries(trial: Trial) -> Iterator[tuple[Scene, str]]:
    instance = trial.instance
    if isinstance(instance, Graph) or instance.labels == 2:
        yield marks.sign(0, POSITIVE), "positive"
        yield marks.sign(0, NEGATIVE), "negative"
    else:
        yield (
            marks.sign(0, next(iter(trial.sample.values()), 0), signs=False),
            "in the sample, with its label",
        )
    yield marks.sign(0, None), "not in the sample"
    if trial.code is not None:
        info = f"; side information {trial.info}" if trial.info else ""
        yield marks.sign(0, None, kept=True), f"kept: {_names(instance, trial.code) or 'nothing'}{info}"
    if isinstance(instance, Graph):
        yield from _hypothesis(instance, "target", trial.target, marks.shade)
        if trial.reconstruction:
            yield from _hypothesis(instance, "returned", trial.reconstruction, marks.ring)
    if trial.offender is not None:
        what = "vertex" if isinstance(instance, Graph) else "point"
        yield marks.arrow(-8, 1), f"offending {what}: {_names(instance, [trial.offender])}"


def _hypothesis(
    instance: Instance, role: str, hypothesis: Hypothesis, mark: marks.Mark
) -> Iterator[tuple[Scene, str]]:
    radius = "" if hypothesis.radius is None else f", radius {hypothesis.radius:g}"
    empty = "" if hypothesis.vertices else " (empty)"
    yield mark(0, False), f"{role} {'ball' if hypothesis.centre else 'set'}{radius}{empty}"
    if hypothesis.centre:
        edge = "the edge " if len(hypothesis.centre) > 1 else ""
        yield mark(0, True), f"its centre: {edge}{_names(instance, hypothesis.centre)}"


def _names(instance: Instance, vertices: Iterable[int | None]) -> str:
    """A faulty code may hold numbers that are no vertices."""
    return ", ".join(
        "(empty)" if v is None else instance.name(v) if v in range(instance.n) else str(v) for v in vertices
    )


def _caption(trial: Trial) -> str:
    if trial.reason is None:
        return "This run passes."
    return f"Fails ({trial.reason}){': ' if trial.detail else '.'}{' '.join(trial.detail.split())}"


def _paragraph(words: str, at: complex, width: int) -> Scene:
    lines = textwrap.wrap(
        printable(words),
        width,
        break_long_words=False,
        break_on_hyphens=False,
        max_lines=12,
        placeholder=" ...",
    )
    return [Text(at - 1j * _LINE_HEIGHT * i, line, "left") for i, line in enumerate(lines)]
