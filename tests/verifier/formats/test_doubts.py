"""Files that pass for one graph and may mean another: each is read rightly, or refused with a way out."""

import networkx as nx
import pytest

from ballpress.schemes.errors import InputError
from ballpress.verifier.formats import read_graphs

TRIANGLE = {"1-2", "2-3", "1-3"}
IN_TURN = "the rows may list the neighbours of each vertex in turn"
COLUMNS = "the rows may be edges with numbers or weights"


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff1,2\n2,3\n\ufeff3,1\n",
        "1 2\n2 3\n3 1\u200b\n",
        "%%MatrixMarket matrix coordinate integer symmetric\n3 3 3\n2 1 1\n3 2 1\n3 1 0.5\n",
        "{1: [2, 3], 2: [1, 3], 3: [1, 2]}",
        '{"1": ["2", "3"],\n "2": ["3"], "3": []}',
        "G = Graph({1:[2,3],2:[1,3]})",
        '"V1" "V2"\n"1" 1 2\n"2" 2 3\n"3" 1 3\n',
        "  from to\n1    1  2\n2    2  3\n3    1  3\n",
        "Var1,Var2,Var3\n1,2,5\n2,3,5\n1,3,7\n",
        '"","V1","V2","V3"\n"1",1,2,5\n"2",2,3,5\n"3",1,3,7\n',
        ",0,1,2\n0,1,2,5\n1,2,3,5\n2,1,3,7\n",
        "id,u,v\n0,1,2\n1,2,3\n2,3,1\n",
        "1 2 1\n2 3 1\n3 1 1\n",
        "My graph\n1,2\n2,3\n1,3\n",
        "Triangle\r\n\r\n1 2\r\n2 3\r\n1 3\r\n",
        "The smallest cycle, with 3 edges\n1 2\n2 3\n1 3\n",
        "Graph: triangle;\nSaved on 2024-01-31;\n;\nfrom;to\n1;2\n2;3\n1;3\n",
        "My graph\n[(1, 2), (2, 3), (1, 3)]",
        "1-2 1-3 2-3",
        "  edges     1-2 1-3 2-3\n",
        "1--2, 1--3, 2--3\n",
        "[(2, 3), (1, 3), (1, 2)]",
        "1 2\n\n2 3\n\n3 1\n",
        "# a path\n1 2\n2 3\n\n# and a chord\n1 3\n",
        "graph { 1:n /* 4 -- */ -- 2, // 5\n 3 [a=b /* dir=back */] [c=d]; x = y 2 -- subgraph { 3 } }",
    ],
)
def test_triangles(read, content):
    result = read("a.txt", content)
    assert (result.edges, result.graph.n) == (TRIANGLE, 3)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("3 0\n\n", "1: this may be an edge, or count vertices"),
        ("3 0\n\n4 0\n\n", "1: this may be an edge, or count vertices"),
        ("4 3\n1 2\n2 3\n", "1: this may count 3 edges, but 2 follow"),
        ("4 3\n1 2\n2 3\n2 4\n1 4\n", "1: this may count 3 edges, but 4 follow"),
        ("4 4\n1 2\n2 3\n3 4\n", "1: this may count 4 edges, but 3 follow"),
        ("source,target,km\na,b,1\nc,,1\n", "3: a vertex has no name"),
        ("Var1,Var2\n", "1: the graph has no vertex"),
        ('"child","parent"\n"a",NA\n"b",NA\n"c","a"\n', "2: 'NA' may be a missing value"),
        ("a b # x\nb c\nc a#last\n", "3: 'a#last' does not look"),
        ("Graph 1\n1 2\n2 3\n", "1: 'Graph' may be a title"),
        ("source,target\n1,2\n2,3\nTotal,2\n", "4: 'Total' may be a title"),
        ("a:b,c\nb:a,c\nc:a,b\n", "1: 'a:b' may be a whole edge"),
        ("source,target\n1,2;3\n2,3\n", "2: '2;3' may be a whole edge"),
        ("// triangle\na b\nb c\nc a\n", "1: '//' does not look"),
        ("source,target\n1,2.0\n1,3.0\n2,3.0\n", "4: '2' may be '2.0' in another spelling"),
        ("1 2\n2 3\n3 1.\n", "3: '1.' may be '1'"),
        ("1e+05,2\n2,3\n3,100000\n", "3: '100000' may be '1e+05'"),
        ("a,zoé\nzoe\u0301,a\n", "2: 'zoe\u0301' may be 'zoé'"),
        ("'a' 'b'\n'b' 'c'\n'c' a\n", "3: 'a' may be \"'a'\""),
        ("# graph 1\n1 2\n\n# graph 2\n2 3\n3 4\n", "5: another graph may start here"),
        ("1 2\n2 3\n\n1 3\n3 4\n", "4: another graph may start here"),
        ("1 2 3\n2 3 1\n", f"1: {COLUMNS}"),
        ("1 1 2\n2 3 3\n", f"1: {COLUMNS}"),
        ("s = [1 2 3];\nt = [2 3 1];\n", "1: this is no matrix of 0 and 1"),
        ("1 0 1\n2 1 2\n3 2 0\n", f"1: {COLUMNS}"),
        ("1 1 2\n2 2 3\n3 3 1\n", f"1: {COLUMNS}"),
        ("1,2,3\n2,3,\n", f"1: {COLUMNS}"),
        ("0,1,2\n1,2,5\n2,3,5\n1,3,7\n", "1: this may be pandas' heading"),
        ("Var1,Var2,Var3\n1,0,1\n2,1,2\n3,2,0\n", f"2: {COLUMNS}"),
        ('"","V1","V2","V3"\n"1",1,2,3\n"2",2,3,NA\n', f"2: {COLUMNS}"),
        ("1 2 1\n1 3 0\n2 3 1\n", "2: this 0 may mean no edge"),
        ("a b 2\na c 0\nb c 5\n", "2: this 0 may mean no edge"),
        ('"Var1","Var2","value"\n"a","b",1\n"b","c",1\n"a","c",0\n', "4: this 0 may mean no edge"),
        ("name,start,end\ne1,1,2\ne2,2,3\ne3,3,4\ne4,1,4\n", "1: these may be edges or intervals"),
        ("[(0, 5)]", "1: these may be edges or intervals"),
        ("[(0.0, 1.0), (1.0, 2.0)]", "1: these may be edges or intervals"),
        ("[(-1, 0), (0, 1)]", "1: these may be edges or intervals"),
        ('{"nodes": [1, 2, 3], "edges": [[1, 2]], "links": [[1, 3]]}', "1: expected 'nodes'"),
        ('{"nodes": ["a", "b"], "links": [[0, 1]]}', "1: vertex '0' is not declared"),
        ('{"source": [1, 2], "target": [2, 3]}', "1: vertex '1' is not declared"),
        ("{0: [1], 1: [", "1: expected one dict of lists"),
        ("DiGraph({0: [1]})", "1: the graph is directed"),
        ("e 1 2\ne 2 3\n", "1: expected 'p edge N M'"),
        ("ab\nbc\nca\n", "1: expected two names"),
        ("<Compressed Sparse Row sparse array of dtype 'int64'\n", "1: this table is only printed"),
        ("    EndNodes\n    ________\n\n     1    2\n", "1: this table is only printed"),
        ("from,to\na,b\nb,c\nc,a\nTotal,3\n", "5: 'Total' may be a title"),
        (">E geng: impossible bounds\nDxC\n", "1: expected two names"),
        ("Ann Bob\nBob,Cy\nCy,Di\n", "1: this may be a title or a row"),
        ("Table 1\n1,2\n2,3\n", "1: this may be a title or a row"),
        ("Directed graph\n1,2\n2,3\n", "1: the graph is directed"),
        ("0,1\n1,2\n2,3\n1,3\n", "1: this may be pandas' heading"),
        ("0\t1\n1\t2\n2\t3\n1\t3\n", "1: this may be pandas' heading"),
        ("[(0, 2), (2, 4), (1, 3)]", "1: these may be edges or intervals"),
        ("[(1, 3), (3, 5), (5, 7)]", "1: these may be edges or intervals"),
        ("[(1, 4), (0, 2), (1, 3), (2, 4), (0, 3)]", f"1, row 1: {IN_TURN}"),
        ("[(6, 2), (1, 3), (2, 4), (3, 5), (4, 6), (5, 1)]", f"1, row 1: {IN_TURN}"),
        ("[[1, 2], [0, 2], [0, 1, 3], [2], []]", f"1, row 1: {IN_TURN}"),
        ("5 5\n2 5\n1 3\n2 4\n3 5\n1 4\n", f"1: {IN_TURN}"),
        ("#python\n# GMT Mon\n# \n0 1\n1 {}\n1 0\n", "5: this may be networkx's multiline adjlist"),
        ("0 1\n1 {'weight': 2}\n1 0\n", "2: this may be networkx's multiline adjlist"),
        ("(1,2) 1\n(1,3) 1\n", "1: expected only rows in brackets, not '1"),
        ("{1: 0, 2: 1}", "1: expected one dict of lists"),
        ('a,"b,c"\nb,"a,c"\nc,"a,b"\n', "1: 'b,c' may be a whole edge beside its weight, or several"),
        ("graph { subgraph s {a} subgraph s {b} -- c }", "1: an end is a subgraph that is opened twice"),
        ("     [,1] [,2]\n[1,]    0    1\n[2,]    1    0\n", "1: this table is only printed"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals(refusal, content, message):
    assert refusal("a.txt", content).startswith(f"a.txt:{message}")


@pytest.mark.parametrize(
    ("content", "format", "edges"),
    [
        ("1 2 3\n2 3 1\n", "edgelist", {"1-2", "2-3"}),
        ("source target weight\n1 2 3\n2 3 1\n", None, {"1-2", "2-3"}),
        ("1 2\n2 3\n\n1 3\n3 4\n", "edgelist", TRIANGLE | {"3-4"}),
        ("1 2 3\n2 3\n3\n", "adjacency-list", TRIANGLE),
        ("3 0\n\n", "listg", set()),
        ("source target\n4 3\n1 2\n2 3\n", None, {"1-2", "2-3", "3-4"}),
        ("source,target\nvon,nach\n", None, {"nach-von"}),
        ('"NA",EU\nEU,"1."\n"1",EU\n', None, {"EU-NA", "1.-EU", "1-EU"}),
        ("[(0, 5)]", "edgelist", {"0-5"}),
        ("[(1, 3), (3, 5), (5, 7)]", "intervals", {"0-1", "1-2"}),
        ("id source target\ne1 1 2\ne2 2 3\ne3 1 3\n", None, TRIANGLE),
        ("id source target\n1 1 2\n2 2 3\n3 1 3\n", None, TRIANGLE),
        ("source link target\n1 to 2\n2 to 3\n1 to 3\n", None, TRIANGLE),
        ("source target\n0 1\n1 2\n2 3\n1 3\n", None, TRIANGLE | {"0-1"}),
        ("source,target\n0,1\n1,2\n2,3\n1,3\n", None, TRIANGLE | {"0-1"}),
    ],
)
def test_the_advice_leads_to_the_graph(read, content, format, edges):
    assert read("a.txt", content, format).edges == edges


@pytest.mark.parametrize(
    "row", ["   ({},{})    1", "  ({}, {})\t0.5", "({},{})\tTrue", "7\t[{},{}]", "{}-{} 1"]
)
@pytest.mark.parametrize("name", ["a.txt", "a.edges"])
def test_a_printed_sparse_matrix_is_no_star(refusal, name, row):
    rows = [row.format(u, v) for u in "123" for v in "123" if u != v]
    assert "a whole edge beside its weight" in refusal(name, "\n".join(rows))


@pytest.mark.parametrize("row", ["{} {} 1,5", "{},{}\t2", "{}_{} 1", "v{}{} 1"])
def test_edges_that_were_cut_in_the_wrong_place_are_no_star(refusal, row):
    rows = [row.format(u, v) for u, v in ("12", "13", "23", "34")]
    assert "a whole edge beside its weight" in refusal("a.txt", "\n".join(rows))


@pytest.mark.parametrize("first", [0, 1])
def test_the_neighbours_of_each_vertex_in_turn_are_no_weighted_edges(refusal, first):
    petersen = nx.petersen_graph()
    rows = [" ".join(str(v + first) for v in sorted(petersen[u])) for u in petersen]
    assert IN_TURN in refusal("a.txt", "\n".join(rows))


@pytest.mark.parametrize("title", ["Grand Total", "Count", "Summe"])
def test_a_last_row_that_counts_the_edges_is_no_edge(refusal, title):
    assert "beside a total" in refusal("a.csv", f"from,to\na,b\na,c\nb,c\n{title},3\n")


def test_a_pair_beside_a_number_is_a_name_only_on_request(read, refusal):
    subdivided = '"(1,2)",1\n"(1,2)",2\n'
    assert "a whole edge beside its weight" in refusal("a.csv", subdivided)
    assert read("a.csv", subdivided, "edgelist").edges == {"(1,2)-1", "(1,2)-2"}
    assert read("a.txt", "(0,0) (0,1)\n(0,1) (1,1)\n(1,1) 5\n").graph.n == 4


def test_what_only_resembles_a_doubt_is_read(read):
    assert read("a.txt", "1 01\n01 2\n").edges == {"01-1", "01-2"}
    assert read("a.txt", "4 3\n3 2\n2 1\n").edges == {"1-2", "2-3", "3-4"}
    assert read("a.txt", "s 1\n1 2\n2 t\n").edges == {"1-s", "1-2", "2-t"}
    assert read("a.txt", "a b 0\nb c 2\nc d 5\n").edges == {"a-b", "b-c", "c-d"}
    assert read("a.txt", "[(-2, -1, None), (-1, 1, None)]").edges == {"-1--2", "-1-1"}
    assert read("a.txt", "[[-2, -1], [-1, 1]]").graph.intervals == ((0, 2), (1, 3))


@pytest.mark.parametrize("format", [None, "edgelist"])
def test_names_of_edges_are_never_vertices(refusal, format):
    assert "add a heading" in refusal("a.txt", "e1 1 2\ne2 2 3\n", format)


@pytest.mark.parametrize(
    ("content", "edges", "note"),
    [
        ("0,1\n0,1\n1,2\n", {"0-1", "1-2"}, "'0,1' is taken for a heading"),
        ("0,1\n1,2\n2,0\n", {"0-1", "1-2", "0-2"}, "not for pandas' heading"),
        ("0,1\n1,2\n", {"0-1", "1-2"}, "not for pandas' heading"),
        ("[(0, 1), (1, 2)]", {"0-1", "1-2"}, "taken for edges"),
        ("My graph\na,b\nb,c\n", {"a-b", "b-c"}, "'My graph' is taken for a title"),
    ],
)
def test_the_likelier_reading_is_noted(read, content, edges, note):
    result = read("a.txt", content)
    assert result.edges == edges and note in result.notes[0]


def test_the_edges_of_a_report_and_the_remarks_of_geng(read):
    assert read("a.txt", "edges  'New York'-a a-v.1\n").edges == {"New York-a", "a-v.1"}
    assert read("a.txt", "a-1 a-2\na-2 b-1\n").edges == {"a-1-a-2", "a-2-b-1"}
    assert read("a.txt", ">A geng -cd1D4 n=5\nDxC\n>Z 1 graphs generated\n").graph.graph6 == "DxC"


def test_a_refused_file_gets_no_note(save):
    notes = []
    with pytest.raises(InputError):
        list(read_graphs(save("a.txt", "1\t2,3\n2\t3\n"), note=notes.append))
    assert notes == []


C4 = "a,b,{0}\nb,c,{0}\nc,d,{0}\na,d,{0}\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Var1,Var2,value\n" + C4.format(1) + "a,c,NA\nb,d,NA\n", "6: this NA may mean no edge"),
        (C4.format(1) + "a,c,NaN\n", "5: this NaN may mean no edge"),
        ("source,target,weight\na,b,1\nb,c,1\na,c,\n", "4: this empty cell may mean no edge"),
        ("source,target,edge,km\na,b,1,5\nb,c,0,7\n", "3: this 0 may mean no edge"),
        ("source,target,adjacent\n" + C4.format("yes") + "a,c,no\n", "1: the column 'adjacent' may"),
        ("graph,source,target\n1,1,2\n1,2,3\n2,1,2\n2,1,3\n", "1: the column 'graph' may tell graphs apart"),
        ("graph_id,u,v\nG1,a,b\nG2,b,c\n", "1: the column 'graph_id' may"),
        ("u,v,graph\na,b,1\nb,c,1\nc,a,2\n", "1: the column 'graph' may"),
        ("g,u,v\n1,a,b\n1,b,c\n2,c,a\n", "1: the column 'g' may"),
        ("source,target,target2\na,b,d\nb,c,\nc,d,\n", "1: the column 'target2' may"),
        ("child,parent\n0,-1\n1,-1\n2,0\n", "2: '-1' may mean no vertex"),
        ("child,parent\n1,0\n2,0\n3,1\n", "1: the parent 0 may mean none"),
        ("l r\n1 2\n2 3\n3 4\n4 5\n0 5\n", "1: these may be edges or intervals"),
        ("name,start,end\na,1,2\nb,2,3\nc,3,4\nd,1,4\n", "1: these may be edges or intervals"),
        ("1 4 5\n2 3 5\n", f"1: {COLUMNS}"),
        ("1 2 3\n2 4 5\n4 3 6\n", f"1: {COLUMNS}"),
        ("a b\nb c\nc a//last\n", "3: 'a//last' does not look"),
        ("a,b\nb,c\nc,“a”\n", "3: '“a”' may be 'a'"),
        ("source,target\nA,B\nB,?\n", "3: '?' may be a missing value"),
        ('{"edges": [[0,1],[1,2]]}', "1: expected 'nodes'"),
        ('{"a": {"b": 1, "c": 0}, "b": {"c": 1}, "c": {}}', "1: expected one dict of lists"),
    ],
    ids=lambda value: value[:30],
)
def test_tables_that_may_hold_more_than_edges(refusal, content, message):
    assert refusal("a.txt", content).startswith(f"a.txt:{message}")


