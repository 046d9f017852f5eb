"""planar_code, the binary output of Brinkmann and McKay's plantri, with its embeddings.

A graph is its order n, then for each of the vertices 1 to n its neighbours clockwise and a zero.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Literal

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.verifier.formats.builder import from_neighbour_lists, numerals
from ballpress.verifier.formats.source import Found, Source, check_order

MAGIC = b">>planar_code"
_BYTE_ORDERS: dict[bytes, Literal["big", "little"]] = {
    MAGIC + b"<<": "big",
    MAGIC + b" be<<": "big",
    MAGIC + b" le<<": "little",
}
# A simple planar graph has fewer than 6n edge ends, and there are n zeros.
_ENTRIES_PER_VERTEX = 7


class _Decoder:
    def __init__(self, source: Source) -> None:
        self.stream = source.stream
        self.data = b""
        self.at = 0
        self.byte_order: Literal["big", "little"] = "big"

    def peek(self, size: int) -> bytes:
        while len(self.data) - self.at < size and (more := self.stream.read1(1 << 16)):
            self.data, self.at = self.data[self.at :] + more, 0
        return self.data[self.at : self.at + size]

    def skip_headers(self) -> None:
        """Joined files repeat the header. No record starts like one, since 'p' is above '>'."""
        while (start := self.peek(len(MAGIC) + 5)).startswith(MAGIC):
            header = next((header for header in _BYTE_ORDERS if start.startswith(header)), None)
            if header is None:
                raise InputError("expected the header >>planar_code<<")
            self.byte_order = _BYTE_ORDERS[header]
            self.at += len(header)

    def entries(self, how_many: int, width: int) -> Sequence[int]:
        data = self.peek(how_many * width)
        if width == 1:
            return data
        return [int.from_bytes(data[i : i + 2], self.byte_order) for i in range(0, len(data) - 1, 2)]

    def rotation(self) -> list[list[int]]:
        width = 2 if self.peek(1) == b"\0" else 1
        self.at += width - 1
        order = self.entries(1, width)
        if not order:
            raise InputError("the record is cut off before its number of vertices")
        n = check_order(order[0])
        self.at += width
        entries = self.entries(n * _ENTRIES_PER_VERTEX, width)
        rotation, start = [], 0
        for v in range(1, n + 1):
            try:
                end = entries.index(0, start)
            except ValueError:
                short = len(entries) < n * _ENTRIES_PER_VERTEX
                cause = "is cut off" if short else "has more edges than a simple planar graph"
                raise InputError(f"the record {cause}, at vertex {v} of {n}") from None
            listed = entries[start:end]
            if listed and max(listed) > n:
                raise InputError(f"vertex {v} has the neighbour {max(listed)}, but the last vertex is {n}")
            rotation.append([u - 1 for u in listed])
            start = end + 1
        self.at += start * width
        return rotation


def read(source: Source) -> Iterator[Found]:
    decoder = _Decoder(source)
    for index in count(1):
        position = f"graph {index}"
        with source.at(position):
            decoder.skip_headers()
            if not decoder.peek(1):
                return
            rotation = decoder.rotation()
        names = numerals(len(rotation), 1)
        neighbours = from_neighbour_lists(source, rotation, names, [position] * len(names))
        graph = Graph(neighbours, names, rotation=rotation)
        if not _is_plane(graph, rotation):
            raise source.error(position, "the order of the neighbours is not that of a plane drawing")
        yield position, graph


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
