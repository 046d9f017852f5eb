"""Adjacency matrices and lists, as the House of Graphs, nauty's `showg` and spreadsheets write them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, compress, islice

from ballpress.schemes.graph import Graph
from ballpress.verifier.formats import brackets, doubts
from ballpress.verifier.formats.builder import AS_LISTS, Edge, build, not_simple, numerals
from ballpress.verifier.formats.file import File, Found, Line, Row, natural, quote, records
from ballpress.verifier.formats.headings import counted_vertices
from ballpress.verifier.formats.table import bit_in, number_in, rows_of, table_lines

CAPTION = re.compile(r"Graph \d+, order (\d{1,18})\.")
NETWORKX = re.compile(r"#.*\n# GMT ")  # its adjlist opens with the command and the time
_ORDER = re.compile(r"([1-9]\d{0,4})")
_SHORT_NAME = re.compile(r"\d+|[a-zA-Z]\d*")  # a longer word may be half of a name, so it needs a row
_INVARIANT = re.compile(r"[A-Za-z][^:]*:.*")


def blocks(file: File, lines: list[Line]) -> Iterator[tuple[int | None, list[Line]]]:
    """The order that a caption or a lone number gives, and the lines up to the next caption or blank line."""
    block: list[Line] = []
    order, caption_line = None, 0
    for number, line in [*lines, (0, "")]:
        complete = not block if order is None else len(block) >= order
        caption = CAPTION.fullmatch(line.strip()) or (complete and _ORDER.fullmatch(line.strip()))
        if not caption and line.strip(" \t,;"):
            block += [] if line.rstrip().endswith(" =") else records([(number, line)])  # MATLAB prints "A ="
            continue
        if block:
            yield order, block
            order, block = None, []
        elif order is not None and (caption or not number):
            raise file.error(caption_line, "no graph follows this caption; is the file cut off?")
        if caption:
            order, caption_line = file.check_order(number, int(caption[1])), number


def matrix_blocks(file: File, lines: list[Line]) -> Iterator[tuple[int | None, list[Line]]]:
    """Blank lines part matrices, unless the file has only the rows of one, with its header."""
    whole = list(records(lines))
    single = {len(cells) for _, cells in rows_of(file, whole[:3])} == {len(whole)}
    return iter([(None, whole)]) if single else blocks(file, lines)


def read_matrices(file: File) -> Iterator[Found]:
    lines = table_lines(file)
    if brackets.is_bracketed(lines):
        for position, rows in brackets.tables(file, lines):
            yield position, _from_matrix(file, rows, ())
        return
    for order, block in matrix_blocks(file, lines):
        if _are_invariants(file, block) or not (rows := rows_of(file, block)):
            continue
        start = rows[0][0]
        if names := names_of_matrix(rows):
            rows = [(line, cells[len(rows[1][1]) > len(names) :]) for line, cells in rows[1:]]
        elif not rows[0][1][0]:
            fault = "the rows of a matrix must have the columns' names, in order"
            raise file.error(start, f"{fault}; or list edges")
        elif all(len(cells) == 1 and number_in(cells[0]) is not None for _, cells in rows):
            rows = [(line, list(cells[0])) for line, cells in rows]
        yield start, _from_matrix(file, rows, names or numerals(order or 0))


def names_of_matrix(rows: list[Row]) -> Sequence[str] | None:
    """The vertices' names, if the first row gives them: alone, or with a first column that agrees."""
    if len(rows) < 3:
        return None
    header, body = rows[0][1], [cells for _, cells in rows[1:]]
    n, column = len(body), tuple(cells[0] for cells in body)
    top = tuple(header[1:] if len(header) > n and number_in(header[0]) is None else header)
    if len(body[0]) == n + 1 == len(top) + 1:
        if column == top or top == tuple(f"V{v}" for v in numerals(n, 1)):  # R's titles for unnamed columns
            return column
        row_numbers = not header[0] and column in (numerals(n), numerals(n, 1))
        return top if row_numbers and not any(map(str.isdigit, top)) else None
    titled = len(header) == len(body[0]) == n and None in map(bit_in, header)
    return header if titled and None not in map(bit_in, body[0]) else None


def _from_matrix(file: File, rows: list[Row], names: Sequence[str]) -> Graph:
    n = file.check_order(rows[0][0], len(names or rows[0][1]))
    names, lists = names or numerals(n), []
    for line, cells in rows:
        if None in (bits := [*map(bit_in, cells)]):
            fault = f"{quote(cells[bits.index(None)])} in column {bits.index(None) + 1} is not 0 or 1"
            raise file.error(line, f"{fault}; remove weights, {AS_LISTS}")
        file.check_count(line, n, len(cells), "columns")
        lists.append([*compress(names, bits)])
    if len(rows) != n:
        advice = "add what is cut off, part two matrices by a blank line, or turn incidences into edges"
        raise file.error(rows[-1][0], f"a matrix with {n} columns has {len(rows)} rows; {advice}")
    return from_lists(file, [(line, [name, *listed]) for (line, _), name, listed in zip(rows, names, lists)])


