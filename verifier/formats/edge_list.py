"""Edge lists and CSV: two names a row. There is no standard, so the first row needs care.

It may be an edge, a heading or a line of counts, and each mistake would give another graph in silence.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from ballpress.schemes.graph import Graph
from ballpress.verifier.formats import nested
from ballpress.verifier.formats.builder import WEIGHTS_IGNORED, Builder, numerals
from ballpress.verifier.formats.source import Found, Line, Position, Source, check_order, natural, quote
from ballpress.verifier.formats.table import Row, column_titled, number_in, rows_of

Edge = tuple[Position, str, str]

_HEADINGS = [
    *[("source", "target"), ("source", "destination"), ("src", "dst"), ("src", "dest"), ("from", "to")],
    *[("fromnodeid", "tonodeid"), ("tail", "head"), ("parent", "child"), ("start", "end"), ("u", "v")],
    *[(f"{word}1", f"{word}2") for word in ("node", "vertex", "id")],
    *[(f"{word}a", f"{word}b") for word in ("node", "vertex")],
]
_SAYS_DIRECTED = re.compile(r"\s*[#%]\s*(directed graph|asym)\b", re.IGNORECASE)
_ADD_HEADING = "put the heading 'source target' above it, with the file's separator"


def read(source: Source, counted: bool = False) -> Iterator[Found]:
    lines = source.all_lines()
    if nested.is_nested(lines):
        for position, rows in nested.tables(source, lines):
            yield position, _graph(source, _plain_edges(source, rows), ())
        return
    rows = [(line, _without_remarks(source, line, cells)) for line, cells in rows_of(source, lines)]
    if not rows:
        return
    vertices: tuple[str, ...] = ()
    if counted or _starts_with_counts(source, rows):
        edges = _plain_edges(source, rows[1:])
        vertices = _counted_vertices(source, rows[0], edges)
    elif columns := _heading(source, rows):
        edges = _headed_edges(source, rows, columns)
    else:
        edges = _plain_edges(source, rows)
    _check_comments(source, lines, edges)
    yield rows[0][0], _graph(source, edges, vertices)


def _graph(source: Source, edges: list[Edge], vertices: tuple[str, ...]) -> Graph:
    builder = Builder(source)
    for name in vertices:
        builder.vertex(None, name)
    both_ways = _lists_both_ways(edges)
    for line, u, v in edges:
        builder.edge(line, u, v, merge=both_ways)
    if both_ways:
        source.note(edges[0][0], "each edge is listed in both directions, and counts once")
    _check_spelling(source, edges)
    return builder.graph()


def _lists_both_ways(edges: list[Edge]) -> bool:
    arcs = {(u, v) for _, u, v in edges}
    return 0 < len(arcs) == len(edges) and all((v, u) in arcs for u, v in arcs)


def _check_spelling(source: Source, edges: list[Edge]) -> None:
    """Names are text, so 1, 01 and 1.0 are three vertices, as are a and A. That is rarely meant."""
    spellings: dict[object, str] = {}
    for name in dict.fromkeys(name for _, *ends in edges for name in ends):
        value = number_in(name) if len(name) < 15 else None
        folded = unicodedata.normalize("NFKC", name).casefold().rstrip(".,;")
        other = spellings.setdefault(folded if value is None else value, name)
        if other != name:
            source.note(None, f"{quote(other)} and {quote(name)} are read as two different vertices")
            return


def _without_remarks(source: Source, line: Position, cells: list[str]) -> list[str]:
    """The cells without a dash between the ends, a comment after them, or networkx's attributes."""
    if len(cells) > 2 and cells[1] in ("->", "<-", "→"):
        raise source.error(line, "the graph is directed")
    if len(cells) > 2 and cells[1] in ("-", "--"):
        del cells[1]
    if len(cells) > 1 and (comment := re.search(r"\s[#%](\s|$)", cells[-1])):
        cells[-1] = cells[-1][: comment.start()].rstrip()
    for i, cell in enumerate(cells[2:], 2):
        if cell.startswith(("#", "%")):
            return cells[:i]
        if cell.startswith("{") and cells[-1].endswith("}"):
            if cell != "{}":
                source.note(line, "the edges' attributes are ignored: distances count edges")
            return cells[:i]
    return cells


def _plain_edges(source: Source, rows: list[Row]) -> list[Edge]:
    for line, cells in rows:
        weighted = len(cells) == 3 and number_in(cells[2].replace(",", ".")) is not None
        if len(cells) != 2 and not weighted:
            raise source.error(line, f"expected two names and at most a weight, found {_shown(cells)}")
        if len(cells) != len(rows[0][1]):
            raise source.error(
                line, f"expected {len(rows[0][1])} cells, as in the first row, found {_shown(cells)}"
            )
    if rows and len(rows[0][1]) == 3:
        source.note(rows[0][0], f"the third column is taken for weights, and {WEIGHTS_IGNORED}")
    return [(line, cells[0], cells[1]) for line, cells in rows]


def _shown(cells: list[str]) -> str:
    return ", ".join(map(quote, cells[:4])) + ", ..." * (len(cells) > 4)


