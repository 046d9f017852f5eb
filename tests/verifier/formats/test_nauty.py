import io
import subprocess
import sys

import networkx as nx
import pytest

from ballpress.schemes.errors import InputError
from ballpress.schemes.graph import Graph
from ballpress.verifier.formats import parse_graph, read_graphs


@pytest.mark.parametrize("name", ["a.g6", "a.txt"])
@pytest.mark.parametrize(
    "content",
    [
        ">>graph6<<Ch\r\nCl\r\n",
        "Ch\nCl",
        "\ufeffCh \n\n>>graph6<<Cl\n",
        ">>graph6<<\nCh\nCl\n",
        "# two\n:Cdv\nCl\n",
    ],
)
def test_line_ends_and_headers_change_nothing(read, name, content):
    assert [graph.graph6 for graph in read(name, content).graphs] == ["Ch", "Cl"]


def test_places_are_lines(read):
    assert read("trees.g6", "Ch\n\nBg\n").places == ("trees.g6:1", "trees.g6:3")


@pytest.mark.parametrize("name", ["a.g6", "a.txt"])
@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Ch\nDh\n", ":2: 5 vertices need 2 data bytes, found 1"),
        ("C5\n", ":1: the character '5' in column 2 is not graph6"),
        (">>graph6<<C5\n", ":1: the character '5' in column 12 is not graph6"),
        (":C!!\n", ":1: the character '!' in column 3 is not graph6 or sparse6"),
        ("Bh\n", ":1: the padding bits"),
        ("~\n", ":1: the record ends before"),
        (":\n", ":1: the record ends before"),
        ("?\n", ":1: the graph has no vertex"),
        (":AJ\n", ":1: vertex '0' has a loop"),
        (":Ab\n", ":1: vertices '0' and '1' are joined by parallel edges"),
        (":Fa@\n:Fa\n", ":2: the sparse6 record is cut off"),
        (":Cdv\n;Cd\n", ":2: the character ';' in column 1"),
        ("&BTO\n", ":1: the graph is directed"),
        (">>digraph6<<&BTO\n", ":1: the graph is directed"),
        (":~~?zekg?\n", ":1: 1,000,000,000 vertices are over the limit"),
        ("~~?zekg?\n", ":1: 1,000,000,000 vertices are over the limit"),
        ("", ": there is no graph in it, so no graph was checked"),
        (">>graph6<<", ": there is no graph in it"),
        (b"PK\x03\x04\x14\x00", ": this is not UTF-8 text"),
        ("Ch\n".encode("utf-16-le"), ": this is not UTF-8 text"),
    ],
)
def test_refusals(refusal, name, content, message):
    assert refusal(name, content).startswith(name + message)


def test_sparse6_agrees_with_networkx():
    larger = [nx.gnp_random_graph(n, 2 / n, seed) for n in (8, 16, 32, 63, 64, 100) for seed in range(20)]
    for graph in nx.graph_atlas_g()[1:] + larger:
        assert parse_graph(nx.to_sparse6_bytes(graph).decode()) == Graph.from_networkx(graph)


def test_doubts_about_sparse6_are_told(read, refusal):
    assert "no line end" in read("a.s6", ":Cd").notes[0]
    assert read("a.s6", ":Cdv\n").notes == []
    assert "past its last vertex" in refusal("a.s6", ":Cdv~~\n")


@pytest.mark.parametrize("text", ["", "?", "Dh", "Ch Cl", ":Cdv~~", "1-2"])
def test_bad_graph_options(text):
    with pytest.raises(InputError, match=f"^{text!r}".replace("?", r"\?")):
        parse_graph(text)


def test_standard_input_is_streamed_and_left_open(monkeypatch):
    data = io.BytesIO(b"Ch\n" * 1_000_000)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(data)))
    graphs = read_graphs("-")
    assert next(graphs) == ("<stdin>:1", parse_graph("Ch"))
    assert data.tell() < 300_000
    graphs.close()
    assert not data.closed


def test_an_empty_pipe_is_not_an_empty_family(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))
    with pytest.raises(InputError, match="no graph was checked; did the command before the pipe fail"):
        list(read_graphs("-"))


def test_graph6_loads_no_large_library(save):
    script = "import sys, ballpress.verifier.formats as f; list(f.read_graphs('a.g6')); print(*sys.modules)"
    save("a.g6", "Ch\n")
    modules = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert not {"networkx", "numpy", "matplotlib"} & set(modules.split())
