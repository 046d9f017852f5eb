"""One path, a-b-c or 1-2-3, as many people write it, and files that must not be read as any graph."""

import pytest

from ballpress.schemes.errors import InputError
from ballpress.verifier.formats import file, read_graphs
from ballpress.verifier.instances.sources import GraphFile

NODES = '<node id="a"/><node id="b"/><node id="c"/>\n'
EDGES = '<edge source="a" target="b"/>\n<edge source="b" target="c"/>\n'
GML = 'graph [\nnode [ id 1 label "a" ] node [ id 2 label "b" ] node [ id 3 label "c" ]\n%s]\n'
GML_EDGES = "edge [ source 1 target 2 ] edge [ source 2 target 3 ]\n"


def graphml(body, kind="undirected", keys=""):
    return f'<graphml>{keys}\n<graph edgedefault="{kind}">\n{body}</graph></graphml>\n'


@pytest.mark.parametrize(
    "content",
    [
        "a b\nb c",
        "a,b\r\nb,c\r\n",
        "\ufeffa, b\n\nb, c\n,\n",
        "a\tb\nb c\n",
        "sep=;\nFrom;To\na;b\nb;c\n",
        '"Target","Source"\n"a","b"\n"b","c"\n',
        "u v\na b\nb c\n",
        "% sym\na b {}\nb c {}\n",
        "a -- b  # the first\nb - c\n",
        "a,b # the first\nb,c\n",
        "3\na b\nb c\n",
        "[('a', 'b'), ('b', 'c'),]",
        "a: b\nb: a, c\nc: b\n",
        ",a,b,c\na,0,1,0\n,,,\nb,1,0,1\nc,0,1,0\n",
        "a b c\n0 1 0\n1 0 1\n0 1 0\n",
        '"a" "b" "c"\n"a" 0 1 0\n"b" 1 0 1\n"c" 0 1 0\n',
        "name,start,end\na,0,1\nb,1,2.5\nc,2,3\n",
        "End;Start;Vertex\n1;0;a\n2,5;1;b\n3;2;c\n",
        "graph{a--b--c}",
        '// path\nstrict graph "G" {\n a=b; node [c=d]\n a:n -- b; subgraph s { b -- "c" }; b -- a }',
        "graph\n{ b -- {a; c} }",
        'graph { 1 [label=a]; 2 [label="b"]; c [label=<<b>x</b>>]; 1 -- 2 -- c }',
        graphml(EDGES + NODES),
        '\n<?xml version="1.0"?>'
        + graphml(
            NODES.replace('id="c"/>', 'id="x"><data key="k">c</data></node>') + EDGES.replace('"c"', '"x"'),
            keys='<key id="k" for="node" attr.name="name"/>',
        ),
        "a-b\nb-c\n",
        "(a, b)\n(b, c)\n",
        '{"a" <-> "b", b <-> c}  # a path',
        "Graph[{a, b, c}, {UndirectedEdge[a, b], UndirectedEdge[b, c]}]",
        "[['a' 'b']\n ['b' 'c']]",
        ",a,b,c\n0,False,True,False\n1,True,False,True\n2,False,True,False\n",
        "1 a\n2 b\n3 c\n#\n1 2\n2 3\n",
        '{"nodes": [{"name": "a"}, {"name": "b"}, {"name": "c"}], "links": [[0, 1], [1, 2]]}',
        graphml(NODES + EDGES.replace("/>", '><Arrows source="none" target="none"/></edge>'), "directed"),
        'Creator "me"\n# a " quote\n' + GML % GML_EDGES,
    ],
)
def test_named_paths(read, content):
    result = read("a.txt", content)
    assert (result.edges, result.graph.n, result.notes) == ({"a-b", "b-c"}, 3, [])


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("1 2 5\n2 3 0.5\n", ":1: the third column is taken for weights"),
        ("1 2 {'weight': 1, 'c': 2}\n2 3 {}\n", ":1: the edges' attributes are ignored"),
        (",source,target,w\n0,1,2,7\n1,2,3,7\n", "these columns are ignored: '', 'w'"),
        ("1\t2\t5\n2\t3\t\n", ":1: the third column is taken for weights"),
        ("[(1, 2), (2, 3)]", "the pairs are taken for edges"),
        ("one,other\n1,2\n2,3\n", "taken for a heading"),
        ("3 2\n1 2\n2 3\n", "taken for the counts of 3 vertices and 2 edges"),
        ("1 2\n2 1\n2 3\n3 2\n", "in both directions"),
        ("1 2\n#1 3\n2 3\n", ":2: a row that starts with # or % is taken for a comment"),
        ("c demo\np edge 3 4\ne 1 2\ne 2 1\ne 2 3\ne 3 2\n", "an edge that is listed again"),
        ("p col 3 2\nn 1 5\ne 1 2\ne 2 3\n", "vertices' weights"),
        ("p tw 3 2\n1 2 9\nc between\n2 3 9\n", "edges' weights"),
        ("1: 2\n2: 1 3\n3: 2\n\nAcyclic: Yes\nGirth: infinity\n", ":5: lines of invariants"),
        ("graph { 1 -- 2 -- 3 [weight=2] }", "edges' weights"),
        ("graph { node [x=y]; 1 [label=v]; 2 [label=v]; 1 -- 2 -- 3 }", "labels repeat"),
        ((GML % GML_EDGES).replace("label", "x").replace("target 3", "target 3 weight 2"), "edges' weights"),
    ],
)
def test_what_is_left_out_is_noted(read, content, note):
    result = read("a.txt", content)
    assert (result.edges, result.graph.n) == ({"1-2", "2-3"}, 3)
    assert len(result.notes) == 1 and note in result.notes[0]


