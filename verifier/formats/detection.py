"""Which format a file has, where neither its extension nor the user says. Two that fit are an error."""

import re
from contextlib import suppress
from typing import Any

from ballpress.schemes.errors import InputError
from ballpress.verifier.formats import adjacency, brackets, codes, doubts, edge_list
from ballpress.verifier.formats.file import File, Line, Row, natural, records
from ballpress.verifier.formats.intervals import END_TITLES, NAME_TITLES, START_TITLES
from ballpress.verifier.formats.table import bit_in, column_titled, heading, number_in, rows_of, table_lines

# `1: 2 3`, after a caption or not. A word and a colon is a title if no other line has a colon.
_NEIGHBOURS = r"(Graph \d+, order \d+\.\s+|\d+\n\s*|(?![A-Za-z].*\n[^:]+\Z))[^\s:,;{#%]+ *:(\s|;|[\d ]+\n)"
_OPENINGS = {
    "matrix-market": re.compile(r"\s*%+MatrixMarket"),
    "dimacs": re.compile(r"(?:\s*c.*\n)*+\s*p[ \t]+[a-zA-Z]+[ \t]+\d+[ \t]+\d+\n|(e \d+ \d+\n){2}"),
    "pajek": re.compile(r"\*(vertices|network)\b", re.IGNORECASE),
    "dict": re.compile(r'(?s)(?!.*"(nodes|edges)")(\w+ *= *)?(Graph\()?\{\s*[^\n:{}]+:'),
    "node-link": re.compile(r'(\[\s*)?\{\s*"[^"]*"\s*:'),
    "graphml": re.compile(r"<(?!.*[Ss]parse (array|matrix))[?!a-zA-Z]"),
    "gml": re.compile(r'graph\s*\[|(Creator|Version)\s+("|[\d.]+\s+graph\b)'),
    "dot": re.compile(r'(?i)(//.*\s+)*+(/\*|(strict\s+)?(di)?graph(\s+[\w.]+|\s*"[^"]*")?\s*\{)'),
    "listg": re.compile(r"Graph \d+, order \d+\.\n[1-9]\d* \d+\n|(\d+ \d+\n){1,99}\d+ \d+  \d+ \d+\s"),
    "adjacency-list": re.compile(rf"{adjacency.NETWORKX.pattern}|{_NEIGHBOURS}"),
    "matrix": adjacency.CAPTION,
}
_ONE_WORD = re.compile(r"(>>\w+6<<)?;?[^\s,;–—-]*")
_SAYS_EDGES = re.compile(r"\bedges *=\s*\W|Edge|Graph[\[(]|None\)|frozenset|<->|[↔\uf3d4{]|\A[^\[(]*\Z")
_EDGES_OR_INTERVALS = "these may be edges or intervals; use --format edgelist or --format intervals"


def detect(file: File) -> str:
    """The name of the format. What is read to find it is put back, and graph6 is not read far."""
    if file.stream.peek(len(codes.PLANAR)).startswith(codes.PLANAR):
        return "planar_code"
    file.detected = True
    head = file.all_lines(until_record=True)
    first = next(records(head), (0, ""))[1].strip()
    with suppress(InputError):
        if not first or first.startswith((">>", ">A ", ":", "&")) or codes.decode(first).n:
            return "graph6"
    text = "\n".join(line.rstrip() for _, line in records(file.all_lines())).lstrip() + "\n"
    comments = "\n".join(line for _, line in head[:-1]) + "\n"
    openings = (name for name, mark in _OPENINGS.items() if mark.match(text) or mark.match(comments))
    return next(openings, None) or _format_of_table(file, table_lines(file))


def _format_of_table(file: File, lines: list[Line]) -> str:
    start, first = next(((number, line.strip()) for number, line in records(lines)), (0, ""))
    if re.fullmatch(r"[1-9]\d* 0", first) and not any(records(lines[start : start + 1])):
        raise file.error(start, "this may be an edge, or count vertices; use --format edgelist or listg")
    if brackets.is_bracketed(lines):
        return _format_of_brackets(file, lines)
    if any(line.strip() == "#" for _, line in lines[start:]) and _is_tgf(file, lines):
        return "tgf"
    if re.fullmatch(r"# \w+\n((# )?\w+\n)*(?![01]+\s*$)\w+\s*", file.text()):  # no matrix of digits
        raise file.error(1, "this may be igraph's LGL; save it with write_ncol, or else delete the comments")
    if _ONE_WORD.fullmatch(first) and not re.fullmatch(r"\d+|[a-z]{2}|[A-Z]{2}|\w+\|\w{1,3}", first):
        return "graph6"
    _, block = next(adjacency.matrix_blocks(file, lines), (None, []))
    width = max((len(cells) for _, cells in rows_of(file, block[:2])), default=0)
    if _is_matrix(rows_of(file, block[: width + 3])):
        return "matrix"
    doubts.check_neighbours_in_turn(file, rows := rows_of(file, lines[: start + 1000]))
    return "intervals" if rows and _is_model(file, rows) else "edgelist"


