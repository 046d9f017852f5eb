"""Lines without titles, split into cells, for edge lists, matrices, intervals and concepts alike."""

import csv
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile

from ballpress.verifier.formats.builder import numerals
from ballpress.verifier.formats.file import File, Line, Row, quote, records

GROUP = r"\([^()]*\)|\{[^{}]*\}|\[[^][]*\]"  # a tuple, say, which may be a name with a separator in it
DASH = r"[-\u2010-\u2015\u2212]"
_CELL = re.compile(rf"(?:{GROUP}|\S)+")
_NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d{1,3})?", re.ASCII)
_PRINTED = r"<.*[Ss]parse |\d+ x \d+ sparse |\[,1\]|\[1,\]|EndNodes(\s+Weight)?$"
_LGL = r"\A(?=# \S+\n)(.*\n)+?(\S+)( [\d.]+)?\n(.*\n)*?# \2\n(?!\2 )"  # a neighbour heads a later block
_NOT_READ = {
    r"```|%+MatrixMarket|nodedef>": "Markdown, Matrix Market and GDF are no plain tables; save it as CSV",
    _LGL: "this may be igraph's LGL; save it with write_ncol, or for plain edges delete the comments",
    _PRINTED: "this table is only printed; save it with mmwrite, write.csv or writetable",
    r"(\w+|\([^()]*\)) \{('.*)?\}$": "this may be networkx's multiline adjlist; write two names a row",
}
_PROSE = re.compile(r'(?!Graph \d+, order)"?[^\W\d]{2}[^][{}=<>]*')
_LIKE_A_ROW = re.compile(r"\S+( [\d.]+)+|\w+([,;|\t]\w+)+")
_WORD = re.compile(r"\b[^\W\d]\w*")


def table_lines(file: File) -> list[Line]:
    """The lines of a table, in which the titles have become comments."""
    body = [*records(lines := file.all_lines())]
    head = "".join(f"{line.strip()}\n" for _, line in lines[:100])
    for mark, fault in _NOT_READ.items():
        if found := re.search(f"(?m)^(?:{mark})", head):
            raise file.error(head.count("\n", 0, found.start()) + 1, fault)
    row = body[2 * len(body) // 3][1].partition(" #")[0] if body else ""  # below titles, above totals
    titles = [*takewhile(lambda line: _is_title(line[1], row), body)]
    words = {word for _, line in body[len(titles) :] if titles for word in _WORD.findall(line)}
    for number, title in titles:
        if words.intersection(_WORD.findall(title)) or _LIKE_A_ROW.fullmatch(title):
            raise file.error(number, "this may be a title or a row; put # before it, or write it as a row")
        file.note(number, f"{quote(title)} is taken for a title")
        lines[number - 1] = number, f"# {title}"
    return lines


def _is_title(line: str, row: str) -> bool:
    """Whether the line is text that is neither such a row nor its heading."""
    if not _PROSE.fullmatch(line):
        return False
    words, cells, numeric = line.split(), row.split(), not _WORD.search(row)
    if separator_of(row) != " ":
        return separator_of(line) == " " and (numeric or len(words) > 1)
    numbered = 1 < len(words) == len(cells) - 1 and cells[0] not in ("0", "1")  # R gives these no title
    return numeric and len(words) != len(cells) and not numbered and not _LIKE_A_ROW.fullmatch(line)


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
    names, start = {cell for _, row in rows for cell in row}, next(records(lines))[0]
    named = number_in(rows[-1][1][0]) is None and bit_in(rows[-1][1][0]) is None
    for number, line in sorted({*lines}.difference(records(lines))):
        first, *rest = [*map(str.strip, line.split(separator.strip(" ") or None))] or [""]
        like_a_row = len(rest) == len(rows[0][1]) - 1 > 0 or names >= {*rest}
        new_name = first[1:2].isalnum() and first[1:] not in names and names.intersection(rest[:1])
        labels = first[1:] and number > start and re.fullmatch(r"(?i)([\d.]|true|false)+", "".join(rest))
        doubtful = rest and ((first == "#" and separator in ",;") or (named and (new_name or labels)))
        if (first and first in names) or (like_a_row and doubtful):
            raise file.error(number, "this may be a comment or a row; delete it, or for a row quote the name")
        if like_a_row and first[1:2].isalnum():
            file.note(number, "a row that starts with # or % is taken for a comment")


def separator_of(line: str) -> str:
    """The first of these that occurs outside quotes and brackets. A blank stands for any white space."""
    bare = re.sub(rf'"[^"]*"|\s\{{.*\}}\s*$|{GROUP}', "x", line.rstrip(" \t,;") or line)
    return next((separator for separator in "\t;,|" if separator in bare), " ")


def _split(file: File, number: int, line: str, separator: str) -> list[str]:
    line = line.rstrip(" \t,;")
    if separator == " " or (separator == "\t" and "\t" not in line.lstrip()):
        if '"' not in line:
            return _CELL.findall(line) if "(" in line or "{" in line else line.split()
        line, separator = " ".join(line.split()), " "
    try:
        quoted = csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True)
        cells = [*map(str.strip, next(quoted) if '"' in line else line.split(separator))]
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
