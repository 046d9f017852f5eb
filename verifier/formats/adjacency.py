"""Adjacency matrices and lists, as the House of Graphs, nauty's `showg` and spreadsheets write them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ballpress.schemes.graph import Graph
from ballpress.verifier.formats import nested
from ballpress.verifier.formats.builder import Builder, from_neighbour_lists, numerals, unless_default
from ballpress.verifier.formats.source import Found, Line, Position, Source, check_order, quote, records
from ballpress.verifier.formats.table import Row, check_names, number_in, rows_of

CAPTION = re.compile(r"Graph \d+, order (\d{1,18})\.")
_INVARIANT = re.compile(r"[A-Za-z][^:]*:.*")

Block = tuple[int | None, list[Line]]
"""The order that a caption gives, and the lines up to the next caption or blank line."""


def blocks(source: Source, lines: list[Line]) -> Iterator[Block]:
    block: list[Line] = []
    order, caption_line = None, 0
    for number, line in [*lines, (0, "")]:
        caption = CAPTION.fullmatch(line.strip())
        if not caption and line.strip(" \t,;"):
            block += records([(number, line)])
            continue
        if block:
            yield order, block
            order, block = None, []
        elif order is not None and (caption or not number):
            raise source.error(caption_line, "no graph follows this caption; is the file cut off?")
        if caption:
            with source.at(number):
                order, caption_line = check_order(int(caption[1])), number


def matrix_blocks(source: Source, lines: list[Line]) -> list[Block]:
    """Blank lines part matrices, unless the file has only the rows of one, with its header."""
    parts = list(blocks(source, lines))
    if len(parts) > 1 and all(order is None for order, _ in parts):
        whole = [line for _, block in parts for line in block]
        widths = {len(cells) for _, cells in rows_of(source, whole[:3])}
        if widths == {len(whole)}:
            return [(None, whole)]
    return parts


def read_matrices(source: Source) -> Iterator[Found]:
    lines = source.all_lines()
    if nested.is_nested(lines):
        for position, rows in nested.tables(source, lines):
            yield position, _from_matrix(source, position, rows, None)
        return
    for order, block in matrix_blocks(source, lines):
        if _are_invariants(source, block) or not (rows := rows_of(source, block)):
            continue
        start = rows[0][0]
        if len(rows) > 1 and rows[0][1] == [str(len(rows) - 1)]:
            del rows[0]
        names = names_of_matrix(rows)
        if names:
            rows = [(line, cells[len(rows[1][1]) > len(names) :]) for line, cells in rows[1:]]
        elif not rows[0][1][0]:
            raise source.error(start, "the rows of a matrix must have the columns' names, in the same order")
        elif all(len(cells) == 1 and number_in(cells[0]) is not None for _, cells in rows):
            rows = [(line, list(cells[0])) for line, cells in rows]
        yield start, _check_caption(source, start, order, _from_matrix(source, start, rows, names))


def names_of_matrix(rows: list[Row]) -> list[str] | None:
    """The vertices' names, if the first row gives them: as words, or repeated in the first column."""
    if len(rows) < 3:
        return None
    header, body = rows[0][1], [cells for _, cells in rows[1:]]
    column = [cells[0] for cells in body]
    top = header[1:] if len(header) > len(column) and number_in(header[0]) is None else header
    if len(body[0]) == len(body) + 1 and column == top:
        return column
    if len(header) == len(body[0]) == len(body) and any(number_in(cell) not in (0, 1) for cell in header):
        return header if all(number_in(cell) in (0, 1) for cell in body[0]) else None
    return None


def _from_matrix(source: Source, start: Position, rows: list[Row], names: Sequence[str] | None) -> Graph:
    with source.at(start):
        n = check_order(len(rows[0][1]) if rows else 0)
        check_names(names or [], "vertices")
    lists = []
    for line, cells in rows:
        values = {cell: number_in(cell) for cell in dict.fromkeys(cells)}
        for cell, value in values.items():
            if value not in (0, 1):
                raise source.error(line, f"{quote(cell)} in column {cells.index(cell) + 1} is not 0 or 1")
        if len(cells) != n:
            raise source.error(line, f"expected {n} entries, as in the first row, found {len(cells)}")
        lists.append([v for v, cell in enumerate(cells) if values[cell]])
    if len(rows) != n:
        advice = "is the file cut off?" if len(rows) < n else "put a blank line between two matrices"
        raise source.error(rows[-1][0], f"a matrix with {n} columns has {len(rows)} rows; {advice}")
    names = names or numerals(n)
    return Graph(
        from_neighbour_lists(source, lists, names, [line for line, _ in rows]), unless_default(names)
    )


def read_lists(source: Source) -> Iterator[Found]:
    numbered = False
    for order, block in blocks(source, source.all_lines()):
        if numbered and _are_invariants(source, block):
            continue
        builder = Builder(source)
        entries = _entries(source, block)
        for line, name, _ in entries:
            builder.declare(line, name)
        for line, _, listed in entries:
            builder.check_declared(line, listed)
        names = list(builder.number)
        numbered = all(map(str.isdigit, names))
        lists = [[builder.number[name] for name in listed] for _, _, listed in entries]
        neighbours = from_neighbour_lists(source, lists, names, [line for line, _, _ in entries])
        start = block[0][0]
        yield start, _check_caption(source, start, order, Graph(neighbours, unless_default(names)))


def _entries(source: Source, block: list[Line]) -> list[tuple[int, str, list[str]]]:
    """Each vertex with its line and neighbours. `showg` wraps long lists, and ends each with a semicolon."""
    entries: list[tuple[int, str, list[str]]] = []
    for number, line in block:
        name, colon, rest = line.rpartition(":")
        listed = rest.replace(",", " ").replace(";", " ").split()
        if colon:
            entries.append((number, name.strip(), listed))
        elif entries and line[0].isspace():
            entries[-1][2].extend(listed)
        else:
            expected = "a vertex and its neighbours, as in '1: 2 3'"
            raise source.error(number, f"expected {expected}, found {quote(line)}")
    return entries


def _are_invariants(source: Source, block: list[Line]) -> bool:
    """The House of Graphs follows a graph by lines such as `Girth: 3`. No such value names an invariant."""
    if not all(_INVARIANT.fullmatch(line.strip()) for _, line in block):
        return False
    titles = {line.partition(":")[0].strip() for _, line in block}
    if any(titles.intersection(line.partition(":")[2].split()) for _, line in block):
        return False
    source.note(block[0][0], "lines of invariants, such as 'Girth: 3', are ignored")
    return True


def _check_caption(source: Source, start: Position, order: int | None, graph: Graph) -> Graph:
    if order not in (None, graph.n):
        raise source.error(start, f"the caption says {order} vertices, but the graph has {graph.n}")
    return graph
