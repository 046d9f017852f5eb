import shutil
import struct
import subprocess

import networkx as nx
import pytest

HEADER = b">>planar_code<<"
PATH = b"\x03\x02\x00\x01\x03\x00\x02\x00"
K4 = bytes([4, 2, 3, 4, 0, 1, 4, 3, 0, 1, 2, 4, 0, 1, 3, 2, 0])


def test_the_embedding_is_kept(read):
    result = read("joined", HEADER + K4 + HEADER + PATH)
    assert result.places == ("joined:graph 1", "joined:graph 2")
    assert result.graph.rotation == ((1, 2, 3), (0, 3, 2), (0, 1, 3), (0, 2, 1))
    assert (result.graphs[1].graph6, result.graphs[1].names) == ("Bg", ("1", "2", "3"))


def test_line_end_bytes_are_vertices(read):
    star = bytes([13, *range(2, 14), 0, *[1, 0] * 12])
    assert [len(graph.edges()) for graph in read("a.plc", star * 3000).graphs] == [12] * 3000


@pytest.mark.parametrize(("header", "order"), [(HEADER, ">"), (b">>planar_code le<<", "<")])
def test_two_byte_entries(read, header, order):
    entries = [300, *range(2, 301), 0, *[1, 0] * 299]
    graph = read("a.plc", header + b"\0" + struct.pack(f"{order}{len(entries)}H", *entries)).graph
    assert graph.edges() == [(0, v) for v in range(1, 300)]


@pytest.mark.parametrize(
    ("record", "message"),
    [
        *[(K4[:size], "the record is cut off") for size in range(1, len(K4))],
        (b"\x02\x03\x00\x01\x00", "vertex '3' is not declared"),
        (b"\x02\x02\x00\x00", "the graph is directed"),
        (b"\x02\x02\x02\x00\x01\x01\x00", "vertices '1' and '2' are joined by parallel"),
        (b"\x00\xff\xff", "65,535 vertices are over the limit"),
        (bytes([4, 3, 2]) + K4[3:], "the order of the neighbours is not that of a plane drawing"),
    ],
)
def test_refusals(refusal, record, message):
    assert refusal("a.plc", HEADER + PATH + record).startswith(f"a.plc:graph 2: {message}")


def test_what_nauty_writes(read):
    planarg = shutil.which("planarg") or shutil.which("nauty-planarg")
    if not planarg:
        pytest.skip("nauty's planarg is not installed")
    planar = [graph for graph in nx.graph_atlas_g()[1:209] if nx.is_planar(graph)] + [nx.path_graph(300)]
    lines = [nx.to_graph6_bytes(graph, header=False) for graph in planar]
    code = subprocess.run([planarg, "-pq"], input=b"".join(lines), capture_output=True, check=True).stdout
    assert [graph.graph6 for graph in read("a.plc", code).graphs] == [line.decode().strip() for line in lines]
