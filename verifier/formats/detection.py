"""Which format a file has, where neither its extension nor the user says. Two that fit are an error."""

from __future__ import annotations

import re
from itertools import chain

from ballpress.schemes.errors import InputError
from ballpress.verifier.formats import adjacency, dimacs, intervals, nauty, nested, planar_code
from ballpress.verifier.formats.source import Line, Position, Source, ignore, natural, records
from ballpress.verifier.formats.table import Row, column_titled, number_in, rows_of

_OPENINGS = {
    "graphml": re.compile(r"<[?!\w]"),
    "gml": re.compile(r'graph\s*\[|(Creator|Version)\s+("|[\d.]+\s+graph\b)'),
    "dot": re.compile(r'//|/\*|(strict\s+)?(di)?graph(\s+[\w.]+|\s*"[^"]*")?\s*\{', re.IGNORECASE),
    "adjacency-list": re.compile(r"(Graph \d+, order \d+\.\s+)?[^\s:,;]+ *:(\s|;|$|\d+( \d+)* *\n)"),
    "matrix": adjacency.CAPTION,
}
_PROBLEM_LINE = re.compile(r"\s*p\s+[a-zA-Z]+\s+\d+\s+\d+\s*")
_ONE_WORD = re.compile(r"(>>\w+6<<)?;?[^\s,;]*")


def detect(source: Source) -> str:
    """The name of the format. What is read to find it is put back, and graph6 is not read far."""
    if source.stream.peek(len(planar_code.MAGIC)).startswith(planar_code.MAGIC):
        return "planar_code"
    head = source.all_lines(until_record=True)
    source.lines = chain(head, source.lines)
    first = next(records(head), (0, ""))[1].strip()
    if not first or _is_nauty(first):
        return "graph6"
    lines = source.all_lines()
    source.lines = iter(lines)
    return _format_of(source, first, lines)


def _is_nauty(record: str) -> bool:
    try:
        nauty.decode(record, ignore)
    except InputError:
        return record.startswith((">>", ":", "&"))
    return True


def _format_of(source: Source, first: str, lines: list[Line]) -> str:
    texts = [line for _, line in records(lines)]
    opening = "\n".join(texts[:5]).lstrip()
    if _PROBLEM_LINE.fullmatch(next((text for text in texts if not dimacs.is_comment(text)), "")):
        return "dimacs"
    if nested.is_nested(lines):
        return _format_of_lists(source, lines)
    for name, pattern in _OPENINGS.items():
        if pattern.match(opening):
            return name
    if re.fullmatch("```[a-z0-9]{0,12}", first):
        raise source.error(next(records(lines))[0], "this is a Markdown fence; remove it and the closing one")
    if _ONE_WORD.fullmatch(first) and not first.isdigit() and not re.fullmatch(r"\w+\|\w{1,3}", first):
        return "graph6"
    if len(texts) > 1 and len(texts[1]) > 3 and _is_nauty(texts[1].strip()):
        raise source.error(
            next(records(lines))[0], "expected graph6, as on the next line; start captions with #"
        )
    _, block = next(iter(adjacency.matrix_blocks(source, lines)), (None, []))
    if _is_matrix(rows_of(source, block)):
        return "matrix"
    return "intervals" if _is_model(source, rows_of(source, lines)) else "edgelist"


def _is_matrix(rows: list[Row]) -> bool:
    table = [cells for _, cells in rows]
    if len(table) > 1 and table[0] == [str(len(table) - 1)]:
        del table[0]
    if not table:
        return False
    if adjacency.names_of_matrix(rows):
        return len(table) > 3 or len(table[1]) > 2
    if all(len(cells) == 1 and not cells[0].strip("01") for cells in table):
        return len(table) > 1 or table == [["0"]] or table[0][0].startswith("0")
    width = len(table[0])
    if width > 3 and not table[0][0] and len(table) > 1:  # a matrix whose names do not match
        return all(number_in(cell) in (0, 1) for cells in table[1:] for cell in cells[1:4])
    values = {number_in(cell) for cells in table[: 1 if width > 3 else None] for cell in cells}
    if width > 3:
        return None not in values
    return values <= {0, 1} and width > 1 and (len(table) > 1 or width == 3)


def _is_model(source: Source, rows: list[Row]) -> bool:
    if not rows:
        return False
    line, header = rows[0]
    if None not in (
        column_titled(header, intervals.START_TITLES),
        column_titled(header, intervals.END_TITLES),
    ):
        if column_titled(header, intervals.NAME_TITLES) is not None:
            return True
        if all(any(number_in(cell) is not None for cell in cells) for _, cells in rows[1:]):
            raise _edges_or_intervals(source, line)
    elif all(
        len(cells) == 3 and [number_in(cell) is None for cell in cells] == [True, False, False]
        for _, cells in rows
    ):
        raise _edges_or_intervals(source, line)
    return False


def _format_of_lists(source: Source, lines: list[Line]) -> str:
    tables = list(nested.tables(source, lines))
    if all(_is_matrix(rows) or not rows or len(rows[0][1]) != 2 for _, rows in tables):
        return "matrix"
    models = [[cell for _, cells in rows for cell in cells] for _, rows in tables]
    numeric = {number_in(cell) is not None for ends in models for cell in ends}
    if numeric == {False}:
        return "edgelist"
    fractions = any(natural(cell) is None for ends in models for cell in ends)
    disjoint = all(len(set(ends)) == len(ends) for ends in models)  # as edges, no two would meet
    if numeric == {True} and (fractions or disjoint):
        source.note(tables[0][0], "the pairs are taken for intervals, not edges")
        return "intervals"
    raise _edges_or_intervals(source, tables[0][0])


def _edges_or_intervals(source: Source, line: Position) -> InputError:
    return source.error(line, "these may be edges or intervals; use --format edgelist or --format intervals")
