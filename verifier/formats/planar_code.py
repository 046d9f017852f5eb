"""planar_code, the binary output of Brinkmann and McKay's plantri, with its embeddings.

A graph is its order n, then for each of the vertices 1 to n its neighbours clockwise and a zero.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator
from itertools import chain, islice

from ballpress.schemes.graph import Graph
from ballpress.verifier.formats.builder import from_neighbour_lists, numerals
from ballpress.verifier.formats.file import File, Found

MAGIC = b">>planar_code"
_BYTE_ORDERS = {MAGIC + b"<<": ">H", MAGIC + b" be<<": ">H", MAGIC + b" le<<": "<H"}


def read(file: File) -> Iterator[Found]:
    data, byte_order, index = chain.from_iterable(iter(file.stream.read1, b"")), ">H", 1

    def cut_off() -> int:
        raise file.error(position, "the record is cut off")

    for n in data:
        position = f"graph {index}"
        entries: Iterator[int] = chain(data, iter(cut_off, None))
        if n == MAGIC[0]:  # joined files repeat the header; no record starts like it, since 'p' is above '>'
            header = bytes([n, *islice(entries, 2)])
            while MAGIC.startswith(header[:3]) and not header.endswith(b"<<") and len(header) < 20:
                header += bytes([next(entries)])
            if header in _BYTE_ORDERS:
                byte_order = _BYTE_ORDERS[header]
                continue
            entries = chain(header[1:], entries)
        elif n == 0:
            entries = (struct.unpack(byte_order, bytes(pair))[0] for pair in zip(entries, entries))
            n = file.check_order(position, next(entries))
        rotation = [[u - 1 for u in islice(iter(entries.__next__, 0), n)] for _ in range(n)]
        for v, around in enumerate(rotation, 1):
            if around and max(around) >= n:
                raise file.error(position, f"vertex {v} has the neighbour {max(around) + 1}, past the last")
        names = numerals(n, 1)
        neighbours = from_neighbour_lists(file, rotation, names, [position] * len(names))
        graph = Graph(neighbours, names, rotation=rotation)
        if not _is_plane(graph, rotation):
            raise file.error(position, "the order of the neighbours is not that of a plane drawing")
        yield position, graph
        index += 1


def _is_plane(graph: Graph, rotation: list[list[int]]) -> bool:
    """Euler's formula, summed over the components that have an edge."""
    n = graph.n
    next_on_face = {
        around[i - 1] * n + v: v * n + w for v, around in enumerate(rotation) for i, w in enumerate(around)
    }
    edges, faces = len(next_on_face) // 2, 0
    while next_on_face:
        faces += 1
        first, arc = next_on_face.popitem()
        while arc != first:
            arc = next_on_face.pop(arc)
    components, unseen = 0, (1 << n) - 1
    while unseen:
        components += 1
        unseen &= ~graph.ball_masks(unseen.bit_length() - 1)[-1]
    return n - edges + faces + rotation.count([]) == 2 * components
