"""Adjacency matrices and lists, as the House of Graphs, nauty's `showg` and spreadsheets write them."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from ballpress.schemes.graph import Graph
from ballpress.verifier.formats import brackets, builder
from ballpress.verifier.formats.builder import build, from_neighbour_lists, numerals
from ballpress.verifier.formats.file import File, Found, Line, Position, natural, quote, records
from ballpress.verifier.formats.headings import counted_vertices
from ballpress.verifier.formats.table import Row, bit_in, number_in, rows_of

CAPTION = re.compile(r"Graph \d+, order (\d{1,18})\.")
_INVARIANT = re.compile(r"[A-Za-z][^:]*:.*")
_PUNCTUATION = str.maketrans("[],;", "    ")

Block = tuple[int | None, list[Line]]
"""The order that a caption or a number alone gives, and the lines up to the next caption or blank line."""


def blocks(file: File, lines: list[Line]) -> Iterator[Block]:
    block: list[Line] = []
    order, caption_line = None, 0
    for number, line in [*lines, (0, "")]:
        complete = not block if order is None else len(block) >= order
        caption = CAPTION.fullmatch(line.strip()) or (
            complete and re.fullmatch(r"\s*([1-9]\d{0,4})\s*", line)
        )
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


def matrix_blocks(file: File, lines: list[Line]) -> Iterator[Block]:
    """Blank lines part matrices, unless the file has only the rows of one, with its header."""
    whole = [line for line in records(lines) if line[1].strip(" \t,;")]
    if {len(cells) for _, cells in rows_of(file, whole[:3])} == {len(whole)}:
        return iter([(None, whole)])
    return blocks(file, lines)


def read_matrices(file: File) -> Iterator[Found]:
    lines = file.all_lines()
    if brackets.is_bracketed(lines):
        for position, rows in brackets.tables(file, lines):
            yield position, _from_matrix(file, position, rows, None)
        return
    for order, block in matrix_blocks(file, lines):
        if _are_invariants(file, block) or not (rows := rows_of(file, block)):
            continue
        start = rows[0][0]
        if names := names_of_matrix(rows):
            rows = [(line, cells[len(rows[1][1]) > len(names) :]) for line, cells in rows[1:]]
        elif not rows[0][1][0]:
            raise file.error(start, "the rows of a matrix must have the columns' names, in the same order")
        elif all(len(cells) == 1 and number_in(cells[0]) is not None for _, cells in rows):
            rows = [(line, list(cells[0])) for line, cells in rows]
        yield start, _check_caption(file, start, order, _from_matrix(file, start, rows, names))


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
        return top if row_numbers and set(top).isdisjoint(column) else None
    titled = len(header) == len(body[0]) == n and None in map(bit_in, header)
    return header if titled and None not in map(bit_in, body[0]) else None


def _from_matrix(file: File, start: Position, rows: list[Row], names: Sequence[str] | None) -> Graph:
    n = file.check_order(start, len(rows[0][1]) if rows else 0)
    lists = []
    for line, cells in rows:
        values = {cell: bit_in(cell) for cell in dict.fromkeys(cells)}
        for cell, value in values.items():
            if value is None:
                fault = f"{quote(cell)} in column {cells.index(cell) + 1} is not 0 or 1"
                raise file.error(line, f"{fault}; remove weights, or write lists of neighbours as '1: 2 3'")
        if len(cells) != n:
            raise file.error(line, f"expected {n} entries, as in the first row, found {len(cells)}")
        lists.append([v for v, cell in enumerate(cells) if values[cell]])
    if len(rows) != n:
        advice = "is the file cut off?" if len(rows) < n else "put a blank line between two matrices"
        raise file.error(rows[-1][0], f"a matrix with {n} columns has {len(rows)} rows; {advice}")
    named = build(file, [(start, name, "") for name in names or numerals(n)], [])
    neighbours = from_neighbour_lists(file, lists, names or numerals(n), [line for line, _ in rows])
    return Graph(neighbours, named.names)


def read_lists(file: File) -> Iterator[Found]:
    """Lists with colons have each edge at both ends. networkx writes no colons, and each edge once."""
    lines = file.all_lines()
    colons = any(re.match(r"\s*[^\s:]+ *:", line) for _, line in records(lines))
    numbered = False
    for order, block in blocks(file, lines) if colons else [(None, list(records(lines)))]:
        if not block or (numbered and _are_invariants(file, block)):
            continue
        rows = _entries(file, block) if colons else rows_of(file, block)
        numbered = all(cells[0].isdigit() for _, cells in rows)
        number = {cells[0]: v for v, (_, cells) in enumerate(rows)}
        whole = colons and all(number.keys() >= {*cells} for _, cells in rows)
        edges = [(line, cells[0], other) for line, cells in rows if not whole for other in cells[1:]]
        merge = colons or builder.lists_both_ways(edges)
        typed = numbered and not colons and not any(line.startswith("# GMT ") for _, line in lines[:2])
        leaves = {v: (line, v, "") for line, _, v in edges if typed and v.isdigit() and v not in number}
        graph = build(file, [*((line, cells[0], "") for line, cells in rows), *leaves.values()], edges, merge)
        if whole:
            lists = [[number[name] for name in cells[1:]] for _, cells in rows]
            graph = Graph(from_neighbour_lists(file, lists, [*number], [at for at, _ in rows]), graph.names)
        yield block[0][0], _check_caption(file, block[0][0], order, graph)


def read_listg_edges(file: File) -> Iterator[Found]:
    """The output of `listg -e`: for each graph n and m, and then m pairs, several to a line."""
    lines = (line for line in records(file.all_lines()) if not CAPTION.fullmatch(line[1].strip()))
    for start, counts in lines:
        words = chain.from_iterable(((number, word) for word in line.split()) for number, line in lines)
        pairs = islice(zip(words, words), natural(counts.split()[-1]) or 0)
        edges: list[builder.Edge] = [(line, u, v) for (line, u), (_, v) in pairs]
        yield start, build(file, counted_vertices(file, (start, counts.split()), edges), edges)


def _entries(file: File, block: list[Line]) -> list[Row]:
    """Each vertex with its line and neighbours. `showg` wraps long lists, and ends each with a semicolon."""
    entries: list[Row] = []
    for number, line in block:
        name, colon, rest = line.rpartition(":")
        listed = rest.translate(_PUNCTUATION).split()
        if colon:
            entries.append((number, [name.strip(), *listed]))
        elif entries and line[0].isspace():
            entries[-1][1].extend(listed)
        else:
            raise file.error(number, f"expected neighbours, as in '1: 2 3', found {quote(line)}")
    return entries


def _are_invariants(file: File, block: list[Line]) -> bool:
    """The House of Graphs follows a graph by lines such as `Girth: 3`. No such value names an invariant."""
    if not all(_INVARIANT.fullmatch(line.strip()) for _, line in block):
        return False
    titles = {line.partition(":")[0].strip() for _, line in block}
    if any(titles.intersection(line.partition(":")[2].split()) for _, line in block):
        return False
    file.note(block[0][0], "lines of invariants, such as 'Girth: 3', are ignored")
    return True


def _check_caption(file: File, start: Position, order: int | None, graph: Graph) -> Graph:
    if order not in (None, graph.n):
        raise file.error(start, f"the caption says {order} vertices, but the graph has {graph.n}")
    return graph
