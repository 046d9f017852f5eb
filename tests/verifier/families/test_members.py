import hashlib
import os
import pickle
import subprocess
import sys

import pytest
from family_definitions import DEFINITIONS
from nauty import geng

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.verifier.families import FAMILIES, canonical_form, family

COUNTS = {
    "tree": [1, 1, 1, 2, 3, 6, 11, 23, 47, 106, 235, 551, 1301, 3159, 7741, 19320],
    "cactus": [1, 1, 2, 4, 9, 23, 63, 188, 596, 1979, 6804, 24118],
    "interval": [1, 1, 2, 5, 15, 56, 250, 1328, 8069, 54962, 410330],
    "cube-free-median": [1, 1, 1, 3, 4, 11, 23, 68, 177, 561, 1723, 5801, 19664, 69724],
    "median": [1, 1, 1, 3, 4, 11, 23, 69, 178, 567, 1741, 5890, 20005, 71294],
    "chordal": [1, 1, 2, 5, 15, 58, 272, 1614, 11911, 109539],
    "split": [1, 1, 2, 5, 12, 35, 108, 393, 1666, 8543],
    "planar": [1, 1, 2, 6, 20, 99, 646, 5974, 71885],
    "connected": [1, 1, 2, 6, 21, 112, 853, 11117, 261080],
    "cycle": [0, 0, 1, 1, 1],
    "outerplanar": [1, 1, 2, 5, 13, 46, 172, 777],
    "treewidth-2": [1, 1, 2, 5, 15, 56, 241, 1245],
    "block": [1, 1, 2, 4, 9, 22, 59, 165, 496],
}
BY_PREDICATE = ("outerplanar", "treewidth-2", "block")
QUICK_COUNT = 12_000


def slow_if(condition, *values):
    return pytest.param(*values, marks=[pytest.mark.slow] if condition else [])


@pytest.mark.parametrize(
    ("name", "n", "count"),
    [
        slow_if(count > QUICK_COUNT, name, n, count)
        for name in COUNTS
        for n, count in enumerate(COUNTS[name], 1)
    ],
)
def test_known_counts(name, n, count):
    assert sum(1 for _ in family(name).members(n)) == count


def assert_agrees_with_definition(name, n, graphs):
    expected = [graph for graph in graphs if DEFINITIONS[name](graph.to_networkx())]
    assert [graph for graph in graphs if family(name).contains(graph)] == expected
    assert sorted(map(canonical_form, family(name).members(n))) == sorted(map(canonical_form, expected))


@pytest.mark.parametrize("n", [slow_if(n > 7, n) for n in range(1, 9)])
@pytest.mark.parametrize("name", FAMILIES)
def test_members_and_recognizer_agree_with_geng_and_the_definition(name, n):
    assert_agrees_with_definition(name, n, geng("-c", n))


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("tree", ("-c", 12, "11:11")),
        ("spider", ("-c", 10, "10:10")),
        ("cactus", ("-c", 8, "7:10")),
        ("median", ("-cb", 9)),
        ("cube-free-median", ("-cb", 8)),
        slow_if(True, "median", ("-cb", 11)),
        slow_if(True, "cube-free-median", ("-cb", 10)),
    ],
)
def test_sparse_families_agree_further(name, arguments):
    assert_agrees_with_definition(name, arguments[1], geng(*arguments))


@pytest.mark.parametrize("name", FAMILIES)
def test_no_family_holds_a_disconnected_or_empty_graph(name):
    two_triangles = Graph.from_edges(6, [(0, 1), (1, 2), (0, 2), (3, 4), (4, 5), (3, 5)])
    triangle_and_vertex = Graph.from_edges(4, [(0, 1), (1, 2), (0, 2)])
    for graph in Graph([]), Graph([0, 0]), two_triangles, triangle_and_vertex:
        assert not family(name).contains(graph)
    assert list(family(name).members(0)) == []


def test_interval_members_carry_their_model():
    for graph in family("interval").members(7):
        assert sorted(end for interval in graph.intervals for end in interval) == list(range(14))
        for u, (start, end) in enumerate(graph.intervals):
            meeting = [v for v, (a, b) in enumerate(graph.intervals) if v != u and a < end and start < b]
            assert graph.neighbours[u] == sum(1 << v for v in meeting)


def test_order_and_numbering_never_change():
    """Logs and shards name a graph by its place in the list."""
    families = [family(name) for name in FAMILIES if name not in BY_PREDICATE]
    listing = [(graph.graph6, graph.intervals) for each in families for graph in each.members(7)]
    listing += [graph.graph6 for graph in family("median").members(10)]
    assert hashlib.sha256(repr(listing).encode()).hexdigest()[:16] == "844d90208d07fcdf"
    listing = [graph.graph6 for name in BY_PREDICATE for graph in family(name).members(7)]
    assert hashlib.sha256(repr(listing).encode()).hexdigest()[:16] == "e557c8089839fff4"


def test_listing_loads_no_large_library_and_ignores_the_hash_seed():
    program = (
        "import sys; from ballpress.verifier.families import FAMILIES;"
        f"names = [name for name in FAMILIES if name not in {BY_PREDICATE}];"
        "print([graph.graph6 for name in names for graph in FAMILIES[name].members(5)]);"
        "assert not {'numpy', 'igraph', 'networkx'} & set(sys.modules)"
    )
    first, second = (
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second


@pytest.mark.parametrize("name", FAMILIES)
def test_an_order_past_the_limit_is_refused_before_any_graph_is_asked_for(name):
    limit = family(name).max_order
    with pytest.raises(InputError, match=f"{name} is listed up to {limit} vertices"):
        family(name).members(limit + 1)


@pytest.mark.parametrize("name", FAMILIES)
def test_a_family_can_be_sent_to_a_worker(name):
    assert list(pickle.loads(pickle.dumps(family(name))).members(5)) == list(family(name).members(5))


def test_an_unknown_name_gets_the_nearest_or_the_list():
    assert list(FAMILIES) == list(DEFINITIONS)
    with pytest.raises(InputError, match="did you mean 'tree'"):
        family("Trees")
    with pytest.raises(InputError, match="the families are tree, cactus"):
        family("xyz")