def _heading(source: Source, rows: list[Row]) -> tuple[int, int] | None:
    """The columns of the two ends, if the first row is a heading."""
    line, first = rows[0]
    later = {cell for _, cells in rows[1:] for cell in cells[:2]}
    for titles in _HEADINGS:
        u, v = (column_titled(first, [title]) for title in titles)
        if u is None or v is None:
            continue
        if not later & {first[u], first[v]}:
            return u, v
        if titles == ("u", "v"):  # common names of vertices
            return None
        raise source.error(
            line,
            "this may be a heading or an edge, since its words occur again below; "
            "remove every heading, or move the edge further down",
        )
    if len(first) < 2 or not later or later & set(first[:2]):
        return None
    if all(number_in(cell) is None for cell in first) and all(number_in(cell) is not None for cell in later):
        if len(first) == len(rows[1][1]) == 2:
            source.note(line, f"{_shown(first)} is taken for a heading, not an edge")
            return 0, 1
        raise source.error(
            line, f"expected a heading with the columns source and target, found {_shown(first)}"
        )
    if len(first) == 2:
        source.note(
            line, f"{_shown(first)} is read as an edge that meets no other; if it is a title, remove it"
        )
    return None


def _headed_edges(source: Source, rows: list[Row], columns: tuple[int, int]) -> list[Edge]:
    start, header = rows[0]
    kind, flag = column_titled(header, ["type"]), column_titled(header, ["directed"])
    if others := [quote(title) for i, title in enumerate(header) if i not in columns]:
        source.note(start, f"distances count edges, so these columns are ignored: {', '.join(others)}")
    for line, cells in rows[1:]:
        if not max(columns) < len(cells) <= len(header):
            raise source.error(
                line, f"expected {len(header)} cells, as in the heading, found {_shown(cells)}"
            )
        said = {i: cell.lower() for i, cell in enumerate(cells) if i in (kind, flag)}
        if "directed" in said.values() or (flag in said and said[flag] in ("true", "yes", "1")):
            raise source.error(line, "the graph is directed")
    return [(line, cells[columns[0]], cells[columns[1]]) for line, cells in rows[1:]]


def _starts_with_counts(source: Source, rows: list[Row]) -> bool:
    """Whether the first row is `n m`, or `n` alone, and not an edge."""
    (line, first), rest = rows[0], [cells[:2] for _, cells in rows[1:]]
    counts = [count for count in map(natural, first) if count is not None]
    names = {name for cells in rest for name in cells}
    if len(counts) != len(first) or len(first) > 2 or not rest:
        return False
    if len(first) == 1:
        return True
    n, m = counts
    if _first_vertex(n, names) is None and n != len(names):
        return False
    if m != len(rest):
        if m > len(rest):
            source.note(line, f"this is read as an edge; if it counts {m} edges, the file is cut off")
        return False
    with source.at(line):
        check_order(n)
    reversed_only = _lists_both_ways([(None, cells[0], cells[-1]) for cells in (first, *rest)])
    repeats = first in rest or (first[::-1] in rest and not reversed_only)
    if n == m or repeats or not names & set(first) or len(rows[1][1]) > 2:
        source.note(line, f"this line is taken for the counts of {n} vertices and {m} edges, not for an edge")
        return True
    raise source.error(
        line,
        f"this may be an edge, or count {n} vertices and {m} edges; "
        f"for counts use --format counted-edgelist, and for an edge {_ADD_HEADING}",
    )


def _first_vertex(n: int, names: set[str]) -> int | None:
    """0 or 1, if the names fit n vertices numbered from there."""
    first = 0 if "0" in names else 1
    fits = all(str(v := natural(name)) == name and v is not None and v < first + n for name in names)
    return first if fits else None


def _counted_vertices(source: Source, counts: Row, edges: list[Edge]) -> tuple[str, ...]:
    line, cells = counts
    numbers = [number for number in map(natural, cells) if number is not None]
    if len(numbers) != len(cells) or len(cells) > 2:
        raise source.error(line, f"expected the numbers of vertices and edges, found {_shown(cells)}")
    with source.at(line):
        n = check_order(numbers[0])
    if numbers[1:] not in ([], [len(edges)]):
        raise source.error(line, f"{numbers[1]} edges are declared, but {len(edges)} are listed")
    names = {name for _, *ends in edges for name in ends}
    if (first := _first_vertex(n, names)) is not None:
        return numerals(n, first)
    if len(names) != n:
        raise source.error(line, f"{n} vertices are declared, but the edges name {len(names)}")
    return ()


def _check_comments(source: Source, lines: list[Line], edges: list[Edge]) -> None:
    """A comment may say that the edges are arcs, or be an edge from a name that starts with # or %."""
    names = {name for _, *ends in edges for name in ends}
    for number, line in lines:
        if not line.lstrip().startswith(("#", "%")):
            continue
        if _SAYS_DIRECTED.match(line) and not _lists_both_ways(edges):
            raise source.error(number, "the graph is directed, as this comment says")
        first = re.split(r"[\s,;|]", line.strip())[0]
        if first in names:
            raise source.error(
                number,
                f"this may be a comment or an edge from {quote(first)}; put that name in double quotes",
            )
