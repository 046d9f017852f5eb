"""What other programs write is read back, and damaged files give a simple graph or a message."""

import json
import re
from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.verifier.formats import FORMATS, read_concepts


@st.composite
def graphs(draw):
    n = draw(st.integers(2, 6))
    graph = nx.empty_graph(n)
    graph.add_edges_from([(0, 1)] + [pair for pair in combinations(range(n), 2) if draw(st.booleans())])
    return graph


def matrix(graph):
    return [[int(graph.has_edge(u, v)) for v in graph] for u in graph]


def lines(rows, gap=" "):
    return "".join(gap.join(map(str, row)) + "\n" for row in rows)


WRITERS = {
    "graph6": lambda g: nx.to_graph6_bytes(g).decode(),
    "sparse6": lambda g: nx.to_sparse6_bytes(g).decode(),
    "matrix": lambda g: lines(matrix(g)),
    "matrix of digits": lambda g: lines(matrix(g), ""),
    "matrix with names": lambda g: lines([["", *g], *([v, *row] for v, row in enumerate(matrix(g)))], ","),
    "matrix in JSON": lambda g: json.dumps(matrix(g), indent=1),
    "list": lambda g: lines([f"{v}:", *g[v]] for v in g),
    "dimacs": lambda g: lines([["p edge", len(g), g.size()], *(["e", u + 1, v + 1] for u, v in g.edges)]),
    "graphml": lambda g: "\n".join(nx.generate_graphml(g)),
    "gml": lambda g: "\n".join(nx.generate_gml(g)),
    "dot": lambda g: (
        "graph G {\n" + lines([*([v, ";"] for v in g), *([u, "--", v] for u, v in g.edges)]) + "}"
    ),
}
OTHER_FILES = [
    b'source,target,weight\n"a",b,1\nb,c,2\n',
    b"3 2\n1 2\n2 3\n",
    b"3 2\n0 1  1 2\n2 1\n0 1\n",
    b"1 a\n2 b\n#\n1 2\n",
    b"Graph[{1, 2}, {1 <-> 2}]",
    b"array([[0., 1.],\n [1., 0.]], dtype=int8)",
    b'"","V1","V2"\n"1",1,2\n"2",2,3\n',
    b'*Vertices 2\n1 "a"\n2 "b"\n*Edges\n1 2 1.0\n',
    b"%%MatrixMarket matrix coordinate integer symmetric\n2 2 1\n2 1 1\n",
    b'{"nodes": [{"id": 0}, {"id": 1}], "edges": [{"source": 0, "target": 1}]}',
    b"name;start;end\na;0;2\nb;1;3\n",
    b"[[[0, 2], [1, 3]], [(0.5, 1)]]",
    b",a,b\nh,0,1\nk,1,2\n",
    b"Graph 1, order 2.\n0 : 1;\n1 : 0;\n\nGirth: 3\n",
    b'strict graph { /* c */ a:n -- subgraph s { b, "c" + "d" } [label=<<b>>]; x=y }',
    b">>planar_code<<\x03\x02\x00\x01\x03\x00\x02\x00\x00\x00\x02\x00\x02\x00\x00\x00\x01\x00\x00",
]
PIECES = st.sampled_from(
    [*"\n\t ,;:#%\"'[]{}()<>~?-=.0129ae\\\0\x01²٣", "1e999", "9" * 5000, "\n\n", "id", ""]
)


@st.composite
def damaged_files(draw):
    written = st.builds(lambda write, g: write(g).encode(), st.sampled_from(list(WRITERS.values())), graphs())
    data = draw(written | st.sampled_from(OTHER_FILES))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(PIECES).encode() + data[at + draw(st.sampled_from([0, 1, 2, 5, 9999])) :]
    return data


@pytest.mark.parametrize("kind", WRITERS)
def test_all_small_graphs_are_read_back_without_a_hint(read, kind):
    for graph in nx.graph_atlas_g()[2:53]:
        assert read("a.txt", WRITERS[kind](graph)).graph.neighbours == Graph.from_networkx(graph).neighbours


@given(graph=graphs(), gap=st.sampled_from(" ,;\t"), data=st.data())
def test_an_edge_list_is_never_another_graph_in_silence(read, graph, gap, data):
    shift = data.draw(st.integers(0, 1))
    edges = [data.draw(st.permutations([u + shift, v + shift])) for u, v in graph.edges]
    try:
        result = read("a.txt", lines(data.draw(st.permutations(edges)), gap))
    except InputError as error:
        assert re.search("this may (be an edge, or )?count|pandas|in turn", str(error))
    else:
        same = result.edges == {"-".join(sorted(map(str, edge))) for edge in edges}
        assert same or "taken for the counts" in result.notes[0]


@pytest.mark.parametrize("kind", [kind for kind in WRITERS if kind != "sparse6"])
def test_no_beginning_of_a_file_is_read_as_another_graph(read, kind):
    text = WRITERS[kind](nx.wheel_graph(5)).rstrip()
    format = {"list": "adjacency-list"}.get(kind, kind.split()[0])
    for size in range(4, len(text)):
        if text[:size] == "0: 1 2 3 4\n":  # a whole file too, of a star
            assert "no row is lost" in read("a.txt", text[:size], format).notes[0]
            continue
        with pytest.raises(InputError):
            read("a.txt", text[:size], format)


@given(data=damaged_files(), format=st.sampled_from(FORMATS))
def test_damaged_files(read, data, format):
    for name, hint in (("a.txt", None), ("a.txt", format)):
        try:
            found = read(name, data, hint).graphs
        except InputError as error:
            assert re.fullmatch(r"a\.txt:.{5,400}", str(error))
            continue
        for graph in found:
            assert graph.n and graph.neighbours == Graph.from_edges(graph.n, graph.edges()).neighbours
            assert len({graph.name(v) for v in range(graph.n)}) == graph.n


@given(data=damaged_files())
def test_damaged_concepts(save, data):
    try:
        concepts = read_concepts(save("c.csv", data))
    except InputError as error:
        assert re.fullmatch(r"c\.csv:.{5,400}", str(error))
    else:
        assert len({concepts.name(x) for x in range(concepts.n)}) == concepts.n
