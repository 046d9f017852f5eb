"""A random planar embedding of a graph, as a rotation system."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.rotations import Rotation


def random_rotation(graph: Graph, rng: Random) -> Rotation | None:
    """A planar embedding, or None if there is none. Every one can come up, though not equally often.

    Each block is embedded by the method of Demoucron, Malgrange and Pertuiset, with its free choices made at
    random. Then the blocks at each vertex are put, in a random order, into random corners.
    """
    turns: list[list[list[int]]] = [[] for _ in range(graph.n)]  # at each vertex, its turn in each block
    pending = [(part & -part, part) for part in components(graph, (1 << graph.n) - 1)]
    pending = [(root, part) for root, whole in pending for part in components(graph, whole ^ root)]
    while pending:
        block = _Block(graph, *pending.pop(), rng)
        if not block.embed():
            return None
        pending += block.hanging
        for v, turn in block.turns().items():
            turns[v].append(turn)
    return tuple(_merged(each, rng) for each in turns)


def _merged(turns: list[list[int]], rng: Random) -> tuple[int, ...]:
    rng.shuffle(turns)
    around: list[int] = []
    for turn in turns:
        corner, first = rng.randrange(len(around) + 1), rng.randrange(len(turn))
        around[corner:corner] = turn[first:] + turn[:first]
    return tuple(around)


def components(graph: Graph, vertices: int) -> Iterator[int]:
    while vertices:
        part = frontier = vertices & -vertices
        while frontier := _neighbourhood(graph, frontier) & vertices & ~part:
            part |= frontier
        yield part
        vertices ^= part


def _neighbourhood(graph: Graph, vertices: int) -> int:
    near = 0
    for v in members_of(vertices):
        near |= graph.neighbours[v]
    return near


@dataclass(eq=False)
class _Face:
    cycle: list[int]
    vertices: int


@dataclass(eq=False)
class _Fragment:
    """An edge or a component that is still to be drawn, with the faces that hold all its `contacts`."""

    inside: int
    contacts: int
    faces: list[_Face]


class _Block:
    """The block that joins one vertex, given as the mask `root`, to a component of the rest of the graph."""

    def __init__(self, graph: Graph, root: int, component: int, rng: Random) -> None:
        self.graph, self.rng = graph, rng
        u = root.bit_length() - 1
        v = (graph.neighbours[u] & component).bit_length() - 1
        self.drawn = root | 1 << v
        self.faces = [_Face([u, v], self.drawn)]
        self.fragments: list[_Fragment] = []
        self.hanging: list[tuple[int, int]] = []  # the roots and components of further blocks
        self._add_components(component ^ 1 << v)

    def embed(self) -> bool:
        while self.fragments:
            fragment = min(self.fragments, key=lambda fragment: len(fragment.faces))
            if not fragment.faces:
                return False
            self.fragments.remove(fragment)
            path = self._path(fragment)
            self._split(self.rng.choice(fragment.faces), path)
            for before, v, after in zip(path, path[1:], path[2:]):
                for w in members_of(self.graph.neighbours[v] & self.drawn & ~(1 << before | 1 << after)):
                    self._add_fragment(0, 1 << v | 1 << w)
                self.drawn |= 1 << v
            self._add_components(fragment.inside & ~self.drawn)
        return True

    def turns(self) -> dict[int, list[int]]:
        """For each vertex of the block, its neighbours in it, clockwise."""
        following: dict[int, dict[int, int]] = {}
        for face in self.faces:
            for i, v in enumerate(face.cycle):
                following.setdefault(face.cycle[i - 1], {})[face.cycle[i - 2]] = v
        turns = {}
        for v, after in following.items():
            turn = turns[v] = [min(after)]
            while len(turn) < len(after):
                turn.append(after[turn[-1]])
        return turns

    def _add_components(self, vertices: int) -> None:
        for part in components(self.graph, vertices):
            contacts = _neighbourhood(self.graph, part) & self.drawn
            if contacts.bit_count() == 1:
                self.hanging.append((contacts, part))
            else:
                self._add_fragment(part, contacts)

    def _add_fragment(self, inside: int, contacts: int) -> None:
        faces = [face for face in self.faces if not contacts & ~face.vertices]
        self.fragments.append(_Fragment(inside, contacts, faces))

    def _path(self, fragment: _Fragment) -> list[int]:
        """A shortest path through the fragment from one of its contacts to another."""
        start, *others = members_of(fragment.contacts)
        near, goals = self.graph.neighbours, mask_of(others)
        paths = [[start, v] for v in members_of(near[start] & fragment.inside)]
        unseen = fragment.inside & ~near[start]
        for path in paths:
            if reached := near[path[-1]] & goals:
                return [*path, reached.bit_length() - 1]
            paths += [[*path, v] for v in members_of(near[path[-1]] & unseen)]
            unseen &= ~near[path[-1]]
        return [start, *others]  # the fragment is an edge

    def _split(self, face: _Face, path: list[int]) -> None:
        first = face.cycle.index(path[0])
        cycle = face.cycle[first:] + face.cycle[:first]
        last = cycle.index(path[-1])
        halves = [
            _Face(half, mask_of(half)) for half in (cycle[:last] + path[:0:-1], path[:-1] + cycle[last:])
        ]
        self.faces.remove(face)
        self.faces += halves
        for fragment in self.fragments:
            if face in fragment.faces:
                fragment.faces.remove(face)
                fragment.faces += [half for half in halves if not fragment.contacts & ~half.vertices]
