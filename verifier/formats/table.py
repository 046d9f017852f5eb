"""Lines split into cells, for edge lists, matrices, intervals and concepts alike."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Sequence

from ballpress.schemes.errors import InputError
from ballpress.verifier.formats.source import Line, Position, Source, quote, records

Row = tuple[Position, list[str]]
"""Where a row is, and its cells."""

_QUOTED_OR_ATTRIBUTES = re.compile(r'"[^"]*"|\s\{.*\}\s*$')
_BRACKETED = re.compile(r"\([^()]*\)")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])")
_NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d{1,3})?", re.ASCII)


def rows_of(source: Source, lines: Sequence[Line]) -> list[Row]:
    """The rows that hold anything, without empty cells at their ends.

    The separator is the one that Excel's `sep=` line names, or else that of the first row.
    """
    rows: list[Row] = []
    separator = None
    for number, line in records(lines):
        if separator is None and (declared := re.fullmatch(r"sep=([,;\t|]) *", line)):
            separator = declared[1]
            continue
        separator = separator or separator_of(line)
        try:
            cells = split(line, separator)
        except InputError as error:
            raise source.error(number, error) from None
        if cells:
            rows.append((number, cells))
    if rows and separator:
        _check_comments(source, lines, separator, len(rows[0][1]))
    return rows


def _check_comments(source: Source, lines: Sequence[Line], separator: str, width: int) -> None:
    """A row whose first cell starts with # or % must not pass for a comment in silence."""
    for number, line in lines:
        if line.lstrip().startswith(("#", "%")):
            cells = [cell.strip() for cell in line.strip().split(separator.strip(" ") or None)]
            if _SPREADSHEET_ERROR.fullmatch(cells[0]):
                raise source.error(number, f"{quote(cells[0])} is a spreadsheet's error value")
            if len(cells) == width > 1 and cells[0] == "#" and separator in ",;":
                raise source.error(number, "this may be a comment or a header; call its first column 'id'")
            if len(cells) == width > 1 and re.match(r".\w", cells[0]):
                source.note(number, "a row that starts with # or % is taken for a comment")


def separator_of(line: str) -> str:
    """The first of these that occurs outside quotes and brackets. A blank stands for any white space."""
    bare = _BRACKETED.sub("x", _QUOTED_OR_ATTRIBUTES.sub("x", line)).rstrip()
    return next((separator for separator in "\t;,|" if separator in bare), " ")


def split(line: str, separator: str) -> list[str]:
    if separator == " " or (separator == "\t" and "\t" not in line.strip()):
        line, separator = " ".join(line.split()), " "
    if '"' in line:
        try:
            cells = next(csv.reader([line.rstrip()], delimiter=separator, skipinitialspace=True, strict=True))
        except csv.Error as error:
            raise InputError(f"badly quoted cells in {quote(line)}: {error}") from None
    else:
        cells = line.split(separator)
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def number_in(cell: str) -> float | None:
    """A decimal number's value. Unlike for `float`, words such as nan and inf are not numbers."""
    return float(cell) if _NUMBER.fullmatch(cell) else None


def heading(cell: str) -> str:
    """A column's title, without case, blanks and punctuation."""
    return re.sub(r"[\W_]", "", cell.lower())


def check_names(names: Sequence[str], what: str) -> None:
    seen = set()
    for name in names:
        if not name:
            raise InputError(f"one of the {what} has no name")
        if name in seen:
            raise InputError(f"two {what} are named {quote(name)}")
        seen.add(name)


def column_titled(header: Sequence[str], titles: Iterable[str]) -> int | None:
    """The column with the first of `titles` that the header has."""
    found = [heading(cell) for cell in header]
    return next((found.index(title) for title in titles if title in found), None)
