"""Lines split into cells, for edge lists, matrices, intervals and concepts alike."""

import csv
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ballpress.verifier.formats.builder import numerals
from ballpress.verifier.formats.file import File, Line, Row, quote, records

GROUP = r"\([^()]*\)|\{[^{}]*\}|\[[^][]*\]"  # a tuple, say, which may be a name with a separator in it
_WORD = re.compile(rf"(?:{GROUP}|\S)+")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])")
_NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d{1,3})?", re.ASCII)


def rows_of(file: File, lines: Sequence[Line]) -> list[Row]:
    """The rows that hold anything, without empty cells at their ends.

    The separator is the one that Excel's `sep=` line names, or else that of the first row.
    """
    first = next(records(lines), (0, ""))[1]
    declared = re.fullmatch(r"sep=([,;\t|]) *", first)
    separator = declared[1] if declared else separator_of(first)
    body = (line for line in records(lines) if not (declared and line[1] == first))
    rows: list[Row] = [(at, cells) for at, line in body if (cells := _split(file, at, line, separator))]
    if rows:
        _check_comments(file, lines, separator, rows)
    if len(rows) > 2 and re.match(r'"|  ', first):
        numbers = tuple(cells[0] for _, cells in rows[1:] if len(cells) == len(rows[0][1]) + 1)
        if numbers in (numerals(len(rows) - 1), numerals(len(rows) - 1, 1)):
            rows[0][1].insert(0, "")  # R's write.table, and printed data frames, give row numbers no title
    return rows


def _check_comments(file: File, lines: Sequence[Line], separator: str, rows: list[Row]) -> None:
    """A row whose first cell starts with # or % must not pass for a comment in silence."""
    width, names = len(rows[0][1]), {cell for _, row in rows for cell in row[:2]}
    for number, line in lines:
        if line.lstrip().startswith(("#", "%")):
            cells = [cell.strip() for cell in line.strip().split(separator.strip(" ") or None)]
            if _SPREADSHEET_ERROR.fullmatch(cells[0]):
                raise file.error(number, f"{quote(cells[0])} is a spreadsheet's error value; correct it")
            if len(cells) == width > 1 and cells[0] == "#" and separator in ",;":
                raise file.error(number, "this may be a comment or a header; call its first column 'id'")
            if cells[0] in names:
                raise file.error(number, "this may be a comment or an edge; put its names in double quotes")
            if len(cells) == width > 1 and re.match(r".\w", cells[0]):
                file.note(number, "a row that starts with # or % is taken for a comment")


def separator_of(line: str) -> str:
    """The first of these that occurs outside quotes and brackets. A blank stands for any white space."""
    bare = re.sub(rf'"[^"]*"|\s\{{.*\}}\s*$|{GROUP}', "x", line.rstrip(" \t,;") or line)
    return next((separator for separator in "\t;,|" if separator in bare), " ")


def _split(file: File, number: int, line: str, separator: str) -> list[str]:
    line = line.rstrip(" \t,;")
    if separator == " " or (separator == "\t" and "\t" not in line.lstrip()):
        if '"' not in line:
            return _WORD.findall(line) if "(" in line or "{" in line else line.split()
        line, separator = " ".join(line.split()), " "
    try:
        quoted = csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True)
        cells = [cell.strip() for cell in (next(quoted) if '"' in line else line.split(separator))]
    except csv.Error as error:
        raise file.error(number, f"badly quoted cells in {quote(line)}: {error}; correct them") from None
    while cells and not cells[-1]:
        cells.pop()
    return cells


def number_in(cell: str) -> float | None:
    """A decimal number's value. Unlike for `float`, words such as nan and inf are not numbers."""
    return float(cell) if _NUMBER.fullmatch(cell) else None


@lru_cache(maxsize=64)
def bit_in(cell: str) -> int | None:
    """0 or 1, as a number or as a truth value."""
    value = {"false": 0, "true": 1}.get(cell.lower(), number_in(cell))
    return None if value not in (0, 1) else int(value == 1)


def shown(cells: Sequence[str]) -> str:
    return ", ".join(map(quote, cells[:4])) + ", ..." * (len(cells) > 4)


def heading(cell: str) -> str:
    """A column's title, without case, blanks and punctuation."""
    return re.sub(r"[\W_]", "", cell.lower())


def picked(file: File, rows: list[Row], columns: Sequence[int], why: str = "") -> list[Row]:
    """The rows below the heading, with only these columns."""
    start, header = rows[0]
    if others := [quote(title) for i, title in enumerate(header) if i not in columns]:
        file.note(start, f"{why}these columns are ignored: {', '.join(others)}")
    for line, cells in rows[1:]:
        if not max(columns) < len(cells) <= len(header):
            raise file.error(line, f"expected {len(header)} cells, found {shown(cells)}; title each column")
    return [(line, [cells[i] for i in columns]) for line, cells in rows[1:]]


def column_titled(header: Sequence[str], titles: Iterable[str]) -> int | None:
    """The column with the first of `titles` that the header has."""
    found = [heading(cell) for cell in header]
    return next((found.index(title) for title in titles if title in found), None)
