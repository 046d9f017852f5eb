"""Which format a file has, where neither its extension nor the user says. Two that fit are an error."""

import re
from itertools import chain

from ballpress.schemes.errors import InputError
from ballpress.verifier.formats import adjacency, brackets, codes, doubts, edge_list
from ballpress.verifier.formats.file import File, Line, ignore, natural, records
from ballpress.verifier.formats.intervals import END_TITLES, NAME_TITLES, START_TITLES
from ballpress.verifier.formats.table import Row, bit_in, column_titled, heading, number_in, rows_of

_OPENINGS = {
    "dimacs": re.compile(r"(?:\s*c.*\n)*+\s*p[ \t]+[a-zA-Z]+[ \t]+\d+[ \t]+\d+\n|(e \d+ \d+\n){2}"),
    "pajek": re.compile(r"\*(vertices|network)\b", re.IGNORECASE),
    "dict": re.compile(r'(?s)(?!.*"nodes")(\w+ *= *)?(Graph\()?\{\s*([^\s:{(,]+|\([^()]*\))\s*:\s*[\[{s]'),
    "node-link": re.compile(r'(\[\s*)?\{\s*"[^"]*"\s*:'),
    "graphml": re.compile(r"<[?!a-zA-Z]"),
    "gml": re.compile(r'graph\s*\[|(Creator|Version)\s+("|[\d.]+\s+graph\b)'),
    "dot": re.compile(r'(?i)(//.*\s+)*+(/\*|(strict\s+)?(di)?graph(\s+[\w.]+|\s*"[^"]*")?\s*\{)'),
    "listg": re.compile(r"Graph \d+, order \d+\.\n[1-9]\d* \d+\n|(\d+ \d+\n){1,99}\d+ \d+  \d+ \d+\s"),
    "adjacency-list": re.compile(r"(Graph \d+, order \d+\.\s+|\d+\n\s*)?[^\s:,;{]+ *:(\s|;|\d+( \d+)* *\n)"),
    "matrix": adjacency.CAPTION,
}
_ONE_WORD = re.compile(r"(>>\w+6<<)?;?[^\s,;–—-]*")
_EDGES_OR_INTERVALS = "these may be edges or intervals; use --format edgelist or --format intervals"


def detect(file: File) -> str:
    """The name of the format. What is read to find it is put back, and graph6 is not read far."""
    if file.stream.peek(len(codes.PLANAR)).startswith(codes.PLANAR):
        return "planar_code"
    file.detected = True
    head = file.all_lines(until_record=True)
    file.lines = chain(head, file.lines)
    start, first = next(records(head), (0, ""))
    if not first or _is_nauty(first := first.strip()):
        return "graph6"
    lines = file.all_lines()
    file.lines = iter(lines)
    if re.match(r"\s*%+MatrixMarket", comments := "\n".join(line for _, line in head)):
        return "matrix-market"
    if re.match(r"#.*\n# GMT ", comments):  # networkx writes the command and the time
        return "adjacency-list"
    texts = [line.rstrip() for _, line in records(lines)]
    text = "\n".join(texts).lstrip() + "\n"
    if first.startswith("```"):
        raise file.error(start, "this is a Markdown fence; remove it and the closing one")
    if re.match(r"<.*[Ss]parse |\[,1\]|EndNodes(\s+Weight)?$", first):
        raise file.error(start, "this matrix is only printed; save it with mmwrite, write.csv or writetable")
    if opening := next((name for name, pattern in _OPENINGS.items() if pattern.match(text)), None):
        return opening
    if re.fullmatch(r"[1-9]\d* 0", first) and not any(records(lines[start : start + 1])):
        raise file.error(start, "this may be an edge, or count vertices; use --format edgelist or listg")
    if brackets.is_bracketed(lines):
        return _format_of_brackets(file, lines, text)
    if any(line.strip() == "#" for _, line in lines[start:]) and _is_tgf(file, lines):
        return "tgf"
    if _ONE_WORD.fullmatch(first) and not re.fullmatch(r"\d+|[a-z]{2}|[A-Z]{2}|\w+\|\w{1,3}", first):
        return "graph6"
    if len(texts) > 1 and len(texts[1]) > 3 and _is_nauty(texts[1].strip()):
        raise file.error(start, "expected graph6, as on the next line; start captions with #")
    _, block = next(adjacency.matrix_blocks(file, lines), (None, []))
    width = max((len(cells) for _, cells in rows_of(file, block[:2])), default=0)
    if _is_matrix(rows_of(file, block[: width + 3])):
        return "matrix"
    return "intervals" if _is_model(file, rows_of(file, lines[: start + 1000])) else "edgelist"