@pytest.mark.parametrize(
    ("content", "format", "edges"),
    [
        ("u,v,color\n1,2,red\n2,3,red\n1,3,blue\n", None, TRIANGLE),
        (
            "Source,Target,Type,Id,Label\n1,2,Undirected,0,\n2,3,Undirected,1,\n1,3,Undirected,2,\n",
            None,
            TRIANGLE,
        ),
        ("graph,u,v\nG,1,2\nG,2,3\nG,1,3\n", None, TRIANGLE),
        ("graph,u,v\nG,1,2\nG,2,3\nH,1,3\n", "edgelist", TRIANGLE),
        ("parent,child\n0,1\n0,2\n", None, {"0-1", "0-2"}),
        ("child,parent\n1,0\n2,0\n", "edgelist", {"0-1", "0-2"}),
        ("4 3\n1 2 5\n2 3 6\n3 4 7\n", None, {"1-2", "2-3", "3-4"}),
        ("1 2 3\n2 3\n", "adjacency-list", TRIANGLE),
        ("1 2 3\n2 4 5\n", "adjacency-list", {"1-2", "1-3", "2-4", "2-5"}),
        ('{"1": {"2": {}, "3": {}}, "2": {"3": {}}, "3": {}}', None, TRIANGLE),
        ("{1: {2, 3}, 2: {3}, 3: set()}", None, TRIANGLE),
        ("vertex,start,end\na,1,2\nb,2,3\nc,3,4\n", None, {"a-b", "b-c"}),
    ],
)
def test_plain_columns_and_lists_of_neighbours(read, content, format, edges):
    assert read("a.txt", content, format).edges == edges


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Lyon - Paris, Lille\nParis - Lille\nLille - Calais\n", "1: expected two names"),
        ("a - b, d\nc - b, d\n", "1: expected two names"),
        ("a = b, c\nb = a, c\nc = a, b\n", "1: expected two names"),
        ("a-b,c\nb-c\n", "2: expected two names"),
        ("1-2 2-3\n3-1\n3-4\n", "2: expected two names"),
        ("[1 2 3; 2 3 1]", "transpose sources above targets"),
        ("[[0 0 1 2]\n [1 3 2 3]]", "transpose sources above targets"),
        ("{1: [2], 2: [3], 3: [], 1: [3]}", "vertex '1' is declared twice"),
        ("{0: [(1, 5)], 1: [(0, 5)]}", "without weights"),
        ("{'a': ['b'], 'b': ['C', 'a'], 'c': []}", "vertex 'C' is not declared"),
        ("7,0,1\n7,1,2\n7,2,0\n", COLUMNS),
        ("1,2,3\n1,3,4\n1,4,5\n1,5,2\n", COLUMNS),
        ("1 2 3\n4 2 3\n", COLUMNS),
        ("0 1 2\n1 2 3\n2 3 1\n", COLUMNS),
        ("0 2 1\n1 3 2\n2 3 1\n", COLUMNS),
        ("#python,code\n#python,data\ncode,data\n", "1: this may be a comment or a row"),
        ("a,b\n#REF!,a\n", "2: '#REF!' may be a missing value"),
        ("# a\nb 1\nc 1\n# b\nc 2\n", "igraph's LGL"),
        ("a,New York\nNew  York,b\na,b\n", "in another spelling"),
        ("# Nodes: 4 Edges: 4\n1\t2\n2\t3\n3\t4\n", "4 edges are declared, but 3 are listed"),
        ("nodedef>name VARCHAR,label VARCHAR\n1,a\n", "GDF"),
        ("'Bw'\n", "remove the quotes"),
        ('{"nodes": [1, 2], "edges": [{"from": 1, "to": 2}]}', "'source' and 'target'"),
        ("graph { a -- b -- c; c -- a [style=invis] }", "an invisible edge"),
        ('*Vertices 2\n*Edges :1 "x"\n1 2\n', "save one plain network"),
    ],
    ids=lambda value: value[:30],
)
def test_other_layouts_are_refused_with_their_cause(refusal, content, cause):
    assert cause in refusal("a.txt", content)


