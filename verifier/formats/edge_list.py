"""Lists of edges: two names a row. What is not plainly that is refused, since it would give another graph."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from ballpress.schemes.graph import Graph
from ballpress.verifier.formats import brackets, headings
from ballpress.verifier.formats.builder import DIRECTED, WEIGHTS_IGNORED, Edge, Vertex, build, lists_both_ways
from ballpress.verifier.formats.file import File, Found, Line, Position, quote, records
from ballpress.verifier.formats.table import Row, column_titled, number_in, picked, rows_of, shown

_COUNT_TITLES = ("n", "m", "nodes", "vertices", "edges", "order", "size")
_OTHER_TABLES = "other tables need the heading 'source target', or --format adjacency-list"
_SAYS_DIRECTED = re.compile(r"\s*[#%]\s*(directed graph|asym)\b", re.IGNORECASE)
_DASH = re.compile(r"([^-–—<>]+?) *(<?--?>?|[–—→]) *([^-–—<>]+)")
_WEIGHT = re.compile(r"[+-]?[.,]?\d[\d.,]*([eE][+-]?\d+)?|NA|NaN|nan|None|null")
# What is left of another notation when it is cut into cells.
_NOTATION = re.compile(
    r"^([(\[{<][^)\]}>]*|[^(\[{<]*[)\]}>]|[-=>~]+|.*[:=,;]|\w+=\d+|\d+ \d+)$|<-|-[->]|[→↔]"
)


def read(file: File, counted: bool = False) -> Iterator[Found]:
    lines = file.all_lines()
    if brackets.is_bracketed(lines):
        for position, rows in brackets.tables(file, lines):
            yield position, _graph(file, _plain_edges(file, rows, {}), [], lines)
        return
    rows = [(line, _without_remarks(file, line, cells)) for line, cells in rows_of(file, lines)]
    if not rows:
        return
    texts: dict[Position, str] = dict(iter(lines))
    vertices: list[Vertex] = []
    if counted or headings.starts_with_counts(file, rows):
        edges = _plain_edges(file, rows[1:], texts)
        vertices = headings.counted_vertices(file, rows[0], edges)
    elif columns := headings.columns_of_ends(file, rows):
        edges = _headed_edges(file, rows, columns)
    else:
        edges = _plain_edges(file, rows, texts)
    for number, line in lines:
        if "%MatrixMarket" in line:
            raise file.error(number, "this is the banner of Matrix Market; use --format matrix-market")
        if _SAYS_DIRECTED.match(line) and not lists_both_ways(edges):
            raise file.error(number, "the graph is directed, says this comment; if it is not, remove it")
    yield rows[0][0], _graph(file, edges, vertices, lines)


def read_tgf(file: File) -> Iterator[Found]:
    """The Trivial Graph Format: a line `id label` for each vertex, a line `#`, and then the edges."""
    vertices, edges = tgf_sections(file.all_lines())
    yield 1, build(file, vertices, edges, merge=lists_both_ways(edges))


def tgf_sections(lines: list[Line]) -> tuple[list[Vertex], list[Edge]]:
    start = next(records(lines), (0, ""))[0]
    mark = next((number for number, line in lines[start:] if line.strip() == "#"), len(lines))
    parts = [(number, re.findall(r"(\S+)\s*((\S*).*)", line)[0]) for number, line in records(lines)]
    vertices: list[Vertex] = [(at, name, rest.strip()) for at, (name, rest, _) in parts if at <= mark]
    return vertices, [(at, u, v) for at, (u, _, v) in parts if at > mark]


def _graph(file: File, edges: list[Edge], vertices: list[Vertex], lines: list[Line]) -> Graph:
    if both_ways := lists_both_ways(edges):
        file.note(edges[0][0], "each edge is listed in both directions, and counts once")
    first_lines = _first_lines(edges)
    _check_names(file, first_lines, len(edges), lines)
    spellings: dict[object, str] = {}
    for name in first_lines:  # names are text, so 1, 01 and 1.0 differ, as do a and A, which is rarely meant
        value = number_in(name) if len(name) < 15 else None
        folded = unicodedata.normalize("NFKC", name).casefold().rstrip(".,;")
        if (other := spellings.setdefault(folded if value is None else value, name)) != name:
            file.note(None, f"{quote(other)} and {quote(name)} are read as two different vertices")
            break
    vertices = vertices or [(line, name, "") for name, line in first_lines.items()]
    return build(file, vertices, edges, merge=both_ways)


def _first_lines(edges: list[Edge]) -> dict[str, Position]:
    """The names in the order in which they are first met, with the line where each is."""
    lines: dict[str, Position] = {}
    for line, u, v in edges:
        lines.setdefault(u, line)
        lines.setdefault(v, line)
    return lines


def _without_remarks(file: File, line: Position, cells: list[str]) -> list[str]:
    """The cells without a dash between the ends, a comment after them, or networkx's attributes."""
    if len(cells) == 1 and (ends := _DASH.fullmatch(cells[0])):
        cells = list(ends.groups())
    if len(cells) > 2 and cells[1] in ("->", "-->", "<-", "→"):
        raise file.error(line, DIRECTED)
    if len(cells) > 2 and cells[1] in ("-", "--", "–", "—", "<->"):
        del cells[1]
    if "#" in cells[-1] or "%" in cells[-1]:
        cells[-1] = re.sub(r"\s+[#%](\s.*|$)", "", cells[-1])
    for i, cell in enumerate(cells[2:], 2):
        if cell.startswith(("#", "%")):
            return cells[:i]
        if cell.startswith("{") and cells[-1].endswith("}"):
            if cell != "{}":
                file.note(line, "the edges' attributes are ignored: distances count edges")
            return cells[:i]
    return cells


