"""From named vertices and edges to a simple graph. Loops and parallel edges are refused here."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from ballpress.schemes.bits import mask_of
from ballpress.schemes.graph import Graph
from ballpress.verifier.formats.file import File, Position, quote

Edge = tuple[Position, str, str]
Vertex = tuple[Position, str, str]
"""Where a vertex is declared, the id by which edges name it, and its label, which may be empty."""

DIRECTED = "the graph is directed; if the directions mean nothing, save it as an undirected graph"
WEIGHTS_IGNORED = "the edges' weights are ignored: distances count edges"
WEIGHT_TITLES = ("weight", "length", "len", "cost", "distance", "value")


def build(file: File, vertices: Iterable[Vertex], edges: Iterable[Edge], merge: bool = False) -> Graph:
    """The graph with its vertices in the given order. With `merge`, an edge may be listed again."""
    number: dict[str, int] = {}
    names = []
    for line, name, label in vertices:
        if not name or name in number:
            fault = f"vertex {quote(name)} is declared twice" if name else "a vertex has no name"
            raise file.error(line, f"{fault}; give each vertex a name of its own")
        number[name] = file.check_order(line, len(number) + 1) - 1
        names.append(label or name)
    neighbours = [0] * len(number)
    for line, first, second in edges:
        try:
            u, v = number[first], number[second]
        except KeyError as error:
            fault = f"vertex {quote(error.args[0])} is not declared"
            raise file.error(line, f"{fault}; give it a line or entry, if the file is whole") from None
        if u == v or (neighbours[u] >> v & 1 and not merge):
            raise file.error(line, not_simple(first, second))
        neighbours[u] |= 1 << v
        neighbours[v] |= 1 << u
    if len(set(names)) < len(names):
        file.note(None, "the vertices' labels repeat, so they are named by their ids")
        names = list(number)
    return Graph(neighbours, None if tuple(names) == numerals(len(names)) else names)


def lists_both_ways(edges: Sequence[Edge]) -> bool:
    arcs = {(u, v) for _, u, v in edges}
    return 0 < len(arcs) == len(edges) and all((v, u) in arcs for u, v in arcs)


def from_neighbour_lists(
    file: File, lists: Sequence[Sequence[int]], names: Sequence[str], lines: Sequence[Position]
) -> list[int]:
    """The neighbours as bitmasks, where each edge must be listed exactly once at each end."""
    masks = [mask_of(listed) for listed in lists]
    for u, listed in enumerate(lists):
        if masks[u] >> u & 1 or masks[u].bit_count() < len(listed):
            v = next((v for v, following in pairwise(sorted(listed)) if v == following), u)
            raise file.error(lines[u], not_simple(names[u], names[v]))
        for v in listed:
            if not masks[v] >> u & 1:
                arc = f"{quote(names[u])} has the neighbour {quote(names[v])}, but not the other way round"
                raise file.error(lines[u], f"the graph is directed or cut off: {arc}; list it at both ends")
    return masks


def not_simple(first: str, second: str) -> str:
    if first == second:
        return f"vertex {quote(first)} has a loop; remove it, which changes no distance"
    advice = "keep one of them, unless the file holds several graphs or lists of neighbours"
    return f"vertices {quote(first)} and {quote(second)} are joined by parallel edges; {advice}"


@lru_cache(maxsize=64)
def numerals(n: int, first: int = 0) -> tuple[str, ...]:
    return tuple(map(str, range(first, first + n)))
