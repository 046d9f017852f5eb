"""Concept classes: one concept a line, as a string of digits or as a row of a table."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.formats.file import MAX_VERTICES, File, Note, Position, ignore, open_file, quote
from ballpress.verifier.formats.table import Row, check_names, heading, number_in, rows_of

# Labels are kept in 16 bits, and a number this large is a measurement or an identifier, not a label.
MAX_LABEL = 9_999
_TITLES_OF_ROW_NAMES = ("", "id", "index", "name", "concept", "hypothesis")


def read_concepts(path: str | Path, note: Note = ignore) -> SetSystem:
    """The class in a file, or on standard input for "-". Repeated rows merge."""
    with open_file(path, note) as file:
        lines = file.all_lines()
        rows = rows_of(file, lines)
    names, uncut = None, rows
    digits = bool(rows) and len(rows[0][1]) == 1 and any(map(str.isdigit, rows[0][1][0]))
    if digits:
        rows = [(number, list(" ".join(cells))) for number, cells in rows]
    elif rows:
        names, rows = _take_header(file, rows)
    if not rows:
        raise file.error(max(len(lines), 1), "the class is empty: expected one concept a line, as in 00011")
    n = len(names or rows[0][1])
    if n > MAX_VERTICES:
        raise file.error(rows[0][0], f"{n:,} points are over the limit of {MAX_VERTICES:,}")
    concepts = []
    for number, cells in rows:
        labels = {cell: _label(file, number, cell, cells) for cell in dict.fromkeys(cells)}
        concepts.append([labels[cell] for cell in cells])
        if len(cells) != n:
            first = "the header" if names else f"line {rows[0][0]}"
            raise file.error(number, f"expected {n} labels, as in {first}, found {len(cells)}; correct it")
    if not digits:
        _check_margins(file, uncut, concepts, names or [])
    return SetSystem(concepts, names)


def _take_header(file: File, rows: list[Row]) -> tuple[list[str] | None, list[Row]]:
    """The points' names, if the first row gives them, and the rows of labels."""
    number, first = rows[0]
    words = [cell for cell in first if number_in(cell) is None]
    if not words:
        return None, rows
    if len(first) > 1 and heading(first[0]) in _TITLES_OF_ROW_NAMES and first[0] not in ("+", "-", "?", "*"):
        file.note(number, "the first column is taken for the concepts' names, not for a point")
        rows = [(line, cells[1:]) for line, cells in rows]
    elif len(words) < len(first):
        fault = f"{quote(words[0])} is not a label, and a header that mixes in numbers is not read"
        raise file.error(number, f"{fault}; start every name with a letter")
    check_names(file, number, rows[0][1], "points of the header")
    return rows[0][1], rows[1:]


def _check_margins(file: File, rows: list[Row], concepts: list[list[int]], names: list[str]) -> None:
    """Totals and row numbers look like labels, and would make the class multi-labeled."""
    advice = "delete it, or if it belongs to the class, write each concept as digits, such as 012"
    lines, titles = zip(*((line, cells[0]) for line, cells in rows[-len(concepts) :]))
    if (row := _totals(concepts, titles)) is not None:
        name = f"the row {quote(titles[row])}" if number_in(titles[row]) is None else "this row"
        raise file.error(lines[row], f"{name} may hold totals, not a concept; {advice}")
    columns = [list(column) for column in zip(*concepts)]
    if (column := _totals(columns, names)) is not None:
        raise file.error(lines[0], f"column {column + 1} may hold totals, not a point; {advice}")
    if _are_numbers(columns) or (len(concepts) > 4 and _are_numbers(columns[::-1])):
        raise file.error(lines[0], f"the first or last column may number the rows; {advice}")
    if not names and _are_numbers(concepts):
        raise file.error(lines[0], f"this row may be a header that numbers the points; {advice}")


def _totals(rows: list[list[int]], titles: Sequence[str]) -> int | None:
    """The first or last row, if it has the others' sums and a label above theirs, or a title and either."""
    for i in (len(rows) - 1, 0) if len(rows) > 1 else ():
        others = rows[:i] + rows[i + 1 :]
        titled = bool(titles) and bool(re.fullmatch(r"(grand)?(totals?|sums?|count)", heading(titles[i])))
        if titled + (max(rows[i]) > max(1, *map(max, others))) + (rows[i] == [*map(sum, zip(*others))]) > 1:
            return i
    return None


def _are_numbers(rows: list[list[int]]) -> bool:
    """Whether the first row has a label above all others, and counts up or is long with no label twice."""
    first, *others = rows
    counts = first == [*range(first[0], first[0] + len(first))] or len(set(first)) == len(first) > 4
    return counts and len(first) > 1 and bool(others) and max(first) > max(1, *map(max, others))


def _label(file: File, line: Position, cell: str, row: list[str]) -> int:
    value = number_in(cell)
    if value is None or not 0 <= value <= MAX_LABEL or not value.is_integer() or re.match(r"0\d", cell):
        expected = f"expected 0 for negative, 1 for positive, or another whole number up to {MAX_LABEL:,}"
        raise file.error(line, f"{quote(cell)} in column {row.index(cell) + 1} is not a label: {expected}")
    return int(value)