def _is_tgf(file: File, lines: list[Line]) -> bool:
    """A line `#` may also be an empty comment among edges."""
    vertices, edges = edge_list.tgf_sections(lines)
    labels = {name: label for _, name, label in vertices}
    ids = [*labels, *(end for _, *ends in edges for end in ends)]
    plain = all(map(str.isdigit, ids)) and all(text == v or not text.isdigit() for _, v, text in vertices)
    fits = bool(edges) and len(labels) == len(vertices) and labels.keys() >= {*edges[0][1:]}
    if (plain and not edges) or (fits and not plain and labels.keys() != {*labels.values()}):
        raise file.error(vertices[0][0], "this may be TGF or edges; use --format tgf or --format edgelist")
    return plain


def _is_matrix(rows: list[Row]) -> bool:
    """Three columns may also be edges with weights, and any number of them edges under a heading."""
    table = [cells for _, cells in rows]
    if all(len(cells) == 1 for cells in table):
        return bool(table) and not any(cells[0].strip("01") for cells in table)
    n, width = len(table) - 1, len(table[-1])
    if width > 2 and width in (n, n + 1) and (not table[0][0] or adjacency.names_of_matrix(rows)):
        entries = [[*map(bit_in, cells[-n:])] for cells in table[1:]]
        if all(None not in row or row[v : v + 1] == [0] for v, row in enumerate(entries)):
            return True
    wide = len(table[0]) > 3 and n != 1 and None not in map(number_in, table[0])  # not sources and targets
    return wide or ((n > 0 or width > 2) and all(None not in map(bit_in, cells) for cells in table))


def _is_model(file: File, rows: list[Row]) -> bool:
    line, header = rows[0]
    start, end = (column_titled(header, words) for words in (START_TITLES, END_TITLES))
    if start is None or end is None or (end, start, len(header)) == (0, 1, 2):
        return False
    ends = [cells[1:3] for _, cells in rows[1:] if len(cells) > 2]
    of_edges = [*map(heading, header[1:3])] == ["start", "end"] and ends[1:] and doubts.may_be_edges(ends)
    if column_titled(header, ["vertex", "interval"] if of_edges else NAME_TITLES) is not None:
        return True
    if all(any(number_in(cell) is not None for cell in cells) for _, cells in rows[1:]):
        raise file.error(line, _EDGES_OR_INTERVALS)
    return False


def _format_of_brackets(file: File, lines: list[Line]) -> str:
    tables = [rows for _, rows in brackets.tables(file, lines)]
    for rows in tables:
        doubts.check_neighbours_in_turn(file, rows)
    line, text = next(records(lines))[0], "\n".join(line for _, line in records(lines))
    if all(len(rows[0][1]) < 2 or _is_matrix(rows[:5]) for rows in tables):
        return "matrix"
    if len(tables[0][0][1]) > 2 and not re.search(r"\([^\[]", text):
        fault = "this is no matrix of 0 and 1, and no list of pairs"
        raise file.error(line, f"{fault}; transpose sources above targets; {doubts.AS_EDGES}")
    pairs: list[Any] = [[*map(number_in, cells)] for rows in tables for _, cells in rows]
    if _SAYS_EDGES.search(text) or any(len(pair) != 2 or None in pair or pair[0] > pair[1] for pair in pairs):
        return "edgelist"
    ends = [end for pair in pairs for end in pair]
    disjoint = all(len({end for _, cells in rows for end in cells}) == 2 * len(rows) for rows in tables)
    square = re.search(r"\[\s*[-+.\d]+\s*,", text) and "array" not in text
    odd = any(natural(end) is None for rows in tables for _, cells in rows for end in cells)
    if (disjoint and "," in text and (square or pairs[1:])) or (square and odd) or any(x % 1 for x in ends):
        file.note(line, "the pairs are taken for intervals; for edges use --format edgelist")
        return "intervals"
    if square or odd or max(ends) - min(ends) >= min(len({*ends}), len(pairs) + 1):  # gaps, or too few edges
        raise file.error(line, _EDGES_OR_INTERVALS)
    file.note(line, "the pairs are taken for edges; for intervals use --format intervals")
    return "edgelist"
