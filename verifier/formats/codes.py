"""The streamed codes: graph6 and sparse6 (see `formats.txt` of McKay and Piperno's nauty), and planar_code.

networkx decodes characters outside the alphabet, and bad padding, to some other graph, and importing
it takes longer than reading ten thousand lines. So it is not used here.
"""

import re
import struct
from collections.abc import Iterator
from itertools import chain, islice

from ballpress.schemes.bits import mask_of
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import SIX_BITS, Graph, split_order
from ballpress.schemes.structure.embeddings import is_plane
from ballpress.verifier.formats.adjacency import from_lists
from ballpress.verifier.formats.builder import DIRECTED, not_simple, numerals
from ballpress.verifier.formats.file import MAX_VERTICES, TOO_MANY, File, Found, quote, records

NO_VERTEX = "the graph has no vertex"
HEADERS = (">>graph6<<", ">>sparse6<<")
_OUTSIDE_ALPHABET = re.compile(r"[^?-~]")
_PLAIN = r"remove the quotes and Python's b and \n, or convert incremental sparse6 with nauty's `copyg -g`"
PLANAR = b">>planar_code"
_BYTE_ORDERS = {PLANAR + b"<<": ">H", PLANAR + b" be<<": ">H", PLANAR + b" le<<": "<H"}


def read_nauty(file: File) -> Iterator[Found]:
    for number, line in records(file.lines):
        if (record := line.strip()) in HEADERS or record.startswith((">A ", ">Z ")):  # nauty's own remarks
            continue
        try:
            graph = decode(record)
        except InputError as error:
            raise file.error(number, error) from None
        if not file.last_line_ended and ":" in record:
            file.note(number, "the last line has no line end, and sparse6 cannot show if it was cut off")
        yield number, graph


def decode(line: str) -> Graph:
    """One graph in either format, after an optional header."""
    record = line.removeprefix(HEADERS[0]).removeprefix(HEADERS[1]) if line[:1] == ">" else line
    if record.startswith(("&", ">>digraph6<<")):
        raise InputError(DIRECTED)
    sparse = record.startswith(":")
    start = len(line) - len(record) + sparse
    if bad := _OUTSIDE_ALPHABET.search(line, start):
        raise InputError(f"the character {bad[0]!r} in column {bad.end()} is not graph6 or sparse6; {_PLAIN}")
    n, data = split_order(line[start:])
    if not 0 < n <= MAX_VERTICES:
        raise InputError(TOO_MANY.format(n, "vertices") if n else NO_VERTEX)
    return _from_sparse6(n, data.translate(SIX_BITS)) if sparse else Graph.from_graph6(record)


def _from_sparse6(n: int, bits: str) -> Graph:
    """Each step is a bit that moves on to the next vertex v, and then a neighbour of v or a jump ahead."""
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
        raise InputError("the sparse6 record is cut off inside an edge, or goes on past its last vertex")
    return Graph(neighbours)


def read_planar(file: File) -> Iterator[Found]:
    """Brinkmann and McKay's plantri writes n, then each vertex's neighbours clockwise and a zero."""
    data, byte_order, index = chain.from_iterable(iter(file.stream.read1, b"")), ">H", 1

    def cut_off() -> int:
        raise file.error(position, "the record is cut off")

    for n in data:
        position = f"graph {index}"
        entries: Iterator[int] = chain(data, iter(cut_off, None))
        if n == PLANAR[0]:  # joined files repeat the header; no record starts like it, since 'p' is above '>'
            header = bytes([n, *islice(entries, len(PLANAR) + 1)])
            header += bytes(islice(entries, 3 * header.startswith(PLANAR + b" ")))
            if header in _BYTE_ORDERS:
                byte_order = _BYTE_ORDERS[header]
                continue
            entries = chain(header[1:], entries)
        elif n == 0:
            entries = (struct.unpack(byte_order, bytes(pair))[0] for pair in zip(entries, entries))
            n = file.check_order(position, next(entries))
        rotation = [[u - 1 for u in islice(iter(entries.__next__, 0), n)] for _ in range(n)]
        graph = Graph([*map(mask_of, rotation)], numerals(n, 1), rotation=rotation)
        simple = all(v != u < n and graph.neighbours[u] >> v & 1 for v in range(n) for u in rotation[v])
        if not simple or not is_plane(graph, rotation):
            from_lists(file, [(position, [str(u + 1) for u in (v, *rotation[v])]) for v in range(n)])
            raise file.error(position, "the order of the neighbours is not that of a plane drawing")
        yield position, graph
        index += 1


def parse_graph(text: str) -> Graph:
    """One graph in graph6 or sparse6, with or without the header."""
    try:
        return decode(text.strip())
    except InputError as error:
        raise InputError(f"{quote(text)} is not a simple graph in graph6 or sparse6: {error}") from None