@pytest.mark.parametrize("format", [None, "edgelist"])
@pytest.mark.parametrize(
    "content",
    [
        "source,target,source,target\n1,2,1,3\n2,3,3,4\n",
        "source,target,source2,target2\n1,2,1,3\n2,3,3,4\n",
        "node1,node2,node3\n1,2,3\n2,4,3\n",
        "u,v,w\na,b,c\nb,d,c\n",
        "child,parent,parent\nc,a,b\nd,a,b\n",
    ],
)
def test_a_further_column_of_ends_is_never_ignored(refusal, content, format):
    assert "may hold more ends" in refusal("a.csv", content, format)


@pytest.mark.parametrize(
    ("content", "edges"),
    [
        ("1 2 1\n2 3 2\n3 4 1\n", "1-2 2-3 3-4"),
        ("0 1 9\n1 4 9\n2 6 4\n3 6 7\n4 6 1\n5 6 8\n", "0-1 1-4 2-6 3-6 4-6 5-6"),
        ("0 1 2\n1 2 7\n2 3 2\n", "0-1 1-2 2-3"),
        ("r s\n1 2\n2 3\n3 1\n", "1-2 2-3 1-3"),
        ("1 2\n2 3\n3 4\n4 1\n#\n1 3\n", "1-2 2-3 3-4 1-4 1-3"),
        ("# Nodes: 3 Edges: 2\n1 2\n#1 3\n2 3\n", "1-2 2-3"),
        ("#from,to\na,b\n#a,c\nb,c\n", "a-b b-c"),
        ("# a\na b\na c\n# b\nb c\n", "a-b a-c b-c"),
        ("{'a': ['b', 'c'], 'b': ['c']}", "a-b a-c b-c"),
        ('{"vertices": [1, 2, 3], "edges": [[1, 2], [2, 3]]}', "1-2 2-3"),
    ],
)
def test_plain_files_that_resemble_other_layouts(read, content, edges):
    assert read("a.txt", content).edges == {*edges.split()}


