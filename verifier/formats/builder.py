"""From named vertices and edges to a simple graph. Loops and parallel edges are refused here."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ballpress.schemes.graph import Graph
from ballpress.verifier.formats.file import File, Position, Row, quote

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


def lists_one_way(rows: Sequence[Row]) -> bool:
    """Whether no edge is at both ends, though some has a row for each. No cut of full lists is so."""
    arcs, firsts = {(cells[0], v) for _, cells in rows for v in cells[1:]}, {cells[0] for _, cells in rows}
    return any(v in firsts for _, v in arcs) and arcs.isdisjoint((v, u) for u, v in arcs)


def from_lists(file: File, rows: Sequence[Row]) -> Graph:
    """Each row is a vertex and its neighbours. Each edge must be listed exactly once at each end."""
    arcs = ((line, cells[0], v) for line, cells in rows for v in cells[1:])
    graph = build(file, [(line, cells[0], "") for line, cells in rows], arcs, merge=True)
    for (line, (u, *listed)), neighbours in zip(rows, graph.neighbours):
        if len({*listed}) < len(listed):
            raise file.error(line, not_simple(u, Counter(listed).most_common()[0][0]))
        if len(listed) < neighbours.bit_count():
            line, v = next((at, cells[0]) for at, cells in rows if u in cells[1:] and cells[0] not in listed)
            arc = f"{quote(v)} has the neighbour {quote(u)}, but not the other way round"
            raise file.error(line, f"the graph is directed or cut off: {arc}; list it at both ends")
    return graph


def from_half_lists(file: File, rows: Sequence[Row], whole: bool, merge: bool = False) -> Graph:
    """The same, where an edge may be at one end only. Unless `whole`, a vertex needs no row."""
    edges = [(line, cells[0], v) for line, cells in rows for v in cells[1:]]
    vertices = [(line, cells[0], "") for line, cells in rows]
    declared = {cells[0] for _, cells in rows}
    vertices += {v: (line, v, "") for line, _, v in edges if not whole and v not in declared}.values()
    return build(file, vertices, edges, merge or lists_both_ways(edges))


def not_simple(first: str, second: str) -> str:
    if first == second:
        return f"vertex {quote(first)} has a loop; remove it, or if these are coordinates, name each point"
    advice = "keep one of them, unless the file holds several graphs or lists of neighbours"
    return f"vertices {quote(first)} and {quote(second)} are joined by parallel edges; {advice}"


def numerals(n: int, first: int = 0) -> tuple[str, ...]:
    return tuple(map(str, range(first, first + n)))
