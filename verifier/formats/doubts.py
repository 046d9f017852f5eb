"""Signs that rows which pass for a list of edges mean another graph. Each is refused with a way out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from ballpress.verifier.formats.builder import DIRECTED, Edge, Vertex, numerals
from ballpress.verifier.formats.file import File, Line, Row, natural, quote
from ballpress.verifier.formats.table import GROUP, bit_in, heading, number_in

_MISSING = ("NA", "<NA>", "N/A", "#N/A", "NaN", "nan", "None", "none", "null", "NULL", "?")
_NAME_THE_ENDS = "for edges add a heading that calls the columns of the ends source and target"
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
    if _holds_several_vertices(degrees.keys() - (() if file.detected else quoted), edges, file.detected):
        fault = "a cell may hold a whole edge beside its weight, or several neighbours"
        advice = "write two names a row, or for such names use double quotes and --format edgelist"
        raise file.error(edges[0][0], f"{fault}; {advice}")
    for name, fault in chain(_unlike_names(file, degrees, edges), _respellings(file, degrees, quoted)):
        if name not in quoted:
            advice = "delete or correct it (comments start with ' #'), or put it in double quotes"
            raise file.error(places[name], f"{quote(name)} {fault}; {advice}")
    return [(places[name], name, "") for name in degrees]


def _holds_several_vertices(names: set[str], edges: list[Edge], detected: bool) -> bool:
    """As in the rows `(1,2) 1`, in `ab 1` with the same number throughout, and in `a;b c`."""
    pairs = {name for name in names if _PAIR.fullmatch(name)}
    if 2 * sum((u in pairs) != (v in pairs) for _, u, v in edges) > len(edges):
        return True
    numbers = [name for name in names if number_in(name) is not None]
    lists = [parts for name in names if len(parts := re.split(r"[ ,;:|]+", name)) > 1]
    one_weight = len(edges) > 2 and all([v] == numbers for _, _, v in edges)
    return detected and (one_weight or any(map(names.issuperset, lists)))


def _unlike_names(file: File, degrees: Counter[str], edges: list[Edge]) -> Iterator[tuple[str, str]]:
    words = [name for name in degrees if number_in(name) is None]
    among_numbers = len(words) < min(3, len(degrees) - 1)
    numbers = degrees.keys() - words
    total = len(edges) > 2 and numbers == {edges[-1][2]} and degrees[edges[-1][2]] == 1 and edges[-1][1]
    marks = {"#", "%"}.difference(*(u for _, u, _ in edges))
    for name in words:
        if name in _MISSING:
            yield name, "may be a missing value"
        if re.search(_NOTATION, name) or marks.intersection(name[1:-1]):
            yield name, "does not look like a name"
        pair = len(degrees) == 2 * len(edges) and re.fullmatch(r"(\d+|\w) *[- ,/] *(\d+|\w)", name)
        if pair or any(part != name and part in degrees for part in re.split(r"[,;:|] *", name)):
            yield name, "may be several names"
        stray = among_numbers and (len(name) > 2 or name.lower() in ("n", "m"))
        if degrees[name] == 1 and (stray or name == total or name.lower() in ("total", "sum")):
            yield name, "may be a title, or stand beside a total"
    if file.detected and [name for name in degrees if name[:1] == "-"] == ["-1"]:
        yield "-1", "may mean no vertex, as for the parent of a root"


def _respellings(file: File, degrees: Counter[str], quoted: set[str]) -> Iterator[tuple[str, str]]:
    """Such as 2.0 beside 2. A difference in case or in leading zeros is only noted."""
    spellings: dict[object, str] = {}
    for name in degrees:
        plain = "".join(filter(str.isprintable, unicodedata.normalize("NFKC", name))).rstrip(".")
        value = number_in(plain) if len(plain) < 15 else None
        folded = re.sub(r"^['‘“](.+)['’”]$", r"\1", plain.casefold())
        other = spellings.setdefault(folded if value is None else value, name)
        if other != name:
            file.note(None, f"{quote(other)} and {quote(name)} are read as two different vertices")
            if other.casefold() != name.casefold() and natural(other + name) is None:
                yield other if name in quoted else name, f"may be {quote(other)} in another spelling"


def check_weights(file: File, rows: list[Row], counted: bool = False) -> None:
    """Refuse three columns that make as much sense without weights."""
    start, table = rows[0][0], [[cell for cell in cells if cell not in _MISSING] for _, cells in rows]
    thirds = [cells[2] for cells in table if len(cells) == 3]
    words = {tuple(number_in(cell) is None for cell in cells) for cells in table if thirds}
    if words in ({(True, False, False)}, {(False, True, False)}):
        advice = f"{_NAME_THE_ENDS}, and for intervals use --format intervals"
        raise file.error(start, f"the column of words may hold vertices or not; {advice}")
    if file.detected and len(thirds) == 3 and table == [list(column) for column in zip(*table)]:
        raise file.error(start, f"this may be a matrix with entries other than 0 and 1; {_NAME_THE_ENDS}")
    if file.detected and thirds and len(table) > 1 and all(map(str.isdigit, chain(*table))):
        names, full = {name for cells in table for name in cells[:2]}, len(thirds) == len(table)
        keyed = len({tuple(cells[:1]) for cells in table}) == len(table) and ({*thirds} != {"1"} or not full)
        gapless = not counted and {*thirds} <= {*numerals(len(names | {*thirds}), "0" not in names), *names}
        lists = gapless and may_be_edges([(cells[0], other) for cells in table for other in cells[1:]])
        numbered = full and len({*thirds}) > 1 and may_be_edges([cells[1:] for cells in table])
        titles = full and table[0] == ["0", "1", "2"] and not any("0" in cells[:2] for cells in table[1:])
        transposed = full and len(table) == 2 and may_be_edges([*zip(*table)])
        if (keyed and (lists or numbered)) or titles or transposed:
            fault = "the rows may be edges with numbers or weights, or neighbours, or sources and targets"
            raise file.error(start, f"{fault}; {_NAME_THE_ENDS}, and write neighbours as '1: 2 3'")


def check_neighbours_in_turn(file: File, rows: list[Row]) -> None:
    """Refuse rows of which the ith may hold the neighbours of vertex i. A triangle is the same either way."""
    table = [cells for _, cells in rows]
    if len(rows) < 3 or [*map(len, table)] == [2, 2, 2] or any(len({*row}) < len(row) for row in table[1:]):
        return
    for lists, first in ((table, 0), (table, 1), (table[1:] * (natural(table[0][0]) == len(rows) - 1), 1)):
        arcs = {(str(u), v) for u, cells in enumerate(lists, first) for v in cells if v}
        if arcs and all(u != v and (v, u) in arcs for u, v in arcs):
            advice = "write them as a dict such as {0: [1, 2], 1: [0], 2: [0]}; for edges, reorder the rows"
            raise file.error(rows[0][0], f"the rows may list the neighbours of each vertex in turn; {advice}")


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


def check_one_part(file: File, rows: list[Row], lines: list[Line], kind: str) -> None:
    """Refuse parts that have such titles, or several rows each and, for graphs, the same first vertex."""
    cells, first = dict(rows), {*rows[0][1][:1]}
    runs = groupby((number for number, _ in lines), cells.__contains__)
    parts = [list(run) for are_rows, run in runs if are_rows]
    titles = sum(bool(re.match(r"(?i)\s*[#%]\s*(graph|class)\b", line)) for _, line in lines)
    long = [part for part in parts if len(part) > 1]
    alike = kind == "class" or (long == parts and all(first <= {*cells[part[0]][:2]} for part in parts))
    if (len(long) > 1 and alike) or min(titles, len(parts)) > 1:
        advice = "put each in a file of its own, or for one remove the lines between its rows"
        raise file.error(parts[1][0], f"another {kind} may start here; {advice}")
