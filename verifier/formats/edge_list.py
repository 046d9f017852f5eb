"""Lists of edges: two names a row. What is not plainly that is refused, since it would give another graph."""

import re
from collections.abc import Iterator
from itertools import accumulate

from ballpress.schemes.graph import Graph
from ballpress.verifier.formats import brackets, builder, doubts, headings
from ballpress.verifier.formats.builder import DIRECTED, WEIGHTS_IGNORED, Edge, Vertex, build, lists_both_ways
from ballpress.verifier.formats.file import File, Found, Line, Position, Row, quote, records
from ballpress.verifier.formats.table import column_titled, picked, rows_of, shown, table_lines

_OTHER_TABLES = f"write one edge a row, counts on one line and # before a title, or {builder.AS_LISTS}"
_SAYS_DIRECTED = re.compile(r"(?im)^[ \t]*[#%][ \t]*(directed graph|asym)\b")
_SAYS_COUNT = re.compile(r"(?m)^# Nodes: \d+,? Edges: (\d{1,18})")  # as SNAP's files do
_JOINED = re.compile(r'[^",;|\t]+ [-–—=]+ .*[,;|\t] *\w')  # as in Lyon - Paris, Lille
_DASH = re.compile(r"([^-–—<>]+?) *(<?--?>?|[–—→]) *([^-–—<>]+)")
# These DIMACS and PACE problems' instances are undirected graphs with nothing else in them.
_PROBLEM = re.compile(r"(?ai)p\s+(?:edges?|col|clq|tw|tdp?|ds|vc|cep|tww)\s+(\d{1,18})\s+(\d{1,18})")
_EDGE = re.compile(r"(?a)(?:e\s+)?(\d{1,18})\s+(\d{1,18})(\s+[+-]?\.?\d[\d.eE+-]*)?")


def read(file: File, counted: bool = False) -> Iterator[Found]:
    lines = table_lines(file)
    text = "\n".join(line for _, line in lines)
    if brackets.is_bracketed(lines):
        for position, rows in brackets.tables(file, lines):
            yield position, _graph(file, _plain_edges(file, rows, {}), [], text)
        return
    if not (rows := rows_of(file, lines)):
        return
    dashed = all(len(cells) == 1 or "-" not in cells[0] for _, cells in rows)  # or names hold dashes
    rows = [(line, _without_remarks(file, line, cells, dashed)) for line, cells in rows]
    texts: dict[Position, str] = dict(iter(lines))
    vertices: list[Vertex] = []
    if counted or headings.starts_with_counts(file, rows):
        file.detected = False  # the counts confirm that the rows are edges
        edges = _plain_edges(file, rows[1:], texts)
        vertices = headings.counted_vertices(file, *rows[0], edges)
    elif columns := headings.columns_of_ends(file, rows, bare=not re.search("[ {–-]", texts[rows[0][0]])):
        edges = _headed_edges(file, rows, columns)
    else:
        if file.detected:
            doubts.check_one_part(file, rows, lines, "graph")
        edges = _plain_edges(file, rows, texts)
    yield rows[0][0], _graph(file, edges, vertices, text)


def read_dimacs(file: File) -> Iterator[Found]:
    """DIMACS (`p edge N M`, then `e U V`) and PACE (`p tw N M`, then `U V`), with the vertices 1 to N."""
    lines = [(at, line.strip()) for at, line in records(file.all_lines()) if line.lstrip()[0] != "c"]
    start, first = lines[0] if lines else (1, "")
    if not (problem := _PROBLEM.fullmatch(first)):
        fault = f"expected 'p edge N M' or 'p tw N M', found {quote(first)}"
        raise file.error(start, DIRECTED if re.match(r"p\s+(sp|max|min)\b", first) else fault)
    n, m = file.check_order(start, int(problem[1])), int(problem[2])
    edges: list[Edge] = []
    for number, line in lines[1:]:
        if edge := _EDGE.fullmatch(line):
            edges.append((number, str(int(edge[1])), str(int(edge[2]))))
        elif not re.fullmatch(r"n\s+\S+\s+\S+", line):
            raise file.error(number, f"expected an edge, as in 'e 1 2' or '1 2', found {quote(line)}")
        if not edge or edge[3]:
            file.note(number, WEIGHTS_IGNORED if edge else "the vertices' weights are ignored")
    graph = build(file, [(None, name, "") for name in builder.numerals(n, 1)], edges, merge=True)
    distinct = sum(map(int.bit_count, graph.neighbours)) // 2
    if distinct < len(edges):
        file.note(None, "an edge that is listed again counts once")
    file.check_count(start, m, m if m == distinct else len(edges))
    yield start, graph


