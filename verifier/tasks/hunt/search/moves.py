"""The small changes by which a climb goes from one candidate to the next.

The moves of `TREE_MOVES` keep a tree a tree, and those of `MEDIAN_MOVES` keep a graph median. Those of
`GRAPH_MOVES` include the steps by which chordal, bridged, Helly and planar graphs are built. A climb tests
membership all the same, and draws a move less often if it tends to leave the family.
"""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from ballpress.schemes.bits import mask_of, members_of
from ballpress.schemes.structure.dismantling import dominators
from ballpress.verifier.tasks.hunt.search.candidates import Candidate, Factor, Point, balls_about
from ballpress.verifier.tasks.hunt.search.drafts import Draft, NoMove

Move = Callable[[Draft], None]


def changed(candidate: Candidate, move: Move, rng: Random) -> Candidate:
    """The candidate after the move is made in one of its factors."""
    factors, points, symmetry = candidate
    axis = rng.randrange(len(factors))
    draft = Draft(factors[axis], [point.base[axis] for point in points], symmetry, rng)
    move(draft)
    factor = tuple(draft.neighbours)
    first = draft.marked[0] if points else 0
    if factor == factors[axis] or balls_about(factor, first)[-1].bit_count() < len(factor):
        raise NoMove
    after = Candidate(
        (*factors[:axis], factor, *factors[axis + 1 :]),
        tuple(Point(_replaced(base, axis, v), tail) for (base, tail), v in zip(points, draft.marked)),
        symmetry and tuple(draft.symmetry),
    )
    if points and len(factor) > len(factors[axis]) and rng.random() < 0.3:  # a point goes to a new vertex
        index = rng.randrange(len(points))
        base, tail = after.points[index]
        return _with_point(after, index, Point(_replaced(base, axis, len(factor) - 1), max(0, tail - 1)), rng)
    return after


def with_point_moved(candidate: Candidate, rng: Random) -> Candidate:
    """Move a point or change the length of its tail."""
    factors, points, _ = candidate
    index, axis, kind = rng.randrange(len(points)), rng.randrange(len(factors)), rng.random()
    base, tail = points[index]
    if kind < 0.3:
        base = _replaced(base, axis, rng.randrange(len(factors[axis])))
    elif kind < 0.7:
        base = _replaced(base, axis, rng.choice(members_of(factors[axis][base[axis]]) or [0]))
    if kind >= 0.7 or rng.random() < 0.5:
        tail += rng.choice((-1, 1))
    return _with_point(candidate, index, Point(base, tail), rng)


def _with_point(candidate: Candidate, index: int, new: Point, rng: Random) -> Candidate:
    """Under a symmetry, the other points of the old one's orbit mostly follow."""
    factors, points, symmetry = candidate
    moved, old = list(points), points[index]
    moved[index] = new
    if symmetry and rng.random() < 0.8:
        source, target = old.base[0], new.base[0]
        while (source := symmetry[source]) != old.base[0]:
            target = symmetry[target]
            if (follower := Point((source,), old.tail)) in points:
                moved[points.index(follower)] = Point((target,), new.tail)
    # Only the differences between the tails matter to the balls of all radii.
    shortest = min(point.tail for point in moved)
    if shortest < 0 or (shortest > 0 and rng.random() < 0.5):
        moved = [Point(point.base, point.tail - shortest) for point in moved]
    return Candidate(factors, tuple(moved), symmetry)


def _replaced(base: tuple[int, ...], axis: int, vertex: int) -> tuple[int, ...]:
    return (*base[:axis], vertex, *base[axis + 1 :])


def _nearer(factor: Factor, u: int, v: int) -> int:
    """The vertices that are nearer to u than to its neighbour v. In a median graph, this is a half-space."""
    about_v, nearer = balls_about(factor, v), 0
    for ball, other in zip(balls_about(factor, u), about_v):
        nearer |= ball & ~other
    return nearer


def _edges_leaving(factor: Factor, side: int) -> dict[int, int]:
    """For each vertex of a half-space that has a neighbour outside it, that neighbour."""
    return {v: (factor[v] & ~side).bit_length() - 1 for v in members_of(side) if factor[v] & ~side}


def _copy(draft: Draft, joins: dict[int, int]) -> dict[int, int]:
    """Add a copy of the subgraph on the keys, and join the copy of each to the mask that is its value."""
    copies: dict[int, int] = {}
    for v, near in joins.items():
        copies[v] = draft.add(near | mask_of(copies[u] for u in members_of(draft.original[v]) if u in copies))
    return copies


def add_leaf(draft: Draft) -> None:
    draft.add(1 << draft.any_vertex())


def add_dominated(draft: Draft) -> None:
    """The new vertex sees a vertex and a few of its neighbours, which often form a path."""
    hub, last = draft.any_edge()
    near = 1 << hub | 1 << last
    while draft.rng.random() < 0.55:
        around = draft.neighbours[hub] & ~near
        last = draft.any_of(around & draft.neighbours[last] or around)
        near |= 1 << last
    draft.add(near)