def test_names_with_blanks_dashes_and_marks(read):
    assert read("a.txt", "{'New York (NY)': ['a'], 'a': ['New York (NY)']}").edges == {"New York (NY)-a"}
    assert read("a.csv", "from,to\nParis - Orly,Nice\n").graph.names == ("Paris - Orly", "Nice")
    assert "'v_1' and 'v1' are read as two" in read("a.txt", "v_1 v_2\nv_2 v1\n").notes[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("#g.py\n# GMT Mon\n# \n#1 a b\na c\nb c\nc\n", "4: this may be a comment or a row"),
        ("0 1 3\n1 0 2\n", COLUMNS),
        ("2 0 3\n0 1 3\n1 4 3\n", COLUMNS),
        ("2 3 0\n0 3 1\n1 3 4\n", COLUMNS),
        ("0 1 2\n2 3 0\n", COLUMNS),
        ("Zürich,Bern\nBern,Basel\nBasel,Zurich\n", "'Zurich' may be 'Zürich'"),
        ("L'Aquila,Roma\nRoma,Terni\nTerni,L\u2019Aquila\n", "in another spelling"),
        ("a b\nb c\nc \u0430\n", "may be 'a' in another spelling"),
        ("'a' 'b'\n'b' 'c'\n'c' a\n", "'a' may be \"'a'\" in"),
        ('source,target\n1,2\n2,3\n3,"[1, 4]"\n', "several neighbours"),
        ('source,target\n1,2\n2,3\n3,"[4, 5]"\n', "several neighbours"),
        ("source,target\na,b\nb,c\nc,\"['a', 'd']\"\n", "several neighbours"),
        ('source,target\na,b\nb,c\nc,"a, d"\n', "several neighbours"),
        ('{"nodes": [1, 2, 3], "edges": [[1, 2]], "edges": [[1, 3], [2, 3]]}', "a key is repeated"),
        ("1: 2 3", "'2' is not declared"),
        ("1: 2 3\n2:", "'3' is not declared"),
        ("1: 2 3\n2: 1 3\n3: 1\n", "directed or cut off"),
        ("1: 2 3\n2: 3\n\n3: 4\n4: 1\n", "a blank line ends this graph"),
        ("n: 3\n1: 2 3\n2: 3\n3:\n", "directed or cut off"),
        ("a: b 5 c 7\nb: c 1\n", "is not declared"),
        ("Lyon: Paris\nParis: New York\n", "'New' is not declared"),
        ('[["a", "b", 2], ["b", "c", 1]]', "for rows 'u v weight' use --format edgelist"),
        ("1 2 4 5\n2 3\n3 4\n4\n5\n", "--format adjacency-list"),
        ("a b\nb c d\nc\nd\n", "--format adjacency-list"),
        ("x1,y1,x2,y2\n0,0,0,1\n0,1,1,1\n1,1,1,0\n1,0,0,0\n", "turn coordinates or incidences into edges"),
        ("b'>>graph6<<Bw\\n'\n", "Python's b and \\n"),
    ],
    ids=lambda value: value[:30],
)
def test_faces_spellings_and_lists_in_doubt(refusal, content, cause):
    assert cause in refusal("a.txt", content)


