"""Concept classes: one concept a line, as a string of digits or as a row of a table."""

import re
from collections.abc import Sequence
from pathlib import Path
from statistics import median_high

from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.formats import brackets, doubts
from ballpress.verifier.formats.file import File, Line, Note, Position, Row, open_file, quote
from ballpress.verifier.formats.table import bit_in, heading, number_in, rows_of, table_lines

# Labels are kept in 16 bits, and a number this large is a measurement or an identifier, not a label.
MAX_LABEL = 9_999
MULTI_LABELED = "# multi-labeled"
_TITLES_OF_ROW_NAMES = ("", "id", "index", "unnamed0", "name", "concept", "hypothesis")
_MARGIN_TITLES = re.compile(r"(grand)?(totals?|sums?|count|size)|id|index|no|nr")
_BIT_STRINGS = r"""["'][01]{2}|\A([^[({]|\b\()*[\[({]\s*["'][01]["'],\s*["'][01]["']\s*[])}]"""  # ["0", "1"]
_IF_LABELS = f"if these are labels, add the line '{MULTI_LABELED}'"
_SETS = f"expected one table of 0 and 1, not sets, masks or strings; write rows like 011, or {_IF_LABELS}"


def read_concepts(path: str | Path, note: Note = None) -> SetSystem:
    """The class in a file, or on standard input for "-". Repeated rows merge."""
    with open_file(path, note) as file:
        lines = table_lines(file)
    declared = any(line.strip(" \t,;").lower() == MULTI_LABELED for _, line in lines)
    uncut = _rows(file, lines, declared)
    names, rows = _take_header(file, uncut, declared) if uncut else (None, [])
    if not rows:
        raise file.error(max(len(lines), 1), "the class is empty: expected one concept a line, as in 00011")
    doubts.check_one_part(file, rows, [line for line in lines if not names or line[1].strip(" ,;")], "class")
    strings = any(re.match(r"\d\w", cell) for _, cells in rows for cell in cells[:1])
    digits = strings and len(names or rows[0][1]) == 1 and not (names and declared)  # as in 011
    if digits:
        names, rows = None, [(number, list(" ".join(cells))) for number, cells in rows]
    n = file.check_order(rows[0][0], len(names or rows[0][1]), "points")
    labels: dict[str, int] = {}
    for number, cells in rows:
        if len(cells) != n:
            advice = "write every 0 (no sets or empty cells)"
            if not names:
                advice += ", and # before a title or count"
            raise file.error(number, f"expected {n} labels, as in the first row, not {len(cells)}; {advice}")
        for cell in sorted({*cells}.difference(labels), key=cells.index):
            labels[cell] = _label(file, number, cell, cells)
            if labels[cell] > 1 and not declared:
                file.note(number, "a label above 1 makes the class multi-labeled")
    concepts = [[*map(labels.__getitem__, cells)] for _, cells in rows]
    if digits and not declared and len(rows) > 2 and _stands_out(concepts, 0, "", may_count=True):
        raise file.error(rows[0][0], f"this row may number the points; delete it, or {_IF_LABELS}")
    if not digits and not declared:
        _check_margins(file, uncut, concepts, names or [])
    sets = len(concepts) > 1 and max(labels.values()) > 1 and all(len({*row}) == n for row in concepts)
    rising = sets and sum(row != sorted(row) for row in concepts) <= (len(concepts) > 3)  # as around a cycle
    bits = (rows[1:] or not names) and all(re.fullmatch(r"1[01]+", cells[0]) for _, cells in rows)
    if not declared and (rising or bits):
        raise file.error(rows[0][0], _SETS)
    file.tell_notes()
    return SetSystem(concepts, names)


def _rows(file: File, lines: list[Line], declared: bool) -> list[Row]:
    text = "".join(line for _, line in lines).rstrip()
    if not text.endswith(("]", ")", "}")) or not brackets.is_bracketed(lines):
        rows = rows_of(file, [(number, line.partition(" # ")[0]) for number, line in lines])
        return rows[1:] if rows and rows[0][1][1:] == ["="] else rows  # MATLAB prints "C ="
    (_, rows), *others = [*brackets.tables(file, lines)] or [(None, [])]
    if len(rows) == 1 and not others and re.search(_BIT_STRINGS, text):
        return [(rows[0][0], [bits]) for bits in rows[0][1]]
    sets = re.search(r"\{[\d\s,]*\}", text) and all(len({*cells}) == len(cells) for _, cells in rows)
    if others or (not declared and (sets or any(None in map(bit_in, cells) for _, cells in rows))):
        raise file.error(None, _SETS)
    return rows