def add_in_balls(draft: Draft) -> None:
    """The new vertex sees an intersection of balls of radius 1, which keeps a graph Helly."""
    hub = draft.any_vertex()
    centres = [draft.any_of(draft.neighbours[hub]) for _ in range(draft.rng.randint(1, 3))]
    draft.add(dominators(draft.neighbours, mask_of([hub, *centres])))


def add_over_points(draft: Draft) -> None:
    """The new vertex sees some of the points, and often a common neighbour, which then dominates it."""
    near = mask_of(v for v in draft.marked if draft.rng.random() < 0.6) or 1 << draft.any_vertex()
    if (common := dominators(draft.neighbours, near)) and draft.rng.random() < 0.8:
        near |= 1 << draft.any_of(common)
    draft.add(near)


def add_on_edge(draft: Draft) -> None:
    draft.add(mask_of(draft.any_edge()))


def add_across(draft: Draft) -> None:
    a, _, b = draft.any_wedge()
    draft.add(1 << a | 1 << b)


def add_anywhere(draft: Draft) -> None:
    draft.add(mask_of(draft.any_vertex() for _ in range(draft.rng.randint(2, 4))))


def delete_vertex(draft: Draft) -> None:
    draft.delete(1 << draft.any_vertex())


def join_near(draft: Draft) -> None:
    a, _, b = draft.any_wedge()
    draft.set_edge(a, b, True)


def join_any(draft: Draft) -> None:
    draft.set_edge(draft.any_vertex(), draft.any_vertex(), True)


def delete_edge(draft: Draft) -> None:
    draft.set_edge(*draft.any_edge(), False)


def slide_edge(draft: Draft) -> None:
    a, middle, b = draft.any_wedge()
    draft.set_edge(a, middle, False)
    draft.set_edge(a, b, True)


def move_edge(draft: Draft) -> None:
    u, v = draft.any_edge()
    draft.set_edge(u, v, False)
    draft.set_edge(u, draft.any_vertex(), True)


def flip_edge(draft: Draft) -> None:
    """Replace an edge by the other diagonal of two triangles on it."""
    u, v = draft.any_edge()
    common = draft.neighbours[u] & draft.neighbours[v]
    a = draft.any_of(common)
    draft.set_edge(u, v, False)
    draft.set_edge(a, draft.any_of(common ^ 1 << a), True)


def switch_edges(draft: Draft) -> None:
    """Exchange the ends of two edges, which keeps the degrees."""
    (a, b), (c, d) = draft.any_edge(), draft.any_edge()
    for u, v, present in (a, b, False), (c, d, False), (a, c, True), (b, d, True):
        draft.set_edge(u, v, present)


def subdivide(draft: Draft) -> None:
    u, v = draft.any_edge()
    draft.set_edge(u, v, False)
    draft.add(1 << u | 1 << v)


def contract(draft: Draft) -> None:
    u, v = draft.any_edge()
    draft.merge({u: v})


def regraft(draft: Draft) -> None:
    """Cut a branch off a tree, and attach it elsewhere."""
    u, v = draft.any_edge()
    draft.set_edge(u, v, False)
    draft.set_edge(u, draft.any_of(_nearer(draft.original, v, u)), True)


def expand(draft: Draft) -> None:
    """Copy a convex set of a median graph, and join each of its vertices to its copy."""
    graph, anchor = draft.original, draft.any_vertex()
    convex, most = (1 << len(graph)) - 1, draft.rng.randint(2, 8)
    while convex.bit_count() > most:
        u = draft.any_of(convex)
        side = _nearer(graph, u, draft.any_of(graph[u] & convex))
        convex &= side if side >> anchor & 1 else ~side
    copies = _copy(draft, {v: 1 << v for v in members_of(convex)})
    draft.marked = [copies.get(v, v) if draft.rng.random() < 0.5 else v for v in draft.marked]


def contract_cut(draft: Draft) -> None:
    draft.merge(_edges_leaving(draft.original, _nearer(draft.original, *draft.any_edge())))


def uncross_cuts(draft: Draft) -> None:
    """Delete the intersection of two half-spaces of a median graph that cross."""
    a, middle, b = draft.any_wedge()
    graph = draft.original
    if (graph[a] & graph[b]).bit_count() < 2:
        raise NoMove
    draft.delete(_nearer(graph, middle, a) & _nearer(graph, middle, b))


def cross_cuts(draft: Draft) -> None:
    """Make two cuts of a median graph cross, by completing a square wherever they touch."""
    a, middle, b = draft.any_wedge()
    graph = draft.original
    if (graph[a] & graph[b]).bit_count() > 1:
        raise NoMove
    first, second = (_edges_leaving(graph, _nearer(graph, middle, end)) for end in (a, b))
    _copy(draft, {v: 1 << first[v] | 1 << second[v] for v in first if v in second})


PATH_MOVES = (subdivide, contract)
TREE_MOVES = (add_leaf, subdivide, contract, regraft, slide_edge)
MEDIAN_MOVES = (add_leaf, expand, contract_cut, uncross_cuts, cross_cuts)
GRAPH_MOVES = (
    *(add_leaf, add_dominated, add_in_balls, add_over_points),
    *(add_on_edge, add_across, add_anywhere, subdivide),
    *(delete_vertex, contract, delete_edge),
    *(join_near, join_any, slide_edge, move_edge, flip_edge, switch_edges),
)