def _plain_edges(file: File, rows: list[Row], texts: dict[Position, str]) -> list[Edge]:
    """Either every row has a cell for a weight, which may be empty, or none has."""
    weighted = next((line for line, cells in rows if len(cells) == 3), None)
    for line, cells in rows:
        weight = len(cells) == 3 and _WEIGHT.fullmatch(cells[2])
        if len(cells) != 2 and not weight:
            fault = f"expected two names and at most a weight, found {shown(cells)}"
            raise file.error(line, f"{fault}; {_OTHER_TABLES}")
        if weighted and not weight and not re.search(r'[\t,;|] *("")? *$', texts.get(line, "")):
            raise file.error(line, f"expected 3 cells, as in line {weighted}; {_OTHER_TABLES}")
    if weighted:
        (first, second, *_), seconds = rows[0][1], {cells[1] for _, cells in rows}
        if first.isdigit() and len(seconds) == 1 and number_in(second) is None:
            raise file.error(weighted, f"{quote(second)} may join two ends; remove it, or add a heading")
        file.note(weighted, f"the third column is taken for weights, and {WEIGHTS_IGNORED}")
    return [(line, cells[0], cells[1]) for line, cells in rows]


def _headed_edges(file: File, rows: list[Row], columns: tuple[int, int]) -> list[Edge]:
    for title, values in (("type", ["directed"]), ("directed", ["directed", "true", "yes", "1"])):
        if (column := column_titled(rows[0][1], [title])) is not None:
            for line, cells in rows[1:]:
                if column < len(cells) and cells[column].lower() in values:
                    raise file.error(line, DIRECTED)
    return [(line, u, v) for line, (u, v) in picked(file, rows, columns, "distances count edges, so ")]


def _check_names(file: File, first_lines: dict[str, Position], edges: int, lines: list[Line]) -> None:
    """Refuse cells that are more likely a piece of notation, a whole edge or a count than a name."""
    words = [name for name in first_lines if number_in(name) is None]
    quoted: set[str] = set()
    for name in words:
        whole_edge = len(first_lines) == 2 * edges and re.fullmatch(r"(\d+|\w) *[- ,/] *(\d+|\w)", name)
        count = len(words) < min(3, len(first_lines) - 2) and name.lower() in _COUNT_TITLES
        if whole_edge or count or _NOTATION.search(name):
            quoted = quoted or {text for _, line in lines for _, text in re.findall(r"([\"'])(.*?)\1", line)}
            if name not in quoted:
                advice = "write two names for each edge, and put it in double quotes if it is one"
                raise file.error(first_lines[name], f"{quote(name)} does not look like a name; {advice}")