def _is_nauty(record: str) -> bool:
    try:
        codes.decode(record, ignore)
    except InputError:
        return record.startswith((">>", ">A ", ":", "&"))
    return True


def _is_tgf(file: File, lines: list[Line]) -> bool:
    """A line `#` may also be an empty comment among edges."""
    vertices, edges = edge_list.tgf_sections(lines)
    labels = {name: label for _, name, label in vertices}
    ids = [*labels, *(end for _, *ends in edges for end in ends)]
    plain = all(map(str.isdigit, ids)) and all(text == v or not text.isdigit() for _, v, text in vertices)
    fits = bool(edges) and len(labels) == len(vertices) and labels.keys() >= {*edges[0][1:]}
    if (plain and not edges) or (fits and not plain):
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
    if len(table[0]) > 3:
        return None not in map(number_in, table[0])
    return (n > 0 or width == 3) and all(None not in map(bit_in, cells) for cells in table)


def _is_model(file: File, rows: list[Row]) -> bool:
    line, header = rows[0] if rows else (None, [])
    numeric = [[number_in(cell) is not None for cell in cells] for _, cells in rows]
    titled = all(column_titled(header, titles) is not None for titles in (START_TITLES, END_TITLES))
    ends = [cells[1:3] for _, cells in rows[1:] if len(cells) > 2]
    of_edges = [*map(heading, header[1:3])] == ["start", "end"] and ends[1:] and doubts.may_be_edges(ends)
    if titled and column_titled(header, ["vertex", "interval"] if of_edges else NAME_TITLES) is not None:
        return True
    if all(map(any, numeric[1:])) if titled else set(map(tuple, numeric)) == {(False, True, True)}:
        raise file.error(line, _EDGES_OR_INTERVALS)
    return False


def _format_of_brackets(file: File, lines: list[Line], text: str) -> str:
    """Pairs may be edges or intervals. Where either makes sense, only `[1, 2]` is how intervals look."""
    tables = [rows for _, rows in brackets.tables(file, lines)]
    if all(len(rows[0][1]) not in (2, 3) or _is_matrix(rows[:5]) for rows in tables):
        return "matrix"
    line, table = next(records(lines))[0], [cells for rows in tables for _, cells in rows]
    if len(table[0]) == 3 and not re.search(r"\([^\[]", text):
        raise file.error(line, f"this is no matrix of 0 and 1: {doubts.THREE_COLUMNS}")
    pairs = ([*map(number_in, cells)] for cells in table)
    rising = all(len(ends) == 2 and ends != [None] * 2 and (ends[0] or 0) <= (ends[1] or 0) for ends in pairs)
    if not rising or ", None)" in text:  # None is the label of an edge in Sage
        return "intervals" if _is_model(file, tables[0][:50]) else "edgelist"
    odd = [number_in(cell) or 0 for cells in table for cell in cells if natural(cell) is None]
    disjoint = all(len({end for _, cells in rows for end in cells}) == 2 * len(rows) for rows in tables)
    # Python prints edges as tuples, and their vertices may be -1 or 2.0.
    model = (disjoint and len(table) > 1) or any(end % 1 for end in odd) if "(" in text else disjoint or odd
    listed = re.search(r"(?m)(^|=)\s*(\[\s*)+[\[(][^\])]*,", text)
    if listed and model:
        file.note(line, "the pairs are taken for intervals; for edges use --format edgelist")
        return "intervals"
    if odd or (listed and disjoint) or (re.search(r"(?<!Edge)\[\s*\d+\s*,", text) and "array" not in text):
        raise file.error(line, _EDGES_OR_INTERVALS)
    file.note(line, "the pairs are taken for edges; for intervals use --format intervals")
    return "edgelist"