def read_tgf(file: File) -> Iterator[Found]:
    """The Trivial Graph Format: a line `id label` for each vertex, a line `#`, and then the edges."""
    vertices, edges = tgf_sections(lines := file.all_lines())
    if any(line.split()[2:] for _, line in [*records(lines)][len(vertices) :]):
        file.note(None, "what follows the two ends of an edge is taken for its label, and ignored")
    yield 1, build(file, vertices, edges, merge=lists_both_ways(edges))


def tgf_sections(lines: list[Line]) -> tuple[list[Vertex], list[Edge]]:
    start = next(records(lines), (0, ""))[0]
    mark = next((number for number, line in lines[start:] if line.strip() == "#"), len(lines))
    parts = [(number, re.findall(r"(\S+)\s*((\S*).*)", line)[0]) for number, line in records(lines)]
    vertices: list[Vertex] = [(at, name, rest.strip()) for at, (name, rest, _) in parts if at <= mark]
    return vertices, [(at, u, v) for at, (u, _, v) in parts if at > mark]


def _graph(file: File, edges: list[Edge], vertices: list[Vertex], text: str) -> Graph:
    if both_ways := lists_both_ways(edges):
        file.note(edges[0][0], "each edge is listed in both directions, and counts once")
    elif comment := _SAYS_DIRECTED.search(text):
        raise file.error(text.count("\n", 0, comment.end()) + 1, f"{DIRECTED}, without this line")
    if (count := _SAYS_COUNT.search(text)) and 2 * int(count[1]) != len(edges):
        file.check_count(None, int(count[1]), len(edges))
    named = doubts.checked_vertices(file, edges, text)
    return build(file, vertices or named, edges, merge=both_ways)


def _without_remarks(file: File, line: Position, cells: list[str], dashed: bool) -> list[str]:
    """The cells without a dash between the ends, a comment after them, or networkx's attributes."""
    if dashed and len(cells) == 1 and (ends := _DASH.fullmatch(cells[0])):
        cells = list(ends.groups())
    if len(cells) > 2 and cells[1] in ("->", "-->", "<-", "→"):
        raise file.error(line, DIRECTED)
    if len(cells) > 2 and cells[1] in ("-", "--", "–", "—", "<->"):
        del cells[1]
    cells[-1] = re.sub(r"\s+[#%](\s.*|$)", "", cells[-1])
    start = next((i for i in range(2, len(cells)) if cells[i].startswith(("{", "#", "%"))), len(cells))
    if (rest := " ".join(cells[start:])).startswith("{"):
        depths = [*accumulate((mark == "{") - (mark == "}") for mark in rest)]
        if depths[-1] or 0 in depths[:-1] or not re.search(r"^\{ *\}|[:=]", rest):
            raise file.error(line, "expected one dict of attributes, at the row's end; write one edge a row")
        if rest != "{}":
            file.note(line, "the edges' attributes are ignored: distances count edges")
    return cells[:start]


def _plain_edges(file: File, rows: list[Row], texts: dict[Position, str]) -> list[Edge]:
    """Either every row has a cell for a weight, which may be empty, or none has."""
    weighted = next((line for line, cells in rows if len(cells) == 3), None)
    for line, cells in rows:
        weight = len(cells) == 3 and doubts.WEIGHT.fullmatch(cells[2])
        if (len(cells) != 2 and not weight) or (" " in cells[0] and _JOINED.match(texts.get(line, ""))):
            fault = f"expected two names and at most a weight, found {shown(cells)}"
            raise file.error(line, f"{fault}; {_OTHER_TABLES}")
        if weighted and not weight and not re.search(r'[\t,;|] *("")? *$', texts.get(line, "")):
            raise file.error(line, f"expected 3 cells, as in line {weighted}; {_OTHER_TABLES}")
    if weighted:
        doubts.check_weights(file, rows)
        doubts.check_absent_edges(file, rows, (0, 1), 2)
        file.note(weighted, f"the third column is taken for weights, and {WEIGHTS_IGNORED}")
    return [(line, cells[0], cells[1]) for line, cells in rows]


def _headed_edges(file: File, rows: list[Row], columns: tuple[int, int]) -> list[Edge]:
    header, table = rows[0][1], picked(file, rows, columns, "distances count edges, so ")
    if headings.THREE_TITLES.fullmatch(",".join(header)):
        doubts.check_weights(file, [(line, cells[columns[0] :]) for line, cells in rows[1:]])
    doubts.check_other_columns(file, rows, columns)
    zeros = {i for _, cells in rows for i in columns if cells[i] == "0"}
    if file.detected and zeros == {column_titled(header, ["parent"])} == {max(columns)}:
        raise file.error(rows[0][0], "the parent 0 may mean none; delete its rows, or give 0 a name")
    return [(line, u, v) for line, (u, v) in table]
