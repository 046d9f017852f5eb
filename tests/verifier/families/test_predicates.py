"""Families that are given by a predicate."""

from random import Random

import networkx as nx
import pytest
from nauty import geng

from ballpress.schemes import hereditary
from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.verifier.families import canonical_form, family
from ballpress.verifier.families.definition import NoMember
from ballpress.verifier.families.hereditary import block, outerplanar, treewidth_2


def cubic(G):
    return all(degree == 3 for _, degree in G.degree)


def triangle_free(G):
    return not any(nx.triangles(G).values())


def counts(predicate, most):
    own = family(predicate)
    return [sum(1 for _ in own.members(n)) for n in range(1, most + 1)]


@pytest.mark.parametrize("predicate", [triangle_free, hereditary(triangle_free)])
def test_the_members_are_those_that_geng_lists(predicate):
    listed = family(predicate).members(7)
    assert sorted(map(canonical_form, listed)) == sorted(map(canonical_form, geng("-ct", 7)))


def test_a_hereditary_family_asks_only_about_graphs_next_to_its_members():
    asked = []

    @hereditary
    def path_or_cycle(G):
        asked.append(len(G))
        return max(degree for _, degree in G.degree) <= 2

    assert counts(path_or_cycle, 14) == [1, 1, *[2] * 12]
    assert asked.count(14) < 100


@pytest.mark.parametrize("predicate", [outerplanar, treewidth_2, block])
def test_the_shipped_predicates_pass_as_a_users_own(predicate):
    assert counts(predicate, 3) == [1, 1, 2]


def test_marking_a_function_leaves_it_unmarked():
    assert family(hereditary(nx.is_tree)).max_order > family(nx.is_tree).max_order


def drops_a_vertex(G):
    G.remove_node(0)
    return True


@pytest.mark.parametrize(
    ("predicate", "words"),
    [
        (
            hereditary(lambda G: len(G) < 3 or nx.is_biconnected(G)),
            "marked @hereditary, and is not: it holds the graph C",
        ),
        (
            hereditary(lambda G: len(G) == 7 or nx.is_tree(G)),
            "marked @hereditary, and is not: it holds the graph F",
        ),
        (hereditary(cubic), "marked @hereditary"),
        (lambda G: G.degree(0) <= 2, "depends on the numbering"),
        (
            lambda G: 1 / G.number_of_edges() > 0,
            r"(?s)raises ZeroDivisionError on the graph @.*test_predicates.py:",
        ),
        (drops_a_vertex, "test_predicates.py:drops_a_vertex changes its argument"),
        (nx.check_planarity, "returns a value of type tuple"),
        (lambda G: None, "returns None"),
        (lambda self, G: True, "raises TypeError"),
    ],
)
def test_a_faulty_predicate_is_refused_before_any_graph_is_listed(predicate, words):
    with pytest.raises(InputError, match=words):
        next(family(predicate).members(1))


def test_a_wrong_mark_is_also_looked_for_among_larger_members():
    @hereditary
    def no_path_of_eight(G):
        return nx.is_tree(G) and not (len(G) == 8 and nx.diameter(G) == 7)

    own, path = family(no_path_of_eight), Graph.from_networkx(nx.path_graph(9))
    with pytest.raises(InputError, match="marked @hereditary"):
        own.contains(path)


@pytest.mark.parametrize(
    "predicate",
    [
        cubic,
        nx.is_eulerian,
        nx.is_biconnected,
        lambda G: nx.diameter(G) == 2,
        lambda G: nx.is_biconnected(G) and outerplanar(G),
        hereditary(triangle_free),
        hereditary(lambda G: nx.density(G) == 1 or len(G) == 1),
        hereditary(lambda G: max(degree for _, degree in G.degree) <= 2),
    ],
)
def test_random_members_are_members(predicate):
    own, rng = family(predicate), Random(0)
    for n in (4, 10, 10, 24):
        graph = own.random(n, rng)
        assert graph.n == n and graph.is_connected() and predicate(graph.to_networkx())


@pytest.mark.parametrize(("n", "words"), [(5, "has no graph of order 5"), (9, "no random member")])
def test_an_order_with_no_member_is_reported(n, words):
    with pytest.raises(NoMember, match=words):
        family(cubic).random(n, Random(0))
