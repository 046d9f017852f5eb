"""The open case of a claim that was not proved, as text and as JSON."""

from __future__ import annotations

import os
from typing import Any

from ballpress.encodings.abstract.open_case import OpenCase

SIGNS = {"positive": "+", "negative": "-", "": ""}
CAVEAT = "The lemmas did not exclude this. It need not occur in any graph; a lemma that excludes it may help."


def case_rows(case: OpenCase) -> list[tuple[str, str]]:
    rows = []
    if case.lines:
        lines = (
            f"{os.path.basename(file)}:{line}: `{source}` {outcome}"
            for file, line, source, outcome in case.lines
        )
        rows.append(("open case", "\n".join(line.rstrip() for line in lines)))
    if case.points:
        rows.append(("configuration", "\n".join([*_distances(case), *case.notes, CAVEAT])))
    return rows


def _distances(case: OpenCase) -> list[str]:
    """A row for each vertex, with its names and its sign. A dot is a distance that was left open."""
    cells = [["", *(point.names[0] for point in case.points)]]
    for point in case.points:
        name = f"{' = '.join(point.names)} {SIGNS[point.sign]}"
        cells.append([name, *("." if distance is None else str(distance) for distance in point.distances)])
    first, *widths = (max(map(len, column)) for column in zip(*cells))
    return ["  ".join([name.ljust(first), *map(str.rjust, row, widths)]) for name, *row in cells]


def encode_case(case: OpenCase) -> dict[str, Any]:
    return {
        "lines": [line._asdict() for line in case.lines],
        "vertices": [point._asdict() for point in case.points],
        "notes": case.notes,
    }