def read_lists(file: File) -> Iterator[Found]:
    """Lists have each edge at both ends, or at one if the file is one graph. networkx writes no colons."""
    lines, numbered = file.all_lines(), False
    if not any(re.match(r"\s*[^\s:]+ *:", line) for _, line in records(lines)):
        command = 1 if NETWORKX.match(file.text()) else 0
        if rows := rows_of(file, table_lines(file)[command:]):
            named = not all(cell.isdigit() for _, cells in rows for cell in cells)
            yield rows[0][0], from_lists(file, rows, "same", whole=named or bool(command))
        return
    for order, block in (parts := [*blocks(file, lines)]):
        if numbered and _are_invariants(file, block):
            continue
        rows = _entries(file, block)
        entries, listed = {cells[0] for _, cells in rows}, {v for _, cells in rows for v in cells[1:]}
        start, numbered = rows[0][0], all(map(str.isdigit, entries))
        file.check_count(start, order, len(rows), "vertices")
        if len(parts) > 1 and not order and listed - entries:
            fault = f"a blank line ends this graph, in which {quote(min(listed - entries))} has no entry"
            raise file.error(start, f"{fault}; remove blank lines within a graph, or add the entry")
        alike = len({*map(str.isdigit, entries | listed)}) == 1  # no title or weight
        cut = not file.last_line_ended and not any(cells[0] in listed and cells[1:] for _, cells in rows)
        whole = cut or not all(map(_SHORT_NAME.fullmatch, entries | listed))
        ends = "same" if alike and not order and len(parts) == 1 else "both"
        yield start, from_lists(file, rows, ends, whole)


def from_lists(file: File, rows: list[Row], ends: str = "both", whole: bool = True) -> Graph:
    """Each row is a vertex and its neighbours. Unless `whole`, lists with each edge once may omit a row.

    Edges are listed at "both" `ends`, or all at the "same" number of ends, or at "any", as Sage allows.
    """
    vertices, entries = [(line, cells[0], "") for line, cells in rows], {cells[0] for _, cells in rows}
    arcs = {(cells[0], v): line for line, cells in rows if ends != "both" for v in cells[1:]}
    half = ends == "any" or (ends == "same" and not any((v, u) in arcs for u, v in arcs))
    if half and not whole and (others := {v: (at, v, "") for (_, v), at in arcs.items() if v not in entries}):
        vertices += others.values()
        doubts.check_spellings(file, vertices, entries)
        file.note(None, f"vertices such as {quote(min(others))} have no entry; check that no row is lost")
    graph = build(file, vertices, ((at, cells[0], v) for at, cells in rows for v in cells[1:]), merge=True)
    for (line, (u, *listed)), neighbours in zip(rows, graph.neighbours):
        if len({*listed}) < len(listed):
            raise file.error(line, not_simple(u, Counter(listed).most_common()[0][0]))
        if len(listed) < neighbours.bit_count() and not half:
            line, v = next((at, cells[0]) for at, cells in rows if u in cells[1:] and cells[0] not in listed)
            arc = f"{quote(v)} has the neighbour {quote(u)}, but not the other way round"
            raise file.error(line, f"the graph is directed or cut off: {arc}; list it at both ends")
    return graph


def read_listg_edges(file: File) -> Iterator[Found]:
    """The output of `listg -e`: for each graph n and m, and then m pairs, several to a line."""
    lines = (line for line in records(file.all_lines()) if not CAPTION.fullmatch(line[1].strip()))
    for start, counts in lines:
        words = chain.from_iterable(((number, word) for word in line.split()) for number, line in lines)
        pairs = islice(zip(words, words), natural(counts.split()[-1]) or 0)
        edges: list[Edge] = [(line, u, v) for (line, u), (_, v) in pairs]
        yield start, build(file, counted_vertices(file, start, counts.split(), edges), edges)


def _entries(file: File, block: list[Line]) -> list[Row]:
    """Each vertex with its line and neighbours. `showg` wraps long lists, and ends each with a semicolon."""
    entries: list[Row] = []
    for number, line in block:
        name, colon, rest = line.rpartition(":")
        if colon:
            entries.append((number, [name.strip()]))
        elif not (entries and line[0].isspace()):
            raise file.error(number, f"expected neighbours, as in '1: 2 3', found {quote(line)}")
        entries[-1][1].extend(re.findall(r"[^][\s,;]+", rest))
    return entries


def _are_invariants(file: File, block: list[Line]) -> bool:
    """The House of Graphs follows a graph by lines such as `Girth: 3`. No such value names an invariant."""
    names = {line.partition(":")[0].strip() for _, line in block}
    values = (word for _, line in block for word in line.partition(":")[2].split())
    if not all(_INVARIANT.fullmatch(line.strip()) for _, line in block) or names.intersection(values):
        return False
    file.note(block[0][0], "lines of invariants, such as 'Girth: 3', are ignored")
    return True
