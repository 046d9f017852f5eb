"""The first row of a list of edges, which may be an edge, a heading or a line of counts."""

import re

from ballpress.verifier.formats.builder import WEIGHT_TITLES, Edge, Vertex, lists_both_ways, numerals
from ballpress.verifier.formats.file import File, Position, Row, natural
from ballpress.verifier.formats.table import column_titled, heading, number_in, shown

_HEADINGS = [
    *[("source", "target"), ("source", "destination"), ("src", "dst"), ("src", "dest"), ("from", "to")],
    *[("fromnodeid", "tonodeid"), ("tail", "head"), ("parent", "child"), ("start", "end"), ("u", "v")],
    *[(f"{word}1", f"{word}2") for word in ("node", "vertex", "id", "endnodes")],
    *[(f"{word}a", f"{word}b") for word in ("node", "vertex")],
]
# city1 and city2, or what MATLAB, R and pandas call two or three columns, whatever they hold.
_NUMBERED_TITLES = re.compile(r"([^\W\d]{3,} ?|[VX])1,(?:\1)2|0,1")
THREE_TITLES = re.compile(r",?(Var|V|X)1,(\1)2,(\1)3|,?0,1,2")
_ADD_HEADING = "put a row with the titles source and target above it"


def columns_of_ends(file: File, rows: list[Row], bare: bool) -> tuple[int, int] | None:
    """The columns of the two ends, if the first row is a heading. pandas' is `bare` of blanks and braces."""
    line, first = rows[0]
    skip = 0 if first[0] else 1  # R and pandas give no title to the column that numbers the rows
    later = {cell for _, cells in rows[1:] for cell in cells[skip : skip + 2]}
    for titles in _HEADINGS:
        u, v = (column_titled(first, [title]) for title in titles)
        if u is not None and v is not None:
            if not later & {first[u], first[v]}:
                return u, v
            if titles != ("u", "v"):  # common names of vertices
                advice = "remove every heading, or move the edge further down"
                raise file.error(line, f"this may be a heading or an edge, since its words recur; {advice}")
    ends, rest = first[skip : skip + 2], first[skip + 2 :]
    if first in (["0", "1"], ["0", "1", "2"]) and bare and any(map(str.isdigit, later)):
        if any(cells[:2] == ends for _, cells in rows[1:]):
            file.note(line, "'0,1' is taken for a heading")
            return 0, 1
        if file.detected and "0" not in later and (rest or len(rows) > len(later)):  # or it is a typed tree
            raise file.error(line, f"this may be pandas' heading; delete it, or for an edge {_ADD_HEADING}")
        file.note(line, "'0,1' is taken for an edge, not for pandas' heading")
    if len(ends) < 2 or (later & set(ends) and not skip) or not (later or ends[0] == "Var1"):
        return None
    numeric = {number_in(cell) is not None for cell in later}
    if series := _NUMBERED_TITLES.fullmatch(",".join(ends)):
        titled = not any(re.fullmatch(rf"{series[1] or ''}\d+", name) for name in later)
    else:
        titled = numeric == {True} and not any(re.match(r"[\W\d]*\d", cell) for cell in ends)
    if not titled and not skip:
        file.note(line, f"{shown(ends)} is read as an edge that meets no other; remove it if it is a title")
        return None
    if {*map(heading, rest)} - {*WEIGHT_TITLES} and not THREE_TITLES.fullmatch(",".join(first)):
        advice = "title the columns of the ends source and target, or for a matrix write only 0 and 1"
        raise file.error(line, f"the heading {shown(first)} does not say where the ends are; {advice}")
    file.note(line, f"{shown(ends)} is taken for a heading, not an edge")
    return skip, skip + 1


def starts_with_counts(file: File, rows: list[Row]) -> bool:
    """Whether the first row is `n m`, or `n` alone, and not an edge."""
    (line, first), counts = rows[0], [count for count in map(natural, rows[0][1]) if count is not None]
    if len(counts) != 2 or len(first) != 2 or len(rows) == 1:
        return len(counts) == len(first) == 1 and len(rows) > 1
    (n, m), rest = counts, [cells[:2] for _, cells in rows[1:]]
    names = {name for cells in rest for name in cells}
    if _first_vertex(n, names) is None and n != len(names):
        return False
    if m != len(rest):
        rising = all((natural(cells[0]) or 0) < (natural(cells[-1]) or 0) for cells in rest)
        if n == m or (rising and len(rest) > 1 and m >= n - 1):
            fault = f"this may count {m} edges, but {len(rest)} follow; correct it if so"
            raise file.error(line, f"{fault}, or else {_ADD_HEADING}")
        return False
    reversed_only = lists_both_ways([(None, cells[0], cells[-1]) for cells in (first, *rest)])
    repeats = first in rest or (first[::-1] in rest and not reversed_only)
    if n == m or repeats or not names & set(first) or len(rows[1][1]) > 2:
        file.note(line, f"this line is taken for the counts of {n} vertices and {m} edges, not for an edge")
        return True
    advice = f"for counts use --format counted-edgelist, and for an edge {_ADD_HEADING}"
    raise file.error(line, f"this may be an edge, or count {n} vertices and {m} edges; {advice}")


def counted_vertices(file: File, line: Position, cells: list[str], edges: list[Edge]) -> list[Vertex]:
    """The vertices 0 to n - 1 or 1 to n, or an empty list if the edges give them n other names."""
    if None in map(natural, cells) or len(cells) > 2:
        raise file.error(line, f"expected the numbers of vertices and edges, found {shown(cells)}")
    n, names = file.check_order(line, int(cells[0])), {name for _, *ends in edges for name in ends}
    file.check_count(line, natural(cells[1]) if cells[1:] else None, len(edges))
    if (first := _first_vertex(n, names)) is not None:
        return [(None, name, "") for name in numerals(n, first)]
    file.check_count(line, n, len(names), "vertices")
    return []


def _first_vertex(n: int, names: set[str]) -> int | None:
    """0 or 1, if the names fit n vertices numbered from there."""
    first = 1 if names and "0" not in names else 0
    fits = all(str(v := natural(name)) == name and v is not None and v < first + n for name in names)
    return first if fits else None
