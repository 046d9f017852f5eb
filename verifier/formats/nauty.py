"""graph6 and sparse6, one graph a line, as defined in `formats.txt` of McKay and Piperno's nauty.

networkx decodes characters outside the alphabet, and bad padding, to some other graph, and importing
it takes longer than reading ten thousand lines. So it is not used here.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.verifier.formats.builder import DIRECTED, not_simple
from ballpress.verifier.formats.file import MAX_VERTICES, File, Found, Note, records, too_many

HEADERS = (">>graph6<<", ">>sparse6<<")
_OUTSIDE_ALPHABET = re.compile(r"[^?-~]")
_ORDER = re.compile(r"~~([?-~]{6})|~([?-}][?-~]{2})|([?-}])")
_BITS = {63 + value: f"{value:06b}" for value in range(64)}


def read(file: File) -> Iterator[Found]:
    def note(remark: str) -> None:
        file.note(number, remark)

    for number, line in records(file.lines):
        record = line.strip()
        if record in HEADERS:
            continue
        try:
            graph = decode(record, note)
        except InputError as error:
            raise file.error(number, error) from None
        if not file.last_line_ended and ":" in record:
            note("the last line has no line end, and sparse6 cannot show if it was cut off")
        yield number, graph


def decode(line: str, note: Note) -> Graph:
    """One graph in either format, after an optional header."""
    record = line.removeprefix(HEADERS[0]).removeprefix(HEADERS[1]) if line[:1] == ">" else line
    if record.startswith(("&", ">>digraph6<<")):
        raise InputError(DIRECTED)
    if record.startswith(";"):
        raise InputError("incremental sparse6 is not read; convert it with nauty's `copyg -g`")
    sparse = record.startswith(":")
    start = len(line) - len(record) + sparse
    if bad := _OUTSIDE_ALPHABET.search(line, start):
        kind = "sparse6" if sparse else "graph6"
        raise InputError(f"the character {bad[0]!r} in column {bad.end()} is not {kind}")
    if sparse:
        return _from_sparse6(line[start:], note)
    if record.startswith("~"):
        _order(record)
    return Graph.from_graph6(record)


def _order(record: str) -> tuple[int, str]:
    """The number of vertices, if within the limit, and the rest of the record."""
    match = _ORDER.match(record)
    if not match:
        raise InputError("the record ends before its number of vertices")
    if (n := int((match[1] or match[2] or match[3]).translate(_BITS), 2)) > MAX_VERTICES:
        raise InputError(too_many(n))
    return n, record[match.end() :]


def _from_sparse6(record: str, note: Note) -> Graph:
    """Each step is a bit that moves on to the next vertex v, and then a neighbour of v or a jump ahead."""
    n, data = _order(record)
    bits = data.translate(_BITS)
    step = 1 + max(1, (n - 1).bit_length())
    neighbours = [0] * n
    u = v = used = 0
    for end in range(step, len(bits) + 1, step):
        v += bits[end - step] == "1"
        u = int(bits[end - step + 1 : end], 2)
        if u >= n or v >= n:
            break
        if u > v:
            v = u
            continue
        if u == v or neighbours[v] >> u & 1:
            raise InputError(not_simple(str(u), str(v)))
        neighbours[v] |= 1 << u
        neighbours[u] |= 1 << v
        used = end
    padding = bits[used:]
    if len(padding) > 5 or "0" in padding[1:]:
        if u < n and v < n:
            raise InputError("the sparse6 record is cut off in the middle of an edge")
        note("the sparse6 record goes on past its last vertex, and the rest of it is ignored, as in nauty")
    return Graph(neighbours)
