"""Signs that rows which pass for a list of edges mean another graph. Each is refused with a way out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import chain, groupby

from ballpress.verifier.formats.builder import Edge, Vertex
from ballpress.verifier.formats.file import File, Line, natural, quote
from ballpress.verifier.formats.table import Row, bit_in, number_in

THREE_COLUMNS = (
    "the rows may be edges with numbers or weights, lists of neighbours, or sources and targets"
    "; write two names a row, or use --format adjacency-list, or for weights --format edgelist"
)
_MISSING = ("NA", "<NA>", "N/A", "#N/A", "NaN", "nan", "None", "null", "NULL")
# What is left of another notation when it is cut into cells.
_NOTATION = r"^([(\[{<][^)\]}>]*|[^(\[{<]*[)\]}>]|[-=>~.…]+|.*[:=,;]|\w+=\d+|\d+ \d+|/[/*].*)$|<-|-[->]|[→↔]"


def checked_vertices(file: File, edges: list[Edge], lines: list[Line]) -> list[Vertex]:
    """The vertices in the order in which they are met. A name that is open to doubt must be in quotes."""
    degrees = Counter(name for _, u, v in edges for name in (u, v))
    places = {name: line for line, *ends in reversed(edges) for name in ends}
    quoted = {text for _, line in lines for _, text in re.findall(r"([\"'])(.*?)\1", line)}
    faults = dict.fromkeys(_unlike_names(degrees, edges), "does not look like a name")
    spellings: dict[object, str] = {}
    for name in degrees:
        plain = "".join(filter(str.isprintable, unicodedata.normalize("NFKC", name))).rstrip(".")
        value = number_in(plain) if len(plain) < 15 else None
        folded = re.sub(r"^'(.+)'$", r"\1", plain.casefold())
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
        or re.search(_NOTATION, name)
        or marks.intersection(name[1:-1])
        or any(part != name and part in degrees for part in re.split(r"[,;:|] *", name))
        or (len(degrees) == 2 * len(edges) and re.fullmatch(r"(\d+|\w) *[- ,/] *(\d+|\w)", name))
        or (among_numbers and (name.lower() in ("n", "m", "graph") or (len(name) > 2 and degrees[name] == 1)))
    ]


def check_weights(file: File, rows: list[Row]) -> None:
    """Refuse three columns of numbers that make as much sense without weights."""
    table = [[cell for cell in cells if cell not in _MISSING] for _, cells in rows]
    thirds = [cells[2] for cells in table if len(cells) == 3]
    if file.detected and len(thirds) == 3 and table == [list(column) for column in zip(*table)]:
        raise file.error(rows[0][0], "this may be a matrix; write 0 and 1 only, or use --format edgelist")
    if file.detected and thirds and len(table) > 1 and all(map(str.isdigit, chain(*table))):
        names = {name for cells in table for name in cells[:2]}
        distinct = len({tuple(cells[:1]) for cells in table}) == len(table)
        if len(thirds) < len(table):
            doubt = distinct and names >= {*thirds} and all(len({*cells}) == len(cells) for cells in table)
        else:
            numbered = distinct and len({*thirds}) > 1 and _may_be_edges([cells[1:] for cells in table])
            titles = table[0] == ["0", "1", "2"] and not any("0" in cells[:2] for cells in table[1:])
            doubt = numbered or titles or (len(table) == 2 and _may_be_edges([*zip(*table)]))
        if doubt:
            raise file.error(rows[0][0], THREE_COLUMNS)
    check_zeros(file, rows, 2)


def _may_be_edges(pairs: Sequence[Sequence[str]]) -> bool:
    """Whether the pairs have no loop, no repeat, and few enough vertices to be connected."""
    edges = {frozenset(pair) for pair in pairs if pair[0] != pair[1]}
    return len(edges) == len(pairs) >= len({name for pair in pairs for name in pair}) - 1


def check_zeros(file: File, rows: list[Row], column: int) -> None:
    """A matrix in long form has a row for each pair, with 0 where there is no edge."""
    values = [(line, bit_in(cells[column])) for line, cells in rows if len(cells) > column]
    zeros = [line for line, value in values if value == 0]
    n = len({name for _, cells in rows for name in cells[column - 2 : column]}) if zeros else 0
    if zeros and (all(value is not None for _, value in values) or 2 * len(rows) >= n * (n - 1)):
        raise file.error(zeros[0], "this 0 may mean no edge; delete the rows that are none, and the column")


def check_one_graph(file: File, rows: list[Row], lines: list[Line]) -> None:
    """Refuse parts that are titled as graphs, or that each start again from the first vertex."""
    cells = dict(rows)
    runs = groupby(lines, lambda line: line[0] in cells)
    parts = [[name for number, _ in run for name in cells[number][:2]] for are_rows, run in runs if are_rows]
    titles = [number for number, line in lines if re.match(r"(?i)\s*[#%]\s*graph\b", line)]
    restarts = all(len(part) > 2 and parts[0][0] in part[:2] for part in parts)
    if file.detected and len(parts) > 1 and (restarts or len(titles) > 1):
        advice = "put each in a file of its own, or for one graph use --format edgelist"
        raise file.error(rows[len(parts[0]) // 2][0], f"another graph may start here; {advice}")