@pytest.mark.parametrize(
    ("content", "edges"),
    [
        ("1: 2 3\n2: 3\n", "1-2 1-3 2-3"),
        ("a: b c\nb: c\n", "a-b a-c b-c"),
        ("Lyon: Metz Nice\nMetz: Nice\nNice:\n", "Lyon-Metz Lyon-Nice Metz-Nice"),
        ("#g.py a\n# GMT Mon\n# \na b\nb\n", "a-b"),
        ("1 2 3\n2 3 1\n3 4 2\n", "1-2 2-3 3-4"),
        ("0\t1\t{}\n1\t2\t{}\n1\t3\t{}\n2\t3\t{}\n", "0-1 1-2 1-3 2-3"),
        ("*vertices 3\n1 r 0.0 0.0 ellipse\n2 q\n3 ic\n*edges\n1 2 1.0\n2 3\n", "q-r ic-q"),
        ('{"nodes": ["a:", "b"], "edges": [["a:", "b"]]}', "a:-b"),
        ('"Zürich","Zurich"\n', "Zurich-Zürich"),
    ],
)
def test_plain_lists_and_names(read, content, edges):
    assert read("a.txt", content).edges == {*edges.split()}


def test_lgl_is_refused_by_its_extension(refusal):
    assert "write_ncol" in refusal("a.lgl", "# vertex a\nb 1\nc 1\n# vertex b\nc 2\n")
