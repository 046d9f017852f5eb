"""Graphs as other programs write or print them. Each is read as itself, from any name and from gzip."""

import gzip
import io
import json
import shutil
import subprocess

import igraph
import networkx as nx
import numpy as np
import pytest
import scipy.io

from ballpress.schemes.graph import Graph

GRAPHS = [graph for graph in nx.graph_atlas_g()[6:53] if nx.is_connected(graph)] + [nx.petersen_graph()]


def written(write):
    def text(graph):
        file = io.BytesIO()
        write(graph, file)
        return file.getvalue().decode()

    return text


def matrix_market(convert, **options):
    return written(lambda graph, file: scipy.io.mmwrite(file, convert(graph), **options))


def each(pattern, gap="\n", around="{}"):
    """A writer that puts every edge, numbered from 1, and its own number into a pattern."""
    return lambda g: around.format(
        gap.join(pattern.format(u + 1, v + 1, i) for i, (u, v) in enumerate(g.edges, 1))
    )


def rows(graph, gap):
    return [gap.join(map(str, row)) for row in nx.to_numpy_array(graph, dtype=int)]


def r_matrix(graph):
    titles = "".join(f',"V{v + 1}"' for v in graph)
    return "\n".join([f'""{titles}', *(f'"{i}",{row}' for i, row in enumerate(rows(graph, ","), 1))])


WRITERS = {
    "networkx adjlist": written(nx.write_adjlist),
    "networkx edgelist": lambda g: "\n".join(nx.generate_edgelist(g)),
    "GEXF": written(nx.write_gexf),
    "GEXF 1.1": written(lambda g, file: nx.write_gexf(g, file, version="1.1draft")),
    "Pajek": written(nx.write_pajek),
    "Pajek without names": lambda g: each("{} {}", around=f"*Vertices {len(g)}\n*Arcs\n*Edges\n{{}}")(g),
    "Pajek matrix": lambda g: "\n".join([f"*Vertices {len(g)}", "*Matrix", *rows(g, " ")]),
    "node-link": lambda g: json.dumps(nx.node_link_data(g, edges="edges")),
    "node-link, indented": lambda g: json.dumps(nx.node_link_data(g, edges="links"), indent=2),
    "Matrix Market": matrix_market(nx.to_scipy_sparse_array),
    "Matrix Market, general": matrix_market(nx.to_scipy_sparse_array, symmetry="general", field="pattern"),
    "Matrix Market, dense": matrix_market(nx.to_numpy_array),
    "Python list": lambda g: str(list(g.edges)),
    "Python tuple": lambda g: f"edges = {tuple(g.edges)}",
    "Python sets": lambda g: str([frozenset(edge) for edge in g.edges]),
    "EdgeView": lambda g: repr(g.edges),
    "EdgeDataView": lambda g: repr(g.edges(data=True)),
    "igraph": lambda g: str(igraph.Graph.from_networkx(g).get_edgelist()),
    "numpy edges": lambda g: str(np.array(g.edges)),
    "numpy edges, repr": lambda g: repr(np.array(g.edges, dtype=np.int8)),
    "numpy scalars": lambda g: str([tuple(edge) for edge in np.array(g.edges)]),
    "numpy matrix": lambda g: str(nx.to_numpy_array(g)),
    "numpy matrix, repr": lambda g: repr(nx.to_numpy_array(g, dtype=np.uint8)),
    "numpy truth values": lambda g: str(nx.to_numpy_array(g, dtype=bool)),
    "numpy.savetxt": written(lambda g, file: np.savetxt(file, nx.to_numpy_array(g))),
    "Sage edges": each("({}, {}, None)", ", ", "[{}]"),
    "Sage matrix": lambda g: "\n".join(f"[{row}]" for row in rows(g, " ")),
    "Mathematica pairs": each("{{{}, {}}}", ", ", "{{{}}}"),
    "Mathematica arrows": each("{} <-> {}", ", ", "Graph[{{{}}}]"),
    "Mathematica long arrows": each("{} \\[UndirectedEdge] {}", ",\n ", "Out[3]= {{{}}}"),
    "Mathematica InputForm": each("UndirectedEdge[{}, {}]", ", ", "{{{}}}"),
    "Mathematica matrix": lambda g: "{{" + "}, {".join(rows(g, ", ")) + "}}",
    "MATLAB mat2str": lambda g: "[" + ";".join(rows(g, " ")) + "]",
    "MATLAB edges": each("{},{},1", around="EndNodes_1,EndNodes_2,Weight\n{}"),
    "MATLAB table": each("{},{}", around="Var1,Var2\n{}"),
    "MATLAB matrix": lambda g: "\n".join([",".join(f"A{v + 1}" for v in g), *rows(g, ",")]),
    "R matrix": r_matrix,
    "R edges": each('"{2}",{0},{1}', around='"","V1","V2"\n{}'),
    "R data frame": each('"{2}","{0}","{1}",1.5', around='"","from","to","weight"\n{}'),
    "pandas": each("{2},{0},{1}", around=",0,1\n{}"),
    "own heading": each("v{},v{}", around="city1,city2\n{}"),
    "TGF": lambda g: "".join(f"{v + 1} vertex {v}\n" for v in g) + each("{} {} road", around="#\n{}")(g),
    **{
        f"typed as {pattern!r} {gap!r}": each(pattern, gap)
        for pattern in ("({}, {})", "({},{}),", "{{{}, {}}}", "('{}', '{}')", "{} <-> {}", "{}<->{}")
        for gap in ("\n", " ")
    },
    **{f"typed as {pattern!r}": each(pattern) for pattern in ("{}-{}", "{}--{}", "{} -- {};", "{} {},")},
}


