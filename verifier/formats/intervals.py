"""Interval models: a table of closed intervals, or nested lists of [start, end] pairs."""

import re
from collections.abc import Iterator
from decimal import Decimal

from ballpress.schemes.graph import Graph
from ballpress.verifier.formats import brackets
from ballpress.verifier.formats.builder import build
from ballpress.verifier.formats.file import File, Found, Row, quote
from ballpress.verifier.formats.table import column_titled, number_in, picked, rows_of, shown, table_lines

NAME_TITLES = ("name", "vertex", "interval", "label")
START_TITLES = ("start", "left", "begin", "lo", "low", "lower", "min", "l", "lb", "s")
END_TITLES = ("end", "right", "stop", "finish", "hi", "high", "upper", "max", "r", "ub", "e", "f")
# 2,5 is 2.5, but 1,200 may be twelve hundred, and is refused.
_DECIMAL_COMMA = re.compile(r"^([+-]?\d+),(?!\d{3}$)(\d+)$")


def read(file: File) -> Iterator[Found]:
    lines = table_lines(file)
    if brackets.is_bracketed(lines):
        for position, rows in brackets.tables(file, lines):
            yield position, _model(file, rows)
    elif rows := rows_of(file, lines):
        line, header = rows[0]
        start, end = column_titled(header, START_TITLES), column_titled(header, END_TITLES)
        if start is not None and end is not None:
            name = column_titled(header, (*NAME_TITLES, "id", ""))
            rows = picked(file, rows, [start, end] if name is None else [name, start, end])
        yield line, _model(file, rows)


def _model(file: File, rows: list[Row]) -> Graph:
    intervals = []
    points = any("." in cell for _, cells in rows for cell in cells[-2:])  # then no comma is a decimal mark
    for line, cells in rows:
        if len(cells) not in (2, 3) or len(cells) != len(rows[0][1]):
            raise file.error(line, f"expected start, end in every row, or name, start, end: {shown(cells)}")
        if cells[0].lower() in ("total", "sum"):
            raise file.error(line, f"the row {quote(cells[0])} may hold totals; delete or rename it")
        ends = [cell if points else _DECIMAL_COMMA.sub(r"\1.\2", cell) for cell in cells[-2:]]
        if None in map(number_in, ends):
            raise file.error(line, f"the ends {shown(ends)} are not both numbers such as 12 or 0.5")
        start, end = map(Decimal, ends)  # exact, so that rounding cannot make two intervals meet
        if start > end:
            raise file.error(line, f"the interval {quote(', '.join(ends))} ends before it starts")
        intervals.append((start, end))
    vertices = [(line, cells[0] if len(cells) == 3 else str(v), "") for v, (line, cells) in enumerate(rows)]
    return Graph.from_intervals(intervals, build(file, vertices, []).names)  # type: ignore[arg-type]
