"""Signs that rows which pass for a list of edges mean another graph. Each is refused with a way out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import chain, groupby

from ballpress.verifier.formats.builder import DIRECTED, Edge, Vertex, numerals
from ballpress.verifier.formats.file import File, Line, Position, natural, quote
from ballpress.verifier.formats.table import GROUP, Row, bit_in, heading, number_in

THREE_COLUMNS = (
    "the rows may be edges with numbers or weights, lists of neighbours, or sources and targets"
    "; write two names a row, or use --format adjacency-list, or for weights --format edgelist"
)
_MISSING = ("NA", "<NA>", "N/A", "#N/A", "NaN", "nan", "None", "none", "null", "NULL", "?")
_NUMBERING_TITLES = ("", "id", "index", "key", "directed")
_LABEL_TITLES = (*_NUMBERING_TITLES, "label", "name", "type", "kind", "color", "colour")
_NOT_IGNORED = re.compile(r"graph|network|tree|instance|(source|target)\d")
WEIGHT = re.compile(r"[+-]?[.,]?\d[\d.,]*([eE][+-]?\d+)?|NA|NaN|nan|None|null")
_PAIR = re.compile(rf"{GROUP}|(\d+|\w)[-–](\d+|\w)")
# What is left of another notation when it is cut into cells.
_NOTATION = (
    r"^([(\[{<][^)\]}>]*|[^(\[{<]*[)\]}>]|[-=>~.…]+|.*[:=,;]|\w+=\d+|\d+ \d+|/[/*].*)$|\w//|<-|-[->]|[→↔]"
)


def checked_vertices(file: File, edges: list[Edge], lines: list[Line]) -> list[Vertex]:
    """The vertices in the order in which they are met. A name that is open to doubt must be in quotes."""
    degrees = Counter(name for _, u, v in edges for name in (u, v))
    places = {name: line for line, *ends in reversed(edges) for name in ends}
    quoted = {text for _, line in lines for _, text in re.findall(r"([\"'])(.*?)\1", line)}
    pairs = {name for name in degrees if _PAIR.fullmatch(name)}
    beside_weights = 2 * sum((u in pairs) != (v in pairs) for _, u, v in edges) > len(edges)
    numbers = [name for name in degrees if number_in(name) is not None]
    about_a_weight = file.detected and len(edges) > 2 and all([v] == numbers for _, _, v in edges)
    if about_a_weight or (beside_weights and (file.detected or pairs - quoted)):  # as in (1,2)  1
        advice = "write two names a row, or for such names use double quotes and --format edgelist"
        raise file.error(edges[0][0], f"each row may be a whole edge beside its weight; {advice}")
    faults = dict.fromkeys(_unlike_names(degrees, edges), "does not look like a name")
    if file.detected and [name for name in degrees if name[:1] == "-"] == ["-1"]:
        faults["-1"] = "may mean no vertex, as for the parent of a root"
    if len(edges) > 2 and [edges[-1][2]] == numbers and degrees[numbers[0]] == degrees[edges[-1][1]] == 1:
        faults.setdefault(edges[-1][1], "may be the title of a total")
    spellings: dict[object, str] = {}
    for name in degrees:
        plain = "".join(filter(str.isprintable, unicodedata.normalize("NFKC", name))).rstrip(".")
        value = number_in(plain) if len(plain) < 15 else None
        folded = re.sub(r"^['‘“](.+)['’”]$", r"\1", plain.casefold())
        other = spellings.setdefault(folded if value is None else value, name)
        if other != name:
            file.note(None, f"{quote(other)} and {quote(name)} are read as two different vertices")
            if other.casefold() != name.casefold() and natural(other + name) is None:  # a, A, 1 and 01 differ
                faults[other if name in quoted else name] = f"may be {quote(other)} in another spelling"
    for name in (name for name in faults if name not in quoted):
        advice = "delete or correct it (comments start with ' #'), or put it in double quotes if it is a name"
        raise file.error(places[name], f"{quote(name)} {faults[name]}; {advice}")
    return [(places[name], name, "") for name in degrees]


def _unlike_names(degrees: Counter[str], edges: list[Edge]) -> list[str]:
    """The cells that are more likely notation, a missing value, several names, a title or a comment."""
    words = [name for name in degrees if number_in(name) is None]
    among_numbers = len(words) < min(3, len(degrees) - 1)
    marks = {"#", "%"}.difference(*(u for _, u, _ in edges))
    return [
        name
        for name in words
        if name in _MISSING
        or (name.lower() in ("total", "sum") and degrees[name] == 1)
        or re.search(_NOTATION, name)
        or marks.intersection(name[1:-1])
        or any(part != name and part in degrees for part in re.split(r"[,;:|] *", name))
        or (len(degrees) == 2 * len(edges) and re.fullmatch(r"(\d+|\w) *[- ,/] *(\d+|\w)", name))
        or (among_numbers and (name.lower() in ("n", "m", "graph") or (len(name) > 2 and degrees[name] == 1)))
    ]


def check_weights(file: File, rows: list[Row], counted: bool = False) -> None:
    """Refuse three columns of numbers that make as much sense without weights."""
    table = [[cell for cell in cells if cell not in _MISSING] for _, cells in rows]
    thirds = [cells[2] for cells in table if len(cells) == 3]
    if file.detected and len(thirds) == 3 and table == [list(column) for column in zip(*table)]:
        raise file.error(rows[0][0], "this may be a matrix; write 0 and 1 only, or use --format edgelist")
    if file.detected and thirds and len(table) > 1 and all(map(str.isdigit, chain(*table))):
        names, full = {name for cells in table for name in cells[:2]}, len(thirds) == len(table)
        keyed = len({tuple(cells[:1]) for cells in table}) == len(table) and ({*thirds} != {"1"} or not full)
        gapless = not counted and {*thirds} <= {*numerals(len(names | {*thirds}), "0" not in names), *names}
        lists = gapless and may_be_edges([(cells[0], other) for cells in table for other in cells[1:]])
        numbered = full and len({*thirds}) > 1 and may_be_edges([cells[1:] for cells in table])
        titles = full and table[0] == ["0", "1", "2"] and not any("0" in cells[:2] for cells in table[1:])
        transposed = full and len(table) == 2 and may_be_edges([*zip(*table)])
        if (keyed and (lists or numbered)) or titles or transposed or _lists_neighbours_in_turn(table):
            raise file.error(rows[0][0], THREE_COLUMNS)


def _lists_neighbours_in_turn(table: list[list[str]]) -> bool:
    """Whether row i may hold the neighbours of vertex i."""
    arcs = {(i, int(cell)) for i, cells in enumerate(table) for cell in cells if len(cell) < 9}
    return any(arcs == {(v - first, u + first) for u, v in arcs} for first in (0, 1))


def may_be_edges(pairs: Sequence[Sequence[str]]) -> bool:
    """Whether the pairs have no loop, no repeat, and few enough vertices to be connected."""
    edges = {frozenset(pair) for pair in pairs if pair[0] != pair[1]}
    return len(edges) == len(pairs) >= len({name for pair in pairs for name in pair}) - 1


def check_other_columns(file: File, rows: list[Row], ends: tuple[int, int]) -> None:
    """Beside the ends, a column under a heading must plainly hold weights, labels, or one value."""
    (start, header), body = rows[0], rows[1:]
    for i, title in ((i, heading(cell)) for i, cell in enumerate(header) if i not in ends):
        column = [cells[i] if i < len(cells) else "" for _, cells in body]
        for (line, _), cell in zip(body, map(str.lower, column)):
            if cell == "directed" or (title == "directed" and cell in ("true", "yes", "1")):
                raise file.error(line, DIRECTED)
        if i > max(ends) and title not in _NUMBERING_TITLES:
            check_absent_edges(file, body, ends, i)
        weights = i > max(ends) and all(map(WEIGHT.fullmatch, filter(None, column)))
        labels = title in _LABEL_TITLES or (len({*column}) == len(body) and not {*column} & {"no", "No"})
        plain = (weights or labels) and not _NOT_IGNORED.match(title)
        if file.detected and len({*column}) > 1 and not plain:
            fault = f"the column {quote(header[i])} may tell graphs apart, or say which rows are edges"
            raise file.error(start, f"{fault}; keep one graph's edges, or use --format edgelist to ignore it")


def check_absent_edges(file: File, rows: list[Row], ends: tuple[int, int], column: int) -> None:
    """A matrix in long form has a row for each pair, with 0, NA or nothing where there is no edge."""
    values = [cells[column] if column < len(cells) else "" for _, cells in rows]
    present, n = {*values} - {"", *_MISSING}, len({cells[end] for _, cells in rows for end in ends})
    all_pairs = 2 * len(rows) >= n * (n - 1)
    if present and (all_pairs or None not in map(bit_in, present)):
        for (line, _), value in zip(rows, values):
            if bit_in(value) == 0 or value in _MISSING or (all_pairs and not value):
                fault = f"this {value or 'empty cell'} may mean no edge"
                raise file.error(line, f"{fault}; delete the rows that are none, and the column")


def second_part(rows: list[Row], lines: list[Line], restart: bool) -> Position:
    """Where another graph or class may start, after blank lines or comments.

    The parts must have such titles, or else several rows each, and with `restart` the same first vertex.
    """
    cells = dict(rows)
    runs = groupby((number for number, _ in lines), cells.__contains__)
    parts = [list(run) for are_rows, run in runs if are_rows]
    titles = sum(bool(re.match(r"(?i)\s*[#%]\s*(graph|class)\b", line)) for _, line in lines)
    alike = [part for part in parts if len(part) > 1 and (not restart or rows[0][1][0] in cells[part[0]][:2])]
    several = len(alike) > 1 and (alike == parts or not restart)
    return parts[1][0] if len(parts) > 1 and (several or titles > 1) else None
