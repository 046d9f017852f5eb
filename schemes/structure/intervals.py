"""Interval models.

A graph is an interval graph exactly when its maximal cliques can be lined up so that those which
hold any one vertex are consecutive. The line is found as Fulkerson and Gross do: sets that overlap
force each other's places, and the families so linked are nested or disjoint.
"""

from collections.abc import Iterator

from ballpress.schemes.bits import members_of
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.cliques import chordal_cliques


def interval_model(graph: Graph) -> tuple[tuple[int, int], ...] | None:
    """An interval per vertex, with the ends 0..2n-1: the graph's own model if it has one.

    None if the graph is not an interval graph.
    """
    if graph.intervals is not None:
        modelled = Graph.from_intervals(graph.intervals)
        if modelled.neighbours != graph.neighbours:
            raise InputError("the given intervals are not a model of the graph")
        return modelled.intervals
    cliques = chordal_cliques(graph)
    if cliques is None:
        return None
    holders = [members_of(clique) for clique in cliques]
    rows = [0] * graph.n
    for index, vertices in enumerate(holders):
        for v in vertices:
            rows[v] |= 1 << index
    first: dict[int, int] = {}
    last = [0] * graph.n
    for place, index in enumerate(_line_up(rows, len(cliques))):
        for v in holders[index]:
            first.setdefault(v, place)
            last[v] = place
    modelled = Graph.from_intervals((first[v], last[v]) for v in range(graph.n))
    return modelled.intervals if modelled.neighbours == graph.neighbours else None


def _line_up(rows: list[int], columns: int) -> list[int]:
    """An order of the columns that makes every row consecutive, if any order does."""
    addresses: list[list[tuple[int, int]]] = [[] for _ in range(columns)]
    outermost_first = sorted(_overlap_components(rows), key=lambda c: (-sum(c).bit_count(), len(c)))
    for component, cells in enumerate(outermost_first):
        for place, cell in enumerate(cells):
            for column in members_of(cell):
                addresses[column].append((component, place))
    return sorted(range(columns), key=addresses.__getitem__)


def _overlap_components(rows: list[int]) -> Iterator[list[int]]:
    """For each family of rows linked by overlaps, the ordered partition that it forces on its union."""
    waiting = [row for row in dict.fromkeys(rows) if row & (row - 1)]
    while waiting:
        linked = [waiting.pop()]
        cells = linked[:]
        for row in linked:
            apart = []
            for other in waiting:
                if (row & other) in (0, row, other):
                    apart.append(other)
                else:
                    linked.append(other)
                    _insert(cells, other)
            waiting = apart
        yield cells


def _insert(cells: list[int], row: int) -> None:
    """Refine the ordered partition by a row that overlaps one already in it."""
    if new := row & ~sum(cells):
        start = next(i for i, cell in enumerate(cells) if cell & row)
        if any(cell & ~row for cell in cells[start + 1 :]):
            cells.reverse()
        cells.append(new)
    met = [i for i, cell in enumerate(cells) if cell & row]
    for i, left in (met[-1], row), (met[0], ~row):
        cells[i : i + 1] = [part for part in (cells[i] & left, cells[i] & ~left) if part]
