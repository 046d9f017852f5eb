"""Canonical numberings and automorphisms, by refining and individualizing (McKay's method).

It is made for the small graphs that are listed. On those, loading a compiled library costs more
than it saves, and its canonical numbering could change with its version, and the lists with it.
"""

from collections.abc import Sequence

from ballpress.schemes.bits import members_of

Permutation = Sequence[int]


class Symmetry:
    """`order` lists the vertices canonically, `form` is the adjacency in that numbering, and
    `generators` generate the automorphism group."""

    def __init__(self, neighbours: Sequence[int]) -> None:
        self._neighbours = neighbours
        self._leaves: dict[tuple[int, ...], tuple[list[int], list[int]]] = {}
        self.generators: list[Permutation] = []
        self._twins = self._twin_classes()
        everything = (1 << len(neighbours)) - 1
        self._search([everything], [everything], [])
        self.form = min(self._leaves)
        self.order = self._leaves[self.form][0]

    def _twin_classes(self) -> list[int]:
        """Each vertex's class of twins, as a mask. The swaps of twins become generators."""
        classes: dict[int, int] = {}
        for v, near in enumerate(self._neighbours):
            for key in near, near | 1 << v:
                if twins := classes.get(key, 0):
                    swap = list(range(len(self._neighbours)))
                    u = twins.bit_length() - 1
                    swap[u], swap[v] = v, u
                    self.generators.append(swap)
                classes[key] = twins | 1 << v
        return [classes[near] | classes[near | 1 << v] for v, near in enumerate(self._neighbours)]

    def _open_cell(self, cells: list[int]) -> int:
        """The first cell in which order matters, as it is not made of twins, or 0."""
        for cell in cells:
            if cell & ~self._twins[cell.bit_length() - 1]:
                return cell
        return 0

    def _refine(self, cells: list[int], splitters: list[int]) -> list[int]:
        """Split the cells by their vertices' numbers of neighbours in each splitter and each new cell."""
        neighbours = self._neighbours
        while splitters and self._open_cell(cells):
            splitter = splitters.pop()
            refined = []
            for cell in cells:
                if cell & (cell - 1):
                    by_count: dict[int, int] = {}
                    for v in members_of(cell):
                        count = (neighbours[v] & splitter).bit_count()
                        by_count[count] = by_count.get(count, 0) | 1 << v
                    if len(by_count) > 1:
                        parts = [by_count[count] for count in sorted(by_count)]
                        refined += parts
                        splitters += parts[1:]
                        continue
                refined.append(cell)
            cells = refined
        return cells

    def _search(self, cells: list[int], splitters: list[int], path: list[int]) -> int:
        """Visit the numberings that refine `cells`. Returns the depth at which to go on."""
        cells = self._refine(cells, splitters)
        cell = self._open_cell(cells)
        if not cell:
            return self._leaf([v for cell in cells for v in members_of(cell)], path)
        i = cells.index(cell)
        tried: list[int] = []
        for v in members_of(cell):
            if tried:
                fixing = [g for g in self.generators if all(g[u] == u for u in path)]
                if any(1 << u in orbit(1 << v, fixing) for u in tried):
                    continue
            tried.append(v)
            depth = self._search([*cells[:i], 1 << v, cell ^ 1 << v, *cells[i + 1 :]], [1 << v], [*path, v])
            if depth < len(path):
                return depth
        return len(path)

    def _leaf(self, order: list[int], path: list[int]) -> int:
        position = sorted(range(len(order)), key=order.__getitem__)
        form = tuple([image(self._neighbours[v], position) for v in order])
        if form not in self._leaves:
            self._leaves[form] = order, path
            return len(path)
        # An automorphism: the rest of this branch mirrors one that has been searched.
        known_order, known_path = self._leaves[form]
        self.generators.append([known_order[place] for place in position])
        return next(depth for depth, (u, v) in enumerate(zip(path, known_path)) if u != v)


def image(vertices: int, permutation: Permutation) -> int:
    moved = 0
    while vertices:
        v = vertices.bit_length() - 1
        vertices ^= 1 << v
        moved |= 1 << permutation[v]
    return moved


def orbit(vertices: int, generators: Sequence[Permutation]) -> set[int]:
    """The images of a mask under the generated group."""
    found = {vertices}
    pending = [vertices]
    for mask in pending:
        for generator in generators:
            if (moved := image(mask, generator)) not in found:
                found.add(moved)
                pending.append(moved)
    return found
