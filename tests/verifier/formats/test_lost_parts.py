"""No edge, vertex or concept is lost or invented in silence, and the advice of a refusal can be followed."""

import pytest

from ballpress.schemes.errors import InputError
from ballpress.verifier.formats import read_concepts

PAJEK = '*Vertices 3\n1 "a"\n2 "b"\n3 "c"\n{}*Edges\n1 2\n2 3\n'
GML = "graph [ node [ id 1 ] node [ id 2 ] node [ id 3 ] edge [ source 1 target 2 ] {} ]"


@pytest.mark.parametrize("format", [None, "edgelist"])
@pytest.mark.parametrize(
    "content",
    [
        "0 1 {} 0 2 {} 1 2 {}\n",
        "0 1 {}\n1 2 {} 2 0 {}\n",
        "0 1 {}, 1 2 {}, 2 0 {}\n",
        "0,1,{},1,2,{}\n",
        "0\t1\t{}\t1\t2\t{}\n",
        "0 1 {'weight': 1} 1 2 {'weight': 2} 2 0 {'weight': 1}\n",
        "0 1 {'a': {'b': 1}} 1 2 {'a': {'b': 2}}\n",
        "0 1 {} 2\n",
        "0 1 {2, 3}\n",
        "3 2\n0 1 {} 1 2 {}\n0 2 {}\n",
    ],
)
def test_nothing_follows_the_attributes_of_an_edge(refusal, content, format):
    assert "write one edge a row" in refusal("a.txt", content, format)


