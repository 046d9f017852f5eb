"""The parts of a search, each against a plain computation."""

import contextlib
import pickle
from random import Random

import networkx as nx
import pytest

from ballpress.schemes.graph import Graph
from ballpress.verifier.families import family
from ballpress.verifier.loading import load
from ballpress.verifier.tasks.hunt.hunting import QUESTION
from ballpress.verifier.tasks.hunt.measuring import HuntJob
from ballpress.verifier.tasks.hunt.search import moves, starts
from ballpress.verifier.tasks.hunt.search.candidates import Candidate, Point
from ballpress.verifier.tasks.hunt.search.climbs import Climb, Kind
from ballpress.verifier.tasks.hunt.search.drafts import NoMove
from ballpress.verifier.tasks.hunt.search.rules import SearchRules


def rules_for(name, bound, up_to):
    return SearchRules(HuntJob(load(name, QUESTION), bound, None), None, up_to, 0)


@pytest.mark.parametrize("radius", [None, 0, 2, 3, 50])
def test_traces_are_those_of_the_built_graph(radius):
    rng = Random(0)
    for _ in range(60):
        factors = [family("connected").random(rng.randint(1, 5), rng) for _ in range(rng.randint(1, 3))]
        bases = [tuple(rng.randrange(factor.n) for factor in factors) for _ in range(rng.randint(1, 5))]
        points = tuple(Point(base, rng.choice((0, 0, 1, 3))) for base in bases)
        candidate = Candidate(tuple(factor.neighbours for factor in factors), points)
        graph, ends = candidate.built()
        core = graph.n - sum(point.tail for point in points)
        balls = [(c, r) for c in range(core) for r in (range(graph.n) if radius is None else [radius])]
        balls += [(end, 0) for end in ends if radius is None]
        assert graph.n == candidate.order
        assert candidate.traces(radius) == len({tuple(graph.distances[c, ends] <= r) for c, r in balls})


def test_a_product_is_the_cartesian_one():
    left, right = nx.path_graph(3), nx.star_graph(3)
    graph, _ = Candidate(tuple(Graph.from_networkx(G).neighbours for G in (left, right))).built()
    assert nx.is_isomorphic(graph.to_networkx(), nx.cartesian_product(left, right))


@pytest.mark.parametrize(
    ("name", "move"),
    [
        *(("tree", move) for move in moves.TREE_MOVES),
        *(("median", move) for move in moves.MEDIAN_MOVES),
        ("helly", moves.add_in_balls),
    ],
)
def test_a_move_keeps_its_family(name, move):
    rng, made = Random(1), 0
    for _ in range(100):
        start = Candidate.of(family(name).random(rng.randint(2, 24), rng), [0, 1])
        with contextlib.suppress(NoMove):
            assert family(name).contains(moves.changed(start, move, rng).built()[0])
            made += 1
    assert made >= 5


def test_every_move_keeps_a_graph_simple_connected_and_symmetric():
    rng, made = Random(2), set()
    for _ in range(60):
        candidate = starts.with_points(starts.symmetric(None, 16, rng), 3, rng)
        for move in rng.choices(moves.GRAPH_MOVES, k=15):
            with contextlib.suppress(NoMove):
                candidate = moves.changed(candidate, move, rng)
                graph, turn = Graph(candidate.factors[0]), candidate.symmetry
                assert graph.is_connected() and sorted(turn) == list(range(graph.n))
                assert Graph.from_edges(graph.n, [(turn[u], turn[v]) for u, v in graph.edges()]) == graph
                made.add(move)
    assert made == set(moves.GRAPH_MOVES)


def test_a_climb_is_the_same_however_it_is_paused():
    rules = rules_for("helly-vc", 0, 20)
    straight, paused = Climb(Kind("member", 4), 1, 7, 20), Climb(Kind("member", 4), 1, 7, 20)
    for step in range(400):
        straight.advance(rules)
        paused = pickle.loads(pickle.dumps(paused)) if step % 37 == 0 else paused
        paused.advance(rules)
    assert straight.moves == 399 and straight.walk.current == paused.walk.current


def first_find(rules, kind, climbs):
    for number in range(climbs):
        climb = Climb(kind, number, rules.seed, rules.up_to)
        while not (climb.is_over or climb.has_find(rules)):
            climb.advance(rules)
        if climb.has_find(rules):
            climb.take_stock(rules)
            return climb.best


@pytest.mark.parametrize(
    ("name", "bound", "up_to", "kind"),
    [
        ("median-vc", 2, 200, Kind("product", 6)),
        ("median-size", 2, 300, Kind("product", 3)),
        pytest.param("helly-vc", 0, 30, Kind("symmetric", 4), marks=pytest.mark.slow),
        pytest.param("bridged-vc", 0, 30, Kind("symmetric", 4), marks=pytest.mark.slow),
    ],
)
def test_climbs_find_witnesses_beyond_listing(name, bound, up_to, kind):
    rules = rules_for(name, bound, up_to)
    graph, value, points = first_find(rules, kind, 1000)
    assert value == bound + 1 and rules.admits(graph)
    traces = {tuple(row <= r) for row in graph.distances[:, points] for r in range(row.max() + 1)}
    k = len(points)
    assert len(traces) > 2 * k * k + 1 if name.endswith("size") else len(traces) == 2**k


def test_counting_never_exceeds_the_measure():
    rng, attained = Random(3), 0
    for name in "planar-size", "planar-vc":
        job = rules_for(name, 0, 7).job
        for _ in range(25):
            graph = family("planar").random(rng.randint(3, 6), rng)
            counted, value = job.counted(graph, rng.sample(range(graph.n), 3)), job.measure(graph)
            assert counted <= value
            attained += counted == value
    assert attained
