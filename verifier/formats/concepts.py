"""Concept classes: one concept a line, as a string of digits or as a row of a table."""

from __future__ import annotations

from pathlib import Path

from ballpress.schemes.errors import InputError
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.formats.source import MAX_VERTICES, Note, Source, ignore, open_source, quote
from ballpress.verifier.formats.table import Row, check_names, heading, number_in, rows_of

# Labels are kept in 16 bits, and a number this large is a measurement or an identifier, not a label.
MAX_LABEL = 9_999
_TITLES_OF_ROW_NAMES = ("", "id", "index", "name", "concept", "hypothesis")


def read_concepts(path: str | Path, note: Note = ignore) -> SetSystem:
    """The class in a file, or on standard input for "-". Repeated rows merge."""
    with open_source(path, note) as source:
        lines = source.all_lines()
        rows = rows_of(source, lines)
    names = None
    digits = bool(rows) and len(rows[0][1]) == 1 and any(map(str.isdigit, rows[0][1][0]))
    if digits:
        rows = [(number, list(" ".join(cells))) for number, cells in rows]
    elif rows:
        names, rows = _take_header(source, rows)
    if not rows:
        raise source.error(max(len(lines), 1), "the class is empty: expected one concept a line, as in 00011")
    n = len(names or rows[0][1])
    if n > MAX_VERTICES:
        raise source.error(rows[0][0], f"{n:,} points are over the limit of {MAX_VERTICES:,}")
    concepts = []
    for number, cells in rows:
        with source.at(number):
            labels = {cell: _label(cell, cells) for cell in dict.fromkeys(cells)}
        concepts.append([labels[cell] for cell in cells])
        if len(cells) != n:
            first = "the header" if names else f"line {rows[0][0]}"
            raise source.error(number, f"expected {n} labels, as in {first}, found {len(cells)}")
    if names is None and not digits and _may_be_header(concepts):
        raise source.error(
            rows[0][0],
            "this row may be a header that numbers the points, or a concept with a label that no other has; "
            "delete it, or put a header of names such as x0,x1,x2 above it",
        )
    return SetSystem(concepts, names)


def _take_header(source: Source, rows: list[Row]) -> tuple[list[str] | None, list[Row]]:
    """The points' names, if the first row gives them, and the rows of labels."""
    number, first = rows[0]
    words = [cell for cell in first if number_in(cell) is None]
    if not words:
        return None, rows
    if len(first) > 1 and heading(first[0]) in _TITLES_OF_ROW_NAMES and first[0] not in ("+", "-", "?", "*"):
        source.note(number, "the first column is taken for the concepts' names, not for a point")
        rows = [(line, cells[1:]) for line, cells in rows]
    elif len(words) < len(first):
        raise source.error(
            number,
            f"{quote(words[0])} is not a label, and a header that mixes names and numbers cannot be told "
            "from a mistyped concept; start every name with a letter",
        )
    with source.at(number):
        check_names(rows[0][1], "points of the header")
    return rows[0][1], rows[1:]


def _may_be_header(concepts: list[list[int]]) -> bool:
    first, *others = concepts
    increasing = len(first) > 1 and first == sorted(set(first))
    return increasing and bool(others) and first[-1] > max(1, *map(max, others))


def _label(cell: str, row: list[str]) -> int:
    value = number_in(cell)
    if value is None or not 0 <= value <= MAX_LABEL or not value.is_integer():
        raise InputError(
            f"{quote(cell)} in column {row.index(cell) + 1} is not a label: expected 0 for negative, "
            f"1 for positive, or another whole number up to {MAX_LABEL:,}"
        )
    return int(value)
