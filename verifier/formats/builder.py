"""From named vertices and edges to a simple graph. Loops and parallel edges are refused here."""

from collections.abc import Iterable, Sequence

from ballpress.schemes.graph import Graph
from ballpress.verifier.formats.file import File, Position, quote

Edge = tuple[Position, str, str]
Vertex = tuple[Position, str, str]
"""Where a vertex is declared, the id by which edges name it, and its label, which may be empty."""

DIRECTED = "the graph is directed; if the directions mean nothing, save it as an undirected graph"
AS_LISTS = "write neighbours as '1: 2 3', or for networkx's rows '1 2 3' use --format adjacency-list"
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
        if first not in number or second not in number:
            fault = f"vertex {quote(second if first in number else first)} is not declared; add it, unless it"
            raise file.error(line, f"{fault} is misspelt, cut off, numbered otherwise or split at a blank")
        u, v = number[first], number[second]
        if u == v or (neighbours[u] >> v & 1 and not merge):
            raise file.error(line, not_simple(first, second))
        neighbours[u] |= 1 << v
        neighbours[v] |= 1 << u
    if len(set(names)) < len(names):
        file.note(None, "the vertices' labels repeat, so they are named by their ids")
        names = list(number)
    return Graph(neighbours, None if tuple(names) == numerals(len(names)) else names)


def lists_both_ways(edges: Sequence[Edge]) -> bool:
    arcs = {edge[1:] for edge in edges}
    return 0 < len(arcs) == len(edges) and all((v, u) in arcs for u, v in arcs)


def not_simple(first: str, second: str) -> str:
    if first == second:
        return f"vertex {quote(first)} has a loop; remove it, or turn coordinates or incidences into edges"
    advice = "keep one of them, unless the file holds several graphs or lists of neighbours"
    return f"vertices {quote(first)} and {quote(second)} are joined by parallel edges; {advice}"


def numerals(n: int, first: int = 0) -> tuple[str, ...]:
    return tuple(map(str, range(first, first + n)))