@pytest.mark.parametrize("kind", WRITERS)
def test_a_graph_is_read_as_itself(read, kind):
    for graph in GRAPHS:
        [found] = read("a.txt", WRITERS[kind](graph)).graphs
        assert nx.is_isomorphic(found.to_networkx(), graph)
    assert read("a.gz", gzip.compress(WRITERS[kind](graph).encode())).graph == found


@pytest.mark.parametrize("kind", ["networkx adjlist", "networkx edgelist", "GEXF", "Pajek", "Python list"])
def test_tuples_stay_names(read, kind):
    grid = nx.grid_2d_graph(2, 3)
    assert read("a.txt", WRITERS[kind](grid)).edges == {"-".join(sorted(map(str, e))) for e in grid.edges}


@pytest.mark.parametrize("kind", ["GEXF", "Pajek", "node-link", "Matrix Market", "EdgeDataView"])
def test_weights_are_noted(read, kind):
    result = read("a.txt", WRITERS[kind](nx.karate_club_graph()))
    assert len(result.edges) == 78 and "weights are ignored" in result.notes[0]


@pytest.mark.parametrize("kind", ["GEXF", "Pajek", "node-link", "Matrix Market", "EdgeView", "numpy matrix"])
def test_directed_graphs_are_refused(refusal, kind):
    assert "the graph is directed" in refusal("a.txt", WRITERS[kind](nx.path_graph(4, nx.DiGraph)))


@pytest.mark.parametrize("kind", ["networkx adjlist", "GEXF", "Pajek", "node-link", "Matrix Market", "TGF"])
def test_isolated_vertices_are_kept(read, kind):
    graph = nx.disjoint_union(nx.path_graph(3), nx.empty_graph(1))
    assert read("a.txt", WRITERS[kind](graph)).graph.neighbours == Graph.from_networkx(graph).neighbours


@pytest.mark.parametrize("options", ["", "-e", "-eq", "-e -o1 -l20", "-q", "-aq", "-Aq", "-A", "-y"])
def test_what_listg_writes(read, options):
    listg = shutil.which("listg") or shutil.which("nauty-listg")
    if not listg:
        pytest.skip("nauty's listg is not installed")
    graphs = [nx.path_graph(2), *GRAPHS, nx.wheel_graph(11), nx.complete_graph(40)]
    lines = b"".join(nx.to_graph6_bytes(graph, header=False) for graph in graphs)
    text = subprocess.run([listg, *options.split()], input=lines, capture_output=True, check=True).stdout
    for found, graph in zip(read("a.txt", text).graphs, graphs, strict=True):
        assert nx.is_isomorphic(found.to_networkx(), graph)


def test_gzip_keeps_the_extension_and_shows_a_cut(read, refusal):
    assert read("a.intervals.gz", gzip.compress(b"1 2\n2 3\n")).graph.n == 2
    assert len(read("a.gz", gzip.compress(b">>planar_code<<" + b"\2\2\0\1\0" * 3)).graphs) == 3
    assert "gzip data is cut off" in refusal("a.g6.gz", gzip.compress(b"Ch\n" * 9)[:-5])
