import networkx as nx
import pytest
from toy_jobs import path_graph

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.schemes.set_system import SetSystem
from ballpress.verifier.families import FAMILIES
from ballpress.verifier.instances.codec import decode_instance, encode_instance, fingerprint
from ballpress.verifier.instances.selection import Selection, rebuild


def chosen(*family, **options):
    return [item.instance.graph6 for item in Selection(**options).source(*family)]


def test_shards_partition_the_instances():
    whole = chosen(family="cactus", up_to=6)
    parts = [chosen(family="cactus", up_to=6, shard=(i, 3)) for i in range(3)]
    assert len(whole) == 40
    assert parts == [whole[i::3] for i in range(3)]


def test_random_graphs_depend_on_the_seed_alone():
    draws = [chosen(family="planar", random=4, order=12, seed=seed) for seed in (1, 1, -1)]
    assert draws[0] == draws[1] != draws[2]
    assert len(draws[0]) == 4


def test_graphs_come_in_any_guise():
    assert chosen(graphs=[nx.path_graph(3), path_graph(3), "Bg"]) == ["Bg"] * 3
    assert chosen(graphs=nx.path_graph(3)) == chosen(graph="Bg") == ["Bg"]


def test_the_filter_counts_what_it_leaves_out():
    source = Selection(graphs=["Ch", "Cl", "C?", "Bg"], family="tree", filter=True).source()
    assert [item.instance.graph6 for item in source] == ["Ch", "Bg"]
    assert source.left_out == 2
    assert "leaving out 2" in source.describe()


def test_only_a_binding_default_restricts_another_family():
    assert chosen("tree", False, family="cycle", order=4) == chosen(family="cycle", order=4)
    with pytest.raises(InputError, match="not in the family tree"):
        chosen("tree", True, family="cycle", order=4)
    assert len(chosen("tree", True, family="connected", order=5, filter=True)) == 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "say what to check"),
        ({"up_to": 3}, "needs --family"),
        ({"up_to": 3, "order": 3}, "give one of them"),
        ({"up_to": 0, "family": "tree"}, "at least 1"),
        ({"up_to": 500, "family": "tree"}, "can be listed up to"),
        ({"up_to": 3, "family": "tre"}, "did you mean 'tree'"),
        ({"up_to": 2, "family": "cycle"}, "no instance was checked"),
        ({"up_to": 3, "family": "tree", "shard": (3, 4)}, "no instance was checked"),
        ({"up_to": 3, "family": "tree", "shard": (4, 4)}, "counted from 0"),
        ({"random": 3, "family": "tree"}, "needs --order"),
        ({"graphs": []}, "no instance was checked"),
        ({"graphs": ["Cl"], "family": "tree", "filter": True}, "no instance was checked.*leaving out 1"),
        ({"graphs": ["Ch", "Cl"], "family": "tree"}, "instance 2: .* not in the family tree"),
        ({"graph": "C?"}, "not connected"),
        ({"graph": nx.DiGraph([(0, 1)])}, "directed"),
        ({"graph": 7}, "expected a graph"),
        ({"concepts": ["01"], "family": "tree"}, "not a graph of the family"),
    ],
)
def test_what_cannot_be_checked_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        chosen(**options)


@pytest.mark.parametrize(
    "options",
    [
        {"family": "split", "up_to": 5, "shard": (1, 2)},
        {"family": "tree", "order": 6},
        {"family": "tree", "random": 3, "order": 9, "seed": 4},
        {"graph": "Cl"},
    ],
)
def test_a_source_is_rebuilt_from_its_record(options):
    source = Selection(**options).source()
    assert list(rebuild(source.record(), None, FAMILIES)) == list(source)


INSTANCES = [
    path_graph(3),
    Graph.from_intervals([(0, 2), (1, 4), (3, 5)], "abc"),
    Graph.from_intervals([(3, 5), (1, 4), (0, 2)]),
    Graph(path_graph(3).neighbours, rotation=[[1], [0, 2], [1]]),
    SetSystem(["01", "12"], ["x", "y"]),
    SetSystem([[0, 11], [10, 1]]),
    SetSystem([[0], [11]]),
]


def test_instances_survive_json_and_have_their_own_fingerprints():
    for instance in INSTANCES:
        again = decode_instance(encode_instance(instance))
        assert (again, again.names) == (instance, instance.names)
    assert len(set(map(fingerprint, INSTANCES))) == len(INSTANCES)
