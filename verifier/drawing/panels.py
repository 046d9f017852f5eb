"""The three views of a trial: the graph, its intervals, and a table of a set system's points."""

from __future__ import annotations

import numpy as np

from ballpress.schemes.graph import Graph
from ballpress.schemes.set_system import SetSystem
from ballpress.schemes.trial import POSITIVE, Trial
from ballpress.verifier.drawing import geometry, marks
from ballpress.verifier.drawing.scene import Scene, Shape, Text, printable, stacked, text_width

PAGE_WIDTH = 430.0
_DIRECTIONS = np.exp(2j * np.pi * (np.arange(24) + 6) / 24)  # upwards first


def graph_panel(trial: Trial, graph: Graph, positions: np.ndarray) -> Scene:
    edges = geometry.edge_array(graph)
    z = _scaled(positions, edges)
    places = [complex(place) for place in z]
    scene: Scene = [
        Shape((places[u], places[v]), "target", width=7)
        for u, v in graph.edges()
        if marks.contains(trial.target, u) and marks.contains(trial.target, v)
    ]
    scene += [Shape((places[u], places[v]), "edge") for u, v in graph.edges()]
    for v, place in enumerate(places):
        scene += marks.vertex(trial, v, place)
    taken = list(places)
    if trial.offender is not None and trial.offender in range(graph.n):
        v = trial.offender
        spots = z[v] + _DIRECTIONS * (marks.RADIUS + marks.ARROW_LENGTH / 2)
        best = _freest(spots, z, edges, taken)
        away = complex(_DIRECTIONS[best])
        scene += marks.arrow(places[v] + away * (marks.RADIUS + 1), away)
        taken.append(spots[best])
    for v in range(graph.n):
        name = printable(graph.name(v))
        outside = marks.RADIUS + 1 if marks.vertex(trial, v, 0) != marks.sign(0, None) else 5
        half = complex(text_width(name) / 2 + 1, 5)
        beyond = np.clip(1.5 * _DIRECTIONS.real, -1, 1) * half.real + 1j * _DIRECTIONS.imag * half.imag
        spots = z[v] + _DIRECTIONS * outside + beyond
        spot = complex(spots[_freest(spots, z, edges, taken[:v] + taken[v + 1 :])])
        scene.append(Text(spot, name))
        taken.append(spot)
    return scene


def _scaled(z: np.ndarray, edges: np.ndarray) -> np.ndarray:
    """Large enough for the marks and names, if that keeps the picture within reason."""
    if len(z) == 1:
        return z
    extent = max(np.ptp(z.real), np.ptp(z.imag))
    nearest = abs(geometry.between_vertices(z)).min()
    wanted = max(3.6 * marks.RADIUS / nearest, (marks.RADIUS + 2) / max(geometry.clearance(z, edges), 1e-9))
    largest = max(110 * len(z) ** 0.5, 2.5 * marks.RADIUS * extent / nearest)
    return z * min(wanted, min(largest, 250 * len(z) ** 0.5) / extent)


def _freest(spots: np.ndarray, z: np.ndarray, edges: np.ndarray, taken: list[complex]) -> int:
    """Which spot is farthest from the edges, the vertices and the labels."""
    to_edges = abs(geometry.from_segments(spots, z[edges[:, 0]], z[edges[:, 1]])[0]).min(1, initial=1e9)
    to_others = abs(spots[:, None] - np.array(taken, dtype=complex)).min(1, initial=1e9) - marks.RADIUS
    return int(np.minimum(np.minimum(to_edges, 13), 2 * to_others).argmax())


def interval_panel(trial: Trial, graph: Graph, intervals: tuple[tuple[int, int], ...]) -> Scene:
    """Each interval after its name and marks, in the first row with room, over a guide at each right end."""
    unit = min(max(PAGE_WIDTH / (2 * graph.n), 6), 24)
    height = 2 * marks.RADIUS + 3
    row_ends: list[float] = []
    scene: Scene = []
    for v in sorted(range(graph.n), key=lambda v: intervals[v]):
        name, (start, end) = printable(graph.name(v)), (unit * rank for rank in intervals[v])
        name_end = start - 2 * marks.RADIUS - 7
        left = name_end - text_width(name)
        row = next((row for row, used in enumerate(row_ends) if used + 10 < left), len(row_ends))
        row_ends[row : row + 1] = [end + (marks.ARROW_LENGTH + 6) * (v == trial.offender)]
        y = -1j * height * row
        bar = (start + y, end + y)
        if marks.contains(trial.target, v):
            scene.append(Shape(bar, "target", width=9))
        scene.append(Shape(bar, "ink", width=1.5))
        scene += [Shape((tip - 3.5j, tip + 3.5j), "ink", width=1) for tip in bar]
        scene += [*marks.vertex(trial, v, start - marks.RADIUS - 5 + y), Text(name_end + y, name, "right")]
        if v == trial.offender:
            scene += marks.arrow(end + 5 + y, 1)
    top, bottom = 0.5j * height, -1j * height * (len(row_ends) - 0.5)
    guides: Scene = [
        Shape((unit * end + top, unit * end + bottom), "guide", width=0.4) for _, end in intervals
    ]
    return guides + scene


def table_panel(trial: Trial, concepts: SetSystem) -> Scene:
    """A column for each point, in bands as wide as a page."""
    bands: list[list[int]] = [[]]
    widths = [
        max(2 * marks.RADIUS + 3, text_width(printable(concepts.name(x))) + 6) for x in range(concepts.n)
    ]
    for x in range(concepts.n):
        if bands[-1] and sum(widths[bands[-1][0] : x + 1]) > PAGE_WIDTH:
            bands.append([])
        bands[-1].append(x)
    return stacked([_band(trial, concepts, band, widths) for band in bands], gap=14)


def _band(trial: Trial, concepts: SetSystem, points: list[int], widths: list[float]) -> Scene:
    step, binary = -1j * (2 * marks.RADIUS + 3), concepts.labels == 2
    rows = [(trial.target, marks.shade)] + (
        [(trial.reconstruction, marks.ring)] if trial.reconstruction else []
    )
    titles = ["point", "sample", "target", "returned"][: 2 + len(rows)]
    scene: Scene = [
        Text(i * step - text_width("returned") - 4, title, "left") for i, title in enumerate(titles)
    ]
    left = 0.0
    for x in points:
        middle, left = left + widths[x] / 2, left + widths[x]
        scene.append(Text(middle, printable(concepts.name(x))))
        scene += marks.sign(middle + step, trial.sample.get(x), x in (trial.code or ()), signs=binary)
        for i, (hypothesis, mark) in enumerate(rows, 2):
            label = hypothesis.labels[x]
            scene += mark(middle + i * step) if binary and label == POSITIVE else []
            scene.append(
                Text(middle + i * step, ("+" if label == POSITIVE else "–") if binary else str(label))
            )
        if x == trial.offender:
            scene += marks.arrow(middle + (len(titles) - 0.5) * step, -1j)
    return [Shape((step / 2, left + step / 2), "edge", width=0.5), *scene]
