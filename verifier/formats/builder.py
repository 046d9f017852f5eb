"""From named vertices and edges to a simple graph. Loops and parallel edges are refused here."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from ballpress.schemes.bits import mask_of
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.verifier.formats.source import Position, Source, check_order, quote

WEIGHTS_IGNORED = "the edges' weights are ignored: distances count edges"
WEIGHT_TITLES = ("weight", "length", "len", "cost", "distance", "value")


class Builder:
    """Numbers the vertices in the order in which they are first met."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.number: dict[str, int] = {}
        self.neighbours: list[int] = []

    def vertex(self, line: Position, name: str) -> int:
        if name not in self.number:
            with self.source.at(line):
                check_order(len(self.number) + 1)
                if not name:
                    raise InputError("a vertex has no name")
            self.number[name] = len(self.number)
            self.neighbours.append(0)
        return self.number[name]

    def declare(self, line: Position, name: str) -> None:
        if name in self.number:
            raise self.source.error(line, f"vertex {quote(name)} is declared twice")
        self.vertex(line, name)

    def check_declared(self, line: Position, names: Iterable[str]) -> None:
        for name in names:
            if name not in self.number:
                raise self.source.error(line, f"vertex {quote(name)} is not declared; is the file cut off?")

    def edge(self, line: Position, first: str, second: str, merge: bool = False) -> bool:
        """Add an edge, and tell if it is new. With `merge`, the format allows it to be listed again."""
        u, v = self.vertex(line, first), self.vertex(line, second)
        if u == v:
            raise self.source.error(line, loop(first))
        new = not self.neighbours[u] >> v & 1
        if not new and not merge:
            raise self.source.error(line, parallel_edges(first, second))
        self.neighbours[u] |= 1 << v
        self.neighbours[v] |= 1 << u
        return new

    def graph(self, labels: Mapping[str, str] | None = None) -> Graph:
        """`labels` replace the names they are given for, if the vertices can still be told apart."""
        names = list(self.number)
        if labels:
            labelled = [labels.get(name) or name for name in names]
            if len(set(labelled)) == len(names):
                names = labelled
            else:
                self.source.note(None, "the vertices' labels repeat, so they are named by their ids")
        return Graph(self.neighbours, unless_default(names))


def from_neighbour_lists(
    source: Source, lists: Sequence[Sequence[int]], names: Sequence[str], lines: Sequence[Position]
) -> list[int]:
    """The neighbours as bitmasks, where each edge must be listed exactly once at each end."""
    masks = [mask_of(listed) for listed in lists]
    for u, listed in enumerate(lists):
        if masks[u] >> u & 1:
            raise source.error(lines[u], loop(names[u]))
        if masks[u].bit_count() < len(listed):
            ordered = sorted(listed)
            v = next(v for v, following in pairwise(ordered) if v == following)
            raise source.error(lines[u], parallel_edges(names[u], names[v]))
        for v in listed:
            if not masks[v] >> u & 1:
                arc = f"{quote(names[u])} has the neighbour {quote(names[v])}, but not the other way round"
                raise source.error(lines[u], f"the graph is directed or cut off: {arc}")
    return masks


def loop(name: str) -> InputError:
    return InputError(f"vertex {quote(name)} has a loop")


def parallel_edges(first: str, second: str) -> InputError:
    return InputError(f"vertices {quote(first)} and {quote(second)} are joined by parallel edges")


@lru_cache(maxsize=64)
def numerals(n: int, first: int = 0) -> tuple[str, ...]:
    return tuple(map(str, range(first, first + n)))


def unless_default(names: Sequence[str]) -> Sequence[str] | None:
    return None if tuple(names) == numerals(len(names)) else names