def _take_header(file: File, rows: list[Row], declared: bool) -> tuple[list[str] | None, list[Row]]:
    """The points' names, if the first row gives them, and the rows of labels."""
    number, first = rows[0]
    words = [cell for cell in first if number_in(cell) is None and bit_in(cell) is None]
    mistyped = re.search(r"\d", first[0]) and all(re.match(r"\d\w", cells[0]) for _, cells in rows[1:2])
    if rows[1:] and type(number) is int and first == [*map(str, range(len(first)))]:
        file.note(number, "this row is taken for a concept; delete it if it is pandas' heading")
    if not words or (len(first) == 1 and not declared and mistyped):  # 0x1 above 100 is no title
        return None, rows
    titled = heading(first[0]) in _TITLES_OF_ROW_NAMES and first[0] not in ("+", "-", "?", "*")
    if len(first) > 1 and (titled or (first[0] == "Row" and bit_in(rows[-1][1][0]) is None)):  # MATLAB's
        file.note(number, "the first column is taken for the concepts' names, not for a point")
        if len({(*row,) for _, row in rows if row[0]}) > len({row[0] for _, row in rows if row[0]}):
            raise file.error(number, "a concept has several rows; write one row each, and a column a point")
        rows = [(line, cells[1:]) for line, cells in rows]
    elif len(words) < len(first):
        fault = f"{quote(words[0])} is not a label, and a header that mixes in numbers is not read"
        raise file.error(number, f"{fault}; name the points by words, and the concepts under 'name'")
    if len(set(rows[0][1]) - {""}) < len(rows[0][1]):
        raise file.error(number, "a name of the header is empty or repeats; for labels, write 0 and 1")
    return rows[0][1], rows[1:]


def _check_margins(file: File, rows: list[Row], concepts: list[list[int]], names: list[str]) -> None:
    """Totals and row numbers look like labels, and would make the class multi-labeled."""
    lines, firsts = zip(*((line, cells[0]) for line, cells in rows[-len(concepts) :]))
    columns, doubt = [*zip(*concepts)], f"may hold totals or a numbering; delete it, or {_IF_LABELS}"
    for i in (0, -1):
        if _stands_out(concepts, i, firsts[i], may_count=i == 0 and not names):
            raise file.error(lines[i], f"the row that starts with {quote(firsts[i])} {doubt}")
        if _stands_out(columns, i, names[i] if names else "", may_count=i == 0 or len(concepts) > 4):
            raise file.error(lines[0], f"the {'last' if i else 'first'} column {doubt}")
    largest, line = max(zip(map(max, concepts), lines))
    small = [x for x, column in enumerate(columns) if largest > 2 and median_high(column) < 2]
    rest = [concept[x] for concept in concepts if small and median_high(concept) < 2 for x in small]
    if 3 * len(rest) > len(concepts) * len(columns) and max(rest) < 2:
        raise file.error(line, f"the class is binary but for the row or column of {largest}, which {doubt}")


def _stands_out(table: Sequence[Sequence[int]], i: int, title: str, may_count: bool) -> bool:
    """Whether row i has a label above all others and counts, or has two of the three signs of totals."""
    row, others = list(table[i]), table[:-1] if i else table[1:]
    above = max(row) > 1 and max(row) > max(map(max, others), default=0)
    titled = bool(_MARGIN_TITLES.fullmatch(heading(title)))
    counts = row == [*range(row[0], row[0] + len(row))] or len(set(row)) == len(row) > 4
    totals = (above and titled) or ((above or titled) and row == [*map(sum, zip(*others))])
    return bool(others) and (totals or (above and counts and may_count and len(row) > 1))


def _label(file: File, line: Position, cell: str, row: list[str]) -> int:
    value = bit_in(cell) if cell.isalpha() else number_in(cell)
    if value is None or not 0 <= value <= MAX_LABEL or value % 1 or re.match(r"0\d", cell):
        expected = f"expected 0 for negative, 1 for positive, or another whole number up to {MAX_LABEL:,}"
        raise file.error(line, f"{quote(cell)} in column {row.index(cell) + 1} is not a label: {expected}")
    return int(value)
