"""A graph as a file of each format that ballpress reads."""

import json
import struct
from collections.abc import Callable, Iterable

import networkx as nx

from ballpress.schemes.graph import Graph
from ballpress.schemes.structure.intervals import interval_model


def plain(graph: Graph) -> nx.Graph:
    copy = nx.empty_graph(graph.n)
    copy.add_edges_from(graph.edges())
    return copy


def text(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def edge_lines(header: str, line: str, footer: str = "") -> Callable[[Graph], bytes]:
    def write(graph: Graph) -> bytes:
        edges = [line.format(u + 1, v + 1) for u, v in graph.edges()]
        return text(filter(None, [header.format(graph.n, len(edges)), *edges, footer]))

    return write


def planar_code(graph: Graph) -> bytes:
    rotation = nx.check_planarity(plain(graph))[1].get_data()
    words = [graph.n, *(w + 1 for v in range(graph.n) for w in [*rotation[v], -1])]
    return b">>planar_code le<<\0" + struct.pack(f"<{len(words)}H", *words)


WRITERS: dict[str, Callable[[Graph], bytes]] = {
    "graph6": lambda graph: text([graph.graph6]),
    "sparse6": lambda graph: nx.to_sparse6_bytes(plain(graph), header=False),
    "planar_code": planar_code,
    "edgelist": edge_lines("", "{} {}"),
    "counted-edgelist": edge_lines("{} {}", "{} {}"),
    "dimacs": edge_lines("p edge {} {}", "e {} {}"),
    "pace": edge_lines("p tw {} {}", "{} {}"),
    "matrix": lambda graph: text(
        " ".join(map(str, row)) for row in (graph.distances == 1).astype(int).tolist()
    ),
    "adjacency-list": lambda graph: text(
        f"{v}: {' '.join(map(str, near))}" for v, near in plain(graph).adjacency()
    ),
    "graphml": lambda graph: text(nx.generate_graphml(plain(graph))),
    "gml": lambda graph: text(nx.generate_gml(plain(graph))),
    "dot": edge_lines("graph {{", "{} -- {};", "}"),
    "intervals": lambda graph: text([json.dumps(interval_model(graph))]),
}
