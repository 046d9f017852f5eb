"""Signs that rows which pass for a list of edges mean another graph. Each is refused with a way out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, groupby
from typing import Any

from ballpress.verifier.formats.builder import AS_LISTS, DIRECTED, Edge, Vertex
from ballpress.verifier.formats.file import File, Line, Row, natural, quote
from ballpress.verifier.formats.table import DASH, GROUP, bit_in, heading, number_in

_MISSING = ("NA", "<NA>", "N/A", "n/a", "n.a.", "#N/A", "NaN", "nan", "None", "none", "null", "NULL", "?")
_NUMBERING_TITLES = ("", "id", "index", "key", "directed")
_LABEL_TITLES = (*_NUMBERING_TITLES, "label", "name", "type", "kind", "color", "colour")
_NOT_IGNORED = re.compile(r"graph|network|tree|instance")
_SEVERAL = "may be a whole edge beside its weight, or several neighbours"
AS_EDGES = "for faces, list their edges; for rows 'u v weight' use --format edgelist"
WEIGHT = re.compile(r"[+-]?[.,]?\d[\d.,]*([eE][+-]?\d+)?|NA|NaN|nan|None|null")
_LOOK_ALIKE = str.maketrans("авекмнорстухіοłøđ’‘´`ʼ′", "abekmhopctyxiolod''''''")  # Cyrillic and Greek too
_PAIR = re.compile(rf"{GROUP}|(\d+|\w){DASH}(\d+|\w)")
# What is left of another notation when it is cut into cells.
_NOTATION = r"^([([{<][^)\]}>]*|[^([{<]*[)\]}>]|[-=>~.…]+|.*[:=,;]|.+=\d+|[\d ]+)$|(?<!:)/[/*]|<-|-[->]|[→↔]"


def checked_vertices(file: File, edges: list[Edge], text: str) -> list[Vertex]:
    """The vertices in the order in which they are met. A name that is open to doubt must be in quotes."""
    degrees = Counter(chain.from_iterable(edge[1:] for edge in edges))
    places = {name: edge[0] for edge in reversed(edges) for name in edge[1:]}
    quoted = {name for _, name in re.findall(r"([\"'])(.*?)\1", text)}
    for name, fault in _unlike_names(file, degrees, edges):
        if name not in quoted or (file.detected and fault == _SEVERAL):  # R quotes every cell
            advice = "write one edge a row and ' # ' before a comment, or for one name use double quotes"
            raise file.error(places[name], f"{quote(name)} {fault}; {advice} and --format edgelist")
    check_spellings(file, vertices := [(places[name], name, "") for name in degrees], quoted)
    return vertices


def _unlike_names(file: File, degrees: Counter[str], edges: list[Edge]) -> Iterator[tuple[str, str]]:
    words = [name for name in degrees if number_in(name) is None]
    among_numbers = len(words) < min(3, len(degrees) - 1)
    numbers = degrees.keys() - words
    total = len(edges) > 2 and numbers == {edges[-1][2]} and degrees[edges[-1][2]] == 1 and edges[-1][1]
    marks = {"#", "%"}.difference(*{u for _, u, _ in edges})
    pairs = {*filter(_PAIR.fullmatch, words)}
    beside = pairs and 2 * sum((u in pairs) != (v in pairs) for _, u, v in edges) > len(edges)  # (1,2) 1
    one_weight = len(edges) > 2 and all({v} == numbers for _, _, v in edges)  # ab 1, bc 1, ca 1
    for name in words:
        parts = re.split(r"'?[,;:|] *'?", name.strip("[]{}()'").rstrip(",;:"))
        listed = len(parts) > 1 and (among_numbers or degrees.keys() & parts)
        spaced = " " in name and degrees.keys() >= {*name.split()}
        if listed or (beside and name in pairs) or (file.detected and (one_weight or spaced)):
            yield name, _SEVERAL
        if name in _MISSING or re.fullmatch(r"#[A-Z/0]+[!?]", name):
            yield name, "may be a missing value"
        pair = len(degrees) == 2 * len(edges) and re.fullmatch(rf"(\d+|\w) *({DASH}|[ ,/]) *(\d+|\w)", name)
        if pair or re.search(_NOTATION, name) or marks.intersection(name[1:-1]):
            yield name, "does not look like one name" + ", and may be a whole edge" * bool(pair)
        stray = among_numbers and (len(name) > 2 or name.lower() in ("n", "m"))
        if degrees[name] == 1 and (stray or name == total or name.lower() in ("total", "sum")):
            yield name, "may be a title, or stand beside a total"
    if file.detected and [name for name in degrees if name[:1] == "-"] == ["-1"]:
        yield "-1", "may mean no vertex, as for the parent of a root"


def check_spellings(file: File, vertices: list[Vertex], meant: set[str]) -> None:
    """Refuse 2.0 beside 2, or an accent, unless both are `meant`. Case, 01, * and _ are only noted."""
    spellings: dict[object, str] = {}
    for line, name, _ in vertices:
        plain = unicodedata.normalize("NFKD", name.casefold().translate(_LOOK_ALIKE)).rstrip(".")
        plain = re.sub(r"\*|(?<=\D)_|(?<=[ ,]) |(?<=[a-z])[\u0300-\u036f]+", "", plain)
        plain = re.sub(r"^['“](.+)['”]$", r"\1", "".join(filter(str.isprintable, plain)))
        value = number_in(plain) if len(plain) < 15 else None
        if (other := spellings.setdefault(plain if value is None else value, name)) != name:
            file.note(None, f"{quote(other)} and {quote(name)} are read as two different vertices")
            slight = other.casefold() == name.casefold() or re.fullmatch(r"\d+|.*[_*].*", other + name)
            if not slight and not meant >= {name, other}:
                advice = "spell them alike, or for two vertices quote both (in lists, give both an entry)"
                raise file.error(line, f"{quote(name)} may be {quote(other)} in another spelling; {advice}")


def check_weights(file: File, rows: list[Row]) -> None:
    """Refuse three columns that make as much sense without weights."""
    start, table = rows[0][0], [[cell for cell in cells if cell not in _MISSING] for _, cells in rows]
    words = {tuple(number_in(cell) is None for cell in cells) for cells in table}
    if words in ({(True, False, False)}, {(False, True, False)}):
        advice = "for edges add a heading that calls the ends source and target, or use --format intervals"
        raise file.error(start, f"the column of words may hold vertices or not; {advice}")
    numbers: list[Any] = [[*map(natural, cells)] for cells in table if cells]
    whole = len(numbers) > 1 and None not in chain(*numbers)
    if file.detected and (table == [*map(list, zip(*table))] or (whole and _may_be_vertices(numbers))):
        fault = "the rows may be edges with numbers or weights, neighbours, faces, or rows of a matrix"
        raise file.error(start, f"{fault}; {AS_EDGES}; {AS_LISTS}")


def _may_be_vertices(table: list[list[int]]) -> bool:
    """Whether the rows fit lists of neighbours, edges after a number, sources above targets, or triangles."""
    firsts, rests = [row[0] for row in table], [row[1:] for row in table]
    arcs, used, ends = [(row[0], v) for row in table for v in row[1:]], {*chain(*table)}, {*chain(*rests)}
    gapless = max(used) - min(used) < len(used)
    lists = gapless and len({*firsts}) == len(table) and may_be_edges(arcs)
    if {*map(len, table)} != {3}:
        return lists
    sides = {side for row in table for side in combinations(sorted(row), 2)}
    glued = len(sides) <= 2 * len(table) + 1 or used.intersection(*table)  # along sides, or at one vertex
    faces = gapless and glued and len({frozenset(row) for row in table if len({*row}) == 3}) == len(table)
    falling, weighted = sum(v > w for v, w in rests), may_be_edges([row[:2] for row in table])
    usual = all(u < v for u, v, _ in table) and (len(ends) > len(table) or 1 < falling < len(table) - 1)
    ids = len({*firsts}) == 1 or (not usual and firsts == [*range(firsts[0], firsts[0] + len(table))])
    edges = may_be_edges(rests) and max(ends) - min(ends) < len(ends) and len({w for _, w in rests}) > 1
    transposed = len(table) == 2 and may_be_edges([*zip(*table)])
    return faces or (lists and not (falling and weighted)) or (edges and (ids or not weighted)) or transposed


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


def may_be_edges(pairs: Sequence[Sequence[object]]) -> bool:
    """Whether the pairs have no loop, no repeat, and few enough vertices to be connected."""
    edges = {frozenset(pair) for pair in pairs if pair[0] != pair[1]}
    return len(edges) == len(pairs) >= len({name for pair in pairs for name in pair}) - 1


def check_other_columns(file: File, rows: list[Row], ends: tuple[int, int]) -> None:
    """Beside the ends, a column under a heading must plainly hold weights, labels, or one value."""
    (start, header), body = rows[0], rows[1:]
    stems = {heading(header[end]).rstrip("0123456789") for end in ends} - {"", "id", "var", "v", "x"}
    words = {name for name in {cells[end] for _, cells in body for end in ends} if number_in(name) is None}
    for i, title in ((i, heading(cell)) for i, cell in enumerate(header) if i not in ends):
        column = [cells[i] if i < len(cells) else "" for _, cells in body]
        for (line, _), cell in zip(body, map(str.lower, column)):
            if cell == "directed" or (title == "directed" and cell in ("true", "yes", "1")):
                raise file.error(line, DIRECTED)
        weights = i > max(ends) and all(map(WEIGHT.fullmatch, filter(None, {*column})))
        vertices = not weights and title not in _LABEL_TITLES and (title == "w" or words & {*column})
        if vertices or title.rstrip("0123456789") in stems:
            raise file.error(start, f"the column {quote(header[i])} may hold more ends; write one edge a row")
        if i > max(ends) and title not in _NUMBERING_TITLES:
            check_absent_edges(file, body, ends, i)
        labels = title in _LABEL_TITLES or (len({*column}) == len(body) and not {*column} & {"no", "No"})
        if file.detected and len({*column}) > 1 and (_NOT_IGNORED.match(title) or not (weights or labels)):
            fault = f"the column {quote(header[i])} may tell graphs apart, or say which rows are edges"
            raise file.error(start, f"{fault}; keep only the rows of one graph's edges, and delete it")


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