@pytest.mark.parametrize(
    ("content", "edges", "note"),
    [
        ("1 2 {'a': {'b': 1}, 'c': {}}\n2 3 {}\n", "1-2 2-3", "attributes are ignored"),
        ('{"1": [2, 3], "2": [3]}', "1-2 1-3 2-3", "'3' have no entry"),
        ("0: 1 2 3\n", "0-1 0-2 0-3", "'1' have no entry"),
        ("0: 1 2 3\n1:\n", "0-1 0-2 0-3", "'2' have no entry"),
        ("1: 2\n3: 2 4\n", "1-2 2-3 3-4", "'2' have no entry"),
        ("1: 2 3\n4: 2 3\n", "1-2 1-3 2-4 3-4", "'2' have no entry"),
        ("1: 2\n2: 3\n3: 01\n", "1-2 2-3 01-3", "'1' and '01' are read as two"),
        ("{'a': ['b'], 'b': ['A']}", "a-b A-b", "'a' and 'A' are read as two"),
        ("graph { a -- b -- A }", "a-b A-b", "'a' and 'A' are read as two"),
        ('graph { "é" -- "e" }', "e-é", "are read as two"),
        ('"u" "ū"\n', "u-ū", "are read as two"),
        ("1\n2\n3\n#\n1 2 3\n2 3\n", "1-2 2-3", "taken for its label"),
    ],
)
def test_what_may_be_a_slip_is_noted(read, content, edges, note):
    result = read("a.txt", content)
    assert result.edges == {*edges.split()} and note in result.notes[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("1: 2 3\n\n2: 3\n\n3:\n", "remove blank lines within a graph"),
        ("1: 2 3\n2: 1\n", "'3' is not declared"),
        ("graph { é -- b; b -- c; c -- e }", "'e' may be 'é' in another spelling"),
        ("graph { 1 -- 2; 2 -- 3; 3 -- 1.0 }", "'1.0' may be '1'"),
        ("{1: [2], 2: [3], 3: [1.0]}", "'1.0' may be '1'"),
        ("{'e': ['b'], 'b': ['c'], 'c': ['é']}", "'é' may be 'e'"),
        ("a' b\nb c\nc a′\n", "in another spelling"),
        ("Łódź b\nb c\nc Lodz\n", "in another spelling"),
        ('u "ū"\n"ū" v\n', "quote both"),
        ("source,target\n1,2\n2,3\n3,n/a\n", "'n/a' may be a missing value"),
        (PAJEK.format("1 3\n"), "put edges under *Edges"),
        (GML.format("Edge [ source 2 target 3 ]"), "in GML the edge 'edge'"),
        (GML.format("edges [ source 2 target 3 ]"), "in GML the edge 'edge'"),
        ('{"nodes": [1, 2, 3], "Edges": [[1, 3]], "edges": [[1, 2], [2, 3]]}', "either 'edges' or 'links'"),
        (",4,5,6\n1,0,1,0\n2,1,0,1\n3,0,1,0\n", "must have the columns' names"),
        ("n = 4\nE = [(0, 1), (1, 2)]\n", "remove what stands beside them"),
        ("1 2 3\n3 4 5\n", "for faces, list their edges"),
        ("{{1,2,3},{1,4,5}}", "for faces, list their edges"),
        ("0-1, 1-2\n2-3, 3-0\n", "may be a whole edge; write one edge a row"),
        ("0–1, 1–2\n2–3, 3–0\n", "may be a whole edge; write one edge a row"),
        ("a,b,c\n1,2,5\n2,3,7\n", "title the columns of the ends source and target"),
        ("# a\nb\nc\n", "igraph's LGL"),
        ("# 0\n1\n2\n", "igraph's LGL"),
        ("3\n2\n0 1\n0 2\n", "counts on one line"),
        ("1 1 0\n1 0 1\n0 1 1\n", "incidences into edges"),
        ("1 0 0\n1 1 0\n0 1 1\n0 0 1\n", "incidences into edges"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals_name_the_cause(refusal, content, cause):
    assert cause in refusal("a.txt", content)


@pytest.mark.parametrize("content", ["0–1, 1–2\n", "0—1 1—2\n", "0−1, 1−2\n", "0-1\n1-2\n"])
def test_any_dash_joins_two_ends(read, content):
    result = read("a.txt", content)
    assert (result.edges, result.notes) == ({"0-1", "1-2"}, [])


def test_a_label_in_pajek_may_have_several_words(read):
    graph = read("a.net", "*Vertices 3\n1 New York\n2 Nice box\n3 Le Mans 0.1 0.2\n*Edges\n1 2\n").graph
    assert graph.names == ("New York", "Nice", "Le Mans")


def test_a_blank_after_a_comma_is_another_spelling(read):
    assert "are read as two" in read("a.txt", '"(0, 0)" "(0,1)"\n"(0,1)" "(0,0)"\n').notes[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name,a,b\n#1,0,1\nc2,1,0\n", "a comment or a row"),
        ("name,a,b\n# 1,0,1\nc2,1,0\n", "a comment or a row"),
        ("name,a,b\nc2,1,1\n%a,0,0\n", "a comment or a row"),
        ("name,bits\n#1,01\nc2,10\n", "a comment or a row"),
        ("[[0],[0,1],[1]]", "no sets or empty cells"),
        ("a,b\n1,\n,1\n", r"write every 0 \(no sets or empty cells\)$"),
    ],
)
def test_refused_classes(save, content, cause):
    with pytest.raises(InputError, match=cause):
        read_concepts(save("c.csv", content))


@pytest.mark.parametrize(
    ("content", "rows"),
    [
        ("{'0','1'}", ((0,), (1,))),
        ("('0', '1')", ((0,), (1,))),
        ("array(['0', '1'])", ((0,), (1,))),
        ("[('0', '1')]", ((0, 1),)),
        ('name,a,b\n"#1",0,1\nc2,1,0\n', ((0, 1), (1, 0))),
    ],
)
def test_quoted_cells_of_a_class(save, content, rows):
    assert read_concepts(save("c.csv", content)).rows == rows


@pytest.mark.parametrize(
    ("content", "concepts", "noted"),
    [
        ("0,1\n0,0\n1,0\n1,1\n", 4, True),
        ('"0","1"\n0,0\n1,1\n', 3, True),
        ("0\n1\n1\n", 2, True),
        ("x,y\n0,1\n1,1\n", 2, False),
        ("01\n11\n", 2, False),
        ("[[0, 1], [1, 1]]", 2, False),
    ],
)
def test_a_concept_that_may_be_the_heading_of_pandas_is_noted(save, content, concepts, noted):
    notes = []
    assert len(read_concepts(save("c.csv", content), notes.append).rows) == concepts
    assert ["pandas' heading" in note for note in notes] == [True] * noted