@pytest.mark.parametrize(
    "content",
    [
        "0 1 0\n1 0 1\n0 1 0\n",
        "3\n010\n101\n010\n",
        "A =\n\n   0   1   0\n   1   0   1\n   0   1   0\n",
        "\nGraph 1, order 3.\n010\n101\n010\n",
        "\nGraph 1, order 3.\n  0 : 1;\n  1 : 0\n      2;\n  2 : 1;\n",
        "0.0e+00,1.0,0\n1,0,1\n0,1,0\n",
        "A = [[0,1,0],\n [1,0,1],\n [0,1,0]]\n",
        "A =\n[[0,1,0],\n [1,0,1],\n [0,1,0]]\n",
        "0,1,2\n0,1,0\n1,0,1\n0,1,0\n",
        "[\n[0, 2],\n[1, 4],\n[3, 5]\n]",
    ],
)
def test_paths_numbered_from_zero(read, content):
    graph = read("a.txt", content).graph
    assert (graph.graph6, graph.names) == ("Bg", None)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a b\nc\n", "2: expected two names"),
        ("a b 1\nb c\n", "2: expected 3 cells"),
        ("a b\nb b\n", "2: vertex 'b' has a loop"),
        ("a b\nb c\nb a\n", "3: vertices 'b' and 'a' are joined by parallel edges"),
        ("<0,1>\n<1,2>\n", "1: '<0' does not look like one name"),
        ("1-2,1-3\n2-3,3-4\n", "1: '1-2' does not look like one name"),
        ("{1-2, 2-3}", "1, row 1: '1-2' does not look like one name"),
        ("E = {(0, 1), (1, 2)}\nV = {0, 1, 2}\n", "2: expected only rows"),
        ("1 2,5\n2 3,5\n", "1: '1 2' does not look like one name"),
        ("n 3\n1 2\n2 3\n", "1: 'n' may be a title"),
        ("source,target\n(0, 1)\n", "2: '(0' does not look like one name"),
        ("1 to 2\n2 to 3\n", "1: the column of words may hold"),
        ("a Alice\nb Bob\n#\na b\n", "1: this may be TGF or edges"),
        ("1 a\n2 b\n#\n1 3\n", "4: vertex '3' is not declared"),
        ("#python\n# GMT Mon\n# \n0 1\n1 2\n", "5: vertex '2' is not declared"),
        ('"","V1","V2","V3"\n"1",1,-1,0\n"2",-1,2,-1\n"3",0,-1,1\n', "2: the rows may be edges"),
        ("1 -1 0\n-1 2 -1\n0 -1 1\n", "1: the rows may be edges"),
        ("[[1,2,3],[0,2,3],[0,1,3],[0,1,2]]", "1, row 1: the rows may list the neighbours"),
        ("[[0. 1. ... 0.]\n [1. 0. ... 0.]]", "1: '...' stands for entries"),
        ("Graph[{1, 2, 3}, {1 <-> 2}]", " vertex '3' is on no edge"),
        ("1 <-> 2 <-> 3", "1: expected only rows"),
        ("{1 -> 2, 2 -> 3}", "1: the graph is directed"),
        ("4 3\n0 1  1 2\n", "1: 3 edges are declared, but 2 are listed"),
        ("%%MatrixMarket matrix array integer symmetric\n3 3\n0\n1\n0\n", "1: the 3 x 3 matrix is cut off"),
        ("*Vertices 2\n*Edges\n1 2\n*Network b\n*Vertices 1\n", "1: expected one line '*Vertices N'"),
        ("*Vertices 3\n*Arcs\n1 2\n*Edges\n2 3\n", "1: the graph is directed"),
        ("*Vertices 2\n*Edge\n1 2\n", "1: the section '*Edge' is not read"),
        ("*Vertices 2\n*Edges\n1 3\n", "1: the Pajek is cut off or malformed: Invalid vertex ID (3)"),
        ('{"nodes": [0, 1], "edges": [[0, 2]]}', "1: vertex '2' is not declared"),
        ("1->2\n", "1: the graph is directed"),
        ("a -> b\n", "1: the graph is directed"),
        ("# Directed graph: x\n7 8\n8 9\n", "1: the graph is directed"),
        ("Source,Target,Type\na,b,Undirected\nb,c,Directed\n", "3: the graph is directed"),
        ("source,target\n", "1: the graph has no vertex"),
        ("source,target\na,b\nsource,target\n", "1: this may be a heading or an edge"),
        ("a #1\n#1 b\n", "2: this may be a comment or a row"),
        ("a,b\n#N/A,b\n", "2: '#N/A' may be a missing value"),
        ('a,b\n"b,c\n', "2: badly quoted"),
        ("4 3\n0 1\n1 2\n2 3\n", "1: this may be an edge, or count 4 vertices and 3 edges"),
        ("1000000000 1\n1 2\n", "1: this may be an edge, or count 1000000000 vertices"),
        ("start,end\n1,2\n2,3\n", "1: these may be edges or intervals"),
        ("a 1 2\nb 2 3\n", "1: the column of words may hold"),
        ("[[1,2],[2,3]]", "1: these may be edges or intervals"),
        ("[[NaN,2],[1,4]]", "1, row 1: 'NaN' may be a missing value"),
        ("name,start,end\na,0,1\nTotal,0,1\n", "3: the row 'Total' may hold totals"),
        ("name,start,end\na,3,2\n", "2: the interval '3, 2' ends before it starts"),
        (f"name,start,end\na,{'9' * 5000},2\n", f"2: the interval '{'9' * 37}...' ends before"),
        ("name,start,end\na,1,2\na,1,2\n", "3: vertex 'a' is declared twice"),
        ("name;start;end\na;0;2,5\nb;1;1.200\n", "2: the ends '0', '2,5' are not both numbers"),
        ("name;start;end\na;1;1,200\n", "2: the ends '1', '1,200' are not both numbers"),
        ("c demo\np edge 4 3\ne 1 2\ne 2 3\ne 0 1\n", "5: vertex '0' is not declared"),
        ("p edge 4 3\ne 1 2\ne 2 3\n", "1: 3 edges are declared, but 2 are listed"),
        ("p edge 2 1\ne 1\n", "2: expected an edge"),
        ("p edge 1000000000 0\n", "1: 1,000,000,000 vertices are over the limit"),
        ("p sp 2 1\na 1 2 5\n", "1: the graph is directed"),
        ("0 1 0\n1 0 1\n0 0 0\n", "2: the graph is directed or cut off"),
        (",a,c,b\na,0,0,1\nb,1,1,0\nc,0,0,1\n", "1: the rows of a matrix must have the columns' names"),
        ("0 1 0\n1 0 1\n", "2: a matrix with 3 columns has 2 rows"),
        ("0 1\n1 0\n0 1\n1 0\n", "4: a matrix with 2 columns has 4 rows"),
        ("0 1 0\n1 1 1\n0 1 0\n", "2: vertex '1' has a loop"),
        ("0 2 0 0\n2 0 0 0\n0 0 0 0\n0 0 0 0\n", "1: '2' in column 2 is not 0 or 1"),
        ("[[0,1,0],\n[1,0,1],\n[0,1", "3: the list is cut off"),
        ("[" * 100_000, "1: the list is cut off"),
        ("Graph 1, order 3.\n0 : 1;\n1 : 0;\n", "2: 3 vertices are declared, but 2"),
        ("Graph 1, order 2.\n01\n10\n\nGraph 2, order 2.\n", "5: no graph follows"),
        ("1: 2\n2: 1 3\n", "2: vertex '3' is not declared"),
        ("1: 2 2\n2: 1 1\n", "1: vertices '1' and '2' are joined by parallel"),
        ("My graphs\nDhc\nA second\nEhEG\n", "2: expected two names"),
        ("The cycle\nEhEG\n", "2: expected two names"),
        ("```csv\na,b\n```\n", "1: Markdown, Matrix Market and GDF"),
        ("digraph { a -> b }", "1: the graph is directed"),
        ("graph {\na -> b }", "2: the graph is directed"),
        ("graph {\na -- b [dir=forward] }", "2: the graph is directed"),
        ("graph {\na -- b\nb -- a }", "3: vertices 'b' and 'a' are joined by parallel"),
        ("graph {\na -- b;", "2: the DOT is cut off"),
        ('graph {\na -- "b', "2: the DOT is cut off"),
        ("graph {\nv#1 -- w\n}", "2: the DOT is cut off or malformed at '#1"),
        ("graph { 1a -- b }", "1: the DOT is cut off or malformed at '1a"),
        ("graph " + "{" * 5000 + "}" * 5000, "1: the graph has no vertex"),
        (graphml(NODES + EDGES, "directed"), "graph 1: the graph is directed"),
        (graphml(NODES + '<edge source="a" target="b" directed="true"/>'), "graph 1: the graph is directed"),
        (graphml(NODES + '<edge source="a" target="z"/>'), "graph 1: vertex 'z' is not declared"),
        (graphml(NODES + EDGES + EDGES), "graph 1: vertices 'a' and 'b' are joined by parallel"),
        (graphml('<node id="a"><graph/></node>'), " nested graphs"),
        (graphml(NODES + EDGES)[:-12], "6: the XML is cut off"),
        ('<!DOCTYPE g [<!ENTITY a "b">]>' + graphml(NODES), " XML entity declarations"),
        ("<svg/>", " there is no graph in it"),
        (GML % GML_EDGES + GML % "directed 1\n", "5: the graph is directed"),
        ((GML % GML_EDGES)[:-2], "1: the GML is cut off"),
        (GML % GML_EDGES + "gra", "1: the GML is cut off"),
        ("\n" + GML % "edge [ source ? ]\n", "1: the GML is cut off or malformed"),
        (
            GML % "edge [ source 1 target 9 ]",
            "1: the GML is cut off or malformed: edge #0 has undefined target 9",
        ),
        ("graph [ node 5 ]", "1: the GML is cut off or malformed"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals(refusal, content, message):
    assert refusal("a.txt", content).startswith(f"a.txt:{message}")


def test_a_comment_character_inside_a_name_is_part_of_it(read):
    graph = read("a.edgelist", "# two edges\nv#1 v#2\nv#2 w\n").graph
    assert (graph.graph6, graph.names) == ("Bg", ("v#1", "v#2", "w"))


def test_numbering_from_one_keeps_the_isolated_vertex(read):
    graph = read("a.col", "c demo\np edge 4 2\ne 1 2\ne 2 3\n").graph
    assert (graph.names, graph.edges()) == (("1", "2", "3", "4"), [(0, 1), (1, 2)])


def test_names_that_look_like_syntax(read):
    assert read("a.txt", "u v\nv w\n").edges == {"u-v", "v-w"}
    assert read("a.txt", "[a] [b]\n[b] a'\n").edges == {"[a]-[b]", "[b]-a'"}
    assert read("a.txt", '"(a" "n"\n').edges == {"(a-n"}
    assert read("a.json", '[["Erd\\u0151s", "a:"]]').graph.names == ("Erdős", "a:")
    assert read("a.dot", "GRAPH { Node [a=b] node1 -- edges -- é }").edges == {"edges-node1", "edges-é"}
    assert read("a.txt", "c d\nd p\n").edges == {"c-d", "d-p"}
    assert read("a.txt", "(0,0) (0,1)\n").edges == {"(0,0)-(0,1)"}
    assert read("a.csv", 'New York,"Paris, TX"\n').edges == {"New York-Paris, TX"}
    assert read("a.gml", (GML % "").replace('"a"', '"Erdős ] #"')).graph.names == ("Erdős ] #", "b", "c")


def test_a_difference_in_case_is_noted(read):
    assert "two different vertices" in read("a.csv", "a,zoé\nZoé,a\n").notes[0]


def test_the_format_settles_what_is_ambiguous(read):
    assert read("a.txt", "4 3\n0 1\n1 2\n2 3\n", "counted-edgelist").graph.graph6 == "Ch"
    assert read("a.json", "[[1,2],[2,3]]", "edgelist").graph.graph6 == "Bg"
    assert read("a.json", "[[1,2],[2,3]]", "intervals").graph.intervals == ((0, 2), (1, 3))


def test_the_ends_of_intervals_are_exact(read):
    assert read("a.intervals", "0 9007199254740992\n9007199254740993 1e17\n").edges == set()


@pytest.mark.parametrize(
    ("content", "places"),
    [
        ("0 1\n1 0\n\n0 1\n1 0\n", ["1", "4"]),
        ("1: 2\n2: 1\n\nGirth: 3\n\n1: 2\n2: 1\n", ["1", "6"]),
        ("graph { a -- b }\ngraph { a -- b }", ["1", "2"]),
        ("[[[0,2],[1,3]], [[0,3],[1,2]]]", ["1, graph 1", "1, graph 2"]),
        ("[[0,2],[1,3]]\n[[0,3],[1,2]]\n", ["1", "2, graph 2"]),
        ("[0 1 0]\n[1 0 1]\n[0 1 0]\n\n[0 1 1]\n[1 0 1]\n[1 1 0]\n", ["1", "5"]),
        (GML % GML_EDGES * 2, ["1", "5"]),
        (graphml(NODES + "</graph><graph>" + NODES), ["graph 1", "graph 2"]),
    ],
)
def test_every_graph_of_a_file_is_read(read, content, places):
    assert read("a.txt", content).places == tuple(f"a.txt:{place}" for place in places)


def test_limits(refusal, monkeypatch):
    assert "10000: 10,001 vertices" in refusal("a.edges", "".join(f"hub v{i}\n" for i in range(10_000)))
    monkeypatch.setattr(file, "MAX_CHARACTERS", 10)
    assert "3: the file is over the limit" in refusal("a.edges", "a b\nb c\nc d\n")
    assert "1: the line is over the limit" in refusal("a.g6", "~" * 11)


@pytest.mark.parametrize(
    ("path", "format", "message"),
    [
        ("none.g6", None, "none.g6: cannot be read"),
        (".", None, "cannot be read"),
        (".", "g7", "unknown format"),
    ],
)
def test_bad_arguments(path, format, message):
    with pytest.raises(InputError, match=message):
        list(read_graphs(path, format))


def test_a_refused_graph_comes_with_the_notes(save):
    with pytest.raises(InputError, match=r"(?s)is not connected.*'Paris' and 'paris' are read as two"):
        list(GraphFile(save("a.csv", "Lyon,Paris\nparis,Lille\n"), None))
